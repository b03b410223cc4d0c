//! The images of sprites, packed into the layers of one array texture.
//!
//! Quads can't be sorted by image, since later ones cover earlier ones. With every image in one texture they needn't be:
//! any number share a draw. They are packed without gaps, because no tap leaves its sprite's cell.

#[cfg(test)]
mod tests;

use std::{cmp::Reverse, sync::Arc};

use etagere::{AllocId, BucketedAtlasAllocator, size2};
use glam::{UVec2, UVec3};
use wgpu::*;

use super::gpu::{Binding, Gpu, texture_descriptor};
use crate::{canvas::Image, diagnostics};

/// An image that so many frames haven't shown leaves the GPU, until it is drawn again.
const KEPT_FRAMES: u32 = 600;
const SMALLEST_SIDE: u32 = 256;
/// All that WebGL2 promises.
const MOST_LAYERS: usize = 256;

struct Resident {
    image: Image,
    /// Its corner, with the layer as Z.
    room: Option<(UVec3, AllocId)>,
    is_uploaded: bool,
    idle_frames: u32,
}

pub(super) struct ImageAtlas {
    pub layout: BindGroupLayout,
    /// From the first image on.
    pub texture: Option<(TextureView, BindGroup)>,
    side: u32,
    /// Of the images that the texture was made for.
    packed_area: u64,
    layers: Vec<BucketedAtlasAllocator>,
    /// In the order of their ids.
    residents: Vec<Resident>,
}

impl ImageAtlas {
    pub fn new(gpu: &Gpu) -> Self {
        let layout = gpu.layout(&[Binding::TextureArray, Binding::Sampler]);
        Self { layout, texture: None, side: 0, packed_area: 0, layers: Vec::new(), residents: Vec::new() }
    }

    /// The corner and the layer of one of this frame's images.
    pub fn place_of(&self, id: u32) -> Option<UVec3> {
        self.residents[self.find(id).ok()?].room.map(|(place, _)| place)
    }

    /// Frees the images that are dropped or long unused, and uploads those of this frame that are new.
    pub fn sync(&mut self, gpu: &Gpu, images: &[Image]) {
        let is_gone = |known: &mut Resident| {
            known.idle_frames += 1;
            known.idle_frames >= KEPT_FRAMES || Arc::strong_count(&known.image.pixels) == 1
        };
        let mut has_freed = false;
        for (place, id) in self.residents.extract_if(.., is_gone).filter_map(|gone| gone.room) {
            self.layers[place.z as usize].deallocate(id);
            has_freed = true;
        }
        let mut is_full = false;
        for image in images {
            match self.find(image.id) {
                Ok(index) => self.residents[index].idle_frames = 0,
                Err(index) => {
                    let new = Resident { image: image.clone(), room: None, is_uploaded: false, idle_frames: 0 };
                    self.residents.insert(index, new);
                    is_full = is_full || !self.allocate(index);
                }
            }
        }
        if is_full || has_freed && self.is_too_large() {
            self.repack(gpu);
        }
        for known in self.residents.iter_mut().filter(|known| !known.is_uploaded) {
            known.is_uploaded = true;
            if let (Some((view, _)), Some((place, _))) = (&self.texture, known.room) {
                gpu.write_to_layer(view, place, known.image.size(), known.image.pixels.as_flattened());
            }
        }
    }

    /// The side that suits the images. It has room to spare, so that they are seldom moved.
    fn best_side(&self) -> u32 {
        let longest = self.residents.iter().map(|known| known.image.size().max_element()).max().unwrap_or(0);
        longest.max((2 * self.area()).isqrt() as u32).next_power_of_two().clamp(SMALLEST_SIDE, Image::MAX_SIDE)
    }

    /// Whether it is nearly empty, and could be smaller. A long thin image needs a whole side, and may need a layer.
    fn is_too_large(&self) -> bool {
        let room = self.layers.len() as u64 * u64::from(self.side).pow(2);
        let needs_fewer_layers = self.layers.len() > 1 && self.area() * 2 < self.packed_area;
        self.area() * 16 < room && (self.best_side() < self.side || needs_fewer_layers)
    }

    /// Finds them all room in a new texture of the right size.
    fn repack(&mut self, gpu: &Gpu) {
        (self.side, self.packed_area) = (self.best_side(), self.area());
        let side = size2(self.side as i32, self.side as i32);
        self.layers = vec![BucketedAtlasAllocator::new(side)];
        let mut tallest_first = Vec::from_iter(0..self.residents.len());
        tallest_first.sort_unstable_by_key(|&index| Reverse(self.residents[index].image.size().y));
        for index in tallest_first {
            while !self.allocate(index) && self.layers.len() < MOST_LAYERS {
                self.layers.push(BucketedAtlasAllocator::new(side));
            }
        }
        if self.residents.iter().any(|known| known.room.is_none()) {
            diagnostics::report("Image", &|| format!("images fill over {MOST_LAYERS} of the largest textures"));
        }
        let count = (self.layers.len() * 5 / 4).min(MOST_LAYERS);
        self.layers.resize_with(count, || BucketedAtlasAllocator::new(side));

        let usage = TextureUsages::COPY_DST | TextureUsages::TEXTURE_BINDING;
        let mut descriptor = texture_descriptor("images", UVec2::splat(self.side), TextureFormat::Rgba8Unorm, usage);
        let dimension = Some(TextureViewDimension::D2Array);
        (descriptor.size.depth_or_array_layers, descriptor.texture_binding_view_dimension) = (count as u32, dimension);
        let view = gpu
            .device
            .create_texture(&descriptor)
            .create_view(&TextureViewDescriptor { dimension, ..Default::default() });
        let group = gpu.group(&self.layout, &[&view, &gpu.sampler(None)]);
        self.texture = Some((view, group));
    }

    /// Finds a resident room in the first layer that has some. Returns whether one had.
    fn allocate(&mut self, index: usize) -> bool {
        let Resident { image, room, is_uploaded, .. } = &mut self.residents[index];
        *is_uploaded = false;
        *room = (0..).zip(&mut self.layers).find_map(|(layer, space)| {
            let found = space.allocate(size2(image.size().x as i32, image.size().y as i32))?;
            Some((UVec3::new(found.rectangle.min.x as u32, found.rectangle.min.y as u32, layer), found.id))
        });
        room.is_some()
    }

    fn area(&self) -> u64 {
        self.residents.iter().map(|known| known.image.pixels.len() as u64).sum()
    }

    fn find(&self, id: u32) -> Result<usize, usize> {
        self.residents.binary_search_by_key(&id, |known| known.image.id)
    }
}
