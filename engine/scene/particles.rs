//! Particles that nobody simulates.
//!
//! A particle's place is a formula of its number and its age, which the vertex shader works out. All that the
//! processor keeps is the emitter's clock and a short trail of where the emitter has been, so a million particles
//! cost it as much as one.

use glam::{Vec3, Vec4};
use hecs::Entity;

use super::{Transform, World};
use crate::{TICK, diagnostics, math::Color};

/// Samples of an emitter's past. `spray.wgsl` has the same number.
const TRAIL: usize = 32;
/// The most particles that one emitter has alive.
const MOST: f32 = 4_000_000.0;

/// What a particle looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Speck {
    /// A blurred dot: dust, fire, smoke.
    #[default]
    Soft,
    /// A dot drawn out along its motion: sparks, rain.
    Streak,
    /// A tumbling flake that keeps one colour between the two: confetti, shards.
    Flake,
}

/// Throws particles out of its entity's top (+Y). They stay where they were thrown when it moves on.
///
/// ```
/// # use misket::prelude::*;
/// let sparks = Emitter { speed: [2.0, 5.0], gravity: Vec3::NEG_Y * 9.8, glow: 8.0, ..Emitter::burst(200, 1.2) };
/// ```
#[derive(Clone, Debug)]
pub struct Emitter {
    /// The share of a stream that is being thrown now: 0 stops it, and lets those in the air finish.
    pub flow: f32,
    /// The slowest and fastest that they start.
    pub speed: [f32; 2],
    /// How far from straight up they may go, in radians. π is every way.
    pub spread: f32,
    /// The size of the box that they start in.
    pub area: Vec3,
    /// Their acceleration.
    pub gravity: Vec3,
    /// How fast the air slows them, per second.
    pub drag: f32,
    /// How far they wander from their path.
    pub swirl: f32,
    /// Their width at birth and at death.
    pub size: [f32; 2],
    /// Their colour at birth and at death. They also fade in and out.
    pub colors: [Color; 2],
    /// Above 0 they add their light, this many times over, rather than cover what is behind.
    pub glow: f32,
    /// Whether they show only the light that falls on them, as dust in a beam does. For 3D.
    pub lit: bool,
    /// Their look.
    pub speck: Speck,
    /// Whether it is for 2D: lengths are pixels, up is up the screen, and [`Canvas::particles`] draws it.
    ///
    /// [`Canvas::particles`]: crate::canvas::Canvas::particles
    pub flat: bool,
    /// How many there are, and the emitter's past. [`Emitter::stream`] or [`Emitter::burst`] fills it in.
    #[doc(hidden)]
    pub clock: Clock,
}

/// An emitter's schedule and past.
#[derive(Clone, Debug)]
pub struct Clock {
    count: f32,
    life: f32,
    repeats: bool,
    /// Whether the stream is treated as having always run.
    warm: bool,
    ticks: u64,
    seed: u32,
    /// Newest first: now, then every `stride` ticks. Each is a position with the flow, and a rotation.
    trail: [[Vec4; 2]; TRAIL],
}

/// An emitter as `spray.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Spray {
    pub count: f32,
    life: f32,
    time: f32,
    repeats: f32,
    /// Seconds between samples of the trail, since the last one, and from the drawn moment to the trail's head.
    stride: f32,
    phase: f32,
    lag: f32,
    seed: u32,
    /// Slowest, fastest, spread, drag.
    launch: Vec4,
    gravity_swirl: Vec4,
    area_glow: Vec4,
    /// Size at birth and death, speck, lit.
    look: Vec4,
    colors: [Vec4; 2],
    /// For 2D: offset, zoom and opacity; then the clip rectangle.
    pub placement: [Vec4; 2],
    trail: [[Vec4; 2]; TRAIL],
}

impl Emitter {
    /// Throws `rate` particles a second, each living up to `life` seconds.
    pub fn stream(rate: f32, life: f32) -> Self {
        Self::new(rate * life, life, true)
    }

    /// Throws `count` particles at once. When they are gone so is the emitter, and its entity if that has nothing
    /// else but a transform.
    pub fn burst(count: u32, life: f32) -> Self {
        Self { spread: std::f32::consts::PI, ..Self::new(count as f32, life, false) }
    }

    /// A stream that is in full flow from the first frame.
    pub fn warmed(mut self) -> Self {
        self.clock.warm = true;
        self
    }

