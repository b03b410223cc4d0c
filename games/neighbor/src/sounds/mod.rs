//! Everything that is heard: a [`cue`] for each happening, placed and muffled; his ticking; the evening; the [`music`].

mod cue;
mod music;
#[cfg(test)]
mod tests;

use misket::math::pow;
use misket::prelude::*;

use crate::happening::{Gait, Happening, What};
use crate::house::{self, Room, Surface};
use cue::Cue;
use music::Music;

/// Seconds between his ticks: when he is calm, and at the height of a chase.
const TICKING: [f32; 2] = [0.5, 0.17];
/// How many metres away his ticking and his steps are heard. They are the player's warning.
const WARNING_RANGE: f32 = 22.0;
/// How much a sound is muffled by a hedge or a corner outdoors, by a wall, and by a floor.
const MUFFLE: [f32; 3] = [0.3, 0.65, 0.9];
/// A ray between a sound and the ear leaves out this many metres at each end, where their own bodies are.
const BODY: f32 = 0.55;

/// What the music is to say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Menu,
    /// From 0 to 1. He is suspicious from about 0.3, and chasing from 0.6.
    Danger(f32),
    Paused,
    Captured,
    Basement,
    /// He has stopped, and so has the music.
    Silent,
    Victory,
}

pub struct Sounds {
    cues: [SoundHandle; Cue::ALL.len()],
    music: Music,
    /// Its own, so that what is heard never changes what happens.
    rng: Rng,
    ear: Vec3,
    /// Counts his ticks, with the fraction that has passed of the next. It wraps after a tick and a tock.
    escapement: f32,
}

impl Sounds {
    pub fn new(ctx: &mut Context) -> Self {
        let cues = Cue::ALL.map(|cue| ctx.audio.add(cue.sound()));
        Self { cues, music: Music::new(), rng: Rng::new(0), ear: Vec3::ZERO, escapement: 0.0 }
    }

    /// Plays this tick's happenings, as they are heard from `ear`.
    pub fn play(&mut self, ctx: &mut Context, happenings: &[Happening], ear: Vec3) {
        self.ear = ear;
        ctx.audio.set_reverb(reverb(Room::at(ear)));
        for &Happening { what, at } in happenings {
            // No two steps or blows sound quite alike.
            let varied = self.rng.range(0.92..1.08);
            let placed = |volume, range| Playback { volume, range, pitch: varied, ..Playback::at(at) };
            let tuned = |pitch, range| Playback { pitch, range, ..Playback::at(at) };
            let own = |volume| Playback { volume, pitch: varied, ..Playback::default() };
            let (cue, playback) = match what {
                What::Step(Gait::Crouch) => (step(at), own(0.18)),
                What::Step(Gait::Walk) => (step(at), own(0.5)),
                What::Step(Gait::Run) => (step(at), own(0.9)),
                What::Landed => (step(at), Playback { pitch: 0.8, ..own(1.3) }),
                What::Threw => (Cue::Whoosh, own(1.0)),
                What::Placed => (Cue::Thud, own(0.3)),
                What::Hid => (Cue::Slam, own(0.4)),
                What::Tug | What::Rattle => (Cue::Rattle, placed(1.0, 16.0)),
                What::Door { opening: true, .. } => (Cue::Creak, placed(1.0, 24.0)),
                What::Door { opening: false, .. } => (Cue::Slam, placed(1.0, 24.0)),
                What::Click => (Cue::Click, placed(1.0, 16.0)),
                What::Drawer => (Cue::Drawer, placed(1.0, 16.0)),
                What::Bell => (Cue::Doorbell, tuned(1.0, 50.0)),
                What::Glass => (Cue::Glass, placed(1.0, 50.0)),
                What::Took => (Cue::Pickup, Playback::default()),
                What::Thud(speed) => (Cue::Thud, placed((speed / 6.0).min(1.0), 35.0)),
                What::Scream => (Cue::Squawk, placed(1.0, 45.0)),
                What::Unlocked => (Cue::Unlock, Playback::default()),
                What::Read(_) | What::Recovered => (Cue::Paper, own(1.0)),
                What::Footfall { running } => {
                    let weight = placed(if running { 1.1 } else { 0.7 }, WARNING_RANGE);
                    self.sound(ctx, step(at), Playback { pitch: varied * 0.75, ..weight });
                    (Cue::Clank, weight)
                }
                What::Grunt => (Cue::Grunt, placed(1.0, 40.0)),
                What::Shout => (Cue::Shout, placed(1.0, 60.0)),
                What::Stunned => (Cue::Boing, placed(1.0, 40.0)),
                What::Snap => (Cue::Snap, placed(1.0, 45.0)),
                What::Alarm => (Cue::Alarm, tuned(1.0, 60.0)),
                What::Caught => {
                    self.sound(ctx, Cue::Shout, own(0.7));
                    (Cue::Capture, Playback::default())
                }
                What::Tick => (Cue::Tick, placed(0.9, 40.0)),
                What::Plea => (Cue::Plea, Playback { volume: 0.7, ..tuned(1.0, 50.0) }),
                What::Wound(turns) => (Cue::Ratchet, tuned(0.85 + 0.15 * f32::from(turns), 30.0)),
                What::Lit(lamp) => (Cue::Chime, tuned(major_scale(lamp), 60.0)),
                What::Vaulted | What::Working(_) | What::BrokeFree | What::Itch | What::Sneeze | What::Creak => {
                    continue;
                }
                What::Slam | What::Sash | What::Toppled | What::Lure(_) | What::Smash | What::Jangle => continue,
                What::WindUp | What::Stall | What::Roar | What::Handle | What::Rummage | What::Climb => continue,
                What::Won => (Cue::Fanfare, Playback::default()),
            };
            self.sound(ctx, cue, playback);
        }
    }

