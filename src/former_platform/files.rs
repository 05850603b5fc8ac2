//! Files coming in and going out.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, JsString, Promise, Uint8Array};
use trojhra::formats::text::{MEGABYTE, TextError};
use trojhra::i18n::{Message, errors};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, DragEvent, File, FileList, HtmlAnchorElement, HtmlInputElement,
    Response, Url,
};

use super::page;

/// Long enough for the browser to start saving a download.
const DOWNLOAD_LIFETIME_MS: u32 = 30_000;

/// Also clears the input, or picking the same file again would go unnoticed.
pub fn take_from(input: &HtmlInputElement) -> Vec<File> {
    let files = listed(input.files());
    input.set_value("");
    files
}

/// Files dropped anywhere on the page. The browser would otherwise leave the game to show them.
pub fn on_drop(dropped: impl Fn(Vec<File>) + Clone + 'static) -> [EventListener; 2] {
    ["dragover", "drop"].map(|name| {
        let dropped = dropped.clone();
        EventListener::new_with_options(
            &window(),
            name,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                let Some(transfer) = event.unchecked_ref::<DragEvent>().data_transfer() else {
                    return;
                };
                if transfer.types().includes(&"Files".into(), 0) {
                    event.prevent_default();
                    if name == "drop" {
                        dropped(listed(transfer.files()));
                    }
                }
            },
        )
    })
}

/// The file's name without its extension. A Mac stores accents apart from their letters.
pub fn stem(file: &File) -> String {
    let name: String = JsString::from(file.name()).normalize("NFC").into();
    name.rsplit_once('.')
        .map(|(stem, _)| stem)
        .filter(|stem| !stem.is_empty())
        .unwrap_or(&name)
        .into()
}

pub fn check_size(file: &File, megabytes: usize) -> Result<(), Message> {
    if file.size() > (megabytes * MEGABYTE) as f64 {
        Err(TextError::TooLarge { megabytes }.into())
    } else {
        Ok(())
    }
}

/// Refuses a file over the limit without reading it.
pub async fn read(file: &File, megabytes: usize) -> Result<Vec<u8>, Message> {
    check_size(file, megabytes)?;
    bytes(file.array_buffer()).await.ok_or(errors::UNREADABLE.into())
}

pub async fn head(file: &File) -> Option<Vec<u8>> {
    bytes(file.slice_with_i32_and_i32(0, 80).ok()?.array_buffer()).await
}

/// A file of the site, or `None` if it is not to be had.
pub async fn fetch(path: &str) -> Option<Vec<u8>> {
    page::web_address()?;
    let response: Response =
        JsFuture::from(window().fetch_with_str(path)).await.ok()?.unchecked_into();
    // Some hosts answer every unknown path with their home page.
    bytes(response.ok().then(|| response.array_buffer())?.ok()?)
        .await
        .filter(|bytes| !bytes.starts_with(b"<"))
}

pub fn download(name: &str, text: &str) {
    let start = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type("application/octet-stream");
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        anchor.set_href(&url);
        anchor.set_download(name);
        anchor.click();
        Timeout::new(DOWNLOAD_LIFETIME_MS, move || drop(Url::revoke_object_url(&url))).forget();
        Ok(())
    };
    if let Err(error) = start() {
        web_sys::console::error_1(&error);
    }
}

fn listed(files: Option<FileList>) -> Vec<File> {
    files.map_or(Vec::new(), |files| {
        (0..files.length()).filter_map(|index| files.get(index)).collect()
    })
}

async fn bytes(buffer: Promise) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(buffer).await.ok()?).to_vec())
}
