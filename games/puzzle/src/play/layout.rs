//! Where things stand around the board. A phone has a bar above it and one below; a wide window has a column each side.

use misket::prelude::*;

use crate::look::Look;

pub struct Layout {
    /// The window's pixels to one of the design's.
    pub unit: f32,
    pub board: Rect,
    /// The level, the stars and the counts.
    pub plate: Rect,
    /// Why a win would earn only two stars, or that a restart can be undone.
    pub note: Rect,
    /// In the order of [`Tool`](super::Tool).
    pub tools: [Rect; 4],
    /// The lesson, or in a wide window the rules.
    pub words: Rect,
    /// What is said when the player is stuck. It is clear of the tools.
    pub trouble: Rect,
}

impl Layout {
    pub fn new(look: Look, has_lesson: bool) -> Self {
        let mut layout = if look.is_wide { Self::wide(look) } else { Self::tall(look.ctx.size(), has_lesson) };
        layout.board.max = layout.board.max.max(layout.board.min + 1.0);
        layout
    }

    /// The board's area, this share of the way to being clear of the panel for trouble.
    pub fn board_drawn_back(&self, share: f32) -> Rect {
        let covered = self.board.intersection(self.trouble);
        let rise = if covered.is_empty() { 0.0 } else { covered.size().y.min(self.board.size().y / 2.0) };
        Rect { max: self.board.max - Vec2::Y * rise * share, ..self.board }
    }

    fn tall(size: Vec2, has_lesson: bool) -> Self {
        let unit = (size.x / 360.0).min((size.y / 640.0).max(0.85)).clamp(0.25, 2.0);
        let left = size.x / 2.0 - 180.0 * unit;
        let top =
            |x: f32, y: f32, width: f32, height: f32| Rect::new(left + x * unit, y * unit, width * unit, height * unit);
        let bottom = |x, up: f32, width, height| top(x, -up, width, height).moved(Vec2::Y * size.y);
        let below = if has_lesson { 124.0 } else { 72.0 };
        Self {
            unit,
            board: Rect { min: vec2(0.0, 68.0 * unit), max: size - Vec2::Y * below * unit },
            plate: top(62.0, 8.0, 290.0, 52.0),
            note: top(62.0, 55.0, 290.0, 18.0),
            tools: [
                bottom(36.0, 68.0, 88.0, 58.0),
                bottom(136.0, 68.0, 88.0, 58.0),
                bottom(236.0, 68.0, 88.0, 58.0),
                top(8.0, 11.0, 48.0, 50.0),
            ],
            words: bottom(10.0, 126.0, 340.0, 50.0),
            trouble: bottom(8.0, 192.0, 344.0, 114.0),
        }
    }

    fn wide(look: Look) -> Self {
        let (size, unit) = (look.ctx.size(), look.unit);
        let width = (size.x - 452.0 * unit).min(size.y * 1.05);
        let board = Rect::around(size / 2.0, vec2(width, size.y - 16.0 * unit));
        let column = |x: f32, y: f32, width: f32, height: f32| {
            Rect::new(x, size.y / 2.0 + y * unit, width * unit, height * unit)
        };
        let (left, right) = (board.min.x - 210.0 * unit, board.max.x + 10.0 * unit);
        let tool = |y| column(right + 8.0 * unit, y, 184.0, 60.0);
        Self {
            unit,
            board,
            plate: column(left, -236.0, 200.0, 196.0),
            note: column(right + 8.0 * unit, -168.0, 184.0, 70.0),
            tools: [tool(-90.0), tool(-18.0), tool(54.0), tool(-236.0)],
            words: column(left, -22.0, 200.0, 280.0),
            trouble: column(left, -28.0, 200.0, 292.0),
        }
    }
}
