//! A workbook's sheets. A deck that has been named, changed or used stays with its sheet.

use yew::prelude::*;

use super::{OpenDeck, Origin};
use crate::i18n::{Message, library, reading as texts};
use crate::import::{Draft, ListError, Sheet};
use crate::library::Stamp;
use crate::platform::files;
use crate::ui::app::{App, Note};
use crate::ui::components::{Button, Select, icons, number_choices};
use crate::ui::pages::editing::Editable;

impl OpenDeck {
    /// The deck of this sheet: one that is in the library already, or else a new one called `name`.
    /// Also returns whether it is new.
    pub fn of_sheet(app: &App, name: &str, draft: Draft, origin: Origin) -> (Self, bool) {
        if let Some(deck) = known_deck(app, &draft, &origin) {
            return (deck, false);
        }
        let deck = Self::new(app, name, Draft::default());
        deck.take_list(draft, origin);
        (deck, true)
    }

    /// Until the deck is changed or used, a look at another sheet may take its place.
    pub fn mark_as_just_read(&self) {
        let state = self.state();
        self.extras.update(|extras| extras.just_read = state);
    }

    pub(super) fn mark_as_used(&self) {
        self.extras.update(|extras| extras.just_read = None);
    }

    fn is_just_read(&self) -> bool {
        self.typing.finish();
        self.state().is_some() && self.extras.get().just_read == self.state()
    }

    fn state(&self) -> Option<(Stamp, u32)> {
        Some((self.item()?.stamp, self.app.current_visit().number))
    }
}

/// The deck that this sheet has become, or one with just its pairs.
fn known_deck(app: &App, draft: &Draft, origin: &Origin) -> Option<OpenDeck> {
    let library = app.library();
    let own = origin.file.decks.borrow().get(&origin.index).copied();
    let deck = own.and_then(|id| OpenDeck::of_item(app, id)).or_else(|| {
        let alike = library
            .find_like(&draft.content())
            .filter(|_| draft.pair_count() > 0)?;
        library.change(alike.id, |item| item.binned = false);
        OpenDeck::of_item(app, alike.id)
    })?;
    if own != deck.id() && deck.value().source() != draft.source() {
        let mut draft = draft.clone();
        draft.voices = deck.value().voices;
        deck.take_list(draft, origin.clone());
    }
    deck.set_origin(origin.clone());
    Some(deck)
}

pub fn sheet_choice(deck: &OpenDeck, origin: &Origin) -> Html {
    let sheets = &origin.file.contents.sheets;
    let choices = number_choices(0..sheets.len(), |index| sheets[index].name.clone());
    let onchange = deck.callback(|deck, index| {
        deck.app.clear_notices();
        show_sheet(deck, index).unwrap_or_else(|error| deck.app.fail(error));
    });
    html! {
        <>
            <Select<usize>
                label={texts::SHEET}
                testid="deck-sheet"
                {choices}
                chosen={origin.index}
                {onchange}
            />
            <Button
                icon={icons::COPY}
                label={texts::DECK_PER_SHEET}
                testid="deck-per-sheet"
                once=true
                onpress={deck.action(keep_each_sheet)}
            />
        </>
    }
}

fn show_sheet(deck: &OpenDeck, index: usize) -> Result<(), ListError> {
    let app = &deck.app;
    let Some(before) = deck.origin() else {
        return Ok(());
    };
    let origin = Origin {
        index,
        ..before.clone()
    };
    let draft = Draft::of_list(origin.text()?)?;
    let name = sheet_name(&origin);
    let is_just_read = deck.is_just_read();
    if is_just_read && known_deck(app, &draft, &origin).is_none() {
        deck.replace_list(origin)?;
        if deck.name() == sheet_name(&before) {
            deck.rename(name);
        }
        deck.mark_as_just_read();
        return Ok(());
    }
    before
        .file
        .decks
        .borrow_mut()
        .extend(deck.id().map(|id| (before.index, id)));
    let (other, is_new) = OpenDeck::of_sheet(app, &name, draft, origin);
    app.redirect(other.prepare_to_show());
    if is_new {
        other.mark_as_just_read();
    }
    if !is_just_read {
        app.note(texts::changes_kept(deck.name()));
    }
    Ok(())
}

/// Undo brings an earlier sheet back, but leaves the name.
pub fn follow_sheets_name(deck: &OpenDeck) {
    let Some(shown) = deck.origin() else { return };
    let is_another_sheets =
        |sheet: &Sheet| sheet.name == deck.name() && sheet.name != sheet_name(&shown);
    if shown.file.contents.sheets.iter().any(is_another_sheets) {
        deck.rename(sheet_name(&shown));
    }
}

/// The open deck stays the one of its sheet.
fn keep_each_sheet(deck: &OpenDeck) {
    let app = &deck.app;
    let Some(shown) = deck.origin() else { return };
    app.clear_notices();
    if deck.name() == files::stem(&shown.file.file) {
        deck.rename(sheet_name(&shown));
    }
    deck.mark_as_used();
    shown
        .file
        .decks
        .borrow_mut()
        .extend(deck.id().map(|id| (shown.index, id)));
    let mut names = Vec::new();
    let mut unsure = Vec::new();
    for index in 0..shown.file.contents.sheets.len() {
        let origin = Origin {
            index,
            ..shown.clone()
        };
        let name = sheet_name(&origin);
        match origin.text().and_then(Draft::of_list) {
            Ok(draft) if draft.pair_count() > 0 || index == shown.index => {
                let is_unsure = draft.list().is_some_and(|list| list.is_unsure())
                    || !origin.doubts().is_empty();
                unsure.extend((is_unsure && index != shown.index).then(|| name.clone()));
                names.push(OpenDeck::of_sheet(app, &name, draft, origin).0.name());
            }
            Ok(_) => app.fail(Message::from(texts::NO_PAIRS).about(&name)),
            Err(error) => app.fail(Message::from(error).about(&name)),
        }
    }
    let mut sentences = vec![library::added(names.join(", "))];
    sentences.extend((!unsure.is_empty()).then(|| texts::check_sheets(unsure.join(", "))));
    app.spawn(async move |app| {
        if app.library().flush().await.is_ok() {
            app.set_note(Note {
                sentences,
                action: None,
            });
        }
        Ok(())
    });
}

fn sheet_name(origin: &Origin) -> String {
    origin
        .sheet()
        .map(|sheet| sheet.name.clone())
        .unwrap_or_default()
}
