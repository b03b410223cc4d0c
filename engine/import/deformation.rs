//! What bends a glTF primitive: its vertices' joints and weights, and its morph targets.

use glam::{DVec3, Vec3};
use gltf::json::mesh::{Primitive, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Index};

use super::{Budget, Document, accessor};
use crate::Result;
use crate::assets::{Deformation, Influences, Offset};

const MAX_TARGETS: u64 = 256;
/// Vertices, counted once for each morph target and each set of four joints.
const MAX_DEFORMED: u64 = 4_000_000;

/// Reads what bends primitives, and keeps count of what that adds up to.
pub(super) struct DeformationReader {
    vertices: Budget,
}

impl DeformationReader {
    pub fn new() -> Self {
        Self { vertices: Budget::new(MAX_DEFORMED, "skinned and morphed vertices") }
    }

    /// For the `count` vertices that the file has. The mesh will have `drawn`, if it has to split them.
    pub fn read(&mut self, document: &Document, primitive: &Primitive, count: u64, drawn: u64) -> Result<Deformation> {
        let attribute = |semantic| primitive.attributes.get(&Valid(semantic)).copied();
        let set = |set| attribute(Semantic::Joints(set)).zip(attribute(Semantic::Weights(set)));
        let sets: Vec<_> = (0..).map_while(set).collect();
        let targets = primitive.targets.as_deref().unwrap_or_default();
        Budget::new(MAX_TARGETS, "morph targets").spend(targets.len() as u64)?;
        self.vertices.spend(drawn.max(count) * (sets.len() + targets.len()) as u64)?;

        let mut pulls = Vec::new();
        for &(joints, weights) in &sets {
            pulls.push((per_vertex::<4>(document, joints, count)?, per_vertex::<4>(document, weights, count)?));
        }
        let influences = |vertex: usize| {
            let pairs = pulls.iter().flat_map(|(joints, weights)| joints[vertex].into_iter().zip(weights[vertex]));
            Influences::strongest(pairs.map(|(joint, weight)| (joint as u16, weight as f32)))
        };
        let skinned = if sets.is_empty() { 0 } else { count as usize };

        let offsets = |index: Option<Index<Accessor>>| match index {
            Some(index) => Ok(per_vertex(document, index, count)?.into_iter().map(narrow).collect()),
            None => Result::<_>::Ok(vec![Vec3::ZERO; count as usize]),
        };
        let mut shapes = Vec::new();
        for target in targets {
            let pairs = offsets(target.positions)?.into_iter().zip(offsets(target.normals)?);
            shapes.push(pairs.map(|(position, normal)| Offset { position, normal }).collect());
        }
        Ok(Deformation::new((0..skinned).map(influences).collect(), shapes))
    }
}

fn narrow(vector: [f64; 3]) -> Vec3 {
    DVec3::from(vector).as_vec3()
}

fn per_vertex<const N: usize>(document: &Document, index: Index<Accessor>, count: u64) -> Result<Vec<[f64; N]>> {
    accessor::check_per_vertex(document, index, count)?;
    accessor::read_finite(document, index)
}
