//! A marble collection that outlasts the window: a versioned save, an upgrade from version 1, and `SaveNotice`.
//!
//! Click or tap the buttons, close it, and run it again. Then start it with `--data-dir DIR` and put other things in
//! `DIR/collection.json`: `{"version": 1, "data": {"count": 9}}` is upgraded, and nonsense is kept aside.

use misket::{SaveNotice, prelude::*};
use serde::{Deserialize, Serialize};

const SLOTS: usize = 12;
const GOLD: Color = Color::hex(0xffcf6b);
const PALE: Color = Color::hex(0xb4d3c2);
const FELT: Color = Color::hex(0x0b2b24);

/// Version 1 was `{"count": 3}`. Since version 2 each marble has a colour.
#[derive(Serialize, Deserialize)]
struct Collection {
    hues: Vec<u16>,
}

/// What a new player starts with.
impl Default for Collection {
    fn default() -> Self {
        Self { hues: vec![350, 40, 200] }
    }
}

impl Save for Collection {
    const NAME: &'static str = "collection";
    const VERSION: u32 = 2;

    /// Data that this doesn't understand is passed on as it is. It then fails to load, and is kept aside.
    fn upgrade(from: u32, data: Value) -> Value {
        match (from, data["count"].as_u64()) {
            (1, Some(count)) => json!({ "hues": (0..count).take(SLOTS).map(|index| index * 30).collect::<Vec<_>>() }),
            _ => data,
        }
    }
}

struct Tray {
    collection: Collection,
    notice: Option<SaveNotice>,
}

impl Game for Tray {
    fn new(ctx: &mut Context) -> Self {
        Self { collection: ctx.saves.load(), notice: ctx.saves.take_notice() }
    }

    fn update(&mut self, ctx: &mut Context) {
        // A second window may have added marbles.
        ctx.saves.refresh(&mut self.collection);
        // `update` changes what is stored now, so a second window's marbles aren't lost.
        if ctx.ui.clicked("add") {
            let turn = 125 + ctx.rng.below(25) as u16;
            self.collection = ctx.saves.update(|saved: &mut Collection| {
                saved.hues.push((saved.hues.last().map_or(0, |hue| hue % 360) + turn) % 360);
                saved.hues.truncate(SLOTS);
            });
        } else if ctx.ui.clicked("take") {
            self.collection = ctx.saves.update(|saved: &mut Collection| _ = saved.hues.pop());
        }
        if self.notice.is_none() || ctx.ui.clicked("understood") {
            self.notice = ctx.saves.take_notice();
        }
        ctx.rest();
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        canvas.fill(Shape::rect(canvas.rect()), Paint::radial(Color::hex(0x1f6b52), FELT, vec2(0.5, 0.3), 0.75));
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        let (size, hues) = (ctx.size(), &self.collection.hues);
        let grid = if size.x > size.y { vec2(6.0, 2.0) } else { vec2(3.0, 4.0) };
        let side = ((size - vec2(60.0, 200.0)) / (grid + 0.4)).min_element().clamp(24.0, 108.0).floor();
        ui.accent(GOLD);
        ui.scroll("page").grow().center().padding(14.0, 12.0).gap(side * 0.2).children(|ui| {
            ui.column().gap(2.0).children(|ui| {
                ui.text("My marbles").role(Role::Heading).font(14.0 + side * 0.3, Weight::ExtraBold).spacing(-0.025);
                ui.text("Add a few, quit, and come back.").font(14.0, Weight::Regular).color(PALE);
            });
            let tray = ui.row().wrap().width(grid.x * side + 29.0).padding(14.0, 14.0).radius(side * 0.36);
            let tray =
                tray.fill(Paint::vertical(Color::hex(0xd9a066), Color::hex(0xa9683a))).border(2.0, GOLD.alpha(0.5));
            tray.shadow(36.0, 18.0, Color::BLACK.alpha(0.45)).children(|ui| {
                for slot in 0..SLOTS {
                    ui.column().size(side, side).children(|ui| {
                        ui.picture(Vec2::splat(side), hollow);
                        let Some(&hue) = hues.get(slot) else { return };
                        ui.layer().appear(("marble", slot), 0.0).children(|ui| {
                            ui.picture(Vec2::splat(side), |canvas| marble(canvas, hue.into()));
                        });
                    });
                }
            });
            ui.row().gap(10.0).above(4.0).children(|ui| {
                let add =
                    ui.button("add", "Add a marble").fill(Paint::vertical(GOLD, Color::hex(0xffae42))).color(FELT);
                add.autofocus().opacity(if hues.len() < SLOTS { 1.0 } else { 0.5 });
                ui.button("take", "Give one away").opacity(if hues.is_empty() { 0.5 } else { 1.0 });
            });
        });
        if let Some(notice) = &self.notice {
            ui.layer().across(Place::Center).padding(14.0, 14.0).children(|ui| banner(ui, notice));
        }
    }

    fn state(&self, _: &Context) -> Value {
        json!(self.collection)
    }
}

fn banner(ui: &mut Ui, notice: &SaveNotice) {
    let words = format!("⚠  {}", notice.text(Language::English));
    let banner = ui.row().appear("notice", 0.0).gap(14.0).padding(16.0, 10.0).radius(18.0).fill(Color::hex(0x3d2c0c));
    banner.border(1.0, GOLD.alpha(0.6)).shadow(24.0, 8.0, Color::BLACK.alpha(0.4)).children(|ui| {
        ui.text(words).role(Role::Status).font(14.0, Weight::Regular);
        ui.button("understood", "OK").rigid();
    });
}

fn hollow(canvas: &mut Canvas) {
    let hole = Shape::circle(canvas.rect().center(), canvas.rect().size().x * 0.42);
    canvas.fill(hole, Paint::vertical(Color::hex(0x5e3318), Color::hex(0xa96f42)));
    canvas.stroke(hole, 2.0, Paint::vertical(Color::hex(0x4a2610).alpha(0.5), Color::hex(0xffdcae).alpha(0.7)));
}

fn marble(canvas: &mut Canvas, hue: f32) {
    let (center, radius) = (canvas.rect().center(), canvas.rect().size().x * 0.36);
    let glass = Paint::radial(Color::hsl(hue, 1.0, 0.76), Color::hsl(hue, 0.85, 0.3), vec2(0.38, 0.32), 0.85);
    canvas.shadow(Shape::circle(center + Vec2::Y * radius * 0.16, radius), radius * 0.2, Color::BLACK.alpha(0.5));
    canvas.fill(Shape::circle(center, radius), glass);
    let star = Paint::linear(Color::WHITE.alpha(0.9), Color::hsl(hue + 30.0, 1.0, 0.7), 0.0);
    canvas.fill(Shape::star(center, radius * 0.62, 5, 0.5).rounded(radius * 0.08).turned(hue), star);
    canvas.shadow(Shape::arc(center, radius * 0.84, radius * 0.1, 0.3, 1.3), radius * 0.1, Color::hsl(hue, 1.0, 0.8));
    canvas.shadow(Shape::circle(center - radius * vec2(0.46, 0.56), radius * 0.13), radius * 0.1, Color::WHITE);
}

fn main() -> misket::Result {
    misket::run::<Tray>("My marbles")
}
