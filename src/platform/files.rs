//! Files coming in and going out.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::file::ObjectUrl;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use unicode_normalization::UnicodeNormalization;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, DataTransfer, DragEvent, File, FileList, HtmlAnchorElement, HtmlInputElement, Response,
};

use super::{folders, page};
use crate::library::Binary;

/// Long enough for the browser to start saving a download.
const DOWNLOAD_LIFETIME_MS: u32 = 120_000;

/// Also clears the input, or picking the same file again would go unnoticed.
pub fn take_from(input: &HtmlInputElement) -> Vec<File> {
    let with_folder = |file: File| match js_sys::Reflect::get(&file, &"webkitRelativePath".into())
        .ok()?
        .as_string()
    {
        Some(path) if !path.is_empty() => folders::with_path(&file, &path),
        _ => Some(file),
    };
    let files = listed(input.files())
        .into_iter()
        .filter_map(with_folder)
        .collect();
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
                        take_drop(&transfer, dropped.clone());
                    }
                }
            },
        )
    })
}

fn take_drop(transfer: &DataTransfer, dropped: impl Fn(Vec<File>) + 'static) {
    match folders::entries_with_folder(transfer) {
        Some(entries) => spawn_local(async move { dropped(folders::files_in(entries).await) }),
        None => dropped(listed(transfer.files())),
    }
}

/// The name of the folder that the file came in.
pub fn folder(file: &File) -> Option<String> {
    Some(file.name().rsplit_once('/')?.0.nfc().collect())
}

/// The file's name without its extension. A Mac stores accents apart from their letters.
pub fn stem(file: &File) -> String {
    let name: String = file
        .name()
        .rsplit('/')
        .next()
        .unwrap_or_default()
        .nfc()
        .collect();
    name.rsplit_once('.')
        .map(|(stem, _)| stem)
        .filter(|stem| !stem.is_empty())
        .unwrap_or(&name)
        .into()
}

/// The start of a file of the site, or `None` if it is not to be had.
pub async fn fetch(path: &str, most_bytes: u64) -> Option<Vec<u8>> {
    page::web_address()?;
    let response: Response = JsFuture::from(window().fetch_with_str(path))
        .await
        .ok()?
        .unchecked_into();
    let body: Blob = JsFuture::from(response.ok().then(|| response.blob())?.ok()?)
        .await
        .ok()?
        .unchecked_into();
    // Some hosts answer every unknown path with their home page.
    body.read(0..most_bytes)
        .await
        .filter(|bytes| !bytes.starts_with(b"<"))
}

pub fn download(name: &str, content: &Blob) {
    let Ok(anchor) = document()
        .create_element("a")
        .map(JsCast::unchecked_into::<HtmlAnchorElement>)
    else {
        return;
    };
    // With any other type, a browser may add an extension of its own.
    let plain = content.slice_with_f64_and_f64_and_content_type(
        0.0,
        content.size(),
        "application/octet-stream",
    );
    let url = ObjectUrl::from(plain.unwrap_or_else(|_| content.clone()));
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(DOWNLOAD_LIFETIME_MS, move || drop(url)).forget();
}

pub fn download_text(name: &str, text: &str) {
    download(name, &Binary::new(text.as_bytes(), ""));
}

pub(super) fn listed(files: Option<FileList>) -> Vec<File> {
    files.map_or(Vec::new(), |files| {
        (0..files.length())
            .filter_map(|index| files.get(index))
            .collect()
    })
}
