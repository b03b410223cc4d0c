//! The kit's meshes. They have far fewer triangles than the engine's, because there are thousands of each.

use std::f32::consts::{PI, TAU};

use misket::{prelude::*, scene::Vertex};

/// How much of each side of a block its bevel takes.
const BEVEL: f32 = 0.05;
/// How many faces go round a round thing.
const SIDES: u32 = 16;

/// Six faces, drawn in from their edges and joined. The joins blend the faces' normals, and so look round.
pub fn block() -> Mesh {
    let signs = |corner: u32| Vec3::from([1, 2, 4].map(|bit| if corner & bit == 0 { -1.0 } else { 1.0 }));
    let vertex = |index: u32| {
        let (corner, axis) = (signs(index / 3), index as usize % 3);
        let normal = Vec3::AXES[axis] * corner;
        let position = corner * (0.5 - BEVEL) + normal * BEVEL;
        Vertex { position, normal, uv: vec2(position[(axis + 1) % 3], position[(axis + 2) % 3]) + 0.5 }
    };
    let vertices: Vec<_> = (0..24).map(vertex).collect();
    let mut triangles = Vec::new();
    for corner in 0..8 {
        triangles.push([0, 1, 2].map(|axis| corner * 3 + axis));
        for axis in 0..3 {
            let (second, third) = ((axis + 1) % 3, (axis + 2) % 3);
            let beside = |bits: u32, face: u32| (corner | bits) * 3 + face;
            let mut quad = |[a, b, c, d]: [u32; 4]| triangles.extend([[a, b, c], [a, c, d]]);
            let (along, u, v) = (1 << axis, 1 << second, 1 << third);
            if corner & (u | v) == 0 {
                quad([0, u, u | v, v].map(|bits| beside(bits, axis)));
            }
            if corner & along == 0 {
                quad([beside(0, second), beside(along, second), beside(along, third), beside(0, third)]);
            }
        }
    }
    for triangle in &mut triangles {
        let [a, b, c] = triangle.map(|index| vertices[index as usize].position);
        if (b - a).cross(c - a).dot(a) < 0.0 {
            triangle.reverse();
        }
    }
    Mesh::new(vertices, triangles.into_flattened()).expect("a block is a mesh")
}

pub fn ball() -> Mesh {
    let outward = |row: u32| vec2(sin(PI * row as f32 / 10.0), -cos(PI * row as f32 / 10.0));
    spun(&(0..=10).map(|row| (outward(row) * 0.5, outward(row))).collect::<Vec<_>>())
}

/// A cylinder or a cone with softened rims. `top` is its upper radius.
pub fn drum(top: f32) -> Mesh {
    let (side, rim) = (vec2(1.0, 0.5 - top), 0.03);
    spun(&[
        (vec2(0.0, -0.5), Vec2::NEG_Y),
        (vec2(0.5 - rim, -0.5), Vec2::NEG_Y),
        (vec2(0.5, rim / 2.0 - 0.5), side),
        (vec2(top, 0.5 - rim / 2.0), side),
        (vec2((top - rim).max(0.0), 0.5), Vec2::Y),
        (vec2(0.0, 0.5), Vec2::Y),
    ])
}

pub fn ring() -> Mesh {
    let outward = (0..=6).map(|row| TAU * row as f32 / 6.0).map(|angle| vec2(cos(angle), sin(angle)));
    spun(&outward.map(|out| (vec2(0.4 + 0.1 * out.x, 0.5 * out.y), out * vec2(5.0, 1.0))).collect::<Vec<_>>())
}

pub fn wedge() -> Mesh {
    let side = Mesh::extrusion(&[vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5)], 1.0).expect("a triangle");
    side.transformed(&super::turned(0.0, 0.0, 0.0, 90.0))
}

/// Spins points, each with its normal, about Y. They are (radius, height), listed from the bottom.
fn spun(profile: &[(Vec2, Vec2)]) -> Mesh {
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for (row, &(point, normal)) in (0..).zip(profile) {
        for side in 0..=SIDES {
            let round = side as f32 / SIDES as f32;
            let swing = |flat: Vec2| vec3(flat.x * sin(round * TAU), flat.y, flat.x * cos(round * TAU));
            vertices.push(Vertex { position: swing(point), normal: swing(normal), uv: vec2(round, 0.5 - point.y) });
            if row > 0 && side > 0 {
                let here = row * (SIDES + 1) + side;
                let below = here - SIDES - 1;
                indices.extend([below - 1, below, here, below - 1, here, here - 1]);
            }
        }
    }
    Mesh::new(vertices, indices).expect("a profile makes a mesh")
}
