//! Leaving out of a mesh what bounced light can't show. A furnished room is mostly knobs, rails and round cushions.
//!
//! Parts that are too small are dropped. The rest is thinned by vertex clustering: the vertices that are in one small cube
//! and face one way become one. Those on a crease stay put, so walls keep their thickness and stay sealed.

use glam::{IVec3, Vec3};
use rustc_hash::FxHashMap;

use super::lattice::face_of;
use crate::{assets::Mesh, math::Bounds};

/// What is shorter or narrower than this, in cells, is too small to matter.
const LEAST_SIZE: [f32; 2] = [0.3, 0.1];
/// The side of a cluster, in cells.
const CLUSTER: f32 = 0.25;
/// Vertices in one place make a crease if the cosine between their normals is under this.
const CREASE: f32 = 0.9;

pub(super) fn is_too_small(size_in_cells: Vec3) -> bool {
    size_in_cells.max_element() < LEAST_SIZE[0] || Bounds::middle_side(size_in_cells) < LEAST_SIZE[1]
}

/// Triangles, as numbers of the mesh's vertices. `cell` is the size of one in the mesh's own space.
pub(super) fn simplified(mesh: &Mesh, cell: f32) -> Vec<[u32; 3]> {
    let (vertices, triangles) = (&mesh.vertices, mesh.indices.as_chunks::<3>().0);
    let cube_at = |position: Vec3, side: f32| (position / (cell * side)).round().as_ivec3();

    // Welding: each vertex stands for the first that is in its place.
    let (mut firsts, mut is_creased) = (FxHashMap::<IVec3, usize>::default(), vec![false; vertices.len()]);
    let weld = |number: usize| {
        let first = *firsts.entry(cube_at(vertices[number].position, 1e-4)).or_insert(number);
        is_creased[first] |= vertices[first].normal.dot(vertices[number].normal) < CREASE;
        first
    };
    let welded: Vec<usize> = (0..vertices.len()).map(weld).collect();

    // The connected parts, by union-find.
    let mut parents = welded.clone();
    for &[a, b, c] in triangles {
        let roots = [a, b, c].map(|number| root(&mut parents, number as usize));
        roots.into_iter().for_each(|other| parents[other] = roots[0]);
    }
    let parts: Vec<usize> = (0..vertices.len()).map(|number| root(&mut parents, number)).collect();
    let mut boxes = vec![Bounds::EMPTY; vertices.len()];
    for (vertex, &part) in vertices.iter().zip(&parts) {
        boxes[part] = boxes[part].union(Bounds { min: vertex.position, max: vertex.position });
    }
    let matters = |number: usize| !is_too_small(boxes[parts[number]].size() / cell);

    // A cluster is its outermost vertex, so that a part shrinks as little as it can.
    let cluster = |it: usize| (parts[it], cube_at(vertices[it].position, CLUSTER), face_of(vertices[it].normal));
    let out = |number: usize| vertices[number].position.distance_squared(boxes[parts[number]].center());
    let mut outermost = FxHashMap::default();
    for number in (0..vertices.len()).filter(|&it| welded[it] == it && !is_creased[it] && matters(it)) {
        let best = outermost.entry(cluster(number)).or_insert(number);
        *best = if out(number) > out(*best) { number } else { *best };
    }
    let moved = |number: u32| match welded[number as usize] {
        first if is_creased[first] => number,
        first => outermost[&cluster(first)] as u32,
    };
    let kept = triangles.iter().filter(|triangle| matters(triangle[0] as usize)).map(|triangle| triangle.map(moved));
    kept.filter(|[a, b, c]| a != b && b != c && c != a).collect()
}

fn root(parents: &mut [usize], mut number: usize) -> usize {
    while parents[number] != number {
        parents[number] = parents[parents[number]];
        number = parents[number];
    }
    number
}

#[test]
fn a_knob_is_dropped_a_cushion_is_thinned_and_a_thin_wall_is_kept_whole() {
    let wall = Mesh::cuboid(Vec3::new(3.0, 3.0, 0.02));
    let knob = Mesh::sphere(0.05).transformed(&crate::math::Transform::at(0.0, 0.0, 0.05));
    assert_eq!(simplified(&wall.clone().merged(&knob), 1.0).into_flattened(), wall.indices);
    let cushion = Mesh::sphere(0.3);
    let left = simplified(&cushion, 1.0).len();
    assert!(left > 20 && left < cushion.indices.len() / 3 / 4, "{left}");
}
