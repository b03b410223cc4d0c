//! What is drawn straight onto the view: the dot in the middle, the mark that points to him, and the darkened edges.

use std::f32::consts::FRAC_PI_2;

use misket::{math::atan2, prelude::*};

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
    canvas.fill(Shape::circle(center, 3.5), NIGHT.alpha(0.5));
    canvas.fill(Shape::circle(center, 2.2), CREAM);
    if let Some(prompt) = run.prompt(ctx) {
        canvas.stroke(Shape::circle(center, 10.0), 2.0, if prompt.is_offer() { AMBER } else { CREAM.alpha(0.6) });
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