    fn new(count: f32, life: f32, repeats: bool) -> Self {
        let (count, life, trail) =
            (count.ceil().clamp(0.0, MOST), life.clamp(TICK, f32::INFINITY), [[Vec4::ZERO; 2]; TRAIL]);
        Self {
            flow: 1.0,
            speed: [1.0, 2.0],
            spread: 0.4,
            area: Vec3::ZERO,
            gravity: Vec3::ZERO,
            drag: 0.0,
            swirl: 0.0,
            size: [0.1, 0.1],
            colors: [Color::WHITE; 2],
            glow: 0.0,
            lit: false,
            speck: Speck::Soft,
            flat: false,
            clock: Clock { count, life, repeats, warm: false, ticks: 0, seed: 0, trail },
        }
    }

    /// `None` if there is nothing to draw.
    pub(crate) fn spray(&self, blend: f32) -> Option<Spray> {
        let clock = &self.clock;
        let (age, lag) = (clock.ticks.checked_sub(1)?, (1.0 - blend) * TICK);
        let head_start = if clock.warm && clock.repeats { clock.life } else { 0.0 };
        (self.is_finite() && clock.is_live()).then(|| Spray {
            count: clock.count,
            life: clock.life,
            time: age as f32 * TICK - lag + head_start,
            repeats: f32::from(clock.repeats),
            stride: clock.stride() as f32 * TICK,
            phase: (age % clock.stride()) as f32 * TICK,
            lag,
            seed: clock.seed,
            launch: Vec4::new(self.speed[0], self.speed[1], self.spread, self.drag),
            gravity_swirl: self.gravity.extend(self.swirl),
            area_glow: self.area.extend(self.glow),
            look: Vec4::new(self.size[0], self.size[1], f32::from(self.speck as u8), f32::from(self.lit)),
            colors: self.colors.map(|color| Vec4::new(color.r, color.g, color.b, color.a)),
            placement: [Vec4::ZERO; 2],
            trail: clock.trail,
        })
    }

    fn is_finite(&self) -> bool {
        let Self { flow, speed, spread, area, gravity, drag, swirl, size, colors, glow, .. } = *self;
        let Clock { count, life, .. } = self.clock;
        let numbers = [
            ("rate or count", count),
            ("life", life),
            ("flow", flow),
            ("speed", speed[0] + speed[1]),
            ("spread", spread),
            ("area", area.element_sum()),
            ("gravity", gravity.element_sum()),
            ("drag", drag),
            ("swirl", swirl),
            ("size", size[0] + size[1]),
            ("colors", colors[0].sum() + colors[1].sum()),
            ("glow", glow),
        ];
        numbers.iter().all(|(name, it)| diagnostics::are_finite("particle Emitter", &[*it], || format!("{name}: {it}")))
    }
}

impl Clock {
    /// Ticks between samples, such that the trail covers a whole life.
    fn stride(&self) -> u64 {
        (self.life / TICK / (TRAIL - 2) as f32).ceil().max(1.0) as u64
    }

    fn is_live(&self) -> bool {
        self.count > 0.0 && self.trail.iter().any(|[place, _]| place.w > 0.0)
    }

    fn advance(&mut self, entity: Entity, place: Transform, flow: f32) {
        let now = [place.position.extend(flow), place.rotation.into()];
        if self.ticks == 0 {
            (self.trail, self.seed) = ([now; TRAIL], entity.id() ^ ((entity.to_bits().get() >> 32) as u32) << 16);
        }
        self.trail[0] = now;
        if self.ticks.is_multiple_of(self.stride()) {
            self.trail.copy_within(..TRAIL - 1, 1);
        }
        self.ticks += 1;
    }
}

/// Moves every emitter's clock on a tick, and returns whether any has particles alive.
pub(crate) fn step(world: &mut World) -> bool {
    let (mut live, mut spent) = (false, Vec::new());
    for (entity, emitter) in &mut world.raw().query::<(Entity, &mut Emitter)>() {
        let clock = &mut emitter.clock;
        clock.advance(entity, world.global(entity).unwrap_or_default(), emitter.flow);
        live |= clock.is_live();
        if !clock.repeats && clock.ticks as f32 * TICK > clock.life + TICK {
            spent.push(entity);
        }
    }
    for entity in spent {
        world.remove::<Emitter>(entity).ok();
        let is_bare =
            world.raw().entity(entity).is_ok_and(|found| found.len() == usize::from(found.has::<Transform>()));
        if is_bare && world.children(entity).is_empty() {
            world.despawn(entity).ok();
        }
    }
    live
}
