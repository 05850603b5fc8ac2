//! Finds the results in any text: wrapped, quoted, encoded by a mail program, or run into the next
//! word.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::Submission;
use super::submission::Bundle;
use crate::engine::RecordError;
use crate::formats::json::Document;
use crate::formats::link::{self, LinkError};
use crate::formats::text::{MEGABYTE, is_blank};

pub const RESULTS_PATH: &str = "results";
pub const MOST_MAILBOX_MEGABYTES: usize = 16;
/// Forty tasks with long programs stay well under it.
const MOST_RESULT_BYTES: usize = MEGABYTE / 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLink {
    /// Both from 1.
    pub number: usize,
    pub line: usize,
    /// The pupil's, if that much can be read.
    pub name: Option<String>,
    pub error: LinkError,
}

/// Whether the text holds the link of a result, whole or not.
pub fn has_result_links(text: &str) -> bool {
    !read_mailbox(text).is_empty()
}

/// In the order of the text.
pub fn read_mailbox(text: &str) -> Vec<Result<Submission, BadLink>> {
    let mut joined = String::new();
    let mut line_starts = Vec::new();
    for line in text.lines() {
        line_starts.push(joined.len());
        // A reply quotes with `>`, and quoted-printable ends a wrapped line with `=`.
        joined.extend(
            line.trim_end()
                .trim_end_matches('=')
                .chars()
                .filter(|&sign| !is_blank(sign) && sign != '>'),
        );
    }
    let links = joined
        .match_indices(RESULTS_PATH)
        .filter_map(|(at, path)| Some((at, parameter(&joined[at + path.len()..])?)));
    let read = |(number, (at, parameter))| {
        let line = line_starts.partition_point(|&start| start <= at);
        match unpack(parameter) {
            Ok(results) => results.into_iter().map(Ok).collect(),
            Err((error, readable)) => vec![Err(BadLink {
                number,
                line,
                name: name_in(&readable),
                error,
            })],
        }
    };
    (1..).zip(links).flat_map(read).collect()
}

/// With whatever text has run into its end.
fn parameter(after_path: &str) -> Option<&str> {
    let mut rest = ["?s", "%3Fs", "%3fs"]
        .into_iter()
        .find_map(|start| after_path.strip_prefix(start))?;
    for equals in ["=", "3D", "%3D", "%3d"] {
        rest = rest.strip_prefix(equals).unwrap_or(rest);
    }
    let length = rest
        .find(|sign: char| !sign.is_ascii_alphanumeric() && !"-_.".contains(sign))
        .unwrap_or(rest.len());
    Some(&rest[..length]).filter(|parameter| !parameter.starts_with(char::is_alphabetic))
}

/// Zlib knows where its data ends, which the browser's own decoder will not tell.
fn unpack(parameter: &str) -> Result<Vec<Submission>, (LinkError, Vec<u8>)> {
    let mut parts = parameter.split('.');
    let version = parts.next().unwrap_or_default();
    let data = parts.next().unwrap_or_default();
    let filled = format!("{version}.{}", link::padded(version, data));
    let bytes = link::decode(&filled).map_err(|error| (error, Vec::new()))?;
    let record = decompress_to_vec_zlib_with_limit(&bytes, MOST_RESULT_BYTES).map_err(|fault| {
        (
            if fault.status == TINFLStatus::HasMoreOutput {
                LinkError::Expands
            } else {
                LinkError::Damaged
            },
            fault.output,
        )
    })?;
    let text = String::from_utf8_lossy(&record).into_owned();
    let results = match Bundle::from_text(&text) {
        Err(RecordError::Foreign) => Submission::from_text(&text).map(|result| vec![result]),
        bundle => bundle.map(|bundle| bundle.0),
    };
    results.map_err(|error| match error {
        RecordError::Newer => (LinkError::Newer, record),
        RecordError::Expands => (LinkError::Expands, record),
        _ => (LinkError::Damaged, record),
    })
}

fn name_in(record: &[u8]) -> Option<String> {
    let head = String::from_utf8_lossy(&record[..record.len().min(400)]);
    serde_json::Deserializer::from_str(head.split_once("{\"name\":")?.1)
        .into_iter()
        .next()?
        .ok()
}
