//! Fingers, the mouse, keys and gamepads, as one kind of thing that a board can answer.

use misket::{glam::IVec2, prelude::*};

/// Something that the player does to the board. Places are in the window's pixels, and may lie outside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A finger or the mouse's button comes down. One press is followed at a time, until its `Release` or `Cancel`.
    Press(Vec2),
    /// It has moved to here.
    Drag(Vec2),
    /// It is let go.
    Release(Vec2),
    /// It is lost to the system, to a dialog or to a button such as undo. It should cost no move.
    Cancel,
    /// Another finger, which came down during a press, is lifted here.
    SecondTap(Vec2),
    /// An arrow key or the D-pad, as one step right and down.
    Arrow(IVec2),
    /// Space, Enter or the south button.
    Confirm,
}

const ARROWS: [(&str, Key, Pad, Pad, IVec2); 4] = [
    ("left", Key::ArrowLeft, Pad::DPadLeft, Pad::LeftStickLeft, IVec2::NEG_X),
    ("right", Key::ArrowRight, Pad::DPadRight, Pad::LeftStickRight, IVec2::X),
    ("up", Key::ArrowUp, Pad::DPadUp, Pad::LeftStickUp, IVec2::NEG_Y),
    ("down", Key::ArrowDown, Pad::DPadDown, Pad::LeftStickDown, IVec2::Y),
];

/// Takes the arrows, Space and Enter from the UI. Clearing the bindings gives them back.
pub(crate) fn bind_keys(ctx: &mut Context) {
    for (action, key, pad, stick, _) in ARROWS {
        ctx.input.bind(action, key).bind(action, pad).bind(action, stick);
    }
    for key in [Key::Space, Key::Enter, Key::NumpadEnter] {
        ctx.input.bind("confirm", key).bind("confirm", Pad::South);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Mouse,
    Finger(u64),
}

/// Turns each tick's input into gestures.
#[derive(Default)]
pub(crate) struct Gestures {
    /// The press that is being followed, and where it was last seen.
    held: Option<(Pointer, Vec2)>,
    /// Fingers that came down during it.
    others: Vec<u64>,
}

impl Gestures {
    /// Adds this tick's gestures to `found`, in order.
    pub fn read(&mut self, ctx: &Context, found: &mut Vec<Gesture>) {
        let (input, touches) = (&ctx.input, ctx.input.touches());
        let is_down = |finger| touches.iter().any(|touch| touch.finger == finger && !touch.began);
        let is_lost = matches!(self.held, Some((Pointer::Finger(finger), _)) if !is_down(finger));
        if is_lost || !ctx.is_active() && input.released(Mouse::Left) {
            found.extend(self.cancel());
        }
        self.others.retain(|&finger| is_down(finger));

        for touch in touches {
            let pointer = Pointer::Finger(touch.finger);
            if touch.began && !self.press(pointer, touch.position - touch.motion, found) {
                self.others.push(touch.finger);
            }
            self.follow(pointer, Some(touch.position), touch.ended, found);
            if touch.ended && self.others.contains(&touch.finger) {
                found.push(Gesture::SecondTap(touch.position));
            }
        }

        // One tick may hold the end of a click and the start of the next.
        self.follow(Pointer::Mouse, input.mouse(), input.released(Mouse::Left), found);
        if let Some(at) = input.mouse().filter(|_| input.pressed(Mouse::Left)) {
            self.press(Pointer::Mouse, at, found);
        } else {
            self.follow(Pointer::Mouse, None, !input.held(Mouse::Left), found);
        }
        if input.pressed(Mouse::Left) && input.released(Mouse::Left) {
            self.follow(Pointer::Mouse, None, true, found);
        }

        if self.held.is_none() {
            found.extend(ARROWS.iter().filter(|arrow| input.pressed(arrow.0)).map(|arrow| Gesture::Arrow(arrow.4)));
            found.extend(input.pressed("confirm").then_some(Gesture::Confirm));
        }
    }

    /// Stops following the press, if there is one.
    pub fn cancel(&mut self) -> Option<Gesture> {
        self.held.take().map(|_| Gesture::Cancel)
    }

    pub fn is_pressing(&self) -> bool {
        self.held.is_some()
    }

    /// Returns whether the press is the one to follow.
    fn press(&mut self, pointer: Pointer, at: Vec2, found: &mut Vec<Gesture>) -> bool {
        let is_first = self.held.is_none();
        if is_first {
            self.held = Some((pointer, at));
            found.push(Gesture::Press(at));
        }
        is_first
    }

    /// A mouse that has left the window has no place, and is taken to be where it last was.
    fn follow(&mut self, pointer: Pointer, at: Option<Vec2>, has_ended: bool, found: &mut Vec<Gesture>) {
        let Some((_, last)) = self.held.filter(|held| held.0 == pointer) else { return };
        let at = at.unwrap_or(last);
        found.extend((at != last).then_some(Gesture::Drag(at)));
        found.extend(has_ended.then_some(Gesture::Release(at)));
        self.held = (!has_ended).then_some((pointer, at));
    }
}
