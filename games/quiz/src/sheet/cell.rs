//! One cell, and the text that a player gets from it.

use std::borrow::Cow;

use misket::Language;

use super::{Fault, MAX_CELL_CHARS, number};
use crate::names::{composed, is_control};

/// As Turkish and English Excel shorten them.
const MONTHS: [&str; 23] = [
    "oca", "şub", "mar", "nis", "may", "haz", "tem", "ağu", "eyl", "eki", "kas", "ara", "jan", "feb", "apr", "jun",
    "jul", "aug", "sep", "oct", "nov", "dec", "sept",
];
/// What they write in place of a formula that failed.
const ERRORS: [&str; 13] = [
    "#AD?", "#DEĞER!", "#SAYI/0!", "#BAŞV!", "#SAYI!", "#YOK", "#NAME?", "#VALUE!", "#DIV/0!", "#REF!", "#NUM!",
    "#N/A", "#ERROR!",
];

#[derive(Clone, Debug)]
pub enum Cell<'a> {
    Text(Cow<'a, str>),
    /// With its format code, such as `0.00`.
    Number(f64, &'a str),
    /// In days, with its format code.
    Moment(f64, &'a str),
    Truth(bool),
    Unusable(Fault),
}

impl Cell<'_> {
    /// A text past this is too long however it is tidied, which bounds the work for a cell.
    pub const MAX_BYTES: usize = MAX_CELL_CHARS * 8;

    /// What a spreadsheet in this language shows in the cell, tidied.
    pub fn shown(&self, language: Language) -> Result<String, Fault> {
        let text = match self {
            Self::Text(text) if text.len() > Self::MAX_BYTES => return Err(Fault::TooLong),
            Self::Text(text) => tidy(text),
            Self::Number(value, code) => tidy(&number::shown(*value, code, language).ok_or(Fault::Format)?),
            Self::Moment(days, code) => number::time(*days, code)?,
            Self::Truth(true) => language.pick("DOĞRU", "TRUE").into(),
            Self::Truth(false) => language.pick("YANLIŞ", "FALSE").into(),
            Self::Unusable(fault) => return Err(fault.clone()),
        };
        match text {
            _ if text.chars().count() > MAX_CELL_CHARS => Err(Fault::TooLong),
            _ if is_made_up_date(&text) => Err(Fault::Date),
            _ if is_shortened_number(&text) => Err(Fault::Format),
            _ if ERRORS.contains(&&*text) => Err(Fault::Formula(text)),
            _ => Ok(text),
        }
    }
}

/// Composes accents, drops what can't be seen, and leaves one space between words and one break between lines.
pub fn tidy(text: &str) -> String {
    let seen = text.chars().filter(|&c| c.is_whitespace() || !is_control(c) && c != '\u{ad}');
    let text = composed(seen);
    let lines = text.split(['\n', '\r', '\u{b}', '\u{2028}', '\u{2029}']);
    let lines = lines.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// Whether this is what Excel saves in a CSV file after taking 1/2 or 3/50 for a date: `01.Şub`, `2-Jan`, `Mar.50`.
fn is_made_up_date(text: &str) -> bool {
    let is_number = |part: &str| (1..=2).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &str| MONTHS.contains(&&*part.to_lowercase());
    text.split_once(['.', '-']).is_some_and(|(a, b)| is_number(a) && is_month(b) || is_month(a) && is_number(b))
}

/// Whether this is what Excel saves in a CSV file for a number of twelve digits or more: `1,23457E+11`.
fn is_shortened_number(text: &str) -> bool {
    text.contains("E+") && text.replace(',', ".").parse::<f64>().is_ok()
}

/// What Excel calls a column: A, B, … Z, AA, AB, …
pub fn letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
