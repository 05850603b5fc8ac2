use crate::engine::Id;

/// Text by key, read and written at once: the browser's local or session storage.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;

    /// Returns whether the text was taken.
    fn set(&self, key: &str, text: &str) -> bool;

    fn remove(&self, key: &str);

    fn keys(&self) -> Vec<String>;
}

/// What the library needs of the machine that it runs on.
pub struct Device {
    pub store: Box<dyn Store>,
    /// Survives a reload, but belongs to one tab.
    pub tab_store: Box<dyn Store>,
    /// Milliseconds since 1970.
    pub clock: Box<dyn Fn() -> u64>,
    pub new_id: Box<dyn Fn() -> Id>,
}
