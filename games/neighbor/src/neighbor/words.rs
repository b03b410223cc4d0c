//! What the player reads about his devices.

use misket::Language;

use super::devices::Kind;

pub fn prompt(kind: Kind, working: bool, language: Language) -> &'static str {
    match (kind, working) {
        (Kind::Trap, true) => language.pick(
            "Kurulu bir ayı kapanı. Üstünden atla ya da üstüne bir şey at.",
            "A set bear trap. Jump it, or throw something on it.",
        ),
        (Kind::Trap, false) => language.pick("Ayı Kapanı'nı al", "Take the bear trap"),
        (Kind::Camera, true) => {
            language.pick("Alarmlı bir kamera. Bir şey atıp bozabilirsin.", "An alarm camera. A throw would break it.")
        }
        (Kind::Camera, false) => language.pick("Kamera bozuldu.", "The camera is broken."),
    }
}
