//! A record in the `s` parameter of a link: `1.` and then zlib in URL-safe Base64.
//!
//! The browser does the compressing, which spares every visit a library's download.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::formats::text::MEGABYTE;

pub const PARAMETER: &str = "s";
/// Room for the longest deck. A link that expands further was not made here.
pub const MAX_EXPANDED: usize = 4 * MEGABYTE;
const VERSION: u32 = 1;
/// The same bytes as decimal digits, which a QR code holds in a quarter less room.
const IN_DIGITS: u32 = 2;
/// So many bytes fit in so many digits, with almost nothing to spare.
const GROUP: (usize, usize) = (12, 29);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// Cut off or altered, which zlib's checksum tells.
    Damaged,
    Newer,
    Expands,
}

pub fn encode(compressed: &[u8]) -> String {
    format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(compressed))
}

/// # Errors
/// When the parameter is not in this form, or is from a later release.
pub fn decode(parameter: &str) -> Result<Vec<u8>, LinkError> {
    let (version, body) = parameter.split_once('.').ok_or(LinkError::Damaged)?;
    match version.parse() {
        Ok(VERSION) => URL_SAFE_NO_PAD.decode(body).map_err(|_| LinkError::Damaged),
        Ok(IN_DIGITS) => from_digits(body).ok_or(LinkError::Damaged),
        Ok(later) if later > IN_DIGITS => Err(LinkError::Newer),
        _ => Err(LinkError::Damaged),
    }
}

/// The last group is filled up with zeros, which zlib does not read.
pub fn encode_in_digits(compressed: &[u8]) -> String {
    let (bytes, digits) = GROUP;
    let group = |group: &[u8]| {
        let number = (0..bytes).fold(0_u128, |number, at| {
            number << 8 | u128::from(*group.get(at).unwrap_or(&0))
        });
        format!("{number:0digits$}")
    };
    format!(
        "{IN_DIGITS}.{}",
        compressed.chunks(bytes).map(group).collect::<String>()
    )
}

fn from_digits(body: &str) -> Option<Vec<u8>> {
    let (bytes, digits) = GROUP;
    let mut compressed = Vec::new();
    for group in body.as_bytes().chunks(digits) {
        let number: u128 = str::from_utf8(group).ok()?.parse().ok()?;
        compressed.extend(&number.to_be_bytes()[16 - bytes..]);
    }
    Some(compressed)
}

/// Data that may be cut off or run into a word, in a form that can be decoded as far as it goes.
pub fn padded(version: &str, data: &str) -> String {
    match version.parse() {
        Ok(IN_DIGITS) => data.chars().take_while(char::is_ascii_digit).collect(),
        _ => format!("{data}{}", "A".repeat(4 - data.len() % 4)),
    }
}
