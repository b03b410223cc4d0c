//! How each item is held. Lengths are metres, and turns degrees.

use misket::prelude::*;

use crate::{chain::Item, kit::tilt};

/// How a fist is turned from the line of sight while it carries something.
const CARRIED: [f32; 3] = [8.0, 38.0, 2.0];

#[derive(Clone, Copy)]
pub struct Grip {
    /// Where the item's model is, and the hands, from the point that it is carried by.
    pub item: Transform,
    pub left: Option<Transform>,
    pub right: Transform,
    pub curl: f32,
    /// How all of that is turned from the line of sight, at rest.
    pub turn: [f32; 3],
}

impl Grip {
    pub const EMPTY: Self =
        Self { item: Transform::IDENTITY, left: None, right: Transform::IDENTITY, curl: 0.4, turn: CARRIED };

    pub fn of(item: Item) -> Self {
        match item {
            Item::Crowbar => Self::fist(vec3(-0.04, -0.13, 0.0), 0.8, tilt(0.0, 130.0, 0.0)),
            Item::Hammer => Self::fist(Vec3::Y * -0.14, 0.9, tilt(0.0, -40.0, 0.0)),
            // By the bow, with the bit up.
            Item::YellowKey | Item::BlueKey => Self::fist(Vec3::Y * 0.155, 0.62, tilt(180.0, 150.0, 0.0)),
            Item::Fuse => Self::fist(Vec3::Y * -0.1, 0.55, Quat::IDENTITY),
            Item::Screwdriver => Self::fist(Vec3::Y * -0.11, 0.65, Quat::IDENTITY),
            Item::Saw => Self::fist(vec3(0.07, -0.21, 0.0), 0.72, tilt(0.0, -40.0, 0.0)),
            Item::Magnet => Self::fist(vec3(0.092, -0.01, 0.0), 0.6, tilt(0.0, -30.0, 0.0)),
            Item::Torch => Self { turn: [30.0, 36.0, 0.0], ..Self::cupped(0.8, 0.03, 0.72) },
            Item::Apple => Self::cupped(0.62, 0.046, 0.55),
            Item::Plate => Self::cupped(0.62, 0.03, 0.2),
            Item::Box => Self::clasped(0.36, 0.108, 0.1),
            Item::Trap => Self { turn: [22.0, 0.0, 0.0], ..Self::clasped(0.52, 0.15, 0.6) },
        }
    }

    /// With the fist closed round this point of the model.
    fn fist(handle: Vec3, scale: f32, rotation: Quat) -> Self {
        let item = Transform { position: rotation * handle * -scale, rotation, scale: Vec3::splat(scale) };
        Self { item, curl: 1.0, ..Self::EMPTY }
    }

    /// Lying in an upturned palm, with its middle this far above it.
    fn cupped(scale: f32, above: f32, curl: f32) -> Self {
        let right = Transform::at(0.0, 0.017 - above, 0.0).rotated(tilt(0.0, 50.0, -90.0));
        Self { item: Transform::IDENTITY.scaled(Vec3::splat(scale)), left: None, right, curl, turn: [22.0, 0.0, 0.0] }
    }

    /// Between two palms, each this far from its middle.
    fn clasped(scale: f32, half_width: f32, curl: f32) -> Self {
        let [left, right] = [-1.0, 1.0].map(|side| {
            Transform::at(side * (half_width - 0.018), -0.01, 0.075).rotated(tilt(12.0, side * -12.0, 0.0))
        });
        let item = Transform::IDENTITY.scaled(Vec3::splat(scale));
        Self { item, left: Some(left), right, curl, turn: [20.0, 0.0, 0.0] }
    }
}
