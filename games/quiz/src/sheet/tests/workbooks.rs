use std::io::{Cursor, Read, Write};

use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::*;

/// Typed into a blank sheet: a cover, a title, merged cells, numbers in formats, and a note in the very last cell.
const TYPED: &[u8] = include_bytes!("../../../../arcade/tests/fixtures/typed.xlsx");
const FRACTION_AS_DATE: &[u8] = include_bytes!("../../../../arcade/tests/fixtures/fraction-as-date.xlsx");

/// The workbook with each part passed through `change`.
fn repacked(workbook: &[u8], mut change: impl FnMut(&str, Vec<u8>) -> Vec<u8>) -> Vec<u8> {
    let (mut old, mut new) = (ZipArchive::new(Cursor::new(workbook)).unwrap(), ZipWriter::new(Cursor::new(Vec::new())));
    for index in 0..old.len() {
        let (name, mut bytes) = (old.name_for_index(index).unwrap().unwrap().into_owned(), Vec::new());
        old.by_index(index).unwrap().read_to_end(&mut bytes).unwrap();
        let bytes = change(&name, bytes);
        let method = if bytes.len() > MAX_BYTES { CompressionMethod::Deflated } else { CompressionMethod::Stored };
        new.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        new.write_all(&bytes).unwrap();
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn both_templates_hold_the_same_questions() {
    assert_eq!(questions(crate::teacher::TEMPLATE), questions(TEMPLATE));
    assert_eq!(questions(TEMPLATE)[1].options, ["1/4", "1/2", "3/4", "4/3"]);
}

#[test]
fn a_workbook_reads_as_excel_shows_it() {
    let line = |it: &Written| format!("{} | {} | {} | {}", it.category, it.question, it.options.join(" | "), it.answer);
    let expected = [
        "Ölçme | 250 cm kaç metredir? | 25 | 2,5 | 0,25 | 250 | 1",
        "Ölçme | Diziyi sürdür:\n250, 500, 750, … | 800 | 900 | 1.000 | 1.250 | 2",
        "SAAT | Sekiz buçuk hangisidir? | 08:30 | 07:30 | 08:15 | 09:30 | 0",
        "Para | Yarım lira hangisidir? | 5,00 ₺ | 0,05 ₺ | 1,50 ₺ | 0,50 ₺ | 3",
        "Para | Yarısı yüzde kaçıdır? | 25% | 50% | 7% | 75% | 1",
    ];
    assert_eq!(questions(TYPED).iter().map(line).collect::<Vec<_>>(), expected);
    is_refused(FRACTION_AS_DATE, &["Row 3, column B (cell D3)", "into a date", "as Text"]);
}

#[test]
fn a_number_is_shown_in_its_format_or_not_at_all() {
    for (value, code, shown) in [
        (0.1 + 0.2, "General", Some("0,3")),
        (1.0 / 3.0, "General", Some("0,333333333")),
        (-1_234_567.0, "@", Some("-1234567")),
        (1.005, "0.00", Some("1,01")),
        (7.0, "000", Some("007")),
        (0.125, "%0.0", Some("%12,5")),
        (1234.5, "[$₺-41F]#,##0.00;[Red]\\-0", Some("₺1.234,50")),
        (12.0, "General\" cm\"", Some("12 cm")),
        (0.5, "# ?/?", None),
        (1500.0, "0.00E+00", None),
        (1500.0, "#,##0,", None),
        (-5.0, "0;(0)", None),
        (5.0, "[>3]0;0.0", None),
        (1e300, "General", None),
        (f64::NAN, "0", None),
    ] {
        assert_eq!(number::shown(value, code, Language::Turkish).as_deref(), shown, "{value} as {code}");
    }
    assert_eq!(number::shown(1234.5, "#,##0.0", Language::English).unwrap(), "1,234.5");
    assert_eq!(number::time(25.5 / 24.0, "[h]:mm:ss").unwrap(), "25:30:00");
    assert_eq!(number::time(0.75, "h:mm AM/PM"), Err(Fault::Format));
}

#[test]
fn of_two_sheets_of_questions_the_first_is_read_and_the_second_is_named() {
    let mut second = Vec::new();
    repacked(TYPED, |name, bytes| {
        second.extend(bytes.iter().filter(|_| name.ends_with("sheet2.xml")));
        bytes
    });
    let twice = repacked(TYPED, |name, bytes| if name.ends_with("sheet1.xml") { second.clone() } else { bytes });
    let Reading { questions, remarks } = read(&twice).unwrap();
    assert_eq!(questions.len(), 5);
    assert!(
        lines(&remarks, Language::English).starts_with("Only the sheet “Kapak” was read. To play the sheet “1. Hafta”")
    );
}

#[test]
fn superscript_formatting_is_remarked_on() {
    let raised = repacked(TYPED, |_, bytes| {
        let run = r#"<si><r><t>5</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r></si></sst>"#;
        String::from_utf8(bytes).unwrap().replace("</sst>", run).into_bytes()
    });
    let is_remarked = |file: &[u8]| lines(&read(file).unwrap().remarks, Language::English).contains("5² shows as 52");
    assert!(is_remarked(&raised) && !is_remarked(TYPED));
}

#[test]
fn a_broken_old_or_swollen_workbook_is_refused_by_its_cause() {
    is_refused(&TYPED[..TYPED.len() / 2], &["damaged"]);
    is_refused(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", &["(.xls)", "password"]);
    let swollen =
        repacked(TYPED, |name, bytes| if name.ends_with("sheet2.xml") { vec![b' '; 51 << 20] } else { bytes });
    is_refused(swollen, &["Unpacked, the file is over 50 MB"]);
}

#[test]
fn a_mangled_workbook_never_panics() {
    for seed in 0..cases() {
        let mut rng = Rng::new(seed);
        is_read_or_refused(&mangled(TYPED, &mut rng));
        let part =
            ["sheet2.xml", "styles.xml", "sharedStrings.xml", "workbook.xml", ".rels", "theme1.xml"][rng.below(6)];
        let change = |name: &str, bytes: Vec<u8>| if name.ends_with(part) { mangled(&bytes, &mut rng) } else { bytes };
        is_read_or_refused(&repacked(TYPED, change));
    }
}
