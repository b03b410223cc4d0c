//! The prompts: what the button does, or what is lacking.

use misket::Language;

use super::actions::{Action, Obstacle};
use crate::chain::{Holder, Lock};

impl Action {
    pub fn prompt(self, language: Language) -> String {
        let say = |turkish: &str, english: &str| language.pick(turkish, english).to_owned();
        match self {
            Self::Take(_, item) => format!("{}: {}", language.pick("Al", "Take"), item.name(language)),
            Self::Read(_) => say("Notu oku", "Read the note"),
            Self::Open(Holder::Chest) => say("Sandığı aç", "Open the chest"),
            Self::Open(_) => say("Çekmeceyi aç", "Open the drawer"),
            Self::FeedParrot => say("Papağana elmayı ver", "Give the parrot the apple"),
            Self::RobParrot => {
                say("Kap! Papağan bağırır; bir elma onu sustururdu", "Grab! It will scream; an apple would hush it")
            }
            Self::TurnClock(hour) => {
                format!("{} ({hour}:00)", language.pick("Saati ileri al", "Put the clock forward"))
            }
            Self::TryCabinet(hour) => language.pick(
                format!("Vitrini dene (saat {hour}:00). Yalnız doğru saatte açılır"),
                format!("Try the cabinet (at {hour}:00). It opens at one hour only"),
            ),
            Self::SmashCabinet => say("Camı çekiçle kır (gürültülü)", "Smash the glass (loud)"),
            Self::Unlock(Lock::Yellow) => say("Sarı kilidi aç", "Undo the yellow padlock"),
            Self::Unlock(Lock::Blue) => say("Mavi kilidi aç", "Undo the blue padlock"),
            Self::Unlock(Lock::Boards) => say("Tahtaları sök", "Prise off the boards"),
            Self::Unlock(Lock::Power) => say("Şalteri kaldır", "Throw the switch"),
            Self::FitFuse => say("Sigortayı tak", "Fit the fuse"),
            Self::UnlockBedroom => say("Sarı Anahtar ile aç", "Unlock with the Yellow Key"),
            Self::Refuse(obstacle) => obstacle.prompt(language),
        }
    }
}

impl Obstacle {
    fn prompt(self, language: Language) -> String {
        let say = |turkish: &str, english: &str| language.pick(turkish, english).to_owned();
        match self {
            Self::PocketsFull(item) => {
                format!("{}: {}", item.name(language), language.pick("Envanter dolu", "no free slot"))
            }
            Self::TooHigh(item) => {
                let how = language.pick(
                    "çok yüksekte. Kutuya çık ya da bir şey fırlat",
                    "is too high. Stand on a box, or throw something",
                );
                format!("{} {how}", item.name(language))
            }
            Self::TooQuick => say(
                "Elle tutulmaz. Yoluna kapan kur ya da kutu fırlat",
                "Too quick. Set a trap on its track, or throw a box",
            ),
            Self::TooDark => say("Mandalı bulamıyorsun. Fener gerek", "You can't find the catch. It needs a torch"),
            Self::Locked(lock) => {
                let (lock, item) = (lock.name(language), lock.needs().name(language));
                language.pick(format!("{lock}: {item} gerek"), format!("{lock}: needs the {item}"))
            }
            Self::BedroomLocked => say("Kilitli: Sarı Anahtar gerek", "Locked: needs the Yellow Key"),
            Self::LocksLeft(count) => {
                language.pick(format!("Bodrum Katı: {count} kilit kaldı"), format!("Basement: {count} still locked"))
            }
        }
    }
}
