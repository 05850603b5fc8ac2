//! One pupil's work on one lesson, as it is kept on their device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::submission::shortened;
use super::{Activity, Answer, Attempt, Handout, Submission, Task};
use crate::engine::{Header, Id, Rules, Session, Timeline};
use crate::formats::json::Document;
use crate::games::mosaic::program::Script;
use crate::games::mosaic::{Layout, write_placings};
use crate::games::pexeso::Mode;

/// A game whose setup follows from its seed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub seed: u32,
    pub log: String,
    pub cursor: usize,
    pub bookmark: String,
}

impl SavedGame {
    pub fn of<G: Rules>(session: &Session<G>, seed: u32) -> Self {
        Self {
            seed,
            log: session.log().into(),
            cursor: session.cursor(),
            bookmark: session.bookmark().into(),
        }
    }

    /// A game that no longer replays starts anew.
    pub fn timeline<G: Rules>(&self, setup: G::Setup) -> Timeline<G> {
        Timeline::replay(setup.clone(), &self.log, self.cursor)
            .unwrap_or_else(|| Timeline::new(setup))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaskWork {
    pub tries: u32,
    pub helped: bool,
    pub game: Option<SavedGame>,
    pub script: Option<Script>,
    pub drawing: Option<Layout>,
    /// Playing again never takes a done task away.
    best: Option<Answer>,
    first: Option<Attempt>,
}

impl TaskWork {
    /// None until the task is done.
    pub fn stars(&self) -> usize {
        self.best.as_ref().map_or(0, |best| best.stars.into())
    }

    /// A first move begins a try.
    pub fn note_game(&mut self, task: &Task, game: SavedGame, is_over: bool) {
        let cursor_before = self
            .game
            .as_ref()
            .filter(|before| before.seed == game.seed)
            .map_or(0, |before| before.cursor);
        self.tries = self
            .tries
            .saturating_add(u32::from(cursor_before == 0 && game.cursor > 0));
        self.game = Some(game);
        if is_over || matches!(task.activity, Activity::Triangle(_)) {
            self.judge(task);
        }
    }

    pub fn note_drawing(&mut self, task: &Task, drawing: Layout) {
        self.drawing = Some(drawing);
        self.best = None;
        self.tries = 1;
        self.judge(task);
    }

    /// Keeps the present attempt if it does the task at least as well as any before.
    pub fn judge(&mut self, task: &Task) {
        let answer = self.present(task);
        let stars = task.activity.replay(&answer.attempt).map_or(0, |replay| {
            task.activity.stars(&replay, self.tries, self.helped)
        });
        if stars > 0
            && matches!(
                task.activity,
                Activity::Deck {
                    mode: Mode::Match,
                    ..
                }
            )
        {
            self.first.get_or_insert(answer.attempt.clone());
        }
        if stars >= self.stars().max(1) {
            self.best = Some(Answer {
                stars: stars as u8,
                ..answer
            });
        }
    }

    fn present(&self, task: &Task) -> Answer {
        let game = self.game.clone().unwrap_or_default();
        let text = match &task.activity {
            Activity::Mosaic(level) => {
                write_placings(&game.timeline(Activity::mosaic(level, "", game.seed)))
            }
            Activity::Deck { .. } | Activity::Triangle(_) => {
                game.log.split_inclusive(' ').take(game.cursor).collect()
            }
            Activity::Program { .. } => self
                .script
                .iter()
                .flat_map(|script| script.program.split_whitespace())
                .collect::<Vec<_>>()
                .join(" "),
            Activity::Drawing => self
                .drawing
                .as_ref()
                .map(Layout::to_file)
                .unwrap_or_default(),
        };
        Answer {
            task: task.id,
            tries: self.tries,
            helped: self.helped,
            attempt: Attempt {
                seed: game.seed,
                text,
            },
            ..Answer::default()
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub pupil: Id,
    pub name: String,
    pub lesson: Id,
    pub revision: u32,
    /// When the pupil last sat down to it.
    pub opened_at: u64,
    pub tasks: BTreeMap<u32, TaskWork>,
}

impl Document for Work {
    const HEADER: Header<'static> = Header {
        kind: "work",
        version: 1,
    };
}

impl Work {
    pub fn new(pupil: Id, name: &str, lesson: Id) -> Self {
        Self {
            pupil,
            name: shortened(name),
            lesson,
            revision: 0,
            opened_at: 0,
            tasks: BTreeMap::new(),
        }
    }

    pub fn on(&self, task: u32) -> TaskWork {
        self.tasks.get(&task).cloned().unwrap_or_default()
    }

    pub fn change(&mut self, task: u32, change: impl FnOnce(&mut TaskWork)) {
        change(self.tasks.entry(task).or_default());
        self.revision = self.revision.saturating_add(1);
    }

    /// A done task goes as it stood when it was done best, and any other as it stands.
    pub fn submission(&self, handout: &Handout) -> Submission {
        let answer = |task: &Task| {
            let work = self.on(task.id);
            let answer = work.best.clone().unwrap_or_else(|| work.present(task));
            Answer {
                title: shortened(&task.title),
                first: work.first.filter(|first| *first != answer.attempt),
                ..answer
            }
        };
        let Self {
            pupil,
            lesson,
            revision,
            ..
        } = *self;
        Submission {
            name: self.name.clone(),
            pupil,
            lesson,
            title: shortened(&handout.title),
            revision,
            answers: handout.lesson.tasks.iter().map(answer).collect(),
        }
    }
}
