//! A file of version 1, line by line. Its backups can be larger than the memory that there is.

use crate::engine::{MAX_LINES, RecordError};
use crate::formats::text::MEGABYTE;
use crate::library::Binary;

/// In a backup, one line is one deck with its pictures.
pub(super) const MAX_DECK_BYTES: usize = 200 * MEGABYTE;

pub(super) struct FileLines<'a, B> {
    file: &'a B,
    /// How much of the file has been read.
    pub position: u64,
    /// The number of the line returned last, from 1.
    pub number: usize,
    chunk: Vec<u8>,
    used: usize,
}

impl<'a, B: Binary> FileLines<'a, B> {
    pub fn new(file: &'a B) -> Self {
        Self {
            file,
            position: 0,
            number: 0,
            chunk: Vec::new(),
            used: 0,
        }
    }

    /// Only a line feed ends a line, so any other sign on a card stays what it was.
    pub async fn next(&mut self) -> Result<Option<String>, RecordError> {
        let mut line = Vec::new();
        self.number += 1;
        while line.last() != Some(&b'\n') {
            if self.number > MAX_LINES || line.len() > MAX_DECK_BYTES {
                return Err(RecordError::Expands);
            }
            if self.used == self.chunk.len() {
                let range = self.position..self.position + MEGABYTE as u64;
                self.chunk = self.file.read(range).await.ok_or(RecordError::CutOff)?;
                self.used = 0;
                self.position += self.chunk.len() as u64;
            }
            let Some(piece) = self.chunk[self.used..]
                .split_inclusive(|&byte| byte == b'\n')
                .next()
            else {
                break;
            };
            line.extend_from_slice(piece);
            self.used += piece.len();
        }
        let line =
            String::from_utf8(line).map_err(|_| RecordError::Damaged { line: self.number })?;
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}
