//! A line of text being edited.

use std::{fmt, ops::Range};

use unicode_segmentation::UnicodeSegmentation;

use super::node::FieldView;

/// One letter can carry any number of accents, so its length in bytes is bounded too.
const MAX_GRAPHEME_BYTES: usize = 64;

/// Where the caret can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Left,
    Right,
    WordLeft,
    WordRight,
    Start,
    End,
    Byte(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Insert(String),
    Compose(String),
    Replace { text: String, anchor: usize, caret: usize },
    Move { to: Step, select: bool },
    Erase(Step),
    SelectWord,
    SelectAll,
    Copy,
    Cut,
    Submit,
}

/// The contents of a text field: its text, caret and selection. The game owns it.
#[derive(Clone, Debug)]
pub struct TextField {
    text: String,
    limit: usize,
    /// The selection runs between these two bytes, in either order.
    anchor: usize,
    caret: usize,
    /// What a dead key or an input method hasn't finished.
    composing: String,
}

impl TextField {
    /// A field that holds at most `limit` letters, as a reader would count them, and starts with `text` selected.
    pub fn new(text: &str, limit: usize) -> Self {
        let mut field = Self { text: String::new(), limit, anchor: 0, caret: 0, composing: String::new() };
        field.insert(text);
        field.anchor = 0;
        field
    }

    /// What has been typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Makes an edit, and returns what it puts on the clipboard.
    pub(super) fn apply(&mut self, edit: &Edit) -> Option<String> {
        let selected = self.selection();
        match *edit {
            Edit::Insert(ref text) => self.insert(text),
            Edit::Compose(ref text) => {
                if !text.is_empty() {
                    self.insert("");
                }
                self.composing = text.chars().filter(|c| !c.is_control()).take(MAX_GRAPHEME_BYTES).collect();
            }
            Edit::Replace { ref text, anchor, caret } => {
                // What follows the caret was there before, so it is the new part that has to give way to the limit.
                let (before, after) = text.split_at(text.floor_char_boundary(caret));
                *self = Self::new(after, self.limit);
                self.caret = 0;
                self.insert(before);
                self.anchor = if self.text == *text { self.target(Step::Byte(anchor)) } else { self.caret };
            }
            Edit::Move { to, select } => {
                self.caret = match to {
                    Step::Left if !select && !selected.is_empty() => selected.start,
                    Step::Right if !select && !selected.is_empty() => selected.end,
                    _ => self.target(to),
                };
                self.anchor = if select { self.anchor } else { self.caret };
            }
            Edit::Erase(towards) => {
                if selected.is_empty() {
                    self.anchor = self.target(towards);
                }
                self.insert("");
            }
            Edit::SelectWord => {
                let words = self.text.split_word_bound_indices().map(|(start, word)| (start, start + word.len()));
                (self.anchor, self.caret) =
                    words.take_while(|&(start, _)| start <= self.caret).last().unwrap_or((0, 0));
            }
            Edit::SelectAll => (self.anchor, self.caret) = (0, self.text.len()),
            Edit::Copy | Edit::Cut if !selected.is_empty() => {
                let copied = self.text[selected].to_owned();
                if *edit == Edit::Cut {
                    self.insert("");
                }
                return Some(copied);
            }
            Edit::Copy | Edit::Cut | Edit::Submit => {}
        }
        None
    }

    /// The text to draw, and where the caret is in it.
    pub(super) fn shown<'a>(&'a self, placeholder: &'a str) -> (impl fmt::Display, FieldView) {
        let shows_placeholder = self.text.is_empty() && self.composing.is_empty();
        let (before, after) = self.text.split_at(self.caret);
        let middle = if shows_placeholder { placeholder } else { &self.composing };
        let composing = self.composing.len();
        let view =
            FieldView { anchor: self.anchor + composing, caret: self.caret + composing, composing, shows_placeholder };
        (fmt::from_fn(move |f| write!(f, "{before}{middle}{after}")), view)
    }

    fn selection(&self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    /// Replaces the selection with as much of `typed` as fits.
    fn insert(&mut self, typed: &str) {
        self.composing.clear();
        self.caret = {
            let selection = self.selection();
            self.text.replace_range(selection.clone(), "");
            selection.start
        };
        // A line break in pasted text parts two words, unless it is at an end.
        let characters = typed.trim_matches(char::is_control).chars().filter(|&c| c != '\r');
        let typed: String =
            characters.map(|c| if c.is_whitespace() { ' ' } else { c }).filter(|c| !c.is_control()).collect();
        let (before, after) = self.text.split_at(self.caret);
        let fits = |end: usize| {
            let text = [before, &typed[..end], after].concat();
            let mut graphemes = text.graphemes(true).enumerate();
            graphemes.all(|(count, grapheme)| count < self.limit && grapheme.len() <= MAX_GRAPHEME_BYTES)
        };
        let mut end = typed.len();
        if end > 0 && !fits(end) {
            let ends: Vec<usize> = typed.char_indices().map(|(start, _)| start).collect();
            end = ends[ends.partition_point(|&end| fits(end)).saturating_sub(1)];
        }
        self.text.insert_str(self.caret, &typed[..end]);
        self.caret += end;
        self.anchor = self.caret;
    }

    fn target(&self, step: Step) -> usize {
        let mut letters = self.text.grapheme_indices(true).map(|(start, _)| start).chain([self.text.len()]);
        let mut words = self.text.unicode_word_indices().map(|(start, word)| start..start + word.len());
        match step {
            Step::Left => letters.rfind(|&at| at < self.caret).unwrap_or(0),
            Step::Right => letters.find(|&at| at > self.caret).unwrap_or(self.text.len()),
            Step::WordLeft => words.rfind(|word| word.start < self.caret).map_or(0, |word| word.start),
            Step::WordRight => words.find(|word| word.end > self.caret).map_or(self.text.len(), |word| word.end),
            Step::Start => 0,
            Step::End => self.text.len(),
            Step::Byte(byte) => letters.rfind(|&at| at <= byte).unwrap_or(0),
        }
    }
}
