//! What pencils end up in: the boxes and the tray.

use misket::prelude::*;

use super::{ALARM, INK, PAPER, SHADOW, paint, place, slab, stamp};
use crate::{rules::Colour, theme::THEME};

/// Half the size of a box.
pub const BOX: Vec2 = vec2(46.0, 58.0);
/// From one seat in a box to the next.
pub const SEAT_PITCH: f32 = 26.5;
/// Half the size of the tray.
pub const TRAY: Vec2 = vec2(120.0, 36.0);
const RIM: f32 = 7.0;

/// The part of a box behind its pencils. `open` is 1 for the box in front, and 0 for one that waits.
pub fn box_back(canvas: &mut Canvas, colour: Colour, open: f32) {
    let (hue, line) = (paint(colour), 4.5.lerp(2.5, open));
    let card = Rect::around(Vec2::ZERO, 2.0 * BOX);
    canvas.shadow(Shape::rect(card.moved(vec2(3.0, 7.0))).rounded(14.0), 7.0, SHADOW.alpha(0.4));
    canvas.fill(Shape::rect(card.grown(line)).rounded(13.0 + line), INK);
    canvas.fill(Shape::rect(card).rounded(13.0), Paint::vertical(hue.face, hue.lip));
    // A pale lining, against which pencils of the box's own colour are easy to count.
    let lining = |share| hue.lip.mix(PAPER.mix(hue.light, share), open);
    canvas.fill(Shape::rect(card.grown(-4.0)).rounded(9.5), Paint::vertical(lining(0.1), lining(0.9)));
    // The shapes of the pencils that it is waiting for.
    let (rim, hollow) = (PAPER.mix(hue.lip, 0.6), PAPER.mix(hue.face, 0.42));
    for seat in [-SEAT_PITCH, 0.0, SEAT_PITCH] {
        for (growth, color) in [(2.4, rim), (1.0, hollow)] {
            let (half, shoulder) = (8.5, -31.0 + 45.0 * (1.0 - open));
            let point =
                Shape::triangle(vec2(seat - half, shoulder), vec2(seat + half, shoulder), vec2(seat, shoulder - 16.0));
            canvas.fill(point.rounded(growth), color);
            canvas.fill(slab(seat - half - growth, shoulder, seat + half + growth, 30.0), color);
        }
    }
}

/// The pocket in front of the pencils, with the colour's sign.
pub fn box_front(canvas: &mut Canvas, colour: Colour, open: f32) {
    let (hue, top) = (paint(colour), (-38.0).lerp(6.0, open));
    canvas.fill(slab(-BOX.x, top - 2.5, BOX.x, top + 20.0), INK);
    canvas.fill(slab(-BOX.x, top, BOX.x, BOX.y).rounded(13.0), hue.lip);
    canvas.fill(slab(-BOX.x, top, BOX.x, BOX.y - 6.0).rounded(12.0), hue.face);
    canvas.fill(slab(-BOX.x, top, BOX.x, top + 30.0), Paint::vertical(hue.light.mix(hue.face, 0.3), hue.face));
    canvas.fill(Shape::line(vec2(-39.0, top + 5.0), vec2(39.0, top + 5.0), 2.5), Color::WHITE.alpha(0.55));
    let middle = vec2(0.0, top.midpoint(BOX.y) - 1.0);
    for side in [-1.0, 1.0] {
        for (y, reach) in [(-4.0, 37.0), (4.0, 33.0)] {
            let stripe = Shape::line(middle + vec2(side * 22.0, y), middle + vec2(side * reach, y), 3.0);
            canvas.fill(stripe, hue.lip.alpha(0.45 * open));
        }
    }
    stamp(canvas, colour, middle, 28.0.lerp(13.5, open), 0.0);
}

/// A teacher's red tick on a white seal, written as `t` runs from 0 to 1.
pub fn tick(canvas: &mut Canvas, t: f32) {
    canvas.placed(place(vec2(0.0, 8.0), -0.12, Ease::Back.at(2.0 * t)), |canvas| {
        canvas.fill(Shape::circle(vec2(0.0, 2.0), 34.0), INK);
        canvas.fill(Shape::circle(Vec2::ZERO, 31.0), PAPER);
        let [start, corner, end] = [vec2(-16.0, 1.0), vec2(-5.0, 14.0), vec2(19.0, -15.0)];
        for (from, to, share) in [(start, corner, 4.0 * t - 0.6), (corner, end, 2.5 * t - 1.0)] {
            if share > 0.0 {
                canvas.fill(Shape::line(from, from.lerp(to, share.min(1.0)), 10.5), ALARM);
            }
        }
    });
}

