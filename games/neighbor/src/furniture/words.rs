//! What the player reads about furniture.

use misket::Language;

pub fn drawer(is_open: bool, language: Language) -> &'static str {
    if is_open {
        language.pick("Çekmeceyi kapat", "Shut the drawer")
    } else {
        language.pick("Çekmeceyi karıştır", "Search the drawer")
    }
}
