//! The actions, and the keys, buttons and sticks that stand for them.

use misket::{input::Binding, prelude::*};

pub const MOVE: [&str; 4] = ["left", "right", "forward", "back"];
pub const TURN: [&str; 4] = ["turn left", "turn right", "turn up", "turn down"];
pub const SLOTS: [&str; 4] = ["slot 1", "slot 2", "slot 3", "slot 4"];

pub fn bind(ctx: &mut Context) {
    let both = [
        (MOVE[0], Key::KeyA, Pad::LeftStickLeft),
        (MOVE[1], Key::KeyD, Pad::LeftStickRight),
        (MOVE[2], Key::KeyW, Pad::LeftStickUp),
        (MOVE[3], Key::KeyS, Pad::LeftStickDown),
        ("run", Key::ShiftLeft, Pad::LeftThumb),
        ("crouch", Key::KeyC, Pad::East),
        ("jump", Key::Space, Pad::South),
        ("interact", Key::KeyE, Pad::West),
        ("torch", Key::KeyF, Pad::North),
        ("objectives", Key::KeyQ, Pad::Select),
        ("pause", Key::Escape, Pad::Start),
    ];
    for (action, key, pad) in both {
        ctx.input.bind(action, key).bind(action, pad);
    }
    let others: [(&str, Binding); 15] = [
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
        ctx.input.bind("crouch", Key::ControlLeft);
    }
}
