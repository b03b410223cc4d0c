//! Reloading shaders when they are saved.

use std::path::{Path, PathBuf};

use crate::{
    Options,
    app::Session,
    platform::now,
    render::{Gpu, Renderer, Shaders},
};

const LOOK_EVERY: f64 = 0.3;

pub(in crate::platform) struct ShaderWatch {
    folder: Option<PathBuf>,
    /// A headless run looks before every picture.
    interval: f64,
    next_look: f64,
    /// The sources that last failed, so that one mistake is reported once.
    refused: Option<Shaders>,
}

impl ShaderWatch {
    pub fn new(options: &Options) -> Self {
        let own = cfg!(debug_assertions).then(|| concat!(env!("CARGO_MANIFEST_DIR"), "/shaders").into());
        let interval = if options.headless { 0.0 } else { LOOK_EVERY };
        Self { folder: options.shaders.clone().or(own), interval, next_look: 0.0, refused: None }
    }

    /// If any source has changed, builds a whole new renderer, and swaps it in only if the GPU accepts all of it.
    pub fn reload(&mut self, gpu: &Gpu, renderer: &mut Renderer, session: &mut Session) {
        let Some(folder) = self.folder.as_ref().filter(|_| now() >= self.next_look) else { return };
        self.next_look = now() + self.interval;
        let mut shaders = renderer.shaders.clone();
        for (name, source) in &mut shaders.0 {
            // A game names its own shader by its path.
            let path = Path::new(&**name);
            let in_folder = folder.join(path.file_name().unwrap_or_default());
            if let Ok(saved) = std::fs::read_to_string(in_folder).or_else(|_| std::fs::read_to_string(path)) {
                *source = saved.into();
            }
        }
        if shaders == renderer.shaders || self.refused.as_ref() == Some(&shaders) {
            return;
        }
        gpu.modules.take();
        let scope = gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let fresh = Renderer::new(gpu, renderer.format, shaders, session);
        match pollster::block_on(scope.pop()) {
            None => *renderer = fresh,
            Some(error) => {
                let reports =
                    gpu.modules.take().into_iter().map(|module| pollster::block_on(module.get_compilation_info()));
                let first = reports.flat_map(|report| report.messages).next();
                log::warn!("keeping the old shaders: {}", first.map_or(error.to_string(), |first| first.message));
                self.refused = Some(fresh.shaders);
            }
        }
    }
}
