//! Triangles, in metres, wound anticlockwise when seen from outside.

use glam::{Vec2, Vec3};

use crate::math::Bounds;

/// A corner of a triangle.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Vertex {
    /// Where it is.
    pub position: Vec3,
    /// Which way the surface faces there, with length 1.
    pub normal: Vec3,
    /// Its texture coordinates, with V down.
    pub uv: Vec2,
}

/// The plain solid that a mesh looks like, which a body without a collider of its own takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Likeness {
    /// Its bounds. They may be flat, as a plane's are.
    Box,
    /// The ball, upright capsule or upright cylinder that fills its bounds.
    Sphere,
    Capsule,
    Cylinder,
    /// Nothing simpler than its triangles.
    Other,
}

/// A shape made of triangles.
#[derive(Clone, Debug)]
pub struct Mesh {
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) indices: Vec<u32>,
    pub(crate) bounds: Bounds,
    pub(crate) likeness: Likeness,
}
