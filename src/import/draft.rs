//! A deck being made. Reading its list again keeps what the teacher changed in the preview.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::limits::within_limits;
use super::line_ids::{self, RowId};
use super::unfolding::unfolded;
use super::{Choices, List, ListError, Pictures, Reason, picture_key};
use crate::decks::{Deck, Face, MAX_PAIRS, Pair, Voice, Voices};
use crate::engine::Header;
use crate::formats::json;
use crate::formats::text::clean;

const RECORD: Header = Header {
    kind: "list",
    version: 1,
};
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
    /// Those that came with the list, for the cells that refer to them.
    #[serde(default)]
    pictures: Rc<Pictures>,
    /// The last source that could be read, with one row a line.
    lines: Rc<str>,
    line_ids: Rc<Vec<RowId>>,
    changes: Rc<BTreeMap<RowId, LineChange>>,
    last_id: RowId,
    /// Lines of an earlier list that never became pairs.
    pub leftover: Rc<[String]>,
    #[serde(default)]
    pub voices: Voices,
    /// Numbers the sheets and decodings that an editor has shown.
    #[serde(skip)]
    pub origin: Option<usize>,
    #[serde(skip)]
    list: Option<Rc<List>>,
}

impl Draft {
    pub fn of(deck: &Deck) -> Self {
        let mut draft = Self {
            voices: deck.voices,
            ..Self::default()
        };
        let rows = deck.pairs.iter().map(|pair| Row {
            id: draft.next_id(),
            pair: pair.clone(),
        });
        draft.own[0] = Rc::new(rows.collect());
        draft
    }

    /// What must be kept beside the pairs to go on typing the list. `None` without a list.
    pub fn to_record(&self) -> Option<String> {
        (!self.source.is_empty()).then(|| json::write(RECORD, self))
    }

    /// `None` if the record is damaged, or its parts do not fit together.
    pub fn from_record(text: &str) -> Option<Self> {
        let mut draft: Self = json::read(RECORD, text).ok()?;
        let read = |text| draft.read(text, &draft.choices);
        draft.list = read(&clean(&draft.source))
            .or_else(|_| read(&draft.lines))
            .ok()?;
        (draft.line_ids.len() <= draft.lines.split('\n').count()).then_some(draft)
    }

    /// # Errors
    /// When the text cannot be read or is too long.
    pub fn of_list(source: &str) -> Result<Self, ListError> {
        let mut draft = Self::default();
        draft.set_source(source)?;
        Ok(draft)
    }

    pub fn source(&self) -> &Rc<str> {
        &self.source
    }

    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    pub fn list(&self) -> Option<&Rc<List>> {
        self.list.as_ref()
    }

    /// What the teacher has chosen, or else the languages that the list's heading names.
    pub fn spoken_voices(&self) -> Voices {
        let named = self.list.as_ref().map_or([None; 2], |list| list.languages);
        Voices([0, 1].map(|side| match (self.voices.0[side], named[side]) {
            (Voice::Guessed, Some(language)) => Voice::In(language),
            (chosen, _) => chosen,
        }))
    }

    pub fn rows(&self) -> Vec<Row> {
        let listed = self
            .listed()
            .filter(|(id, pair, _)| !self.is_removed(*id, pair));
        let listed = listed.map(|(id, pair, _)| Row {
            id,
            pair: self.corrected(id, pair),
        });
        self.own[0]
            .iter()
            .cloned()
            .chain(listed)
            .chain(self.own[1].iter().cloned())
            .collect()
    }

    /// What was typed but is no pair yet, in this list or an earlier one.
    pub fn unfinished_lines(&self) -> Vec<String> {
        let lines: Vec<&str> = self.lines.split('\n').collect();
        let remarks = self.list.iter().flat_map(|list| &list.remarks);
        let unfinished = remarks.filter(|remark| {
            matches!(
                remark.reason,
                Reason::EmptySide | Reason::TooLong | Reason::MissingMedia(_)
            )
        });
        let own = unfinished
            .filter_map(|remark| lines.get(remark.line - 1))
            .map(|&line| line.into());
        self.leftover.iter().cloned().chain(own).collect()
    }

    pub fn pairs(&self) -> Vec<Pair> {
        self.rows().into_iter().map(|row| row.pair).collect()
    }

    /// The list's pairs that were deleted in the preview, each with its line's number.
    pub fn removed(&self) -> Vec<(usize, Row)> {
        let removed = self
            .listed()
            .filter(|(id, pair, _)| self.is_removed(*id, pair));
        removed
            .map(|(id, pair, line)| {
                (
                    line,
                    Row {
                        id,
                        pair: pair.clone(),
                    },
                )
            })
            .collect()
    }

    /// # Errors
    /// When the text cannot be read or is too long. It is kept, and the pairs stay as they were.
    pub fn set_source(&mut self, source: &str) -> Result<(), ListError> {
        self.source = source.into();
        self.choose(self.choices.clone())
    }

