//! The second act: he knows. The waltz has gone down to the bassoon, and walks on tiptoe.

use super::score::{Section, TACET};

pub const HUNT: [Section; 5] = [PROWL, SCURRY, LISTENING, UPSIDE_DOWN, FOLLOWED];

/// The theme in short steps, with every E flattened but the last.
const PROWL: Section = Section {
    chords: "Dm Dm Gm Dm Bb Eb A Dm",
    drone: "1 | - | - | - | 1 | 1 | 1 | 1",
    lead: "A2 . D3 . Eb3 . | F3 - . Eb3 D3 . | G3 . Bb3 . G3 . | A3 - - Ab3 A3 . | \
           F3 . Bb3 . F3 . | Eb3 . G3 F3 Eb3 . | C#3 . E3 . A2 . | D3 - . . . .",
    answer: TACET,
    plucked: ". . . 5+8 . . | . . . . . 3+8",
    heart: "1 1 1",
    bass: "1 1 . 1 2 1 | 1 1 . 8 5 4",
    drums: "D3 . . . x . D3 . . . x . | D3 . . . x . D3 . x x x . | \
            D3 . . . x . D3 . . . x . | x x x . D4 D4 A3 . A3 . D3 .",
    horns: "3+5+8 . . 3+5+8 . . | . 3+5+8 . . 3+6+8 .",
};

/// The xylophone hurries the theme through G minor, and stops to look behind it.
const SCURRY: Section = Section {
    chords: "Gm Gm Cm Gm Eb Cm D D",
    drone: ".",
    lead: ". . . . . . | . . . . G2 . | . . . . . . | . . D3 . G2 . | \
           . . . . . . | . . . . . . | . . . . . . | D3 . C3 . A2 .",
    answer: "D5 G5 A5 Bb5 A5 G5 | D5 . . . . . | C5 Eb5 G5 C6 G5 Eb5 | D5 . . . . . | \
             Bb4 Eb5 F5 G5 F5 Eb5 | C5 . Eb5 D5 C5 . | A4 D5 F#5 . Eb5 . | D5 . . . . .",
    plucked: "1, . 5, . 1 . | 3 . 1 . . .",
    bass: "1 5 8 5 1 5 | 1 . 8 . 7 8",
    drums: "A3 . x x A3 . x x A3 . x x | D3 . . . x . . . x x x x",
    horns: ". . . . . . | . . 1+5+8 1+5+8 3+5+8 .",
    ..PROWL
};

/// He stands and listens. In a chase the horns call out the theme's first notes.
const LISTENING: Section = Section {
    chords: "Dm Dm Eb Eb Dm Dm Eb A",
    drone: "1+5 | - | 1+5 | - | . | . | 1+5 | 1+5",
    lead: ". . . . . . | . . . . . . | . . . . . . | Bb2 - - - A2 . | \
           . . . . . . | . . . . . . | . . . . . . | . . . . . .",
    answer: ". . . . . . | A5 . A5 . . . | . . . . . . | . . . . . . | \
             . . . . . . | . . . . . . | Bb5 . Bb5 . . . | . . . . . .",
    plucked: TACET,
    heart: "5 5 5",
    bass: "1 1 1 1 1 1 | 1 1 1 8 5 3",
    drums: "D3 . D3 . . . D3 . D3 . . . | D3 . D3 . . . x . x x x x",
    horns: "A3+A4 . D4+D5 . Eb4+Eb5 . | F4+F5 . F4+F5 . . . | Bb3+Bb4 . Eb4+Eb5 . F4+F5 . | G4+G5 . G4+G5 . . . | \
            A4+D5 . F4+A4 . D4+F4 . | A3+D4 A3+D4 . . . . | Bb4+Eb5 . G4+Bb4 . Eb4+G4 . | E4+A4 E4+A4 . C#4+A4 . .",
};

/// The theme turned over, above a bass that comes down the stairs.
const UPSIDE_DOWN: Section = Section {
    chords: "Dm C Bb A Dm Edim Bb A",
    drone: "1+5",
    lead: "D4 - A3 - G3 - | E3 - - F3 G3 - | D3 - Bb2 - D3 - | C#3 - - - . . | \
           F3 - D3 - F3 - | G3 - E3 F3 G3 - | Bb3 - F3 - D4 - | C#4 - - - . .",
    answer: ". . . . . . | . . . . . . | . . . . . . | . . E5 A5 Bb5 A5",
    plucked: "1, . 3+5 . 3+5 .",
    bass: "8 8 5 5 1 1 | 8 5 8 5 3 1",
    drums: "A3 . . . x . x . x . . x | A3 . . x x . x . x . D4 A3",
    horns: "5+8 . . . 3+5 . | 3+8 . . 3+8 3+8 .",
    ..PROWL
};

/// A canon: wherever the xylophone goes, the bassoon is a bar behind, and at the end it has caught up.
const FOLLOWED: Section = Section {
    chords: "Dm Dm Gm Gm Bb Eb A A",
    drone: "1 | - | 1 | - | 1+5 | 1+5 | 1+5 | .",
    lead: ". . . . . . | A2 . D3 . E3 . | F3 - . E3 D3 . | G3 . Bb3 . G3 . | \
           D3 - . . F3 . | G3 . Bb3 . G3 . | E3 . C#3 . A2 . | . . . . . .",
    answer: "A4 . D5 . E5 . | F5 . . E5 D5 . | G5 . Bb5 . G5 . | D5 . . . . . | \
             F5 . Bb5 . F5 . | Eb5 . G5 F5 Eb5 . | E5 . C#5 . A4 . | . . . . . .",
    plucked: "1 . . 5, . . | . . 1 . . .",
    bass: "1 8 7 8 5 1 | 1 8 1 6 5 4",
    drums: "D3 . x . x . D3 . x . x x | D3 . x . x x D3 . x x x x",
    horns: "1+5+8 . 3+5+8 . . 3+5+8 | . . 3+5+8 . 3+5+8 .",
    ..PROWL
};
