//! Keeps the deck maker's deck on the shelf, without overwriting what another tab has saved.

use std::cell::RefCell;
use std::rc::Rc;

use trojhra::decks::Deck;
use trojhra::i18n::{errors, pexeso as texts};
use wasm_bindgen_futures::spawn_local;
use yew::html::Scope;

use super::maker::{Maker, Msg};
use super::shelf;
use crate::platform::storage;
use crate::ui::language::t;
use crate::ui::route::Route;
use crate::ui::shell::{Command, Launch, Shell};

/// Per tab, so that a second tab starts a deck of its own.
const OPEN_DECK: &str = "trojhra.deck-maker";

/// Where a deck is stored. Saves run one after another, and the last one wins.
#[derive(Default)]
struct Storage {
    id: String,
    /// The deck as this tab last saw it on the shelf.
    stored: Option<Deck>,
    waiting: Option<Deck>,
    is_saving: bool,
    /// The page to open with the deck once it is saved.
    then: Option<Route>,
}

#[derive(Default)]
pub struct Autosave(Rc<RefCell<Storage>>);

impl Autosave {
    /// The deck that this tab had open.
    pub fn last_id() -> Option<String> {
        storage::tab_value(OPEN_DECK)
    }

    /// Without an id, the deck gets one when it is first saved.
    pub fn of(id: Option<String>, deck: &Deck) -> Self {
        storage::set_tab_value(OPEN_DECK, id.as_deref().unwrap_or(""));
        let stored = id.is_some().then(|| deck.clone());
        Self(Rc::new(Storage { stored, id: id.unwrap_or_default(), ..Storage::default() }.into()))
    }

    pub fn is_of(&self, id: &str) -> bool {
        self.0.borrow().id == id
    }

    pub fn then_open(&self, route: Route) {
        self.0.borrow_mut().then = Some(route);
    }

    pub fn save(&self, deck: &Deck, shell: &Shell, maker: &Scope<Maker>) {
        let mut storage = self.0.borrow_mut();
        if storage.stored.is_none() && !storage.is_saving && deck.pairs.is_empty() {
            return;
        }
        storage.waiting = Some(deck.clone());
        if !std::mem::replace(&mut storage.is_saving, true) {
            spawn_local(keep_saving(self.0.clone(), shell.clone(), maker.clone()));
        }
    }
}

/// Outlives the page, so that the last keystroke before Esc is saved too.
async fn keep_saving(storage: Rc<RefCell<Storage>>, shell: Shell, maker: Scope<Maker>) {
    let next = || {
        let mut storage = storage.borrow_mut();
        storage.waiting.take().map(|deck| (deck, storage.id.clone(), storage.stored.take()))
    };
    while let Some((mut deck, mut id, stored)) = next() {
        if stored.is_none() || shelf::get(&id).await != stored {
            if stored.is_some() {
                shell.tell(Command::Note(texts::SAVED_AS_COPY.into()));
            }
            let wanted = Some(deck.name.trim())
                .filter(|name| !name.is_empty())
                .unwrap_or(t(texts::UNTITLED));
            let name = shelf::free_name(wanted, &shelf::list().await);
            if let Some(later) =
                storage.borrow_mut().waiting.as_mut().filter(|later| later.name == deck.name)
            {
                later.name.clone_from(&name);
            }
            maker.send_message(Msg::Named(std::mem::replace(&mut deck.name, name.clone()), name));
            id = shelf::new_id();
            storage::set_tab_value(OPEN_DECK, &id);
        }
        if !shelf::put(&id, &deck).await {
            shell.fail(errors::DECK_NOT_SAVED);
        }
        let mut storage = storage.borrow_mut();
        (storage.id, storage.stored) = (id, Some(deck));
    }
    let mut storage = storage.borrow_mut();
    storage.is_saving = false;
    if let Some(route) = storage.then.take() {
        shell.tell(Command::Go(route, Launch::Deck(storage.id.clone())));
    }
}
