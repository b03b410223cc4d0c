//! The mixer runs in the sound card's callback, where asking for memory can cause a gap.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use misket::{audio::Audio, prelude::*};

thread_local! {
    static CALLS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes straight to the system's allocator.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        CALLS.set(CALLS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        CALLS.set(CALLS.get() + 1);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn mixing_neither_allocates_nor_frees() {
    let (mut audio, mut rng) = (Audio::default(), Rng::new(1));
    let mut mixer = audio.connect(48_000);
    let (mut frames, mut loudest) = ([[0.0; 2]; 480], 0.0_f32);
    for step in 0..400 {
        let sound = Sound::new([Tone::saw(rng.range(100.0..900.0)).lasting(0.4).low_pass(2000.0)]);
        if step % 50 == 0 {
            audio.play_music(&Song::new(120.0).layer(&sound, 2.0, "A3 C4 E4 .").unwrap());
            audio.set_reverb(if step % 100 == 0 { Reverb::HALL } else { Reverb::ROOM });
        }
        let handle = audio.add(sound);
        (0..rng.below(9)).for_each(|_| _ = audio.play_at(handle, Vec3::X * rng.range(-5.0..5.0)));

        let before = CALLS.get();
        mixer.fill(&mut frames);
        assert_eq!(CALLS.get(), before, "at step {step}");
        loudest = frames.as_flattened().iter().fold(loudest, |loudest, sample| loudest.max(sample.abs()));
    }
    assert!(CALLS.get() > 400 && (0.3..=1.0).contains(&loudest), "{loudest}");
}
