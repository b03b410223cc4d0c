//! Colours Rust or WGSL for a web page. It tells tokens apart by their first character, which is enough for an example.

use crate::html::escape;

const KEYWORDS: &str = "as async await break const continue crate dyn else enum false fn for if impl in let loop \
                        match mod move mut pub ref return self static struct super trait true type use var where \
                        while";

/// One `<span class="line">` a line. Each knows its indent, so that what wraps can hang below it.
pub fn highlight(source: &str) -> String {
    let mut coloured = String::new();
    let mut rest = source;
    while let Some((length, class)) = token(rest) {
        // A token of several lines is closed at the end of each.
        let lines = rest[..length].split('\n').map(|text| match class {
            Some(class) => format!(r#"<span class="{class}">{}</span>"#, escape(text)),
            None => escape(text).into_owned(),
        });
        coloured += &lines.collect::<Vec<_>>().join("\n");
        rest = &rest[length..];
    }
    let lines = source.lines().zip(coloured.lines()).map(|(plain, html)| {
        let indent = plain.len() - plain.trim_start().len();
        format!("<span class=\"line\" style=\"--indent: {indent}\">{html}\n</span>")
    });
    lines.collect()
}

/// The length in bytes and the CSS class of the token that `text` starts with.
fn token(text: &str) -> Option<(usize, Option<&'static str>)> {
    let first = text.chars().next()?;
    if text.starts_with("//") {
        return Some((text.find(['\r', '\n']).unwrap_or(text.len()), Some("comment")));
    }
    if let Some(length) = literal(text) {
        return Some((length, Some("string")));
    }
    let length = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let (word, after) = text.split_at(length);
    let class = match first {
        _ if word.is_empty() => return Some((first.len_utf8(), None)),
        _ if KEYWORDS.split(' ').any(|keyword| keyword == word) => Some("keyword"),
        '0'..='9' => Some("number"),
        'A'..='Z' => Some("type"),
        _ => after.starts_with(['(', '!']).then_some("call"),
    };
    Some((length, class))
}

/// The length of the string or character that `text` starts with. A lifetime is neither.
fn literal(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r') {
        let body = raw.trim_start_matches('#').strip_prefix('"')?;
        let end = format!("\"{}", &raw[..raw.len() - body.len() - 1]);
        return Some(text.len() - body.len() + body.find(&end)? + end.len());
    }
    let is_character = text.starts_with("'\\") || (text.starts_with('\'') && text.chars().nth(2) == Some('\''));
    let mut characters = text.char_indices();
    let (_, quote) = characters.next().filter(|&(_, first)| first == '"' || is_character)?;
    loop {
        match characters.next()? {
            (_, '\\') => _ = characters.next(),
            (at, character) if character == quote => return Some(at + 1),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests;
