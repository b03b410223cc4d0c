//! The actions, and the keys, buttons and sticks that stand for them.

use misket::{input::Binding, prelude::*};

use super::Wish;
use crate::preferences::{Dial, Preferences};

/// Radians a second with the stick right over, and radians for each pixel that a finger is dragged.
const STICK_TURN: f32 = 2.8;
const DRAG_TURN: f32 = 0.005;

pub const MOVE: [&str; 4] = ["left", "right", "forward", "back"];
const TURN: [&str; 4] = ["turn left", "turn right", "turn up", "turn down"];
pub const LEAN: [&str; 2] = ["lean left", "lean right"];
pub const SLOTS: [&str; 4] = ["slot 1", "slot 2", "slot 3", "slot 4"];

pub fn bind(ctx: &mut Context) {
    let both = [
        (MOVE[0], Key::KeyA, Pad::LeftStickLeft),
        (MOVE[1], Key::KeyD, Pad::LeftStickRight),
        (MOVE[2], Key::KeyW, Pad::LeftStickUp),
        (MOVE[3], Key::KeyS, Pad::LeftStickDown),
        ("jump", Key::Space, Pad::South),
        ("interact", Key::KeyE, Pad::West),
        ("peek", Key::KeyV, Pad::RightThumb),
        ("torch", Key::KeyF, Pad::North),
        ("objectives", Key::KeyQ, Pad::Select),
        ("pause", Key::Escape, Pad::Start),
    ];
    for (action, key, pad) in both {
        ctx.input.bind(action, key).bind(action, pad);
    }
    let others: [(&str, Binding); 25] = [
        ("run", Key::ShiftLeft.into()),
        ("toggle run", Pad::LeftThumb.into()),
        ("crouch", Key::KeyC.into()),
        ("toggle crouch", Pad::East.into()),
        (LEAN[0], Key::KeyZ.into()),
        (LEAN[1], Key::KeyX.into()),
        ("throw", Key::KeyG.into()),
        ("use", Key::KeyR.into()),
        ("next slot", Pad::DPadRight.into()),
        ("previous slot", Pad::DPadLeft.into()),
        ("run", Key::ShiftRight.into()),
        ("pause", Key::KeyP.into()),
        ("mute", Key::KeyM.into()),
        ("throw", Mouse::Left.into()),
        ("throw", Pad::RightTrigger.into()),
        ("use", Mouse::Right.into()),
        ("use", Pad::LeftTrigger.into()),
        ("next slot", Mouse::WheelDown.into()),
        ("next slot", Pad::RightBumper.into()),
        ("previous slot", Mouse::WheelUp.into()),
        ("previous slot", Pad::LeftBumper.into()),
        (TURN[0], Pad::RightStickLeft.into()),
        (TURN[1], Pad::RightStickRight.into()),
        (TURN[2], Pad::RightStickUp.into()),
        (TURN[3], Pad::RightStickDown.into()),
    ];
    for (action, binding) in others {
        ctx.input.bind(action, binding);
    }
    for (action, key) in SLOTS.into_iter().zip([Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4]) {
        ctx.input.bind(action, key);
    }
    // In a browser, Ctrl+W would close the tab.
    if !cfg!(target_arch = "wasm32") {
        ctx.input.bind("crouch", Key::ControlLeft).bind("crouch", Key::ControlRight);
    }
}

/// The letter on one of the keys above, on the player's own keyboard.
pub fn letter(ctx: &Context, key: Key) -> char {
    ctx.input.key_label(key).unwrap_or('?')
}

/// How far the view turns in this tick, in radians right and up. Fingers on a control aren't among the touches.
pub fn turn(ctx: &Context, preferences: &Preferences) -> Vec2 {
    let drag: Vec2 = ctx.input.touches().iter().map(|touch| touch.motion).sum();
    // Squared, so that a small push aims finely.
    let stick = ctx.input.direction(TURN) * ctx.input.direction(TURN).length();
    let by_hand = stick * STICK_TURN * TICK + drag * vec2(DRAG_TURN, -DRAG_TURN);
    let turn = ctx.input.look() + by_hand * preferences.get(Dial::Sensitivity) as f32 / 100.0;
    if preferences.invert { turn.with_y(-turn.y) } else { turn }
}

/// A thumb can't hold a button down and steer too, so on a gamepad or a screen, running and crouching stay on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Latches {
    pub run: bool,
    pub crouch: bool,
    /// Whether the last thing pressed was on a gamepad, so that the HUD can name its buttons.
    pub on_pad: bool,
    moving: bool,
}

impl Latches {
    /// Reads how the player asks to move.
    pub fn wish(&mut self, ctx: &Context) -> Wish {
        let input = &ctx.input;
        let (direction, jump) = (input.direction(MOVE), input.pressed("jump"));
        self.on_pad = input.first_pressed().map_or(self.on_pad, |control| matches!(control, Binding::Pad(_)));
        let has_stopped = std::mem::replace(&mut self.moving, direction != Vec2::ZERO) && !self.moving;
        self.run = (self.run ^ input.pressed("toggle run")) && !has_stopped && !input.pressed("toggle crouch");
        self.crouch = (self.crouch ^ input.pressed("toggle crouch")) && !self.run && !input.pressed("crouch");
        Wish { direction, run: self.run || input.held("run"), crouch: self.crouch || input.held("crouch"), jump }
    }
}
