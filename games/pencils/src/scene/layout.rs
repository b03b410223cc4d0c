//! Where things go in the board's area.
//!
//! The shelf holds the front box, the waiting boxes and the tray. It is laid out in a phone's pixels and scaled as a
//! whole, and goes above the mat or beside it, whichever leaves the mat larger.

use std::f32::consts::FRAC_PI_2;

use misket::{glam::IVec2, prelude::*};

use crate::{
    art::{
        holders::{self, BOX, SEAT_PITCH, TRAY},
        mat::BORDER,
        pencil::Pose,
        place,
    },
    rules::{BOXFUL, Mat, Pencil},
};

/// With its margins.
const SHELF: Vec2 = vec2(360.0, 130.0);
const FRONT: Vec2 = vec2(10.0 + BOX.x, 64.0);
const TRAY_MIDDLE: Vec2 = vec2(351.0 - TRAY.x, 88.0);
pub const LANE: Rect = Rect::new(110.0, 4.0, 242.0, 42.0);
const WAITING_ZOOM: f32 = 0.29;
/// However few its cells, a mat's are no larger than this on a phone.
const LARGEST_CELL: f32 = 68.0;
const MAT_MARGIN: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub area: Rect,
    pub shelf: Placement,
    /// The mat's cells, without its border.
    pub grid: Rect,
    pub cell: f32,
    pub size: IVec2,
    boxes: usize,
}

/// The bounds of something that is placed so, from half its size.
pub fn bounds(place: Placement, half: Vec2) -> Rect {
    Rect::around(place.at, 2.0 * half * place.zoom)
}

impl Layout {
    pub fn new(area: Rect, mat: &Mat) -> Self {
        let (size, boxes) = (mat.deal.size, mat.deal.boxes.len());
        // A phone has a bar above the board. Elsewhere a pencil needs room to drop into its box.
        let headroom = ((area.size().y - 560.0) / 5.0).clamp(0.0, 24.0);
        let area = Rect { min: area.min + Vec2::Y * headroom, max: area.max - Vec2::Y * headroom / 3.0 };
        let (room, cells) = (area.size().max(Vec2::ONE), size.as_vec2());
        let arrange = |stacked: Vec2, zoom: f32| {
            let left = room - stacked * SHELF * zoom - 2.0 * MAT_MARGIN * zoom;
            let cell = (left / (cells + 2.0 * BORDER)).min_element().min(LARGEST_CELL * zoom * zoom.max(1.0));
            let sheet = (cells + 2.0 * BORDER) * cell + 2.0 * MAT_MARGIN * zoom;
            let gap = ((room - sheet - SHELF * zoom).dot(stacked) / 4.0).min(16.0 * zoom);
            let shelf = area.center() - stacked * (sheet + gap) / 2.0;
            let grid = Rect::around(area.center() + stacked * (SHELF * zoom + gap) / 2.0, cells * cell);
            Self { area, shelf: place(shelf - SHELF * zoom / 2.0, 0.0, zoom), grid, cell, size, boxes }
        };
        // In a large window most of the extra room goes to the mat.
        let fit = (room / vec2(SHELF.x, 480.0)).min_element();
        let above = arrange(Vec2::Y, fit.min(0.55 + 0.45 * fit));
        let beside = arrange(Vec2::X, (room / vec2(800.0, 320.0)).min_element());
        if beside.cell > 1.15 * above.cell { beside } else { above }
    }

    /// The mat's margin at each side, in cells. A narrow mat's grows, to line up with the shelf.
    pub fn sides(&self) -> f32 {
        let width = (SHELF.x - 16.0) * self.shelf.zoom;
        ((width - self.grid.size().x) / 2.0 / self.cell).clamp(BORDER, 1.2)
    }

    fn on_shelf(&self, at: Vec2) -> Vec2 {
        self.shelf.at + at * self.shelf.zoom
    }

    pub fn middle_of(&self, cell: IVec2) -> Vec2 {
        self.grid.min + (cell.as_vec2() + 0.5) * self.cell
    }

    pub fn cells_of(&self, pencil: Pencil) -> Rect {
        let (a, b) = (self.middle_of(pencil.eraser), self.middle_of(pencil.tip()));
        Rect { min: a.min(b), max: a.max(b) }.grown(self.cell / 2.0)
    }

    pub fn on_mat(&self, pencil: Pencil) -> Pose {
        let angle = pencil.heading.as_vec2().to_angle();
        Pose::lying(self.cells_of(pencil).center(), angle, self.cell, pencil.length as f32)
    }

    pub fn tray(&self) -> Placement {
        place(self.on_shelf(TRAY_MIDDLE), 0.0, self.shelf.zoom)
    }

    pub fn in_tray(&self, slot: f32, slots: f32) -> Pose {
        let middle = self.on_shelf(TRAY_MIDDLE + holders::slot_middle(slot, slots) + Vec2::Y);
        Pose::lying(middle, -FRAC_PI_2, 33.0 * self.shelf.zoom, 1.86)
    }

    /// A box that is so many places behind the front. Between -1 and 0 it is on its way out.
    pub fn carton(&self, behind: f32) -> Placement {
        let (at, angle, zoom) = if behind < 0.0 {
            let gone = -behind.max(-1.0);
            (FRONT - vec2(120.0, 26.0) * gone, -0.5 * gone, 1.0 - Ease::In.at(gone))
        } else {
            let pitch = ((LANE.size().x - 40.0) / (self.boxes as f32 - 2.0).max(1.0)).min(35.0);
            let waiting = vec2(LANE.min.x + 20.0 + pitch * (behind - 1.0).max(0.0), LANE.center().y - 0.5);
            let share = behind.min(1.0);
            (FRONT.lerp(waiting, share), 0.0, 1.0.lerp(WAITING_ZOOM.min(pitch / 102.0), share))
        };
        place(self.on_shelf(at), angle, zoom * self.shelf.zoom)
    }

    /// A pencil in its seat, when the row has moved on by `scroll` boxes.
    pub fn in_box(&self, seat: usize, scroll: f32) -> Pose {
        let carton = self.carton((seat / BOXFUL) as f32 - scroll);
        let offset = vec2(((seat % BOXFUL) as f32 - 1.0) * SEAT_PITCH, -8.0) * carton.zoom;
        let middle = carton.at + Vec2::from_angle(carton.angle).rotate(offset);
        Pose::lying(middle, carton.angle - FRAC_PI_2, 32.0 * carton.zoom, 3.0)
    }
}
