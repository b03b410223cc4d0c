//! Buffers that are refilled every frame, and grow when they must.

use std::marker::PhantomData;

use bytemuck::Pod;
use wgpu::{BindGroup, BindGroupLayout, Buffer, BufferBinding, BufferSize, BufferUsages, RenderPass};

use super::gpu::{Gpu, Slot};

/// The alignment that every GPU accepts for a uniform's offset.
const ALIGNMENT: usize = 256;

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
        let grew = self.make_room(gpu, size_of_val(items) as u64);
        if !items.is_empty() {
            gpu.queue.write_buffer(&self.buffer, 0, bytemuck::cast_slice(items));
        }
        grew
    }

    /// Writes items that lie apart, with no copy in between.
    pub fn gather<'a, T: Pod>(&mut self, gpu: &Gpu, items: impl ExactSizeIterator<Item = &'a T>) {
        let size = (items.len() * size_of::<T>()) as u64;
        self.make_room(gpu, size);
        if let Some(mut view) =
            BufferSize::new(size).and_then(|size| gpu.queue.write_buffer_with(&self.buffer, 0, size))
        {
            let mut bytes = view.slice(..);
            for (index, item) in items.enumerate() {
                bytes
                    .slice(index * size_of::<T>()..(index + 1) * size_of::<T>())
                    .copy_from_slice(bytemuck::bytes_of(item));
            }
        }
    }

    fn make_room(&mut self, gpu: &Gpu, size: u64) -> bool {
        let grows = size > self.buffer.size();
        if grows {
            let room = (size + size / 2).next_multiple_of(4).min(gpu.device.limits().max_buffer_size).max(size);
            self.buffer = gpu.buffer(self.label, room, self.buffer.usage());
        }
        grows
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
