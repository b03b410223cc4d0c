//! Buffers and textures that are refilled every frame, and grow when they must.

use std::marker::PhantomData;

use bytemuck::Pod;
use glam::UVec2;
use wgpu::{util::StagingBelt, *};

use super::gpu::{Gpu, Slot};

/// The alignment that every GPU accepts for a uniform's offset.
const ALIGNMENT: usize = 256;
/// wgpu stages a larger upload in memory of its own, which the system would have to hand out afresh in every frame.
const MOST_QUEUED_BYTES: usize = 2 << 20;

pub(super) struct Stream {
    pub buffer: Buffer,
    label: &'static str,
}

impl Stream {
    pub fn new(gpu: &Gpu, label: &'static str, usage: BufferUsages) -> Self {
        Self { buffer: gpu.buffer(label, 4096, usage | BufferUsages::COPY_DST), label }
    }

    /// Returns whether the buffer had to be replaced.
    pub fn write<T: Pod>(&mut self, gpu: &Gpu, items: &[T]) -> bool {
        let size = size_of_val(items) as u64;
        let grows = size > self.buffer.size();
        if grows {
            let room = (size + size / 2).next_multiple_of(4).min(gpu.device.limits().max_buffer_size).max(size);
            self.buffer = gpu.buffer(self.label, room, self.buffer.usage());
        }
        if !items.is_empty() {
            gpu.queue.write_buffer(&self.buffer, 0, bytemuck::cast_slice(items));
        }
        grows
    }
}

/// A list that shaders index. WebGL2 has no storage buffers, so it travels as the rows of a texture.
pub(super) struct Sheet<T> {
    pub items: Vec<T>,
    pub view: TextureView,
    label: &'static str,
    /// Items to a row.
    across: usize,
    /// Staging memory that lasts, once the list is large.
    belt: Option<StagingBelt>,
}

impl<T: Pod> Sheet<T> {
    pub fn new(gpu: &Gpu, label: &'static str, format: TextureFormat, across: u32) -> Self {
        let texels = size_of::<T>() as u32 / format.block_copy_size(None).expect("it is a colour format");
        let view = gpu.data(label, UVec2::new(across * texels, 1), format);
        Self { items: Vec::new(), view, label, across: across as usize, belt: None }
    }

    /// Makes room for so many items, here and on the GPU, before anything is bound to `view`.
    pub fn reserve(&mut self, gpu: &Gpu, count: usize) {
        self.items.reserve(count);
        let texture = self.view.texture();
        self.view =
            gpu.data(self.label, UVec2::new(texture.width(), count.div_ceil(self.across) as u32), texture.format());
    }

    /// Sends as many of the items as the largest texture holds. Returns whether `view` had to be replaced.
    pub fn send(&mut self, gpu: &Gpu) -> bool {
        let texture = self.view.texture();
        let size = UVec2::new(texture.width(), gpu.largest_side().min(self.items.len().div_ceil(self.across) as u32));
        let grows = size.y > texture.height();
        if grows {
            let room = size.with_y(gpu.largest_side().min(size.y + size.y / 2));
            (self.view, self.belt) = (gpu.data(self.label, room, texture.format()), None);
        }
        self.items.resize(size.y as usize * self.across, T::zeroed());
        if size_of_val(&*self.items) > MOST_QUEUED_BYTES {
            self.send_by_belt(gpu, size.y);
        } else if size.y > 0 {
            gpu.write_texels(&self.view, UVec2::ZERO, size, bytemuck::cast_slice(&self.items));
        }
        grows
    }

    fn send_by_belt(&mut self, gpu: &Gpu, rows: u32) {
        let (texture, row) = (self.view.texture(), (self.across * size_of::<T>()) as u64);
        let room = (row * u64::from(texture.height())).min(gpu.device.limits().max_buffer_size);
        let belt = self.belt.get_or_insert_with(|| StagingBelt::new(gpu.device.clone(), room));
        let [size, alignment] = [row * u64::from(rows), row].map(|bytes| BufferSize::new(bytes).expect("it is large"));
        let staged = belt.allocate(size, alignment);
        // Only a lost device can't be mapped, and nothing is drawn on that.
        let Ok(mut mapped) = staged.get_mapped_range_mut() else { return };
        mapped.copy_from_slice(bytemuck::cast_slice(&self.items));
        drop(mapped);

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let layout =
            TexelCopyBufferLayout { offset: staged.offset(), bytes_per_row: Some(row as u32), rows_per_image: None };
        let from = TexelCopyBufferInfo { buffer: staged.buffer(), layout };
        encoder.copy_buffer_to_texture(from, texture.as_image_copy(), Extent3d { height: rows, ..texture.size() });
        belt.finish_and_recall_on_submit(&encoder);
        gpu.queue.submit([encoder.finish()]);
    }
}

/// A list of uniforms, of which each draw binds one.
pub(super) struct Uniforms<T> {
    pub layout: BindGroupLayout,
    group: BindGroup,
    stream: Stream,
    bytes: Vec<u8>,
    item: PhantomData<T>,
}

impl<T: Pod> Uniforms<T> {
    const STRIDE: usize = size_of::<T>().next_multiple_of(ALIGNMENT);

    pub fn new(gpu: &Gpu, label: &'static str) -> Self {
        let (layout, stream) = (gpu.layout(&[Slot::Indexed]), Stream::new(gpu, label, BufferUsages::UNIFORM));
        Self { group: Self::group(gpu, &layout, &stream.buffer), layout, stream, bytes: Vec::new(), item: PhantomData }
    }

    pub fn write(&mut self, gpu: &Gpu, items: impl IntoIterator<Item = T>) {
        self.bytes.clear();
        for item in items {
            self.bytes.extend_from_slice(bytemuck::bytes_of(&item));
            self.bytes.resize(self.bytes.len().next_multiple_of(ALIGNMENT), 0);
        }
        if self.stream.write(gpu, &self.bytes) {
            self.group = Self::group(gpu, &self.layout, &self.stream.buffer);
        }
    }

    pub fn bind(&self, pass: &mut RenderPass, group: u32, index: usize) {
        pass.set_bind_group(group, &self.group, &[(index * Self::STRIDE) as u32]);
    }

    fn group(gpu: &Gpu, layout: &BindGroupLayout, buffer: &Buffer) -> BindGroup {
        gpu.group(layout, &[&BufferBinding { buffer, offset: 0, size: BufferSize::new(size_of::<T>() as u64) }])
    }
}
