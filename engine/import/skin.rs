//! Giving a glTF scene's nodes their skins and morph weights.

use std::collections::BTreeMap;

use glam::{Affine3A, DMat4};
use gltf::json::{Index, Node};

use super::prefab::{Joints, Part};
use super::{Budget, Document, accessor, invalid, item, within};
use crate::Result;
use crate::assets::Store;
use crate::scene::{Mesh, MeshHandle};

/// Joints and morph targets, counted once for each entity that has them.
const MAX_POSED: u64 = 1_000_000;

/// Gives the parts their skins and morph weights. A node's are also those of the children that hold its primitives.
pub(super) fn rig(document: &Document, parts: &mut [Part], meshes: &Store<MeshHandle, Mesh>) -> Result {
    let part_of: BTreeMap<_, _> = parts.iter().zip(0..).filter_map(|(part, at)| Some((part.node?, at))).collect();
    let mut skins = BTreeMap::<usize, Joints>::new();
    let mut posed = Budget::new(MAX_POSED, "joints and morph targets");
    for at in 0..parts.len() {
        let Some((mesh, _)) = parts[at].look else { continue };
        let owner = parts[at].parent.filter(|_| parts[at].node.is_none()).unwrap_or(at);
        let Some(index) = parts[owner].node else { continue };
        let (node, mesh) = (&document.root.nodes[index], meshes.get(mesh)?);
        let targets = mesh.deformation.targets.len();
        posed.spend(targets as u64)?;
        if targets > parts[owner].weights.len() {
            parts[owner].weights = weights(document, node, targets).map_err(within(format_args!("node {index}")))?;
        }

        let Some(skin) = node.skin.map(|skin| skin.value()).filter(|_| mesh.deformation.is_skinned()) else { continue };
        let joints = match skins.get(&skin) {
            Some(joints) => joints.clone(),
            None => joints(document, skin, &part_of, &mut posed).map_err(within(format_args!("skin {skin}")))?,
        };
        posed.spend(joints.len() as u64)?;
        if let Some(past) = mesh.used_joints().find(|&joint| joint >= joints.len()) {
            let count = joints.len();
            return Err(invalid(format!("node {index}: its mesh uses joint {past}, but skin {skin} has {count}")));
        }
        skins.insert(skin, joints.clone());
        parts[at].skin = Some(joints);
    }
    Ok(())
}

/// The weights that a node starts with: its own, or else its mesh's, or else none.
fn weights(document: &Document, node: &Node, targets: usize) -> Result<Vec<f32>> {
    let of_mesh = || document.root.meshes.get(node.mesh?.value())?.weights.as_deref();
    let given = node.weights.as_deref().or_else(of_mesh).unwrap_or_default();
    let weights: Vec<_> = (0..targets).map(|target| given.get(target).copied().unwrap_or(0.0)).collect();
    let is_finite = weights.iter().all(|weight| weight.is_finite());
    if is_finite { Ok(weights) } else { Err(invalid("its morph weights aren't finite")) }
}

fn joints(document: &Document, index: usize, part_of: &BTreeMap<usize, usize>, posed: &mut Budget) -> Result<Joints> {
    let skin = item(&document.root.skins, index, "skin")?;
    let mut matrices = Vec::new();
    if let Some(given) = skin.inverse_bind_matrices {
        let count = accessor::count(document, given)?;
        if count < skin.joints.len() as u64 {
            return Err(invalid(format!("it has {} joints, but {count} inverse bind matrices", skin.joints.len())));
        }
        posed.spend(count)?;
        matrices = accessor::read_finite(document, given)?;
    }
    let joint = |(at, node): (usize, &Index<Node>)| {
        let part = part_of.get(&node.value()).ok_or_else(|| invalid(format!("its joint {node} isn't in the scene")))?;
        let matrix = matrices.get(at).map_or(DMat4::IDENTITY, DMat4::from_cols_array);
        Ok((*part, Affine3A::from_mat4(matrix.as_mat4())))
    };
    skin.joints.iter().enumerate().map(joint).collect()
}
