//! Local and session storage.

use gloo::utils::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::Storage;

use super::page;
use crate::engine::Id;
use crate::library::{Device, Store};

/// `None` where the browser blocks storage.
impl Store for Option<Storage> {
    fn get(&self, key: &str) -> Option<String> {
        self.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.as_ref()
            .is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = self {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let keys = self
            .iter()
            .flat_map(|storage| js_sys::Object::keys(storage));
        keys.filter_map(|key| key.as_string()).collect()
    }
}

pub fn device() -> Device {
    Device {
        store: Box::new(window().local_storage().ok().flatten()),
        tab_store: Box::new(window().session_storage().ok().flatten()),
        clock: Box::new(|| js_sys::Date::now() as u64),
        new_id: Box::new(|| Id::from(u64::from(page::random()) << 32 | u64::from(page::random()))),
    }
}

/// Asks the browser never to clear this site's storage by itself. Returns whether it has agreed.
pub async fn ask_to_persist() -> bool {
    // Plain HTTP has no storage manager.
    let manager = window().navigator().storage();
    let Some(Ok(answer)) = (!manager.is_undefined()).then(|| manager.persist()) else {
        return false;
    };
    JsFuture::from(answer)
        .await
        .is_ok_and(|answer| answer.is_truthy())
}
