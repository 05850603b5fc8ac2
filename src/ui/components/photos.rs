//! Uploaded pictures as addresses that an `img` can show.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use gloo::file::ObjectUrl;
use web_sys::Blob;
use yew::prelude::*;

use crate::engine::Id;
use crate::ui::app::{App, Store, items, use_app, use_store};

struct Photo {
    url: ObjectUrl,
    /// The library keeps a picture for as long as this lives.
    _blob: Rc<Blob>,
}

thread_local! {
    /// The pictures that some component is showing.
    static SHOWN: RefCell<BTreeMap<Id, Weak<Photo>>> = const { RefCell::new(BTreeMap::new()) };
}

fn shown(id: Id) -> Option<Rc<Photo>> {
    SHOWN.with_borrow(|photos| photos.get(&id)?.upgrade())
}

async fn load(app: App, id: Option<Id>) -> Option<Rc<Photo>> {
    let id = id?;
    if let Some(photo) = shown(id) {
        return Some(photo);
    }
    let blob = items::medium(app, id).await.ok()??;
    // The other card of a pair may have been quicker.
    let photo = shown(id).unwrap_or_else(|| {
        Rc::new(Photo {
            url: Blob::clone(&blob).into(),
            _blob: blob,
        })
    });
    SHOWN.with_borrow_mut(|photos| photos.insert(id, Rc::downgrade(&photo)));
    Some(photo)
}

/// `None` while the picture loads, and if it is not on this device.
#[hook]
pub fn use_photo(id: Option<Id>) -> Option<AttrValue> {
    let app = use_app();
    let loading = use_memo(id, |&id| Store::awaiting(Box::pin(load(app, id))));
    let photo = use_store(&loading).clone();
    Some(photo??.url.to_string().into())
}
