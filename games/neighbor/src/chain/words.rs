//! The names of things, and the hints.

use misket::Language;

use super::{Advice, Holder, Item, Lock, NOTES, Progress};

impl Item {
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Crowbar => language.pick("Levye", "Crowbar"),
            Self::Torch => language.pick("Fener", "Torch"),
            Self::Hammer => language.pick("Çekiç", "Hammer"),
            Self::YellowKey => language.pick("Sarı Anahtar", "Yellow Key"),
            Self::BlueKey => language.pick("Mavi Anahtar", "Blue Key"),
            Self::Fuse => language.pick("Sigorta", "Fuse"),
            Self::Box => language.pick("Kutu", "Box"),
            Self::Trap => language.pick("Ayı Kapanı", "Bear Trap"),
            Self::Apple => language.pick("Elma", "Apple"),
            Self::Screwdriver => language.pick("Tornavida", "Screwdriver"),
            Self::Saw => language.pick("Testere", "Saw"),
            Self::Magnet => language.pick("Mıknatıs", "Magnet"),
            Self::Plate => language.pick("Tabak", "Plate"),
        }
    }
}

impl Lock {
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Yellow => language.pick("Sarı asma kilit", "Yellow padlock"),
            Self::Blue => language.pick("Mavi asma kilit", "Blue padlock"),
            Self::Boards => language.pick("Çakılı tahtalar", "Nailed boards"),
            Self::Power => language.pick("Elektrik panosu", "Power panel"),
        }
    }
}

impl Progress {
    /// The lines of the objectives page, each with whether it is done.
    pub fn objectives(&self, language: Language) -> Vec<(String, bool)> {
        let line = |lock: Lock| (lock.name(language).to_owned(), self.is_open(lock));
        let (notes, found) = (language.pick("Oyuncakçının notları", "The toymaker's notes"), self.notes_found());
        Lock::ALL.into_iter().map(line).chain([(format!("{notes}: {found}/{NOTES}"), found == NOTES)]).collect()
    }
}

impl Advice {
    /// The hint. `room` names where the thing to fetch or to read is.
    pub fn text(self, room: &str, language: Language) -> String {
        let say = |turkish: &str, english: &str| language.pick(turkish, english).to_owned();
        match self {
            Self::Open(lock) => {
                let item = lock.needs().name(language);
                language.pick(
                    format!("{item} sende. Arka Hol'deki bodrum kapısına götür."),
                    format!("You have the {item}. Take it to the basement door, in the back hall."),
                )
            }
            Self::Fetch(item) => {
                let item = item.name(language);
                language.pick(format!("{item} seni bekliyor. Yeri: {room}."), format!("The {item} is waiting: {room}."))
            }
            Self::Search(_) => language.pick(
                format!("Çekmeceleri karıştır. Aradığın şeyin yeri: {room}."),
                format!("Search the drawers. What you need is there: {room}."),
            ),
            Self::FindHour => language.pick(
                format!("Kütüphanedeki vitrin belli bir saatte açılıyor. Saat bir notta yazılı. Yeri: {room}."),
                format!("The library's cabinet opens at a certain hour, which is in a note: {room}."),
            ),
            Self::ThrowSwitch => say("Sigorta takılı. Şimdi şalteri kaldır.", "The fuse is in. Now throw the switch."),
            Self::UnlockBedroom => say(
                "Sarı Anahtar üst kattaki yatak odasını da açıyor.",
                "The Yellow Key also opens the bedroom upstairs.",
            ),
            Self::GoDown => {
                say("Bütün kilitler açıldı. Bodrum Katı'na in.", "Every lock is open. Go down to the basement.")
            }
            Self::Empty(Holder::Drawer) => {
                say("Giriş Salonu'ndaki kırmızı çekmeceye bak.", "Try the red drawer in the entrance hall.")
            }
            Self::Empty(Holder::Shelf) => say(
                "Garajdaki yüksek rafta bir şey var. Bir kutunun üstüne çık ya da bir şey fırlatıp düşür.",
                "Something is on the garage's high shelf. Stand on a box, or knock it down with a throw.",
            ),
            Self::Empty(Holder::Cage) => say(
                "Oturma Odası'ndaki papağan bir şey saklıyor. Ağzı doluyken bağıramaz; bahçede elma var.",
                "The parrot in the living room guards something. It can't scream with its beak full of apple.",
            ),
            Self::Empty(Holder::Mouse) => say(
                "Oyun Odası'ndaki kurmalı fare bir şey taşıyor. Garajdaki kapanı yoluna kur ya da ona kutu fırlat.",
                "The playroom's clockwork mouse carries something. Set the garage's trap on its track, or throw a box.",
            ),
            Self::Empty(Holder::Cabinet) => say(
                "Kütüphanedeki vitrinin saatini nottaki saate getir, sonra kapağını aç. Çekiç de iş görür.",
                "Set the clock on the library's cabinet to the hour in the note, then open it. A hammer works too.",
            ),
            Self::Empty(Holder::Chest) => say(
                "Yatak odasındaki gardırobun arkası boş. Fenerini al, çatı katındaki sandığı bul.",
                "The bedroom's wardrobe has no back. Take the torch, and find the chest in the attic.",
            ),
        }
    }
}
