//! What is in the world: entities, and the components that make them seen.
//!
//! Metres, seconds and radians; Y is up and things face their own −Z. An entity with a [`Transform`] and a
//! [`MeshHandle`] is drawn, with its [`Material`] if it has one.

mod assets;
mod camera;
mod global;
pub mod ik;
mod light;
mod material;
mod mesh;
pub(crate) mod particles;
mod picker;
mod picture;
pub(crate) mod pose;
mod texture;
mod transform;
pub(crate) mod tween;
mod world;

pub(crate) use assets::Assets;
pub use assets::{MeshHandle, ShaderHandle, TextureHandle};
pub use camera::Camera;
pub(crate) use global::Global;
pub(crate) use light::LightKind;
pub use light::{Light, Sky};
pub use material::Material;
pub(crate) use mesh::Likeness;
pub use mesh::{Mesh, Vertex};
pub use particles::{Emitter, Speck};
pub(crate) use picker::Picker;
pub use picture::{Picture, Quality, ToneMap};
pub use texture::Texture;
pub use transform::Transform;
pub use tween::Tween;
pub use world::{Name, World};
