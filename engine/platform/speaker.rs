//! The sound device. Having none is a normal state: the game plays on in silence, and one may come later.

#[cfg_attr(not(target_arch = "wasm32"), path = "speaker/native_stream.rs")]
#[cfg_attr(target_arch = "wasm32", path = "speaker/web_stream.rs")]
mod stream;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Data, ErrorKind, FromSample, I24, SampleFormat, SizedSample, U24};

use crate::audio::{Audio, Mixer};

const RETRY_SECONDS: f64 = 3.0;
/// A longer buffer than this is mixed in pieces.
const MOST_FRAMES: usize = 16_384;

/// Keeps the default output device playing an [`Audio`], whenever there is such a device.
pub(crate) struct Speaker {
    attempt: Option<Attempt>,
    retry_at: f64,
    /// Whether sound may start yet.
    allowed: bool,
    /// Whether the present silence has been explained.
    explained: bool,
}

/// A stream that is opening or open.
struct Attempt {
    line: stream::Line,
    failure: Receiver<String>,
    microseconds_played: Arc<AtomicU64>,
}

/// The stream's end of an [`Attempt`].
#[derive(Clone)]
struct Report {
    /// It has room for one reason: the first.
    failure: SyncSender<String>,
    microseconds_played: Arc<AtomicU64>,
}

impl Report {
    fn fail(&self, reason: String) {
        self.failure.try_send(reason).ok();
    }

    fn lose(&self, error: &cpal::Error) {
        self.fail(format!("the sound device was lost: {error}"));
    }
}

impl Speaker {
    pub fn new() -> Self {
        Self { attempt: None, retry_at: f64::NEG_INFINITY, allowed: !stream::NEEDS_GESTURE, explained: false }
    }

    /// Call each frame. Opens the device when it can, and returns the reason, once, when there is none or it is lost.
    pub fn poll(&mut self, audio: &mut Audio, now_seconds: f64) -> Option<String> {
        // The game may have stopped ticking while the mixer still had something to learn.
        audio.catch_up();
        audio.feed_streams();
        if self.attempt.is_none() && self.allowed && now_seconds >= self.retry_at {
            self.open(audio);
        }
        let reason = self.attempt.as_ref()?.failure.try_recv().ok()?;
        (self.attempt, self.retry_at) = (None, now_seconds + RETRY_SECONDS);
        (!std::mem::replace(&mut self.explained, true)).then_some(reason)
    }

    /// Call after the ticks. A mixer that shares no memory with the game hears of their sounds only now.
    pub fn flush(&self) {
        self.attempt.iter().for_each(|attempt| attempt.line.flush());
    }

    /// Closes the device, or lets it open again for whichever [`Audio`] is polled then.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn hush(&mut self, is_hushed: bool) {
        if is_hushed {
            (self.attempt, self.retry_at) = (None, f64::INFINITY);
        } else if self.retry_at == f64::INFINITY {
            self.retry_at = f64::NEG_INFINITY;
        }
    }

    /// Whether there is a silence that `poll` has explained. A device that opens and at once fails doesn't end it.
    pub fn is_silent(&mut self) -> bool {
        let works = |attempt: &Attempt| attempt.microseconds_played.load(Ordering::Relaxed) > 1_000_000;
        self.explained &= !self.attempt.as_ref().is_some_and(works);
        self.explained
    }

    /// Call on each press and release of a key, button or finger, before the game sees it.
    pub fn gesture(&mut self, audio: &mut Audio) {
        if !std::mem::replace(&mut self.allowed, true) {
            self.open(audio);
        } else if let Some(attempt) = &self.attempt {
            attempt.line.resume();
        }
    }

    /// The name of the device that would play, if there is one. It may block.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn describe() -> Option<String> {
        let (device, _) = default_device().ok()?;
        Some(device.description().ok()?.name().to_owned())
    }

    fn open(&mut self, audio: &mut Audio) {
        let (sender, failure) = sync_channel(1);
        let report = Report { failure: sender, microseconds_played: Arc::default() };
        let microseconds_played = report.microseconds_played.clone();
        // Connecting first, at a guessed rate, keeps the sounds that are played while the device opens.
        let line = stream::Line::open(audio.connect(48_000), report);
        self.attempt = Some(Attempt { line, failure, microseconds_played });
    }
}

