//! The textures that passes hand to one another, at the 3D picture's resolution.

use glam::UVec2;
use wgpu::{TextureFormat, TextureUsages, TextureView};

use crate::render::{Gpu, gpu::DEPTH};

/// Metres along the view, as the bits of a float, with 0 for the sky. WebGL2 can't read a depth buffer as numbers,
/// and can always draw to integers.
pub(super) const DISTANCE: TextureFormat = TextureFormat::R32Uint;
const BLOOM_LEVELS: usize = 3;

pub(super) struct Targets {
    pub size: UVec2,
    pub depth: TextureView,
    pub distance: TextureView,
    /// Light, before tone mapping.
    pub scene: TextureView,
    /// At half size: beams in RGB and occlusion in alpha, before and after the blur.
    pub haze: [TextureView; 2],
    /// From a quarter of the size down, each a quarter of the one before.
    pub bloom: [TextureView; BLOOM_LEVELS],
    /// The finished picture, before anti-aliasing.
    pub toned: TextureView,
}

impl Targets {
    pub fn new(gpu: &Gpu, size: UVec2, output: TextureFormat) -> Self {
        let light = |label, halvings: usize| {
            gpu.target(label, size.map(|side| side.div_ceil(1 << halvings)), light_format(gpu))
        };
        Self {
            size,
            depth: gpu.texture("depth", size, DEPTH, TextureUsages::RENDER_ATTACHMENT),
            distance: gpu.target("distance", size, DISTANCE),
            scene: light("scene", 0),
            haze: [light("haze", 1), light("blurred haze", 1)],
            bloom: std::array::from_fn(|level| light("bloom", 2 * level + 2)),
            toned: gpu.target("toned", size, output),
        }
    }
}

/// Half floats, unless this is one of the few WebGL2 devices that can't draw to them.
pub(super) fn light_format(gpu: &Gpu) -> TextureFormat {
    let usages = gpu.adapter.get_texture_format_features(TextureFormat::Rgba16Float).allowed_usages;
    if usages.contains(TextureUsages::RENDER_ATTACHMENT) {
        TextureFormat::Rgba16Float
    } else {
        TextureFormat::Rgba8UnormSrgb
    }
}
