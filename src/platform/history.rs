//! The address, and the entries that Back and Forward walk through.

use std::cell::RefCell;

use gloo::utils::window;

use super::page;

/// The marks of the entry that a dialog adds, and of the page's own entry below it.
const DIALOG: &str = "dialog ";
const PAGE: &str = "page ";

#[derive(Clone, Default, PartialEq)]
struct Entry {
    /// From `#` on.
    address: String,
    mark: String,
}

impl Entry {
    fn current() -> Self {
        let state = window().history().and_then(|history| history.state());
        Self {
            address: window().location().hash().unwrap_or_default(),
            mark: state
                .ok()
                .and_then(|state| state.as_string())
                .unwrap_or_default(),
        }
    }
}

/// Where the browser has gone by itself.
pub enum Move {
    Nowhere,
    /// From a dialog's entry to the page below it.
    BackFromDialog,
    To(String),
}

/// Knows the entry on show, and so tells the app's own changes from the browser's.
pub struct History(RefCell<Entry>);

impl Default for History {
    fn default() -> Self {
        Self(Entry::current().into())
    }
}

impl History {
    pub fn address(&self) -> String {
        self.0.borrow().address.clone()
    }

    pub fn push(&self, address: &str) {
        self.push_marked(address, "");
    }

    pub fn replace(&self, address: &str) {
        if address != self.address() {
            self.replace_marked(address, &Entry::current().mark);
        }
    }

    /// Gives Back something to undo in place of the page.
    ///
    /// The entry stays when its dialog closes, and serves the next one. Removing it would take a
    /// step back, which is not instant and could undo whatever the user does next.
    pub fn add_dialog_entry(&self) {
        let Entry { address, mark } = Entry::current();
        if !mark.starts_with(DIALOG) {
            let pair = page::random();
            self.replace_marked(&address, &format!("{PAGE}{pair}"));
            self.push_marked(&address, &format!("{DIALOG}{pair}"));
        }
    }

    pub fn go_back(&self) {
        let _ = window().history().and_then(|history| history.back());
    }

    /// Answers each move once, however many events tell of it.
    pub fn take_move(&self) -> Move {
        let now = Entry::current();
        let before = self.0.replace(now.clone());
        let pair = before.mark.strip_prefix(DIALOG);
        if pair.is_some() && pair == now.mark.strip_prefix(PAGE) {
            // The page may have got its id while the dialog was open.
            self.replace(&before.address);
            Move::BackFromDialog
        } else if now.address == before.address {
            Move::Nowhere
        } else {
            Move::To(now.address)
        }
    }

    fn push_marked(&self, address: &str, mark: &str) {
        if let Ok(history) = window().history() {
            let _ = history.push_state_with_url(&mark.into(), "", Some(address));
        }
        self.0.replace(Entry::current());
    }

    fn replace_marked(&self, address: &str, mark: &str) {
        if let Ok(history) = window().history() {
            let _ = history.replace_state_with_url(&mark.into(), "", Some(address));
        }
        self.0.replace(Entry::current());
    }
}
