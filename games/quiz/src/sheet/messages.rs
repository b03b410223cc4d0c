//! What a teacher is told about a file: where the trouble is, and how to mend it.

use misket::Language;

use super::{Fault, Kind, MAX_BYTES, MAX_CELL_CHARS, MAX_QUESTIONS, MAX_UNPACKED_BYTES, Problem, header::Column};

/// How much of a cell a message repeats.
const QUOTED_CHARS: usize = 40;

/// A text in Turkish, and the same in English.
macro_rules! say {
    ($language:expr, $turkish:literal, $english:literal) => {
        match $language {
            Language::Turkish => format!($turkish),
            _ => format!($english),
        }
    };
}

/// A line for each of the first problems, and one for how many more there are.
pub fn explain(problems: &[Problem], most: usize, language: Language) -> impl Iterator<Item = String> {
    let more = problems.len().saturating_sub(most);
    let rest = (more > 0).then(|| say!(language, "Bunlardan başka {more} uyarı daha var.", "And {more} more."));
    problems.iter().take(most).map(move |problem| problem.explain(language)).chain(rest)
}

impl Problem {
    /// A sentence or two, which begin with the row and the column where there are any.
    fn explain(&self, language: Language) -> String {
        let what = self.0.explain(language);
        match self.0 {
            // The option B is seldom in Excel's own column B, so the cell is named as well.
            Kind::Cell { row, place, column, .. } => {
                let (row, place, column) = (u64::from(row) + 1, super::letters(place as usize), column.name(language));
                say!(
                    language,
                    "{row}. satır, {column} sütunu ({place}{row} hücresi): {what}",
                    "Row {row}, column {column} (cell {place}{row}): {what}"
                )
            }
            Kind::RepeatedColumn { row, column } => {
                let (row, column) = (u64::from(row) + 1, column.name(language));
                say!(language, "{row}. satır, {column} sütunu: {what}", "Row {row}, column {column}: {what}")
            }
            Kind::MissingColumns { row, .. }
            | Kind::OpenQuote { row }
            | Kind::SpareCells { row }
            | Kind::UnusedColumn { row, .. }
            | Kind::UnusedRow { row } => {
                let row = u64::from(row) + 1;
                say!(language, "{row}. satır: {what}", "Row {row}: {what}")
            }
            _ => what,
        }
    }
}

impl Kind {
    fn explain(&self, language: Language) -> String {
        let (packed, unpacked) = (MAX_BYTES >> 20, MAX_UNPACKED_BYTES >> 20);
        let names =
            |columns: &[Column]| columns.iter().map(|column| column.name(language)).collect::<Vec<_>>().join(", ");
        let all = names(&Column::ALL);
        let save_as =
            language.pick("Dosyayı .xlsx ya da CSV UTF-8 olarak kaydedin.", "Please save as .xlsx or CSV UTF-8.");
        match self {
            Self::TooLarge => say!(
                language,
                "Dosya {packed} MB sınırını aşıyor. Resimleri silin ya da soruları birkaç dosyaya bölün.",
                "The file is over {packed} MB. Delete its pictures, or split the questions into several files."
            ),
            Self::UnpacksTooLarge => say!(
                language,
                "Dosya açıldığında {unpacked} MB sınırını aşıyor. Yalnızca soruları yeni bir dosyaya kopyalayın.",
                "Unpacked, the file is over {unpacked} MB. Copy just the questions into a new file."
            ),
            Self::TooManyQuestions => say!(
                language,
                "Bir dosyada en çok {MAX_QUESTIONS} soru olabilir. Soruları birkaç dosyaya bölün.",
                "A file may hold {MAX_QUESTIONS} questions at most. Split them into several files."
            ),
            Self::NotText => say!(
                language,
                "Dosya bir Excel kitabı ya da UTF-8 metni değil. {save_as}",
                "The file is neither a workbook nor UTF-8 text. {save_as}"
            ),
            Self::OldOrLocked => say!(
                language,
                "Dosya eski biçimde (.xls) ya da parolalı. Parolası varsa kaldırın. {save_as}",
                "The file is in the old format (.xls), or has a password, which must be removed. {save_as}"
            ),
            Self::Damaged => say!(
                language,
                "Dosya bozuk ya da bir Excel kitabı değil. {save_as}",
                "The file is damaged, or isn't an Excel workbook. {save_as}"
            ),
            Self::NoHeader => say!(
                language,
                "Başlık satırı bulunamadı. Soruların üstündeki satıra, her biri ayrı hücrede, şunları yazın: {all}.",
                "There is no header row. Write these above the questions, each in a cell of its own: {all}."
            ),
            Self::NoQuestions => say!(
                language,
                "Başlıkların altında hiç soru yok. Her satıra bir soru yazın.",
                "There are no questions under the header. Write one in each row."
            ),
            Self::MissingColumns { missing, .. } => {
                let missing = names(missing);
                say!(
                    language,
                    "Başlıklarda eksik var: {missing}. Eksik sütunu ekleyin ya da başlığını düzeltin.",
                    "The header lacks {missing}. Add the column, or correct its heading."
                )
            }
            Self::RepeatedColumn { .. } => say!(
                language,
                "Bu başlık iki sütunda var. Birini silin ya da adını değiştirin.",
                "Two columns have this heading. Delete or rename one."
            ),
            Self::OpenQuote { .. } => say!(
                language,
                "Açılan bir tırnak (\") kapanmamış. Tırnağı kapatın ya da silin.",
                "A quote (\") is opened and never closed. Close it or delete it."
            ),
            Self::SpareCells { .. } => say!(
                language,
                "Başlıklardan daha çok hücre var. İçinde virgül ya da noktalı virgül geçen metni tırnak (\") içine alın.",
                "There are more cells than headings. Put quotes (\") around a text with a comma or a semicolon in it."
            ),
            Self::Cell { fault, .. } => fault.explain(language),
            Self::UnusedColumn { heading, .. } => {
                let heading = quoted(heading);
                say!(
                    language,
                    "{heading} sütunu kullanılmadı. Tanınan başlıklar: {all}.",
                    "The column {heading} was left out. The known headings are {all}."
                )
            }
            Self::UnusedRow { .. } => {
                say!(language, "Soru olmadığı için atlandı.", "There is no question here, so it was left out.")
            }
            Self::RaisedLetters => say!(
                language,
                "Üst ya da alt simge biçimi okunmaz: 5² oyunda 52 görünür. Biçim yerine ² ve ³ karakterlerini yazın.",
                "Superscript and subscript formatting isn't read: 5² shows as 52. Type the characters ² and ³ instead."
            ),
            Self::UnusedSheet { used, unused } => {
                let (used, unused) = (quoted(used), quoted(unused));
                say!(
                    language,
                    "Yalnızca {used} sayfası okundu. {unused} sayfasındaki sorular için o sayfayı en başa taşıyın.",
                    "Only the sheet {used} was read. To play the sheet {unused}, move it to the front."
                )
            }
        }
    }
}

