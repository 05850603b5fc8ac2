//! Levels that come from outside. A class may hand in one picture under many names.

use std::collections::HashSet;
use std::rc::Rc;

use super::catalogue::Library;
use super::database::Database;
use super::item::Item;
use crate::engine::Id;
use crate::formats::text::fold;
use crate::games::mosaic::{Board, Cell, DEFAULT_LEVEL, Drawing};
use crate::library::item::Content;

/// A correction has at least this share of its drawn cells in common with its earlier self.
const LEAST_LIKENESS: f64 = 0.6;

impl<D: Database> Library<D> {
    /// Keeps the level, unless it is here already under this name.
    pub fn keep_level(&self, name: &str, drawing: Drawing) -> Rc<Item> {
        // Two pupils may draw the same level. But a task is one item, because its program goes with it.
        let is_task = drawing.task.is_some();
        let content = Content::Level(drawing);
        let alike = self
            .items()
            .into_iter()
            .filter(|item| (is_task || is_named(item, name)) && item.content.is_like(&content));
        match alike.min_by_key(|item| item.binned) {
            Some(known) if known.binned => self.put(Item {
                binned: false,
                ..Item::clone(&known)
            }),
            Some(known) => known,
            None => self.add(Item::new(name, content)),
        }
    }

    /// Of the levels among `earlier` that came as `name` too, the one that `item` seems to correct.
    pub fn earlier_self(item: &Item, name: &str, earlier: &[Rc<Item>]) -> Option<Rc<Item>> {
        let board = &item.drawing()?.layout.board;
        let is_new = earlier.iter().all(|other| other.id != item.id);
        let namesakes = earlier
            .iter()
            .filter(|other| is_new && is_named(other, name));
        let scored = namesakes
            .filter_map(|other| Some((likeness(board, &other.drawing()?.layout.board), other)));
        let is_its_own_name = fold(name) != DEFAULT_LEVEL;
        let best = scored
            .filter(|score| is_its_own_name || score.0 >= LEAST_LIKENESS)
            .max_by(|one, other| one.0.total_cmp(&other.0));
        best.map(|best| best.1.clone())
    }

    /// The earlier item takes the correction, so its lessons notice. What it held goes to the bin.
    pub fn replace_level(&self, earlier: Id, corrected: Id) {
        if let Some((old, new)) = self
            .get(earlier)
            .zip(self.get(corrected).filter(|item| !item.binned))
        {
            self.change(earlier, |item| {
                item.content = new.content.clone();
                item.binned = false;
            });
            self.change(corrected, |item| {
                item.content = old.content.clone();
                item.binned = true;
            });
        }
    }
}

/// Also with the number that a taken name gets.
fn is_named(item: &Item, name: &str) -> bool {
    let own = fold(&item.name);
    let number = own.strip_prefix(&fold(name));
    number.is_some_and(|rest| {
        rest.is_empty()
            || rest
                .strip_prefix(' ')
                .is_some_and(|digits| digits.parse::<u32>().is_ok())
    })
}

/// Goes by the targets and the start, because most rooms have the same walls.
fn likeness(one: &Board, other: &Board) -> f64 {
    let drawn = |board: &Board| -> HashSet<_> {
        let places = board
            .places()
            .filter(|&place| !matches!(board[place], Cell::Empty | Cell::Wall));
        places
            .map(|place| (board.row_col(place), board[place].to_char()))
            .collect()
    };
    let [one, other] = [one, other].map(drawn);
    one.intersection(&other).count() as f64 / one.len().max(other.len()).max(1) as f64
}
