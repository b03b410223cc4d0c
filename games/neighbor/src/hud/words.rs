//! What the HUD says.

use misket::Language;

use crate::{chain::Item, happening::What, neighbor::State};

/// The caption for a sound, and from how many metres away it is shown.
pub fn caption(what: What, language: Language) -> Option<(&'static str, f32)> {
    let (turkish, english, within) = match what {
        What::Footfall { running: false } => ("Ağır adımlar", "Heavy steps", 10.0),
        What::Footfall { running: true } => ("Koşan adımlar", "Running steps", 20.0),
        What::Door { by_player: false, .. } => ("Kapı gıcırdıyor", "A door creaks", 14.0),
        What::Grunt => ("Komşu homurdanıyor", "The neighbour grunts", 20.0),
        What::Shout => ("Komşu: “…UR!”", "The neighbour: “…UR!”", 50.0),
        What::Stunned => ("Komşu sersemledi", "The neighbour reels", 30.0),
        What::Glass => ("Cam kırılıyor", "Glass breaks", 40.0),
        What::Thud(speed) if speed > 3.0 => ("Küt!", "Thud!", 20.0),
        What::Bell => ("Zil çalıyor", "The bell rings", 40.0),
        What::Scream => ("Papağan çığlık atıyor", "The parrot screams", 40.0),
        What::Snap => ("Kapan kapandı", "A trap snaps", 30.0),
        What::Alarm => ("Alarm çalıyor", "An alarm rings", 80.0),
        _ => return None,
    };
    Some((language.pick(turkish, english), within))
}

pub fn ticking(language: Language) -> &'static str {
    language.pick("Tik tak, tik tak", "Tick tock, tick tock")
}

pub fn state(state: State, language: Language) -> &'static str {
    match state {
        State::Patrol => language.pick("Devriye", "Patrolling"),
        State::Suspicious => language.pick("Şüphelendi", "Suspicious"),
        State::Search => language.pick("Arıyor", "Searching"),
        State::Chase | State::Capture => language.pick("Kovalıyor!", "Chasing!"),
        State::Stunned => language.pick("Sersemledi", "Stunned"),
        State::Held => language.pick("Kapanda", "Trapped"),
    }
}

/// What using an item does.
pub fn usage(item: Item, language: Language) -> &'static str {
    match item {
        Item::Torch => language.pick("yak, söndür", "switch on or off"),
        Item::Trap => language.pick("yere kur", "set"),
        Item::Box => language.pick("yere koy", "put down"),
        _ => language.pick("kullan, bırak", "use, put down"),
    }
}

pub fn opening(language: Language) -> &'static str {
    language.pick(
        "Komşu, bodrumunda bir şey saklıyor. Eve gizlice gir ve dört kilidi aç.",
        "The neighbour is hiding something in his basement. Sneak in and undo its four locks.",
    )
}

pub fn waking(language: Language) -> &'static str {
    language.pick(
        "Bahçende uyandın. Açtığın kilitler açık kaldı; eşyaların için sandığına bak.",
        "You wake in your garden. The locks you opened stay open; look in your crate for your things.",
    )
}

pub fn unlocked(left: usize, language: Language) -> &'static str {
    match left {
        0 => language
            .pick("Son kilit de açıldı. Bodrum Katı seni bekliyor.", "The last lock is off. The basement awaits."),
        1 => language.pick("Bir kilit daha açıldı. Yalnızca biri kaldı!", "Another lock is off. Only one is left!"),
        _ => language.pick("Bir kilit açıldı.", "A lock is off."),
    }
}

pub fn recovered(language: Language) -> &'static str {
    language.pick("Kaybolan eşya bahçendeki kasaya geldi.", "What you lost has turned up in the crate in your garden.")
}
