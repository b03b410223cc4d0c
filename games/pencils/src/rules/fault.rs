//! What can be wrong with a board's text. Pencils are numbered from 0 here, as the text numbers them.

use misket::{Language, glam::IVec2};
use puzzle::Explain;

use super::{
    Colour,
    mat::{MAX_PENCILS, MAX_SIZE},
    text::MAX_TEXT,
};

/// Why some text is not a board.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    TooLong,
    Parts,
    UnreadSize(String),
    UnreadBoxes(String),
    UnreadPencil(String),
    UnreadExtra(String),
    MatSize(IVec2),
    PencilCount(usize),
    Length(usize),
    OffMat(usize),
    Overlap(usize, usize, IVec2),
    Unfilled { colour: Colour, pencils: usize, seats: usize },
    BandOnNothing(usize),
    BandOnOne(usize),
    TwoBands(usize),
    ClipOnNothing(usize),
    TwoClips(usize),
    InkOffMat(IVec2),
    TwoBlots(IVec2),
}

impl Explain for Fault {
    fn explain(&self, language: Language) -> String {
        match language {
            Language::Turkish => self.in_turkish(),
            Language::English => self.in_english(),
        }
    }
}

impl Fault {
    fn in_turkish(&self) -> String {
        let IVec2 { x: columns, y: rows } = MAX_SIZE;
        match self {
            Self::TooLong => format!("Kod çok uzun: en fazla {MAX_TEXT} karakter olabilir."),
            Self::Parts => "Kod, | ile ayrılmış üç ya da dört parça olmalı: boyut|kutular|kalemler|ekler.".into(),
            Self::UnreadSize(word) => format!("\"{word}\" bir altlık boyutu değil; 6x8 gibi yazılır."),
            Self::UnreadBoxes(word) => format!("\"{word}\" bir kutu sırası değil; renkler r, g, b, y, p ve o."),
            Self::UnreadPencil(word) => format!("\"{word}\" bir kalem değil; r0,2R3 gibi yazılır."),
            Self::UnreadExtra(word) => format!("\"{word}\" bir ek değil; band=0+1, clip=4:3 ya da ink=r3,3 yazılır."),
            Self::MatSize(IVec2 { x, y }) => format!("Altlık {x}x{y} olamaz: en az 1x1, en fazla {columns}x{rows}."),
            Self::PencilCount(count) => format!("{count} kalem var; en az 3, en fazla {MAX_PENCILS} olabilir."),
            Self::Length(pencil) => format!("{pencil} numaralı kalemin boyu 2, 3 ya da 4 olmalı."),
            Self::OffMat(pencil) => format!("{pencil} numaralı kalem altlığın dışına taşıyor."),
            Self::Overlap(a, b, IVec2 { x, y }) => format!("{a} ve {b} numaralı kalemler {x},{y} karesinde üst üste."),
            Self::Unfilled { colour, pencils, seats } => {
                let colour = colour.name(Language::Turkish);
                format!("Kalemler kutulara uymuyor: {pencils} {colour} kalem var, {colour} kutular ise {seats} alıyor.")
            }
            Self::BandOnNothing(pencil) => format!("Lastiğin bağlandığı {pencil} numaralı kalem yok."),
            Self::BandOnOne(pencil) => format!("Lastik {pencil} numaralı kalemi kendisine bağlıyor."),
            Self::TwoBands(pencil) => format!("{pencil} numaralı kalemde birden fazla lastik var."),
            Self::ClipOnNothing(pencil) => format!("Ataşın takıldığı {pencil} numaralı kalem yok."),
            Self::TwoClips(pencil) => format!("{pencil} numaralı kalemde birden fazla ataş var."),
            Self::InkOffMat(IVec2 { x, y }) => format!("{x},{y} karesindeki mürekkep altlığın dışında."),
            Self::TwoBlots(IVec2 { x, y }) => format!("{x},{y} karesinde birden fazla mürekkep lekesi var."),
        }
    }

    fn in_english(&self) -> String {
        let IVec2 { x: columns, y: rows } = MAX_SIZE;
        match self {
            Self::TooLong => format!("The code is too long: the limit is {MAX_TEXT} characters."),
            Self::Parts => "A code has three or four parts with | between them: size|boxes|pencils|extras.".into(),
            Self::UnreadSize(word) => format!("\"{word}\" is not a mat size such as 6x8."),
            Self::UnreadBoxes(word) => format!("\"{word}\" is not a row of boxes: the colours are r, g, b, y, p, o."),
            Self::UnreadPencil(word) => format!("\"{word}\" is not a pencil such as r0,2R3."),
            Self::UnreadExtra(word) => format!("\"{word}\" is not an extra such as band=0+1, clip=4:3 or ink=r3,3."),
            Self::MatSize(IVec2 { x, y }) => format!("The mat is {x}x{y}: its size must be 1x1 to {columns}x{rows}."),
            Self::PencilCount(count) => format!("There are {count} pencils: a board has 3 to {MAX_PENCILS}."),
            Self::Length(pencil) => format!("The length of pencil {pencil} must be 2, 3 or 4."),
            Self::OffMat(pencil) => format!("Pencil {pencil} lies off the mat."),
            Self::Overlap(a, b, IVec2 { x, y }) => format!("Pencils {a} and {b} overlap at {x},{y}."),
            Self::Unfilled { colour, pencils, seats } => {
                let colour = colour.name(Language::English);
                format!("The colours don't fill the boxes: {colour} boxes take {seats}, and the mat has {pencils}.")
            }
            Self::BandOnNothing(pencil) => format!("A band is on pencil {pencil}, which is missing."),
            Self::BandOnOne(pencil) => format!("A band ties pencil {pencil} to itself."),
            Self::TwoBands(pencil) => format!("Pencil {pencil} has more than one band."),
            Self::ClipOnNothing(pencil) => format!("A clip is on pencil {pencil}, which is missing."),
            Self::TwoClips(pencil) => format!("Pencil {pencil} has more than one clip."),
            Self::InkOffMat(IVec2 { x, y }) => format!("The ink at {x},{y} lies off the mat."),
            Self::TwoBlots(IVec2 { x, y }) => format!("There is more than one ink blot at {x},{y}."),
        }
    }
}
