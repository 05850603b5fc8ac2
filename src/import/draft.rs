//! A deck being made. Reading its list again keeps what the teacher changed in the preview.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::line_ids::{self, RowId};
use super::list::{unfolded, without_blank_tail};
use super::{Choices, List, ListError, MAX_LIST_MEGABYTES, Reason};
use crate::decks::{Face, MAX_PAIRS, Pair};
use crate::formats::text;

/// More than the keys that it takes to type another pair into the same line.
const TEXTS_KEPT: usize = 100;
/// The empty lines at the end that keep their ids.
const EMPTY_TAIL: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub id: RowId,
    pub pair: Pair,
}

/// A face in place of a cell. It belongs to the cell's column, and so follows a swap of the sides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Correction {
    column: usize,
    /// Tells the two cards apart when one column makes both.
    is_twin: bool,
    cell: Face,
    face: Face,
}

/// What was done in the preview to one line of the list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct LineChange {
    /// How the line has read, the latest last.
    texts: Vec<Rc<str>>,
    /// The pair that was deleted. The line counts again once it shares nothing with that.
    removed: Option<Pair>,
    corrections: Vec<Correction>,
}

impl LineChange {
    fn note_text(&mut self, text: &str) {
        if !self.texts.iter().any(|known| **known == *text) {
            if self.texts.len() == TEXTS_KEPT {
                self.texts.remove(1);
            }
            self.texts.push(text.into());
        }
    }
}

/// Cheap to clone, because each step of undo keeps one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The pairs that do not come from the list: those above it and those below.
    own: [Rc<Vec<Row>>; 2],
    source: Rc<str>,
    choices: Choices,
    /// The last source that could be read, with one row a line.
    lines: Rc<str>,
    line_ids: Rc<Vec<RowId>>,
    changes: Rc<BTreeMap<RowId, LineChange>>,
    last_id: RowId,
    /// Lines of an earlier list that never became pairs.
    pub leftover: Rc<[String]>,
    #[serde(skip)]
    list: Option<Rc<List>>,
}

impl Draft {
    pub fn new(pairs: &[Pair]) -> Self {
        let mut draft = Self::default();
        let rows = pairs.iter().map(|pair| Row { id: draft.next_id(), pair: pair.clone() });
        draft.own[0] = Rc::new(rows.collect());
        draft
    }

    /// Completes a draft that was deserialised. `None` if its parts do not fit together.
    pub fn revived(mut self) -> Option<Self> {
        self.list = read(&self.lines, self.choices).ok()?;
        (self.line_ids.len() <= self.lines.split('\n').count()).then_some(self)
    }

    pub fn source(&self) -> &Rc<str> {
        &self.source
    }

    pub fn choices(&self) -> Choices {
        self.choices
    }

    pub fn list(&self) -> Option<&Rc<List>> {
        self.list.as_ref()
    }

    pub fn rows(&self) -> Vec<Row> {
        let listed = self.listed().filter(|(id, pair, _)| !self.is_removed(*id, pair));
        let listed = listed.map(|(id, pair, _)| Row { id, pair: self.corrected(id, pair) });
        self.own[0].iter().cloned().chain(listed).chain(self.own[1].iter().cloned()).collect()
    }

    /// What was typed but is no pair yet, in this list or an earlier one.
    pub fn unfinished_lines(&self) -> Vec<String> {
        let lines: Vec<&str> = self.lines.split('\n').collect();
        let remarks = self.list.iter().flat_map(|list| &list.remarks);
        let unfinished =
            remarks.filter(|remark| matches!(remark.reason, Reason::EmptySide | Reason::TooLong));
        let own =
            unfinished.filter_map(|remark| lines.get(remark.line - 1)).map(|&line| line.into());
        self.leftover.iter().cloned().chain(own).collect()
    }

    pub fn pairs(&self) -> Vec<Pair> {
        self.rows().into_iter().map(|row| row.pair).collect()
    }

    /// The list's pairs that were deleted in the preview, each with its line's number.
    pub fn removed(&self) -> Vec<(usize, Row)> {
        let removed = self.listed().filter(|(id, pair, _)| self.is_removed(*id, pair));
        removed.map(|(id, pair, line)| (line, Row { id, pair: pair.clone() })).collect()
    }

    /// # Errors
    /// When the text cannot be read or is too long. It is kept, and the pairs stay as they were.
    pub fn set_source(&mut self, source: &str) -> Result<(), ListError> {
        self.source = source.into();
        self.choose(self.choices)
    }

    /// # Errors
    /// When the list, read this way, is too long. Nothing changes then.
    pub fn choose(&mut self, choices: Choices) -> Result<(), ListError> {
        let text =
            text::decode(self.source.as_bytes(), MAX_LIST_MEGABYTES).map_err(ListError::Text)?;
        let mut next = Self { list: read(&text, choices)?, ..self.clone() };
        next.choices = if next.list.is_some() { choices } else { Choices::default() };
        // Decoding drops the empty lines at the end, but one of them may be about to be retyped.
        let empty_tail = "\n"
            .repeat((self.source.len() - self.source.trim_end_matches('\n').len()).min(EMPTY_TAIL));
        next.set_lines(&(unfolded(without_blank_tail(&text), choices).into_owned() + &empty_tail));
        if next.len() > MAX_PAIRS {
            return Err(ListError::TooManyPairs);
        }
        *self = next;
        Ok(())
    }

