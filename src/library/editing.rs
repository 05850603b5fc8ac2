//! Saves an editor's changes to an item, and never overwrites those of another tab.

use std::rc::Rc;

use super::{Content, Database, Item, Library};
use crate::engine::Id;

#[derive(Default)]
pub struct Editing {
    /// The item and its content as this editor last saw it. A new one has none until it is saved.
    seen: Option<(Id, Content)>,
    /// The name field as it stands, which may be empty.
    name: String,
    /// The item's name when the field was last filled or typed in.
    stored_name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    InPlace,
    /// Another tab has changed the item, so both versions are kept.
    AsCopy,
}

impl Editing {
    pub fn of(item: &Item) -> Self {
        Self {
            seen: Some((item.id, item.content.clone())),
            name: item.name.clone(),
            stored_name: item.name.clone(),
        }
    }

    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    pub fn id(&self) -> Option<Id> {
        self.seen.as_ref().map(|seen| seen.0)
    }

    /// Whether the item is outside the bin and just as this editor left it.
    pub fn is_current<D: Database>(&self, library: &Library<D>) -> bool {
        self.seen.as_ref().is_none_or(|(id, content)| {
            library
                .get(*id)
                .is_some_and(|item| !item.binned && item.content.is_same_work(content))
        })
    }

    /// The item as another tab or page has changed it, which this editor has now seen.
    pub fn catch_up<D: Database>(&mut self, library: &Library<D>) -> Option<Rc<Item>> {
        let item = library.get(self.id()?)?;
        self.seen = Some((item.id, item.content.clone()));
        Some(item)
    }

    /// What the name field shows: what was typed, unless the item has been renamed elsewhere since.
    pub fn name<D: Database>(&self, library: &Library<D>) -> String {
        let renamed = self
            .id()
            .and_then(|id| library.get(id))
            .filter(|item| item.name != self.stored_name);
        renamed.map_or_else(|| self.name.clone(), |item| item.name.clone())
    }

    /// An item that was deleted meanwhile comes back. `untitled` stands in for an empty name.
    pub fn save<D: Database>(
        &mut self,
        library: &Library<D>,
        content: Content,
        untitled: &str,
    ) -> Saved {
        self.save_with(library, content, untitled, |_| {})
    }

    /// As [`Self::save`]. `describe` fills in what the item holds beside its content.
    pub fn save_with<D: Database>(
        &mut self,
        library: &Library<D>,
        content: Content,
        untitled: &str,
        describe: impl FnOnce(&mut Item),
    ) -> Saved {
        self.name = self.name(library);
        let stored = self.id().and_then(|id| library.get(id));
        let is_as_seen = |item: &Item| {
            self.seen
                .as_ref()
                .is_some_and(|seen| seen.1 == item.content)
        };
        let saved = match &stored {
            // A copy of a lesson would be parted from its results, so the planner follows other
            // tabs.
            Some(item)
                if is_as_seen(item) || item.content == content || item.lesson().is_some() =>
            {
                library.change(item.id, |item| {
                    item.content = content.clone();
                    item.binned = false;
                    describe(item);
                });
                self.seen = Some((item.id, content));
                return Saved::InPlace;
            }
            Some(_) => Saved::AsCopy,
            None => Saved::InPlace,
        };
        let mut item = Item::new(self.name_or(untitled), content);
        item.author = stored
            .map(|stored| stored.author.clone())
            .unwrap_or_default();
        describe(&mut item);
        *self = Self::of(&library.add(item));
        saved
    }

    /// A typed name is never numbered, or the number would land in the middle of the typing.
    pub fn rename<D: Database>(&mut self, library: &Library<D>, name: String, untitled: &str) {
        self.name = name;
        self.stored_name = self.name_or(untitled).into();
        if let Some(id) = self.id() {
            library.change(id, |item| item.name.clone_from(&self.stored_name));
        }
    }

    fn name_or<'a>(&'a self, untitled: &'a str) -> &'a str {
        Some(self.name.trim())
            .filter(|name| !name.is_empty())
            .unwrap_or(untitled)
    }
}
