//! The device, and short ways to say the things that wgpu says at length.

use std::{
    cell::{Cell, RefCell},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use glam::{UVec2, UVec3};
use wgpu::*;

pub(crate) const GPU_REFUSED: &str = "the GPU refused to draw";
pub(super) const DEPTH: TextureFormat = TextureFormat::Depth32Float;

pub(crate) struct Gpu {
    pub adapter: Adapter,
    pub device: Device,
    pub queue: Queue,
    /// How many pipelines have been compiled.
    pub(super) pipelines: Cell<u32>,
    /// The bytes of texels and instances sent since the count was last taken.
    pub(super) uploaded: Cell<usize>,
    /// The shaders compiled since the list was last taken. Only they can say which line is wrong.
    pub modules: RefCell<Vec<ShaderModule>>,
    lost: Arc<AtomicBool>,
    error: Arc<OnceLock<String>>,
}

/// What a shader finds at one binding.
#[derive(Clone, Copy)]
pub(super) enum Binding {
    Uniform,
    /// One of many uniforms in a buffer, chosen at each draw.
    DynamicUniform,
    Texture,
    TextureArray,
    /// Textures that are read texel by texel, which is how data reaches a shader on WebGL2.
    FloatData,
    UintData,
    DepthTexture,
    Sampler,
    ComparisonSampler,
}

impl Gpu {
    /// An error is wgpu's reason.
    pub async fn new(instance: &Instance, surface: Option<&Surface<'_>>) -> Result<Self, String> {
        let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
        let options = RequestAdapterOptions { power_preference, compatible_surface: surface, ..Default::default() };
        let adapter = instance.request_adapter(&options).await.map_err(|error| error.to_string())?;
        let descriptor = DeviceDescriptor {
            // WebGL2's limits everywhere: what works on a desktop is then sure to work in any browser.
            required_limits: Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            required_features: adapter.features() & Features::TIMESTAMP_QUERY,
            memory_hints: MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = adapter.request_device(&descriptor).await.map_err(|error| error.to_string())?;

        let (lost, error) = (Arc::new(AtomicBool::new(false)), Arc::new(OnceLock::new()));
        let (flag, slot) = (lost.clone(), error.clone());
        device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
        device.on_uncaptured_error(Arc::new(move |error: Error| drop(slot.set(error.to_string()))));
        let (pipelines, uploaded, modules) = Default::default();
        Ok(Self { adapter, device, queue, pipelines, uploaded, modules, lost, error })
    }

    pub fn is_lost(&self) -> bool {
        self.lost.load(Ordering::Relaxed)
    }

    /// The first error that the GPU has reported, unless losing the device explains it.
    pub fn check(&self) -> crate::Result {
        match self.error.get() {
            Some(error) if !self.is_lost() => Err(crate::Error::Platform(format!("{GPU_REFUSED}: {error}"))),
            _ => Ok(()),
        }
    }

    pub fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub(super) fn shader_module(&self, label: &str, wgsl: String) -> ShaderModule {
        let source = ShaderSource::Wgsl(wgsl.into());
        let module = self.device.create_shader_module(ShaderModuleDescriptor { label: Some(label), source });
        self.modules.borrow_mut().push(module.clone());
        module
    }

    /// A texture with one level.
    pub fn texture(&self, label: &str, size: UVec2, format: TextureFormat, usage: TextureUsages) -> TextureView {
        let descriptor = texture_descriptor(label, size, format, usage);
        self.device.create_texture(&descriptor).create_view(&Default::default())
    }

    /// A texture that one pass draws and another reads.
    pub(super) fn target(&self, label: &str, size: UVec2, format: TextureFormat) -> TextureView {
        self.texture(label, size, format, TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING)
    }

    /// A texture that the processor fills.
    pub(super) fn data(&self, label: &str, size: UVec2, format: TextureFormat) -> TextureView {
        self.texture(label, size, format, TextureUsages::COPY_DST | TextureUsages::TEXTURE_BINDING)
    }

    pub(super) fn count_upload(&self, bytes: usize) {
        self.uploaded.update(|sum| sum + bytes);
    }

    /// Copies whole rows of texels to `corner`.
    pub(super) fn write_texels(&self, view: &TextureView, corner: UVec2, size: UVec2, bytes: &[u8]) {
        self.write_to_layer(view, corner.extend(0), size, bytes);
    }

    /// The same, with a layer as the corner's Z.
    pub(super) fn write_to_layer(&self, view: &TextureView, corner: UVec3, size: UVec2, bytes: &[u8]) {
        self.count_upload(bytes.len());
        let origin = Origin3d { x: corner.x, y: corner.y, z: corner.z };
        let layout = TexelCopyBufferLayout { bytes_per_row: Some(bytes.len() as u32 / size.y), ..Default::default() };
        self.queue.write_texture(
            TexelCopyTextureInfo { origin, ..view.texture().as_image_copy() },
            bytes,
            layout,
            extent(size),
        );
    }

    pub fn buffer(&self, label: &str, size: u64, usage: BufferUsages) -> Buffer {
        self.device.create_buffer(&BufferDescriptor { label: Some(label), size, usage, mapped_at_creation: false })
    }

    pub(super) fn uniform<T>(&self, label: &str) -> Buffer {
        self.buffer(label, size_of::<T>() as u64, BufferUsages::UNIFORM | BufferUsages::COPY_DST)
    }

    /// A linear sampler that stops at the edges, or compares depths there.
    pub(super) fn sampler(&self, compare: Option<CompareFunction>) -> Sampler {
        let (mag_filter, min_filter) = (FilterMode::Linear, FilterMode::Linear);
        self.device.create_sampler(&SamplerDescriptor { mag_filter, min_filter, compare, ..Default::default() })
    }

    /// Bindings are numbered in the order given, here and in [`Gpu::group`].
    pub(super) fn layout(&self, bindings: &[Binding]) -> BindGroupLayout {
        let uniform = |has_dynamic_offset| BindingType::Buffer {
            ty: BufferBindingType::Uniform,
            has_dynamic_offset,
            min_binding_size: None,
        };
        let view =
            |view_dimension, sample_type| BindingType::Texture { sample_type, view_dimension, multisampled: false };
        let texture = |sample_type| view(TextureViewDimension::D2, sample_type);
        let entries = (0..).zip(bindings).map(|(binding, kind)| {
            let ty = match kind {
                Binding::Uniform => uniform(false),
                Binding::DynamicUniform => uniform(true),
                Binding::Texture => texture(TextureSampleType::Float { filterable: true }),
                Binding::TextureArray => {
                    view(TextureViewDimension::D2Array, TextureSampleType::Float { filterable: true })
                }
                Binding::FloatData => texture(TextureSampleType::Float { filterable: false }),
                Binding::UintData => texture(TextureSampleType::Uint),
                Binding::DepthTexture => texture(TextureSampleType::Depth),
                Binding::Sampler => BindingType::Sampler(SamplerBindingType::Filtering),
                Binding::ComparisonSampler => BindingType::Sampler(SamplerBindingType::Comparison),
            };
            BindGroupLayoutEntry { binding, visibility: ShaderStages::VERTEX_FRAGMENT, ty, count: None }
        });
        let entries: Vec<_> = entries.collect();
        self.device.create_bind_group_layout(&BindGroupLayoutDescriptor { label: None, entries: &entries })
    }

    pub(super) fn group(&self, layout: &BindGroupLayout, resources: &[&dyn Bindable]) -> BindGroup {
        let entries = (0..).zip(resources).map(|(binding, item)| BindGroupEntry { binding, resource: item.resource() });
        self.device.create_bind_group(&BindGroupDescriptor {
            label: None,
            layout,
            entries: &entries.collect::<Vec<_>>(),
        })
    }
}

pub(super) fn texture_descriptor(
    label: &str,
    size: UVec2,
    format: TextureFormat,
    usage: TextureUsages,
) -> TextureDescriptor<'_> {
    TextureDescriptor {
        label: Some(label),
        size: extent(size),
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}

fn extent(size: UVec2) -> Extent3d {
    Extent3d { width: size.x.max(1), height: size.y.max(1), depth_or_array_layers: 1 }
}

/// Something that can stand in a bind group.
pub(super) trait Bindable {
    fn resource(&self) -> BindingResource<'_>;
}

impl Bindable for Buffer {
    fn resource(&self) -> BindingResource<'_> {
        self.as_entire_binding()
    }
}

impl Bindable for BufferBinding<'_> {
    fn resource(&self) -> BindingResource<'_> {
        BindingResource::Buffer(self.clone())
    }
}

impl Bindable for TextureView {
    fn resource(&self) -> BindingResource<'_> {
        BindingResource::TextureView(self)
    }
}

impl Bindable for Sampler {
    fn resource(&self) -> BindingResource<'_> {
        BindingResource::Sampler(self)
    }
}
