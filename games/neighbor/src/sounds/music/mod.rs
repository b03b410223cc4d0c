//! One waltz, the toymaker's. Each act varies it in D minor, with more players the greater the danger, and at last it
//! is heard in D major.

mod band;
mod dusk;
mod hunt;
mod last_lock;
pub mod score;

use misket::audio::Audio;
use misket::math::smoothstep;
use misket::prelude::*;

use super::Mood;
use score::{PLAYERS, Section};

/// What is played in one act.
pub struct Piece {
    pub sections: &'static [Section],
    band: fn() -> [Sound; PLAYERS],
    /// Beats a minute: when all is calm, and when he is about to take hold.
    pub tempo: [f32; 2],
}

pub const ACTS: [Piece; 3] = [
    Piece { sections: &dusk::DUSK, band: band::dusk, tempo: [76.0, 176.0] },
    Piece { sections: &hunt::HUNT, band: band::hunt, tempo: [84.0, 184.0] },
    Piece { sections: &last_lock::LAST_LOCK, band: band::last_lock, tempo: [92.0, 196.0] },
];
pub const VICTORY: Piece = Piece { sections: &dusk::VICTORY, band: band::victory, tempo: [150.0; 2] };

/// Multiplies every player's volume. The chase then takes less than half of the mix's headroom.
const LEVEL: f32 = 0.38;
/// The danger that the music plays rises and falls by this much a second. Fright is quicker than relief.
const RISE: f32 = 1.5;
const FALL: f32 = 0.15;
/// Above this danger a new act waits, so that a chase never loses its music.
const TOO_BUSY: f32 = 0.55;
/// The seconds in which one act's piece fades out, and again in which the next fades in.
const CHANGE: f32 = 2.0;
/// The share of its volume that the music keeps while it makes way for a warning.
const DUCKED: f32 = 0.4;

pub struct Music {
    acts: [Song; 3],
    victory: Song,
    bridge: SoundHandle,
    /// Whose piece is playing.
    act: usize,
    /// Falls from 1 to 0 before the piece changes, and comes back after.
    presence: f32,
    danger: f32,
    /// For how many more seconds it makes way.
    ducking: f32,
    /// What the mixer was last told, so that it is told only of changes: the mood, the act and the volume.
    told: Option<(Mood, usize, f32)>,
}

impl Music {
    pub fn new(audio: &mut Audio) -> Self {
        let song = |piece: &Piece| {
            score::song(piece.tempo[0], piece.sections, &(piece.band)()).expect("the patterns are made of notes")
        };
        let (acts, victory, bridge) =
            (ACTS.each_ref().map(song), song(&VICTORY), audio.add(band::bridge(2.0 * CHANGE)));
        Self { acts, victory, bridge, act: 0, presence: 1.0, danger: 0.0, ducking: 0.0, told: None }
    }

    /// Plays softly for a while, so that something else is heard.
    pub fn duck(&mut self, seconds: f32) {
        self.ducking = self.ducking.max(seconds);
    }

    pub fn follow(&mut self, audio: &mut Audio, mood: Mood, act: usize) {
        let goal = if let Mood::Danger(danger) = mood { danger.clamp(0.0, 1.0) } else { 0.0 };
        self.danger += (goal - self.danger).clamp(-FALL * TICK, RISE * TICK);
        self.ducking = (self.ducking - TICK).max(0.0);
        let (mood, act) = match mood {
            Mood::Danger(_) => (Mood::Danger((self.danger * 50.0).round() / 50.0), act.min(ACTS.len() - 1)),
            Mood::Paused => (mood, self.act),
            Mood::Menu | Mood::Basement => (mood, 0),
            Mood::Captured | Mood::Silent | Mood::Victory => (mood, self.act),
        };
        if !matches!(mood, Mood::Danger(_) | Mood::Paused) {
            self.danger = 0.0;
        }
        self.turn_to(audio, act);
        let level = LEVEL * self.presence * if self.ducking > 0.0 { DUCKED } else { 1.0 };
        let telling = Some((mood, self.act, level));
        if std::mem::replace(&mut self.told, telling) == telling {
            return;
        }
        match mood {
            Mood::Captured | Mood::Silent => return audio.stop_music(),
            Mood::Victory => audio.play_music(&self.victory),
            _ => audio.play_music(&self.acts[self.act]),
        }
        let (tempo, volumes) = arrangement(mood, self.act);
        audio.set_tempo(tempo);
        volumes.into_iter().enumerate().for_each(|(layer, volume)| audio.set_layer(layer, volume * level));
    }

    /// Goes a tick further towards an act's piece. The mixer plays one song at a time, so a held chord covers the gap.
    fn turn_to(&mut self, audio: &mut Audio, act: usize) {
        if matches!(self.told, None | Some((Mood::Captured | Mood::Silent | Mood::Victory, ..))) {
            (self.act, self.presence) = (act, 1.0);
        } else if act == self.act || self.danger > TOO_BUSY {
            self.presence = (self.presence + TICK / CHANGE).min(1.0);
        } else {
            if self.presence == 1.0 {
                audio.play_with(self.bridge, Playback { volume: LEVEL, ..Playback::default() });
            }
            self.presence = (self.presence - TICK / CHANGE).max(0.0);
            if self.presence == 0.0 {
                self.act = act;
            }
        }
    }
}

/// The tempo, and the volumes of the drone, lead, answer, plucked strings, heart, bass, drums and horns.
pub fn arrangement(mood: Mood, act: usize) -> (f32, [f32; PLAYERS]) {
    let [calm, frantic] = ACTS[act].tempo;
    match mood {
        Mood::Danger(danger) => {
            let (wary, chased) = (smoothstep(0.08, 0.35, danger), smoothstep(0.5, 0.68, danger));
            let (tune, horns) = (0.45 + 0.7 * chased, smoothstep(0.55, 0.9, danger));
            (calm.lerp(frantic, danger), [1.0, tune, tune, 0.55 + 0.45 * wary, wary, chased, chased, horns])
        }
        // With nothing else to listen for, the menu and the victory can be louder.
        Mood::Menu => (96.0, [1.6, 1.8, 1.8, 1.5, 0.0, 0.0, 0.0, 0.0]),
        Mood::Victory => (VICTORY.tempo[0], [0.0, 2.0, 1.8, 1.8, 0.0, 1.0, 0.0, 1.0]),
        Mood::Basement => (46.0, [1.8, 0.8, 0.6, 0.0, 0.25, 0.0, 0.0, 0.0]),
        Mood::Paused | Mood::Captured | Mood::Silent => (calm, [0.7, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]),
    }
}
