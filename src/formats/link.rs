//! A record packed into the `s` parameter of a link: `1.` and then zlib in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::engine::Stored;
use crate::formats::text::MEGABYTE;

pub const PARAMETER: &str = "s";
const VERSION: u32 = 1;
/// Room for the longest deck. A link that expands further was not made here.
const MAX_EXPANDED: usize = 4 * MEGABYTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// Cut off or altered, which zlib's checksum tells.
    Damaged,
    Newer,
    Expands,
}

pub fn pack<T: Stored>(value: &T) -> String {
    pack_text(&value.to_text())
}

/// # Errors
/// When the link is not whole, is from a later release or expands beyond reason.
pub fn unpack<T: Stored>(packed: &str) -> Result<T, LinkError> {
    T::from_text(&unpack_text(packed)?).map_err(|error| match error {
        crate::engine::RecordError::Newer => LinkError::Newer,
        _ => LinkError::Damaged,
    })
}

pub fn pack_text(text: &str) -> String {
    let compressed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9);
    format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(compressed))
}

fn unpack_text(packed: &str) -> Result<String, LinkError> {
    let (version, body) = packed.split_once('.').ok_or(LinkError::Damaged)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(later) if later > VERSION => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    }
    let compressed = URL_SAFE_NO_PAD.decode(body).map_err(|_| LinkError::Damaged)?;
    match decompress_to_vec_zlib_with_limit(&compressed, MAX_EXPANDED) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| LinkError::Damaged),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(LinkError::Expands),
        Err(_) => Err(LinkError::Damaged),
    }
}
