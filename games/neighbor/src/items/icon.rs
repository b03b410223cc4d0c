//! The pictures in the inventory's slots, drawn on a square from −1 to 1 with Y down.

use std::f32::consts::PI;

use misket::prelude::*;

use crate::chain::Item;

const STEEL: u32 = 0xc3ccd8;
const BRASS: u32 = 0xffc93c;

impl Item {
    /// Draws its picture as large as fits in `rect`.
    pub fn icon(self, canvas: &mut Canvas, rect: Rect) {
        let mut pen = Pen { canvas, center: rect.center(), unit: rect.size().min_element() / 2.0 };
        match self {
            Self::Crowbar => {
                pen.line([-0.6, 0.7], [0.2, -0.58], 0.2, 0xe8483c);
                pen.arc([0.44, -0.43], 0.28, 0.2, [1.18 * PI, PI], 0xe8483c);
                pen.line([0.68, -0.28], [0.56, -0.08], 0.15, STEEL);
                pen.line([-0.6, 0.7], [-0.82, 0.78], 0.15, STEEL);
            }
            Self::Torch => {
                for ray in [[0.9, -0.42], [0.82, -0.82], [0.42, -0.9]] {
                    pen.line([0.3 + (ray[0] - 0.3) * 0.55, -0.3 + (ray[1] + 0.3) * 0.55], ray, 0.09, 0xfff2a8);
                }
                pen.line([-0.62, 0.62], [0.05, -0.05], 0.36, 0x22b8a6);
                pen.slab([0.18, -0.18], [0.66, 0.4], PI / 4.0, STEEL);
                pen.slab([0.34, -0.34], [0.6, 0.13], PI / 4.0, 0xfff2a8);
                pen.disc([-0.22, 0.22], 0.09, 0xe8483c);
            }
            Self::Hammer => {
                pen.line([-0.62, 0.68], [0.35, -0.35], 0.22, 0xd08a45);
                pen.line([-0.62, 0.68], [-0.32, 0.36], 0.27, 0xe8483c);
                pen.slab([0.32, -0.32], [1.1, 0.46], PI / 4.0, STEEL);
            }
            Self::YellowKey => pen.key(BRASS),
            Self::BlueKey => pen.key(0x45a2ff),
            Self::Fuse => {
                pen.slab([0.0, 0.0], [1.3, 0.52], -PI / 4.0, 0xf4ead2);
                pen.slab([-0.46, 0.46], [0.36, 0.62], -PI / 4.0, 0xd98a3d);
                pen.slab([0.46, -0.46], [0.36, 0.62], -PI / 4.0, 0xd98a3d);
                for (from, to) in
                    [([0.06, -0.26], [-0.1, 0.02]), ([-0.1, 0.02], [0.1, -0.02]), ([0.1, -0.02], [-0.06, 0.26])]
                {
                    pen.line(from, to, 0.09, 0xe8483c);
                }
            }
            Self::Box => {
                pen.slab([0.0, 0.1], [1.4, 1.25], 0.0, 0xc98f52);
                pen.slab([0.0, -0.5], [1.52, 0.34], 0.0, 0xe2ac6c);
                pen.slab([0.0, -0.3], [0.28, 0.74], 0.0, 0xf6e3b4);
                pen.slab([0.34, 0.44], [0.4, 0.24], 0.0, 0xe8483c);
            }
            Self::Trap => {
                for tooth in [-0.44, 0.0, 0.44_f32] {
                    let lip = 0.5 - tooth.abs() * 0.35;
                    pen.slab([tooth, -lip], [0.3, 0.3], PI / 4.0, 0xffffff);
                    pen.slab([tooth, lip], [0.3, 0.3], PI / 4.0, 0xffffff);
                }
                pen.arc([0.0, 0.1], 0.76, 0.2, [1.1 * PI, 0.8 * PI], 0x8b96a8);
                pen.arc([0.0, -0.1], 0.76, 0.2, [0.1 * PI, 0.8 * PI], 0x8b96a8);
                pen.disc([-0.76, 0.0], 0.15, 0xe8483c);
                pen.disc([0.76, 0.0], 0.15, 0xe8483c);
            }
            Self::Screwdriver => {
                pen.line([-0.1, 0.1], [0.6, -0.6], 0.13, STEEL);
                pen.slab([0.64, -0.64], [0.34, 0.24], -PI / 4.0, STEEL);
                pen.line([-0.62, 0.62], [-0.18, 0.18], 0.42, 0xff8a2a);
                pen.line([-0.6, 0.6], [-0.26, 0.26], 0.09, 0x7a3410);
                pen.slab([-0.04, 0.04], [0.16, 0.44], -PI / 4.0, 0xffc27a);
            }
            Self::Saw => {
                for tooth in (0..6).map(|tooth| tooth as f32 * 0.17) {
                    pen.slab([tooth - 0.06, 0.38 - tooth], [0.19, 0.19], 0.0, STEEL);
                }
                pen.slab([0.24, -0.14], [1.36, 0.3], -PI / 4.0, STEEL);
                pen.slab([0.12, -0.24], [1.32, 0.28], -PI / 4.0 + 0.2, STEEL);
                pen.arc([-0.52, 0.48], 0.27, 0.19, [0.0, 2.0 * PI], 0xd08a45);
                pen.slab([-0.34, 0.28], [0.24, 0.7], -PI / 4.0, 0xd08a45);
            }
            Self::Magnet => {
                pen.arc([0.0, 0.14], 0.47, 0.4, [0.0, PI], 0xe8392f);
                for x in [-0.47, 0.47] {
                    pen.slab([x, -0.14], [0.4, 0.64], 0.0, 0xe8392f);
                    pen.slab([x, -0.58], [0.4, 0.36], 0.0, 0xeef2f8);
                }
            }
            Self::Plate => {
                for (radius, color) in [(0.84, 0xf6f6ee), (0.52, 0x3a7fe0), (0.45, 0xdde4ea), (0.13, 0x3a7fe0)] {
                    pen.disc([0.0, 0.0], radius, color);
                }
                for angle in (0..10).map(|dot| dot as f32 * PI / 5.0) {
                    pen.disc([0.68 * cos(angle), 0.68 * sin(angle)], 0.07, 0x3a7fe0);
                }
            }
            Self::Apple => {
                pen.line([0.0, -0.3], [-0.08, -0.72], 0.11, 0x8a5a34);
                pen.line([0.14, -0.6], [0.4, -0.72], 0.22, 0x62c04c);
                pen.disc([-0.2, 0.16], 0.56, 0xe8392f);
                pen.disc([0.2, 0.16], 0.56, 0xe8392f);
                pen.line([-0.46, 0.08], [-0.36, -0.1], 0.13, 0xffb0a0);
            }
        }
    }
}

