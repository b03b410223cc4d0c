//! Typed text as the quiz keeps and compares it: nicknames, and a teacher's headings and answers.

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use unicode_segmentation::UnicodeSegmentation;

const MAX_NAME_GRAPHEMES: usize = 16;
/// One grapheme can carry any number of accents. This still leaves room for 16 of the longest emoji.
const MAX_NAME_CHARS: usize = 256;

/// The text in NFC, where an accent is one character with its letter.
pub(crate) fn composed(text: impl Iterator<Item = char>) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(&text.collect::<String>()).into_owned()
}

/// Only the letters and digits, without case or accents: `AÇIKLAMA`, `Açıklama:` and `aciklama` are all the same.
pub(crate) fn plain(text: &str) -> String {
    let apart = DecomposingNormalizerBorrowed::new_nfd().normalize(text);
    let letters = apart.chars().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric());
    letters.map(|c| if c == 'ı' { 'i' } else { c }).collect()
}

/// Whether two nicknames are one player's: equal after trimming, NFC and Turkish case folding.
pub fn same_name(a: &str, b: &str) -> bool {
    fold(a) == fold(b)
}

pub(crate) fn fold(name: &str) -> String {
    // Composed first, so that an I with a combining dot is İ by the time its case is folded.
    let name = composed(name.trim().chars());
    let turkish = name.chars().map(|letter| match letter {
        'I' => 'ı',
        'İ' => 'i',
        other => other,
    });
    composed(turkish.flat_map(char::to_lowercase))
}

/// A nickname fit to keep: trimmed, NFC, without control characters, and at most 16 graphemes long. `None` if nothing
/// is left.
pub fn clean_name(typed: &str) -> Option<String> {
    let kept = typed.chars().filter(|&c| !is_control(c)).skip_while(|c| c.is_whitespace());
    let name: String = composed(kept.take(MAX_NAME_CHARS)).chars().take(MAX_NAME_CHARS).collect();
    let name: String = name.graphemes(true).take(MAX_NAME_GRAPHEMES).collect();
    (!name.is_empty()).then(|| name.trim_end().to_owned())
}

/// Includes the invisible marks that come along with pasted text and break a line or turn it round. The zero-width
/// joiner is not among them, because emoji are built with it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_fold_the_turkish_way() {
        for (a, b) in [("IŞIK", "ışık"), ("İpek", "ipek"), ("I\u{307}pek", "ipek"), (" ÇAĞRI\t", "c\u{327}ag\u{306}rı")]
        {
            assert!(same_name(a, b), "{a} is {b}");
        }
        for (a, b) in [("Ilık", "İlik"), ("IPEK", "ipek"), ("Şule", "Sule"), ("Ali Can", "Alican")] {
            assert!(!same_name(a, b), "{a} is not {b}");
        }
    }

    #[test]
    fn names_are_cleaned_once_and_for_all() {
        let family = "👨\u{200D}👩\u{200D}👧\u{200D}👦";
        for (typed, cleaned) in [
            ("  Meraklı Mert ", "Meraklı Mert"),
            ("S\u{327}ule", "Şule"),
            ("\u{FEFF} A\0l\u{202E}i\r\n", "Ali"),
            ("Abcdefghijklmno pq", "Abcdefghijklmno"),
            (&"g\u{306}".repeat(20), &"ğ".repeat(16)),
            (&family.repeat(17), &family.repeat(16)),
            (&format!("x{}", "\u{301}".repeat(100_000)), &format!("x{}", "\u{301}".repeat(255))),
        ] {
            assert_eq!(clean_name(typed).as_deref(), Some(cleaned));
            assert_eq!(clean_name(cleaned).as_deref(), Some(cleaned));
        }
        for blank in ["", "   ", "\t\n", "\u{A0}\u{200B}\u{7}"] {
            assert_eq!(clean_name(blank), None);
        }
    }
}
