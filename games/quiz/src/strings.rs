//! Everything that the player reads, apart from the questions.

use misket::Context;

use crate::{modes::Mode, round::Verdict};

pub struct Strings {
    pub tagline: &'static str,
    pub scores: &'static str,
    pub player: &'static str,
    pub mute: &'static str,
    pub unmute: &'static str,
    pub settings: &'static str,
    pub close: &'static str,
    pub all_games: &'static str,
    pub full_screen: &'static str,
    pub windowed: &'static str,

    pub headline: &'static str,
    pub headline_accent: &'static str,
    pub invitation: &'static str,
    pub nickname: &'static str,
    pub nickname_example: &'static str,
    pub undrawable: &'static str,
    pub default_name: &'static str,
    pub start: &'static str,
    /// One question, and several.
    pub questions: [&'static str; 2],
    /// It follows the number of questions.
    pub rules: &'static str,
    pub unhurried_rules: &'static str,
    modes: [&'static str; 3],

    pub unfinished: &'static str,
    pub round_waits: &'static str,
    /// It comes before the number of the question that a round was left at.
    pub left_at: &'static str,
    pub carry_on: &'static str,
    pub delete_round: &'static str,
    pub delete_title: &'static str,
    /// With the player's name.
    pub delete_note: fn(&str) -> String,
    pub delete_yes: &'static str,
    pub ended_elsewhere: &'static str,

    pub time: &'static str,
    pub question: &'static str,
    pub hard: &'static str,
    pub streak: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
    pub time_up: &'static str,
    pub seconds_left: &'static str,
    pub read_question: &'static str,
    pub go_on: &'static str,
    pub pause: &'static str,
    pub paused: &'static str,
    pub paused_note: &'static str,
    pub resume: &'static str,
    pub leaving_note: &'static str,
    pub drawing: DrawingWords,

    pub finished: &'static str,
    pub total: &'static str,
    /// Questions in all, and how many were right.
    pub summary: fn(usize, usize) -> String,
    verdicts: [&'static str; 3],
    pub unattended: &'static str,
    pub record: &'static str,
    pub new_record: &'static str,
    pub jar: fn(usize) -> String,
    pub again: &'static str,
    pub menu: &'static str,
    pub review: &'static str,
    pub review_title: &'static str,
    pub your_answer: &'static str,
    pub right_answer: &'static str,

    pub board: &'static str,
    pub board_note: &'static str,
    pub board_empty: &'static str,
    pub clear: &'static str,
    pub clear_title: &'static str,
    pub clear_note: &'static str,
    pub clear_yes: &'static str,
    pub cancel: &'static str,

    pub sound: &'static str,
    pub language: &'static str,
    pub no_time_limit: &'static str,
    pub no_time_limit_note: &'static str,
    pub wait_after_miss: &'static str,
    pub reduce_motion: &'static str,
    pub back_up: &'static str,

    pub no_sound: &'static str,
    pub dismiss: &'static str,
}

/// What is written in the drawings.
pub struct DrawingWords {
    /// For a screen reader, which then hears what the drawing shows.
    pub label: &'static str,
    pub perimeter: &'static str,
    pub area: &'static str,
    pub girls: &'static str,
    pub boys: &'static str,
    pub hours: &'static str,
    pub minutes: &'static str,
    pub day: &'static str,
    pub night: &'static str,
}

pub fn strings(ctx: &Context) -> &'static Strings {
    ctx.settings().language.pick(&TURKISH, &ENGLISH)
}

/// Whether this is what a player without a nickname is called, in any language.
pub fn is_default_name(name: &str) -> bool {
    [TURKISH.default_name, ENGLISH.default_name].contains(&name)
}

/// An English noun after a number.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Strings {
    pub fn mode(&self, mode: Mode) -> &'static str {
        self.modes[mode as usize]
    }

    pub fn verdict(&self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Great => self.verdicts[0],
            Verdict::Good => self.verdicts[1],
            Verdict::KeepGoing => self.verdicts[2],
        }
    }
}

