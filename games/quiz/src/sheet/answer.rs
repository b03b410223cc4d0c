//! Which option an answer cell means.

use super::{Fault, header::Column};
use crate::names::same_name;

/// The index of the option whose letter or text this is. What could mean two options is never guessed at.
pub fn resolve(answer: &str, options: &[String; 4]) -> Result<usize, Fault> {
    let index = |option| Column::OPTIONS.iter().position(|&other| other == option);
    let by_letter = letter(answer).and_then(index);
    let by_position = ["1", "2", "3", "4"].iter().position(|&position| position == answer);
    match (by_letter.or(by_position), by_text(answer, options)) {
        (Some(place), Some(text)) if place != text => Err(Fault::Ambiguous {
            answer: answer.into(),
            by_place: Column::OPTIONS[place],
            by_text: Column::OPTIONS[text],
        }),
        (_, Some(text)) => Ok(text),
        // A lone number is as likely a slip in the sum as a position.
        _ => by_letter.or_else(|| by_both(answer, options)).ok_or_else(|| Fault::NoSuchOption(answer.into())),
    }
}

fn letter(answer: &str) -> Option<Column> {
    // Headings are matched without their accents, but here Ç is not C.
    Column::option(answer).filter(|_| answer.contains(|c: char| c.is_ascii_alphabetic()))
}

/// Case counts first, since a question on spelling may offer `ankara` and `Ankara`.
fn by_text(answer: &str, options: &[String; 4]) -> Option<usize> {
    let mut alike = (0..4).filter(|&index| same_name(&options[index], answer));
    options.iter().position(|option| option == answer).or_else(|| alike.next().filter(|_| alike.next().is_none()))
}

/// `B) 12`, where B is 12.
fn by_both(answer: &str, options: &[String; 4]) -> Option<usize> {
    let (name, text) = answer.split_once(')')?;
    by_text(text.trim(), options).filter(|&index| letter(name) == Some(Column::OPTIONS[index]))
}
