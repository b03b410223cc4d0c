//! A script's keyboard, which has the US layout.

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    app::Session,
    input::{Event, Key, named},
};

/// The keys that type something other than a letter: the code, then the character without and with Shift.
const SYMBOLS: [(&str, char, char); 22] = [
    ("Digit1", '1', '!'),
    ("Digit2", '2', '@'),
    ("Digit3", '3', '#'),
    ("Digit4", '4', '$'),
    ("Digit5", '5', '%'),
    ("Digit6", '6', '^'),
    ("Digit7", '7', '&'),
    ("Digit8", '8', '*'),
    ("Digit9", '9', '('),
    ("Digit0", '0', ')'),
    ("Space", ' ', ' '),
    ("Backquote", '`', '~'),
    ("Minus", '-', '_'),
    ("Equal", '=', '+'),
    ("BracketLeft", '[', '{'),
    ("BracketRight", ']', '}'),
    ("Backslash", '\\', '|'),
    ("Semicolon", ';', ':'),
    ("Quote", '\'', '"'),
    ("Comma", ',', '<'),
    ("Period", '.', '>'),
    ("Slash", '/', '?'),
];

/// A key going down, and the text that it types. If it is down already, this is its auto-repeat.
pub(super) fn press(key: Key, session: &Session) -> Vec<Event> {
    let keys = &session.ctx.ui.keys;
    let characters = characters_of(key);
    let down = Event::KeyDown { key, character: characters.map(|(plain, _)| plain), repeat: keys.is_down(key) };
    let typed =
        characters.filter(|_| !keys.command()).map(|(plain, shifted)| if keys.shift() { shifted } else { plain });
    [down].into_iter().chain(typed.map(|character| Event::Text(character.into()))).collect()
}

/// A press and a release for each letter.
pub(super) fn type_text(text: &str) -> Vec<Event> {
    let strokes = text.graphemes(true).flat_map(|letter| {
        let character = letter.chars().next().unwrap_or_default();
        let symbol = SYMBOLS.iter().find(|(_, plain, shifted)| [plain, shifted].contains(&&character));
        let code = symbol.map_or(format!("Key{}", character.to_ascii_uppercase()), |(code, ..)| (*code).to_owned());
        let key = named(&code).unwrap_or(Key::Unidentified);
        let down = Event::KeyDown { key, character: character.to_lowercase().next(), repeat: false };
        [down, Event::Text(letter.into()), Event::KeyUp(key)]
    });
    strokes.collect()
}

fn characters_of(key: Key) -> Option<(char, char)> {
    let code = format!("{key:?}");
    if let Some(single) = code.strip_prefix("Key").or(code.strip_prefix("Numpad")) {
        return single.parse().ok().map(|character: char| (character.to_ascii_lowercase(), character));
    }
    SYMBOLS.iter().find(|(name, ..)| *name == code).map(|&(_, plain, shifted)| (plain, shifted))
}
