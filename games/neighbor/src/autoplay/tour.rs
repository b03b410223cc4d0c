//! The benchmark's scene: the whole game, seen from each room in turn.

use misket::prelude::*;

use crate::{
    Komsu,
    house::{Room, plan},
    player::START,
};

/// The ticks spent on each view. The benchmark's usual 70 frames see them all.
const TICKS_A_VIEW: usize = 4;

/// A game in which the player is carried from view to view, while everything else goes on as usual.
pub struct Tour {
    game: Komsu,
    /// Where to stand, and what to face.
    views: Vec<(Vec3, Vec3)>,
}

impl Tour {
    /// Each room, and the house from the player's garden and from the gate.
    pub const VIEWS: usize = plan::ROOMS.len() + 2;
}

impl Game for Tour {
    fn new(ctx: &mut Context) -> Self {
        let mut game = Komsu::new(ctx);
        game.begin(ctx);
        // A slow machine is to be timed at the quality that was asked for.
        ctx.picture.adaptive = false;
        let map = &game.run().neighbor.map;
        let rooms = plan::ROOMS.map(|(_, area)| {
            let corner = area.max() - vec3(1.0, 0.0, 1.0);
            (map.nearest(corner).unwrap_or(area.centre()), area.min())
        });
        let outside = [START, plan::GATES[0]].map(|feet| (feet, Room::Hall.bounds().centre()));
        Self { views: outside.into_iter().chain(rooms).collect(), game }
    }

    fn update(&mut self, ctx: &mut Context) {
        let tick = ctx.ticks() as usize;
        let (feet, target) = self.views[tick / TICKS_A_VIEW % Self::VIEWS];
        let way = target - feet;
        // The view never quite rests, as a player's doesn't, so no shadow is kept that play would redraw.
        let yaw = misket::math::atan2(-way.x, -way.z) + 0.02 * (tick % TICKS_A_VIEW) as f32;
        let run = self.game.run_mut();
        run.player.put(ctx, feet, yaw);
        run.neighbor.suspicion = 0.0;
        self.game.update(ctx);
    }

    fn draw(&self, ctx: &Context, canvas: &mut Canvas) {
        self.game.draw(ctx, canvas);
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        self.game.ui(ctx, ui);
    }

    fn state(&self, ctx: &Context) -> Value {
        self.game.state(ctx)
    }
}
