//! What the library needs for large things: IndexedDB and blobs in the app, memory in tests.

#![allow(
    async_fn_in_trait,
    reason = "the page has one thread, so no future needs to be `Send`"
)]

use std::collections::HashSet;
use std::ops::Range;

use crate::engine::Id;

/// The browser's storage is full, blocked or broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Bytes that need not be in memory, such as a file or a stored picture.
pub trait Binary: Clone + 'static {
    fn new(bytes: &[u8], media_type: &str) -> Self;

    fn join(parts: &[Self]) -> Self;

    fn size(&self) -> u64;

    fn media_type(&self) -> String;

    /// Stops at the end. `None` when the bytes are no longer to be had.
    async fn read(&self, range: Range<u64>) -> Option<Vec<u8>>;
}

/// A record's key, and its new text or `None` to remove it.
pub type Write = (String, Option<String>);

pub trait Database: 'static {
    type Binary: Binary;

    async fn records(&self, keys: &[String]) -> Result<Vec<(String, String)>, Refused>;

    /// The records whose keys sort before this one, and only the keys of the rest.
    async fn split_at(&self, key: &str) -> Result<(Vec<(String, String)>, Vec<String>), Refused>;

    async fn medium(&self, id: Id) -> Result<Option<Self::Binary>, Refused>;

    /// In one transaction: adds the media that are missing, shows `decide` the records with these
    /// keys, and writes what it returns.
    async fn update(
        &self,
        keys: &[String],
        media: &[(Id, Self::Binary)],
        decide: impl FnOnce(Vec<(String, String)>) -> Vec<Write>,
    ) -> Result<(), Refused>;

    /// In one transaction: shows `in_use` every record's text, and removes all other media.
    async fn sweep(&self, in_use: impl FnOnce(&[String]) -> HashSet<Id>) -> Result<(), Refused>;
}
