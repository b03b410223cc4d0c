//! Buttons and ribbons.

use std::fmt::Display;

use misket::{prelude::*, ui::Id};

use super::{Icon, Look, lettering, lettering::fitting, place};
use crate::{Finish, Hue};

/// What is on a button.
#[derive(Clone, Copy)]
pub struct Button<'a> {
    label: &'a str,
    hue: Hue,
    face: Face<'a>,
}

#[derive(Clone, Copy)]
enum Face<'a> {
    Words,
    /// A smaller line stands under the words.
    Detailed(&'a dyn Display),
    /// The icon stands before the words.
    Led(Icon),
    /// The icon stands over the words.
    Tile(Icon),
    Sign(Icon),
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str, hue: Hue) -> Self {
        Self { label, hue, face: Face::Words }
    }

    pub fn detail(self, detail: &'a dyn Display) -> Self {
        Self { face: Face::Detailed(detail), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { face: Face::Led(icon), ..self }
    }

    pub fn tile(self, icon: Icon) -> Self {
        Self { face: Face::Tile(icon), ..self }
    }

    /// With the icon in place of its words.
    pub fn sign(self, icon: Icon) -> Self {
        Self { face: Face::Sign(icon), ..self }
    }
}

impl Look<'_> {
    pub fn button<'e, 'ui>(
        self,
        ui: &'e mut Ui<'ui>,
        id: impl Into<Id>,
        button: Button,
        size: Vec2,
    ) -> Element<'e, 'ui> {
        let Button { label, hue, face } = button;
        let is_pill = self.theme.finish == Finish::Candy && !matches!(face, Face::Tile(_));
        let radius = size.min_element() * if is_pill { 0.5 } else { 0.32 };
        let picture = ui.picture(size, |canvas| {
            let top = self.slab(canvas, canvas.rect(), radius, hue);
            let (middle, height, width) = (top.center(), top.size().y, top.size().x);
            let colors = [Color::WHITE, self.outline(hue)];
            let line = |canvas: &mut Canvas, shift: Vec2, share: f32, room: f32| {
                lettering(canvas, label, middle + shift * height, fitting(label, share * height, room), colors);
            };
            match face {
                Face::Words => line(canvas, Vec2::ZERO, 0.44, width - height * 0.5),
                Face::Detailed(detail) => {
                    line(canvas, vec2(0.0, -0.14), 0.43, width - height * 0.5);
                    lettering(canvas, detail, middle + Vec2::Y * height * 0.27, height * 0.215, colors);
                }
                Face::Led(icon) => {
                    icon.draw(canvas, vec2(top.min.x + height * 0.58, middle.y), height * 0.5, colors);
                    line(canvas, vec2(0.28, 0.0), 0.4, width - height * 1.4);
                }
                Face::Tile(icon) => {
                    icon.draw(canvas, middle - Vec2::Y * height * 0.15, height * 0.4, colors);
                    line(canvas, vec2(0.0, 0.27), 0.23, width - 12.0);
                }
                Face::Sign(icon) => icon.draw(canvas, middle, height * 0.56, colors),
            }
        });
        let picture = picture.clickable(id).radius(radius);
        match face {
            Face::Detailed(detail) => picture.label(format_args!("{label}, {detail}")),
            _ => picture.label(label),
        }
    }

    /// A button that fills this part of the window.
    pub fn button_at(self, ui: &mut Ui, id: &str, button: Button, rect: Rect) {
        place(ui, rect, |ui| {
            self.button(ui, id, button, rect.size()).appear(id, 0.0);
        });
    }

    /// Draws something that stands up from the screen, and returns its top face.
    pub fn slab(self, canvas: &mut Canvas, rect: Rect, radius: f32, hue: Hue) -> Rect {
        let shape = |rect: Rect, inset: f32| Shape::rect(rect.grown(-inset)).rounded(radius - inset);
        let depth = rect.size().y * 0.09;
        let top = Rect { max: rect.max - Vec2::Y * depth, ..rect };
        let (height, paint) = (top.size().y, Paint::vertical(hue.light, hue.face));
        match self.theme.finish {
            Finish::Candy => {
                canvas.shadow(shape(rect.moved(Vec2::Y * depth), 1.0), depth * 1.5, self.theme.ink.alpha(0.25));
                canvas.fill(shape(rect, 0.0), hue.lip.mix(hue.face, 0.25));
                canvas.fill(shape(top, 1.2), paint);
                // The rounder the corners, the further in the gloss must keep.
                let inset = radius * (radius / height * 1.9).min(top.size().x / height * 0.75).min(1.0);
                let gloss = Rect { max: vec2(top.max.x, top.min.y + height * 0.58), ..top };
                let gloss = Rect::around(gloss.center(), gloss.size() - vec2(inset, height * 0.14));
                canvas.fill(shape(gloss, 0.0), Paint::vertical(Color::WHITE.alpha(0.55), Color::WHITE.alpha(0.04)));
            }
            Finish::Cartoon => {
                let line = (height * 0.055).clamp(2.0, 4.0);
                canvas.fill(shape(rect.moved(Vec2::Y * depth * 0.7), 0.0), self.theme.ink.alpha(0.28));
                canvas.fill(shape(rect, 0.0), self.theme.ink);
                canvas.fill(shape(rect, line), hue.lip);
                canvas.fill(shape(top, line), paint);
                let bend = (radius * 0.75).min(height * 0.3);
                let corner = top.min + radius.max(bend + line);
                let shine = Shape::arc(corner, radius.max(bend + line) - line * 2.2, line, -2.75, 0.85);
                canvas.fill(shine, Color::WHITE.alpha(0.75));
            }
        }
        top
    }

    /// A heading on a band with folded ends.
    pub fn ribbon<'e, 'ui>(self, ui: &'e mut Ui<'ui>, title: &str, hue: Hue, size: Vec2) -> Element<'e, 'ui> {
        let picture = ui.picture(size, |canvas| {
            let band = Rect::around(size / 2.0, size - Vec2::X * size.y * 0.7);
            for side in [0.0, 1.0] {
                let end = Rect::new(side * (size.x - size.y), size.y * 0.3, size.y, size.y * 0.72);
                let end = Shape::rect(end).rounded(size.y * 0.18).turned((side - 0.5) * 0.3);
                canvas.fill(end, hue.face.mix(hue.lip, 0.55));
                if self.theme.finish == Finish::Cartoon {
                    canvas.stroke(end, 3.0, self.theme.ink);
                }
            }
            let top = self.slab(canvas, band, size.y * 0.3, hue);
            let letters = fitting(title, size.y * 0.44, band.size().x - size.y * 0.4);
            lettering(canvas, title, top.center(), letters, [Color::WHITE, self.outline(hue)]);
        });
        picture.role(Role::Heading).label(title)
    }
}