static TURKISH: Strings = Strings {
    tagline: "Mantık • Matematik • Eğlence",
    scores: "🏆 Puanlar",
    player: "Oyuncu:",
    mute: "Sesi kapat",
    unmute: "Sesi aç",
    settings: "Ayarlar",
    close: "Kapat",
    all_games: "Tüm Oyunlar",
    full_screen: "Tam Ekran",
    windowed: "Tam Ekrandan Çık",

    headline: "Zihnini ateşle.",
    headline_accent: "ateşle.",
    invitation: "3. ve 4. sınıf seviyesinde daha zorlayıcı mantık ve matematik soruları. \
        Düşün, süreyi iyi kullan ve liderlik tablosunda yüksel!",
    nickname: "Takma adın",
    nickname_example: "Meraklı Mert",
    undrawable: "Oyun bu işareti çizemiyor.",
    default_name: "Meraklı Oyuncu",
    start: "Oyuna Başla 🚀",
    questions: ["soru"; 2],
    rules: "• soru başına 40 saniye • skor tur sonunda gösterilir",
    unhurried_rules: "• süre sınırı yok • skor tur sonunda gösterilir",
    modes: ["Klasik", "Yeni Sorular", "Sınıfım"],

    unfinished: "Yarım Kalan Turlar",
    round_waits: "Bu tur yarım kaldı.",
    left_at: "Soru ",
    carry_on: "Devam Et",
    delete_round: "Turu sil",
    delete_title: "Bu tur silinsin mi?",
    delete_note: |name| format!("{name} adlı oyuncunun yarım kalan turu silinir. Bunu geri alamazsın."),
    delete_yes: "Evet, Sil",
    ended_elsewhere: "Bu tur başka bir pencerede sona erdi.",

    time: "SÜRE",
    question: "SORU",
    hard: "Zor",
    streak: "Seri:",
    right: "Doğru!",
    wrong: "Bu kez olmadı.",
    time_up: "Süre doldu!",
    seconds_left: "saniye kaldı.",
    read_question: "Soruyu oku",
    go_on: "Devam",
    pause: "Duraklat",
    paused: "Oyun duraklatıldı",
    paused_note: "Süre durdu. Geri döndüğünde sorun seni bekliyor olacak.",
    resume: "Oyuna Dön",
    leaving_note: "Süre durdu. Ana menüye dönsen de turun seni bekler.",
    drawing: DrawingWords {
        label: "Sorunun çizimi",
        perimeter: "Çevre",
        area: "Alan",
        girls: "Kızlar",
        boys: "Erkekler",
        hours: "sa.",
        minutes: "dk.",
        day: "Gündüz",
        night: "Gece",
    },

    finished: "Tur Bitti!",
    total: "Toplam skorun",
    summary: |all, right| match right {
        0 => format!("{all} soruyu tamamladın; bu turda doğru cevabın yok."),
        _ => format!("{all} soruyu tamamladın, {right} tanesini doğru bildin."),
    },
    verdicts: [
        "Harika bir zihin hızın var!",
        "Çok iyi gidiyorsun — bir tur daha dene!",
        "Seri bonuslarını kovala: üst üste her doğru daha çok puan getirir!",
    ],
    unattended: "Hiçbir soru cevaplanmadığı için bu tur tabloya yazılmadı.",
    record: "Rekorun:",
    new_record: "✨ Yeni rekor:",
    jar: |marbles| format!("Her doğru için bir misket: kavanozda {marbles} misket var"),
    again: "Tekrar Oyna",
    menu: "Ana Menü",
    review: "Yanlışlarını İncele",
    review_title: "📖 Kaçırdığın Sorular",
    your_answer: "Cevabın:",
    right_answer: "Doğrusu:",

    board: "🏅 Liderlik Tablosu",
    board_note: "Bu cihazdaki en iyi skorlar burada tutulur.",
    board_empty: "Henüz skor yok. İlk şampiyon sen ol!",
    clear: "Tabloyu Temizle",
    clear_title: "Tablo temizlensin mi?",
    clear_note: "Bu tablodaki bütün skorlar ve rekorlar silinir. Bunu geri alamazsın.",
    clear_yes: "Evet, Temizle",
    cancel: "Vazgeç",

    sound: "Ses",
    language: "Dil",
    no_time_limit: "Süre sınırı olmasın",
    no_time_limit_note: "Soruları dinleyerek oynuyorsan aç: her soru, sen cevaplayana kadar bekler.",
    wait_after_miss: "Yanlıştan sonra “Devam” düğmesini bekle",
    reduce_motion: "Hareketi azalt",
    back_up: "Kayıtları Yedekle",

    no_sound: "🔇 Ses aygıtı bulunamadı; oyun sessiz oynanacak.",
    dismiss: "Tamam",
};

