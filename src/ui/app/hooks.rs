//! How a component reaches the app and reads its stores.

use std::rc::Rc;

use yew::prelude::*;

use super::{App, AppLibrary, Dialog, use_store, use_subscription};
use crate::engine::Language;
use crate::library::{Local, Settings};

#[hook]
pub fn use_app() -> App {
    use_context().expect("the root provides the app")
}

#[hook]
pub fn use_language() -> Language {
    use_context().expect("the root provides the language")
}

#[hook]
pub fn use_settings() -> Rc<Settings> {
    use_context().expect("the root provides the settings")
}

/// The component is drawn again whenever an item changes.
#[hook]
pub fn use_library() -> Rc<AppLibrary> {
    let app = use_app();
    use_subscription(&app.autosave.item_readers);
    app.autosave.library.clone()
}

/// The component is drawn again whenever local storage changes, in this tab or another.
#[hook]
pub fn use_local() -> Rc<Local> {
    let app = use_app();
    use_subscription(&app.autosave.local_readers);
    app.local().clone()
}

/// The dialog that is open.
#[hook]
pub fn use_dialog() -> Option<Dialog> {
    let app = use_app();
    let screen = use_store(&app.screen);
    screen.dialog.clone()
}
