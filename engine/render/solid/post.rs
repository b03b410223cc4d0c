//! From light to pixels: bloom, tone mapping and anti-aliasing.

use wgpu::*;

use super::targets::{Targets, light_format};
use crate::render::{
    Gpu, Shaders,
    gpu::Slot,
    passes::{Onto, Passes},
    pipeline::Recipe,
};

pub(super) struct Post {
    /// Two textures for a pass to read.
    pub layout: BindGroupLayout,
    bright: RenderPipeline,
    shrink: RenderPipeline,
    grow: RenderPipeline,
    tone: RenderPipeline,
    smooth: RenderPipeline,
}

/// The targets, as things to read.
pub(super) struct Sources {
    pub raw_haze: BindGroup,
    /// The scene, then each level of bloom.
    chain: Vec<BindGroup>,
    scene_and_bloom: BindGroup,
    toned: BindGroup,
}

impl Post {
    pub fn new(gpu: &Gpu, shaders: &Shaders, frame: &BindGroupLayout, output: TextureFormat) -> Self {
        let layout = gpu.layout(&[Slot::Texture, Slot::Texture]);
        let module = shaders.module(gpu, &["post.wgsl", "screen.wgsl", "frame.wgsl", "color.wgsl"]);
        let build = |entry, format, blend| {
            let recipe = Recipe {
                fragment: Some(entry),
                groups: &[frame, &layout],
                target: Some(format),
                blend,
                ..Recipe::default()
            };
            recipe.build(gpu, entry, &module)
        };
        Self {
            bright: build("bright", light_format(gpu), None),
            shrink: build("shrink", light_format(gpu), None),
            grow: build("grow", light_format(gpu), Some(BlendState::ALPHA_BLENDING)),
            tone: build("tone", output, None),
            smooth: build("smooth_edges", output, None),
            layout,
        }
    }

    pub fn sources(&self, gpu: &Gpu, targets: &Targets) -> Sources {
        let one = |view: &TextureView| gpu.group(&self.layout, &[view, view]);
        Sources {
            raw_haze: one(&targets.haze[0]),
            chain: [&targets.scene].into_iter().chain(&targets.bloom).map(one).collect(),
            scene_and_bloom: gpu.group(&self.layout, &[&targets.scene, &targets.bloom[0]]),
            toned: one(&targets.toned),
        }
    }

    /// Shrinks the bright parts again and again, then blends each level into the one above: a wide, cheap blur.
    pub fn bloom(&self, passes: &mut Passes, frame: &BindGroup, targets: &Targets, sources: &Sources) {
        for (level, target) in targets.bloom.iter().enumerate() {
            let pipeline = if level == 0 { &self.bright } else { &self.shrink };
            passes.pass("bloom", Onto::Cleared(target), Onto::Nothing, |pass| {
                pass.cover(pipeline, &[frame, &sources.chain[level]])
            });
        }
        for (target, smaller) in targets.bloom.iter().zip(&sources.chain[2..]).rev() {
            passes.pass("bloom", Onto::Kept(target), Onto::Nothing, |pass| pass.cover(&self.grow, &[frame, smaller]));
        }
    }

    pub fn tone(&self, passes: &mut Passes, frame: &BindGroup, sources: &Sources, onto: &TextureView) {
        passes.pass("tone", Onto::Cleared(onto), Onto::Nothing, |pass| {
            pass.cover(&self.tone, &[frame, &sources.scene_and_bloom])
        });
    }

    pub fn smooth(&self, passes: &mut Passes, frame: &BindGroup, sources: &Sources, onto: &TextureView) {
        passes.pass("anti-alias", Onto::Cleared(onto), Onto::Nothing, |pass| {
            pass.cover(&self.smooth, &[frame, &sources.toned])
        });
    }
}
