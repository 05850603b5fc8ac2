//! Opens a file of any kind.
//! The libraries for that are large, so only the reader's worker links this.

mod archive;
mod biff;
mod codes;
mod decoding;
mod document;
mod grid;
mod h5p;
mod mail;
mod numbers;
mod shared_strings;
mod workbook;

use super::contents::{Contents, FileError, Foreign, MAX_FILE_MEGABYTES, ReadOptions};
use crate::formats::text::MEGABYTE;

pub use codes::read_codes;

/// # Errors
/// When the file is too large, damaged, or of a kind that holds no list or level for us.
pub fn open(bytes: &[u8], options: &ReadOptions) -> Result<Contents, FileError> {
    match bytes {
        _ if bytes.len() > MAX_FILE_MEGABYTES * MEGABYTE => Err(FileError::TooLarge),
        [b'P', b'K', 3, 4, ..] => archive::open(bytes, options.language),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => workbook::open_compound(bytes, options.language),
        [b'%', b'P', b'D', b'F', b'-', ..] => Err(Foreign::Pdf.into()),
        _ if mail::is_mail(bytes) => Ok(Contents::of_text(mail::text(bytes))),
        _ => decoding::open(bytes, options.encoding.as_deref()),
    }
}
