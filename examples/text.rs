//! Text: sizes, weights, wrapping, alignment, Turkish letters, colour emoji, and digits that keep still.
//!
//! Resize the window to see lines wrap again; the wheel or a finger scrolls. `ui.text` wraps to its box, and
//! `canvas.text` draws at a point.

use misket::prelude::*;

const PAPER: Color = Color::hex(0xf6f1e7);
const INK: Color = Color::hex(0x1d1b2e);
const GREY: Color = Color::hex(0x716c80);
const RED: Color = Color::hex(0xe8452c);

const PASSAGE: &str = "A marble rolls to the end of the line, finds no room, and drops to the next.";

struct Specimen;

impl Game for Specimen {
    fn new(_: &mut Context) -> Self {
        Specimen
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        canvas.fill(Shape::rect(canvas.rect()), Paint::radial(Color::hex(0xffe2cf), PAPER, vec2(0.9, 0.0), 0.7));
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        let is_wide = ctx.size().x >= 600.0;
        // Every length is a multiple of this, so the page is set afresh, and sharp, at any size.
        let em = if is_wide { (ctx.size() / vec2(54.0, 33.75)).min_element().max(10.0) } else { 15.0 };
        let band = |ui: &mut Ui, cards: &dyn Fn(&mut Ui)| {
            (if is_wide { ui.row() } else { ui.column() }).across(Place::Spread).gap(em).children(cards);
        };
        ui.scroll("page")
            .grow()
            .along(Place::Center)
            .across(Place::Center)
            .color(INK)
            .padding(if is_wide { 2.4 } else { 1.2 } * em, em)
            .children(|ui| {
                ui.column().width_up_to(64.0 * em).gap(em).children(|ui| {
                    ui.column().padding(0.3 * em, 0.2 * em).children(|ui| {
                        let title = ui.text("Sharp at every size.").font(3.7 * em, Weight::ExtraBold).spacing(-0.035);
                        title.line_height(1.1).highlight("every size.", RED);
                        ui.text("Resize the window to see it wrap.")
                            .font(em, Weight::Regular)
                            .color(GREY)
                            .above(0.3 * em);
                    });
                    band(ui, &|ui| {
                        card(ui, "WEIGHTS AND SIZES", em, |ui| weights(ui, em));
                        card(ui, "TURKISH", em, |ui| {
                            ui.text("Çç Ğğ Iı İi Öö Şş Üü").font(1.45 * em, Weight::ExtraBold).highlight("Iı İi", RED);
                            ui.text("Işıl ışıl İzmir göğünde üç çift leylek süzülüyor.")
                                .font(1.1 * em, Weight::Regular);
                        });
                        card(ui, "TABULAR DIGITS", em, |ui| counters(ui, em, ctx.time()));
                    });
                    band(ui, &|ui| {
                        for (name, align) in [("LEFT", Align::Left), ("CENTRE", Align::Center), ("RIGHT", Align::Right)]
                        {
                            card(ui, name, em, |ui| {
                                ui.text(PASSAGE).font(em, Weight::Regular).line_height(1.5).align(align);
                            });
                        }
                    });
                    ui.row().along(Place::Spread).padding(0.3 * em, 0.2 * em).children(|ui| emoji(ui, em, is_wide));
                });
            });
    }
}

fn card(ui: &mut Ui, heading: &str, em: f32, content: impl FnOnce(&mut Ui)) {
    let card = ui.column().grow().gap(0.4 * em).padding(1.2 * em, em).radius(em).fill(Color::WHITE.alpha(0.85));
    card.shadow(1.2 * em, 0.4 * em, Color::hex(0x6b4320).alpha(0.13)).children(|ui| {
        ui.text(heading).role(Role::Heading).font(0.72 * em, Weight::SemiBold).spacing(0.12).color(RED);
        content(ui);
    });
}

fn weights(ui: &mut Ui, em: f32) {
    ui.column().line_height(1.25).children(|ui| {
        ui.text("Regular, for reading").font(em, Weight::Regular);
        ui.text("SemiBold labels").font(1.5 * em, Weight::SemiBold);
        ui.text("ExtraBold").font(2.5 * em, Weight::ExtraBold).spacing(-0.03);
    });
}

/// One number twice. A 1 is narrower than a 0, so the lower one shuffles as it counts.
fn counters(ui: &mut Ui, em: f32, time: f32) {
    for (note, is_tabular) in [("keeps still", true), ("shuffles", false)] {
        ui.row().along(Place::Spread).children(|ui| {
            let digits = ui.text(format_args!("{:.1}", 1110.0 + time)).font(2.0 * em, Weight::SemiBold);
            if is_tabular {
                digits.tabular()
            } else {
                digits.color(GREY)
            };
            ui.text(note).font(0.85 * em, Weight::Regular).color(GREY);
        });
    }
}

fn emoji(ui: &mut Ui, em: f32, is_wide: bool) {
    let all = "🦊🚀🍕🎈🧩🏆🌍🎲🦄🎯🔥🎉".chars();
    for (index, sign) in all.take(if is_wide { 12 } else { 6 }).enumerate() {
        ui.picture(Vec2::splat(3.2 * em), |canvas| {
            let bob = Vec2::Y * 0.2 * em * sin(canvas.time() * 2.0 + index as f32 * 0.7);
            canvas.text(sign, canvas.rect().center() + bob, TextStyle::new(2.3 * em, INK).align(Align::Center));
        });
    }
}

fn main() -> misket::Result {
    misket::run::<Specimen>("Text")
}
