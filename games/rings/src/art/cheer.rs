//! A clear's light and its praise. Each is a formula of how much of its time has passed, from 0 to 1.

use misket::{math::smoothstep, prelude::*};

use super::{INK, Scene, THEME, WHITE, gem, sparkle};
use crate::{dial::RADIUS, rules::Colour};

const SHARDS_PER_GEM: usize = 10;

impl Scene<'_> {
    /// A beam along a spoke, and a ripple and shards from each socket, in the gem's colour.
    pub fn flash(&self, canvas: &mut Canvas, notch: usize, gem: Colour, share: f32) {
        let (dial, rings) = (&self.dial, self.board.rings());
        let (hue, out) = (gem::hue(gem), dial.outwards(notch as f32));
        let (spread, fade) = (Ease::Out.at(share), 1.0 - smoothstep(0.1, 0.75, share));
        let beam =
            |width: f32| Shape::line(out * (dial.hub + 10.0), out * (RADIUS - 6.0 + 10.0 * spread), width * dial.gem);
        canvas.shadow(beam(2.6 + spread), 12.0, hue.face.alpha(0.9 * fade));
        canvas.shadow(beam(1.7 * fade), 4.0, hue.light.alpha(fade));
        canvas.shadow(beam(0.9 * fade), 2.0, WHITE.alpha(fade));

        let mut scatter = Rng::new(notch as u64);
        for at in (0..rings).map(|ring| dial.on_ring(ring, notch as f32)) {
            if self.is_calm {
                gem::draw(canvas, gem, at, dial.gem * fade, 0.0);
                continue;
            }
            canvas.stroke(Shape::circle(at, dial.gem * (1.0 + 2.0 * spread)), 4.0 * fade, hue.light.alpha(fade));
            for nth in 0..SHARDS_PER_GEM {
                let way = Vec2::from_angle(scatter.range(-3.2..3.2));
                let at =
                    at + way * (dial.gem * 0.6 + scatter.range(22.0..78.0) * spread) + Vec2::Y * 34.0 * share * share;
                let size = scatter.range(3.5..7.0) * (1.0 - Ease::In.at(share));
                let turn = scatter.range(-7.0..7.0) * spread;
                match nth % 3 {
                    0 => canvas.fill(Shape::polygon(at, size, 3).rounded(0.8).turned(turn), hue.face),
                    1 => canvas.fill(Shape::circle(at, size * 0.55), hue.face.mix(hue.light, 0.4)),
                    _ => canvas.fill(sparkle(at, size * 1.5), WHITE),
                }
            }
        }
    }

    /// Words that spring up over the board, larger and hotter for a longer run. It is drawn in pixels.
    pub fn praise(&self, canvas: &mut Canvas, area: Rect, words: &str, run: usize, share: f32) {
        // Calm words stand as the others do half way through.
        let (dial, share) = (&self.dial, if self.is_calm { 0.5 } else { share });
        let rank = run.clamp(1, THEME.bright.len()) - 1;
        let size = (30.0 + 2.6 * rank as f32) * dial.zoom.min(1.5);
        let above = dial.to_pixels(vec2(0.0, -RADIUS - 22.0));
        let at = vec2(above.x, above.y.max(area.min.y + size * 1.2) - size * 0.4 * Ease::Out.at(share));
        let zoom = Ease::Back.at(share * 5.0) * (1.0 - Ease::In.at((share - 0.82) / 0.18));
        let tilt = if run.is_multiple_of(2) { 0.05 } else { -0.05 };
        // From green, through blue and purple, round to gold.
        let color = THEME.bright[(rank + 3) % THEME.bright.len()];
        canvas.placed(Placement { zoom, angle: tilt, ..Placement::at(at) }, |canvas| {
            canvas.shadow(
                Shape::line(Vec2::X * -size * 1.8, Vec2::X * size * 1.8, size * 1.3),
                size * 0.7,
                WHITE.alpha(0.6),
            );
            puzzle::lettering(canvas, words, Vec2::ZERO, size, [color.mix(WHITE, 0.12), INK]);
        });
    }
}
