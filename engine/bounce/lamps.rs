//! Direct light on the patches. Each lamp's share is kept apart, for a strength of 1, so switching, dimming or tinting it
//! casts no rays. One that moves, as a torch does, has its share worked out again.

use std::ops::Range;

use glam::Vec3;
use hecs::Entity;

use super::{
    Input,
    changes::Changes,
    patches::{FIRST, Patch, Patches},
    things::mean,
    tracer::Tracer,
};
use crate::{
    math::{Bounds, Ray, smoothstep},
    scene::{Light, LightKind, Transform},
};

/// With more, the first ones bounce.
const MOST_LAMPS: usize = 256;
/// As in `shading.wgsl`. Within its own radius a lamp gets no brighter, and nothing shadows it.
pub(super) const BULB_RADIUS: f32 = 0.2;
/// A shadow ray starts this far off its surface, in metres.
const SHADOW_BIAS: f32 = 0.01;

/// All about a lamp that its share depends on.
#[derive(Clone, Copy, Default, PartialEq)]
struct Beam {
    /// None for the sun.
    position: Option<Vec3>,
    direction: Vec3,
    range: f32,
    /// The cosines of the cone's edge, and of where it has its full strength.
    cone: (f32, f32),
}

impl Beam {
    /// A patch's irradiance if nothing shadows it, the way to the lamp, and how far that is. It is `lights.wgsl`'s.
    #[inline]
    fn on(&self, patch: &Patch) -> Option<(f32, Vec3, f32)> {
        let Some(position) = self.position else {
            let cosine = -self.direction.dot(patch.normal);
            return (cosine > 0.0).then_some((cosine, -self.direction, f32::MAX));
        };
        let offset = position - patch.position;
        let (squared, range) = (offset.length_squared(), self.range * self.range);
        if squared >= range || offset.dot(patch.normal) <= 0.0 {
            return None;
        }
        let (distance, window) = (squared.sqrt(), 1.0 - (squared / range) * (squared / range));
        let cone = smoothstep(self.cone.0, self.cone.1, -offset.dot(self.direction) / distance);
        let share =
            cone * window * window / (squared + BULB_RADIUS * BULB_RADIUS) * offset.dot(patch.normal) / distance;
        (share > 0.0).then_some((share, offset / distance, distance - BULB_RADIUS / 2.0))
    }

    fn reaches(&self, bounds: &Bounds) -> bool {
        self.position.is_none_or(|at| at.clamp(bounds.min, bounds.max).distance(at) < self.range)
    }
}

#[derive(Default)]
struct Lamp {
    entity: Option<Entity>,
    /// What the world has now, and what the patches have.
    wanted: (Beam, Vec3),
    beam: Beam,
    radiance: Vec3,
    /// How many of the shares are its own.
    share_count: usize,
    /// How many patches those have been worked out for.
    covered: usize,
}

#[derive(Default)]
pub(super) struct Lamps {
    list: Vec<Lamp>,
    /// Lamp after lamp: the patches that it lights, in order, and how much.
    shares: Vec<(u32, f32)>,
    /// Of the lamp in hand: where its shares are, its new ones, and how many of the old have been passed.
    held: Range<usize>,
    fresh: Vec<(u32, f32)>,
    passed: usize,
}

impl Lamps {
    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// Makes room for lamps that have yet to be lit, over so many patches.
    pub fn reserve(&mut self, patches: usize) {
        self.list.reserve(MOST_LAMPS - self.len());
        self.shares.reserve_exact(patches);
        self.fresh.reserve_exact(patches);
    }

