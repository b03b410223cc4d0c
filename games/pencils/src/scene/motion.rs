//! Motion as a function of time, so that a frame between two ticks can be drawn as it is. Times are seconds.

use misket::prelude::*;

/// A moment long before the board appeared.
pub const LONG_AGO: f32 = -100.0;
pub const SHUDDER: f32 = 0.36;
const FLASH: f32 = 0.7;

/// The picture's own time, which stands still under a dialog.
#[derive(Clone, Copy)]
pub struct Clock {
    pub now: f32,
    before: f32,
    /// The engine's count of ticks at `now`.
    tick: u64,
    /// When all that has been started will have ended.
    busy_until: f32,
}

impl Clock {
    pub fn starting_at(now: f32) -> Self {
        Self { now, before: now, tick: 0, busy_until: now }
    }

    pub fn advance(&mut self, ctx: &Context) {
        (self.before, self.now, self.tick) = (self.now, self.now + TICK, ctx.ticks() + 1);
    }

    /// Whether `moment` fell in this tick.
    pub fn passed(&self, moment: f32) -> bool {
        self.before < moment && moment <= self.now
    }

    pub fn at_frame(&self, ctx: &Context, canvas: &Canvas) -> f32 {
        if ctx.ticks() == self.tick { self.before.lerp(self.now, canvas.blend()) } else { self.now }
    }

    pub fn keep_busy(&mut self, seconds: f32) {
        self.busy_until = self.busy_until.max(self.now + seconds + TICK);
    }

    pub fn is_idle(&self) -> bool {
        self.now >= self.busy_until
    }
}

/// A number that eases to wherever it is sent.
#[derive(Clone, Copy)]
pub struct Glide {
    from: f32,
    to: f32,
    since: f32,
    seconds: f32,
}

impl Glide {
    /// At rest at `value`. Each journey will take so many seconds.
    pub fn new(value: f32, seconds: f32) -> Self {
        Self { from: value, to: value, since: LONG_AGO, seconds }
    }

    pub fn at(self, now: f32) -> f32 {
        self.from.lerp(self.to, Ease::InOut.at((now - self.since) / self.seconds))
    }

    /// Returns whether that is somewhere new.
    pub fn head_for(&mut self, to: f32, clock: &mut Clock) -> bool {
        let is_new = to != self.to;
        if is_new {
            *self = Self { from: self.at(clock.now), to, since: clock.now, ..*self };
            clock.keep_busy(self.seconds);
        }
        is_new
    }
}

/// Two blinks from a given moment: what refuses a pull wears one.
#[derive(Clone, Copy)]
pub struct Flash(pub f32);

impl Flash {
    pub const NONE: Self = Self(LONG_AGO);

    pub fn after(delay: f32, clock: &mut Clock) -> Self {
        clock.keep_busy(delay + FLASH);
        Self(clock.now + delay)
    }

    /// From 0 to 1.
    pub fn at(self, now: f32) -> f32 {
        let t = (now - self.0) / FLASH;
        if (0.0..1.0).contains(&t) { (0.8 + 0.2 * cos(t * 16.0)) * (1.0 - Ease::In.at(t)) } else { 0.0 }
    }
}

/// A shudder between -1 and 1 that begins at age 0 and is over by [`SHUDDER`].
pub fn shudder(age: f32) -> f32 {
    let left = 1.0 - age / SHUDDER;
    if (0.0..1.0).contains(&left) { sin(age * 34.0) * left * left } else { 0.0 }
}
