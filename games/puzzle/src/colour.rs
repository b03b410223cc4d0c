//! The six colours that pieces come in. How each is painted, and the shape that goes with it, is up to the puzzle.

use misket::Language;

/// The colour of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    /// `r` in a board's text.
    Red,
    /// `g`.
    Green,
    /// `b`.
    Blue,
    /// `y`.
    Yellow,
    /// `p`.
    Purple,
    /// `o`.
    Orange,
}

impl Colour {
    /// In the order of their numbers.
    pub const ALL: [Self; 6] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple, Self::Orange];

    /// What stands for it in a board's text.
    pub fn letter(self) -> char {
        ['r', 'g', 'b', 'y', 'p', 'o'][self as usize]
    }

    /// The colour that a lower-case letter stands for.
    pub fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter)
    }

    /// What a player calls it.
    pub fn name(self, language: Language) -> &'static str {
        let turkish = ["kırmızı", "yeşil", "mavi", "sarı", "mor", "turuncu"];
        language.pick(turkish, ["red", "green", "blue", "yellow", "purple", "orange"])[self as usize]
    }
}
