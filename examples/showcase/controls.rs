//! Keys, a gamepad and two thumbs, all turned into the same named actions.

use misket::prelude::*;

pub const WALK: [&str; 4] = ["left", "right", "forward", "back"];
const LOOK: [&str; 4] = ["look left", "look right", "look up", "look down"];
/// Radians a second with the stick right over, and radians for each pixel that a finger is dragged.
const STICK_TURN: f32 = 2.6;
const DRAG_TURN: f32 = 0.005;
/// A window whose shorter side is less than this many pixels is taken for a phone's.
const PHONE_SIDE: f32 = 500.0;

const CREAM: Color = Color::hex(0xfff1dc);
const SMOKE: Color = Color::hex(0x14101c).alpha(0.6);

pub fn bind(ctx: &mut Context) {
    for (action, keys, pad) in [
        ("left", &[Key::KeyA, Key::ArrowLeft][..], Pad::LeftStickLeft),
        ("right", &[Key::KeyD, Key::ArrowRight], Pad::LeftStickRight),
        ("forward", &[Key::KeyW, Key::ArrowUp], Pad::LeftStickUp),
        ("back", &[Key::KeyS, Key::ArrowDown], Pad::LeftStickDown),
        ("run", &[Key::ShiftLeft, Key::ShiftRight], Pad::LeftThumb),
        ("crouch", &[Key::KeyC], Pad::East),
        ("jump", &[Key::Space], Pad::South),
        ("torch", &[Key::KeyF], Pad::North),
        ("look left", &[], Pad::RightStickLeft),
        ("look right", &[], Pad::RightStickRight),
        ("look up", &[], Pad::RightStickUp),
        ("look down", &[], Pad::RightStickDown),
    ] {
        for &key in keys {
            ctx.input.bind(action, key);
        }
        ctx.input.bind(action, pad);
    }
}

/// How far the view turns in this tick, in radians right and up. Fingers on a control aren't among the touches.
pub fn turn(ctx: &Context) -> Vec2 {
    let drag: Vec2 = ctx.input.touches().iter().map(|touch| touch.motion).sum();
    ctx.input.look() + ctx.input.direction(LOOK) * STICK_TURN * TICK + drag * vec2(DRAG_TURN, -DRAG_TURN)
}

/// Nothing shows while the mouse is looking around.
pub fn show(ctx: &Context, ui: &mut Ui, is_looking: bool) {
    if ctx.input.uses_touch() || (ctx.size().min_element() < PHONE_SIDE && !is_looking) {
        ui.layer().along(Place::End).padding(18.0, 22.0).children(thumbs);
    } else if !is_looking {
        ui.layer().along(Place::End).across(Place::Center).padding(16.0, 20.0).children(hint);
    }
}

fn hint(ui: &mut Ui) {
    let card = ui.column().center().gap(2.0).padding(22.0, 10.0).radius(16.0).fill(SMOKE).click_through();
    card.appear("hint", 0.0).children(|ui| {
        ui.text("Click to look around").font(16.0, Weight::SemiBold).color(CREAM);
        let keys = "WASD walk  ·  Shift run  ·  C crouch  ·  Space jump  ·  F torch";
        ui.text(keys).font(13.0, Weight::Regular).color(CREAM.alpha(0.75));
    });
}

fn thumbs(ui: &mut Ui) {
    ui.row().across(Place::End).children(|ui| {
        ui.stick(WALK, "Walk");
        ui.column().grow();
        ui.column().gap(10.0).children(|ui| {
            for (action, label) in [("torch", "Torch"), ("crouch", "Crouch"), ("jump", "Jump")] {
                let button = ui.column().holds(action).label(label).size(62.0, 62.0).radius(31.0).center();
                button.fill(SMOKE.alpha(0.4)).border(2.0, CREAM.alpha(0.3)).children(|ui| {
                    ui.text(label).font(13.0, Weight::SemiBold).color(CREAM);
                });
            }
        });
    });
}
