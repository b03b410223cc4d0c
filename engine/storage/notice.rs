//! What a player is told about their saves.

use crate::Language;

/// Something about their saves that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveNotice {
    /// Some or all of a save couldn't be read. The rest is in use, and the original is untouched, under this new name.
    Damaged(String),
    /// The save of this name comes from a newer version of the game. It is left as it is, so this run's changes to it
    /// aren't kept.
    Newer(String),
    /// Nothing can be written now. It is tried again, but this run's progress may end with it.
    NotKept,
    /// The game made a change that JSON can't hold, for this reason. The save is as it was before.
    Unstorable(String),
    /// This browser deletes saves by itself, as Safari does after a week away.
    MayExpire,
}

impl SaveNotice {
    /// A sentence or two for the player.
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::Damaged(name) => language.pick(
                format!("Kayıt dosyası bozulmuş. Okunabilen kısmı kurtarıldı; aslı “{name}” adıyla saklandı."),
                format!("A save is damaged. What could be read was rescued, and the original is kept as “{name}”."),
            ),
            Self::Newer(name) => language.pick(
                format!("“{name}” kaydı daha yeni bir sürümden. Ona dokunulmadı; burada oynadıkların saklanmayacak."),
                format!("The save “{name}” is from a newer version. It is untouched, and play here won't be kept."),
            ),
            Self::NotKept => String::from(language.pick(
                "Kayıt yapılamıyor. Böyle sürerse ilerlemen ve skorlar saklanmayacak.",
                "Saving isn't working. If that goes on, progress and scores won't be kept.",
            )),
            Self::Unstorable(why) => language.pick(
                format!("Oyundaki bir hata yüzünden son değişiklik kaydedilemedi. ({why})"),
                format!("A fault in the game kept the last change from being saved. ({why})"),
            ),
            Self::MayExpire => String::from(language.pick(
                "Bu tarayıcı kayıtlarını kendiliğinden silebilir. Ayarlardan bir dosyaya yedekleyebilirsin.",
                "This browser may delete your saves by itself. You can back them up to a file in the settings.",
            )),
        }
    }
}
