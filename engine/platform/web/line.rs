//! The speaker's stream in a browser, where sound may start only on a key or a touch.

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
