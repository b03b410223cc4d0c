//! Places, listeners, muffling and sources.

use super::*;

fn ears(hertz: f32, playback: Playback) -> [f32; 2] {
    let mut rig = Rig::new();
    rig.play_with(Tone::sine(hertz).held(), playback);
    rig.stereo(0.2).map(|ear| level(between(&ear, 0.1, 0.2), hertz as usize) / 0.5)
}

#[test]
fn twice_as_far_is_half_as_loud_until_the_range_ends() {
    for (metres, expected) in [(0.0, 1.0), (2.0, 1.0), (4.0, 0.5), (8.0, 0.25), (15.0, 0.0667), (20.0, 0.0)] {
        let [left, right] = ears(500.0, Playback::at(Vec3::NEG_Z * metres));
        assert_near(left, expected, 0.001);
        assert_eq!(left, right);
    }
}

#[test]
fn a_sound_is_louder_in_the_nearer_ear_and_duller_behind() {
    let [left, right] = ears(500.0, Playback::at(Vec3::X));
    assert_near(right / left, 4.36, 0.01);
    assert_near(left * left + right * right, 2.0, 0.01);
    assert_eq!(ears(500.0, Playback::at(Vec3::NEG_X)), [right, left]);
    assert_near(ears(200.0, Playback::at(Vec3::Z))[0], 0.875, 0.01);
    assert!(ears(8000.0, Playback::at(Vec3::Z))[0] < 0.4);
}

#[test]
fn muffling_takes_the_high_notes_first() {
    let through = |hertz, muffle| ears(hertz, Playback { muffle, ..Playback::default() })[0];
    assert_near(through(100.0, 1.0), 0.48, 0.01);
    assert!(through(4000.0, 1.0) < 0.01);
    assert!((0.1..0.3).contains(&through(4000.0, 0.5)));
}

#[test]
fn a_listener_comes_before_the_fallback() {
    let mut rig = Rig::new();
    rig.play_with(Tone::sine(500.0).held(), Playback::at(Vec3::new(100.0, 0.0, 0.0)));
    rig.audio.step(&rig.world, Some(Transform::at(100.0, 0.0, 4.0)));
    assert_near(peak(&fill(&mut rig.mixer, TICK)), 0.25, 0.001);

    // Facing +Z, with the sound on the left.
    rig.world.spawn((Transform::at(99.0, 0.0, 0.0).looking_at(Vec3::new(99.0, 0.0, 1.0)), Listener));
    rig.audio.step(&rig.world, Some(Transform::at(100.0, 0.0, 4.0)));
    assert_near(peak(&fill(&mut rig.mixer, 9600)), 0.5 * 1.9_f32.sqrt(), 0.001);
}

#[test]
fn a_source_follows_its_entity_and_goes_with_it() {
    let mut rig = Rig::new();
    let [low, high] = [300.0, 900.0].map(|hertz| rig.audio.add(Sound::new([Tone::sine(hertz).held()])));
    let parent = rig.world.spawn((Transform::at(0.0, 0.0, -4.0),));
    let entity = rig.world.spawn_child(parent, (Transform::IDENTITY, SoundSource::new(low))).unwrap();
    assert_near(level(&rig.settled(), 300), 0.25, 0.001);

    rig.world.get_mut::<Transform>(parent).unwrap().position.z = -8.0;
    rig.world.get_mut::<SoundSource>(entity).unwrap().pitch = 2.0;
    assert_near(level(&rig.settled(), 600), 0.125, 0.001);

    rig.world.insert(entity, (SoundSource::new(high),)).unwrap();
    rig.listen(0.1);
    rig.audio.stop_all();
    let samples = rig.settled();
    assert_near(level(&samples, 900), 0.125, 0.001);
    assert_near(peak(&samples), 0.125, 0.001);

    rig.world.remove::<SoundSource>(entity).unwrap();
    assert_eq!(peak(&rig.settled()), 0.0);
    rig.world.insert(entity, (SoundSource::new(low),)).unwrap();
    assert_near(peak(&rig.settled()), 0.125, 0.001);
    rig.world.despawn(parent).unwrap();
    assert_eq!(peak(&rig.settled()), 0.0);
}

#[test]
fn a_source_that_does_not_loop_plays_once() {
    let mut rig = Rig::new();
    let knock = rig.audio.add(Sound::new([Tone::sine(900.0).lasting(0.1)]));
    rig.world.spawn((SoundSource::new(knock),));
    assert_eq!(onsets(&rig.listen(1.0)).len(), 1);
}

#[test]
fn the_loudest_loops_are_heard_however_many_are_out_of_earshot() {
    let mut rig = Rig::new();
    let [low, high] = [300.0, 500.0].map(|hertz| rig.audio.add(Sound::new([Tone::sine(hertz).held()])));
    let far: Vec<_> =
        (0..300).map(|_| rig.world.spawn((Transform::at(1000.0, 0.0, 0.0), SoundSource::new(low)))).collect();
    let near = rig.world.spawn((Transform::at(0.0, 0.0, -1.0), SoundSource::new(high)));
    let levels = |rig: &mut Rig| {
        let heard = rig.settled();
        [300, 500].map(|hertz| (level(&heard, hertz) * 10.0).round())
    };
    assert_eq!(levels(&mut rig), [0.0, 5.0]);
    rig.world.get_mut::<Transform>(far[200]).unwrap().position = Vec3::NEG_Z;
    rig.world.get_mut::<Transform>(near).unwrap().position.x = 1000.0;
    assert_eq!(levels(&mut rig), [5.0, 0.0]);
    far.into_iter().for_each(|torch| rig.world.despawn(torch).unwrap());
    rig.world.get_mut::<Transform>(near).unwrap().position.x = 0.0;
    assert_eq!(levels(&mut rig), [0.0, 5.0]);
    rig.world = World::default();
    assert_eq!(levels(&mut rig), [0.0, 0.0]);
}

#[test]
fn a_sound_out_of_earshot_steals_no_voice() {
    let mut rig = Rig::new();
    let long = |hertz| Tone::sine(hertz).lasting(9.0).release(0.1).gain(0.01);
    (0..64).for_each(|index| _ = rig.play(long(200.0 + 20.0 * index as f32)));
    rig.listen(0.1);
    (0..64).for_each(|_| _ = rig.play_with(long(100.0), Playback::at(Vec3::X * 1000.0)));
    let heard = rig.settled();
    (0..64).for_each(|index| assert_near(level(&heard, 200 + 20 * index), 0.01, 0.001));
}
