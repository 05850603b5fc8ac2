//! What the deck maker hears from the whole page: keys, pastes, leaving, and the deck's deletion.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::OpenDeck;
use crate::engine::History;
use crate::platform::clipboard::{self, Pasted};
use crate::platform::keys::{self, Key};
use crate::routes::Route;
use crate::ui::app::{Dialog, Subscription};

#[hook]
pub fn use_listeners(deck: &OpenDeck) {
    use_effect_with(deck.clone(), |deck| {
        let listeners = (
            listen_to_keys(deck.clone()),
            take_pastes(deck.clone()),
            finish_typing_before_leaving(deck),
            leave_when_deleted(deck.clone()),
        );
        || drop(listeners)
    });
}

fn listen_to_keys(deck: OpenDeck) -> EventListener {
    keys::listen(Box::new(move |key| {
        match key {
            Key::Undo => deck.step(History::undo),
            Key::Redo => deck.step(History::redo),
            _ => return false,
        }
        true
    }))
}

/// Pasted text joins the list as further lines.
fn take_pastes(deck: OpenDeck) -> EventListener {
    clipboard::on_paste(move |pasted| match pasted {
        Pasted::Files(files) => deck.app.open_files(files),
        Pasted::Text(text) => {
            deck.app.drop_errors();
            deck.try_change(None, |draft| draft.append(&text));
        }
    })
}

fn finish_typing_before_leaving(deck: &OpenDeck) -> [EventListener; 4] {
    ["beforeunload", "pagehide", "visibilitychange", "focusout"].map(|name| {
        let deck = deck.clone();
        EventListener::new(&window(), name, move |_| deck.typing.finish())
    })
}

/// A deck that is deleted in this page's own dialog gives way to a new one behind it.
fn leave_when_deleted(deck: OpenDeck) -> Subscription {
    let app = deck.app.clone();
    app.autosave.item_readers.subscribe(move || {
        let is_choosing = deck.app.screen.get().dialog == Some(Dialog::Decks);
        if is_choosing && deck.item().is_some_and(|item| item.binned) {
            deck.app.redirect(Route::DeckMaker(None));
        }
    })
}
