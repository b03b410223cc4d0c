//! A glTF primitive, which is one mesh with one material, as a plain list of triangles.

use glam::{DVec2, DVec3, DVec4, Vec2, Vec3, Vec4};
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::{Invalid, Valid};
use gltf::json::{Accessor, Index};

use super::deformation::DeformationReader;
use super::material::{ImportedMaterial, UvMapping};
use super::{Budget, Document, accessor, invalid};
use crate::Result;
use crate::scene::{Mesh, Vertex};

/// Reads primitives, and keeps count of what they add up to.
pub(super) struct PrimitiveReader {
    vertices: Budget,
    triangles: Budget,
    deformations: DeformationReader,
}

impl PrimitiveReader {
    pub fn new() -> Self {
        let limit = Mesh::LIMIT as u64;
        Self {
            vertices: Budget::new(limit, "vertices"),
            triangles: Budget::new(limit, "triangles"),
            deformations: DeformationReader::new(),
        }
    }

    /// The primitive's mesh, or nothing if it has no positions or is made of points or lines.
    pub fn read(
        &mut self,
        document: &Document,
        primitive: &Primitive,
        imported: &ImportedMaterial,
    ) -> Result<Option<Mesh>> {
        let mode = match primitive.mode {
            Valid(mode @ (Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan)) => mode,
            Valid(_) => return Ok(None),
            Invalid => return Err(invalid("its mode is unknown")),
        };
        let attribute = |semantic| primitive.attributes.get(&Valid(semantic)).copied();
        let Some(positions) = attribute(Semantic::Positions) else { return Ok(None) };
        let (normals, colors) = (attribute(Semantic::Normals), attribute(Semantic::Colors(0)));
        let uvs_of = |mapping: UvMapping| Some((attribute(Semantic::TexCoords(mapping.set))?, mapping));
        let (uvs, second_uvs) = (uvs_of(imported.uvs.0), imported.uvs.1.and_then(uvs_of));

        let count = accessor::count(document, positions)?;
        for other in [normals, colors, uvs.map(|(it, _)| it), second_uvs.map(|(it, _)| it)].into_iter().flatten() {
            accessor::check_per_vertex(document, other, count)?;
        }
        let corners = accessor::count(document, primitive.indices.unwrap_or(positions))?;
        let triangles = if mode == Mode::Triangles { corners / 3 } else { corners.saturating_sub(2) };
        self.triangles.spend(triangles)?;
        self.vertices.spend(if normals.is_some() { count } else { count.max(triangles * 3) })?;

        let vertex = |position| Vertex { position: DVec3::from(position).as_vec3(), normal: Vec3::Y, uv: Vec2::ZERO };
        let mut vertices: Vec<_> = accessor::read(document, positions)?.into_iter().map(vertex).collect();
        if let Some(normals) = normals {
            for (vertex, normal) in vertices.iter_mut().zip(accessor::read(document, normals)?) {
                // Exporters give a normal of zero to triangles that have no area.
                if normal != [0.0; 3] {
                    vertex.normal = DVec3::from(normal).as_vec3();
                }
            }
        }
        for (vertex, uv) in vertices.iter_mut().zip(read_uvs(document, uvs)?) {
            vertex.uv = uv;
        }
        let indices = match primitive.indices {
            Some(indices) => accessor::read(document, indices)?.into_iter().map(whole).collect::<Result<_>>()?,
            None => (0..count as u32).collect(),
        };
        let mut mesh = Mesh::new(vertices, triangle_list(mode, indices))?;
        mesh.colors = colors.map_or(Ok(Vec::new()), |colors| read_colors(document, colors))?;
        mesh.second_uvs = read_uvs(document, second_uvs)?;
        let drawn = if normals.is_some() { count } else { triangles * 3 };
        mesh.deformation = self.deformations.read(document, primitive, count, drawn)?;
        Ok(Some(if normals.is_some() { mesh } else { flat_shaded(&mesh)? }))
    }
}

/// Texture coordinates with their transform built in, or none.
fn read_uvs(document: &Document, source: Option<(Index<Accessor>, UvMapping)>) -> Result<Vec<Vec2>> {
    let Some((index, mapping)) = source else { return Ok(Vec::new()) };
    let moved = |uv| mapping.transform.transform_point2(DVec2::from(uv).as_vec2());
    let uvs: Vec<_> = accessor::read(document, index)?.into_iter().map(moved).collect();
    if !uvs.iter().all(|uv| uv.is_finite()) {
        return Err(invalid(format!("accessor {index}: a texture coordinate isn't finite")));
    }
    Ok(uvs)
}

fn read_colors(document: &Document, index: Index<Accessor>) -> Result<Vec<Vec4>> {
    Ok(if accessor::is_vec4(document, index)? {
        accessor::read_finite(document, index)?.into_iter().map(|rgba| DVec4::from(rgba).as_vec4()).collect()
    } else {
        accessor::read_finite(document, index)?.into_iter().map(|rgb| DVec3::from(rgb).as_vec3().extend(1.0)).collect()
    })
}

fn whole([index]: [f64; 1]) -> Result<u32> {
    if f64::from(index as u32) == index { Ok(index as u32) } else { Err(invalid(format!("{index} isn't an index"))) }
}

fn triangle_list(mode: Mode, indices: Vec<u32>) -> Vec<u32> {
    let threes = indices.array_windows();
    match mode {
        // Every other triangle of a strip runs the opposite way round.
        Mode::TriangleStrip => {
            threes.enumerate().flat_map(|(at, &[a, b, c])| if at % 2 == 0 { [a, b, c] } else { [a, c, b] }).collect()
        }
        Mode::TriangleFan => threes.flat_map(|&[_, b, c]| [indices[0], b, c]).collect(),
        _ => indices,
    }
}

/// Gives each triangle corners of its own that face as it does, which is what glTF asks for without normals.
fn flat_shaded(mesh: &Mesh) -> Result<Mesh> {
    let corners = mesh.indices.as_chunks().0.iter().flat_map(|triangle| {
        let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize]);
        let normal = (b.position - a.position).cross(c.position - a.position).normalize_or(Vec3::Y);
        [a, b, c].map(|vertex| Vertex { normal, ..vertex })
    });
    let flat = Mesh::new(corners.collect(), (0..mesh.indices.len() as u32).collect())?;
    let (colors, second_uvs) = (by_corner(&mesh.colors, &mesh.indices), by_corner(&mesh.second_uvs, &mesh.indices));
    Ok(Mesh { colors, second_uvs, deformation: mesh.flat_deformation(), ..flat })
}

/// An attribute's value for each index. One that a mesh lacks stays empty.
fn by_corner<T: Copy>(values: &[T], indices: &[u32]) -> Vec<T> {
    indices.iter().filter_map(|&index| values.get(index as usize).copied()).collect()
}
