//! Going from a launcher to a game and back, within one run and one window.

use super::{App, Context, Session, governor::Governor};
use crate::ui::{Painter, Tree};

/// Where the running game has asked to go when its tick is over.
pub(super) enum Departure {
    Launch(Box<App>),
    Leave,
}

impl Context {
    /// Ends this game when the tick is over, and starts `app` in its window. [`Context::leave`] then comes back to a
    /// new copy of this one.
    ///
    /// The old game is [closed](crate::Game::close), and its world, assets, sounds, bindings and UI go with it. The
    /// saves, the settings, the random numbers, the clock and a recording carry on.
    pub fn launch(&mut self, app: App) {
        self.departure = Some(Departure::Launch(Box::new(app)));
    }

    /// Whether there is somewhere to go back to: the game that launched this one or, on the web, the address in the
    /// page's `<link id="misket-home" rel="home" href="…">`.
    pub fn can_leave(&self) -> bool {
        self.was_launched || self.start.has_home_page
    }

    /// Closes this game when the tick is over and goes back, if it [can](Context::can_leave).
    pub fn leave(&mut self) {
        if self.can_leave() {
            self.departure = Some(Departure::Leave);
        }
    }
}

impl Session {
    /// Goes where the game has asked to go.
    pub(super) fn depart(&mut self, departure: Departure) {
        self.game.close(&mut self.ctx);
        match departure {
            Departure::Launch(app) => self.launchers.push(std::mem::replace(&mut self.app, *app)),
            Departure::Leave if let Some(launcher) = self.launchers.pop() => self.app = launcher,
            // The game plays on until the browser has the next page, and is still there if the player comes back.
            Departure::Leave => {
                self.ctx.wants_home_page = true;
                return;
            }
        }
        self.start_game();
    }

    /// Makes a new copy of `app`'s game, in place of the one that has been closed.
    pub(super) fn start_game(&mut self) {
        self.ctx.clear_for_next_game();
        self.ctx.was_launched = !self.launchers.is_empty();
        self.ctx.start.given = self.app.given.clone();
        self.game = Self::begin(&self.app, &mut self.ctx);
        (self.tree, self.painter, self.governor) = (Tree::new(), Painter::default(), Governor::default());
        self.games_started += 1;
    }
}
