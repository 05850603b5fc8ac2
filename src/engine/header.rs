//! The first line of everything that is stored or shared: `trojhra <kind> <version>`.

use std::fmt;

const MAGIC: &str = "trojhra";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// Not a record, or one of another kind.
    Foreign,
    /// Written by a later release.
    Newer,
    CutOff,
    /// It has more lines or fields than any record that the app writes.
    Expands,
    Damaged {
        line: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header<'a> {
    pub kind: &'a str,
    pub version: u32,
}

impl<'a> Header<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let mut words = text.trim_start().lines().next()?.trim().split(' ');
        (words.next()? == MAGIC).then_some(())?;
        Some(Self {
            kind: words.next()?,
            version: words.next()?.parse().ok()?,
        })
    }

    /// The text's version.
    ///
    /// # Errors
    /// When the text is of another kind, or of a version after `newest`.
    pub fn check(text: &'a str, kind: &str, newest: u32) -> Result<u32, RecordError> {
        match Self::of(text).filter(|header| header.kind == kind && header.version > 0) {
            Some(header) if header.version > newest => Err(RecordError::Newer),
            Some(header) => Ok(header.version),
            None => Err(RecordError::Foreign),
        }
    }
}

impl fmt::Display for Header<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{MAGIC} {} {}", self.kind, self.version)
    }
}
