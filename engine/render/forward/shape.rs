//! What culling knows of a mesh: its bounds, its levels of detail, and the faces that can hide other things.

use std::cell::{Cell, OnceCell};

use glam::Vec3;

use crate::{math::Bounds, scene::Mesh};

/// A mesh gets levels of detail once so many entities have had it, with so many triangles among them. For fewer, making
/// the levels and drawing each would cost more than they saved.
const SHARED: usize = 4;
const MANY_TRIANGLES: usize = 30_000;
/// In a world of so many entities, most are far away and there are hundreds of meshes, so a tenth as many add up.
const LARGE_WORLD: usize = 10_000;
/// A face can hide things if it has this share of the area of the largest side of the mesh's box.
const LARGE_FACE: f32 = 0.005;
const MOST_FACES: usize = 128;

/// A flat, convex face, anticlockwise. A triangle has its last corner twice.
pub(super) type Face = [Vec3; 4];

pub(super) struct Shape {
    pub bounds: Bounds,
    /// Largest first. They are looked for when a solid thing first has the mesh.
    faces: OnceCell<Vec<Face>>,
    /// Each with its error.
    levels: OnceCell<Vec<(f32, Mesh)>>,
    uses: Cell<usize>,
}

impl Shape {
    pub fn new(mesh: &Mesh) -> Self {
        Self { bounds: mesh.bounds, faces: OnceCell::new(), levels: OnceCell::new(), uses: Cell::new(0) }
    }

    /// Hears of one more entity with the mesh, in a world of so many. Returns whether that made its levels.
    pub fn add_user(&self, mesh: &Mesh, entities: usize) -> bool {
        self.uses.update(|uses| uses.saturating_add(1));
        let triangles = if entities < LARGE_WORLD { MANY_TRIANGLES } else { MANY_TRIANGLES / 10 };
        let enough = SHARED.max(triangles / (mesh.indices.len() / 3).max(1));
        self.uses.get() >= enough
            && self.levels.get().is_none()
            && !self.levels.get_or_init(|| levels_of(mesh)).is_empty()
    }

    /// Whether a solid thing of this shape can hide others.
    pub fn can_occlude(&self, mesh: &Mesh) -> bool {
        !self.faces.get_or_init(|| large_faces(mesh)).is_empty()
    }

    pub fn faces(&self) -> &[Face] {
        self.faces.get().map_or(&[], Vec::as_slice)
    }

    pub fn levels(&self) -> &[(f32, Mesh)] {
        self.levels.get().map_or(&[], Vec::as_slice)
    }
}

#[cfg(feature = "lod")]
fn levels_of(mesh: &Mesh) -> Vec<(f32, Mesh)> {
    mesh.levels()
}

#[cfg(not(feature = "lod"))]
fn levels_of(_: &Mesh) -> Vec<(f32, Mesh)> {
    Vec::new()
}

fn area(&[a, b, c, d]: &Face) -> f32 {
    (c - a).cross(d - b).length() / 2.0
}

/// Two triangles in a row that make a quad are joined, since the seam between two faces hides nothing.
fn large_faces(mesh: &Mesh) -> Vec<Face> {
    let size = mesh.bounds.size();
    let least = LARGE_FACE * (size * Vec3::new(size.y, size.z, size.x)).max_element();
    let (mut triangles, mut faces) = (mesh.corners().peekable(), Vec::new());
    while let Some(triangle @ [a, b, c]) = triangles.next() {
        let quad = triangles.peek().and_then(|&next| joined(triangle, next));
        if quad.is_some() {
            triangles.next();
        }
        faces.extend(Some(quad.unwrap_or([a, b, c, c])).filter(|face| area(face) > least));
    }
    faces.sort_unstable_by(|one, other| area(other).total_cmp(&area(one)));
    faces.truncate(MOST_FACES);
    faces
}

/// The two as one face, if they share an edge and that is flat and convex.
fn joined(one: [Vec3; 3], other: [Vec3; 3]) -> Option<Face> {
    let turns = |[a, b, c]: [Vec3; 3]| [[a, b, c], [b, c, a], [c, a, b]];
    let across =
        |[a, b, c]: [Vec3; 3]| turns(other).iter().find(|it| it[0] == a && it[1] == c).map(|it| [a, b, c, it[2]]);
    let face @ [a, b, c, d] = turns(one).into_iter().find_map(across)?;
    let normal = (b - a).cross(c - b).try_normalize()?;
    let is_flat = normal.dot(d - a).abs() < 1e-4 * a.distance(c);
    (is_flat && normal.dot((c - b).cross(d - c)) > 0.0 && normal.dot((a - d).cross(b - a)) > 0.0).then_some(face)
}

#[test]
fn a_box_has_six_faces_and_a_fine_ball_none() {
    let faces = large_faces(&Mesh::cuboid(Vec3::new(1.0, 2.0, 3.0)));
    assert_eq!(Vec::from_iter(faces.iter().map(area)), [6.0, 6.0, 3.0, 3.0, 2.0, 2.0]);
    let circle = (0..=400).map(|step| glam::Vec2::from_angle(step as f32 / 400.0 * std::f32::consts::PI));
    let ball = Mesh::lathe(&Vec::from_iter(circle.map(|it| glam::Vec2::new(it.y.max(0.0), -it.x)))).unwrap();
    assert!(large_faces(&ball).is_empty());
}

#[cfg(feature = "lod")]
#[test]
fn a_mesh_gets_its_levels_once_and_sooner_in_a_large_world() {
    let ball = Mesh::sphere(1.0);
    let triangles = ball.indices.len() / 3;
    for (entities, expected) in [(100, 30_000 / triangles), (10_000, 4.max(3000 / triangles))] {
        let shape = Shape::new(&ball);
        assert_eq!(Vec::from_iter((1..=200).filter(|_| shape.add_user(&ball, entities))), [expected]);
    }
}
