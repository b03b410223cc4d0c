//! Suballocating vertex and index buffers. Meshes share pages, so that a run of draws binds them once.

use std::ops::Range;

use range_alloc::RangeAllocator;
use slotmap::{DefaultKey, SlotMap};
use wgpu::{Buffer, BufferUsages, IndexFormat};

use super::vertex_streams::{Stream, append};
use crate::{
    render::{gpu::Gpu, passes::Pass},
    scene::Mesh,
};

/// A new page is made for all that is waiting to be uploaded, within these sizes. A larger mesh has its own.
const SMALLEST_PAGE: Size = Size { vertices: 8 << 10, indices: 64 << 10 };
const LARGEST_PAGE: Size = Size { vertices: 1 << 20, indices: 8 << 20 };
/// Kept between uploads. It holds a bundle, so that one that is made in mid-play allocates nothing.
const KEPT_BYTES: usize = 512 << 10;

#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    vertices: u64,
    indices: u64,
}

impl Size {
    /// For when more is to come, but not how much.
    pub const ROOMY: Self = Self { vertices: 32 << 10, indices: 256 << 10 };

    /// The room that these meshes take.
    pub fn of<'a>(meshes: impl IntoIterator<Item = &'a Mesh>) -> Self {
        meshes.into_iter().fold(Self::default(), |sum, mesh| Self {
            vertices: sum.vertices + mesh.vertices.len() as u64,
            indices: sum.indices + 2 * mesh.indices.len() as u64,
        })
    }

    pub fn without(self, mesh: &Mesh) -> Self {
        let less = Self::of([mesh]);
        Self { vertices: self.vertices - less.vertices, indices: self.indices - less.indices }
    }
}

struct Page {
    streams: Vec<Stream>,
    /// One for each stream.
    vertex_buffers: Vec<Buffer>,
    index_buffer: Buffer,
    vertices: RangeAllocator<u64>,
    indices: RangeAllocator<u64>,
}

/// Where a mesh is.
pub(super) struct Allocation {
    pub page: DefaultKey,
    vertices: Range<u64>,
    /// The triangles, and then the same with the other winding.
    indices: Range<u64>,
}

impl Allocation {
    pub fn indices(&self, flips_winding: bool) -> Range<u32> {
        let count = (self.indices.end - self.indices.start) as u32 / 2;
        let first = self.indices.start as u32 + if flips_winding { count } else { 0 };
        first..first + count
    }
}

#[derive(Default)]
pub(super) struct MeshPages {
    pages: SlotMap<DefaultKey, Page>,
    /// What is being uploaded.
    bytes: Vec<u8>,
}

impl MeshPages {
    /// Uploads a mesh once for each of the `copies`, which are the numbers that its positions get as W.
    pub fn upload(&mut self, gpu: &Gpu, mesh: &Mesh, streams: &[Stream], copies: &[f32], waiting: Size) -> Allocation {
        let allocation = self.allocate(gpu, streams, Size::of(copies.iter().map(|_| mesh)), waiting);
        let (page, bytes) = (&self.pages[allocation.page], &mut self.bytes);
        bytes.reserve(KEPT_BYTES);
        for (stream, buffer) in streams.iter().zip(&page.vertex_buffers) {
            for &copy in copies {
                stream.encode(mesh, copy, bytes);
            }
            gpu.queue.write_buffer(buffer, allocation.vertices.start * stream.stride(), bytes);
            bytes.clear();
        }

        // WebGL2 can't add a base vertex to indices as it draws, so it is added here.
        let bases =
            (0..copies.len()).map(|copy| allocation.vertices.start as u32 + (copy * mesh.vertices.len()) as u32);
        append(bytes, bases.flat_map(|base| mesh.indices.iter().map(move |index| base + index)));
        let half = bytes.len();
        bytes.extend_from_within(..);
        bytes[half..].as_chunks_mut::<4>().0.chunks_mut(3).for_each(<[_]>::reverse);
        gpu.queue.write_buffer(&page.index_buffer, allocation.indices.start * 4, bytes);
        bytes.clear();
        bytes.shrink_to(KEPT_BYTES);
        allocation
    }

    /// A page goes with its last mesh.
    pub fn free(&mut self, allocation: Allocation) {
        let page = &mut self.pages[allocation.page];
        page.vertices.free_range(allocation.vertices);
        page.indices.free_range(allocation.indices);
        if page.vertices.is_empty() {
            self.pages.remove(allocation.page);
        }
    }

    pub fn bind(&self, pass: &mut Pass, page: DefaultKey) {
        let page = &self.pages[page];
        for (&stream, buffer) in page.streams.iter().zip(&page.vertex_buffers) {
            pass.set_vertex_buffer(stream as u32, buffer.slice(..));
        }
        pass.set_index_buffer(page.index_buffer.slice(..), IndexFormat::Uint32);
    }

    fn allocate(&mut self, gpu: &Gpu, streams: &[Stream], size: Size, waiting: Size) -> Allocation {
        // An allocator has no empty ranges to give. One index draws nothing.
        let size = Size { vertices: size.vertices.max(1), indices: size.indices.max(1) };
        let mut alike = self.pages.iter_mut().filter(|(_, page)| page.streams == streams);
        alike.find_map(|(key, page)| page.allocate(key, size)).unwrap_or_else(|| {
            let room = Size {
                vertices: waiting.vertices.clamp(SMALLEST_PAGE.vertices, LARGEST_PAGE.vertices).max(size.vertices),
                indices: waiting.indices.clamp(SMALLEST_PAGE.indices, LARGEST_PAGE.indices).max(size.indices),
            };
            let key = self.pages.insert(Page::new(gpu, streams, room));
            self.pages[key].allocate(key, size).expect("the page was made large enough")
        })
    }
}

impl Page {
    fn new(gpu: &Gpu, streams: &[Stream], size: Size) -> Self {
        let buffer = |label, bytes, usage| gpu.buffer(label, bytes, usage | BufferUsages::COPY_DST);
        Self {
            streams: streams.to_vec(),
            vertex_buffers: streams
                .iter()
                .map(|it| buffer("vertices", size.vertices * it.stride(), BufferUsages::VERTEX))
                .collect(),
            index_buffer: buffer("indices", size.indices * 4, BufferUsages::INDEX),
            vertices: RangeAllocator::new(0..size.vertices),
            indices: RangeAllocator::new(0..size.indices),
        }
    }

    fn allocate(&mut self, key: DefaultKey, size: Size) -> Option<Allocation> {
        let vertices = self.vertices.allocate_range(size.vertices).ok()?;
        let Ok(indices) = self.indices.allocate_range(size.indices) else {
            self.vertices.free_range(vertices);
            return None;
        };
        Some(Allocation { page: key, vertices, indices })
    }
}