    /// Answers a press on a menu's button.
    pub fn button(&mut self, ctx: &mut Context) {
        self.sound(ctx, Cue::Click, Playback { pitch: 0.7, ..Playback::default() });
    }

    /// Keeps up what goes on by itself: the music, the evening's sounds, and the ticking of a neighbour at `feet`.
    pub fn follow(&mut self, ctx: &mut Context, mood: Mood, _act: usize, feet: Option<Vec3>) {
        self.music.follow(ctx, mood);
        if mood == Mood::Menu {
            // Wherever the player left off, the menu's camera is out in the garden.
            self.play(ctx, &[], house::plan::GATES[0]);
        }
        if matches!(mood, Mood::Menu | Mood::Danger(_)) {
            self.evening(ctx);
        }
        if let (Mood::Danger(danger), Some(feet)) = (mood, feet) {
            let before = self.escapement.floor();
            self.escapement = (self.escapement + TICK / TICKING[0].lerp(TICKING[1], danger.clamp(0.0, 1.0))) % 2.0;
            if self.escapement.floor() != before {
                let chest = Playback::at(feet + Vec3::Y * 1.3);
                self.sound(ctx, Cue::Tick, Playback { pitch: 1.0 - 0.22 * before, range: WARNING_RANGE, ..chest });
            }
        }
    }

    /// Now and then a gust, or a cricket. They are faint indoors.
    fn evening(&mut self, ctx: &mut Context) {
        for (cue, seconds_apart) in [(Cue::Breeze, 4.0), (Cue::Cricket, 0.8)] {
            if self.rng.chance(TICK / seconds_apart) {
                let position = Some(self.ear + vec3(self.rng.range(-8.0..8.0), 0.0, self.rng.range(-8.0..8.0)));
                let muffle = if Room::at(self.ear).is_indoors() { 1.0 } else { 0.0 };
                let pitch = self.rng.range(0.9..1.1);
                let sound = self.handle(cue);
                ctx.audio.play_with(sound, Playback { volume: 1.0, pitch, muffle, position, range: 50.0 });
            }
        }
    }

    fn sound(&mut self, ctx: &mut Context, cue: Cue, playback: Playback) {
        let muffle = playback.position.map_or(0.0, |source| muffling(&ctx.physics, source, self.ear));
        let sound = self.handle(cue);
        ctx.audio.play_with(sound, Playback { muffle, ..playback });
    }

    fn handle(&self, cue: Cue) -> SoundHandle {
        self.cues[cue as usize]
    }
}

fn step(feet: Vec3) -> Cue {
    match Surface::at(feet) {
        Surface::Wood => Cue::StepOnWood,
        Surface::Grass => Cue::StepOnGrass,
        Surface::Tile => Cue::StepOnTile,
        Surface::Stone => Cue::StepOnStone,
    }
}

/// The pitch of a step of the major scale, against the first.
fn major_scale(step: u8) -> f32 {
    pow(2.0, [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0][usize::from(step % 8)] / 12.0)
}

fn reverb(room: Room) -> Reverb {
    match room {
        Room::Basement => Reverb::HALL,
        Room::Hall | Room::Landing | Room::Garage | Room::Attic => Reverb { amount: 0.3, seconds: 1.1, damping: 0.4 },
        Room::Kitchen | Room::Laundry | Room::BackHall => Reverb { damping: 0.1, ..Reverb::ROOM },
        _ if room.is_indoors() => Reverb { damping: 0.8, ..Reverb::ROOM },
        _ => Reverb::NONE,
    }
}

/// How much is in the way. Furniture in the listener's own room doesn't count, and an open door lets a sound through.
fn muffling(physics: &Physics, source: Vec3, ear: Vec3) -> f32 {
    let (there, here) = (Room::at(source), Room::at(ear));
    let (direction, distance) = (source + Vec3::Y * 0.3 - ear).normalize_and_length();
    let ray = Ray::new(ear + direction * BODY, direction);
    let is_blocked = || physics.cast_ray(ray, distance - 2.0 * BODY, Filter::default().layers(house::OPAQUE)).is_some();
    match (there.is_indoors(), here.is_indoors()) {
        (true, true) if there == here => 0.0,
        (true, true) if there.bounds().y != here.bounds().y => MUFFLE[2],
        (false, false) if is_blocked() => MUFFLE[0],
        _ if distance > 2.0 * BODY && is_blocked() => MUFFLE[1],
        _ => 0.0,
    }
}
