use std::collections::VecDeque;
use std::mem::replace;

const DEPTH: usize = 200;

/// A value with undo and redo. Changes in one *run*, such as a stroke or the typing in one field,
/// are undone together.
pub struct History<T, Run> {
    now: T,
    past: VecDeque<T>,
    future: Vec<T>,
    run: Option<Run>,
}

impl<T: PartialEq, Run: PartialEq> History<T, Run> {
    pub fn new(now: T) -> Self {
        Self {
            now,
            past: VecDeque::new(),
            future: Vec::new(),
            run: None,
        }
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    pub fn change(&mut self, next: T, run: Option<Run>) {
        if next == self.now {
            return;
        }
        let before = replace(&mut self.now, next);
        self.future.clear();
        if run.is_none() || run != self.run {
            if self.past.len() == DEPTH {
                self.past.pop_front();
            }
            self.past.push_back(before);
        }
        self.run = run;
    }

    pub fn end_run(&mut self) {
        self.run = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(before) = self.past.pop_back() {
            self.future.push(replace(&mut self.now, before));
        }
        self.end_run();
    }

    pub fn redo(&mut self) {
        if let Some(after) = self.future.pop() {
            self.past.push_back(replace(&mut self.now, after));
        }
        self.end_run();
    }
}
