//! The rows of an `.xlsx` workbook. Cells are streamed, so that one far-off cell costs no more than a near one.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};

use super::{
    Fault, Kind, MAX_COLUMNS, MAX_UNPACKED_BYTES, Problem, Reading,
    cell::Cell,
    table::{Row, Table},
};

/// How many sheets are searched for the questions.
const MAX_SHEETS: usize = 50;

type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;
type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The questions of the first sheet that has any.
pub fn read(bytes: &[u8]) -> Result<Reading, Vec<Problem>> {
    let mut archive = Archive::new(Cursor::new(bytes)).map_err(|_| Kind::Damaged)?;
    check_packing(&mut archive)?;
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(|_| Kind::Damaged)?;
    let sheets = workbook.sheets_metadata().iter();
    let sheets = sheets.filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    let names: Vec<_> = sheets.take(MAX_SHEETS).map(|sheet| sheet.name.clone()).collect();

    let (mut best, mut used, mut remarks) = (Table::default(), "", Vec::new());
    for name in &names {
        let table = table(&mut workbook, name).map_err(|_| Kind::Damaged)?;
        if best.has_questions() {
            let [used, unused] = [used, name].map(super::tidy);
            remarks.extend(table.has_questions().then_some(Problem(Kind::UnusedSheet { used, unused })));
        } else if table.has_questions() || table.likeness() > best.likeness() {
            (best, used) = (table, name);
        }
    }
    let mut reading = best.finish()?;
    remarks.extend(has_raised_letters(&mut archive).then_some(Problem(Kind::RaisedLetters)));
    reading.remarks.splice(..0, remarks);
    Ok(reading)
}

/// Unpacks every part once, which checks its sum and its size before the parser sees any of it.
fn check_packing(archive: &mut Archive) -> Result<(), Kind> {
    if archive.decompressed_size().is_some_and(|size| size > u128::from(MAX_UNPACKED_BYTES)) {
        return Err(Kind::UnpacksTooLarge);
    }
    // The sizes that the archive states may be missing or wrong.
    (0..archive.len()).try_fold(MAX_UNPACKED_BYTES, |room, index| {
        let part = archive.by_index(index).map_err(|_| Kind::Damaged)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| Kind::Damaged)?;
        room.checked_sub(size).ok_or(Kind::UnpacksTooLarge)
    })?;
    Ok(())
}

/// calamine gives a cell's text without its formatting, so this looks for the mark in the parts that hold texts.
fn has_raised_letters(archive: &mut Archive) -> bool {
    (0..archive.len()).any(|index| {
        let name = archive.name_for_index(index).and_then(Result::ok).unwrap_or_default();
        let holds_texts = name.contains("sharedStrings") || name.contains("worksheets/");
        let xml = archive.by_index(index).ok().filter(|_| holds_texts).and_then(|part| io::read_to_string(part).ok());
        xml.is_some_and(|xml| xml.contains("val=\"superscript\"") || xml.contains("val=\"subscript\""))
    })
}

fn table(workbook: &mut Workbook, sheet: &str) -> Result<Table, XlsxError> {
    // A category is often one tall cell beside its questions, and only the top row of that holds the text.
    let merged = workbook.merge_cells_by_sheet_name(sheet)?;
    let last_rows: BTreeMap<_, _> = merged.iter().map(|block| (block.start, block.end.0)).collect();
    let mut reader = workbook.worksheet_cells_reader(sheet)?;
    let formats = reader.styles().iter().map(|style| style.number_format.as_ref());
    let codes: Vec<_> =
        formats.map(|format| format.map_or("General", |format| &format.format_code).to_owned()).collect();

    let (mut table, mut row, mut tall) = (Table::default(), Row::default(), BTreeMap::<u32, (u32, Cell)>::new());
    while let Some((found, style)) = reader.next_cell_with_style_id()? {
        let (index, column) = found.get_position();
        let code = codes.get(style).map_or("General", String::as_str);
        let Some(cell) = cell(found.get_value(), code).filter(|_| column < MAX_COLUMNS) else { continue };
        if index != row.index {
            if !table.push(&row) {
                return Ok(table);
            }
            tall.retain(|_, (last_row, _)| *last_row >= index);
            row = Row {
                index,
                cells: tall.iter().map(|(&column, (_, cell))| (column, cell.clone())).collect(),
                width: None,
            };
        }
        tall.extend(last_rows.get(&(index, column)).map(|&last_row| (column, (last_row, cell.clone()))));
        row.cells.insert(column, cell);
    }
    table.push(&row);
    Ok(table)
}

fn cell<'a>(value: &DataRef<'a>, code: &'a str) -> Option<Cell<'a>> {
    Some(match value {
        DataRef::Empty | DataRef::SharedString("") => return None,
        DataRef::String(text) if text.is_empty() => return None,
        DataRef::String(text) if text.len() > Cell::MAX_BYTES => Cell::Unusable(Fault::TooLong),
        DataRef::String(text) => Cell::Text(text.clone().into()),
        DataRef::SharedString(text) => Cell::Text((*text).into()),
        DataRef::Int(number) => Cell::Number(*number as f64, code),
        DataRef::Float(number) => Cell::Number(*number, code),
        DataRef::Bool(truth) => Cell::Truth(*truth),
        DataRef::DateTime(moment) => Cell::Moment(moment.as_f64(), code),
        DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => Cell::Unusable(Fault::Date),
        DataRef::Error(error) => Cell::Unusable(Fault::Formula(super::tidy(&error.to_string()))),
    })
}
