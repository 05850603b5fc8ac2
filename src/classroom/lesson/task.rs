use serde::{Deserialize, Serialize};

use crate::classroom::tasks::Activity;
use crate::engine::Id;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    /// Lasts through every correction.
    pub id: u32,
    /// A hash of the activity. `None` where the id is that hash, as it is until a correction.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
    pub title: String,
    /// For fast pupils.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_extra: bool,
    pub activity: Activity,
    /// Whether no pupil can have this version, so that a correction need not keep it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unsent: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
}

/// The deck or level of the library that a task was made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub item: Id,
    /// What the item held when the teacher last took it or declined to.
    pub content: Id,
}

/// What a task is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewTask {
    pub title: String,
    pub activity: Activity,
    pub source: Option<Source>,
}

impl NewTask {
    pub fn new(title: &str, activity: Activity) -> Self {
        Self {
            title: title.into(),
            activity,
            source: None,
        }
    }

    pub fn of_item(item: Id, title: &str, activity: Activity) -> Self {
        let source = Some(Source {
            item,
            content: activity.content_id(),
        });
        Self {
            source,
            ..Self::new(title, activity)
        }
    }
}

impl Task {
    pub fn new(
        id: u32,
        NewTask {
            title,
            activity,
            source,
        }: NewTask,
    ) -> Self {
        let version = version_of(id, &activity);
        Self {
            id,
            version,
            title,
            is_extra: false,
            activity,
            is_unsent: true,
            source,
        }
    }

    /// It stays the same task, with the marks that it has.
    pub fn correct(&mut self, activity: Activity) {
        if activity != self.activity {
            self.version = version_of(self.id, &activity);
            self.activity = activity;
            self.is_unsent = true;
        }
    }

    /// Whether its source holds something that the teacher has neither taken nor declined.
    pub fn lags_behind(&self, source: &NewTask) -> bool {
        let content = source.activity.content_id();
        content != self.activity.content_id()
            && self.source.is_none_or(|seen| seen.content != content)
            && self
                .activity
                .with_content_of(source.activity.clone())
                .is_some()
    }

    /// Takes the source's cards or level, and keeps its own settings.
    pub fn follow(&mut self, source: NewTask) {
        if let Some(activity) = self.activity.with_content_of(source.activity) {
            self.correct(activity);
            self.source = source.source;
        }
    }
}

fn version_of(id: u32, activity: &Activity) -> Option<u32> {
    Some(activity.short_hash()).filter(|&hash| hash != id)
}
