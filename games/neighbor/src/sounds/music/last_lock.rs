//! The third act: one lock is left. The waltz is coming apart, as he is.

use super::score::{Section, TACET};

pub const LAST_LOCK: [Section; 5] = [CRACKED, LAMENT, STUCK, TIGHTENING, MIDNIGHT];

/// The theme with its fifth bent flat, and notes missing where tines have broken.
const CRACKED: Section = Section {
    chords: "Ddim Ddim Gm Ddim Fm Edim A Ddim",
    drone: "D2+Ab2 | - | D2+G2 | D2+Ab2 | - | D2+Bb2 | D2+A2 | D2+Ab2",
    lead: "Ab4 . D5 . E5 . | F5 . . . D5 . | G5 . Bb5 . . . | Ab5 . . . . . | \
           F5 . Ab5 . F5 . | E5 . . F5 E5 . | C#5 . . . Bb4 . | D5+Ab5 . . . . .",
    answer: TACET,
    plucked: "D3 . Eb3 . D3 .",
    heart: "1 1 5",
    bass: "1 1 2 1 1 5 | 1 1 2 1 8 5",
    drums: "D3 . x x D3 . x . D3 . x x | D3 . x x D3 . x . x x x x",
    horns: "3+5+8 3+5+8 . . 3+5+8 . | . . 3+5+8 . . .",
};

/// The cello draws the theme's first half out to twice its length.
const LAMENT: Section = Section {
    chords: "Dm A Dm Bb Gm Eb A A",
    drone: "1+5",
    lead: ". . . . . . | . . . . . . | . . . . . . | . . . . . . | \
           . . . . . . | . . . . . . | . . . . . . | Bb5 . A5 . Bb5 A5",
    answer: "A2 - - - D3 - | - - E3 - - - | F3 - - - - - | E3 - D3 - - - | \
             G3 - - - Bb3 - | - - G3 - - - | A3 - - - - - | - - - - . .",
    plucked: "8 . 5 . 3 . | 8 . 5 . 6 5",
    heart: "1 1 1",
    bass: "1 . 1 8 . 1 | 1 . 1 5 6 5",
    drums: "D3 . . . . . x . . . x x | D3 . D3 . . . x . D4 . A3 .",
    horns: "A4 . . . D4+D5 . | . . E4+E5 . . . | F4+F5 . F4+F5 . F4+F5 . | E4+E5 . D4+D5 . . . | \
            G4+D5 . . . Bb4+D5 . | . . G4+Eb5 . . . | A4+E5 . A4+E5 . A4+E5 . | A4+C#5 . . . . .",
};

/// The cylinder sticks on the first notes, tries again, and stops.
const STUCK: Section = Section {
    chords: "Dm Dm Dm Ddim Dm Dm Eb Eb",
    drone: "1 | - | - | 1+5 | . | . | . | 1",
    lead: "A5 . D6 . . . | A5 . D6 . . . | A5 A5 A5 . . . | Ab5 . . . . . | \
           . . . . . . | . . . . . . | . . . . . . | . . . . . .",
    answer: TACET,
    plucked: ". . . . . . | . . . . . . | . . . . . . | . . . . . . | \
              . . . . . . | . . . . . . | 1 . . . . . | 1 . . 1 . 1",
    heart: "5 5 5",
    bass: "1 8 1 8 1 8 | 2 1 2 1 7, 1",
    drums: "A3 A3 . . D3 . . . A3 A3 . . | D3 . . . x x x . D3 . x .",
    horns: "1+2+5 . . . . . | . . . 1+2+5 . . | . . 5+6+8 . 5+6+8 . | 5+6+8 5+6+8 5+6+8 . . .",
};

/// The same notes a semitone higher every second bar, like a spring being wound too far.
const TIGHTENING: Section = Section {
    chords: "Dm Dm Ebm Ebm Em Em Fm A",
    drone: "1+5 | -",
    lead: "A4 . D5 . E5 . | F5 . . E5 D5 . | Bb4 . Eb5 . F5 . | F#5 . . F5 Eb5 . | \
           B4 . E5 . F#5 . | G5 . . F#5 E5 . | C5 F5 G5 Ab5 G5 F5 | A5 . Bb5 . C#6 .",
    answer: ". . . . . . | D3 - - - - - | . . . . . . | Eb3 - - - - - | \
             . . . . . . | E3 - - - - - | F3 - - - Ab3 - | A3 - - - . .",
    plucked: "1 5 6 5 1 5",
    heart: "1 1 1",
    bass: "1 1 3 1 5 1 | 8 7 8 5 3 1",
    drums: "D3 . x . x . D3 . x . x . | D3 . x x x . D3 x x x x x",
    horns: ". 3+5 . 3+5 . 3+5 | 3+5+8 . . 3+5+8 . .",
};

/// Both at once, the cello sinking by semitones, until the clock strikes and all of them hold their breath.
const MIDNIGHT: Section = Section {
    chords: "Dm A Cm G Bb Eb A A",
    drone: "1+5 | 1+5 | 1+5 | 1+5 | 1+5 | 1+5 | 1+5 | .",
    lead: "A5 . D6 . F6 . | E6 . . C#6 A5 . | G5 . C6 . Eb6 . | D6 . . B5 G5 . | \
           F5 . Bb5 . D6 . | Eb6 . Bb5 G5 Eb5 . | A5+Eb6 . A5+Eb6 . A5+Eb6 . | . . . . . .",
    answer: "D4 - - - - - | C#4 - - - - - | C4 - - - - - | B3 - - - - - | \
             Bb3 - - - - - | G3 - - - Eb3 - | A2 - - - - - | . . . . . .",
    plucked: "1, 5 8 5 3 5 | 1, 5 8 5 3 5 | 1, 5 8 5 3 5 | 1, . . . . .",
    heart: "5 1 1",
    bass: "1 8 5 8 1 8 | 1 8 5 8 6 5",
    drums: "D3 . x x x . D3 . x x x . | D3 x x x D4 . D4 . A3 . D3 .",
    horns: "1+5+8 . . 3+5+8 . . | 3+5+8 . 3+5+8 . 3+5+8 .",
};