    /// # Errors
    /// When the deck is full.
    pub fn add(&mut self, pair: Pair) -> Result<(), ListError> {
        self.check_room()?;
        let (id, is_below) = (self.next_id(), self.list.is_some() || !self.own[1].is_empty());
        Rc::make_mut(&mut self.own[usize::from(is_below)]).push(Row { id, pair });
        Ok(())
    }

    pub fn set_face(&mut self, id: RowId, side: usize, face: Face) {
        if let Some((rows, at)) = self.own_row(id) {
            rows[at].pair.0[side] = face;
        } else if let Some((pair, line)) = self.listed_pair(id) {
            let (column, is_twin) = self.column_of(side);
            let corrections = &mut self.change(id, line).corrections;
            corrections.retain(|other| (other.column, other.is_twin) != (column, is_twin));
            corrections.push(Correction { column, is_twin, cell: pair.0[side].clone(), face });
        }
    }

    pub fn remove(&mut self, id: RowId) {
        if let Some((rows, at)) = self.own_row(id) {
            rows.remove(at);
        } else if let Some((pair, line)) = self.listed_pair(id) {
            self.change(id, line).removed = Some(pair);
        }
    }

    /// # Errors
    /// When the deck has filled up since the pair was deleted.
    pub fn bring_back(&mut self, id: RowId) -> Result<(), ListError> {
        self.check_room()?;
        Rc::make_mut(&mut self.changes).entry(id).and_modify(|change| change.removed = None);
        Ok(())
    }

    fn len(&self) -> usize {
        let listed = self.listed().filter(|(id, pair, _)| !self.is_removed(*id, pair)).count();
        self.own[0].len() + listed + self.own[1].len()
    }

    fn check_room(&self) -> Result<(), ListError> {
        if self.len() < MAX_PAIRS { Ok(()) } else { Err(ListError::TooManyPairs) }
    }

    fn next_id(&mut self) -> RowId {
        self.last_id.0 += 1;
        self.last_id
    }

    fn set_lines(&mut self, text: &str) {
        let old: Vec<_> = self.line_ids.iter().copied().zip(self.lines.split('\n')).collect();
        let earlier = self
            .changes
            .iter()
            .flat_map(|(&id, change)| change.texts.iter().map(move |text| (id, &**text)));
        let new: Vec<&str> = text.split('\n').collect();
        let ids = line_ids::follow(&old, earlier, &new);
        self.line_ids =
            Rc::new(ids.into_iter().map(|id| id.unwrap_or_else(|| self.next_id())).collect());
        self.lines = text.into();
        let changed = self.listed().filter(|(id, ..)| self.changes.contains_key(id));
        for (id, line) in changed.map(|(id, _, line)| (id, line)).collect::<Vec<_>>() {
            Rc::make_mut(&mut self.changes)
                .entry(id)
                .and_modify(|change| change.note_text(new[line - 1]));
        }
    }

    /// Each pair as the list has it, with its line's number.
    fn listed(&self) -> impl Iterator<Item = (RowId, &Pair, usize)> {
        let pairs = self.list.iter().flat_map(|list| list.pairs.iter().zip(&list.lines));
        pairs.filter_map(|(pair, &line)| Some((*self.line_ids.get(line - 1)?, pair, line)))
    }

    fn listed_pair(&self, id: RowId) -> Option<(Pair, usize)> {
        self.listed().find(|listed| listed.0 == id).map(|(_, pair, line)| (pair.clone(), line))
    }

    fn own_row(&mut self, id: RowId) -> Option<(&mut Vec<Row>, usize)> {
        self.own.iter_mut().find_map(|rows| {
            let at = rows.iter().position(|row| row.id == id)?;
            Some((Rc::make_mut(rows), at))
        })
    }

    fn change(&mut self, id: RowId, line: usize) -> &mut LineChange {
        let change = Rc::make_mut(&mut self.changes).entry(id).or_default();
        change.note_text(self.lines.split('\n').nth(line - 1).unwrap_or_default());
        change
    }

    fn column_of(&self, side: usize) -> (usize, bool) {
        let columns = self.list.as_ref().map_or([0, 1], |list| list.columns);
        (columns[side], side == 1 && columns[0] == columns[1])
    }

    fn is_removed(&self, id: RowId, pair: &Pair) -> bool {
        let removed = self.changes.get(&id).and_then(|change| change.removed.as_ref());
        removed.is_some_and(|removed| removed.0.iter().any(|face| pair.0.contains(face)))
    }

    /// Typing another word into the very cell overrules a corrected text, but never a picture.
    fn corrected(&self, id: RowId, pair: &Pair) -> Pair {
        let corrections = self.changes.get(&id).map_or(&[][..], |change| &change.corrections);
        Pair([0, 1].map(|side| {
            let applies = |correction: &&Correction| {
                (correction.column, correction.is_twin) == self.column_of(side)
                    && (correction.cell == pair.0[side] || correction.face.photo_id().is_some())
            };
            corrections.iter().find(applies).map_or(&pair.0[side], |found| &found.face).clone()
        }))
    }
}

fn read(text: &str, choices: Choices) -> Result<Option<Rc<List>>, ListError> {
    match List::read(text, choices) {
        Err(ListError::Empty) => Ok(None),
        list => Ok(Some(Rc::new(list?))),
    }
}
