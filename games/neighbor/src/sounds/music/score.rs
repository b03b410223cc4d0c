//! How the music is written down: in sections of eight bars of three beats, with a line for each player.
//!
//! A line is a [`Song`]'s pattern, with `|` between its bars, and goes round until the section is full. In place of a
//! note it may have a figure, which follows the bar's chord: `1`, `3`, `5` and `8` are the chord's own notes, `2` and
//! `6` lean on the root and the fifth from a semitone above, and `4` and `7` on the fifth and the octave from one
//! below. A `,` after a figure lowers it by an octave.

use misket::prelude::*;

pub const BEATS_IN_BAR: f32 = 3.0;
pub const PLAYERS: usize = 8;
/// For the drone, lead, answer, plucked strings, heart, bass, drums and horns: the steps in a bar.
pub const STEPS: [usize; PLAYERS] = [1, 6, 6, 6, 3, 6, 12, 6];
/// The octave in which each of them finds a chord's root.
const OCTAVES: [usize; PLAYERS] = [2, 5, 4, 3, 5, 2, 4, 3];
const NOTES: [&str; 12] = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];

/// The line of a player who sits a section out.
pub const TACET: &str = ". . . . . .";

#[derive(Clone, Copy)]
pub struct Section {
    /// One for each bar, such as `F`, `Gm` or `Edim`.
    pub chords: &'static str,
    pub drone: &'static str,
    pub lead: &'static str,
    pub answer: &'static str,
    pub plucked: &'static str,
    pub heart: &'static str,
    pub bass: &'static str,
    pub drums: &'static str,
    pub horns: &'static str,
}

impl Section {
    fn bars(&self, player: usize) -> impl Iterator<Item = String> {
        let Self { chords, drone, lead, answer, plucked, heart, bass, drums, horns } = *self;
        let line = [drone, lead, answer, plucked, heart, bass, drums, horns][player];
        chords.split_whitespace().zip(line.split('|').cycle()).map(move |(chord, bar)| {
            let spelled = |step: &str| {
                let notes =
                    step.split('+').map(|it| spell(it, chord, OCTAVES[player]).unwrap_or_else(|| it.to_owned()));
                notes.collect::<Vec<_>>().join("+")
            };
            bar.split_whitespace().map(spelled).collect::<Vec<_>>().join(" ")
        })
    }
}

/// All that one player plays, bar by bar, with the figures turned into notes.
pub fn part(sections: &[Section], player: usize) -> Vec<String> {
    sections.iter().flat_map(|section| section.bars(player)).collect()
}

/// The sections, for these instruments.
pub fn song(tempo: f32, sections: &[Section], band: &[Sound; PLAYERS]) -> misket::Result<Song> {
    band.iter().enumerate().try_fold(Song::new(tempo), |song, (player, instrument)| {
        song.layer(instrument, STEPS[player] as f32 / BEATS_IN_BAR, &part(sections, player).join(" "))
    })
}

/// The note that a figure stands for, if it is one.
fn spell(figure: &str, chord: &str, octave: usize) -> Option<String> {
    let (root, third, fifth) = match (chord.strip_suffix("dim"), chord.strip_suffix('m')) {
        (Some(root), _) => (root, 3, 6),
        (_, Some(root)) => (root, 3, 7),
        _ => (chord, 4, 7),
    };
    let (figure, octave) = figure.strip_suffix(',').map_or((figure, octave), |figure| (figure, octave - 1));
    let above =
        *[0, 1, third, fifth - 1, fifth, fifth + 1, 11, 12].get(figure.parse::<usize>().ok()?.checked_sub(1)?)?;
    let semitones = NOTES.iter().position(|&name| name == root)? + above;
    Some(format!("{}{}", NOTES[semitones % 12], octave + semitones / 12))
}