fn default_device() -> Result<(cpal::Device, cpal::SupportedStreamConfig), cpal::Error> {
    // ALSA prints a screenful about every missing card, unless this thread gives it somewhere else to write.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    // `cpal::default_host` panics where there is none.
    let host = cpal::host_from_id(*cpal::available_hosts().first().ok_or(ErrorKind::HostUnavailable)?)?;
    let device = host.default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
    let config = device.default_output_config()?;
    Ok((device, config))
}

/// Starts the default device, or reports why it can't. Later errors go to `on_error`.
fn start(mixer: Mixer, report: &Report, on_error: impl Fn(cpal::Error) + Send + 'static) -> Option<cpal::Stream> {
    let started = default_device().and_then(|(device, supported)| {
        let (rate, channels) = (supported.sample_rate(), usize::from(supported.channels()));
        let mut output = Output { mixer: mixer.at_rate(rate), frames: vec![[0.0; 2]; MOST_FRAMES], channels };
        let played = report.microseconds_played.clone();
        let on_data = move |data: &mut Data, _: &cpal::OutputCallbackInfo| {
            output.fill(data);
            played.fetch_add((data.len() / channels) as u64 * 1_000_000 / u64::from(rate), Ordering::Relaxed);
        };
        let config = cpal::StreamConfig { buffer_size: stream::buffer_size(rate), ..supported.config() };
        let stream = device.build_output_stream_raw(config, supported.sample_format(), on_data, on_error, None)?;
        stream.play().map(|()| stream)
    });
    started.map_err(|error| report.fail(format!("no sound device could be opened: {error}"))).ok()
}

/// Turns the mixer's stereo floats into whatever the device takes.
struct Output {
    mixer: Mixer,
    frames: Vec<[f32; 2]>,
    channels: usize,
}

impl Output {
    fn fill(&mut self, data: &mut Data) {
        match data.sample_format() {
            SampleFormat::F32 => self.write::<f32>(data.as_slice_mut()),
            SampleFormat::F64 => self.write::<f64>(data.as_slice_mut()),
            SampleFormat::I8 => self.write::<i8>(data.as_slice_mut()),
            SampleFormat::I16 => self.write::<i16>(data.as_slice_mut()),
            SampleFormat::I24 => self.write::<I24>(data.as_slice_mut()),
            SampleFormat::I32 => self.write::<i32>(data.as_slice_mut()),
            SampleFormat::I64 => self.write::<i64>(data.as_slice_mut()),
            SampleFormat::U8 => self.write::<u8>(data.as_slice_mut()),
            SampleFormat::U16 => self.write::<u16>(data.as_slice_mut()),
            SampleFormat::U24 => self.write::<U24>(data.as_slice_mut()),
            SampleFormat::U32 => self.write::<u32>(data.as_slice_mut()),
            SampleFormat::U64 => self.write::<u64>(data.as_slice_mut()),
            // The one-bit formats, which cpal picks only if there is nothing else. It has filled them with silence.
            _ => {}
        }
    }

    /// One channel gets both ears together. Channels past the front pair are silent.
    fn write<T: SizedSample + FromSample<f32>>(&mut self, samples: Option<&mut [T]>) {
        for piece in samples.unwrap_or_default().chunks_mut(MOST_FRAMES * self.channels) {
            let frames = &mut self.frames[..piece.len() / self.channels];
            self.mixer.fill(frames);
            for (out, &mut [left, right]) in piece.chunks_exact_mut(self.channels).zip(frames) {
                let front = if self.channels == 1 { [(left + right) / 2.0; 2] } else { [left, right] };
                for (channel, out) in out.iter_mut().enumerate() {
                    *out = T::from_sample(front.get(channel).copied().unwrap_or(0.0));
                }
            }
        }
    }
}
