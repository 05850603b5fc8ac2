//! Takes items in, keeping each once and giving each a name of its own, in time linear in their
//! number.

use std::collections::HashMap;
use std::rc::Rc;

use super::{Content, Database, Item, Kind, Library};
use crate::engine::Id;
use crate::formats::names::Names;
use crate::formats::text::fold;

/// What makes an incoming item one that is here already.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sameness {
    Content,
    /// A backup may hold a deliberate copy under another name.
    ContentAndName,
}

pub(super) enum Taken {
    Added(Rc<Item>),
    /// It was here, and has taken a newer name or author.
    Updated(Rc<Item>),
    Known(Rc<Item>),
}

impl Taken {
    pub fn item(&self) -> &Rc<Item> {
        let (Self::Added(item) | Self::Updated(item) | Self::Known(item)) = self;
        item
    }
}

pub(super) struct Intake<'a, D: Database> {
    library: &'a Library<D>,
    sameness: Sameness,
    /// The items from before the intake, by content.
    known: HashMap<Id, Vec<Rc<Item>>>,
    names: HashMap<Kind, Names>,
}

impl<'a, D: Database> Intake<'a, D> {
    pub fn new(library: &'a Library<D>, sameness: Sameness) -> Self {
        let mut known: HashMap<Id, Vec<Rc<Item>>> = HashMap::new();
        for item in library.items() {
            known
                .entry(item.content.fingerprint())
                .or_default()
                .push(item);
        }
        Self {
            library,
            sameness,
            known,
            names: HashMap::new(),
        }
    }

    pub fn take(&mut self, mut item: Item) -> Taken {
        if let Some(taken) = self.merge(&item) {
            return taken;
        }
        if let Some(lesson) = item
            .lesson()
            .filter(|_| self.sameness == Sameness::Content)
            .cloned()
        {
            if let Some(known) = self.library.known_lesson(&lesson) {
                return self.update(known, item, false);
            }
            item.id = self.library.local.new_id();
            item.content = self.library.colleagues_copy(&lesson);
        }
        let fingerprint = item.content.fingerprint();
        // Where the item goes if its id now belongs to a later or an earlier version of it.
        let other_id = Id::of(format!("{}{fingerprint}", item.id));
        let alike = self.known.get(&fingerprint).map_or(&[][..], Vec::as_slice);
        let is_same = |known: &&Rc<Item>| {
            self.sameness == Sameness::Content && item.drawing().is_none()
                || [item.id, other_id].contains(&known.id)
                || fold(&known.name) == fold(&item.name)
        };
        let same = alike
            .iter()
            .filter(is_same)
            .min_by_key(|known| (known.id != item.id, known.binned));
        if let Some(known) = same.and_then(|known| self.library.get(known.id)) {
            let is_its_copy = [item.id, other_id].contains(&known.id);
            return self.update(known, item, is_its_copy);
        }
        let free_id = [item.id, other_id]
            .into_iter()
            .find(|&id| self.library.get(id).is_none());
        item.id = free_id.unwrap_or_else(|| self.library.local.new_id());
        if !item.binned && item.content.kind().is_listed() {
            item.name = self.claim_name(&item);
        }
        // A backup keeps its times, or a later backup's changes would look older than this restore.
        let has_time = self.sameness == Sameness::ContentAndName && item.stamp.time > 0;
        let time = if has_time {
            item.stamp.time
        } else {
            self.library.local.next_time()
        };
        Taken::Added(self.library.stage_at(time, item).item.clone())
    }

    /// `None` unless another state of the same record is here, and the two can become one.
    fn merge(&mut self, incoming: &Item) -> Option<Taken> {
        let known = self.library.get(incoming.id)?;
        let mut merged = known.merged_with(incoming)?;
        merged.binned = known.binned && incoming.binned;
        if merged == *known {
            return Some(Taken::Known(known));
        }
        let time = incoming.stamp.time.max(known.stamp.time.saturating_add(1));
        let item = self.library.stage_at(time, merged).item.clone();
        Some(if known.binned && !item.binned {
            Taken::Added(item)
        } else {
            Taken::Updated(item)
        })
    }

    /// The same content is here already, but what describes it may be newer in the file.
    fn update(&mut self, known: Rc<Item>, incoming: Item, is_its_copy: bool) -> Taken {
        let is_newer = is_its_copy && incoming.stamp.time > known.stamp.time;
        let binned = known.binned && incoming.binned;
        let mut item = Item {
            binned,
            ..Item::clone(&known)
        };
        if is_newer {
            item = Item {
                id: known.id,
                stamp: known.stamp,
                binned,
                ..incoming.clone()
            };
        }
        if item.author.is_empty() && !is_newer {
            item.author = incoming.author;
        }
        if item == *known {
            return Taken::Known(known);
        }
        if fold(&item.name) != fold(&known.name) && !binned {
            item.name = self.claim_name(&item);
        }
        let time = incoming.stamp.time.max(known.stamp.time.saturating_add(1));
        let item = self.library.stage_at(time, item).item.clone();
        if known.binned && !binned {
            Taken::Added(item)
        } else {
            Taken::Updated(item)
        }
    }

    fn claim_name(&mut self, item: &Item) -> String {
        let kind = item.content.kind();
        self.names
            .entry(kind)
            .or_insert_with(|| self.library.names(kind))
            .claim(&item.name)
    }
}

impl<D: Database> Library<D> {
    /// Whether an item outside the bin holds just this.
    pub fn has_content(&self, content: &Content) -> bool {
        self.items()
            .iter()
            .any(|item| !item.binned && item.content == *content)
    }

    /// The item that holds this, and one outside the bin if there is one.
    pub fn find_like(&self, content: &Content) -> Option<Rc<Item>> {
        let items = self
            .items()
            .into_iter()
            .filter(|item| item.content.is_like(content));
        items.min_by_key(|item| item.binned)
    }

    /// Keeps an upload or what came in a link, unless the same content is here already.
    pub fn keep(&self, name: &str, content: Content) -> Rc<Item> {
        self.keep_as(self.local.new_id(), name, content)
    }

    /// As [`Self::keep`], for what is in use under `new_id` already.
    pub fn keep_as(&self, new_id: Id, name: &str, content: Content) -> Rc<Item> {
        match self.find_like(&content) {
            Some(known) if known.binned => self.put(Item {
                binned: false,
                ..Item::clone(&known)
            }),
            Some(known) => known,
            // The item with that id has been edited since it came.
            None if self.get(new_id).is_some() => self.add(Item::new(name, content)),
            None => self.add_as(new_id, Item::new(name, content)),
        }
    }

    /// A copy of a lesson collects results of its own.
    pub fn copy(&self, item: &Item) -> Rc<Item> {
        let mut copy = item.clone();
        if let Content::Lesson(lesson) = &mut copy.content {
            *lesson = Rc::new(lesson.copy(self.local.new_id()));
        }
        self.add(copy)
    }

    /// Adds an item under a new id, and numbers its name if that is taken.
    pub fn add(&self, item: Item) -> Rc<Item> {
        self.add_as(self.local.new_id(), item)
    }

    fn add_as(&self, id: Id, item: Item) -> Rc<Item> {
        let name = self.names(item.content.kind()).claim(&item.name);
        self.put(Item { id, name, ..item })
    }

    fn names(&self, kind: Kind) -> Names {
        Names::new(self.listed(kind).iter().map(|item| item.name.as_str()))
    }
}
