//! The worker's end of the file reader.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, FileReaderSync, ImageData, MessageEvent};

use crate::import::{FileError, file};

/// Answers `[file, options]` with `[result, ...pictures]`. The options and the result are JSON.
/// Answers `[pixels]` with the texts of their QR codes.
pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let answering = scope.clone();
    let answer = Closure::<dyn Fn(_) -> _>::new(move |message: MessageEvent| {
        let job = Array::from(&message.data());
        if let Some(frame) = job.get(0).dyn_ref::<ImageData>() {
            let codes = file::read_codes(&frame.data(), frame.width(), frame.height());
            return answering
                .post_message(&codes.into_iter().map(JsValue::from).collect::<Array>());
        }
        let bytes = FileReaderSync::new()?.read_as_array_buffer(job.get(0).unchecked_ref());
        let options = serde_json::from_str(&job.get(1).as_string().unwrap_or_default())
            .map_err(JsError::from)?;
        let result = bytes
            .map_err(|_| FileError::Damaged)
            .and_then(|bytes| file::open(&Uint8Array::new(&bytes).to_vec(), &options));
        let reply = Array::of1(
            &serde_json::to_string(&result)
                .map_err(JsError::from)?
                .into(),
        );
        for picture in result.iter().flat_map(|contents| &contents.pictures) {
            reply.push(&Uint8Array::from(&picture[..]));
        }
        answering.post_message(&reply)
    });
    scope.set_onmessage(Some(answer.into_js_value().unchecked_ref()));
}
