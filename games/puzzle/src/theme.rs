//! What makes one puzzle's screens look unlike another's.

use misket::{prelude::*, text::Font};

/// The type of every puzzle.
pub static MONTSERRAT: Font = Font {
    family: "Montserrat",
    files: &[
        include_bytes!("../fonts/Montserrat-Regular.ttf"),
        include_bytes!("../fonts/Montserrat-SemiBold.ttf"),
        include_bytes!("../fonts/Montserrat-ExtraBold.ttf"),
    ],
};

/// The colours of something that stands up from the screen, such as a button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hue {
    /// The top of its face.
    pub light: Color,
    /// The bottom of its face.
    pub face: Color,
    /// Its lower edge, and the outline of white letters on it.
    pub lip: Color,
}

impl Hue {
    /// From three `0xRRGGBB` colours, lightest first.
    pub const fn hex(light: u32, face: u32, lip: u32) -> Self {
        Self { light: Color::hex(light), face: Color::hex(face), lip: Color::hex(lip) }
    }
}

/// How buttons and panels are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// Glossy pills with a darker lip, and soft shadows.
    Candy,
    /// Rounded slabs with a thick outline in the theme's ink, and hard shadows.
    Cartoon,
}

/// The colours and shapes of the screens around a board.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// How buttons and panels are made.
    pub finish: Finish,
    /// Panels.
    pub paper: Color,
    /// Their lower edge.
    pub shade: Color,
    /// Text on paper, and outlines.
    pub ink: Color,
    /// Lesser text on paper.
    pub faint: Color,
    /// What lies over a page, under a dialog.
    pub veil: Color,
    /// The button that goes on.
    pub go: Hue,
    /// Other buttons.
    pub plain: Hue,
    /// Hints and prizes.
    pub gold: Hue,
    /// Trouble.
    pub alarm: Hue,
    /// What is locked or can't be pressed.
    pub dull: Hue,
    /// One for each chapter.
    pub chapters: [Hue; 4],
    /// For the title's letters and for confetti.
    pub bright: [Color; 6],
}

impl Theme {
    /// The colour of what is sunk into paper.
    pub(crate) fn hollow(&self) -> Color {
        self.shade.mix(self.paper, 0.35)
    }
}
