//! Text by key in IndexedDB, for what outgrows local storage. Refused writes stay in memory.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Array, Promise};
use trojhra::profile::{MemoryStore, Store};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const DATABASE: &str = "trojhra";
const TABLE: &str = "texts";

thread_local! {
    static OPEN: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
    static REFUSED: MemoryStore = MemoryStore::default();
}

pub async fn get(key: &str) -> Option<String> {
    if let Some(text) = REFUSED.with(|refused| refused.get(key)) {
        return Some(text);
    }
    run(IdbTransactionMode::Readonly, &|table| table.get(&key.into())).await.ok()?.as_string()
}

/// Returns whether the text will outlive the page.
pub async fn put(key: &str, text: &str) -> bool {
    // Held in memory meanwhile, so that a read that overtakes the write already sees it.
    REFUSED.with(|refused| refused.set(&[(key, text)]));
    let written =
        run(IdbTransactionMode::Readwrite, &|table| table.put_with_key(&text.into(), &key.into()))
            .await;
    REFUSED.with(|refused| {
        if written.is_ok() && refused.get(key).as_deref() == Some(text) {
            refused.remove(key);
        }
    });
    written.is_ok()
}

pub async fn delete(key: &str) {
    REFUSED.with(|refused| refused.remove(key));
    let _ = run(IdbTransactionMode::Readwrite, &|table| table.delete(&key.into())).await;
}

/// What follows the prefix in each key that has it.
pub async fn keys(prefix: &str) -> Vec<String> {
    let unwritten = REFUSED.with(Store::keys);
    let stored = run(IdbTransactionMode::Readonly, &IdbObjectStore::get_all_keys).await;
    let stored = stored.map_or_else(|_| Array::new(), JsCast::unchecked_into);
    let mut keys: Vec<String> = stored.iter().filter_map(|key| key.as_string()).collect();
    keys.retain(|key| !unwritten.contains(key));
    keys.iter()
        .chain(&unwritten)
        .filter_map(|key| key.strip_prefix(prefix))
        .map(Into::into)
        .collect()
}

/// Waits for the transaction and not only the request, because a full disk shows only at its end.
async fn run(
    mode: IdbTransactionMode,
    ask: &dyn Fn(&IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Result<JsValue, JsValue> {
    let transaction =
        open().await?.transaction_with_str_and_mode(TABLE, mode).inspect_err(|_| OPEN.set(None))?;
    let request = ask(&transaction.object_store(TABLE)?)?;
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    }))
    .await?;
    request.result()
}

async fn open() -> Result<IdbDatabase, JsValue> {
    if let Some(database) = OPEN.with_borrow(Clone::clone) {
        return Ok(database);
    }
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(DATABASE, 1)?;
    let upgrading = request.clone();
    let _on_first_use = EventListener::new(&request, "upgradeneeded", move |_| {
        let _ = upgrading.result().and_then(|database| {
            database.unchecked_into::<IdbDatabase>().create_object_store(TABLE)
        });
    });
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    }))
    .await?;
    let database: IdbDatabase = request.result()?.unchecked_into();
    OPEN.set(Some(database.clone()));
    Ok(database)
}
