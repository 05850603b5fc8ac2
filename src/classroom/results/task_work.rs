//! One pupil's work on one task.

use serde::{Deserialize, Serialize};

use super::submission::{Answer, shortened};
use crate::classroom::lesson::{Lesson, Task};
use crate::classroom::saved_game::{SavedGame, Stage};
use crate::classroom::tasks::{Activity, Attempt, Effort, Judgement, Present, TaskKind};
use crate::games::mosaic::Layout;
use crate::games::mosaic::program::Script;
use crate::with_kind;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TaskWork {
    pub tries: u32,
    pub helped: bool,
    /// The version of the task that the game, the script or the drawing was last on.
    version: Option<u32>,
    game: Option<SavedGame>,
    pub script: Option<Script>,
    pub drawing: Option<Layout>,
    /// The id of the last try that has been counted.
    counted_try: u32,
    pub changed_at: u64,
    /// Playing again never takes a done task away.
    pub(super) best: Option<Answer>,
    pub best_at: u64,
    first: Option<Attempt>,
}

impl TaskWork {
    /// None until the task is done.
    pub fn stars(&self) -> usize {
        self.best.as_ref().map_or(0, |best| best.stars.into())
    }

    pub fn is_begun(&self) -> bool {
        let has_steered = self
            .game
            .as_ref()
            .is_some_and(|game| !game.bookmark.is_empty());
        self.tries > 0 || has_steered || self.script.is_some()
    }

    /// A try that is under way ends on its own version. Any other begins on the present one.
    pub fn task_to_play(&self, lesson: &Lesson, task: &Task) -> Task {
        let own = lesson
            .activity(task.id, self.version)
            .zip(self.game.as_ref());
        match own.filter(|(own, game)| with_kind!(own, |kind| kind.is_under_way(game))) {
            Some((own, _)) => Task {
                version: self.version,
                activity: own.clone(),
                ..task.clone()
            },
            None => task.clone(),
        }
    }

    /// A game on another version would not replay.
    pub fn game_on(&self, task: &Task) -> Option<SavedGame> {
        self.game.clone().filter(|_| self.version == task.version)
    }

    /// A person's first move begins a try.
    pub fn note_game(&mut self, task: &Task, game: SavedGame, stage: Stage) {
        if stage != Stage::Unplayed && (self.tries == 0 || self.counted_try != game.try_id) {
            self.counted_try = game.try_id;
            self.tries = self.tries.saturating_add(1);
        }
        self.version = task.version;
        self.game = Some(game);
        if stage == Stage::Over
            || with_kind!(&task.activity, |kind| kind.is_judged_after_each_move())
        {
            self.judge(task);
        }
    }

    pub fn note_script(&mut self, task: &Task, script: Script) {
        self.version = task.version;
        self.script = Some(script);
    }

    pub fn note_drawing(&mut self, task: &Task, drawing: Layout) {
        self.drawing = Some(drawing);
        self.tries = 1;
        self.judge(task);
    }

    /// Keeps the present attempt if it does the task at least as well as any before.
    pub fn judge(&mut self, task: &Task) {
        self.version = task.version;
        let answer = self.present_answer(task, &task.activity);
        let effort = Effort {
            tries: self.tries,
            helped: self.helped,
        };
        let attempt = &answer.attempt;
        let Judgement::Done(stars) = with_kind!(&task.activity, |kind| kind.judge(attempt, effort))
        else {
            return;
        };
        if with_kind!(&task.activity, |kind| kind.missed(attempt)).is_some() {
            self.first.get_or_insert(attempt.clone());
        }
        if stars >= self.stars() {
            self.best = Some(Answer {
                stars: stars as u8,
                ..answer
            });
        }
    }

    /// As the task stood when it was done best. `None` until it is done.
    pub(super) fn best_answer(&self) -> Option<Answer> {
        let best = self.best.clone()?;
        let first = self.first.clone().filter(|first| *first != best.attempt);
        Some(Answer { first, ..best })
    }

    /// The best one, or else the task as it stands.
    pub(super) fn answer(&self, lesson: &Lesson, task: &Task) -> Answer {
        let unfinished = || match lesson
            .activity(task.id, self.version)
            .filter(|_| self.is_begun())
        {
            Some(activity) => self.present_answer(task, activity),
            None => Answer {
                task: task.id,
                tries: self.tries,
                helped: self.helped,
                ..Answer::default()
            },
        };
        Answer {
            title: shortened(&task.title),
            ..self.best_answer().unwrap_or_else(unfinished)
        }
    }

    /// The better answer, and what was on the screen later.
    pub(super) fn merged(&self, other: &Self) -> Self {
        let screen = |work: &Self| {
            let shown = (
                work.version,
                &work.game,
                &work.script,
                &work.drawing,
                work.counted_try,
            );
            (work.changed_at, serde_json::to_string(&shown).ok())
        };
        let later = std::cmp::max_by_key(self, other, |work| screen(work));
        let better = std::cmp::max_by_key(self, other, |work| {
            (work.stars(), work.best_at, work.best.clone())
        });
        Self {
            tries: self.tries.max(other.tries),
            helped: self.helped || other.helped,
            best: better.best.clone(),
            best_at: better.best_at,
            first: self.first.clone().max(other.first.clone()),
            ..later.clone()
        }
    }

    fn present_answer(&self, task: &Task, activity: &Activity) -> Answer {
        let game = &self.game.clone().unwrap_or_default();
        let present = Present {
            game,
            script: self.script.as_ref(),
            drawing: self.drawing.as_ref(),
        };
        let text = with_kind!(activity, |kind| kind.write_attempt(present));
        Answer {
            task: task.id,
            title: shortened(&task.title),
            tries: self.tries,
            helped: self.helped,
            attempt: Attempt {
                seed: game.seed,
                text,
                version: self.version,
            },
            ..Answer::default()
        }
    }
}
