//! A solver's search, in slices that leave the page time to answer.

use futures::future::{AbortHandle, abortable};
use gloo::timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;

use crate::platform::page;

/// Well under the 50 ms at which a page feels stuck, even if the last step runs long.
const SLICE_MS: f64 = 14.0;

/// Dropping it cancels the search.
pub struct Search(AbortHandle);

impl Search {
    /// Repeats `step` until it returns false, and calls `after_slice` in every pause.
    pub fn start(
        mut step: impl FnMut() -> bool + 'static,
        after_slice: impl Fn() + 'static,
    ) -> Self {
        let (work, handle) = abortable(async move {
            let mut goes_on = true;
            while goes_on {
                TimeoutFuture::new(0).await;
                let end = page::now() + SLICE_MS;
                while goes_on && page::now() <= end {
                    goes_on = step();
                }
                after_slice();
            }
        });
        spawn_local(async { _ = work.await });
        Self(handle)
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.0.abort();
    }
}
