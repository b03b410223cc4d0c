//! What the player reads in the basement.

use misket::prelude::*;

use super::{KEY_TURNS, PLEA_SECONDS, Stage};

/// A line of the story stays up this many seconds.
const READING: f32 = 7.0;

pub(super) fn prompt(stage: Stage, language: Language) -> Option<&'static str> {
    match stage {
        Stage::Dark => Some(language.pick("Büyük anahtarı al", "Take the great key")),
        Stage::Stopped(0) => Some(language.pick("Komşu'yu kur", "Wind the neighbour")),
        Stage::Stopped(turns) if turns + 1 < KEY_TURNS => Some(language.pick("Bir daha çevir", "Turn it again")),
        Stage::Stopped(_) => Some(language.pick("Son bir kez çevir", "One last turn")),
        _ => None,
    }
}

pub(super) fn story(stage: Stage, seconds: f32, language: Language) -> Option<&'static str> {
    let (turkish, english) = match stage {
        Stage::Dark if seconds < READING => {
            ("Kıpırtısız oyuncaklar… ve kocaman bir anahtar.", "Toys, all standing still… and one great key.")
        }
        Stage::Descending => {
            ("Arkanda, merdivende biri var. Gitgide yavaşlıyor.", "Someone is on the stairs behind you, slowing down.")
        }
        Stage::Pleading if seconds < PLEA_SECONDS => ("“K… KUR… beni…”", "“K… KUR… Wind… me…”"),
        Stage::Pleading => {
            ("“Dur!” demiyormuş. Baştan beri “Kur!” diyormuş.", "It was never “Dur!”, stop. It was “Kur!”, wind me.")
        }
        Stage::Stopped(0) | Stage::Fitting => {
            ("Zembereği boşaldı. Anahtar, sırtındaki deliğe göre.", "He has run down. The key would fit his back.")
        }
        Stage::Waking if seconds < 3.0 => ("Tik. Tak. Tik tak, tik tak!", "Tick. Tock. Tick tock, tick tock!"),
        Stage::Waking => (
            "“Ustam kimseyi sokma demişti. İyi ki pes etmedin, komşu!”",
            "“My maker said to let nobody in. I'm glad you never gave up, neighbour!”",
        ),
        _ => return None,
    };
    Some(language.pick(turkish, english))
}
