//! The first act: the toymaker's waltz as he wrote it, and a walk round it at dusk. And the same, in the major, to end.

use super::score::{Section, TACET};

pub const DUSK: [Section; 5] = [THEME, WINDOWS, HUSH, TOYS, DUET];
pub const VICTORY: [Section; 2] = [WOUND, AWAKE];

/// The music box, all but alone.
const THEME: Section = Section {
    chords: "Dm Dm Gm Dm Dm Gm A Dm",
    drone: "1+5 | - | 1+5 | 1+5 | - | 1+5 | 1+5 | 1+5",
    lead: "A4 . D5 . E5 . | F5 . . E5 D5 . | G5 . Bb5 . G5 . | A5 . . . . . | \
           F5 . A5 . F5 . | E5 . G5 F5 E5 . | C#5 . E5 . A4 . | D5 . . . . .",
    answer: TACET,
    plucked: "1 . . . . . | 5, . . . . .",
    heart: "1 1 1",
    bass: "1 1 8 1 5 1 | 1 1 8 1 4 5",
    drums: "A3 . . . x . . . x . . . | A3 . . . x . x x x . . . | A3 . . . x . . . x . . . | A3 . . . x . x x x x x x",
    horns: ". . 3+5+8 . 3+5+8 . | 3+5+8 . . . . .",
};

/// The clarinet looks in at the lit windows, in F major.
const WINDOWS: Section = Section {
    chords: "F C Dm Am Bb F Gm A",
    drone: "1+5",
    lead: ". . . . . . | . . . . . . | . . . . . . | . . E5 A5 C6 . | \
           . . . . . . | . . . . . . | . . . . . . | . . C#5 E5 A5 .",
    answer: "C4 - F4 - G4 - | G4 - - F4 E4 - | F4 - A4 - D5 - | C5 - - - . . | \
             D5 - - C5 Bb4 - | A4 - - G4 F4 - | G4 - Bb4 - D4 - | E4 - - - . .",
    plucked: "1, . 3+5 . 3+5 .",
    bass: "1 . 5 8 5 3 | 1 1 3 5 8 5",
    drums: "A3 . x . A3 . x . x . x . | A3 . x . A3 . x . x x x .",
    horns: "1+5+8 . . 1+5+8 . . | . . 3+8 . 3+5 .",
    ..THEME
};

/// Hardly anything, so that the house can be heard. In a chase the horns have the tune's first bars to themselves.
const HUSH: Section = Section {
    chords: "Dm Dm Bb Bb Gm Gm A A",
    drone: "1+5 | - | 1 | - | 1 | . | . | 1+5",
    lead: "A5 . D6 . . . | . . . . . . | . . . . . . | . . . . . . | \
           G5 . D6 . . . | . . . . . . | . . . . . . | . . . . E5 .",
    answer: TACET,
    plucked: ". . . . . . | . . . . . . | 1 . . . 5, . | . . . . . .",
    heart: "5 5 5",
    bass: "1 . 1 1 . 1 | 1 . 1 2 1 7,",
    drums: "D3 . . . D3 . D3 . . . A3 . | D3 . . . D3 . A3 . D4 . x x",
    horns: "A3+A4 . D4+D5 . E4+E5 . | F4+F5 . . E4 D4 . | F3+F4 . Bb3+Bb4 . C4+C5 . | D4+D5 . . C4 Bb3 . | \
            D3+D4 . G3+G4 . A3+A4 . | Bb3+Bb4 . . A3 G3 . | A3+E4 . A3+E4 . A3+G4 . | A3+C#4+A4 . . . . .",
};

/// The theme's turn runs down through the keys, like a toy let go on the stairs.
const TOYS: Section = Section {
    chords: "Gm C F Bb Edim A Dm A",
    drone: ".",
    lead: "Bb5 . . A5 G5 D5 | E5 G5 C6 . . . | A5 . . G5 F5 C5 | D5 F5 Bb5 . . . | \
           G5 . . F5 E5 Bb4 | C#5 E5 A5 . G5 . | F5 E5 D5 . F5 . | E5 . . . . .",
    answer: TACET,
    plucked: "1, 5, 3 . 5 . | 1, . 3+5 . . .",
    bass: "8 5 3 1 3 5 | 1 1 5 5 8 .",
    drums: "A3 . . x x . A3 . . x x . | A3 . . x x . x . x . x x",
    horns: "3+5 . . . . . | . . . 3+8 3+8 .",
    ..THEME
};

/// The theme with ornaments and a second voice. It ends on a question, and a bar of silence.
const DUET: Section = Section {
    chords: "Dm Dm Gm Dm Bb Gm A A",
    drone: "1+5 | - | 1+5 | 1+5 | 1+5 | 1+5 | 1+5 | .",
    lead: "A4 D5 F5 . E5 . | F5 G5 F5 E5 D5 . | G5 A5 Bb5 . D6 . | A5 . . F5 A5 . | \
           D6 . Bb5 . F5 . | G5 . Bb5 A5 G5 . | E5 . C#5 . A4 . | . . . . . .",
    answer: "F4 - - - - - | A4 - - - F4 - | D4 - - - Bb3 - | D4 - E4 - F4 - | \
             F4 - - - D4 - | Bb3 - - - D4 - | C#4 - - - - - | . . . . . .",
    plucked: "1, . 3+5 . 3+5 . | 5, . 3+5 . 3+5 . | 1, . 3+5 . 3+5 . | 1, . . . . .",
    bass: "1 8 1 8 5 8 | 1 8 1 8 6 5",
    drums: "A3 . x x x . x . x . x . | A3 . x x x . x . x x x x",
    horns: "1+5+8 . 3+5+8 . 3+5+8 .",
    ..THEME
};

const WOUND: Section = {
    let tune = "A4 . D5 . E5 . | F#5 . . E5 D5 . | G5 . B5 . G5 . | A5 . . . . . | \
                F#5 . A5 . F#5 . | E5 . G5 F#5 E5 . | C#5 . E5 . A4 . | D5 . . . . .";
    Section {
        chords: "D D G D D G A D",
        drone: ".",
        lead: tune,
        answer: tune,
        plucked: "1 . 3+5 . 3+5 .",
        heart: ". . .",
        bass: "1 . . . . .",
        drums: ". . . . . . . . . . . .",
        horns: ". . 3+5 . 3+5 .",
    }
};

const AWAKE: Section = Section {
    chords: "G A D Bm Em A D A",
    lead: "B5 . . A5 G5 D5 | E5 A5 C#6 . . . | A5 . . G5 F#5 D5 | D5 F#5 B5 . . . | \
           G5 . . F#5 E5 B4 | C#5 E5 A5 . G5 . | F#5 E5 D5 . F#5 . | E5 . . . . .",
    answer: "3 . . . 5 . | 8 . . . . .",
    ..WOUND
};
