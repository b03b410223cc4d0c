//! What a dynamic body weighs, and what acts on it: its velocity and pushes, its own gravity, and whoever stands on it.

use glam::Vec3;
use hecs::Entity;
use rapier3d::prelude::MassProperties;

use super::body::{Kind, Pushes};
use super::{Body, Physics};
use crate::scene::World;

/// Of a body that isn't given a mass, in kg/m³.
const DENSITY: f32 = 200.0;
/// A body with no shape turns as a ball of 1 m across does. This is that ball's inertia for each kilogram, in m².
const SHAPELESS_INERTIA: f32 = 0.1;

/// A character's weight on a body.
#[derive(Clone, Copy)]
pub(super) struct Weight {
    pub on: Entity,
    pub force: Vec3,
    pub at: Vec3,
}

impl Physics {
    /// Spreads a dynamic body's mass evenly through its solid colliders.
    pub(super) fn weigh(&mut self, entity: Entity) {
        let Some(link) = self.bodies.get_mut(&entity).filter(|link| link.build.kind == Kind::Dynamic) else { return };
        let (rigid, colliders) = (&mut self.rapier.bodies[link.handle], &mut self.rapier.colliders);
        let parts = || rigid.colliders().iter().map(|&handle| &colliders[handle]);
        let volume: f32 = parts().filter(|part| !part.is_sensor()).map(|part| part.volume()).sum();
        link.thickness = parts().map(|part| part.shape().ccd_thickness()).fold(f32::INFINITY, f32::min);
        let density = link.build.mass.map_or(DENSITY, |mass| mass / volume);
        for &handle in rigid.colliders() {
            let part = &mut colliders[handle];
            part.set_density(if part.is_sensor() { 0.0 } else { density });
        }
        // With no mass at all it wouldn't fall.
        let mass = if volume > 0.0 { 0.0 } else { link.build.mass.unwrap_or(1.0) };
        let inertia = Vec3::splat(mass * SHAPELESS_INERTIA);
        rigid.set_additional_mass_properties(MassProperties::new(Vec3::ZERO, mass, inertia), true);
        rigid.recompute_mass_properties_from_colliders(colliders);
        self.apply_forces(entity);
    }

    /// Hands a dynamic body the velocity, the gravity and the pushes that the game gave it.
    pub(super) fn mirror_motion(&mut self, world: &mut World, entity: Entity) {
        let (Some(link), Ok(component)) = (self.bodies.get_mut(&entity), world.get_mut::<Body>(entity)) else { return };
        let checked = component.checked();
        component.pushes = Pushes::NONE;
        let Some(body) = checked.ok().filter(|_| link.build.kind == Kind::Dynamic) else { return };
        let rigid = &mut self.rapier.bodies[link.handle];
        rigid.set_linvel(body.velocity, true);
        rigid.set_angvel(body.spin, true);
        rigid.apply_impulse(body.pushes.central + body.pushes.aside, true);
        rigid.apply_torque_impulse(body.pushes.twist_about(rigid.center_of_mass()), true);
        (component.velocity, component.spin) = (rigid.linvel(), rigid.angvel());
        if std::mem::replace(&mut link.gravity, body.gravity) != body.gravity {
            rigid.wake_up(true);
            self.apply_forces(entity);
        }
    }

    /// Sets the forces that last from step to step. It wakes nothing.
    pub(super) fn apply_forces(&mut self, entity: Entity) {
        let Some(link) = self.bodies.get(&entity) else { return };
        let rigid = &mut self.rapier.bodies[link.handle];
        rigid.reset_forces(false);
        rigid.reset_torques(false);
        rigid.set_gravity_scale(f32::from(link.gravity.is_none()), false);
        rigid.add_force(link.gravity.unwrap_or_default() * rigid.mass(), false);
        for weight in self.weights.iter().filter(|weight| weight.on == entity) {
            rigid.add_force_at_point(weight.force, weight.at, false);
        }
    }
}
