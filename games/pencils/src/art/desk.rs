//! The wooden desk behind every screen, in the window's pixels.

use misket::prelude::*;

use super::{INK, PAPER, SHADOW, place, slab, stationery};

const PLANK: f32 = 132.0;
/// The wood's light and dark, in each chapter.
const WOODS: [[u32; 2]; 4] = [[0xe9b372, 0xd4954f], [0xedc088, 0xd9a262], [0xe0a061, 0xc67f3f], [0xd29158, 0xb47039]];
const GRAIN: Color = Color::hex(0x7a3f14);

pub fn draw(canvas: &mut Canvas, chapter: usize) {
    let (whole, size) = (canvas.rect(), canvas.rect().size());
    for row in 0..(size.y / PLANK).ceil() as u32 {
        canvas.placed(Placement::at(vec2(0.0, row as f32 * PLANK)), |canvas| plank(canvas, size.x, row, chapter));
    }
    let lamp =
        Paint::radial(Color::hex(0xfff0c8).alpha(0.14), Color::hex(0x4a1e06).alpha(0.36), vec2(0.48, 0.42), 0.85);
    canvas.fill(Shape::rect(whole), lamp);
    // Only a wide window has corners to spare.
    if size.x > 1.25 * size.y {
        let zoom = size.y / 720.0;
        canvas.placed(place(vec2(40.0, 690.0) * zoom, 0.3, zoom), sheet);
        canvas.placed(place(vec2(190.0, 672.0) * zoom, -0.45, 42.0 * zoom), stationery::eraser);
        canvas.placed(place(vec2(size.x - 90.0 * zoom, 700.0 * zoom), -0.42, zoom), ruler);
        for (at, angle) in [(vec2(285.0, 668.0), 0.7), (vec2(225.0, 690.0), -0.3)] {
            let at = vec2(size.x - at.x * zoom, at.y * zoom);
            canvas.placed(place(at, angle, 44.0 * zoom), |canvas| stationery::clip(canvas, 0.0));
        }
    }
}

fn plank(canvas: &mut Canvas, width: f32, row: u32, chapter: usize) {
    let mut rng = Rng::new(u64::from(row) + 11);
    let [light, dark] = WOODS[chapter].map(Color::hex);
    let tone = rng.range(0.0..0.45);
    let wood = Paint::vertical(light.mix(dark, tone), light.mix(dark, tone + 0.4));
    canvas.fill(slab(-1.0, -1.0, width + 1.0, PLANK + 1.0), wood);
    for stretch in -1..(width / 260.0).ceil() as i32 {
        let left = stretch as f32 * 260.0;
        for streak in 0..11 {
            let from = vec2(left + rng.range(0.0..260.0), 8.0 + streak as f32 * 11.0 + rng.range(0.0..7.0));
            let (reach, thickness) = (vec2(rng.range(70.0..190.0), rng.range(-2.5..2.5)), rng.range(1.0..3.2));
            let color = if streak % 4 == 1 { PAPER.alpha(0.2) } else { GRAIN.alpha(rng.range(0.08..0.2)) };
            // A streak fades out at both ends.
            for end in [from - reach, from + reach] {
                canvas.fill(Shape::line(from, end, thickness), Paint::linear(color, color.alpha(0.0), 0.0));
            }
        }
        let cloud = vec2(left + rng.range(0.0..260.0), rng.range(30.0..PLANK - 30.0));
        canvas.shadow(Shape::line(cloud - Vec2::X * 90.0, cloud + Vec2::X * 90.0, 12.0), 14.0, GRAIN.alpha(0.09));
    }
    canvas.fill(slab(0.0, -1.0, width, 1.5), GRAIN.alpha(0.5));
    canvas.fill(slab(0.0, 1.5, width, 3.0), PAPER.alpha(0.3));
}

/// A page from a squared exercise book.
fn sheet(canvas: &mut Canvas) {
    canvas.shadow(slab(-148.0, -94.0, 154.0, 150.0), 8.0, SHADOW.alpha(0.3));
    canvas.fill(slab(-150.0, -100.0, 150.0, 150.0).rounded(5.0), Color::hex(0xf8eeda));
    let blue = Color::hex(0x7fb4e6).alpha(0.45);
    for line in 1..15 {
        let at = line as f32 * 20.0;
        canvas.fill(slab(at - 150.5, -100.0, at - 149.5, 150.0), blue);
        canvas.fill(slab(-150.0, at - 100.5, 150.0, at.min(250.0) - 99.5), blue);
    }
    canvas.fill(slab(109.0, -100.0, 111.0, 150.0), Color::hex(0xf08a8a));
    for (at, radius, angle) in [(vec2(30.0, -48.0), 24.0, 0.2), (vec2(72.0, -22.0), 13.0, -0.4)] {
        canvas.stroke(Shape::star(at, radius, 5, 0.5).rounded(2.0).turned(angle), 2.5, Color::hex(0x4a6fd0));
    }
}

fn ruler(canvas: &mut Canvas) {
    canvas.shadow(slab(-166.0, -22.0, 224.0, 36.0).rounded(8.0), 6.0, SHADOW.alpha(0.35));
    canvas.fill(slab(-172.0, -30.0, 222.0, 30.0).rounded(9.0), INK);
    canvas.fill(
        slab(-170.0, -28.0, 220.0, 28.0).rounded(7.0),
        Paint::vertical(Color::hex(0xffe680), Color::hex(0xffc933)),
    );
    for mark in 0..46 {
        let x = mark as f32 * 8.0 - 156.0;
        canvas.fill(slab(x - 0.8, -28.0, x + 0.8, if mark % 5 == 0 { -6.0 } else { -16.0 }), INK.alpha(0.75));
    }
    canvas.fill(Shape::line(vec2(-150.0, 17.0), vec2(200.0, 17.0), 4.0), Color::WHITE.alpha(0.4));
}
