//! Packs records into links and back, with the browser's own zlib.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::formats::link::{self, LinkError};
use crate::formats::query::{Query, QueryError};

// web-sys offers the compression streams only behind an unstable flag.
#[wasm_bindgen]
extern "C" {
    type CompressionStream;
    #[wasm_bindgen(constructor, catch)]
    fn new(format: &str) -> Result<CompressionStream, JsValue>;

    type DecompressionStream;
    #[wasm_bindgen(constructor, catch)]
    fn new(format: &str) -> Result<DecompressionStream, JsValue>;

    /// A blob, a stream, its reader and what that reads, in turn.
    type Streaming;
    #[wasm_bindgen(method)]
    fn stream(this: &Streaming) -> Streaming;
    #[wasm_bindgen(method, js_name = pipeThrough)]
    fn pipe_through(this: &Streaming, transform: &JsValue) -> Streaming;
    #[wasm_bindgen(method, js_name = getReader)]
    fn get_reader(this: &Streaming) -> Streaming;
    #[wasm_bindgen(method)]
    fn read(this: &Streaming) -> Promise;
    #[wasm_bindgen(method, getter)]
    fn value(this: &Streaming) -> Option<Uint8Array>;
}

/// Zlib, in the browsers' own naming.
const FORMAT: &str = "deflate";

/// The query of a link to this record. `None` in a browser too old to compress.
pub async fn pack(record: &str) -> Option<Query> {
    let transform = CompressionStream::new(FORMAT).ok()?;
    let compressed = pipe(record.as_bytes(), &transform).await.ok()?;
    Some(Query::of(link::PARAMETER, link::encode(&compressed)))
}

/// As [`pack`], for a QR code alone.
pub async fn pack_in_digits(record: &str) -> Option<Query> {
    let compressed = pipe(record.as_bytes(), &*CompressionStream::new(FORMAT).ok()?)
        .await
        .ok()?;
    Some(Query::of(
        link::PARAMETER,
        link::encode_in_digits(&compressed),
    ))
}

/// The query with the record of its shared link, if it has one.
///
/// # Errors
/// When the link is damaged, too large or from a later release.
pub async fn unpacked(mut query: Query) -> Result<Query, QueryError> {
    if let Some(packed) = query.get(link::PARAMETER) {
        query.unpacked = Some(unpack(packed).await.map_err(QueryError::Link)?);
    }
    Ok(query)
}

async fn unpack(parameter: &str) -> Result<String, LinkError> {
    let transform = DecompressionStream::new(FORMAT).map_err(|_| LinkError::Damaged)?;
    String::from_utf8(pipe(&link::decode(parameter)?, &transform).await?)
        .map_err(|_| LinkError::Damaged)
}

/// Reads piece by piece, so that a link which keeps expanding is given up early.
async fn pipe(input: &[u8], transform: &JsValue) -> Result<Vec<u8>, LinkError> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(input)))
        .map_err(|_| LinkError::Damaged)?;
    let reader = blob
        .unchecked_ref::<Streaming>()
        .stream()
        .pipe_through(transform)
        .get_reader();
    let mut output = Vec::new();
    while output.len() <= link::MAX_EXPANDED {
        let read = JsFuture::from(reader.read())
            .await
            .map_err(|_| LinkError::Damaged)?;
        match read.unchecked_ref::<Streaming>().value() {
            Some(piece) => output.extend_from_slice(&piece.to_vec()),
            None => return Ok(output),
        }
    }
    Err(LinkError::Expands)
}
