//! Which results make one row of the table, and under which name.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Submission;
use crate::classroom::Class;
use crate::engine::Id;

/// What the teacher has said about one pupil's results. They stay as they came, so it can be
/// undone.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RowEdit {
    /// First, so that the later of two edits is the greater.
    pub at: u64,
    pub lesson: Id,
    pub pupil: Id,
    pub name: Option<String>,
    /// Another pupil, who is the same child.
    pub joined_to: Option<Id>,
    /// In place of the grade that the points give.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<u8>,
}

/// One child's results.
pub(super) struct Child<'a> {
    /// The one that the others were joined to comes first.
    pub pupils: Vec<Id>,
    pub name: String,
    pub submissions: Vec<&'a Submission>,
    /// The number in the class's list.
    pub listed: Option<u32>,
}

/// Those who turn out to be one pupil of the class become one child, under the listed name.
pub(super) fn placed<'a>(children: Vec<Child<'a>>, class: &Class) -> Vec<Child<'a>> {
    let mut placed: Vec<Child> = Vec::new();
    for mut child in children {
        let lesson = child.submissions[0].lesson;
        child.listed = child
            .pupils
            .iter()
            .find_map(|&pupil| class.recognise(lesson, pupil, &child.name));
        if let Some(same) = placed
            .iter_mut()
            .find(|other| other.listed.is_some() && other.listed == child.listed)
        {
            same.pupils.append(&mut child.pupils);
            same.submissions.append(&mut child.submissions);
        } else {
            let listed = child.listed.and_then(|number| class.pupil(number));
            placed.push(Child {
                name: listed.map_or(child.name, |pupil| pupil.name.clone()),
                ..child
            });
        }
    }
    placed
}

/// In the order of their ids.
pub(super) fn children<'a>(submissions: &'a [Rc<Submission>], edits: &[RowEdit]) -> Vec<Child<'a>> {
    let edits: BTreeMap<Id, &RowEdit> = edits.iter().map(|edit| (edit.pupil, edit)).collect();
    let mut by_pupil: BTreeMap<Id, Vec<&Submission>> = BTreeMap::new();
    for submission in submissions {
        by_pupil
            .entry(submission.pupil)
            .or_default()
            .push(submission);
    }
    let mut groups: BTreeMap<Id, Vec<Id>> = BTreeMap::new();
    for &pupil in by_pupil.keys() {
        groups
            .entry(end_of_joins(pupil, &edits))
            .or_default()
            .push(pupil);
    }

    let child = |(end, mut pupils): (Id, Vec<Id>)| {
        pupils.sort_by_key(|&pupil| pupil != end);
        let own_names = by_pupil[&pupils[0]]
            .iter()
            .map(|result| (result.renames, &result.name));
        let given_name = edits.get(&pupils[0]).and_then(|edit| edit.name.clone());
        let name = given_name
            .or_else(|| Some(own_names.max()?.1.clone()))
            .unwrap_or_default();
        let submissions = pupils
            .iter()
            .flat_map(|pupil| &by_pupil[pupil])
            .copied()
            .collect();
        Child {
            pupils,
            name,
            submissions,
            listed: None,
        }
    };
    groups.into_iter().map(child).collect()
}

/// Two devices may have joined two rows each way round. Such a circle ends at its least id.
fn end_of_joins(mut pupil: Id, edits: &BTreeMap<Id, &RowEdit>) -> Id {
    let mut passed = Vec::new();
    while let Some(next) = edits.get(&pupil).and_then(|edit| edit.joined_to) {
        if let Some(start) = passed.iter().position(|&earlier| earlier == pupil) {
            return passed.drain(start..).min().unwrap_or(pupil);
        }
        passed.push(pupil);
        pupil = next;
    }
    pupil
}
