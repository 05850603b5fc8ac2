//! A record whose header line is followed by JSON with named fields.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::engine::{Header, RecordError};

pub fn write(header: Header, value: &impl Serialize) -> String {
    let body = serde_json::to_string(value).expect("stored types have only string keys");
    format!("{header}\n{body}")
}

/// # Errors
/// When the text is of another kind, is newer than `header`, or does not hold a whole value.
pub fn read<T: DeserializeOwned>(header: Header, text: &str) -> Result<T, RecordError> {
    Header::check(text, header.kind, header.version)?;
    let (_, body) = text.split_once('\n').ok_or(RecordError::CutOff)?;
    serde_json::from_str(body).map_err(|error| {
        if error.is_eof() {
            RecordError::CutOff
        } else {
            RecordError::Damaged {
                line: error.line() + 1,
            }
        }
    })
}

/// A value with a record of its own.
pub trait Document: Serialize + DeserializeOwned {
    /// With the version that is written. Every earlier one is still read.
    const HEADER: Header<'static>;

    fn is_within_limits(&self) -> bool {
        true
    }

    fn to_text(&self) -> String {
        write(Self::HEADER, self)
    }

    /// # Errors
    /// As [`read`].
    fn from_text(text: &str) -> Result<Self, RecordError> {
        Some(read(Self::HEADER, text)?)
            .filter(Self::is_within_limits)
            .ok_or(RecordError::Expands)
    }
}