static ENGLISH: Strings = Strings {
    tagline: "Logic • Maths • Fun",
    scores: "🏆 Scores",
    player: "Player:",
    mute: "Mute",
    unmute: "Unmute",
    settings: "Settings",
    close: "Close",
    all_games: "All Games",
    full_screen: "Full Screen",
    windowed: "Exit Full Screen",

    headline: "Spark your mind.",
    headline_accent: "your mind.",
    invitation: "Tougher logic and maths questions for grades 3 and 4. Think, use your time well, and climb the leaderboard!",
    nickname: "Your nickname",
    nickname_example: "Curious Casey",
    undrawable: "Can't draw that sign.",
    default_name: "Curious Player",
    start: "Start Playing 🚀",
    questions: ["question", "questions"],
    rules: "• 40 seconds each • your score shows at the end",
    unhurried_rules: "• no time limit • your score shows at the end",
    modes: ["Classic", "Fresh Mix", "My Class"],

    unfinished: "Unfinished Rounds",
    round_waits: "This round is unfinished.",
    left_at: "Question ",
    carry_on: "Continue",
    delete_round: "Delete the round",
    delete_title: "Delete this round?",
    delete_note: |name| format!("{name}'s unfinished round will be deleted. This can't be undone."),
    delete_yes: "Yes, Delete",
    ended_elsewhere: "That round was ended in another window.",

    time: "TIME",
    question: "QUESTION",
    hard: "Hard",
    streak: "Streak:",
    right: "Correct!",
    wrong: "Not this time.",
    time_up: "Time's up!",
    seconds_left: "seconds left.",
    read_question: "Read the question",
    go_on: "Continue",
    pause: "Pause",
    paused: "Game paused",
    paused_note: "The clock has stopped. Your question will be here when you come back.",
    resume: "Back to the Game",
    leaving_note: "The clock has stopped. If you go to the main menu, this round will wait for you.",
    drawing: DrawingWords {
        label: "A drawing of the question",
        perimeter: "Perimeter",
        area: "Area",
        girls: "Girls",
        boys: "Boys",
        hours: "h",
        minutes: "min",
        day: "Day",
        night: "Night",
    },

    finished: "Round Over!",
    total: "Your total score",
    summary: |all, right| format!("You finished {} and got {right} right.", counted(all, "question")),
    verdicts: [
        "Your mind is lightning fast!",
        "You're doing really well — try another round!",
        "Chase the streak bonus: each right answer in a row is worth more!",
    ],
    unattended: "No question was answered, so this round isn't on the board.",
    record: "Your record:",
    new_record: "✨ New record:",
    jar: |marbles| format!("A marble for each right answer: the jar holds {marbles}"),
    again: "Play Again",
    menu: "Main Menu",
    review: "Review Your Misses",
    review_title: "📖 Questions You Missed",
    your_answer: "You said:",
    right_answer: "Answer:",

    board: "🏅 Leaderboard",
    board_note: "The best scores on this device are kept here.",
    board_empty: "No scores yet. Be the first champion!",
    clear: "Clear the Board",
    clear_title: "Clear the board?",
    clear_note: "Every score and record on this board will be deleted. This can't be undone.",
    clear_yes: "Yes, Clear It",
    cancel: "Cancel",

    sound: "Sound",
    language: "Language",
    no_time_limit: "No time limit",
    no_time_limit_note: "Turn this on if you play by ear: each question waits until you answer it.",
    wait_after_miss: "After a miss, wait for “Continue”",
    reduce_motion: "Reduce motion",
    back_up: "Back Up Saves",

    no_sound: "🔇 No sound device was found, so the game is silent.",
    dismiss: "OK",
};

#[cfg(test)]
mod tests {
    use super::ENGLISH;

    #[test]
    fn a_round_of_one_question_is_summed_up_in_the_singular() {
        assert_eq!((ENGLISH.summary)(1, 1), "You finished 1 question and got 1 right.");
        assert_eq!((ENGLISH.summary)(23, 1), "You finished 23 questions and got 1 right.");
    }
}
