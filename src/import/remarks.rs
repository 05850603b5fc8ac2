//! What the teacher can say about a list's reading, and what she is told.

use serde::{Deserialize, Serialize};

use super::separator::Separator;
use crate::formats::text::tidy;

const EXCERPT_LENGTH: usize = 60;

/// What the teacher chose in the preview. Whatever is `None` is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub separator: Option<Separator>,
    /// The front's and the back's column, from 0. The same column twice makes twins.
    pub columns: Option<[usize; 2]>,
    pub heading: Option<bool>,
    pub drops_markers: Option<bool>,
    pub is_markup: Option<bool>,
    pub obeys_quotes: Option<bool>,
    /// Whether a line without a separator goes on with the card above it.
    pub joins_lines: Option<bool>,
    /// Whether a table holds several lists side by side.
    pub stacks_lists: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Title,
    Heading,
    EmptySide,
    TooLong,
    /// A side holds only this picture or sound, which has not been added.
    MissingMedia(String),
    /// The row did become a pair, as with each reason below, but without a cell that few rows have.
    ExtraCell,
    MediaLeftOut,
    /// The separator was taken for a sentence's own sign.
    Mended,
    /// The line was added to the card above it.
    Joined,
    Formula,
    Garbled,
    Crowded,
}

/// A row that did not simply become a pair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub line: usize,
    pub reason: Reason,
    pub excerpt: String,
}

/// A guess that may well be wrong, and the choices that read the list the other way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub about: About,
    pub other: Choices,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum About {
    /// Another split is nearly as good, and would begin with this pair.
    Split(String),
    /// This column is left out, and begins with this cell.
    Column(usize, String),
    /// This first row was kept as a pair.
    Heading(String),
    /// This line has the first markup, which was removed or kept.
    Markup { line: usize, is_removed: bool },
    /// A quote on this line holds several lines together.
    Quote(usize),
    /// This line is the first without a separator, and was joined to the one above or set aside.
    LoneLine { line: usize, is_joined: bool },
    /// This line has a separator, but was joined to the one above.
    Wrapped(usize),
    /// Each word of the only line was read as a row.
    OneLine,
    /// The table seems to hold several lists, which were or were not all read.
    SideBySide { is_stacked: bool },
    /// Semicolons were read as the ends of rows, but not all of them.
    Folded,
}

pub(super) fn excerpt(source: &str) -> String {
    let (head, rest) = source.split_at(
        source
            .char_indices()
            .nth(EXCERPT_LENGTH)
            .map_or(source.len(), |cut| cut.0),
    );
    tidy(head) + if rest.trim().is_empty() { "" } else { "…" }
}
