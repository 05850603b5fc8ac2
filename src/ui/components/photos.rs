//! Uploaded pictures as addresses that an `img` can show.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use gloo::file::ObjectUrl;
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;
use yew::prelude::*;

use crate::engine::Id;
use crate::ui::app::{App, holdings, use_app};

struct Shown {
    url: ObjectUrl,
    _held: Rc<Blob>,
}

/// The pictures that some component is using.
#[derive(Default)]
struct Album(RefCell<HashMap<Id, Weak<Shown>>>);

impl Album {
    fn get(&self, id: Id) -> Option<Rc<Shown>> {
        self.0.borrow().get(&id)?.upgrade()
    }
}

async fn load(app: &App, id: Id) -> Option<Rc<Shown>> {
    let held = holdings::medium(app.clone(), id).await.ok()??;
    let album = app.kept::<Album>();
    let shown = album
        .get(id)
        .unwrap_or_else(|| Rc::new(Shown { url: Blob::clone(&held).into(), _held: held }));
    album.0.borrow_mut().insert(id, Rc::downgrade(&shown));
    Some(shown)
}

/// `None` while the picture loads, and if it is not on this device.
#[hook]
pub fn use_photo(id: Option<Id>) -> Option<AttrValue> {
    let (app, redraw) = (use_app(), use_force_update());
    let shown = use_memo(id, |&id| {
        let shown = Rc::new(RefCell::new(id.and_then(|id| app.kept::<Album>().get(id))));
        if let Some(id) = id.filter(|_| shown.borrow().is_none()) {
            let shown = shown.clone();
            spawn_local(async move {
                shown.replace(load(&app, id).await);
                redraw.force_update();
            });
        }
        shown
    });
    shown.borrow().as_ref().map(|shown| shown.url.to_string().into())
}
