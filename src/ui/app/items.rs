//! What a game asks of the library.
//! Reading and writing items comes with the part `menus`, so that no first board waits for it.

use std::rc::Rc;

use web_sys::Blob;

use super::{App, in_part};
use crate::engine::Id;

in_part! { menus, pub async fn open(app: App) -> () {
    app.opened_library().await;
}}

in_part! { menus, pub async fn medium(app: App, id: Id) -> Option<Rc<Blob>> {
    app.opened_library().await.photo(id).await
}}
