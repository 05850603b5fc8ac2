//! Long work belongs to the app, so that leaving a page never cuts it off.

use std::cell::Cell;
use std::rc::Rc;

use futures::future::{AbortHandle, abortable};
use futures::lock::Mutex;
use gloo::timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;

use crate::i18n::Text;
use crate::platform::page;
use crate::ui::app::{App, Shared};

/// Well under the 50 ms at which a page feels stuck, even if the last step runs long.
const SLICE_MS: f64 = 14.0;
/// Set for this tab while a job runs, so that the page after a reload knows of it.
const RUNNING: &str = "trojhra.job";

#[derive(Clone)]
pub struct Job {
    pub title: Text,
    /// How much is done, from 0 to 1.
    pub progress: Shared<f64>,
    is_cancelled: Rc<Cell<bool>>,
}

impl Job {
    /// Returns whether to go on.
    pub fn report(&self, done: u64, total: u64) -> bool {
        self.progress.set(done as f64 / total.max(1) as f64);
        self.goes_on()
    }

    pub fn goes_on(&self) -> bool {
        !self.is_cancelled.get()
    }

    /// The job stops at its next report, and keeps what it has done.
    pub fn cancel(&self) {
        self.is_cancelled.set(true);
    }
}

#[derive(Default)]
pub struct Jobs {
    /// The running job first, then those that wait.
    pub queue: Shared<Vec<Job>>,
    turn: Mutex<()>,
}

impl Jobs {
    /// Jobs run one at a time, in the order in which they were asked for.
    pub fn run(app: &App, title: Text, work: impl AsyncFnOnce(App, Job) + 'static) {
        let (app, jobs) = (app.clone(), app.kept::<Self>());
        let job = Job { title, progress: Shared::default(), is_cancelled: Rc::default() };
        jobs.queue.update(|queue| queue.push(job.clone()));
        spawn_local(async move {
            let _turn = jobs.turn.lock().await;
            let local = app.library().local.clone();
            local.set_tab_value(RUNNING, "yes");
            work(app, job.clone()).await;
            local.set_tab_value(RUNNING, "");
            jobs.queue.update(|queue| queue.retain(|other| other.progress != job.progress));
        });
    }

    /// Waits for the jobs that were asked for so far.
    pub async fn finished(&self) {
        drop(self.turn.lock().await);
    }

    pub fn is_busy(&self) -> bool {
        !self.queue.get().is_empty()
    }

    /// Whether this tab was reloaded in the middle of a job. Answers yes only once.
    pub fn was_interrupted(app: &App) -> bool {
        let local = &app.library().local;
        local.tab_value(RUNNING).inspect(|_| local.set_tab_value(RUNNING, "")).is_some()
    }

    /// Repeats `step` in slices until it returns false, with `rested` after each slice. A search
    /// waits for no other job, and its game shows its progress.
    pub fn search(mut step: impl FnMut() -> bool + 'static, rested: impl Fn() + 'static) -> Search {
        let (work, handle) = abortable(async move {
            let mut goes_on = true;
            while goes_on {
                TimeoutFuture::new(0).await;
                let end = page::now() + SLICE_MS;
                while goes_on && page::now() <= end {
                    goes_on = step();
                }
                rested();
            }
        });
        spawn_local(async { _ = work.await });
        Search(handle)
    }
}

/// Dropping it cancels the search.
pub struct Search(AbortHandle);

impl Drop for Search {
    fn drop(&mut self) {
        self.0.abort();
    }
}
