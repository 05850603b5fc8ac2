//! Long work belongs to the app, so that leaving a page never cuts it off.

use std::cell::Cell;
use std::rc::Rc;

use futures::future::LocalBoxFuture;
use futures::lock::Mutex;
use wasm_bindgen_futures::spawn_local;

use super::Store;
use crate::i18n::Text;
use crate::library::Local;

/// Set for this tab while a job runs, so that the page after a reload knows of it.
const RUNNING: &str = "trojhra.job";

#[derive(Clone, PartialEq)]
pub struct Job {
    pub title: Text,
    /// How much is done, from 0 to 1.
    pub progress: Store<f64>,
    is_cancelled: Rc<Cell<bool>>,
}

impl Job {
    pub(super) fn new(title: Text) -> Self {
        Self {
            title,
            progress: Store::default(),
            is_cancelled: Rc::default(),
        }
    }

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

#[derive(Clone)]
pub struct Jobs {
    /// The running job first, then those that wait.
    pub queue: Store<Vec<Job>>,
    turn: Rc<Mutex<()>>,
    local: Rc<Local>,
}

impl Jobs {
    pub(super) fn new(local: Rc<Local>) -> Self {
        Self {
            queue: Store::default(),
            turn: Rc::default(),
            local,
        }
    }

    /// Jobs run one at a time, in the order in which they were asked for.
    pub(super) fn run(&self, job: Job, work: LocalBoxFuture<'static, ()>) {
        let jobs = self.clone();
        jobs.queue.update(|queue| queue.push(job.clone()));
        spawn_local(async move {
            let _turn = jobs.turn.lock().await;
            jobs.local.set_tab_value(RUNNING, "yes");
            work.await;
            jobs.local.set_tab_value(RUNNING, "");
            jobs.queue
                .update(|queue| queue.retain(|other| *other != job));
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
    pub fn were_interrupted(&self) -> bool {
        let was_running = self.local.tab_value(RUNNING).is_some();
        self.local.set_tab_value(RUNNING, "");
        was_running
    }
}
