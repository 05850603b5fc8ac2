//! Which number format each cell of an `.xls` has, so that 25% does not read as 0.25.
//!
//! calamine 0.41 gives a cell's format only for `.xlsx`, and office_oxide 0.1 keeps it private too.
//! rxls 0.1 gives its code, but not the id that marks a regional date, and enlarges the reader.

use std::collections::HashMap;

use encoding_rs::{UTF_16LE, WINDOWS_1252};

use super::numbers::Format;

const FORMULA: u16 = 0x06;
const END: u16 = 0x0a;
const SHEET: u16 = 0x85;
const NUMBERS: u16 = 0xbd;
const STYLE: u16 = 0xe0;
const NUMBER: u16 = 0x203;
const SHORT_NUMBER: u16 = 0x27e;
const FORMAT: u16 = 0x41e;

/// By row and column.
pub(super) type CellFormats = HashMap<(usize, usize), Format>;

fn word(data: &[u8], at: usize) -> u16 {
    data.get(at..at + 2)
        .map_or(0, |bytes| u16::from_le_bytes([bytes[0], bytes[1]]))
}

/// Each record's kind and data, up to the end of the part that starts here.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let kind = word(stream, 0);
        let length = word(stream, 2).into();
        let data;
        (data, stream) = stream.get(4..)?.split_at_checked(length)?;
        (kind != END).then_some((kind, data))
    })
}

/// For the sheet with this index.
pub(super) fn cell_formats(stream: &[u8], sheet: usize) -> CellFormats {
    let mut codes = HashMap::new();
    let mut styles = Vec::new();
    let mut starts = Vec::new();
    for (kind, data) in records(stream) {
        match kind {
            FORMAT if data.len() > 5 => {
                let encoding = if data[4] & 1 == 1 {
                    UTF_16LE
                } else {
                    WINDOWS_1252
                };
                codes.insert(
                    word(data, 0),
                    encoding.decode_without_bom_handling(&data[5..]).0,
                );
            }
            STYLE => styles.push(word(data, 2)),
            SHEET => starts.push(usize::from(word(data, 0)) | usize::from(word(data, 2)) << 16),
            _ => {}
        }
    }
    let mut formats = CellFormats::new();
    let part = starts
        .get(sheet)
        .and_then(|&start| stream.get(start..))
        .unwrap_or_default();
    for (kind, data) in records(part) {
        let cells = match kind {
            FORMULA | NUMBER | SHORT_NUMBER => 1,
            NUMBERS => data.len().saturating_sub(6) / 6,
            _ => 0,
        };
        for cell in 0..cells {
            if let Some(&id) = styles.get(usize::from(word(data, 4 + cell * 6))) {
                let format = Format {
                    id: id.into(),
                    code: codes.get(&id).map(|code| code.to_string()),
                };
                formats.insert(
                    (word(data, 0).into(), usize::from(word(data, 2)) + cell),
                    format,
                );
            }
        }
    }
    formats
}
