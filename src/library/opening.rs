//! What happens once at the start: the items are read, and what an earlier page left is taken up.

use super::earlier::{self, FirstDatabase};
use super::{Database, Device, Library, Local};

impl Local {
    /// `on_change` is called after every write, also one that the browser has refused.
    pub fn open(device: Device, on_change: impl Fn() + 'static) -> Self {
        let local = Self::new(device, Box::new(on_change));
        earlier::move_in_saves(&local);
        local
    }
}

impl<D: Database> Library<D> {
    /// Reads the items, once. `untitled` names a drawing that was stored without a name.
    pub async fn open(&self, first_database: &impl FirstDatabase, untitled: &str) {
        let _opening = self.opening.lock().await;
        if self.is_open() {
            return;
        }
        self.refresh(None).await;
        self.read_journal();
        // After a refusal the changes wait in memory.
        let _ = self.flush().await;
        earlier::move_in_items(self, first_database, untitled).await;
        earlier::move_in_classwork(self).await;
        earlier::move_in_results(self).await;
        earlier::move_in_rosters(self).await;
        earlier::move_in_typed_list(self);
        earlier::forget_last_edited(&self.local);
        self.state.borrow_mut().is_open = true;
        (self.on_change)();
    }
}
