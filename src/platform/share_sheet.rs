//! The system's share sheet. Closing it unused is no error.

use gloo::utils::window;
use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FilePropertyBag};

pub fn is_there() -> bool {
    method("share").is_some()
}

pub fn takes_files() -> bool {
    let answer = Blob::new()
        .ok()
        .and_then(|empty| call("canShare", &with_file("a", &empty)?));
    answer.is_some_and(|answer| answer.is_truthy())
}

pub fn send_link(title: &str, link: &str) {
    send(content(&[("title", title.into()), ("url", link.into())]));
}

pub fn send_file(name: &str, bytes: &Blob) {
    with_file(name, bytes).into_iter().for_each(send);
}

/// Browsers share only the kinds of file that they know, and the app goes by a file's content.
fn with_file(name: &str, bytes: &Blob) -> Option<Object> {
    let options = FilePropertyBag::new();
    options.set_type("text/plain");
    let file = File::new_with_blob_sequence_and_options(
        &Array::of1(bytes),
        &format!("{name}.txt"),
        &options,
    )
    .ok()?;
    Some(content(&[("files", Array::of1(&file).into())]))
}

fn content(fields: &[(&str, JsValue)]) -> Object {
    let content = Object::new();
    for (key, value) in fields {
        let _ = Reflect::set(&content, &(*key).into(), value);
    }
    content
}

fn send(content: Object) {
    drop(
        call("share", &content)
            .and_then(|answer| answer.dyn_into::<Promise>().ok())
            .map(JsFuture::from),
    );
}

fn call(name: &str, content: &Object) -> Option<JsValue> {
    method(name)?.call1(&window().navigator(), content).ok()
}

fn method(name: &str) -> Option<Function> {
    Reflect::get(&window().navigator(), &name.into())
        .ok()?
        .dyn_into()
        .ok()
}
