//! The keyboard and the mouse. A script line takes a tick, so the hands do one thing at a time.

use misket::prelude::*;

use super::Skill;
use crate::{
    heading::{pitch_of, shortest, yaw_of},
    player::Player,
};

/// A line that lets one tick go by.
pub const REST: &str = "wait 0.017";
pub const USE: &str = "key KeyE";
pub const SLOTS: [&str; 4] = ["key Digit1", "key Digit2", "key Digit3", "key Digit4"];
/// The view turns by this share of what is left in each tick, up to this many degrees: the expert's, and a novice's.
const EASE: f32 = 0.35;
const FASTEST_TURNS: [f32; 2] = [12.0, 7.0];
/// The ticks between two presses.
const PAUSE: u32 = 14;
const KEYS: [&str; 4] = ["KeyW", "KeyD", "KeyC", "ShiftLeft"];

/// What the autoplayer would like to be doing in this tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Intent {
    /// The direction to look in, or zero for any.
    pub look: Vec3,
    pub forward: bool,
    pub sidestep: bool,
    pub crouch: bool,
    pub run: bool,
    /// A line that presses something.
    pub press: Option<&'static str>,
}

impl Intent {
    pub fn looking_at(point: Vec3, player: &Player) -> Self {
        Self { look: point - player.eye, ..Self::default() }
    }

    pub fn pressing(self, line: &'static str, when: bool) -> Self {
        Self { press: when.then_some(line).or(self.press), ..self }
    }

    /// How many degrees the view has yet to turn, right and up.
    pub fn turn(&self, player: &Player) -> Vec2 {
        if self.look == Vec3::ZERO {
            return Vec2::ZERO;
        }
        let right = shortest(player.yaw - yaw_of(self.look));
        let up = pitch_of(self.look).clamp(-1.45, 1.45) - player.pitch;
        vec2(right, up).map(f32::to_degrees)
    }

    pub fn is_on_target(&self, player: &Player) -> bool {
        self.turn(player).length() < 1.5
    }
}

pub struct Hands {
    fastest_turn: f32,
    /// Which of [`KEYS`] are down.
    held: [bool; KEYS.len()],
    /// Ticks until the next press.
    pause: u32,
}

impl Hands {
    pub fn of(skill: Skill) -> Self {
        Self { fastest_turn: FASTEST_TURNS[usize::from(skill != Skill::Expert)], held: [false; _], pause: 0 }
    }

    /// Notes that no key is down any more.
    pub fn let_go(&mut self) {
        self.held = [false; _];
    }

    /// The line that does most to carry out an intent.
    pub fn line(&mut self, intent: Intent, player: &Player) -> String {
        self.pause = self.pause.saturating_sub(1);
        let wanted = [intent.forward, intent.sidestep, intent.crouch, intent.run];
        if let Some(key) = (0..KEYS.len()).find(|&key| self.held[key] != wanted[key]) {
            self.held[key] = wanted[key];
            return format!("{} {}", if wanted[key] { "down" } else { "up" }, KEYS[key]);
        }
        if let Some(line) = intent.press.filter(|_| self.pause == 0) {
            self.pause = PAUSE;
            return line.into();
        }
        let turn = (intent.turn(player) * EASE).clamp_length_max(self.fastest_turn);
        if turn.length() < 0.05 { REST.into() } else { format!("look {:.2} {:.2}", turn.x, turn.y) }
    }

    /// Whether the last line was a press.
    pub fn have_pressed(&self) -> bool {
        self.pause == PAUSE
    }
}