struct Pen<'a> {
    canvas: &'a mut Canvas,
    center: Vec2,
    /// Pixels from the centre to an edge.
    unit: f32,
}

impl Pen<'_> {
    fn at(&self, point: [f32; 2]) -> Vec2 {
        self.center + Vec2::from(point) * self.unit
    }

    fn line(&mut self, from: [f32; 2], to: [f32; 2], width: f32, color: u32) {
        self.canvas.fill(Shape::line(self.at(from), self.at(to), width * self.unit), Color::hex(color));
    }

    fn disc(&mut self, at: [f32; 2], radius: f32, color: u32) {
        self.canvas.fill(Shape::circle(self.at(at), radius * self.unit), Color::hex(color));
    }

    fn arc(&mut self, at: [f32; 2], radius: f32, width: f32, [start, sweep]: [f32; 2], color: u32) {
        self.canvas
            .fill(Shape::arc(self.at(at), radius * self.unit, width * self.unit, start, sweep), Color::hex(color));
    }

    fn slab(&mut self, at: [f32; 2], size: [f32; 2], angle: f32, color: u32) {
        let shape = Shape::rect(Rect::around(self.at(at), Vec2::from(size) * self.unit));
        self.canvas.fill(shape.rounded(0.05 * self.unit).turned(angle), Color::hex(color));
    }

    fn key(&mut self, color: u32) {
        self.canvas.stroke(Shape::circle(self.at([-0.4, -0.4]), 0.44 * self.unit), 0.2 * self.unit, Color::hex(color));
        self.line([-0.14, -0.14], [0.68, 0.68], 0.2, color);
        self.line([0.6, 0.6], [0.38, 0.82], 0.18, color);
        self.line([0.34, 0.34], [0.16, 0.52], 0.18, color);
    }
}
