//! The mixer runs in the sound card's callback, where asking for memory can cause a gap.

mod heap;

use heap::CALLS;
use misket::{audio::Audio, prelude::*};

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
