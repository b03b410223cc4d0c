//! 2D particles: bursts of confetti, and a stream of sparks that trails the pointer.
//!
//! Click, tap or press Space for a burst, and move the mouse or a finger to lead the stream. Left alone, it plays by
//! itself. An emitter is a component; `flat` makes its lengths pixels, and `canvas.particles` draws it.

use misket::prelude::*;

const PAIRS: [[u32; 2]; 3] = [[0xffd84d, 0xff7a3d], [0xff5fa8, 0xb06bff], [0x4de3ff, 0x5cf2a8]];
/// After so many ticks without a burst, one goes off by itself.
const PATIENCE: u64 = 80;

struct Party {
    wand: Entity,
    tip: Vec2,
    bursts: u32,
    last_burst: u64,
}

impl Game for Party {
    fn new(ctx: &mut Context) -> Self {
        let sparks = Emitter {
            speed: [10.0, 90.0],
            spread: std::f32::consts::PI,
            gravity: Vec3::NEG_Y * 50.0,
            drag: 1.5,
            size: [10.0, 3.0],
            colors: [Color::hex(0xffa52e), Color::hex(0xff3d9a)],
            glow: 0.5,
            flat: true,
            ..Emitter::stream(800.0, 1.5).warmed()
        };
        let tip = wander(ctx);
        let wand = ctx.world.spawn((Transform::at(tip.x, tip.y, 0.0), sparks));
        let mut party = Self { wand, tip, bursts: 0, last_burst: 0 };
        party.burst(ctx, ctx.size() * vec2(0.5, 0.4));
        party
    }

    fn update(&mut self, ctx: &mut Context) {
        let pointer = ctx.input.pointer().unwrap_or(wander(ctx));
        self.tip = self.tip.lerp(pointer, 0.25);
        if let Ok(place) = ctx.world.get_mut::<Transform>(self.wand) {
            place.position = self.tip.extend(0.0);
        }

        if let Some(at) = ctx.input.tapped().or(ctx.input.pressed(Key::Space).then_some(pointer)) {
            self.burst(ctx, at);
        } else if ctx.ticks() > self.last_burst + PATIENCE {
            let at = ctx.size() * vec2(ctx.rng.range(0.3..0.9), ctx.rng.range(0.2..0.55));
            self.burst(ctx, at);
        }
    }

    fn draw(&self, ctx: &Context, canvas: &mut Canvas) {
        let window = canvas.rect();
        canvas
            .fill(Shape::rect(window), Paint::radial(Color::hex(0x3d1b70), Color::hex(0x0d0a26), vec2(0.5, 0.45), 0.7));
        let title = TextStyle::new(window.size().x.min(1000.0) * 0.14, Color::WHITE).weight(Weight::ExtraBold);

        for emitter in &mut ctx.world.query::<&Emitter>() {
            canvas.particles(emitter);
        }
        canvas.text("Hooray!", window.center(), title.align(Align::Center));
        if let Ok(wand) = ctx.world.drawn_at(self.wand, canvas.blend()) {
            let tip = wand.position.truncate();
            canvas.shadow(Shape::circle(tip, 16.0), 22.0, Color::hex(0xffd98a).alpha(0.7));
            canvas.fill(Shape::star(tip, 20.0, 4, 0.3).turned(canvas.time()), Color::WHITE);
        }
        let caption = Rect::around(vec2(window.center().x, window.max.y - 28.0), vec2(330.0, 30.0));
        canvas.fill(Shape::rect(caption).rounded(15.0), Color::hex(0x0d0a26).alpha(0.9));
        let style = TextStyle::new(13.0, Color::hex(0xc4b8ea)).align(Align::Center);
        canvas.text("Click or tap to burst  •  Move to lead the sparks", caption.center(), style);
    }

    fn state(&self, ctx: &Context) -> Value {
        json!({ "bursts": self.bursts, "emitters": ctx.world.count(), "tip": self.tip })
    }
}

impl Party {
    /// A burst's entities go by themselves when their last particles have.
    fn burst(&mut self, ctx: &mut Context, at: Vec2) {
        (self.bursts, self.last_burst) = (self.bursts + 1, ctx.ticks());
        let (place, reach) = (Transform::at(at.x, at.y, 0.0), ctx.size().length());
        let thrown =
            |count, life| Emitter { speed: [0.1 * reach, reach], drag: 3.2, flat: true, ..Emitter::burst(count, life) };
        for pair in PAIRS {
            let (colors, gravity) = (pair.map(Color::hex), Vec3::NEG_Y * 300.0);
            let flakes =
                Emitter { colors, gravity, swirl: 26.0, size: [13.0, 10.0], speck: Speck::Flake, ..thrown(55, 3.4) };
            ctx.world.spawn((place, flakes));
        }
        let colors = [Color::WHITE, Color::hex(0xffb347)];
        ctx.world
            .spawn((place, Emitter { colors, size: [4.0, 1.0], glow: 1.5, speck: Speck::Streak, ..thrown(70, 0.7) }));
    }
}

/// Where the stream goes while nobody leads it: round the title.
fn wander(ctx: &Context) -> Vec2 {
    ctx.size() * (0.5 + Vec2::from_angle(ctx.time() * 2.4 + 1.0) * vec2(0.38, 0.29))
}

fn main() -> misket::Result {
    misket::run::<Party>("Confetti")
}
