//! The game as the engine sees it: a stack of screens over one world.

use misket::{SaveNotice, prelude::*};

use crate::{
    hud::Messages,
    lessons::Coach,
    player::controls,
    preferences::Preferences,
    records,
    run::{Run, Stock},
    saves::{Saved, Stakes},
    screens::Menu,
    sounds::{Mood, Sounds},
};

/// What every screen shares.
pub struct Shared {
    pub run: Run,
    pub stock: Stock,
    pub preferences: Preferences,
    pub saved: Saved,
    /// As they were at the last save.
    stakes: Stakes,
    pub messages: Messages,
    pub coach: Coach,
    /// What the music should be, as the top screen says.
    pub mood: Mood,
    /// The last trouble with saves, which the menu and the pause screen tell of.
    pub notice: Option<SaveNotice>,
    /// Whether another window has saved a later game than the one that is being played here, which then ends unsaved.
    pub is_overtaken: bool,
}

impl Shared {
    /// Builds the world for a game that hasn't begun. Unless a seed was asked for, the prizes are shuffled only for
    /// someone who has won before.
    pub fn fresh_run(ctx: &mut Context, stock: &Stock, saved: &Saved) -> Run {
        let shuffle = if saved.wins == 0 { 0 } else { 1 + ctx.rng.below(1_000_000) as u64 };
        let seed = ctx.given_seed().unwrap_or(shuffle);
        Run::new(ctx, stock, seed)
    }

    /// Builds the house that everyone plays today. The game keeps that date, however long it lasts.
    pub fn daily_run(ctx: &mut Context, stock: &Stock) -> Run {
        let date = ctx.date();
        let mut run = Run::new(ctx, stock, records::daily_seed(date));
        run.marks.daily = Some(date);
        run
    }

    pub fn save(&mut self, ctx: &mut Context) {
        let checkpoint = self.run.checkpoint(ctx);
        self.change_saved(ctx, |saved| saved.checkpoint = Some(checkpoint));
        self.stakes = Stakes::of(&self.run);
    }

    /// Puts the world as it is in place of any saved game.
    pub fn save_as_new_game(&mut self, ctx: &mut Context) {
        let checkpoint = Some(self.run.checkpoint(ctx));
        self.change_saved(ctx, |saved| (saved.checkpoint, saved.games) = (checkpoint, saved.games.saturating_add(1)));
    }

    /// Makes the change unless the game here has been overtaken.
    pub fn change_saved(&mut self, ctx: &mut Context, change: impl FnOnce(&mut Saved)) {
        self.saved = ctx.saves.update(|saved: &mut Saved| {
            self.is_overtaken |= saved.is_after(&self.saved);
            if !self.is_overtaken {
                saved.learned = saved.learned.and(self.coach.learned);
                change(saved);
            }
        });
    }

    /// Takes in what another window has saved.
    fn refresh(&mut self, ctx: &mut Context) {
        if ctx.saves.refresh(&mut self.preferences) {
            self.preferences.apply(ctx);
        }
        let mut stored = Saved::default();
        if ctx.saves.refresh(&mut stored) {
            self.is_overtaken |= stored.is_after(&self.saved);
            self.saved = stored;
        }
    }

    /// Saves if anything that matters has changed.
    pub fn autosave(&mut self, ctx: &mut Context) {
        if Stakes::of(&self.run) != self.stakes {
            self.save(ctx);
        }
    }
}

/// The whole game.
pub struct Komsu {
    pub(crate) shared: Shared,
    pub(crate) scenes: Scenes<Shared>,
    sounds: Sounds,
}

impl Komsu {
    pub(crate) fn run(&self) -> &Run {
        &self.shared.run
    }

    /// The name of the top screen.
    pub(crate) fn screen(&self, ctx: &Context) -> String {
        self.scenes.state(&self.shared, ctx)["screen"].as_str().unwrap_or_default().to_owned()
    }
}

impl Game for Komsu {
    fn new(ctx: &mut Context) -> Self {
        controls::bind(ctx);
        let (preferences, saved): (Preferences, Saved) = (ctx.saves.load(), ctx.saves.load());
        preferences.apply(ctx);
        ctx.picture.adaptive = true;
        let stock = Stock::new(ctx);
        let run = Shared::fresh_run(ctx, &stock, &saved);
        let (stakes, messages) = Default::default();
        let shared = Shared {
            run,
            stock,
            preferences,
            saved,
            stakes,
            messages,
            coach: Coach::new(ctx),
            mood: Mood::Menu,
            notice: None,
            is_overtaken: false,
        };
        Self { scenes: Scenes::new(Menu::open(&shared, ctx)), sounds: Sounds::new(ctx), shared }
    }

    fn update(&mut self, ctx: &mut Context) {
        let shared = &mut self.shared;
        shared.run.happenings.clear();
        if ctx.input.pressed("mute") || ctx.ui.clicked("mute") {
            let muted = !ctx.settings().muted;
            ctx.change_settings(|settings| settings.muted = muted);
        }
        // In play, the buttons on a touch screen sound like what they do.
        if ctx.ui.any_clicked() && matches!(shared.mood, Mood::Menu | Mood::Paused | Mood::Victory) {
            self.sounds.button(ctx);
        }
        shared.refresh(ctx);
        let had_dialog = self.scenes.iter().len() > 1;
        if !shared.is_overtaken {
            self.scenes.update(shared, ctx);
        }
        if std::mem::take(&mut shared.is_overtaken) && !matches!(shared.mood, Mood::Menu) {
            shared.run = Shared::fresh_run(ctx, &shared.stock, &shared.saved);
            shared.mood = Mood::Menu;
            self.scenes.go(Next::Switch(Box::new(Menu::open(shared, ctx).overtaken())));
        } else if had_dialog && self.scenes.iter().len() == 1 && !matches!(shared.mood, Mood::Menu) {
            // In the tick of the click, which is the only time that Safari agrees.
            ctx.input.lock_pointer(!ctx.input.uses_touch());
        }
        shared.notice = ctx.saves.take_notice().or(shared.notice.take());

        let run = &shared.run;
        let is_ticking = !matches!(shared.mood, Mood::Menu | Mood::Paused) && !run.neighbor.is_stalled();
        let ticking = is_ticking.then(|| run.neighbor.feet());
        if !matches!(shared.mood, Mood::Menu) {
            self.sounds.play(ctx, &run.happenings, run.player.eye);
        }
        self.sounds.follow(ctx, shared.mood, run.neighbor.act(), ticking);
    }

    fn close(&mut self, ctx: &mut Context) {
        // The world behind the menu has never been played, and mustn't take the place of a saved game.
        if self.run().ticks > 0 && !self.run().won {
            self.shared.save(ctx);
        }
    }

    fn draw(&self, ctx: &Context, canvas: &mut Canvas) {
        self.scenes.iter().for_each(|scene| scene.draw(&self.shared, ctx, canvas));
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        ui.accent(crate::hud::look::AMBER);
        // Only the top screen, so that nothing behind a dialog can be read or pressed.
        if let Some(scene) = self.scenes.iter().last() {
            scene.ui(&self.shared, ctx, ui);
        }
    }

    fn state(&self, ctx: &Context) -> Value {
        let mut state = self.run().state();
        state["screen"] = self.screen(ctx).into();
        state
    }
}
