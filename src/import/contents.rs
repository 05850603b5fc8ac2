//! What the page asks of the file reader, and what it gets back.

use serde::{Deserialize, Serialize};

use super::limits::ListError;
use crate::engine::Language;

pub const MAX_FILE_MEGABYTES: usize = 50;
pub const MAX_EXPANDED_MEGABYTES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadOptions {
    /// A workbook stores no decimal sign or month names. Its program takes them from the user.
    pub language: Language,
    /// A text file's encoding by its label, in place of the guess.
    pub encoding: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    /// One for a file without sheets. Empty sheets are left out.
    pub sheets: Vec<Sheet>,
    /// For a text file.
    pub decoding: Option<Decoding>,
    /// The names that the text calls its pictures and sounds by.
    pub picture_names: Vec<String>,
    /// In the order of their names. They leave the worker as bytes, beside the rest.
    #[serde(skip)]
    pub pictures: Vec<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    /// A row a line, with tabs between a table's cells.
    pub text: Result<String, ListError>,
    pub left_out: Vec<LeftOut>,
}

impl Sheet {
    /// Whether somebody has named it, and not the spreadsheet program.
    pub fn has_own_name(&self) -> bool {
        let word = self
            .name
            .trim_end_matches(|sign: char| sign.is_ascii_digit() || sign == ' ')
            .to_lowercase();
        ![
            "", "sheet", "hárok", "list", "tabelle", "feuil", "munka", "arkusz",
        ]
        .contains(&word.as_str())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LeftOut {
    /// That this text is raised or lowered in some cell, and reads here as if it were not.
    Script(String),
    /// The first filled cell beyond the columns that are read, such as `XFD9`.
    FarCell(String),
    Pictures,
    /// That several lines stood in one row of a table. Each has become a row.
    Stacking,
    /// The first cell whose formula was saved without its result.
    Formula(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decoding {
    pub encoding: String,
    pub other_encoding: Option<OtherEncoding>,
    /// Whether some bytes are no letter in this encoding.
    pub is_garbled: bool,
}

/// Another encoding that reads as well, with a word in which the two differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OtherEncoding {
    pub encoding: String,
    pub word: String,
    pub other_word: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileError {
    TooLarge,
    Expands,
    Damaged,
    Foreign(Foreign),
    List(ListError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    File(FileError),
    NotLoaded,
    Crashed,
    Cancelled,
}

/// The kinds that are not read. Each has its own advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foreign {
    AnkiPackage,
    Apple,
    Archive,
    Binary,
    BinaryWorkbook,
    Data,
    Locked,
    OldWord,
    OtherH5p,
    Pdf,
    RichText,
    Slides,
    WebPage,
}

impl From<Foreign> for FileError {
    fn from(kind: Foreign) -> Self {
        Self::Foreign(kind)
    }
}

impl Contents {
    /// The sheet to open on, passing over a cover with a line or two and any that is too long.
    pub fn first_list(&self) -> usize {
        let with_rows = |least: usize| {
            let has_rows = |text: &String| {
                text.lines()
                    .filter(|line| !line.is_empty())
                    .nth(least)
                    .is_some()
                    || text.matches('\t').count() >= least
            };
            self.sheets
                .iter()
                .position(|sheet| sheet.text.as_ref().is_ok_and(has_rows))
        };
        with_rows(2).or(with_rows(0)).unwrap_or(0)
    }

    pub(super) fn of(sheets: Vec<Sheet>) -> Self {
        let has_content =
            |sheet: &Sheet| sheet.text.as_deref() != Ok("") || !sheet.left_out.is_empty();
        Self {
            sheets: sheets.into_iter().filter(has_content).collect(),
            ..Self::default()
        }
    }

    pub(super) fn of_text(text: String) -> Self {
        Self::of(vec![Sheet {
            name: String::new(),
            text: Ok(text),
            left_out: Vec::new(),
        }])
    }
}
