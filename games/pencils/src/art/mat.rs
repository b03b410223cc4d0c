//! The cutting mat. It is dark, so that every colour of pencil stands out. Its first cell begins at the origin.

use misket::prelude::*;

use super::{SHADOW, slab};

/// The mat's least margin round its cells.
pub const BORDER: f32 = 0.27;
/// Its middle and its edge, in each chapter.
const COLORS: [[u32; 2]; 4] = [[0x1f7362, 0x124b43], [0x28578c, 0x18365e], [0x5c2c47, 0x36182c], [0x38315f, 0x201c3d]];

/// `sides` is its margin at the left and the right.
pub fn draw(canvas: &mut Canvas, size: Vec2, sides: f32, chapter: usize) {
    let [middle, edge] = COLORS[chapter].map(Color::hex);
    let margin = vec2(sides, BORDER);
    let whole = Rect { min: -margin, max: size + margin };
    let sheet = |rect: Rect| Shape::rect(rect).rounded(0.34);
    canvas.shadow(sheet(whole.moved(vec2(0.05, 0.2))), 0.2, SHADOW.alpha(0.45));
    canvas.fill(sheet(whole.moved(Vec2::Y * 0.09)), edge.mix(SHADOW, 0.55));
    canvas.fill(sheet(whole), Paint::radial(middle, edge, vec2(0.42, 0.36), 0.95));
    canvas.stroke(sheet(whole), 0.035, Paint::vertical(Color::WHITE.alpha(0.3), Color::WHITE.alpha(0.06)));

    canvas.fill(slab(0.0, 0.0, size.x, size.y), middle.mix(Color::WHITE, 0.2).alpha(0.14));

    let print = |opacity| Color::hex(0xe8fff6).alpha(opacity);
    for (along, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        let (span, quarters) = (across * size, 4 * size.dot(along) as i32);
        for quarter in 0..=quarters {
            let start = along * quarter as f32 / 4.0;
            if quarter % 2 == 0 && quarter % quarters != 0 {
                let (width, opacity) = if quarter % 4 == 0 { (0.025, 0.2) } else { (0.018, 0.06) };
                canvas.fill(Shape::line(start, start + span, width), print(opacity));
            }
            let length = margin.dot(across) * [0.56, 0.24, 0.36, 0.24][quarter as usize % 4];
            for (from, out) in [(start, -across), (start + span, across)] {
                canvas.fill(Shape::line(from, from + out * length, 0.02), print(0.42));
            }
        }
    }
    // The guides for cutting at an angle.
    let (corner, side) = (vec2(0.0, size.y), size.min_element());
    for way in [vec2(1.0, -1.0), vec2(1.0, -0.577), vec2(0.577, -1.0)] {
        canvas.fill(Shape::line(corner, corner + way * side, 0.018), print(0.1));
    }
    let quarter = std::f32::consts::FRAC_PI_2;
    canvas.fill(Shape::arc(corner, side.min(2.0), 0.018, -quarter, quarter), print(0.12));
    canvas.stroke(slab(-0.015, -0.015, size.x + 0.015, size.y + 0.015), 0.03, print(0.42));
}
