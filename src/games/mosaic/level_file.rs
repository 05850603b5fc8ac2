//! Writes `mozaika.txt`, and reads it as people really save it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::written_level::WrittenLevel;
use super::{Layout, LevelError};
use crate::formats::text::{MEGABYTE, clean};

pub const MAX_MEGABYTES: usize = 1;

impl Layout {
    /// # Errors
    /// When the text is not a level file; see `docs/level-format.md`.
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        if text.len() > MAX_MEGABYTES * MEGABYTE {
            Err(LevelError::TooLarge)
        } else {
            parse(&clean(text))
        }
    }

    /// The file in the exam's format, to the letter.
    pub fn to_file(&self) -> String {
        let mut text = format!("{} {}\n", self.size.height, self.size.width);
        for row in self.board.cells().chunks(self.board.cols()) {
            text.extend(row.iter().map(|cell| cell.to_char()));
            text.push('\n');
        }
        text
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.to_file())
    }
}

impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        parse(&String::deserialize(input)?).map_err(|_| de::Error::custom("not a level"))
    }
}

fn parse(text: &str) -> Result<Layout, LevelError> {
    let written = WrittenLevel::read(text)?;
    match written.mistakes.first() {
        Some(mistake) => Err(mistake.error),
        None => Ok(written.layout),
    }
}
