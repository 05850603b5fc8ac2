//! The library's vault in IndexedDB.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use futures::future::try_join_all;
use idb::{DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, TransactionMode};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use crate::engine::Id;
use crate::library::{Refused, Vault, Write};

/// A database of its own, because a tab of version 1 would block an upgrade of the old one.
const LIBRARY: Schema = Schema { name: "trojhra-library", stores: &["records", "media"] };
const FIRST_VERSION: Schema = Schema { name: "trojhra", stores: &["texts"] };

#[derive(Clone, Copy)]
struct Schema {
    name: &'static str,
    stores: &'static [&'static str],
}

impl From<idb::Error> for Refused {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

struct Connection {
    schema: Schema,
    open: RefCell<Option<Rc<idb::Database>>>,
}

impl Connection {
    /// Waits for the transaction's end, because a full disk shows only there.
    async fn transact<T>(
        &self,
        mode: TransactionMode,
        work: impl AsyncFnOnce(&[ObjectStore]) -> Result<T, idb::Error>,
    ) -> Result<T, Refused> {
        let begun = self.database().await?.transaction(self.schema.stores, mode);
        let transaction = match begun {
            Ok(transaction) => transaction,
            // Browsers close a connection when the site's data is cleared or the tab sleeps.
            Err(_) => {
                self.open.take();
                self.database().await?.transaction(self.schema.stores, mode)?
            }
        };
        let stores = self.schema.stores.iter().map(|name| transaction.object_store(name));
        match work(&stores.collect::<Result<Vec<_>, _>>()?).await {
            Ok(value) if mode == TransactionMode::ReadOnly => Ok(value),
            Ok(value) => transaction.await?.is_committed().then_some(value).ok_or(Refused),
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
        let (mut request, stores) =
            (Factory::new()?.open(self.schema.name, Some(1))?, self.schema.stores);
        request.on_upgrade_needed(move |event| {
            for name in stores {
                let _ = event
                    .database()
                    .and_then(|new| new.create_object_store(name, ObjectStoreParams::new()));
            }
        });
        let mut database = request.await?;
        // Lets a later release upgrade while this tab is open.
        database.on_version_change(|event| {
            event
                .target()
                .into_iter()
                .for_each(|open| open.unchecked_into::<web_sys::IdbDatabase>().close())
        });
        Ok(self.open.borrow_mut().get_or_insert(Rc::new(database)).clone())
    }
}

pub struct Database {
    library: Connection,
    first_version: Connection,
}

impl Default for Database {
    fn default() -> Self {
        let [library, first_version] =
            [LIBRARY, FIRST_VERSION].map(|schema| Connection { schema, open: RefCell::default() });
        Self { library, first_version }
    }
}

impl Vault for Database {
    type Binary = Blob;

    async fn records(&self, keys: Option<&[String]>) -> Result<Vec<(String, String)>, Refused> {
        let read = async |stores: &[ObjectStore]| match keys {
            Some(keys) => texts(&stores[0], keys).await,
            None => Ok(all_keys(&stores[0])
                .await?
                .into_iter()
                .zip(all_texts(&stores[0]).await?)
                .collect()),
        };
        self.library.transact(TransactionMode::ReadOnly, read).await
    }

    async fn medium(&self, id: Id) -> Result<Option<Blob>, Refused> {
        let read = async |stores: &[ObjectStore]| stores[1].get(key(id))?.await;
        let stored = self.library.transact(TransactionMode::ReadOnly, read).await?;
        Ok(stored.and_then(|value| value.dyn_into().ok()))
    }

    async fn update(
        &self,
        keys: &[String],
        media: &[(Id, Blob)],
        decide: impl FnOnce(Vec<(String, String)>) -> Vec<Write>,
    ) -> Result<(), Refused> {
        let write = async |stores: &[ObjectStore]| {
            let present = media.iter().map(async |(id, blob)| {
                let stored = stores[1].get(key(id))?.await?;
                // One that was stored without its bytes is written again.
                let is_whole =
                    |stored: JsValue| stored.unchecked_into::<Blob>().size() == blob.size();
                Ok::<_, idb::Error>(stored.is_some_and(is_whole))
            });
            let present = try_join_all(present).await?;
            let writes = decide(texts(&stores[0], keys).await?);
            for ((id, blob), _) in media.iter().zip(present).filter(|(_, is_present)| !is_present) {
                stores[1].put(blob, Some(&key(id)))?;
            }
            for (name, text) in writes {
                match text {
                    Some(text) => _ = stores[0].put(&text.into(), Some(&key(name)))?,
                    None => _ = stores[0].delete(key(name))?,
                }
            }
            Ok(())
        };
        self.library.transact(TransactionMode::ReadWrite, write).await
    }

    async fn sweep(&self, in_use: impl FnOnce(&[String]) -> HashSet<Id>) -> Result<(), Refused> {
        let sweep = async |stores: &[ObjectStore]| {
            let media = all_keys(&stores[1]).await?;
            let kept = in_use(&all_texts(&stores[0]).await?);
            for name in media.iter().filter(|name| name.parse().is_ok_and(|id| !kept.contains(&id)))
            {
                stores[1].delete(key(name))?;
            }
            Ok(())
        };
        self.library.transact(TransactionMode::ReadWrite, sweep).await
    }

    async fn first_version_keys(&self) -> Result<Vec<String>, Refused> {
        let read = async |stores: &[ObjectStore]| all_keys(&stores[0]).await;
        self.first_version.transact(TransactionMode::ReadOnly, read).await
    }

    async fn first_version_text(&self, name: &str) -> Result<Option<String>, Refused> {
        let read = async |stores: &[ObjectStore]| text(&stores[0], name).await;
        self.first_version.transact(TransactionMode::ReadOnly, read).await
    }

    async fn remove_first_version(&self, name: &str, fingerprint: Id) -> Result<(), Refused> {
        let remove = async |stores: &[ObjectStore]| {
            if text(&stores[0], name).await?.map(Id::of) == Some(fingerprint) {
                stores[0].delete(key(name))?;
            }
            Ok(())
        };
        self.first_version.transact(TransactionMode::ReadWrite, remove).await
    }
}

fn key(name: impl ToString) -> JsValue {
    name.to_string().into()
}

async fn text(store: &ObjectStore, name: &str) -> Result<Option<String>, idb::Error> {
    Ok(store.get(key(name))?.await?.and_then(|value| value.as_string()))
}

async fn texts(store: &ObjectStore, keys: &[String]) -> Result<Vec<(String, String)>, idb::Error> {
    let found = try_join_all(keys.iter().map(|name| text(store, name))).await?;
    Ok(keys.iter().zip(found).filter_map(|(name, text)| Some((name.clone(), text?))).collect())
}

async fn all_keys(store: &ObjectStore) -> Result<Vec<String>, idb::Error> {
    Ok(strings(&store.get_all_keys(None, None)?.await?))
}

async fn all_texts(store: &ObjectStore) -> Result<Vec<String>, idb::Error> {
    Ok(strings(&store.get_all(None, None)?.await?))
}

fn strings(values: &[JsValue]) -> Vec<String> {
    values.iter().map(|value| value.as_string().unwrap_or_default()).collect()
}
