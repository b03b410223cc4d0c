//! Rows in, questions out: the header first, and then a question from each row below it.

use std::collections::BTreeMap;

use misket::text::missing_glyphs;

use super::{
    Fault, Kind, MAX_QUESTIONS, Problem, Reading, Written, answer,
    cell::Cell,
    header::{Column, Header},
};

/// How many rows with something in them may stand above the header.
const MAX_TITLE_ROWS: usize = 100;
/// Questions, and the subheadings and repeated headers among them.
const MAX_ROWS: usize = 3 * MAX_QUESTIONS;
/// How many different signs beyond ASCII are looked up in the fonts, which have fewer than this.
const MAX_SIGNS: usize = 512;

/// The cells of a row that aren't empty, by column.
#[derive(Default)]
pub struct Row<'a> {
    pub index: u32,
    pub cells: BTreeMap<u32, Cell<'a>>,
    /// In a CSV file, its cells with the empty ones.
    pub width: Option<u32>,
}

#[derive(Default)]
pub struct Table {
    /// The header, or until that is found the row that comes nearest to being one.
    header: Option<Header>,
    is_open: bool,
    rows: usize,
    /// Rows that were meant as questions, faulty ones included.
    attempts: usize,
    questions: Vec<Written>,
    problems: Vec<Kind>,
    remarks: Vec<Kind>,
    /// Where each sign beyond ASCII is first used.
    signs: BTreeMap<char, (u32, Column)>,
}

impl Table {
    /// Takes the next row, and says whether there is any point in more.
    pub fn push(&mut self, row: &Row) -> bool {
        if row.cells.is_empty() {
            return true;
        }
        self.rows += 1;
        if self.is_open {
            self.take(row);
            return !self.is_overfull();
        }
        if let Some(header) = Header::of(row) {
            self.is_open = header.flaw().is_none();
            if self.is_open || header.known() > self.likeness().1 {
                self.header = Some(header);
            }
        }
        self.is_open || self.rows <= MAX_TITLE_ROWS
    }

    pub fn complain(&mut self, problem: Kind) {
        self.problems.push(problem);
    }

    /// Whether it has a header, and rows under it.
    pub fn has_questions(&self) -> bool {
        self.attempts > 0
    }

    /// Of several ways to read a file, the one for which this is highest is the one that was meant.
    pub fn likeness(&self) -> (bool, usize) {
        (self.is_open, self.header.as_ref().map_or(0, Header::known))
    }

    fn is_overfull(&self) -> bool {
        self.attempts > MAX_QUESTIONS || self.rows > MAX_ROWS
    }

    pub fn finish(self) -> Result<Reading, Vec<Problem>> {
        let header = self.header.as_ref().ok_or(Kind::NoHeader)?;
        if let Some(flaw) = header.flaw().or(self.is_overfull().then_some(Kind::TooManyQuestions)) {
            return Err(flaw.into());
        } else if !self.problems.is_empty() {
            return Err(self.problems.into_iter().map(Problem).collect());
        } else if self.questions.is_empty() {
            return Err(Kind::NoQuestions.into());
        }
        let missing = missing_glyphs(&self.signs.keys().flat_map(|&sign| [sign, ' ']).collect::<String>());
        let undrawable = self.signs.iter().filter(|(sign, _)| missing.contains(**sign));
        let undrawable = undrawable.map(|(&sign, &(row, column))| header.blame(row, column, Fault::Undrawable(sign)));
        let remarks = undrawable.chain(header.unused()).chain(self.remarks).map(Problem).collect();
        Ok(Reading { questions: self.questions, remarks })
    }

    fn take(&mut self, row: &Row) {
        let Some(header) = self.header.as_ref().filter(|header| !header.is_repeated_by(row)) else { return };
        let cell = |column| header.place(column).and_then(|place| row.cells.get(&place));
        let texts =
            Column::ALL.map(|column| cell(column).map_or(Ok(String::new()), |cell| cell.shown(header.language)));
        let is_ruling = |text: &str| text.chars().all(|sign| "-–—_=".contains(sign));
        let says_something = |column: &Column| !texts[*column as usize].as_deref().is_ok_and(is_ruling);
        if !Column::ALL.iter().filter(|column| column.is_required()).any(says_something) {
            // A subheading or a total.
            return self
                .remarks
                .extend(Column::ALL.iter().any(says_something).then_some(Kind::UnusedRow { row: row.index }));
        }
        self.attempts += 1;
        // A separator in a text without quotes has moved every cell after it.
        if header.width.zip(row.cells.keys().last()).is_some_and(|(width, &last)| last >= width) {
            return self.complain(Kind::SpareCells { row: row.index });
        }
        for (column, text) in Column::ALL.into_iter().zip(&texts) {
            for sign in text.iter().flat_map(|text| text.chars()).filter(|sign| !sign.is_ascii()) {
                if self.signs.len() < MAX_SIGNS {
                    self.signs.entry(sign).or_insert((row.index, column));
                }
            }
        }
        match question(texts) {
            Ok(question) => self.questions.push(question),
            Err((column, fault)) => self.problems.push(header.blame(row.index, column, fault)),
        }
    }
}

/// The question in a row's cells, or else the first thing wrong with them.
fn question(cells: [Result<String, Fault>; 8]) -> Result<Written, (Column, Fault)> {
    let mut texts: [String; 8] = Default::default();
    for (column, cell) in Column::ALL.into_iter().zip(cells) {
        texts[column as usize] = match cell {
            Ok(text) if text.is_empty() && column.is_required() => return Err((column, Fault::Empty)),
            cell => cell.map_err(|fault| (column, fault))?,
        };
    }
    let [category, question, a, b, c, d, answer, explanation] = texts;
    let options = [a, b, c, d];
    for (index, option) in options.iter().enumerate() {
        if let Some(earlier) = options[..index].iter().position(|other| other == option) {
            return Err((Column::OPTIONS[index], Fault::SameAs(Column::OPTIONS[earlier])));
        }
    }
    let answer = answer::resolve(&answer, &options).map_err(|fault| (Column::Answer, fault))?;
    Ok(Written { category: category.replace('\n', " "), question, options, answer, explanation })
}
