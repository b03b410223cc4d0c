//! The columns of the table, and the headings that they go by.

use misket::Language;

use super::{Fault, Kind, cell::Cell, table::Row};
use crate::names::plain;

/// A longer cell is a title or a note.
const MAX_HEADING_BYTES: usize = 100;
/// A row with this many known headings is meant to be the header.
const ENOUGH_HEADINGS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Category,
    Question,
    A,
    B,
    C,
    D,
    Answer,
    Explanation,
}

impl Column {
    pub const ALL: [Self; 8] =
        [Self::Category, Self::Question, Self::A, Self::B, Self::C, Self::D, Self::Answer, Self::Explanation];
    pub const OPTIONS: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    pub fn name(self, language: Language) -> &'static str {
        let turkish = ["Kategori", "Soru", "A", "B", "C", "D", "Cevap", "Açıklama"];
        language.pick(turkish, ["Category", "Question", "A", "B", "C", "D", "Answer", "Explanation"])[self as usize]
    }

    pub fn is_required(self) -> bool {
        !matches!(self, Self::Category | Self::Explanation)
    }

    /// The option that is called `B`, `b)`, `B şıkkı`, `Seçenek B` or `Option B`.
    pub fn option(name: &str) -> Option<Self> {
        let name = plain(name);
        let words = ["sikki", "sik", "secenegi", "secenek", "option", "choice"];
        let letter = words.iter().find_map(|word| name.strip_prefix(word).or(name.strip_suffix(word)));
        ["a", "b", "c", "d"].iter().position(|&it| it == letter.unwrap_or(&name)).map(|index| Self::OPTIONS[index])
    }

    fn headed(heading: &str) -> Option<Self> {
        // "Cevap (A–D)" and "Açıklama (isteğe bağlı)" carry a hint.
        let heading = heading.split_once('(').map(|(name, _)| name).filter(|name| !name.is_empty()).unwrap_or(heading);
        match &*plain(heading) {
            "kategori" | "category" => Some(Self::Category),
            "soru" | "sorular" | "sorumetni" | "question" | "questions" => Some(Self::Question),
            "cevap" | "dogrucevap" | "dogrusik" | "dogrusecenek" | "yanit" | "dogruyanit" | "answer"
            | "correctanswer" => Some(Self::Answer),
            "aciklama" | "explanation" => Some(Self::Explanation),
            _ => Self::option(heading),
        }
    }
}

fn heading<'a>(cell: &'a Cell) -> Option<&'a str> {
    if let Cell::Text(text) = cell { Some(&**text).filter(|text| text.len() <= MAX_HEADING_BYTES) } else { None }
}

pub struct Header {
    row: u32,
    /// Where each of [`Column::ALL`] stands.
    places: [Option<u32>; 8],
    repeated: Option<Column>,
    unknown: Vec<String>,
    /// A workbook doesn't say whether it shows 2,5 or 2.5, so its headings' language decides.
    pub language: Language,
    /// The cells of a CSV file's header, empty ones included.
    pub width: Option<u32>,
}

impl Header {
    /// `None` if the row isn't meant to be a header.
    pub fn of(row: &Row) -> Option<Self> {
        let (places, repeated, unknown) = Default::default();
        let mut header =
            Self { row: row.index, places, repeated, unknown, language: Language::Turkish, width: row.width };
        for (place, heading) in row.cells.iter().filter_map(|(&place, cell)| Some((place, heading(cell)?))) {
            match Column::headed(heading) {
                Some(column) if header.place(column).is_some() => header.repeated = Some(column),
                Some(column) => header.places[column as usize] = Some(place),
                None => header.unknown.push(super::tidy(heading)),
            }
            if plain(heading).starts_with("question") {
                header.language = Language::English;
            }
        }
        (header.known() >= ENOUGH_HEADINGS).then_some(header)
    }

    pub fn place(&self, column: Column) -> Option<u32> {
        self.places[column as usize]
    }

    pub fn known(&self) -> usize {
        self.places.iter().flatten().count()
    }

    /// Why the table can't be read by this header, if it can't.
    pub fn flaw(&self) -> Option<Kind> {
        let is_missing = |column: &Column| column.is_required() && self.place(*column).is_none();
        let (row, missing) = (self.row, Column::ALL.into_iter().filter(is_missing).collect::<Vec<_>>());
        let repeated = self.repeated.map(|column| Kind::RepeatedColumn { row, column });
        if missing.is_empty() { repeated } else { Some(Kind::MissingColumns { row, missing }) }
    }

    pub fn blame(&self, row: u32, column: Column, fault: Fault) -> Kind {
        Kind::Cell { row, place: self.place(column).unwrap_or_default(), column, fault }
    }

    /// Any of these may be a misspelt heading, or a fifth option.
    pub fn unused(&self) -> impl Iterator<Item = Kind> {
        let headings = self.unknown.iter().filter(|heading| !heading.is_empty());
        headings.map(|heading| Kind::UnusedColumn { row: self.row, heading: heading.clone() })
    }

    /// Whether the row is this header once more, as where one table has been pasted under another.
    pub fn is_repeated_by(&self, row: &Row) -> bool {
        Column::ALL.into_iter().filter(|column| column.is_required()).all(|column| {
            self.place(column).and_then(|place| Column::headed(heading(row.cells.get(&place)?)?)) == Some(column)
        })
    }
}