impl Fault {
    fn explain(&self, language: Language) -> String {
        let retype = language.pick(
            "Hücrenin biçimini Metin yapıp içeriğini yeniden yazın.",
            "Format the cell as Text and type it again.",
        );
        match self {
            Self::Empty => say!(
                language,
                "Hücre boş. Doldurun ya da satırı silin.",
                "The cell is empty. Fill it in, or delete the row."
            ),
            Self::TooLong => say!(
                language,
                "Metin {MAX_CELL_CHARS} karakterden uzun. Kısaltın.",
                "The text is over {MAX_CELL_CHARS} characters. Shorten it."
            ),
            Self::Date => say!(
                language,
                "Excel bunu tarihe çevirmiş; 1/2 gibi kesirlere böyle yapar. {retype}",
                "Excel has turned this into a date, as it does with a fraction such as 1/2. {retype}"
            ),
            Self::Format => say!(
                language,
                "Bu sayının biçimi oyunda aynen gösterilemiyor. {retype}",
                "The game can't show a number in this format. {retype}"
            ),
            Self::Formula(error) => {
                let error = quoted(error);
                say!(
                    language,
                    "Hücrede bir formül hatası var: {error}. {retype}",
                    "The cell holds a formula's error, {error}. {retype}"
                )
            }
            Self::SameAs(other) => {
                let other = other.name(language);
                say!(
                    language,
                    "Bu şık, {other} şıkkıyla aynı. Birini değiştirin.",
                    "This option is the same as {other}. Change one of them."
                )
            }
            Self::NoSuchOption(answer) => {
                let answer = quoted(answer);
                say!(
                    language,
                    "{answer} şıklardan biri değil. Doğru şıkkın harfini yazın: A, B, C ya da D.",
                    "{answer} is not one of the options. Write the right one's letter: A, B, C or D."
                )
            }
            Self::Ambiguous { answer, by_place, by_text } => {
                let (answer, place, text) = (quoted(answer), by_place.name(language), by_text.name(language));
                say!(
                    language,
                    "{answer} hem {place} şıkkının yeri hem de {text} şıkkının metni olabilir. \
                     Hangisi doğruysa “{place} şıkkı” ya da “{text} şıkkı” yazın.",
                    "{answer} could be the position of option {place} or the text of option {text}. \
                     Write “option {place}” or “option {text}”."
                )
            }
            Self::Undrawable(sign) => {
                let code = u32::from(*sign);
                say!(
                    language,
                    "{sign} (U+{code:04X}) işareti oyunda çizilemiyor; bir kutu olarak görünür. Yerine adını yazın.",
                    "The game draws {sign} (U+{code:04X}) as a box. Write a word in its place."
                )
            }
        }
    }
}

fn quoted(text: &str) -> String {
    let start: String = text.chars().take(QUOTED_CHARS).collect();
    format!("“{}{}”", start.replace('\n', " "), if start.len() < text.len() { "…" } else { "" })
}
