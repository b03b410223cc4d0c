//! Running with no window: as fast as the processor goes, with pictures and sound going to files.

use std::path::Path;

use glam::UVec2;
use wgpu::{TextureFormat, TextureUsages, TextureView};

use super::{Screen, files::failed};
use crate::{
    Error, Options, Result,
    app::{Driver, Progress, Session},
    input::Event,
    platform::screen::Live,
    render::Gpu,
};

const SAMPLE_RATE: u32 = 48_000;
/// A WAV file counts its bytes in 32 bits, which is a little over six hours of this sound.
const MOST_WAV_TICKS: u64 = 6 * 60 * 60 * 60;
/// The most pixels in a screenshot: an 8K display's.
const MOST_PIXELS: u32 = 7680 * 4320;

pub(super) fn run(options: &Options, session: &mut Session, driver: &mut Driver, screen: &mut Screen) -> Result {
    session.configure(options);
    let mut events = Vec::new();
    let mut tick = |session: &mut Session| {
        // With no pointer to hold and no screen to fill, either wish is always granted.
        let (ctx, wanted) = (&session.ctx, session.ctx.input.wants_lock);
        events.extend((ctx.is_active() && wanted != ctx.input.is_locked()).then_some(Event::PointerLock(wanted)));
        events.extend(session.ctx.wants_fullscreen.take().map(Event::Fullscreen));
        driver.step(session, screen, &mut events).map(|progress| progress == Progress::Ticked)
    };
    let Some(path) = &options.wav else {
        while tick(session)? {}
        return Ok(());
    };
    let format = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut wav = hound::WavWriter::create(path, format).map_err(failed("write", path))?;
    let mut mixer = session.ctx.audio.connect(SAMPLE_RATE);
    let mut frames = [[0.0; 2]; SAMPLE_RATE as usize / 60];
    while tick(session)? {
        if session.ctx.ticks > MOST_WAV_TICKS {
            return Err(failed("write", path)("a WAV file holds six hours at most"));
        }
        mixer.fill(&mut frames);
        let mut samples = frames.as_flattened().iter().map(|sample| (sample * f32::from(i16::MAX)).round() as i16);
        samples.try_for_each(|sample| wav.write_sample(sample)).map_err(failed("write", path))?;
    }
    wav.finalize().map_err(failed("write", path))
}

/// A texture of the session's size, to draw a frame in.
pub(super) fn target<'a>(screen: &'a mut Screen, session: &mut Session) -> Result<(&'a mut Live, TextureView, UVec2)> {
    let size = (session.ctx.size() * screen.scale).round().as_uvec2().max(UVec2::ONE);
    let live = screen.ready(session)?.expect("a desktop's device opens at once");
    let largest = live.gpu.largest_side();
    if size.max_element() > largest || size.x.saturating_mul(size.y) > MOST_PIXELS {
        let UVec2 { x, y } = size;
        return Err(Error::Invalid(format!(
            "{x} × {y} pixels is over the limit of {largest} a side and 7680 × 4320 in all"
        )));
    }
    let target = live.gpu.texture(
        "frame",
        size,
        live.renderer.format,
        TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
    );
    Ok((live, target, size))
}

pub(in crate::platform) fn screenshot(screen: &mut Screen, session: &mut Session, path: &str) -> Result {
    let scale = screen.scale;
    let (Live { gpu, renderer, .. }, target, size) = target(screen, session)?;
    session.paint(scale, 1.0, &renderer.stats);
    renderer.render(gpu, session, &target, size);
    let pixels = read_back(gpu, &target, size);
    gpu.check()?;
    let saved =
        image::save_buffer_with_format(path, &pixels?, size.x, size.y, image::ColorType::Rgb8, image::ImageFormat::Png);
    saved.map_err(failed("write", Path::new(path)))
}

/// The texture as RGB bytes.
fn read_back(gpu: &Gpu, view: &TextureView, size: UVec2) -> Result<Vec<u8>> {
    let (texture, row) = (view.texture(), (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT));
    let buffer =
        gpu.buffer("screenshot", u64::from(row * size.y), wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ);
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row), ..Default::default() };
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(
        texture.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        texture.size(),
    );
    encoder.map_buffer_on_submit(&buffer, wgpu::MapMode::Read, .., drop);
    gpu.queue.submit([encoder.finish()]);
    gpu.device.poll(wgpu::PollType::wait_indefinitely()).ok();

    let bytes =
        buffer.get_mapped_range(..).map_err(|error| Error::Platform(format!("can't read the frame back: {error}")))?;
    let order = if texture.format() == TextureFormat::Bgra8Unorm { [2, 1, 0] } else { [0, 1, 2] };
    let texels = bytes.chunks(row as usize).flat_map(|row| row.chunks(4).take(size.x as usize));
    Ok(texels.flat_map(|texel| order.map(|part| texel[part])).collect())
}