    /// Reads the world's lights. Returns whether any differs from what the patches have.
    pub fn read(&mut self, &Input { world, assets, settings, .. }: &Input, region: &Bounds) -> bool {
        let mut start = 0;
        self.list.retain(|lamp| {
            let stays = lamp.radiance != Vec3::ZERO || lamp.entity.is_some_and(|it| world.contains(it));
            if stays {
                start += lamp.share_count;
            } else {
                self.shares.drain(start..start + lamp.share_count);
            }
            stays
        });
        self.list.iter_mut().for_each(|lamp| lamp.wanted.1 = Vec3::ZERO);
        let mut has_sun = false;
        for (entity, light, _) in &mut world.query::<(Entity, &Light, &Transform)>() {
            if !light.is_finite(|| world.describe(entity)) || light.intensity <= 0.0 || light.range <= 0.0 {
                continue;
            }
            let (place, is_sun) = (world.blended(entity, 1.0), matches!(light.kind, LightKind::Sun { .. }));
            let direction = place.transform_vector3(Vec3::NEG_Z).normalize_or(Vec3::NEG_Y);
            let position = (!is_sun).then_some(place.translation.into());
            let beam = Beam { position, direction, range: light.range, cone: light.cone_cosines() };
            let is_second_sun = is_sun && std::mem::replace(&mut has_sun, true);
            if is_second_sun || light.bounce <= 0.0 || !place.is_finite() || !beam.reaches(region) {
                continue;
            }
            let color = light.color.linear() * mean(assets, light.picture.filter(|_| !is_sun)).linear();
            let wanted = (beam, color * light.intensity * light.bounce * settings.strength);
            match self.list.iter().position(|lamp| lamp.entity == Some(entity)) {
                Some(index) => self.list[index].wanted = wanted,
                None if self.len() < MOST_LAMPS => {
                    self.list.push(Lamp { entity: Some(entity), wanted, ..Lamp::default() })
                }
                None => {}
            }
        }
        self.list.iter().any(|Lamp { wanted, beam, radiance, .. }| {
            wanted.1 != *radiance || wanted.0 != *beam && *radiance != Vec3::ZERO
        })
    }

    /// Gives the patches a lamp's new strength. Returns those for which it must then `shine`.
    pub fn switch(&mut self, index: usize, changes: &Changes, patches: &mut Patches, round: u32) -> Range<usize> {
        let start = self.list[..index].iter().map(|lamp| lamp.share_count).sum();
        let lamp = &mut self.list[index];
        self.held = start..start + lamp.share_count;
        let (shares, (beam, radiance)) = (&self.shares[self.held.clone()], lamp.wanted);
        let change = radiance - std::mem::replace(&mut lamp.radiance, radiance);
        for &(patch, share) in shares.iter().filter(|_| change != Vec3::ZERO) {
            patches.list[patch as usize].add_direct(change * share, round);
        }
        let is_disturbed = changes.0.iter().any(|bounds| beam.reaches(bounds));
        if std::mem::replace(&mut lamp.beam, beam) != beam || is_disturbed && radiance == Vec3::ZERO {
            lamp.covered = 0;
        }
        let first = if is_disturbed { FIRST } else { lamp.covered.max(FIRST) };
        if radiance == Vec3::ZERO || first == patches.list.len() {
            return 0..0;
        }
        self.passed = shares.partition_point(|&(patch, _)| (patch as usize) < first);
        self.fresh.clear();
        self.fresh.extend_from_slice(&shares[..self.passed]);
        first..patches.list.len()
    }

    /// Works out a lamp's share of the next patch. Returns whether that took a ray.
    #[inline]
    pub fn shine(
        &mut self,
        index: usize,
        number: usize,
        scene: (&Tracer, &Changes),
        patches: &mut Patches,
        round: u32,
    ) -> bool {
        let (lamp, (tracer, changes), count) = (&mut self.list[index], scene, patches.list.len());
        let old = self.shares[self.held.clone()].get(self.passed);
        let old = old.filter(|old| old.0 as usize == number).map_or(0.0, |old| old.1);
        self.passed += usize::from(old > 0.0);
        let (patch, mut has_cast) = (&mut patches.list[number], false);
        let share = lamp.beam.on(patch).map_or(0.0, |(share, direction, reach)| {
            let origin = patch.position + patch.normal * SHADOW_BIAS;
            has_cast = number >= lamp.covered || changes.cross(origin, direction, reach);
            if has_cast { share * f32::from(!tracer.is_shadowed(Ray { origin, direction }, reach)) } else { old }
        });
        if share != old {
            patch.add_direct(lamp.radiance * (share - old), round);
        }
        if share > 0.0 {
            self.fresh.push((number as u32, share));
        }
        if number + 1 == count {
            self.shares.splice(self.held.clone(), self.fresh.iter().copied());
            (lamp.share_count, lamp.covered) = (self.fresh.len(), count);
        }
        has_cast
    }
}

impl Patch {
    #[inline]
    fn add_direct(&mut self, irradiance: Vec3, round: u32) {
        (self.direct, self.lit_round) = (self.direct + irradiance, round);
    }
}
