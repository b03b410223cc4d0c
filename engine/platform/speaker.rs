//! The sound device. Having none is a normal state: the game plays on in silence, and one may come later.
//!
//! Natively a thread opens, holds and closes the stream, since each of those can block. In a browser they can't, but
//! sound may start only on a key or a touch.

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
    line: line::Line,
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
        Self { attempt: None, retry_at: f64::NEG_INFINITY, allowed: !line::NEEDS_GESTURE, explained: false }
    }

    /// Call each frame. Opens the device when it can, and returns the reason, once, when there is none or it is lost.
    pub fn poll(&mut self, audio: &mut Audio, now_seconds: f64) -> Option<String> {
        // The game may have stopped ticking while the mixer still had something to learn.
        audio.catch_up();
        if self.attempt.is_none() && self.allowed && now_seconds >= self.retry_at {
            self.open(audio);
        }
        let reason = self.attempt.as_ref()?.failure.try_recv().ok()?;
        // A device that opens and at once fails is not news every time.
        let worked = self.attempt.take()?.microseconds_played.load(Ordering::Relaxed) > 1_000_000;
        self.retry_at = now_seconds + RETRY_SECONDS;
        (!std::mem::replace(&mut self.explained, true) || worked).then_some(reason)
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
        let line = line::Line::open(audio.connect(48_000), report);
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
        let config = cpal::StreamConfig { buffer_size: line::buffer_size(rate), ..supported.config() };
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

#[cfg(not(target_arch = "wasm32"))]
mod line {
    use super::{Arc, ErrorKind, Mixer, Ordering, Receiver, Report, SyncSender, start, sync_channel};

    pub const NEEDS_GESTURE: bool = false;
    /// How long a stream has to play on after an error.
    const GRACE: std::time::Duration = std::time::Duration::from_secs(1);

    pub fn buffer_size(_rate: u32) -> cpal::BufferSize {
        cpal::BufferSize::Default
    }

    /// Stands for the thread that holds the stream.
    pub struct Line {
        /// The only strong reference, so dropping it closes the channel, and that ends the thread.
        _errors: Arc<SyncSender<cpal::Error>>,
    }

    impl Line {
        pub fn open(mixer: Mixer, report: Report) -> Self {
            let (sender, errors) = sync_channel(1);
            let sender = Arc::new(sender);
            let (weak_sender, thread_report) = (Arc::downgrade(&sender), report.clone());
            let on_error = move |error| _ = weak_sender.upgrade().map(|sender| sender.try_send(error));
            let hold = move || {
                if let Some(_stream) = start(mixer, &thread_report, on_error) {
                    watch(&errors, &thread_report);
                }
            };
            if let Err(error) = std::thread::Builder::new().name("speaker".into()).spawn(hold) {
                report.fail(format!("no thread could be started for sound: {error}"));
            }
            Self { _errors: sender }
        }

        /// Only a browser suspends a stream.
        pub fn resume(&self) {}
    }

    /// Returns when the stream is dead or no longer wanted. A dead one spins until it is dropped.
    fn watch(errors: &Receiver<cpal::Error>, report: &Report) {
        // PulseAudio gives the same I/O error when it is slow to start as when it has died. Only waiting tells which.
        let plays_on = || {
            let before = report.microseconds_played.load(Ordering::Relaxed);
            std::thread::sleep(GRACE);
            report.microseconds_played.load(Ordering::Relaxed) > before
        };
        for error in errors {
            if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) || !plays_on() {
                return report.lose(&error);
            }
        }
    }
}

#[cfg(target_arch = "wasm32")]
mod line {
    use super::{Mixer, Report, StreamTrait, start};

    pub const NEEDS_GESTURE: bool = true;

    /// cpal plays two buffers in turn, and refills one on the main thread when it hears that it has ended. So the other
    /// buffer is all there is to cover a long frame: its default of 2,048 frames is 43 ms. A 100 ms frame needs
    /// 100 ms, and 20 more for the browser's own rendering ahead and the mixing. Sounds are late by one or two buffers.
    pub fn buffer_size(rate: u32) -> cpal::BufferSize {
        cpal::BufferSize::Fixed(rate * 120 / 1000)
    }

    pub struct Line(Option<cpal::Stream>);

    impl Line {
        pub fn open(mixer: Mixer, report: Report) -> Self {
            let stream_report = report.clone();
            Self(start(mixer, &report, move |error| stream_report.lose(&error)))
        }

        /// Not every event counts as a gesture, and a phone suspends sound for a call, so every gesture asks again.
        pub fn resume(&self) {
            if let Some(stream) = &self.0 {
                stream.play().ok();
            }
        }
    }
}
