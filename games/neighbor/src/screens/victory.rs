//! The last screen, beside the basement come to life.

use misket::prelude::*;

use super::{Menu, button, play::Play};
use crate::{chain::NOTES, game::Shared, hud::look::*, player::view::View, sounds::Mood};

pub struct Victory {
    view: Transform,
    seconds: f32,
}

impl Victory {
    pub fn open(shared: &mut Shared, ctx: &mut Context) -> Self {
        shared.change_saved(ctx, |saved| (saved.checkpoint, saved.wins) = (None, saved.wins.saturating_add(1)));
        ctx.input.lock_pointer(false);
        shared.run.lower_hands(ctx, &shared.preferences);
        Self { seconds: 0.0, view: shared.run.player.head() }
    }

    /// Draws back from him as far as there is room, and leaves him to one side of the card.
    fn film(&mut self, shared: &Shared, ctx: &mut Context) {
        let run = &shared.run;
        let chest = run.neighbor.feet() + Vec3::Y * 1.4;
        let back = Ray::new(run.player.eye, (run.player.eye - chest).with_y(0.0).normalize_or(Vec3::Z));
        let wall = ctx.physics.cast_sphere(back, 0.2, 1.8, Filter::default().ignoring(run.player.entity));
        let place = Transform::from(back.at(wall.map_or(1.8, |hit| hit.distance))).looking_at(chest);
        let aside = if ctx.size().x > ctx.size().y { Quat::from_rotation_y(0.3) } else { Quat::IDENTITY };
        self.view = View::glide(ctx, self.view, place.rotated(aside * place.rotation), 0.04);
        run.view.film(ctx, self.view, 1.1);
    }
}

impl Scene<Shared> for Victory {
    fn update(&mut self, shared: &mut Shared, ctx: &mut Context) -> Next<Shared> {
        shared.mood = Mood::Victory;
        shared.run.stand_by(ctx);
        self.film(shared, ctx);
        self.seconds += TICK;
        // Jumping's buttons get past the UI, and may still be being pressed as the game is won.
        let again = ctx.ui.clicked("again") || (ctx.input.pressed("jump") && self.seconds > 2.0);
        if !again && !ctx.ui.clicked("leave") {
            return Next::Stay;
        }
        shared.run = Shared::fresh_run(ctx, &shared.stock, &shared.saved);
        if again {
            shared.save_as_new_game(ctx);
            Next::Switch(Box::new(Play::start(shared, ctx)))
        } else {
            Next::Switch(Box::new(Menu::open(shared, ctx)))
        }
    }

    fn ui(&self, shared: &Shared, ctx: &Context, ui: &mut Ui) {
        let (run, language) = (&shared.run, ctx.settings().language);
        let (margin, gap, size) = if is_small(ctx) { (12.0, 6.0, 24.0) } else { (48.0, 14.0, 40.0) };
        let seconds = run.seconds() as u32;
        let figures = [
            (language.pick("Süre", "Time"), format_args!("{}:{:02}", seconds / 60, seconds % 60)),
            (language.pick("Yakalanma", "Captures"), format_args!("{}", run.captures)),
            (language.pick("Notlar", "Notes"), format_args!("{}/{NOTES}", run.puzzle.progress.notes_found())),
        ];
        let secret = language.pick(
            "Meğer “DUR!” değil, “KUR!” diye bağırıyormuş. Komşu yeniden tıkır tıkır işliyor ve artık bir dostu var.",
            "He was never shouting “DUR!”, stop, but “KUR!”, wind me. Now he ticks again, and he has a friend.",
        );
        ui.layer().padding(margin, margin).along(Place::End).across(Place::Start).color(CREAM).children(|ui| {
            let card = ui.scroll("victory").width(size * 5.0 + 200.0).padding(gap + 10.0, gap + 8.0).gap(gap);
            card.radius(20.0).fill(NIGHT.alpha(0.86)).border(2.0, AMBER.alpha(0.6)).children(|ui| {
                ui.text(language.pick("Sırrı Çözdün!", "Secret Solved!"))
                    .font(size, Weight::ExtraBold)
                    .color(AMBER)
                    .role(Role::Heading);
                ui.text(secret).font(14.0, Weight::Regular);
                ui.row().gap(6.0).children(|ui| {
                    for (index, (name, value)) in figures.into_iter().enumerate() {
                        let tile = ui.column().grow().center().padding(2.0, gap).radius(12.0).fill(CREAM.alpha(0.08));
                        tile.appear(name, 0.25 * index as f32).children(|ui| {
                            ui.text(value).font(size * 0.7, Weight::ExtraBold).color(TEAL);
                            ui.text(name).font(12.0, Weight::SemiBold);
                        });
                    }
                });
                button(ui, "again", language.pick("Yeniden Oyna", "Play Again"), true);
                button(ui, "leave", language.pick("Ana Menü", "Main Menu"), false);
            });
        });
    }

    fn state(&self, _: &Shared, _: &Context, state: &mut Value) {
        state["screen"] = "victory".into();
    }
}