    /// # Errors
    /// When the list, read this way, is too long. Nothing changes then.
    pub fn choose(&mut self, choices: Choices) -> Result<(), ListError> {
        let text = clean(within_limits(&self.source)?);
        let mut next = Self {
            list: self.read(&text, &choices)?,
            ..self.clone()
        };
        next.choices = if next.list.is_some() {
            choices
        } else {
            Choices::default()
        };
        // Cleaning drops the empty lines at the end, but one of them may be about to be retyped.
        let empty_tail = "\n"
            .repeat((self.source.len() - self.source.trim_end_matches('\n').len()).min(EMPTY_TAIL));
        next.set_lines(&(unfolded(&text, &next.choices).0.into_owned() + &empty_tail));
        if next.pair_count() > MAX_PAIRS {
            return Err(ListError::TooManyPairs);
        }
        *self = next;
        Ok(())
    }

    /// # Errors
    /// When the deck is full.
    pub fn add(&mut self, pair: Pair) -> Result<(), ListError> {
        self.check_room()?;
        let id = self.next_id();
        let is_below = self.list.is_some() || !self.own[1].is_empty();
        Rc::make_mut(&mut self.own[usize::from(is_below)]).push(Row { id, pair });
        Ok(())
    }

    pub fn pair(&self, id: RowId) -> Option<Pair> {
        let own = self
            .own
            .iter()
            .flat_map(|rows| rows.iter())
            .find(|row| row.id == id);
        own.map(|row| row.pair.clone())
            .or_else(|| Some(self.corrected(id, &self.listed_pair(id)?.0)))
    }

    /// A card's words, or its picture's description, which twin pictures share.
    pub fn set_text(&mut self, id: RowId, side: usize, typed: &str) {
        let Some(Pair(faces)) = self.pair(id) else {
            return;
        };
        let face = faces[side].with_text(typed);
        if faces[0] == faces[1] && face.photo_id().is_some() {
            self.set_face(id, 1 - side, face.clone());
        }
        self.set_face(id, side, face);
    }

    pub fn set_face(&mut self, id: RowId, side: usize, face: Face) {
        if let Some(mut pair) = self.pair(id) {
            pair.0[side] = face;
            self.set_pairs(vec![Row { id, pair }]);
        }
    }

