//! Tells from a file's content what it is, whichever page it was opened on.

use super::list::without_blank_tail;
use super::{Choices, List, ListError, MAX_LIST_MEGABYTES};
use crate::formats::text::{self, is_blank};
use crate::games::mosaic::{Cell, Level, LevelError};

pub const MAX_PICTURE_MEGABYTES: usize = 25;
/// Unpacked, a picture takes four bytes a pixel.
pub const MAX_PICTURE_MEGAPIXELS: u64 = 64;
/// The lines that tell a faulty level from a list.
const SAMPLE: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    TooLarge,
    TooManyPixels { width: u32, height: u32 },
    Unreadable,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Imported {
    Level(Level),
    /// Text that reads as a list.
    List(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    Level(LevelError),
    List(ListError),
}

/// `expects_level` settles only whose fault to name when the file is neither.
///
/// # Errors
/// When the bytes are no playable level and no list.
pub fn read(bytes: &[u8], expects_level: bool) -> Result<Imported, ImportError> {
    let level_error = match Level::read(bytes) {
        Ok(level) => return Ok(Imported::Level(level)),
        Err(error) => ImportError::Level(error),
    };
    let refuse = |error| if expects_level { level_error } else { ImportError::List(error) };
    let text =
        text::decode(bytes, MAX_LIST_MEGABYTES).map_err(|error| refuse(ListError::Text(error)))?;
    if looks_like_a_level(&text) {
        return Err(level_error);
    }
    let is_size_line_alone = level_error == ImportError::Level(LevelError::NoRows { line: 1 });
    match List::read(&text, Choices::default()) {
        Ok(list) if list.pairs.len() < 2 && (expects_level || is_size_line_alone) => {
            Err(level_error)
        }
        Ok(_) => Ok(Imported::List(without_blank_tail(&text).into())),
        Err(ListError::Empty) => Err(refuse(ListError::Empty)),
        Err(error) => Err(ImportError::List(error)),
    }
}

pub(super) fn looks_like_a_level(text: &str) -> bool {
    let is_row = |line: &str| {
        let signs = || line.chars().filter(|&sign| !is_blank(sign) && !",;\"".contains(sign));
        let cells = signs().filter(|&sign| sign == '…' || Cell::from_char(sign).is_some());
        line.contains(['.', '*', '!', '…']) && cells.count() * 2 >= signs().count()
    };
    let lines: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).collect();
    !lines.is_empty() && lines.iter().filter(|line| is_row(line)).count() * 2 >= lines.len()
}
