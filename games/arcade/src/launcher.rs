//! The launcher: a card for each game, and then the game that was chosen.

use misket::prelude::*;
use misket_neighbor::Komsu;
use misket_pencils::Pencils;
use misket_quiz::Quiz;
use misket_rings::Rings;
use puzzle::{Puzzle, PuzzleGame};

use crate::covers;

pub const INK: Color = Color::hex(0xf7f9ff);
const PALE: Color = Color::hex(0xa6b6e3);
pub const YELLOW: Color = Color::hex(0xffd84d);
pub const ORANGE: Color = Color::hex(0xff9a3d);
const CYAN: Color = Color::hex(0x53e3ff);

struct Entry {
    title: &'static str,
    /// In Turkish, then English.
    blurb: [&'static str; 2],
    facts: [&'static str; 2],
    invitation: [&'static str; 2],
    backdrop: [Color; 2],
    cover: fn(&mut Canvas),
    start: fn(&mut Context) -> Box<dyn Game>,
}

const GAMES: [Entry; 4] = [
    Entry {
        title: misket_quiz::TITLE,
        blurb: [
            "Mantık ve matematik sorularında zamana karşı yarış, her doğruyla kavanozuna bir misket at.",
            "Race the clock through logic and maths questions, and drop a marble in your jar for each one you get right.",
        ],
        facts: ["BİLGİ YARIŞMASI • 3. VE 4. SINIF", "QUIZ • GRADES 3 AND 4"],
        invitation: ["Oyna  →", "Play  →"],
        backdrop: [Color::hex(0x3768ff), Color::hex(0x5a24c4)],
        cover: covers::quiz,
        start: |ctx| Box::new(Quiz::new(ctx)),
    },
    Entry {
        title: misket_neighbor::TITLE,
        blurb: [
            "Karşı evin bodrumunda ne var? İçeri sız, dört kilidi aç ve sakın Komşu'ya yakalanma.",
            "What is in the basement across the road? Slip in, undo four locks, and don't let the neighbour catch you.",
        ],
        facts: ["GİZLİLİK VE BULMACA • 3B", "STEALTH AND PUZZLES • 3D"],
        invitation: ["İçeri Sız  →", "Sneak In  →"],
        backdrop: [Color::hex(0x141a4d), Color::hex(0x1f8a8a)],
        cover: covers::neighbor,
        start: |ctx| Box::new(Komsu::new(ctx)),
    },
    Entry {
        title: Rings::TITLE,
        blurb: [
            "Halkaları çevir, taşları hizala. Ama dikkat: dişliler komşu halkayı da döndürür!",
            "Turn the rings and line up the gems. But mind the gears: they turn the next ring too!",
        ],
        facts: ["BULMACA • 40 SEVİYE", "PUZZLE • 40 LEVELS"],
        invitation: ["Çevir  →", "Turn  →"],
        backdrop: [Color::hex(0x6fcdff), Color::hex(0xc29bff)],
        cover: covers::emblem::<Rings>,
        start: |ctx| Box::new(PuzzleGame::<Rings>::new(ctx)),
    },
    Entry {
        title: Pencils::TITLE,
        blurb: [
            "Kalemleri doğru sırayla çek, kutuları doldur. Tepside yalnızca beş yer var.",
            "Pull the pencils in the right order and fill the boxes. The tray has only five slots.",
        ],
        facts: ["BULMACA • 40 SEVİYE", "PUZZLE • 40 LEVELS"],
        invitation: ["Masaya Otur  →", "Take a Seat  →"],
        backdrop: [Color::hex(0xf2bd77), Color::hex(0xc47a3a)],
        cover: covers::emblem::<Pencils>,
        start: |ctx| Box::new(PuzzleGame::<Pencils>::new(ctx)),
    },
];

pub struct Launcher {
    playing: Option<Box<dyn Game>>,
}

impl Game for Launcher {
    fn new(ctx: &mut Context) -> Self {
        ctx.load_settings();
        Self { playing: None }
    }

    fn update(&mut self, ctx: &mut Context) {
        if let Some(game) = &mut self.playing {
            game.update(ctx);
        } else if let Some(entry) = GAMES.iter().find(|entry| ctx.ui.clicked(entry.title)) {
            self.playing = Some((entry.start)(ctx));
        } else if ctx.ui.clicked("language") {
            let other = ctx.settings().language.pick(Language::English, Language::Turkish);
            ctx.change_settings(|settings| settings.language = other);
        } else {
            ctx.rest();
        }
    }

    fn close(&mut self, ctx: &mut Context) {
        if let Some(game) = &mut self.playing {
            game.close(ctx);
        }
    }

    fn draw(&self, ctx: &Context, canvas: &mut Canvas) {
        if let Some(game) = &self.playing {
            return game.draw(ctx, canvas);
        }
        let page = Shape::rect(canvas.rect().grown(2.0));
        canvas.fill(page, Paint::radial(Color::hex(0x23308a), Color::hex(0x0a0d26), vec2(0.5, 0.1), 0.85));
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        if let Some(game) = &self.playing {
            return game.ui(ctx, ui);
        }
        let (language, is_wide) = (ctx.settings().language, ctx.size().x >= 1060.0);
        let (margin, gap) = if is_wide { (24.0, 20.0) } else { (12.0, 9.0) };
        let columns = if is_wide { 4 } else { 1 + usize::from(ctx.size().x >= 700.0) };
        let width = if is_wide { 1280.0 } else { 440.0 * columns as f32 };
        let brand = |ui: &mut Ui| {
            let size = if is_wide { 60.0 } else { 34.0 };
            ui.row().gap(size * 0.26).children(|ui| {
                ui.picture(Vec2::splat(size), marble);
                ui.text("Misket").role(Role::Heading).font(size, Weight::ExtraBold).spacing(-0.035).line_height(1.15);
            });
        };
        let other_language = |ui: &mut Ui| {
            let button = ui.button("language", language.pick("🌍 English", "🌍 Türkçe"));
            button.font(14.0, Weight::SemiBold).color(PALE).min_height(40.0);
        };
        ui.scroll("launcher").grow().center().color(INK).padding(margin, margin).gap(gap).children(|ui| {
            if is_wide {
                ui.column().center().gap(4.0).children(|ui| {
                    brand(ui);
                    let motto = language.pick("Cebinden bir oyun çıkar.", "Pull a game out of your pocket.");
                    ui.text(motto).font(16.0, Weight::Regular).color(PALE);
                });
            } else {
                ui.row().width_up_to(width).along(Place::Spread).padding(4.0, 2.0).children(|ui| {
                    brand(ui);
                    other_language(ui);
                });
            }
            for row in GAMES.chunks(columns) {
                ui.row().width_up_to(width).across(Place::Spread).gap(gap).children(|ui| {
                    row.iter().for_each(|entry| card(ui, entry, language, is_wide));
                });
            }
            if is_wide {
                other_language(ui);
            }
        });
    }

    fn state(&self, ctx: &Context) -> Value {
        self.playing.as_ref().map_or(json!({ "screen": "launcher" }), |game| game.state(ctx))
    }
}

/// A wide window has the cover above the words; a narrower one has it beside them, so that every game shows at once.
fn card(ui: &mut Ui, entry: &Entry, language: Language, is_wide: bool) {
    let by_width = |wide: f32, phone: f32| if is_wide { wide } else { phone };
    let pick = |[turkish, english]: [&'static str; 2]| language.pick(turkish, english);
    let card = if is_wide { ui.column() } else { ui.row() }.grow().gap(by_width(12.0, 8.0)).align(Align::Left);
    let (padding, radius) = (by_width(12.0, 8.0), by_width(28.0, 22.0));
    let card = card.clickable(entry.title).label(entry.title).padding(padding, padding).radius(radius);
    let card = if entry.title == GAMES[0].title { card.autofocus() } else { card };
    let card = card.fill(Color::hex(0x1b2660).alpha(0.6)).border(1.0, Color::WHITE.alpha(0.13));
    card.shadow(by_width(56.0, 16.0), by_width(24.0, 6.0), Color::BLACK.alpha(0.4)).children(|ui| {
        let side = by_width(216.0, 116.0);
        let frame = ui.column().width(if is_wide { Length::Share(1.0) } else { side.into() }).height(side).rigid();
        frame
            .center()
            .radius(radius - padding)
            .fill(Paint::linear(entry.backdrop[0], entry.backdrop[1], 0.9))
            .children(|ui| {
                ui.picture(Vec2::splat(side * 0.92), entry.cover);
            });
        ui.column().grow().gap(by_width(6.0, 3.0)).padding(by_width(8.0, 4.0), 2.0).children(|ui| {
            let facts = ui.text(pick(entry.facts)).font(by_width(11.0, 10.0), Weight::SemiBold);
            facts.spacing(by_width(0.05, 0.01)).color(CYAN);
            ui.text(entry.title).font(by_width(23.0, 19.0), Weight::ExtraBold).spacing(-0.025).line_height(1.15);
            let blurb = ui.text(pick(entry.blurb)).font(by_width(14.0, 12.5), Weight::Regular);
            blurb.color(PALE).line_height(by_width(1.45, 1.3));
        });
        if is_wide {
            let play = ui.text(pick(entry.invitation)).font(17.0, Weight::ExtraBold).color(Color::hex(0x2a1600));
            play.align(Align::Center).padding(12.0, 13.0).radius(16.0).fill(Paint::linear(YELLOW, ORANGE, 0.7));
        }
    });
}

/// The logo.
fn marble(canvas: &mut Canvas) {
    let (center, radius) = (canvas.rect().center(), canvas.rect().size().x / 2.0);
    canvas.shadow(Shape::circle(center, radius), radius * 0.7, CYAN.alpha(0.3));
    canvas.fill(
        Shape::circle(center, radius),
        Paint::radial(Color::hex(0x9ff1ff), Color::hex(0x2356d6), vec2(0.35, 0.3), 0.85),
    );
    for turn in [-0.7, 2.44] {
        let twist =
            Shape::arc(center + Vec2::from_angle(turn) * radius * 0.36, radius * 0.36, radius * 0.26, turn + 0.5, 2.64);
        canvas.fill(twist, YELLOW);
    }
    canvas.shadow(Shape::circle(center - radius * vec2(0.4, 0.48), radius * 0.17), radius * 0.1, Color::WHITE);
}
