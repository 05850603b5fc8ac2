//! The library's database in IndexedDB.

use std::cell::Cell;
use std::collections::HashSet;

use futures::future::try_join_all;
use idb::{ObjectStore, TransactionMode};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use super::connection::{Connection, all_keys, all_texts, key, text};
use crate::engine::Id;
use crate::library::{Binary, Database, Refused, Write};

const RECORDS: usize = 0;
const MEDIA: usize = 1;

/// No medium has this key, because it is no id.
const TRIAL: &str = "trial";

pub struct IndexedDb {
    connection: Connection,
    takes_blobs: Cell<bool>,
}

impl Default for IndexedDb {
    fn default() -> Self {
        Self {
            connection: Connection::new("trojhra-library", &["records", "media"]),
            takes_blobs: Cell::new(false),
        }
    }
}

impl IndexedDb {
    /// A blob stays on the disk. But Safari's private window refuses it, so there a medium is its type and its bytes.
    async fn storable(&self, blob: &Blob) -> Result<JsValue, Refused> {
        let trial = async |stores: &[ObjectStore]| {
            stores[MEDIA]
                .put(&<Blob as Binary>::new(&[0], ""), Some(&key(TRIAL)))?
                .await?;
            stores[MEDIA].delete(key(TRIAL)).map(drop)
        };
        if self.takes_blobs.get()
            || self
                .connection
                .transact(TransactionMode::ReadWrite, trial)
                .await
                .is_ok()
        {
            self.takes_blobs.set(true);
            return Ok(blob.into());
        }
        let bytes = JsFuture::from(blob.array_buffer())
            .await
            .map_err(|_| Refused)?;
        Ok(Array::of2(&blob.type_().into(), &bytes).into())
    }
}

fn as_blob(stored: JsValue) -> Option<Blob> {
    let Some(parts) = stored.dyn_ref::<Array>() else {
        return stored.dyn_into().ok();
    };
    let bytes = Uint8Array::new(&parts.get(1)).to_vec();
    Some(<Blob as Binary>::new(&bytes, &parts.get(0).as_string()?))
}

impl Database for IndexedDb {
    type Binary = Blob;

    async fn records(&self, keys: &[String]) -> Result<Vec<(String, String)>, Refused> {
        let read = async |stores: &[ObjectStore]| texts(&stores[RECORDS], keys).await;
        self.connection
            .transact(TransactionMode::ReadOnly, read)
            .await
    }

    async fn split_at(
        &self,
        first_unread: &str,
    ) -> Result<(Vec<(String, String)>, Vec<String>), Refused> {
        let read = async |stores: &[ObjectStore]| {
            let before = idb::KeyRange::upper_bound(&key(first_unread), Some(true))?;
            let texts = stores[RECORDS].get_all(Some(before.into()), None)?.await?;
            let mut keys = all_keys(&stores[RECORDS]).await?;
            let rest = keys.split_off(texts.len().min(keys.len()));
            let texts = texts
                .iter()
                .map(|text| text.as_string().unwrap_or_default());
            Ok((keys.into_iter().zip(texts).collect(), rest))
        };
        self.connection
            .transact(TransactionMode::ReadOnly, read)
            .await
    }

    async fn medium(&self, id: Id) -> Result<Option<Blob>, Refused> {
        let read = async |stores: &[ObjectStore]| stores[MEDIA].get(key(id))?.await;
        let stored = self
            .connection
            .transact(TransactionMode::ReadOnly, read)
            .await?;
        Ok(stored.and_then(as_blob))
    }

    async fn update(
        &self,
        keys: &[String],
        media: &[(Id, Blob)],
        decide: impl FnOnce(Vec<(String, String)>) -> Vec<Write>,
    ) -> Result<(), Refused> {
        let mut values = Vec::new();
        for (id, blob) in media {
            values.push((id, self.storable(blob).await?));
        }
        let write = async |stores: &[ObjectStore]| {
            let present = media.iter().map(async |(id, blob)| {
                let stored = stores[MEDIA].get(key(id))?.await?;
                // One that was stored without its bytes is written again.
                let is_whole = |stored: Blob| stored.size() == blob.size();
                Ok::<_, idb::Error>(stored.and_then(as_blob).is_some_and(is_whole))
            });
            let present = try_join_all(present).await?;
            let writes = decide(texts(&stores[RECORDS], keys).await?);
            for ((id, value), _) in values
                .iter()
                .zip(present)
                .filter(|(_, is_present)| !is_present)
            {
                stores[MEDIA].put(value, Some(&key(id)))?;
            }
            for (name, text) in writes {
                match text {
                    Some(text) => _ = stores[RECORDS].put(&text.into(), Some(&key(name)))?,
                    None => _ = stores[RECORDS].delete(key(name))?,
                }
            }
            Ok(())
        };
        self.connection
            .transact(TransactionMode::ReadWrite, write)
            .await
    }

    async fn sweep(&self, in_use: impl FnOnce(&[String]) -> HashSet<Id>) -> Result<(), Refused> {
        let sweep = async |stores: &[ObjectStore]| {
            let media = all_keys(&stores[MEDIA]).await?;
            let kept = in_use(&all_texts(&stores[RECORDS]).await?);
            for name in media
                .iter()
                .filter(|name| name.parse().is_ok_and(|id| !kept.contains(&id)))
            {
                stores[MEDIA].delete(key(name))?;
            }
            Ok(())
        };
        self.connection
            .transact(TransactionMode::ReadWrite, sweep)
            .await
    }
}

async fn texts(store: &ObjectStore, keys: &[String]) -> Result<Vec<(String, String)>, idb::Error> {
    let found = try_join_all(keys.iter().map(|name| text(store, name))).await?;
    Ok(keys
        .iter()
        .zip(found)
        .filter_map(|(name, text)| Some((name.clone(), text?)))
        .collect())
}
