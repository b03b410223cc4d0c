//! The component for someone who walks: a player, or whoever is after them.

use glam::Vec3;
use rapier3d::prelude::ColliderHandle;

use super::{Collider, Fault, is_bounded, require};

/// How much thinner a character is to bodies than they are to it. Nothing can shove it, so a box that it touched
/// would be squeezed away with unlimited force.
const SKIN: f32 = 0.005;

/// An upright capsule that walks, climbs stairs, jumps and crouches. Its `Transform`'s position is at its feet, and
/// its rotation is left to the game. It takes the place of a `Body` and a `Collider` on its entity.
///
/// ```
/// # use misket::prelude::*;
/// let mut world = World::default();
/// let player = world.spawn((Transform::IDENTITY, Character::default()));
///
/// let character = world.get_mut::<Character>(player)?;
/// character.walk = Vec3::NEG_Z * 2.6;
/// character.jump(4.5);
/// # Ok::<(), misket::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Character {
    /// The velocity it tries for until this is changed, in m/s along the world's axes. Y is ignored.
    pub walk: Vec3,
    /// Whether it wants to crouch. It stands again only where there is room.
    pub crouch: bool,
    pub(super) figure: Figure,
    pub(super) state: State,
    pub(super) layers: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Figure {
    pub radius: f32,
    pub standing: f32,
    pub crouching: f32,
    pub step: f32,
    pub slope: f32,
    pub strength: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct State {
    pub footing: Option<Footing>,
    pub crouched: bool,
    /// How far it is from standing, 0, to crouching, 1.
    pub stoop: f32,
    pub jump: Option<f32>,
    /// The velocity it has besides its walk: from a jump, from falling, and from the platform that it left.
    pub flight: Vec3,
    /// The velocity that it tried for in the last step, and the one that it got.
    pub attempt: Vec3,
    pub velocity: Vec3,
}

/// What a character stands on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Footing {
    /// `None` when it is wedged between surfaces that are each too steep.
    pub collider: Option<ColliderHandle>,
    /// How far above the feet the capsule is held up. On a slope or an edge, that isn't at its lowest point.
    pub height: f32,
}

impl Default for Character {
    /// A person: 1.8 m tall, 1.1 m crouched, and 0.3 m in radius.
    fn default() -> Self {
        let figure = Figure {
            radius: 0.3,
            standing: 1.8,
            crouching: 1.1,
            step: 0.3,
            slope: 50_f32.to_radians(),
            strength: 400.0,
        };
        Self { walk: Vec3::ZERO, crouch: false, figure, state: State::default(), layers: 1 }
    }
}

impl Character {
    /// With this radius, and these heights standing and crouching. Neither may be less than twice the radius.
    pub const fn sized(mut self, radius: f32, standing: f32, crouching: f32) -> Self {
        self.figure = Figure { radius, standing, crouching, ..self.figure };
        self
    }

    /// Walking up steps of this height, 0.3 m by default, and slopes of this angle, 50° by default.
    pub const fn climbing(mut self, step: f32, slope: f32) -> Self {
        self.figure = Figure { step, slope, ..self.figure };
        self
    }

    /// Pushing dynamic bodies with this force. The default, 400 N, slides a box of up to about 60 kg.
    pub const fn strength(mut self, newtons: f32) -> Self {
        self.figure.strength = newtons;
        self
    }

    /// In these layers, as [`Collider::layers`] puts a collider.
    pub const fn layers(self, layers: u32) -> Self {
        Self { layers, ..self }
    }

    /// Leaves the ground at `speed` m/s in the next step, if it is on the ground then. 4.5 rises about a metre.
    pub fn jump(&mut self, speed: f32) {
        self.state.jump = Some(speed);
    }

    /// Whether it stands on something.
    pub const fn is_grounded(&self) -> bool {
        self.state.footing.is_some()
    }

    /// Whether it is crouching, because it wants to or because it has no room to stand.
    pub const fn is_crouched(&self) -> bool {
        self.state.crouched
    }

    /// From its feet to the top of its head, before scale. It eases between the two heights, so an eye can follow it.
    pub fn height(&self) -> f32 {
        let share = crate::math::smoothstep(0.0, 1.0, self.state.stoop);
        self.figure.standing * (1.0 - share) + self.figure.crouching * share
    }

    /// How it really moved in the last step, in m/s: stopped by walls, and carried by platforms.
    pub const fn velocity(&self) -> Vec3 {
        self.state.velocity
    }

    /// The radius and height of its capsule at `scale`. That always holds the eye: it shrinks slowly and grows at once.
    pub(super) fn capsule(&self, scale: Vec3) -> (f32, f32) {
        let radius = self.figure.radius * scale.x.max(scale.z);
        let height = if self.state.crouched { self.height() } else { self.figure.standing };
        (radius, (height * scale.y).max(2.0 * radius))
    }

    /// What bodies and casts meet, with the scale already in it.
    pub(super) fn collider(&self, scale: Vec3) -> Collider {
        let (radius, height) = self.capsule(scale);
        Collider::capsule(radius - SKIN, height - 2.0 * SKIN).at(Vec3::Y * height / 2.0).layers(self.layers)
    }

    pub(super) fn check(&self, scale: Vec3) -> Result<(), Fault> {
        let Figure { radius, standing, crouching, step, slope, strength } = self.figure;
        require(
            is_bounded(self.walk) && self.state.jump.is_none_or(f32::is_finite),
            "its Character's walk or jump is not a number, or is far too large",
        )?;
        require(
            self.capsule(scale).0 >= 0.02
                && (2.0 * radius..=standing).contains(&crouching)
                && standing * scale.y <= 1e3,
            "its Character must have 2 cm ≤ radius, and 2 × radius ≤ crouching height ≤ standing height ≤ 1 km",
        )?;
        require(
            (0.0..=standing).contains(&step) && (0.0..=1.5).contains(&slope) && strength >= 0.0,
            "its Character must have 0 ≤ step ≤ height, 0 ≤ slope ≤ 1.5 radians, and 0 ≤ strength",
        )
    }
}
