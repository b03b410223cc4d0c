//! What a question is, and the 23 of the classic round.

mod english;
#[cfg(test)]
mod tests;
mod turkish;

use misket::Language;

/// What a question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    /// Reasoning from clues.
    Logic,
    /// Finding a hidden number.
    Numbers,
    /// Continuing a sequence.
    Pattern,
    /// Perimeters and areas.
    Geometry,
    /// Puzzles whose first answer is seldom the right one.
    Wits,
    /// Parts of a whole.
    Fractions,
    /// Puzzles with a playful story.
    Fun,
    /// Telling and adding times.
    Clock,
    /// Everyday sums of several steps.
    Problem,
    /// Lengths, volumes and their units.
    Measuring,
}

impl Category {
    /// The name that the player reads.
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Logic => language.pick("Mantık", "Logic"),
            Self::Numbers => language.pick("Sayılar", "Numbers"),
            Self::Pattern => language.pick("Örüntü", "Patterns"),
            Self::Geometry => language.pick("Geometri", "Geometry"),
            Self::Wits => language.pick("Zeka", "Brain teaser"),
            Self::Fractions => language.pick("Kesirler", "Fractions"),
            Self::Fun => language.pick("Eğlenceli", "Fun"),
            Self::Clock => language.pick("Saat", "Time"),
            Self::Problem => language.pick("Problem", "Word problem"),
            Self::Measuring => language.pick("Ölçme", "Measuring"),
        }
    }

    /// A picture to go beside the name.
    pub fn emoji(self) -> &'static str {
        match self {
            Self::Logic => "🧩",
            Self::Numbers => "🔢",
            Self::Pattern => "🔁",
            Self::Geometry => "📐",
            Self::Wits => "💡",
            Self::Fractions => "🍕",
            Self::Fun => "🎈",
            Self::Clock => "🕒",
            Self::Problem => "🛒",
            Self::Measuring => "📏",
        }
    }
}

/// A multiple-choice question, in one language.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    /// What it is about.
    pub category: Category,
    /// What is asked.
    pub text: String,
    /// The choices A to D.
    pub options: [String; 4],
    /// The index of the right option.
    pub answer: usize,
    /// How to get there, in a line or two.
    pub explanation: String,
}

/// A [`Question`] as it stands in a constant table.
struct Printed {
    category: Category,
    text: &'static str,
    options: [&'static str; 4],
    answer: usize,
    explanation: &'static str,
}

/// The classic round, in playing order. Every language has the same answers in the same places.
pub fn classic(language: Language) -> Vec<Question> {
    let copy = |printed: &Printed| Question {
        category: printed.category,
        text: printed.text.into(),
        options: printed.options.map(String::from),
        answer: printed.answer,
        explanation: printed.explanation.into(),
    };
    language.pick(&turkish::QUESTIONS, &english::QUESTIONS).iter().map(copy).collect()
}
