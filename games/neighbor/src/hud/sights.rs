//! What is drawn straight onto the view: the dot in the middle, the mark that points to him, a keyhole, and dark edges.

use std::f32::consts::{FRAC_PI_2, TAU};

use misket::{
    math::{atan2, smoothstep},
    prelude::*,
};

use super::look::*;
use crate::{neighbor::State, run::Run};

pub fn draw(run: &Run, ctx: &Context, canvas: &mut Canvas) {
    let (window, center) = (canvas.rect(), canvas.rect().center());
    let chased = run.neighbor.state() == State::Chase;
    if run.player.hidden.is_some() {
        canvas.fill(Shape::rect(window), Paint::radial(NIGHT.alpha(0.0), NIGHT.alpha(0.95), Vec2::splat(0.5), 0.6));
    } else if chased || run.player.trapped > 0.0 {
        let pulse = if ctx.settings().reduced_motion { 0.0 } else { 0.08 * sin(canvas.time() * 9.0) };
        let edge = Paint::radial(RED.alpha(0.0), RED.alpha(0.24 + pulse), Vec2::splat(0.5), 0.85);
        canvas.fill(Shape::rect(window), edge);
    }
    if run.view.stoop() > 0.0 {
        keyhole_mask(canvas, run.view.stoop());
    } else if run.view.lean().abs() < 0.5 && run.player.hidden.is_none() {
        // The hands go by the upright gaze, so a leaning player's dot would point at the wrong thing.
        dot(run, ctx, canvas);
    }

    let suspicion = if chased { 1.0 } else { run.neighbor.suspicion };
    if suspicion > 0.02 && !run.finale.has_begun() {
        let way = run.player.bearing(run.neighbor.feet());
        let (angle, radius, sweep) = (atan2(way.x, way.y) - FRAC_PI_2, window.size().min_element() * 0.24, 0.8);
        let color = AMBER.mix(RED, suspicion * suspicion);
        canvas.fill(Shape::arc(center, radius, 12.0, angle - sweep / 2.0, sweep), SMOKE);
        canvas.fill(Shape::arc(center, radius, 7.0, angle - sweep * suspicion / 2.0, sweep * suspicion), color);
        let tip = center + vec2(cos(angle), sin(angle)) * (radius + 14.0);
        canvas.fill(Shape::polygon(tip, 9.0, 3).turned(angle + FRAC_PI_2), color);
    }
}

/// The dot, and round it what can be done there or how far the work has come.
fn dot(run: &Run, ctx: &Context, canvas: &mut Canvas) {
    let center = canvas.rect().center();
    canvas.fill(Shape::circle(center, 3.5), NIGHT.alpha(0.5));
    canvas.fill(Shape::circle(center, 2.2), CREAM);
    if let Some(done) = run.puzzle.work_done() {
        canvas.stroke(Shape::circle(center, 20.0), 8.0, SMOKE);
        canvas.fill(Shape::arc(center, 16.0, 4.5, -FRAC_PI_2, TAU * done.clamp(0.0, 1.0)), AMBER);
        return;
    }
    if let Some(prompt) = run.prompt(ctx) {
        canvas.stroke(Shape::circle(center, 10.0), 2.0, if prompt.is_offer() { AMBER } else { CREAM.alpha(0.6) });
    }
    if run.view.keyhole_is_near() {
        let sign = center + Vec2::X * 28.0;
        canvas.fill(Shape::circle(sign, 12.0), SMOKE);
        keyhole(canvas, sign - Vec2::Y * 2.5, 4.0, CREAM);
    }
}

/// Covers all but a keyhole. Halfway through the `stoop` it covers that too, while the camera passes through the door.
fn keyhole_mask(canvas: &mut Canvas, stoop: f32) {
    let (window, ink) = (canvas.rect(), Color::hex(0x07040c));
    if stoop > 0.5 {
        let radius = (window.size() * vec2(0.46, 0.34)).min_element();
        let eye = window.center() - Vec2::Y * 0.28 * radius;
        let at = |x: f32, y: f32| eye + vec2(x, y) * radius;
        // Where the slot leaves the circle, and where it ends, in radii.
        let (neck, foot) = (vec2(0.6, 0.8), vec2(0.8, 1.6));
        let beyond = window.size().length();
        canvas.fill(Shape::rect(Rect::around(eye, Vec2::splat(3.6 * radius))), {
            Paint::radial(ink.alpha(0.0), ink.alpha(0.7), Vec2::splat(0.5), 0.62)
        });
        canvas.clipped(Rect { max: window.max.with_y(at(0.0, neck.y).y), ..window }, |canvas| {
            canvas.stroke(Shape::circle(eye, radius + beyond), beyond, ink);
        });
        // The pieces are grown by a pixel, so that no light shows between them.
        for side in [-1.0, 1.0] {
            let (top, bottom) = (at(side * neck.x, neck.y), at(side * foot.x, foot.y));
            let edge = Vec2::X * side * beyond;
            canvas.fill(Shape::triangle(top, bottom, top + edge).rounded(1.0), ink);
            canvas.fill(Shape::triangle(bottom, bottom + edge, top + edge).rounded(1.0), ink);
        }
        canvas.fill(Shape::rect(Rect { min: window.min.with_y(at(0.0, foot.y).y), ..window }), ink);
    }
    canvas.fill(Shape::rect(window), ink.alpha(smoothstep(0.5, 0.1, (stoop - 0.5).abs())));
}
