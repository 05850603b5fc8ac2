//! The files in a drop, also those inside its folders.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DataTransfer, File, FilePropertyBag, FileSystemDirectoryEntry, FileSystemEntry,
    FileSystemFileEntry,
};

/// Far more than a school hands in. The rest of a folder is not opened.
const MOST_FILES: usize = 1000;

/// `None` for a drop without a folder. It can be asked only during the drop's own event.
pub fn entries_with_folder(transfer: &DataTransfer) -> Option<Vec<FileSystemEntry>> {
    let items = transfer.items();
    let entries =
        (0..items.length()).filter_map(|index| items.get(index)?.webkit_get_as_entry().ok()?);
    Some(entries.collect::<Vec<_>>())
        .filter(|entries| entries.iter().any(FileSystemEntry::is_directory))
}

/// In the order of their paths.
pub async fn files_in(mut entries: Vec<FileSystemEntry>) -> Vec<File> {
    let mut files = Vec::new();
    while let Some(entry) = entries.pop().filter(|_| files.len() < MOST_FILES) {
        if entry.is_directory() {
            let reader = entry
                .unchecked_into::<FileSystemDirectoryEntry>()
                .create_reader();
            // A folder is read a hundred entries at a time.
            while let Some(batch) = answer(|done, failed| {
                _ = reader.read_entries_with_callback_and_callback(done, failed)
            })
            .await
                && Array::from(&batch).length() > 0
            {
                entries.extend(Array::from(&batch).iter().map(JsCast::unchecked_into));
            }
        } else {
            let path = entry.full_path();
            let entry: FileSystemFileEntry = entry.unchecked_into();
            let file =
                answer(|done, failed| entry.file_with_callback_and_callback(done, failed)).await;
            files.extend(file.and_then(|file| with_path(&file.unchecked_into(), &path)));
        }
    }
    files.sort_by_key(File::name);
    files
}

/// The same file, named by its folder too. `None` for a hidden one.
pub fn with_path(file: &File, path: &str) -> Option<File> {
    let mut names = path.rsplit('/').filter(|name| !name.is_empty());
    let name = names.next()?;
    let is_hidden = name.starts_with('.')
        || ["thumbs.db", "desktop.ini"].contains(&name.to_lowercase().as_str());
    let name = names
        .next()
        .map_or(name.into(), |folder| format!("{folder}/{name}"));
    let options = FilePropertyBag::new();
    options.set_type(&file.type_());
    File::new_with_blob_sequence_and_options(&Array::of1(file), &name, &options)
        .ok()
        .filter(|_| !is_hidden)
}

async fn answer(mut ask: impl FnMut(&js_sys::Function, &js_sys::Function)) -> Option<JsValue> {
    JsFuture::from(Promise::new(&mut |done, failed| ask(&done, &failed)))
        .await
        .ok()
}
