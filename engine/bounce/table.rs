//! The light as `bounce.wgsl` reads it: one data texture, with four words to a texel.
//!
//! | For each | Texels | Hold |
//! |---|---|---|
//! | Probe | 8 | For each octant that a normal may point into: the three faces that it needs, and the probe's room |
//! | | 2 | Its cell's planes, and their masks |
//! | Room | 3 | Its centre, and the corners of its box |
//! | | The rest | Its mip levels. A texel has its own colour and three neighbours', so that one fetch can be filtered. |
//!
//! Colours are RGB9E5. What is shown follows what was gathered over a few frames, which steadies a moving torch.

use glam::Vec3;

use super::{
    ambient_cube::AmbientCube,
    cells::Cell,
    lattice::Lattice,
    patches::Patches,
    rooms::{Room, SIDES, halve},
};
use crate::{assets::panorama::shared_exponent, math::exp};

pub(crate) const TABLE_WIDTH: usize = 1024;
const PROBE_TEXELS: usize = 10;
const ROOM_TEXELS: usize = 3 + 65 * 65 + 33 * 33 + 17 * 17 + 9 * 9 + 5 * 5;
/// What is shown comes two thirds of the way in this time.
const EASING_SECONDS: f32 = 0.04;
/// How long the first light takes to replace the sky's.
const FADE_SECONDS: f32 = 0.3;

#[derive(Default)]
pub(crate) struct Table {
    pub lattice: Lattice,
    pub texels: Vec<[u32; 4]>,
    /// Whether the GPU lacks each row.
    pub stale_rows: Vec<bool>,
    /// From 0, while there is nothing to show, to 1.
    pub share: f32,
    /// By probe: what is shown and what is to be.
    lights: Vec<[AmbientCube; 2]>,
    is_easing: Vec<bool>,
    levels: [Vec<Vec3>; 2],
}

impl Table {
    /// Makes room for another lattice and so many rooms.
    pub(super) fn start(&mut self, lattice: Lattice, rooms: usize) {
        let rows = (lattice.len() * PROBE_TEXELS + rooms * ROOM_TEXELS).div_ceil(TABLE_WIDTH);
        (self.lattice, self.texels, self.stale_rows) = (lattice, vec![[0; 4]; rows * TABLE_WIDTH], vec![true; rows]);
        (self.lights, self.is_easing) = (vec![Default::default(); lattice.len()], vec![false; lattice.len()]);
    }

    pub(super) fn is_settled(&self) -> bool {
        self.texels.is_empty() || self.share == 1.0 && !self.is_easing.contains(&true)
    }

    pub(super) fn set_cell(&mut self, index: usize, cell: &Cell) {
        let [first, second, third] = cell.planes.map(u32::from_le_bytes);
        let masks = u64::from_le_bytes(cell.masks);
        let texels = [[first, second, third, 0], [masks as u32, (masks >> 32) as u32, 0, 0]];
        self.span(index * PROBE_TEXELS + 8, 2).copy_from_slice(&texels);
    }

    /// Shows a probe's light at once.
    pub(super) fn set_probe(&mut self, index: usize, light: AmbientCube, room: u8) {
        self.lights[index] = [light; 2];
        self.span(index * PROBE_TEXELS, 8).iter_mut().for_each(|texel| texel[3] = room.into());
        self.pack(index);
    }

    /// Has a probe ease towards another light.
    pub(super) fn aim(&mut self, index: usize, light: AmbientCube) {
        (self.lights[index][1], self.is_easing[index]) = (light, true);
    }

    pub(super) fn ease(&mut self, seconds: f32) {
        self.share = if self.texels.is_empty() { 0.0 } else { (self.share + seconds / FADE_SECONDS).min(1.0) };
        let step = 1.0 - exp(-seconds / EASING_SECONDS);
        for index in 0..self.lights.len() {
            if self.is_easing[index] {
                let [shown, target] = &mut self.lights[index];
                *shown = shown.lerp(target, step);
                self.is_easing[index] = shown.differs_from(target);
                self.pack(index);
            }
        }
    }

    pub(super) fn set_room(&mut self, number: usize, room: &Room, patches: &Patches) {
        let [mut level, mut smaller] = std::mem::take(&mut self.levels);
        let texels = self.span(self.lattice.len() * PROBE_TEXELS + number * ROOM_TEXELS, ROOM_TEXELS);
        let (header, mut rest) = texels.split_at_mut(3);
        let points = [room.center, room.bounds.min, room.bounds.max];
        header.copy_from_slice(&points.map(|point| point.extend(0.0).to_array().map(f32::to_bits)));
        level.clear();
        level.extend(room.patches.iter().map(|&patch| patches.radiance_of(patch)));
        for side in SIDES {
            let texels;
            (texels, rest) = rest.split_at_mut(side * side);
            texels.iter_mut().zip(&level).for_each(|(texel, &color)| texel[0] = shared_exponent::pack(color));
            for at in 0..side * side - side - 1 {
                texels[at] = [texels[at][0], texels[at + 1][0], texels[at + side][0], texels[at + side + 1][0]];
            }
            halve(&level, side, &mut smaller);
            std::mem::swap(&mut level, &mut smaller);
        }
        self.levels = [level, smaller];
    }

    fn pack(&mut self, index: usize) {
        let faces = self.lights[index][0].0.map(shared_exponent::pack);
        for (octant, texel) in self.span(index * PROBE_TEXELS, 8).iter_mut().enumerate() {
            *texel = [faces[octant & 1], faces[2 + (octant >> 1 & 1)], faces[4 + (octant >> 2)], texel[3]];
        }
    }

    fn span(&mut self, start: usize, count: usize) -> &mut [[u32; 4]] {
        self.stale_rows[start / TABLE_WIDTH..=(start + count - 1) / TABLE_WIDTH].fill(true);
        &mut self.texels[start..start + count]
    }
}

#[cfg(feature = "3d")]
#[test]
fn the_shader_agrees_on_the_layout() {
    let source = include_str!("../../shaders/bounce.wgsl").to_owned() + include_str!("../../shaders/bounce_table.wgsl");
    let numbers = [("TABLE_WIDTH", TABLE_WIDTH), ("PROBE_TEXELS", PROBE_TEXELS), ("ROOM_TEXELS", ROOM_TEXELS)];
    let rooms = [("OUTDOORS", super::rooms::OUTDOORS.into()), ("NO_ROOM", super::rooms::NO_ROOM.into())];
    for (name, value) in numbers.into_iter().chain(rooms) {
        assert!(source.contains(&format!("const {name} = {value}u;")), "{name}");
    }
    assert!(source.contains(&format!("const NORMAL_BIAS = {};", super::cells::NORMAL_BIAS)));
    let bulb = format!("const BULB_RADIUS_SQUARED = {:.2};", super::lamps::BULB_RADIUS * super::lamps::BULB_RADIUS);
    assert!(include_str!("../../shaders/shading.wgsl").contains(&bulb));
    assert_eq!(ROOM_TEXELS, 3 + SIDES.iter().map(|side| side * side).sum::<usize>());
}
