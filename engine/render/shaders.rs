//! The WGSL sources, and which of them make up each program.
//!
//! WGSL has no imports and doesn't mind the order of declarations, so a program is its files joined together. The
//! pass's own file goes first, which keeps the line numbers in its errors true.

use std::{borrow::Cow, collections::BTreeMap};

use super::gpu::Gpu;

macro_rules! sources {
    ($($name:literal),* $(,)?) => {
        &[$((concat!($name, ".wgsl"), include_str!(concat!("../../shaders/", $name, ".wgsl")))),*]
    };
}

const FLAT: &[(&str, &str)] = sources!["canvas", "color", "spray"];
#[cfg(not(feature = "3d"))]
const SOLID: &[(&str, &str)] = &[];
#[cfg(feature = "3d")]
const SOLID: &[(&str, &str)] = sources![
    "frame",
    "haze",
    "instances",
    "lighting",
    "lines",
    "paint",
    "particles",
    "post",
    "screen",
    "shadow_map",
    "shadows",
    "sky",
    "surface",
];

/// Each source by its file name. A game's own shaders are here too, by the names that it gave them.
#[derive(Clone, PartialEq)]
pub(crate) struct Shaders(pub BTreeMap<Cow<'static, str>, Cow<'static, str>>);

impl Default for Shaders {
    fn default() -> Self {
        Self(FLAT.iter().chain(SOLID).map(|&(name, source)| (name.into(), source.into())).collect())
    }
}

impl Shaders {
    pub(super) fn join(&self, names: &[&str]) -> String {
        names.iter().map(|&name| &*self.0[name]).collect::<Vec<_>>().join("\n")
    }

    pub(super) fn module(&self, gpu: &Gpu, names: &[&str]) -> wgpu::ShaderModule {
        let source = wgpu::ShaderSource::Wgsl(self.join(names).into());
        let module = gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(names[0]), source });
        gpu.modules.borrow_mut().push(module.clone());
        module
    }
}
