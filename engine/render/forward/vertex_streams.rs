//! Vertex streams. Each attribute has a buffer of its own, so a mesh stores only those that it needs, and a pass
//! fetches only those that it reads. A stream's place in the list is its buffer slot and its `@location`.

use arrayvec::ArrayVec;
use glam::{Vec3, Vec4};
use wgpu::{VertexAttribute, VertexBufferLayout, VertexStepMode, vertex_attr_array};

use super::features::Features;
use crate::scene::Mesh;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stream {
    /// W says which of a bundle's copies the vertex is in, or is negative. A half marks a level of detail.
    Position,
    Normal,
    Uv,
    Color,
    SecondUv,
    /// Places in the entity's palette.
    Joints,
    /// As floats: the matrices lead to the world, so weights that miss 1 would move a vertex that is far from the origin.
    Weights,
    /// Which of its mesh's vertices it is, for finding its morph offsets.
    Number,
}

pub(super) type Streams = ArrayVec<Stream, 8>;

static ATTRIBUTES: [VertexAttribute; 8] = [
    vertex_attr_array![0 => Float32x4][0],
    vertex_attr_array![1 => Sint16x4][0],
    vertex_attr_array![2 => Float32x2][0],
    vertex_attr_array![3 => Unorm16x4][0],
    vertex_attr_array![4 => Float32x2][0],
    vertex_attr_array![5 => Uint16x4][0],
    vertex_attr_array![6 => Float32x4][0],
    vertex_attr_array![7 => Uint32][0],
];

impl Stream {
    /// Those that a pipeline reads.
    pub fn read_with(features: Features) -> Streams {
        Self::those([
            (Self::Position, true),
            (Self::Normal, !features.contains(Features::POSITIONS_ONLY)),
            (Self::Uv, features.contains(Features::TEXTURED)),
            (Self::Color, features.contains(Features::VERTEX_COLORS)),
            (Self::SecondUv, features.contains(Features::SECOND_UV)),
            (Self::Joints, features.contains(Features::SKINNED)),
            (Self::Weights, features.contains(Features::SKINNED)),
            (Self::Number, features.contains(Features::MORPHED)),
        ])
    }

    /// All that a mesh has.
    pub fn of(mesh: &Mesh) -> Streams {
        Self::those([
            (Self::Position, true),
            (Self::Normal, true),
            (Self::Uv, true),
            (Self::Color, !mesh.colors.is_empty()),
            (Self::SecondUv, !mesh.second_uvs.is_empty()),
            (Self::Joints, mesh.deformation.is_skinned()),
            (Self::Weights, mesh.deformation.is_skinned()),
            (Self::Number, !mesh.deformation.targets.is_empty()),
        ])
    }

    fn those(streams: impl IntoIterator<Item = (Self, bool)>) -> Streams {
        streams.into_iter().filter_map(|(stream, is_wanted)| is_wanted.then_some(stream)).collect()
    }

    /// Bytes to a vertex.
    pub fn stride(self) -> u64 {
        ATTRIBUTES[self as usize].format.size()
    }

    /// Appends the whole stream of one copy of a mesh.
    pub fn encode(self, mesh: &Mesh, copy: f32, bytes: &mut Vec<u8>) {
        let vertices = mesh.vertices.iter();
        let pulls = (0..vertices.len()).map(|vertex| mesh.pulls(vertex));
        match self {
            Self::Position => append(bytes, vertices.map(|vertex| vertex.position.extend(copy))),
            Self::Normal => append(bytes, vertices.map(|vertex| snorm16(vertex.normal))),
            Self::Uv => append(bytes, vertices.map(|vertex| vertex.uv)),
            Self::Color => append(bytes, mesh.colors.iter().map(|&color| unorm16(color))),
            Self::SecondUv => append(bytes, mesh.second_uvs.iter().copied()),
            Self::Joints => append(bytes, pulls.map(|pulls| pulls.map(|(joint, _)| joint as u16))),
            Self::Weights => append(bytes, pulls.map(|pulls| pulls.map(|(_, weight)| weight))),
            Self::Number => append(bytes, 0..vertices.len() as u32),
        }
    }
}

pub(super) fn append(bytes: &mut Vec<u8>, items: impl Iterator<Item = impl bytemuck::Pod>) {
    items.for_each(|item| bytes.extend_from_slice(bytemuck::bytes_of(&item)));
}

/// The vertex buffers of a pipeline that reads these streams.
pub(super) fn buffer_layouts(streams: &[Stream]) -> Vec<Option<VertexBufferLayout<'static>>> {
    let mut layouts = Vec::new();
    for &stream in streams {
        let attributes = std::slice::from_ref(&ATTRIBUTES[stream as usize]);
        layouts.resize(stream as usize, None);
        layouts.push(Some(VertexBufferLayout {
            array_stride: stream.stride(),
            step_mode: VertexStepMode::Vertex,
            attributes,
        }));
    }
    layouts
}

fn unorm16(color: Vec4) -> [u16; 4] {
    (color * f32::from(u16::MAX) + 0.5).as_u16vec4().into()
}

fn snorm16(direction: Vec3) -> [i16; 4] {
    (direction.normalize_or_zero() * f32::from(i16::MAX)).as_i16vec3().extend(0).into()
}
