//! Pictures and glTF 2.0 scenes from files. `docs/import.md` lists what is read, what is ignored and the limits.
//!
//! A file may be broken in any way, and a panic would end a game in the browser. The `gltf` crate's own checks and
//! readers can panic, so it only splits the container and supplies the plain JSON types. Here every index is looked
//! up with `item`, and every count is charged to a `Budget` before any memory is spent on it.

mod accessor;
mod animation;
mod camera;
mod deformation;
mod document;
mod files;
mod light;
mod material;
mod nodes;
mod panorama;
mod picture;
mod prefab;
mod primitive;
mod skin;
#[cfg(test)]
mod tests;
mod texture;
pub(crate) mod tiled;

use std::fmt::Display;
use std::path::Path;

pub(crate) use files::Stamps;
pub use files::{File, Folder};
pub use prefab::Prefab;

pub use crate::scene::Name;

use crate::assets::{Mesh, MeshHandle, Store, Texture, TextureHandle};
use crate::scene::Clip;
use crate::{Error, Result};
use document::Document;
use files::Files;
use material::MaterialReader;
use prefab::Part;

/// A glTF scene that has been read and checked. `Context::add_model` turns it into a [`Prefab`] to spawn.
///
/// ```
/// # use misket::import::Model;
/// let rocket = Model::open("examples/art/rocket.glb")?;
/// # Ok::<(), misket::Error>(())
/// ```
#[doc(alias("gltf", "glb"))]
#[derive(Clone, Debug)]
pub struct Model {
    meshes: Store<MeshHandle, Mesh>,
    textures: Vec<(TextureHandle, Texture)>,
    /// Their handles are the model's own, for the two lists above.
    parts: Vec<Part>,
    clips: Vec<Clip>,
    warnings: Vec<String>,
}

impl Model {
    /// Reads a GLB file, or a glTF file whose buffers and images are data URIs. With `include_bytes!`, this works on
    /// the web too.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::read(bytes, None)
    }

    /// Reads a GLB or glTF file, and any buffers and images that it names in its own folder or below.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        // The program has named this file, so it may be a link that leads out of its folder.
        let bytes = files::read(path, &mut files::budget()).map_err(within(path.display()))?;
        Self::from_file(&File::at(path, bytes)).map_err(within(path.display()))
    }

    /// Reads a file by its path from a folder, anywhere under which it may refer to others. It waits for the disk, so
    /// a page loads a [`Batch`](crate::Batch) instead.
    pub fn open_in(folder: impl Into<Folder>, name: &str) -> Result<Self> {
        let read = folder.into().read(name, Self::from_file);
        read.map_or_else(|| Err(invalid(format!("{name}: it hasn't been downloaded"))), |(model, _)| model)
    }

    /// What the file has and the importer leaves out, a sentence each. `Context::add_model` logs them.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(crate) fn from_file(file: &File) -> Result<Self> {
        Self::read(file.bytes(), Some(file))
    }

    fn read(bytes: &[u8], file: Option<&File>) -> Result<Self> {
        let mut files = Files { file };
        files::budget().spend(bytes.len() as u64)?;
        let document = Document::parse(bytes, &mut files)?;
        let mut materials = MaterialReader::default();
        let (mut parts, meshes) = nodes::read(&document, &mut materials)?;
        skin::rig(&document, &mut parts, &meshes)?;
        let clips = animation::read(&document, &mut parts)?;
        let textures = materials.textures.decode(&document, &mut files)?;

        let mut ignored = document.ignored;
        ignored.extend(materials.has_dropped_uvs.then(|| "a material with a third UV set or transform".into()));
        let name = file.map_or_else(|| "a model read from bytes".into(), File::shown);
        let warnings = ignored.iter().map(|it| format!("{name} has {it}, which the importer ignores")).collect();
        Ok(Self { meshes, textures, parts, clips, warnings })
    }
}

/// How much of something a file may still ask for.
struct Budget {
    left: u64,
    limit: u64,
    unit: &'static str,
}

impl Budget {
    fn new(limit: u64, unit: &'static str) -> Self {
        Self { left: limit, limit, unit }
    }

    fn spend(&mut self, amount: u64) -> Result {
        let over = || invalid(format!("over the limit of {} {}", self.limit, self.unit));
        self.left = self.left.checked_sub(amount).ok_or_else(over)?;
        Ok(())
    }
}

/// The item that a file refers to by its index.
fn item<'a, T>(list: &'a [T], index: usize, kind: &str) -> Result<&'a T> {
    list.get(index).ok_or_else(|| invalid(format!("there is no {kind} {index}: the file has {}", list.len())))
}

fn invalid(cause: impl Display) -> Error {
    Error::Invalid(cause.to_string())
}

/// Puts the place of an error in front of it, as in "mesh 2: accessor 7: it runs past the end of its buffer view".
fn within<E: Display>(place: impl Display) -> impl FnOnce(E) -> Error {
    move |error| invalid(format!("{place}: {error}"))
}