    /// In one pass, however many rows there are.
    pub(super) fn set_pairs(&mut self, rows: Vec<Row>) {
        let mut rows: HashMap<RowId, Pair> =
            rows.into_iter().map(|row| (row.id, row.pair)).collect();
        for own in self
            .own
            .iter_mut()
            .filter(|own| own.iter().any(|row| rows.contains_key(&row.id)))
            .collect::<Vec<_>>()
        {
            for row in Rc::make_mut(own) {
                if let Some(pair) = rows.remove(&row.id) {
                    row.pair = pair;
                }
            }
        }
        let listed = self.listed().filter_map(|(id, cells, line)| {
            Some((
                id,
                rows.remove(&id)?,
                self.corrected(id, cells),
                cells.clone(),
                line,
            ))
        });
        let listed: Vec<_> = listed.collect();
        let text = self.lines.clone();
        let lines: Vec<&str> = text.split('\n').collect();
        let columns = [0, 1].map(|side| self.column_of(side));
        for (id, Pair(faces), Pair(before), Pair(cells), line) in listed {
            let change = Rc::make_mut(&mut self.changes).entry(id).or_default();
            change.note_text(lines[line - 1]);
            for side in (0..2).filter(|&side| faces[side] != before[side]) {
                let (column, is_twin) = columns[side];
                change
                    .corrections
                    .retain(|other| (other.column, other.is_twin) != (column, is_twin));
                change.corrections.push(Correction {
                    column,
                    is_twin,
                    cell: cells[side].clone(),
                    face: faces[side].clone(),
                });
            }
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
        Rc::make_mut(&mut self.changes)
            .entry(id)
            .and_modify(|change| change.removed = None);
        Ok(())
    }

    /// Another sheet or another decoding of the file, which the choices so far do not suit.
    ///
    /// # Errors
    /// When it is too long. Nothing changes then.
    pub fn replace_source(&mut self, source: &str) -> Result<(), ListError> {
        let mut next = Self {
            choices: Choices::default(),
            ..self.clone()
        };
        next.set_source(source).map(|()| *self = next)
    }

    /// # Errors
    /// When the list is then too long. Nothing changes then.
    pub fn append(&mut self, lines: &str) -> Result<(), ListError> {
        let above = self.source.trim_end_matches('\n');
        let gap = if above.is_empty() { "" } else { "\n" };
        let mut next = self.clone();
        next.set_source(&format!("{above}{gap}{}", clean(lines)))
            .map(|()| *self = next)
    }

    pub fn id_of_line(&self, line: usize) -> Option<RowId> {
        self.line_ids.get(line - 1).copied()
    }

    pub fn lacks_pictures(&self) -> bool {
        self.list
            .iter()
            .flat_map(|list| &list.wanted_pictures)
            .any(|key| !self.pictures.contains_key(key))
    }

    pub fn wants_picture(&self, name: &str) -> bool {
        self.list
            .as_ref()
            .is_some_and(|list| list.wanted_pictures.contains(&picture_key(name)))
    }

    /// Gives the list pictures that it refers to, each as its file's name and its id.
    ///
    /// # Errors
    /// When the deck is then too long.
    pub fn attach(
        &mut self,
        pictures: impl IntoIterator<Item = (String, String)>,
    ) -> Result<(), ListError> {
        Rc::make_mut(&mut self.pictures).extend(
            pictures
                .into_iter()
                .map(|(name, id)| (picture_key(&name), id)),
        );
        self.choose(self.choices.clone())
    }

    /// Makes each pair of twin pictures a picture and its name, or the other way round.
    pub fn pair_with_names(&mut self, with_names: bool) {
        for Row { pair, .. } in self.own.iter_mut().flat_map(Rc::make_mut) {
            if let Face::Photo { description, .. } = &pair.0[0] {
                let twin = pair.0[0].clone();
                let name = Face::Text(description.clone());
                let [from, to] = if with_names {
                    [twin, name]
                } else {
                    [name, twin]
                };
                if pair.0[1] == from {
                    pair.0[1] = to;
                }
            }
        }
    }

    fn read(&self, text: &str, choices: &Choices) -> Result<Option<Rc<List>>, ListError> {
        match List::read(text, choices, &self.pictures) {
            Err(ListError::Empty) => Ok(None),
            list => Ok(Some(Rc::new(list?))),
        }
    }

    pub fn pair_count(&self) -> usize {
        let listed = self
            .listed()
            .filter(|(id, pair, _)| !self.is_removed(*id, pair))
            .count();
        self.own[0].len() + listed + self.own[1].len()
    }

    fn check_room(&self) -> Result<(), ListError> {
        if self.pair_count() < MAX_PAIRS {
            Ok(())
        } else {
            Err(ListError::TooManyPairs)
        }
    }

    fn next_id(&mut self) -> RowId {
        self.last_id.0 += 1;
        self.last_id
    }

    fn set_lines(&mut self, text: &str) {
        let old: Vec<_> = self
            .line_ids
            .iter()
            .copied()
            .zip(self.lines.split('\n'))
            .collect();
        let earlier = self
            .changes
            .iter()
            .flat_map(|(&id, change)| change.texts.iter().map(move |text| (id, &**text)));
        let new: Vec<&str> = text.split('\n').collect();
        let ids = line_ids::follow(&old, earlier, &new);
        self.line_ids = Rc::new(
            ids.into_iter()
                .map(|id| id.unwrap_or_else(|| self.next_id()))
                .collect(),
        );
        self.lines = text.into();
        let changed = self
            .listed()
            .filter(|(id, ..)| self.changes.contains_key(id));
        for (id, line) in changed.map(|(id, _, line)| (id, line)).collect::<Vec<_>>() {
            Rc::make_mut(&mut self.changes)
                .entry(id)
                .and_modify(|change| change.note_text(new[line - 1]));
        }
    }

    /// Each pair as the list has it, with its line's number.
    fn listed(&self) -> impl Iterator<Item = (RowId, &Pair, usize)> {
        let pairs = self
            .list
            .iter()
            .flat_map(|list| list.pairs.iter().zip(&list.lines));
        pairs.filter_map(|(pair, &line)| Some((*self.line_ids.get(line - 1)?, pair, line)))
    }

    fn listed_pair(&self, id: RowId) -> Option<(Pair, usize)> {
        self.listed()
            .find(|listed| listed.0 == id)
            .map(|(_, pair, line)| (pair.clone(), line))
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
        let removed = self
            .changes
            .get(&id)
            .and_then(|change| change.removed.as_ref());
        removed.is_some_and(|removed| removed.0.iter().any(|face| pair.0.contains(face)))
    }

    /// Typing another word into the very cell overrules a corrected text, but never an upload.
    fn corrected(&self, id: RowId, pair: &Pair) -> Pair {
        let corrections = self
            .changes
            .get(&id)
            .map_or(&[][..], |change| &change.corrections);
        Pair([0, 1].map(|side| {
            let applies = |correction: &&Correction| {
                (correction.column, correction.is_twin) == self.column_of(side)
                    && (correction.cell == pair.0[side]
                        || correction.face.media_ids().next().is_some())
            };
            match (corrections.iter().find(applies), &pair.0[side]) {
                (Some(found), _) => found.face.clone(),
                (None, Face::Text(text)) => Face::typed(text),
                (None, face) => face.clone(),
            }
        }))
    }
}
