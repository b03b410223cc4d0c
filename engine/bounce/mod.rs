//! Bounced light: global illumination by irradiance probes, traced on the processor a slice at a time.
//!
//! Probes stand on a lattice. Each casts its rays once, and remembers which patch of surface each one met. After that,
//! light is only looked up: lamps light the patches, probes gather from the patches, and patches take the next bounce
//! from the probes, round after round until nothing changes. So a switched lamp needs no new rays, and a door only
//! those that pass near it.
//!
//! | File | Has |
//! |---|---|
//! | `lattice` | Where the probes are |
//! | `things`, `shape`, `simplify`, `bvh`, `tracer` | The world as rays see it |
//! | `probes`, `directions`, `ambient_cube`, `patches`, `lamps` | The transport of light |
//! | `cells` | Which probes light a point, so that none shines through a wall |
//! | `rooms` | Reflections |
//! | `volume`, `solver` | The work, and its order |
//! | `table` | What `bounce.wgsl` reads |
//!
//! Light is linear, and irradiance is divided by π, as in the shaders. It reads the world and never writes it.

mod ambient_cube;
mod bvh;
mod cells;
mod changes;
mod directions;
mod lamps;
mod lattice;
mod patches;
mod probes;
mod rooms;
mod shape;
mod simplify;
mod solver;
mod table;
mod things;
mod tracer;
mod volume;

use glam::Vec3;

pub(crate) use self::table::{TABLE_WIDTH, Table};
use crate::{
    assets::Assets,
    diagnostics,
    math::{Bounds, Color},
    scene::{Change, Sky, World},
};

/// Light that bounces: rooms are dark where no light reaches, colours bleed, and shiny things reflect their room.
///
/// ```
/// # use misket::prelude::*;
/// # fn new(ctx: &mut Context) {
/// ctx.bounce = Some(Bounce::new());
/// # }
/// ```
#[doc(alias("global illumination", "GI", "light probes", "irradiance volume", "reflection probe"))]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Bounce {
    /// Where light bounces. Outside it, the sky lights everything. With none, it is fitted round the world.
    pub region: Option<Bounds>,
    /// The metres between probes, from 0.05. A region that would have over 8,192 of them gets a wider spacing.
    pub spacing: f32,
    /// Multiplies what bounces of the lamps, the sun and glowing surfaces. At 1 it is physical.
    pub strength: f32,
    /// Light that is added everywhere in the region, so that even a sealed room can be made out.
    pub least: Color,
    /// Only this names the solver, so a program that makes no `Bounce` is linked without it.
    pub(crate) start: fn() -> Box<dyn Solve>,
}

impl Default for Bounce {
    fn default() -> Self {
        Self::new()
    }
}

impl Bounce {
    /// Through the whole world, but for the far reaches of its ground.
    pub const fn new() -> Self {
        let start = || -> Box<dyn Solve> { Box::<solver::Solver>::default() };
        Self { region: None, spacing: 0.5, strength: 1.0, least: Color::BLACK, start }
    }

    /// Between two corners, which should lie a metre or more outside a building's walls.
    pub fn within(corner: Vec3, opposite: Vec3) -> Self {
        Self { region: Some(Bounds { min: corner.min(opposite), max: corner.max(opposite) }), ..Self::new() }
    }

    /// With another strength.
    pub const fn with_strength(self, strength: f32) -> Self {
        Self { strength, ..self }
    }

    /// With this light where no other reaches.
    pub const fn with_least(self, least: Color) -> Self {
        Self { least, ..self }
    }

    /// With another spacing.
    pub const fn with_spacing(self, spacing: f32) -> Self {
        Self { spacing, ..self }
    }

    /// Itself, or nothing if it has a number that isn't finite, which is logged.
    pub(crate) fn checked(self) -> Option<Self> {
        let extent = self.region.map_or(0.0, |region| region.size().length_squared() + region.center().element_sum());
        let numbers = [extent, self.spacing, self.strength, self.least.sum()];
        let shown = || format!("{:?}", (self.region, self.spacing, self.strength, self.least));
        let sound = Self { spacing: self.spacing.max(0.05), strength: self.strength.max(0.0), ..self };
        diagnostics::are_finite("Bounce", &numbers, shown).then_some(sound)
    }
}

impl PartialEq for Bounce {
    fn eq(&self, other: &Self) -> bool {
        let settings = |it: &Self| (it.region, it.spacing, it.strength, it.least);
        settings(self) == settings(other)
    }
}

/// All that the solver reads in a frame.
pub(crate) struct Input<'a> {
    pub settings: Bounce,
    pub world: &'a World,
    pub assets: &'a Assets,
    pub sky: &'a Sky,
    /// The entities that have been written since the last frame.
    pub changed: &'a [Change],
    /// Since the last frame. Infinite for a picture that is to show the light as it will end up.
    pub seconds: f32,
}

/// The solver, as the renderer knows it.
pub(crate) trait Solve {
    /// Works in steps of well under a millisecond, until the light has settled or there is no more time.
    fn advance(&mut self, input: &Input, has_time: &mut dyn FnMut() -> bool);
    /// Whether it is tracing a whole world, rather than following changes.
    fn is_building(&self) -> bool;
    fn is_settled(&self) -> bool;
    fn table(&mut self) -> &mut Table;
}
