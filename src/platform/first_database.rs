//! The database of version 1, which the library empties into its own.

use idb::{ObjectStore, TransactionMode};

use super::connection::{Connection, all_keys, key, text};
use crate::engine::Id;
use crate::library::{FirstDatabase, Refused};

pub struct FirstIndexedDb(Connection);

impl Default for FirstIndexedDb {
    fn default() -> Self {
        Self(Connection::new("trojhra", &["texts"]))
    }
}

impl FirstDatabase for FirstIndexedDb {
    async fn keys(&self) -> Result<Vec<String>, Refused> {
        let read = async |stores: &[ObjectStore]| all_keys(&stores[0]).await;
        self.0.transact(TransactionMode::ReadOnly, read).await
    }

    async fn text(&self, name: &str) -> Result<Option<String>, Refused> {
        let read = async |stores: &[ObjectStore]| text(&stores[0], name).await;
        self.0.transact(TransactionMode::ReadOnly, read).await
    }

    async fn remove(&self, name: &str, fingerprint: Id) -> Result<(), Refused> {
        let remove = async |stores: &[ObjectStore]| {
            if text(&stores[0], name).await?.map(Id::of) == Some(fingerprint) {
                stores[0].delete(key(name))?;
            }
            Ok(())
        };
        self.0.transact(TransactionMode::ReadWrite, remove).await
    }
}
