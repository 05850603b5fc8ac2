//! A text file, and how sure its encoding is.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252};

use crate::formats::text::{clean, is_stray};
use crate::import::contents::{Contents, Decoding, FileError, Foreign, OtherEncoding};
use crate::import::limits::within_limits;
use crate::import::purpose::looks_like_a_level;

/// The detector takes seconds for each megabyte.
const DETECTED_BYTES: usize = 256 * 1024;
const COMPARED_BYTES: usize = 16 * 1024;
const WORD_LENGTH: usize = 30;

pub(super) fn open(bytes: &[u8], label: Option<&str>) -> Result<Contents, FileError> {
    let chosen = label.and_then(|label| Encoding::for_label(label.as_bytes()));
    let (text, encoding, has_errors) = chosen.unwrap_or_else(|| detect(bytes)).decode(bytes);
    let head = &bytes[..bytes.len().min(COMPARED_BYTES)];
    let read = encoding.decode(head).0;
    let is_garbled = read.matches(is_stray).count() * 20 > read.chars().count().max(40);
    let is_guess = chosen.is_none() && Encoding::for_bom(bytes).is_none();
    let other_encoding = (is_guess && (is_garbled || encoding != UTF_8))
        .then(|| other_encoding(head, &read))
        .flatten();
    let has_wide_rival = other_encoding
        .as_ref()
        .is_some_and(|other_encoding| other_encoding.encoding.starts_with("UTF-16"));
    if chosen.is_none() && is_garbled && !has_wide_rival {
        return Err(Foreign::Binary.into());
    }
    let text = clean(within_limits(&text).map_err(FileError::List)?);
    if let Some(kind) = foreign_kind(&text) {
        return Err(kind.into());
    }
    let decoding = Decoding {
        encoding: encoding.name().into(),
        other_encoding,
        is_garbled: is_garbled || has_errors,
    };
    Ok(Contents {
        decoding: Some(decoding),
        ..Contents::of_text(text)
    })
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(
        &bytes[..bytes.len().min(DETECTED_BYTES)],
        bytes.len() <= DETECTED_BYTES,
    );
    // A level has no words to go by, and comes from a Slovak exam. A list may be in any language.
    let is_level = looks_like_a_level(&String::from_utf8_lossy(
        &bytes[..bytes.len().min(COMPARED_BYTES)],
    ));
    detector.guess(is_level.then_some(b"sk"), Utf8Detection::Allow)
}

/// What to offer the teacher, if it gives as few odd signs as the guess does.
fn other_encoding(bytes: &[u8], read: &str) -> Option<OtherEncoding> {
    let is_odd = |sign: char| is_stray(sign) || !sign.is_ascii() && !sign.is_alphabetic();
    let first_word = |text: &str, other: &str| {
        let mut words = text.split([' ', '\t', '\r', '\n', ';', ',', '"']);
        let word = clean(words.find(|word| !other.contains(word)).unwrap_or_default());
        word.chars().take(WORD_LENGTH).collect()
    };
    [UTF_16LE, UTF_16BE, WINDOWS_1250, WINDOWS_1252]
        .into_iter()
        .find_map(|encoding| {
            let (other, has_errors) = encoding.decode_without_bom_handling(bytes);
            let is_text = !has_errors
                && other.contains(['\n', '\r', '\t', ';', ',', ' '])
                && !other.contains(is_stray);
            let keeps_lines = other.matches('\n').count() * 2 >= read.matches('\n').count();
            let reads_as_well = other.matches(is_odd).count() <= read.matches(is_odd).count();
            (is_text && keeps_lines && reads_as_well && other != read).then(|| OtherEncoding {
                encoding: encoding.name().into(),
                word: first_word(read, &other),
                other_word: first_word(&other, read),
            })
        })
}

fn foreign_kind(text: &str) -> Option<Foreign> {
    let head = text
        .trim_start()
        .chars()
        .take(20)
        .collect::<String>()
        .to_lowercase();
    let is_json = || serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    match head {
        _ if head.starts_with("{\\rtf") => Some(Foreign::RichText),
        _ if head.starts_with("<!doctype html")
            || head.starts_with("<html") && text.contains("</html>") =>
        {
            Some(Foreign::WebPage)
        }
        _ if head.starts_with("<?xml") || head.starts_with(['{', '[']) && is_json() => {
            Some(Foreign::Data)
        }
        _ => None,
    }
}
