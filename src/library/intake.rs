//! Takes items in, keeping each once and giving each a name of its own, in time linear in their number.

use std::collections::HashMap;
use std::rc::Rc;

use super::{Content, Item, Kind, Library, Vault};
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
    Known(Rc<Item>),
}

pub(super) struct Intake<'a, V: Vault> {
    library: &'a Library<V>,
    sameness: Sameness,
    /// The items from before the intake, by content.
    known: HashMap<Id, Vec<Rc<Item>>>,
    names: HashMap<Kind, Names>,
}

impl<'a, V: Vault> Intake<'a, V> {
    pub fn new(library: &'a Library<V>, sameness: Sameness) -> Self {
        let mut known: HashMap<Id, Vec<Rc<Item>>> = HashMap::new();
        for item in library.items() {
            known.entry(item.content.fingerprint()).or_default().push(item);
        }
        Self { library, sameness, known, names: HashMap::new() }
    }

    pub fn take(&mut self, mut item: Item) -> Taken {
        let fingerprint = item.content.fingerprint();
        // Where the item goes if its id now belongs to a later or an earlier version of it.
        let other_id = Id::of(format!("{}{fingerprint}", item.id));
        let alike = self.known.get(&fingerprint).map_or(&[][..], Vec::as_slice);
        let is_same = |known: &&Rc<Item>| {
            self.sameness == Sameness::Content
                || [item.id, other_id].contains(&known.id)
                || fold(&known.name) == fold(&item.name)
        };
        let same =
            alike.iter().filter(is_same).min_by_key(|known| (known.id != item.id, known.binned));
        if let Some(known) = same.and_then(|known| self.library.get(known.id)) {
            if known.binned && !item.binned {
                return Taken::Added(self.stage(Item { binned: false, ..Item::clone(&known) }));
            }
            return Taken::Known(known);
        }
        let free_id = [item.id, other_id].into_iter().find(|&id| self.library.get(id).is_none());
        item.id = free_id.unwrap_or_else(|| self.library.local.new_id());
        if !item.binned && item.content.kind() != Kind::Result {
            let kind = item.content.kind();
            let names = self.names.entry(kind).or_insert_with(|| self.library.names(kind));
            item.name = names.claim(&item.name);
        }
        Taken::Added(self.stage(item))
    }

    /// Version 1 kept a saved drawing twice: as a level, and still as the editor's draft.
    pub fn take_draft(&mut self, draft: Item) -> Taken {
        let mut items = self.library.items().into_iter();
        let level = items.find(|item| !item.binned && item.content == draft.content);
        level.map_or_else(|| self.take(draft), Taken::Known)
    }

    fn stage(&self, item: Item) -> Rc<Item> {
        self.library.stage(item).item.clone()
    }
}

impl<V: Vault> Library<V> {
    /// Keeps an upload or what came in a link, unless the same content is here already.
    pub fn keep(&self, name: &str, content: Content) -> Rc<Item> {
        self.keep_as(self.local.new_id(), name, content)
    }

    /// As [`Self::keep`], for what is in use under `new_id` already.
    pub fn keep_as(&self, new_id: Id, name: &str, content: Content) -> Rc<Item> {
        let items = self.items().into_iter().filter(|item| item.content.is_like(&content));
        match items.min_by_key(|item| item.binned) {
            Some(known) if known.binned => self.put(Item { binned: false, ..Item::clone(&known) }),
            Some(known) => known,
            None => self.add_as(new_id, Item::new(name, content)),
        }
    }

    /// A copy of a lesson collects results of its own.
    pub fn copy(&self, item: &Item) -> Rc<Item> {
        let mut copy = item.clone();
        if let Content::Lesson(lesson) = &mut copy.content {
            Rc::make_mut(lesson).key = self.local.new_id();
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
        let items = self.items();
        let listed = items.iter().filter(|item| !item.binned && item.content.kind() == kind);
        Names::new(listed.map(|item| item.name.as_str()))
    }
}
