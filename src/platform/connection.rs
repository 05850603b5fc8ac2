//! A connection to one IndexedDB database.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, TransactionMode};
use wasm_bindgen::{JsCast, JsValue};

use crate::library::Refused;

impl From<idb::Error> for Refused {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

pub(super) struct Connection {
    name: &'static str,
    stores: &'static [&'static str],
    open: RefCell<Option<Rc<idb::Database>>>,
}

impl Connection {
    /// The database is opened when it is first needed.
    pub fn new(name: &'static str, stores: &'static [&'static str]) -> Self {
        Self {
            name,
            stores,
            open: RefCell::default(),
        }
    }

    /// Waits for the transaction's end, because a full disk shows only there.
    pub async fn transact<T>(
        &self,
        mode: TransactionMode,
        work: impl AsyncFnOnce(&[ObjectStore]) -> Result<T, idb::Error>,
    ) -> Result<T, Refused> {
        let begun = self.database().await?.transaction(self.stores, mode);
        let transaction = match begun {
            Ok(transaction) => transaction,
            // Browsers close a connection when the site's data is cleared or the tab sleeps.
            Err(_) => {
                self.open.take();
                self.database().await?.transaction(self.stores, mode)?
            }
        };
        let stores = self
            .stores
            .iter()
            .map(|name| transaction.object_store(name));
        match work(&stores.collect::<Result<Vec<_>, _>>()?).await {
            Ok(value) if mode == TransactionMode::ReadOnly => Ok(value),
            Ok(value) => transaction
                .await?
                .is_committed()
                .then_some(value)
                .ok_or(Refused),
            Err(_) => {
                let _ = transaction.abort();
                Err(Refused)
            }
        }
    }

    async fn database(&self) -> Result<Rc<idb::Database>, Refused> {
        if let Some(open) = self.open.borrow().clone() {
            return Ok(open);
        }
        let stores = self.stores;
        let mut request = Factory::new()?.open(self.name, Some(1))?;
        request.on_upgrade_needed(move |event| {
            let Ok(database) = event.database() else {
                return;
            };
            for name in stores {
                let _ = database.create_object_store(name, ObjectStoreParams::new());
            }
        });
        let mut database = request.await?;
        // Lets a later release upgrade while this tab is open.
        database.on_version_change(|event| {
            if let Some(open) = event.target() {
                open.unchecked_into::<web_sys::IdbDatabase>().close();
            }
        });
        Ok(self
            .open
            .borrow_mut()
            .get_or_insert(Rc::new(database))
            .clone())
    }
}

pub(super) fn key(name: impl ToString) -> JsValue {
    name.to_string().into()
}

pub(super) async fn text(store: &ObjectStore, name: &str) -> Result<Option<String>, idb::Error> {
    Ok(store
        .get(key(name))?
        .await?
        .and_then(|value| value.as_string()))
}

pub(super) async fn all_keys(store: &ObjectStore) -> Result<Vec<String>, idb::Error> {
    Ok(strings(&store.get_all_keys(None, None)?.await?))
}

pub(super) async fn all_texts(store: &ObjectStore) -> Result<Vec<String>, idb::Error> {
    Ok(strings(&store.get_all(None, None)?.await?))
}

fn strings(values: &[JsValue]) -> Vec<String> {
    values
        .iter()
        .map(|value| value.as_string().unwrap_or_default())
        .collect()
}
