//! Cogs and padlocks. They stand still between two notches, where no gem comes to rest.

use std::f32::consts::{PI, TAU};

use misket::prelude::*;
use puzzle::Hue;

use super::{GOLD, INK, Scene, WHITE};
use crate::dial::Dial;

/// Where each seam's cogs are, and the padlocks, as shares of a lap.
const GEAR_LAPS: [f32; 3] = [0.13, 0.46, 0.8];
const LOCK_LAP: f32 = 0.63;
/// The large cog's teeth. The small one is half its size and has half as many, so that they mesh.
const TEETH: u32 = 12;
/// How far a tooth's tip stands out from the circle where two cogs touch, as a share of the large one's radius.
const TOOTH: f32 = 0.17;
/// What a cog leaves free between itself and a gem.
const AIR: f32 = 2.5;
/// The teeth that go by for each notch of the outer ring.
const TEETH_PER_NOTCH: f32 = 2.5;
/// No gem is silver, so a cog is never taken for one.
const SILVER: Hue = Hue::hex(0xffffff, 0xbcc4e8, 0x454382);

impl Scene<'_> {
    pub fn metalwork(&self, canvas: &mut Canvas) {
        for ring in 0..self.board.rings() {
            if self.board.has_gear(ring) {
                self.gear(canvas, ring);
            }
            if self.board.is_locked(ring) {
                self.lock(canvas, ring);
            }
        }
    }

    fn gear(&self, canvas: &mut Canvas, outer: usize) {
        let [large, small] = cog_centers(&self.dial, outer);
        let turn = self.wheels[outer].angle * TEETH_PER_NOTCH * TAU / TEETH as f32;
        gear(canvas, large, small, turn);
    }

    fn lock(&self, canvas: &mut Canvas, ring: usize) {
        let dial = &self.dial;
        // The innermost ring's gems are close together, so its padlock slides towards the hub until it fits.
        let mut radii = (0..dial.band as u32).map(|slide| dial.middle(ring) - slide as f32);
        let radius = radii.find(|&radius| dial.room_in_gap(radius) > 4.0 + dial.band * 0.22).unwrap_or(dial.hub);
        let size = dial.room_in_gap(radius).min(dial.band * 0.44);
        let place = Placement {
            angle: self.shake(ring) * 0.55,
            zoom: size / 12.0 * (1.0 + self.wheels[ring].rattle),
            ..Placement::at(dial.outwards(dial.gap_near(LOCK_LAP)) * radius)
        };
        canvas.placed(place, padlock);
    }
}

/// The large cog is on the outer ring and the small one on the seam, as large as the gems around them allow.
fn cog_centers(dial: &Dial, outer: usize) -> [Vec2; 2] {
    let seam = dial.middle(outer) - dial.band / 2.0;
    let narrowest = dial.middle(outer) * cos(dial.radians(0.5));
    let radius = ((dial.room_in_gap(narrowest) - AIR) / (1.0 + TOOTH)).min(dial.band * 0.38);
    [radius, -radius / 2.0].map(|off| dial.outwards(dial.gap_near(GEAR_LAPS[outer])) * (seam + off))
}

/// Two cogs in mesh, about these centres. `turn` is the large one's, and the small one goes back twice as far.
pub fn gear(canvas: &mut Canvas, large: Vec2, small: Vec2, turn: f32) {
    let (radius, towards_small) = (large.distance(small) / 1.5, (small - large).to_angle());
    for (at, radius) in [(large, radius * 1.1), (small, radius * 0.6)] {
        canvas.shadow(Shape::circle(at + vec2(0.0, 2.2), radius), 3.0, INK.alpha(0.3));
    }
    // A tooth of the large one points at a gap of the small one.
    let gap = PI + PI / (TEETH / 2) as f32;
    cog(canvas, large, radius, TEETH, towards_small + turn, SILVER);
    cog(canvas, small, radius / 2.0, TEETH / 2, towards_small + gap - 2.0 * turn, SILVER);
}

fn cog(canvas: &mut Canvas, at: Vec2, radius: f32, teeth: u32, turn: f32, hue: Hue) {
    let tooth = TOOTH * radius * (TEETH / teeth) as f32;
    let line = 0.5 + tooth * 0.2;
    for (color, inset) in [(hue.lip, 0.0), (hue.face.mix(hue.light, 0.35), line)] {
        // A bar across the cog makes two teeth.
        let bar = Rect::around(at, vec2(2.0 * (radius + tooth), tooth * 1.9)).grown(-inset);
        for nth in 0..teeth / 2 {
            canvas.fill(Shape::rect(bar).rounded(tooth * 0.55).turned(turn + nth as f32 * TAU / teeth as f32), color);
        }
        canvas.fill(Shape::circle(at, radius - tooth * 0.5 - inset), color);
    }
    let body = radius - tooth * 0.5 - line;
    canvas.fill(Shape::circle(at, body), Paint::vertical(hue.light, hue.face));
    if teeth == TEETH {
        for hole in [0.0, 1.0, 2.0].map(|nth| Vec2::from_angle(turn + nth * TAU / 3.0)) {
            canvas.fill(Shape::circle(at + hole * body * 0.6, body * 0.19), hue.lip.alpha(0.8));
        }
    }
    canvas.fill(Shape::circle(at, tooth * 1.25), hue.lip);
    canvas.fill(Shape::circle(at, tooth * 0.8), Paint::vertical(GOLD.light, GOLD.face));
}

/// A padlock about the origin, 24 units tall.
pub fn padlock(canvas: &mut Canvas) {
    let body = Rect::new(-9.0, -3.0, 18.0, 14.5);
    let shackle = |grow: f32| Shape::rect(Rect::new(-6.3, -12.0, 12.6, 18.0).grown(grow)).rounded(9.0);
    canvas.shadow(Shape::rect(body.moved(vec2(0.0, 2.0))).rounded(4.0), 3.0, INK.alpha(0.5));
    canvas.stroke(shackle(0.9), 4.8, SILVER.lip);
    canvas.stroke(shackle(0.0), 3.0, Paint::vertical(SILVER.light, SILVER.face));
    canvas.fill(Shape::rect(body.grown(0.9)).rounded(4.6), INK);
    canvas.fill(Shape::rect(body).rounded(3.8), Paint::vertical(GOLD.light, GOLD.face));
    canvas.fill(Shape::line(vec2(-5.8, -0.9), vec2(5.8, -0.9), 1.5), WHITE.alpha(0.75));
    canvas.fill(Shape::circle(vec2(0.0, 3.4), 2.3), INK);
    canvas.fill(Shape::line(vec2(0.0, 4.0), vec2(0.0, 7.6), 2.0), INK);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cog_covers_a_resting_gem() {
        for (rings, notches) in (2..=4).flat_map(|rings| [(rings, 8), (rings, 12)]) {
            let text = format!("{notches}{}", format!("|{}", ".".repeat(notches)).repeat(rings));
            let dial = Dial::new(&text.parse().unwrap(), Rect::new(0.0, 0.0, 360.0, 360.0));
            for outer in 0..rings - 1 {
                let [large, small] = cog_centers(&dial, outer);
                let radius = large.distance(small) / 1.5;
                for (center, tip) in [(large, radius * (1.0 + TOOTH)), (small, radius * (0.5 + TOOTH))] {
                    let room = dial.room_in_gap(center.length());
                    assert!(tip <= room + 0.1, "gear {outer} of {text} reaches {tip}, with room for {room}");
                }
            }
        }
    }
}
