//! What is printed on the player's keys. Most systems say so only of a key that is pressed.

use super::Key;

/// The Turkish F layout's letters at the places of A to Z.
const TURKISH_F: [char; 26] = [
    'u', 'ç', 'v', 'e', 'ğ', 'a', 'ü', 't', 'n', 'k', 'm', 'l', 's', 'z', 'h', 'p', 'f', 'ı', 'i', 'o', 'r', 'c', 'g',
    'ö', 'd', 'j',
];

/// The letters that are known, at the places of A to Z.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout([Option<char>; 26]);

impl Layout {
    pub fn learn(&mut self, key: Key, character: char) {
        if let Some(usual) = key.letter() {
            self.0[place(usual)] = Some(character);
        }
    }

    pub fn label(&self, key: Key) -> Option<char> {
        let usual = key.letter()?;
        let is_turkish_f = self.is_turkish_f();
        let guess = if is_turkish_f { TURKISH_F[place(usual)] } else { usual };
        match self.0[place(usual)].unwrap_or(guess) {
            'i' if is_turkish_f => Some('İ'),
            letter => letter.to_uppercase().next(),
        }
    }

    /// One press is enough to tell, so the other keys are named rightly before they are first needed.
    fn is_turkish_f(&self) -> bool {
        let known = || self.0.iter().zip(TURKISH_F).zip('a'..).filter_map(|((&known, f), us)| Some((known?, f, us)));
        // With Shift, ı and i come as capitals, whose small letters aren't Turkish ones.
        known().all(|(known, f, _)| known == f || (known, f) == ('i', 'ı')) && known().any(|(known, _, us)| known != us)
    }
}

fn place(letter: char) -> usize {
    letter as usize - 'a' as usize
}