/// The groove that the waiting boxes stand in, with arrows towards the front.
pub fn lane(canvas: &mut Canvas, rect: Rect) {
    let groove = Shape::rect(rect).rounded(12.0);
    canvas.fill(Shape::rect(rect.moved(Vec2::Y * 1.5)).rounded(12.0), Color::WHITE.alpha(0.16));
    canvas.fill(groove, Paint::vertical(Color::hex(0x6b3a1a).alpha(0.72), Color::hex(0x8a5226).alpha(0.6)));
    for step in 0..8 {
        let point = vec2(rect.min.x + 14.0 + 29.0 * step as f32, rect.center().y);
        for side in [-1.0, 1.0] {
            canvas.fill(Shape::line(point, point + vec2(6.0, 6.0 * side), 3.0), Color::hex(0xb87c46));
        }
    }
}

/// The middle of a slot, in a tray that has so many. Both numbers glide.
pub fn slot_middle(slot: f32, slots: f32) -> Vec2 {
    vec2(((slot + 0.5) / slots * 2.0 - 1.0) * (TRAY.x - RIM + 2.0), -1.5)
}

/// The tray. Its last slot is the one that stops the game, and `alarm` lights it up.
pub fn tray(canvas: &mut Canvas, slots: f32, alarm: f32) {
    let body = Rect::around(Vec2::ZERO, 2.0 * TRAY);
    canvas.shadow(Shape::rect(body.moved(vec2(2.0, 5.0))).rounded(16.0), 6.0, SHADOW.alpha(0.38));
    canvas.shadow(Shape::rect(body.grown(4.0)).rounded(20.0), 9.0, ALARM.alpha(0.9 * alarm));
    canvas.fill(Shape::rect(body.grown(1.5)).rounded(17.0), INK);
    let warm = |color: Color| color.mix(Color::hex(0xff8f80), 0.5 * alarm);
    canvas.fill(Shape::rect(body.grown(-1.0)).rounded(14.5), warm(Color::hex(0xd6b47e)));
    let face = slab(1.0 - TRAY.x, 1.0 - TRAY.y, TRAY.x - 1.0, TRAY.y - 4.5).rounded(14.5);
    canvas.fill(face, Paint::vertical(warm(Color::hex(0xfffbf0)), warm(PAPER.mix(THEME.shade, 0.3))));

    let half = vec2((TRAY.x - RIM + 2.0) / slots - 2.5, TRAY.y - RIM);
    let hollow = |canvas: &mut Canvas, at: Vec2, [dark, light]: [Color; 2]| {
        canvas.fill(Shape::rect(Rect::around(at, 2.0 * half)).rounded(10.0), dark);
        let floor = Rect { min: at - half + vec2(1.5, 4.0), max: at + half };
        canvas.fill(Shape::rect(floor).rounded(9.5), light);
    };
    for slot in 0..slots.ceil() as usize - 1 {
        hollow(canvas, slot_middle(slot as f32, slots), [Color::hex(0xc4a06c), Color::hex(0xe6cda0)]);
    }
    let last = slot_middle(slots - 1.0, slots);
    hollow(canvas, last, [Color::hex(0xb3202a), Color::hex(0xffa89b).mix(ALARM, alarm)]);
    canvas.stroke(Shape::rect(Rect::around(last, 2.0 * half)).rounded(10.0), 2.0, Color::hex(0xc9202b));
    canvas.placed(place(last + Vec2::Y * 2.0, 0.0, 1.0 + 0.12 * alarm), |canvas| {
        let sign = Shape::triangle(vec2(0.0, -10.0), vec2(-9.5, 7.0), vec2(9.5, 7.0)).rounded(3.5);
        canvas.fill(sign, Color::hex(0xc9202b).mix(Color::WHITE, alarm));
        let mark = Color::WHITE.mix(Color::hex(0xc9202b), alarm);
        canvas.fill(Shape::line(vec2(0.0, -5.5), vec2(0.0, 0.5), 3.2), mark);
        canvas.fill(Shape::circle(vec2(0.0, 5.6), 1.9), mark);
    });
}

/// A red label for the tray, in pixels: `zoom` of them to each of a phone's.
pub fn warning(canvas: &mut Canvas, words: &str, zoom: f32) {
    let label = Rect::around(Vec2::ZERO, vec2(104.0, 19.0) * zoom);
    canvas.fill(Shape::rect(label.grown(2.0 * zoom)).rounded(99.0), INK);
    canvas.fill(Shape::rect(label).rounded(99.0), Color::hex(0xd01f2a));
    let style = TextStyle::new((12.5 * zoom).round(), Color::WHITE).weight(Weight::ExtraBold).align(Align::Center);
    canvas.text(words, Vec2::ZERO, style);
}
