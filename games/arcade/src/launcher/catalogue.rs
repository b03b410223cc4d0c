//! The games that the launcher offers. To add one, add an entry.

use misket::{App, prelude::*};
use misket_pencils::Pencils;
use misket_rings::Rings;
use puzzle::{Puzzle, PuzzleGame};

use super::posters::{self, Poster};

/// In Turkish, then English.
#[derive(Clone, Copy)]
pub struct Words(&'static str, &'static str);

impl Words {
    pub fn of(self, ctx: &Context) -> &'static str {
        ctx.settings().language.pick(self.0, self.1)
    }
}

pub struct Entry {
    pub title: &'static str,
    pub facts: Words,
    pub blurb: Words,
    pub invitation: Words,
    /// A light colour, since dark text goes on it and it is itself written on a dark card.
    pub color: Color,
    pub poster: Poster,
    pub app: fn() -> App,
}

pub const GAMES: [Entry; 4] = [
    Entry {
        title: misket_quiz::TITLE,
        facts: Words("YARIŞMA • 3. VE 4. SINIF", "QUIZ • GRADES 3 AND 4"),
        blurb: Words(
            "Mantık ve matematik sorularını bil, kavanozu misketle doldur.",
            "Race the clock at logic and maths, and fill your jar with marbles.",
        ),
        invitation: Words("Oyna", "Play"),
        color: Color::hex(0x6fd6ff),
        poster: posters::QUIZ,
        app: misket_quiz::app,
    },
    Entry {
        title: misket_neighbor::TITLE,
        facts: Words("GİZLİLİK • 3 BOYUTLU", "STEALTH • 3D"),
        blurb: Words(
            "Karşı evin bodrumunda ne var? Dört kilidi aç, sakın yakalanma.",
            "What is in that basement? Undo four locks, and don't get caught.",
        ),
        invitation: Words("İçeri Sız", "Sneak In"),
        color: Color::hex(0xffbe45),
        poster: posters::NEIGHBOR,
        app: misket_neighbor::app,
    },
    Entry {
        title: Rings::TITLE,
        facts: Words("BULMACA • 40 SEVİYE", "PUZZLE • 40 LEVELS"),
        blurb: Words(
            "Halkaları çevir, taşları hizala. Dikkat, dişliler yan halkayı da döndürür!",
            "Turn the rings to line up the gems. Mind the gears: they turn two!",
        ),
        invitation: Words("Çevir", "Turn"),
        color: Color::hex(0xff9ccb),
        poster: posters::RINGS,
        app: puzzle::<Rings>,
    },
    Entry {
        title: Pencils::TITLE,
        facts: Words("BULMACA • 40 SEVİYE", "PUZZLE • 40 LEVELS"),
        blurb: Words(
            "Kalemleri doğru sırayla çek, tepsi dolmadan kutularına yerleştir.",
            "Pull the pencils in the right order, and box them before the tray fills.",
        ),
        invitation: Words("Masaya Otur", "Take a Seat"),
        color: Color::hex(0xa4e066),
        poster: posters::PENCILS,
        app: puzzle::<Pencils>,
    },
];

fn puzzle<P: Puzzle>() -> App {
    App::new::<PuzzleGame<P>>(P::TITLE).saving_as("misket")
}
