//! A program that plays the game, to prove that it can be won.
//!
//! It knows what an expert knows: the house, where each prize is, and where the neighbour is and will go next. But it
//! only ever reads the game, and answers with the lines of a script, which become a person's keys and mouse.
//!
//! `jobs` lists what is worth doing, `forecast` guesses where he will be, `planner` picks a job that he won't see,
//! `walker` carries it out along a `route`, and `hands` turns that into lines.

mod chase;
mod forecast;
mod hands;
mod jobs;
mod planner;
mod route;
#[cfg(test)]
mod tests;
mod walker;

use std::{cell::RefCell, rc::Rc};

pub use chase::Chase;
use misket::{Options, Result, prelude::*};

use self::{
    hands::{Hands, Intent, REST},
    jobs::Deed,
    planner::{Planner, Trip},
    route::Route,
    walker::Walker,
};
use crate::{Komsu, happening::What, run::Run};

/// It gives up after this many seconds of play.
const TIME_LIMIT: f32 = 40.0 * 60.0;
/// The ticks between one plan and the next, and between checks on whether he is within earshot.
const THINKING: u32 = 30;
const LISTENING: u32 = 6;

/// Plays a new game to its end, and gives `won`, `seconds`, `captures`, `chases`, `ticks` and `hash`.
pub fn play(options: Options) -> Result<Value> {
    let player = Rc::new(RefCell::new(Autoplayer::default()));
    let playing = player.clone();
    let run = crate::app().play(options, move |ctx, game: &Komsu| {
        (game.run().seconds() < TIME_LIMIT).then(|| playing.borrow_mut().line(ctx, game)).flatten()
    })?;
    let state = &run["state"];
    Ok(json!({
        "won": state["won"],
        "seconds": state["seconds"],
        "captures": state["captures"],
        "chases": player.borrow().chases,
        "ticks": run["ticks"],
        "hash": run["hash"],
    }))
}

#[derive(Default)]
struct Autoplayer {
    planner: Planner,
    walker: Walker,
    hands: Hands,
    trip: Option<Trip>,
    /// Ticks until it thinks again.
    thinking: u32,
    /// How many times it has had to start a job again.
    fumbles: u32,
    /// Whether it has lingered on the screen that is up, as someone who watches would want.
    has_read: bool,
    /// How many times he has shouted at it.
    chases: u32,
}

impl Autoplayer {
    /// The next line of the script, or `None` when the game is won.
    fn line(&mut self, ctx: &Context, game: &Komsu) -> Option<String> {
        let screen = game.screen(ctx);
        if screen == "play" {
            self.has_read = false;
            let intent = self.intent(ctx, game.run());
            let line = self.hands.line(intent, &game.run().player);
            if self.hands.have_pressed() {
                self.thinking = 0;
            }
            return Some(line);
        }
        (self.trip, self.thinking) = (None, 0);
        self.has_read ^= true;
        Some(match screen.as_str() {
            "capture" => REST.into(),
            "victory" => return self.has_read.then(|| "wait 5".into()),
            "menu" | "note" if self.has_read => "wait 3".into(),
            // It begins a game, or goes on with a saved one.
            "menu" => "key Space".into(),
            "note" => "key KeyE".into(),
            // Only someone who is watching can have paused it, and that let go of every key.
            _ => {
                self.hands = Hands::default();
                if ctx.is_active() { "key Escape" } else { REST }.into()
            }
        })
    }

    fn intent(&mut self, ctx: &Context, run: &Run) -> Intent {
        self.planner.idle += TICK;
        self.chases += u32::from(run.has_happened(What::Shout) && !run.finale.has_begun());
        if run.has_happened(What::Took) || run.has_happened(What::Unlocked) {
            self.planner.idle = 0.0;
        }
        if self.thinking == 0 {
            self.think(ctx, run);
        }
        if self.thinking.is_multiple_of(LISTENING) {
            self.walker.listen(ctx, run);
        }
        self.thinking -= 1;
        self.trip.as_mut().map_or(Intent::default(), |trip| self.walker.intent(ctx, run, trip))
    }

    fn think(&mut self, ctx: &Context, run: &Run) {
        self.thinking = THINKING;
        let before = self.trip.as_ref().map(|trip| trip.job);
        let mut trip = self.planner.choose(ctx, run, self.trip.take());
        if before != Some(trip.job) {
            self.walker.start_afresh();
        } else if self.walker.is_baffled() && run.player.hidden.is_none() {
            // Something is in the way, so it tries from a step to one side, and a different side each time.
            self.fumbles += 1;
            let step = if trip.job.deed == Deed::Wait { 0.0 } else { 0.3 * (self.fumbles % 4) as f32 };
            let stand = trip.job.stand + Quat::from_rotation_y(self.fumbles as f32 * 2.4) * Vec3::X * step;
            trip.route = Route::sly(ctx, run, run.player.feet, stand).unwrap_or(trip.route);
            self.walker.start_afresh();
        }
        self.trip = Some(trip);
    }
}
