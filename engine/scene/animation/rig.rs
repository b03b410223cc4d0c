//! Binding clips to entities, and blending them into a pose.
//!
//! A channel is one property of one entity, and a pose is a value for each channel. Blending starts from the rest pose.
//! A layer lays each of its clips over what is below it, and fades from each result to the next.

use glam::{Quat, Vec4, Vec4Swizzles};
use hecs::Entity;
use rustc_hash::FxHashMap;

use super::{
    Clip,
    clip::{Property, Target},
    curve::mix,
    playing::{Playing, faded_out},
};
use crate::{
    diagnostics,
    scene::{Morph, Name, Transform, World},
};

#[derive(Debug, Default)]
pub(super) struct Rig {
    channels: Vec<Channel>,
    bindings: Vec<Binding>,
    /// The pose so far, the one under the layer in hand, and the one of the clip in hand.
    pose: Vec<Vec4>,
    below: Vec<Vec4>,
    own: Vec<Vec4>,
}

#[derive(Debug)]
struct Channel {
    entity: Entity,
    property: Property,
    /// The value that it had when a clip first named it.
    rest: Vec4,
    /// Whether a clip moves it in this pose, and did in the last. After both it is back at rest, and is left alone.
    is_driven: bool,
    was_driven: bool,
}

/// Where a clip's tracks go. It is made when the clip is first played.
#[derive(Debug)]
struct Binding {
    clip: usize,
    mask: Option<String>,
    /// Pairs of a track and its channel.
    links: Vec<(usize, usize)>,
}

impl Rig {
    /// Works out the pose.
    pub fn evaluate(&mut self, world: &World, owner: Entity, clips: &[Clip], layers: &[Vec<Playing>]) {
        for playing in layers.iter().flatten() {
            if let (Some(clip), None) = (playing.clip, find(&self.bindings, playing)) {
                let links = self.bind(world, owner, &clips[clip], playing.mask.as_deref());
                self.bindings.push(Binding { clip, mask: playing.mask.clone(), links });
            }
        }
        let Self { channels, bindings, pose, below, own } = self;
        pose.clear();
        pose.extend(channels.iter().map(|channel| channel.rest));
        for layer in layers {
            below.clone_from(pose);
            for playing in &layer[faded_out(layer)..] {
                own.clone_from(below);
                if let Some(Binding { clip, links, .. }) = find(bindings, playing) {
                    let mut next_key = 0;
                    for &(track, channel) in links {
                        let is_rotation = channels[channel].property == Property::Rotation;
                        let value = clips[*clip].tracks[track].curve.sample(playing.time, is_rotation, &mut next_key);
                        own[channel] = mix(below[channel], value, playing.weight, is_rotation);
                        channels[channel].is_driven = true;
                    }
                }
                let fade = playing.fade();
                if fade == 1.0 {
                    std::mem::swap(pose, own);
                    continue;
                }
                for ((value, own), channel) in pose.iter_mut().zip(&*own).zip(&*channels) {
                    *value = mix(*value, *own, fade, channel.property == Property::Rotation);
                }
            }
        }
    }

    /// Puts the entities in the pose. One that has been despawned is passed over.
    pub fn write(&mut self, world: &mut World) {
        for (channel, &value) in self.channels.iter_mut().zip(&self.pose) {
            if channel.is_driven || channel.was_driven {
                write(world, channel.entity, channel.property, value);
            }
            channel.was_driven = std::mem::take(&mut channel.is_driven);
        }
    }

    /// Finds or makes the channel of each track whose entity is there.
    fn bind(&mut self, world: &World, owner: Entity, clip: &Clip, mask: Option<&str>) -> Vec<(usize, usize)> {
        let Some(top) = mask.map_or(Some(owner), |joint| world.find(owner, joint).map_err(report).ok()) else {
            return Vec::new();
        };
        let targets = targets(world, top);
        let mut known: FxHashMap<_, _> = self.channels.iter().map(|it| (it.entity, it.property)).zip(0..).collect();
        let mut links = Vec::new();
        for (index, track) in clip.tracks.iter().enumerate() {
            let property = track.property;
            let found = targets.get(&track.target).and_then(|&entity| Some((entity, read(world, entity, property)?)));
            if let Some((entity, rest)) = found {
                let channel = known.entry((entity, property)).or_insert_with(|| {
                    self.channels.push(Channel { entity, property, rest, is_driven: false, was_driven: false });
                    self.channels.len() - 1
                });
                links.push((index, *channel));
            } else if mask.is_none() {
                let (clip, target, owner) = (clip.name(), &track.target, world.describe(owner));
                report(format_args!("the clip {clip:?} moves the {property:?} of {target:?}, which {owner} lacks"));
            }
        }
        links
    }
}

fn find<'a>(bindings: &'a [Binding], playing: &Playing) -> Option<&'a Binding> {
    bindings.iter().find(|binding| Some(binding.clip) == playing.clip && binding.mask == playing.mask)
}

/// What a track may call each entity at or under `top`. Of two with one name, the higher has it.
fn targets(world: &World, top: Entity) -> FxHashMap<Target, Entity> {
    let mut targets = FxHashMap::default();
    for entity in world.subtree(top).into_iter().rev() {
        targets.extend(world.get::<Name>(entity).map(|name| (Target::Named(name.0.as_str().into()), entity)));
        targets.extend(world.get::<Target>(entity).map(|node| (Target::clone(&node), entity)));
    }
    targets
}

fn read(world: &World, entity: Entity, property: Property) -> Option<Vec4> {
    let transform = *world.get::<Transform>(entity).ok()?;
    Some(match property {
        Property::Position => transform.position.extend(0.0),
        Property::Rotation => transform.rotation.into(),
        Property::Scale => transform.scale.extend(0.0),
        Property::Morph(index) => Vec4::splat(*world.get::<Morph>(entity).ok()?.weights.get(index)?),
    })
}

fn write(world: &mut World, entity: Entity, property: Property, value: Vec4) -> Option<()> {
    let (transform, morph) = world.motion_mut::<(&mut Transform, Option<&mut Morph>)>(entity)?;
    match property {
        Property::Position => transform.position = value.xyz(),
        Property::Rotation => transform.rotation = Quat::from_vec4(value.normalize_or(Vec4::W)),
        Property::Scale => transform.scale = value.xyz(),
        Property::Morph(index) => *morph?.weights.get_mut(index)? = value.x,
    }
    Some(())
}

fn report(mistake: impl std::fmt::Display) {
    diagnostics::report("Animator", &|| mistake.to_string());
}
