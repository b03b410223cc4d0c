//! What the player reads about the house.

use misket::prelude::*;

use super::Room;

/// In Turkish, then in English.
pub type Phrase = [&'static str; 2];

pub const OPEN: Phrase = ["Kapıyı aç", "Open the door"];
pub const SHUT: Phrase = ["Kapıyı kapat", "Shut the door"];
pub const LOCKED: Phrase = ["Kilitli", "Locked"];
pub const BOLTED: Phrase = ["İçeriden sürgülenmiş", "Bolted from inside"];
pub const UNBOLT: Phrase = ["Sürgüyü çek", "Draw the bolt"];
pub const PUSH_PANEL: Phrase = ["Arkasından hava geliyor: it", "There is a draught behind it: push"];
pub const LIGHT_ON: Phrase = ["Işığı yak", "Switch the light on"];
pub const LIGHT_OFF: Phrase = ["Işığı söndür", "Switch the light off"];
pub const BELL: Phrase = ["Zili çal", "Ring the bell"];
pub const SHUTTER: Phrase = ["Kepenk sıkışmış: çömelip altından geç", "The shutter is stuck: crouch under it"];

impl Room {
    pub fn name(self, language: Language) -> &'static str {
        let (turkish, english) = match self {
            Self::Hall => ("Giriş Salonu", "Entrance Hall"),
            Self::LivingRoom => ("Oturma Odası", "Living Room"),
            Self::Library => ("Kütüphane", "Library"),
            Self::BackHall => ("Arka Hol", "Back Hall"),
            Self::Kitchen => ("Mutfak", "Kitchen"),
            Self::Pantry => ("Kiler", "Pantry"),
            Self::Garage => ("Garaj/Atölye", "Garage/Workshop"),
            Self::Landing => ("Sahanlık", "Landing"),
            Self::Playroom => ("Oyun Odası", "Playroom"),
            Self::Laundry => ("Çamaşır Odası", "Laundry"),
            Self::Bedroom => ("Yatak Odası", "Bedroom"),
            Self::SecretRoom => ("Gizli Oda", "Secret Room"),
            Self::Attic => ("Gizli Çatı Katı", "Secret Attic"),
            Self::Basement => ("Bodrum Katı", "Basement"),
            Self::Street => ("Sokak", "Street"),
            Self::Garden => ("Komşunun Bahçesi", "The Neighbour's Garden"),
            Self::PlayersGarden => ("Senin Bahçen", "Your Garden"),
        };
        language.pick(turkish, english)
    }
}
