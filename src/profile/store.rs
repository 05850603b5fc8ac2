use std::cell::RefCell;

/// Text by key: the browser's local storage in the app, memory in tests.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;

    /// Writes all of the entries or none. Returns whether they will outlive the page.
    fn set(&self, entries: &[(&str, &str)]) -> bool;

    fn remove(&self, key: &str);

    fn keys(&self) -> Vec<String>;
}

#[derive(Default)]
pub struct MemoryStore(RefCell<Vec<(String, String)>>);

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        let entries = self.0.borrow();
        entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone())
    }

    fn set(&self, entries: &[(&str, &str)]) -> bool {
        for &(key, value) in entries {
            self.remove(key);
            self.0.borrow_mut().push((key.into(), value.into()));
        }
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|entry| entry.0 != key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|entry| entry.0.clone()).collect()
    }
}

/// `wanted`, or `wanted 2`, `wanted 3` and so on when it is taken.
pub fn unused_name(wanted: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let mut name = wanted.to_owned();
    let mut number = 1_u32;
    while is_taken(&name) {
        number += 1;
        name = format!("{wanted} {number}");
    }
    name
}
