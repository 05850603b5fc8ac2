//! What a game asks of the library. Reading and writing items comes with the part `menus`, so that no first board waits for it.

use std::rc::Rc;

use web_sys::Blob;

use super::{App, in_part};
use crate::engine::Id;
use crate::library::{Content, Item};

in_part! { menus, pub async fn open(app: App) -> () {
    app.opened_library().await;
}}

in_part! { menus, pub async fn keep(app: App, new_id: Id, name: String, content: Content) -> Rc<Item> {
    app.opened_library().await.keep_as(new_id, &name, content)
}}

in_part! { menus, pub async fn medium(app: App, id: Id) -> Option<Rc<Blob>> {
    app.opened_library().await.photo(id).await
}}
