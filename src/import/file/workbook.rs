//! Excel's workbooks.

use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError, Xlsx, XlsxError};

use super::biff;
use super::grid::{Grid, address};
use super::numbers::{Format, Numbers};
use super::shared_strings::Scripts;
use crate::engine::Language;
use crate::import::contents::{Contents, FileError, Foreign, LeftOut};

/// The sheets that the teacher sees, each with its index.
fn shown_sheets(sheets: &[calamine::Sheet]) -> Vec<(usize, String)> {
    let is_shown = |sheet: &calamine::Sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    };
    let shown = sheets
        .iter()
        .enumerate()
        .filter(|(_, sheet)| is_shown(sheet));
    shown
        .map(|(index, sheet)| (index, sheet.name.clone()))
        .collect()
}

fn show(value: &Data, format: &Format, numbers: &Numbers) -> String {
    match value {
        Data::Int(number) => numbers.show(*number as f64, format),
        Data::Float(number) => numbers.show(*number, format),
        Data::DateTime(date) => numbers.show(date.as_f64(), format),
        Data::Bool(value) => numbers.truth(*value).into(),
        other => other.to_string(),
    }
}

pub(super) fn open_xlsx(
    bytes: &[u8],
    language: Language,
    has_pictures: bool,
    scripts: &Scripts,
) -> Result<Contents, FileError> {
    let read = || {
        let mut workbook = Xlsx::new(Cursor::new(bytes))?;
        let numbers = Numbers::new(language, workbook.has_1904_epoch());
        let sheets = shown_sheets(workbook.sheets_metadata())
            .into_iter()
            .map(|(_, name)| {
                let mut grid = read_sheet(&mut workbook, &name, &numbers, scripts)?;
                if has_pictures && grid.filled_rows() > 0 {
                    grid.leave_out(LeftOut::Pictures);
                }
                Ok(grid.into_sheet(&name))
            });
        sheets.collect::<Result<_, XlsxError>>()
    };
    read().map(Contents::of).map_err(|_| FileError::Damaged)
}

/// Cell by cell, because a whole range would take memory for every place up to one far cell.
fn read_sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    numbers: &Numbers,
    scripts: &Scripts,
) -> Result<Grid, XlsxError> {
    let mut grid = Grid::default();
    let mut blanks = Vec::new();
    let mut cells = workbook.worksheet_cells_reader(name)?;
    while grid.error().is_none()
        && let Some((cell, style)) = cells.next_cell_with_style_id()?
    {
        let format = cells
            .styles()
            .get(style)
            .and_then(|style| style.number_format.as_ref());
        let format = format.map_or_else(Format::default, |format| Format {
            id: format.format_id.unwrap_or(0),
            code: Some(format.format_code.clone()),
        });
        let (row, column) = cell.get_position();
        let value = Data::from(cell.get_value().clone());
        blanks.extend((value == Data::Empty).then_some((row, column)));
        let mut shown = show(&value, &format, numbers);
        match scripts
            .0
            .get(&shown)
            .filter(|_| matches!(value, Data::String(_)))
        {
            Some(Some(written)) => shown.clone_from(written),
            Some(None) => grid.leave_out(LeftOut::Script(shown.clone())),
            None => {}
        }
        grid.put(row as usize, column as usize, &shown);
    }
    drop(cells);
    if grid.error().is_none() && !blanks.is_empty() {
        let mut formulas = workbook.worksheet_cells_reader(name)?;
        while let Some(cell) = formulas.next_formula()? {
            let (row, column) = cell.get_position();
            if !cell.get_value().is_empty() && blanks.binary_search(&(row, column)).is_ok() {
                grid.leave_out(LeftOut::Formula(address(row as usize, column as usize)));
            }
        }
    }
    Ok(grid)
}

/// Microsoft's container from before 2007, which also wraps any file with a password.
pub(super) fn open_compound(bytes: &[u8], language: Language) -> Result<Contents, FileError> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|_| FileError::Damaged)?;
    let foreign = [
        ("WordDocument", Foreign::OldWord),
        ("PowerPoint Document", Foreign::Slides),
        ("EncryptedPackage", Foreign::Locked),
    ];
    if let Some((_, kind)) = foreign.into_iter().find(|(name, _)| file.exists(name)) {
        return Err(kind.into());
    }
    let mut stream = Vec::new();
    let mut part = file
        .open_stream("Workbook")
        .map_err(|_| Foreign::BinaryWorkbook)?;
    part.read_to_end(&mut stream)
        .map_err(|_| FileError::Damaged)?;
    let refuse = |error| match error {
        XlsError::Password => Foreign::Locked.into(),
        _ => FileError::Damaged,
    };
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(refuse)?;
    let numbers = Numbers::new(language, workbook.has_1904_epoch());
    let general = Format::default();
    let sheets = shown_sheets(workbook.sheets_metadata())
        .into_iter()
        .map(|(index, name)| {
            let range = workbook.worksheet_range(&name).map_err(refuse)?;
            let mut grid = Grid::default();
            let formats = biff::cell_formats(&stream, index);
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                let place = (top as usize + row, left as usize + column);
                grid.put(
                    place.0,
                    place.1,
                    &show(value, formats.get(&place).unwrap_or(&general), &numbers),
                );
            }
            Ok(grid.into_sheet(&name))
        });
    sheets.collect::<Result<_, _>>().map(Contents::of)
}
