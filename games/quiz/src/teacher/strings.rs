//! What a teacher reads, apart from the messages about a file's contents.

use misket::Context;

use crate::strings::counted;

pub struct Words {
    pub corner: &'static str,
    pub questions: &'static str,
    pub questions_note: &'static str,
    /// A file's name, and how many questions it has.
    pub in_use: fn(&str, usize) -> String,
    pub put_away: &'static str,
    pub was_put_away: fn(&str) -> String,
    pub undo: &'static str,
    pub pick: &'static str,
    pub drop_here: &'static str,
    pub template: &'static str,
    pub template_file: &'static str,

    pub loaded: fn(&str, usize) -> String,
    pub not_remembered: &'static str,
    pub earlier_stays: fn(&str) -> String,
    pub refused: fn(&str) -> String,
    pub unreadable: &'static str,
    pub not_now: &'static str,
    pub close_news: &'static str,

    pub by_category: &'static str,
    pub results: &'static str,
    pub rounds: fn(usize) -> String,
    pub no_room: &'static str,
    pub export: &'static str,
    pub results_file: &'static str,
    pub headings: [&'static str; 6],
    pub saved: &'static str,
    pub downloaded: &'static str,
    pub not_saved: &'static str,
    pub clear: &'static str,
    pub clear_title: &'static str,
    pub clear_note: &'static str,
    pub clear_yes: &'static str,
}

pub fn words(ctx: &Context) -> &'static Words {
    ctx.settings().language.pick(&TURKISH, &ENGLISH)
}

static TURKISH: Words = Words {
    corner: "📖 Öğretmen Köşesi",
    questions: "Kendi sorularınız",
    questions_note: "Excel şablonunda her satıra bir soru, dört şık ve doğru şıkkın harfini yazın.",
    in_use: |name, count| format!("{name} • {count} soru"),
    put_away: "Kaldır",
    was_put_away: |name| format!("{name} kaldırıldı."),
    undo: "Geri Al",
    pick: "Dosya Seç",
    drop_here: "Excel (.xlsx) ya da CSV dosyanızı sürükleyip bu pencereye bırakın.",
    template: "Şablonu Al",
    template_file: "sorular.xlsx",

    loaded: |name, count| format!("{name}: {count} soru yüklendi."),
    not_remembered: "Bu sorular cihazda saklanamadı; oyunu bir dahaki açışınızda dosyayı yeniden yükleyin.",
    earlier_stays: |name| format!("Önceki dosya ({name}) kayıtlı kalıyor."),
    refused: |name| format!("{name} yüklenemedi; sorular değişmedi."),
    unreadable: "Dosya açılamıyor ya da 5 MB sınırını aşıyor. Bir .xlsx ya da CSV dosyası seçin.",
    not_now: "Tur sürerken soru yüklenemez. Dosyayı tur bitince yeniden bırakın.",
    close_news: "İletiyi gizle",

    by_category: "Kategorilere Göre",
    results: "Sonuçlar",
    rounds: |count| match count {
        0 => "Henüz biten bir tur yok. Her tur, kategorilere göre doğru ve yanlışlarıyla burada birikir.".into(),
        _ => format!("Bu cihazda oynanan {count} tur, kategorilere göre doğru ve yanlışlarıyla kayıtlı."),
    },
    no_room: "Son tur, sonuç listesine kaydedilemedi; cihazda yer kalmamış olabilir. Kaybolmaması için oyunu \
        kapatmadan sonuçları Excel'e aktarın.",
    export: "Excel'e Aktar",
    results_file: "sonuclar",
    headings: ["Tarih", "Oyuncu", "Sorular", "Puan", "Doğru", "Yanlış"],
    saved: "Dosya kaydedildi.",
    downloaded: "Dosya, tarayıcınızın indirilenlerine gönderildi.",
    not_saved: "Dosya kaydedilemedi.",
    clear: "Sonuçları Sil",
    clear_title: "Sonuçlar silinsin mi?",
    clear_note: "Bütün turların sonuçları silinir; bunu geri alamazsınız. Liderlik tabloları olduğu gibi kalır.",
    clear_yes: "Evet, Sil",
};

static ENGLISH: Words = Words {
    corner: "📖 Teacher's Corner",
    questions: "Your own questions",
    questions_note: "In each row of the Excel template, write a question, four options and the right letter.",
    in_use: |name, count| format!("{name} • {}", counted(count, "question")),
    put_away: "Remove",
    was_put_away: |name| format!("{name} has been removed."),
    undo: "Undo",
    pick: "Choose a File",
    drop_here: "Drag your Excel (.xlsx) or CSV file onto this window.",
    template: "Get the Template",
    template_file: "questions.xlsx",

    loaded: |name, count| format!("{name}: {} loaded.", counted(count, "question")),
    not_remembered: "These questions couldn't be stored on this device. Load the file again the next time you open the game.",
    earlier_stays: |name| format!("The earlier file ({name}) is still stored."),
    refused: |name| format!("{name} wasn't loaded, and the questions are unchanged."),
    unreadable: "The file can't be opened, or is over 5 MB. Choose an .xlsx or CSV file.",
    not_now: "Questions can't be loaded during a round. Drop the file again when it is over.",
    close_news: "Hide the message",

    by_category: "By Category",
    results: "Results",
    rounds: |count| match count {
        0 => "No round has been finished yet. Each will be kept here, with right and wrong by category.".into(),
        _ => format!("This device has kept {}, with right and wrong by category.", counted(count, "round")),
    },
    no_room: "The last round couldn't be saved with the results; this device may be out of room. To keep it, export \
        the results before you close the game.",
    export: "Export to Excel",
    results_file: "results",
    headings: ["Date", "Player", "Questions", "Score", "Right", "Wrong"],
    saved: "The file has been saved.",
    downloaded: "The file has gone to your browser's downloads.",
    not_saved: "The file couldn't be saved.",
    clear: "Delete Results",
    clear_title: "Delete the results?",
    clear_note: "The results of every round will be deleted. This can't be undone. The leaderboards stay as they are.",
    clear_yes: "Yes, Delete",
};
