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
        Ok(later) if later > VERSION => Err(LinkError::Newer),
        _ => Err(LinkError::Damaged),
    }
}
