//! The rings and their gems as entities, and how they catch up with the rules.

use misket::prelude::*;

use crate::rules::{Board, Colour, MOST_NOTCHES, MOST_RINGS, State};

/// A ring's spring, in radians a second, and its damping: under 1, so that it clicks a little past its notch.
const STIFFNESS: f32 = 21.0;
const DAMPING: f32 = 0.74;
/// Notches a second, for the ring with farthest to go. The limit lets the eye follow it the whole way.
const TOP_SPEED: f32 = 20.0;
/// The seconds that a gem takes to pop into its socket, and that a padlock rattles.
pub const POP: f32 = 0.35;
pub const RATTLE: f32 = 0.45;

/// A ring as it is shown.
#[derive(Clone, Copy, Default)]
pub struct Wheel {
    pub ring: usize,
    /// Notches clockwise of its start, laps and all.
    pub angle: f32,
    /// Notches a second.
    pub speed: f32,
    /// From 0 to 1: how swollen it is by a gear's drive, and how lit by the player's attention.
    pub swell: f32,
    pub glow: f32,
    /// The seconds that its padlock has still to rattle.
    pub rattle: f32,
    before: f32,
    is_moving: bool,
}

/// What a ring should be doing.
pub struct Goal {
    pub angle: f32,
    pub is_driven: bool,
    pub is_lit: bool,
}

impl Wheel {
    /// At rest at an angle.
    pub fn new(ring: usize, angle: f32) -> Self {
        Self { ring, angle, before: angle, ..Self::default() }
    }

    /// Moves every ring on by a tick. `hurry` is 1, or more when the picture must not lag.
    pub fn step_all(world: &mut World, hurry: f32, goal: impl Fn(usize) -> Goal) {
        let away = |wheel: &Self| (goal(wheel.ring).angle - wheel.angle).abs();
        let farthest = world.query::<&Self>().iter().map(away).fold(0.0, f32::max);
        // No one move is longer than eight notches. More than that is a backlog.
        let top_speed = TOP_SPEED * hurry.max(farthest / 8.0);
        for wheel in world.query_mut::<&mut Self>() {
            // Each is held back in step with the others, or geared rings would slip.
            let share = if farthest > 1.0 { away(wheel) / farthest } else { 1.0 };
            wheel.step(goal(wheel.ring), top_speed * share);
        }
    }

    fn step(&mut self, goal: Goal, top_speed: f32) {
        let away = goal.angle - self.angle;
        let pull = STIFFNESS * (STIFFNESS * away - 2.0 * DAMPING * self.speed);
        self.speed = (self.speed + pull * TICK).clamp(-top_speed, top_speed);
        (self.before, self.angle) = (self.angle, self.angle + self.speed * TICK);
        let swell = if goal.is_driven { (self.speed.abs() / 4.0).min(1.0) } else { 0.0 };
        let glow = f32::from(goal.is_lit);
        self.swell = self.swell.lerp(swell, 0.25);
        self.glow = self.glow.lerp(glow, 0.3);
        self.rattle = (self.rattle - TICK).max(0.0);
        let unrest = [away, self.speed * 0.1, self.swell * 0.1, (self.glow - glow) * 0.1, self.rattle];
        self.is_moving = unrest.iter().any(|amount| amount.abs() > 0.002);
        if !self.is_moving {
            *self = Self { glow, ..Self::new(self.ring, goal.angle) };
        }
    }

    /// Takes whole laps off the way to a goal, which would only make a restart slow.
    pub fn unwind(&mut self, goal: f32, notches: usize) {
        let laps = ((self.angle - goal) / notches as f32).trunc() * notches as f32;
        (self.angle, self.before) = (self.angle - laps, self.before - laps);
    }

    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// Every ring, as it is between the last two ticks.
    pub fn all(world: &World, blend: f32) -> [Self; MOST_RINGS] {
        let mut wheels = [Self::default(); MOST_RINGS];
        for wheel in &mut world.query::<&Self>() {
            wheels[wheel.ring] = Self { angle: wheel.before.lerp(wheel.angle, blend), ..*wheel };
        }
        wheels
    }
}

/// A gem in its socket.
#[derive(Clone, Copy)]
pub struct Seat {
    pub ring: usize,
    pub socket: usize,
    pub gem: Colour,
    /// Seconds since it began to pop in, which stop at [`POP`].
    pub age: f32,
}

/// Gives every gem of a position an entity, and takes away any other's. New ones pop in round the clock.
pub fn seat_gems(world: &mut World, board: &Board, state: &State) {
    let mut seated = [[None; MOST_NOTCHES]; MOST_RINGS];
    for (entity, seat) in &mut world.query::<(Entity, &Seat)>() {
        seated[seat.ring][seat.socket] = Some(entity);
    }
    for (ring, sockets) in seated.into_iter().enumerate() {
        for (socket, entity) in sockets.into_iter().enumerate() {
            match (entity, board.gem(ring, socket).filter(|_| state.holds(ring, socket))) {
                (Some(entity), None) => _ = world.despawn(entity),
                (None, Some(gem)) => {
                    let age = -0.2 * socket as f32 / board.notches() as f32 - 0.02 * ring as f32;
                    world.spawn((Seat { ring, socket, gem, age },));
                }
                _ => {}
            }
        }
    }
}
