//! The whole game on a gamepad and on a touch screen: the autoplayer's keys and mouse, turned into theirs.

use std::collections::VecDeque;

use super::*;

/// The middle of the on-screen stick, and where the thumb that looks comes down, in a 1280 × 720 window.
const STICK: Vec2 = vec2(82.0, 638.0);
const THUMB: Vec2 = vec2(800.0, 300.0);
/// The degrees that a pixel of dragging turns the view, and that a tick with the stick right over does.
const DRAG_DEGREES: f32 = 0.2865;
const STICK_DEGREES: f32 = 2.67;

#[derive(Default)]
struct Translator {
    touch: bool,
    lines: VecDeque<String>,
    /// Right and forward.
    walk: Vec2,
    crouch: bool,
    run: bool,
    /// Where the right stick is, or how far the looking thumb has been dragged.
    look: Vec2,
}

impl Translator {
    fn press(&mut self, pad: &str, label: &str) {
        match self.touch {
            true => self.lines.push_back(format!("tap \"{label}\"")),
            false => self.lines.extend([1, 0].map(|depth| format!("pad {pad} {depth}"))),
        }
    }

    fn translate(&mut self, line: &str, screen: &str, run: &Run) {
        let words: Vec<&str> = line.split(' ').collect();
        let turn = match words[..] {
            ["look", right, up] => vec2(right.parse().unwrap(), up.parse().unwrap()),
            _ => Vec2::ZERO,
        };
        if self.touch {
            self.drag(turn)
        } else {
            self.tilt(turn)
        }
        match words[..] {
            ["key", _] if screen == "menu" => {
                self.press("South", "Oyuna Başla");
                self.lines.extend(self.touch.then(|| format!("touch 1 down {} {}", STICK.x, STICK.y)));
                self.lines.extend(self.touch.then(|| format!("touch 2 down {} {}", THUMB.x, THUMB.y)));
            }
            ["key", _] if screen == "note" => self.press("West", "Kapat"),
            ["key", "KeyE"] => self.press("West", "Aç/Al"),
            ["key", "Space"] => self.press("South", "Zıpla"),
            ["click"] => self.press("RightTrigger", "Fırlat"),
            ["rightclick"] => self.press("LeftTrigger", "Kullan"),
            ["key", key] if key.starts_with("Digit") => self.press("RightBumper", &format!("{}: ", &key[5..])),
            // A touch screen lights the torch from its slot. The game can be won in the dark.
            ["key", "KeyF"] if self.touch => {}
            ["key", "KeyF"] => self.press("North", ""),
            [way, "KeyC"] => self.crouch = way == "down",
            [way, "ShiftLeft"] => self.run = way == "down",
            [way, key @ ("KeyW" | "KeyD")] => self.steer(usize::from(key == "KeyW"), f32::from(way == "down")),
            ["wait", _] if line != REST => self.lines.push_back(line.into()),
            ["wait", _] | ["look", _, _] => {}
            _ => panic!("`{line}` has no translation"),
        }
        if screen == "play" && run.latches.run != (self.run && !self.crouch) {
            self.press("LeftThumb", "Koş");
        } else if screen == "play" && run.latches.crouch != self.crouch {
            self.press("East", "Çömel");
        }
    }

    fn steer(&mut self, axis: usize, depth: f32) {
        self.walk[axis] = depth;
        let thumb = STICK + self.walk * vec2(66.0, -66.0);
        self.lines.push_back(match self.touch {
            true => format!("touch 1 move {} {}", thumb.x, thumb.y),
            false => format!("pad {} {depth}", ["LeftStickX", "LeftStickY"][axis]),
        });
    }

    fn drag(&mut self, turn: Vec2) {
        if self.look.abs().cmpgt(vec2(400.0, 200.0)).any() {
            self.lines.extend(["touch 2 up".into(), format!("touch 2 down {} {}", THUMB.x, THUMB.y)]);
            self.look = Vec2::ZERO;
        }
        self.look += turn * vec2(1.0, -1.0) / DRAG_DEGREES;
        let thumb = THUMB + self.look;
        self.lines.extend((turn != Vec2::ZERO).then(|| format!("touch 2 move {} {}", thumb.x, thumb.y)));
    }

    /// A line moves one axis, so it is the one that is most wrong.
    fn tilt(&mut self, turn: Vec2) {
        let wanted = turn.normalize_or_zero() * (turn.length() / STICK_DEGREES).min(1.0).sqrt();
        let error = (wanted - self.look).abs();
        let axis = error.max_position();
        if error[axis] > 0.02 {
            self.look[axis] = wanted[axis];
            self.lines.push_back(format!("pad {} {}", ["RightStickX", "RightStickY"][axis], wanted[axis]));
        }
    }
}

fn assert_wins_by(mut device: Translator) {
    let mut player = expert();
    let outcome = crate::app().play(headless(0), move |ctx, game: &Komsu| {
        if device.lines.is_empty() {
            let line = player.line(ctx, game).filter(|_| game.run().seconds() < TIME_LIMIT)?;
            device.translate(&line, &game.screen(ctx), game.run());
        }
        Some(device.lines.pop_front().unwrap_or(REST.into()))
    });
    let state = &outcome.unwrap()["state"];
    println!("{state}");
    assert_eq!(state["screen"], "victory", "{state}");
}

#[test]
#[ignore = "a whole game"]
fn a_gamepad_plays_to_the_end() {
    assert_wins_by(Translator::default());
}

#[test]
#[ignore = "a whole game"]
fn two_thumbs_play_to_the_end() {
    assert_wins_by(Translator { touch: true, ..Translator::default() });
}
