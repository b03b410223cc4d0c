//! The rows of a CSV or tab-separated file.

use std::cmp::Reverse;

use super::{
    Kind, MAX_COLUMNS, Problem, Reading,
    cell::Cell,
    table::{Row, Table},
};

pub fn read(bytes: &[u8]) -> Result<Reading, Vec<Problem>> {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    if is_garbled || text.contains('\0') {
        return Err(Kind::NotText.into());
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Excel obeys a first line such as `sep=;`, and doesn't count it as a row.
    let (first, rest) = text.split_once('\n').unwrap_or_default();
    let (separators, text) = match first.trim_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator, ..] => (vec![*separator], rest),
        _ => (b";,\t".to_vec(), &*text),
    };
    // The separator is the one that gives a header. Counting them instead would be misled by 2,5 and by sentences.
    let tables = separators.into_iter().map(|separator| table(text, separator));
    tables.min_by_key(|table| Reverse(table.likeness())).unwrap_or_default().finish()
}

fn table(text: &str, separator: u8) -> Table {
    let bytes = text.as_bytes();
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(bytes);
    let (mut table, mut record, mut index, mut start) = (Table::default(), csv::StringRecord::new(), 0, 0);
    while let Ok(true) = reader.read_record(&mut record) {
        let end = reader.position().byte() as usize;
        let source = &bytes[std::mem::replace(&mut start, end)..end];
        // The reader passes over empty lines, but they are rows to Excel.
        index += source.iter().take_while(|&&byte| byte == b'\n').count() as u32;
        let quotes = source.iter().filter(|&&byte| byte == b'"').count();
        if quotes % 2 == 1 && record.as_slice().contains('\n') {
            table.complain(Kind::OpenQuote { row: index });
            break;
        }
        let cells = (0..MAX_COLUMNS).zip(&record).filter(|(_, text)| !text.trim().is_empty());
        let cells = cells.map(|(column, text)| (column, Cell::Text(text.into()))).collect();
        if !table.push(&Row { index, cells, width: Some(record.len() as u32) }) {
            break;
        }
        index += 1;
    }
    table
}
