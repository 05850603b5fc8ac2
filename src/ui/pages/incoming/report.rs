//! Tells the user what became of the files.

use std::cmp::Reverse;

use super::find::{Find, OpenedFile};
use crate::i18n::{Message, library, mending, mosaic, opened as texts, reading, results};
use crate::library::Item;
use crate::routes::Route;
use crate::ui::app::{Action, App, FileOutcome, FileRow, Note};
use crate::ui::pages::maker::OpenDeck;

/// A file's content shows for itself, so only faults and what is out of sight need words.
/// `left` is the deck that has made room for it.
pub async fn one_file(app: &App, file: OpenedFile, left: Option<OpenDeck>, is_on_show: bool) {
    let mut names = Vec::from_iter(left.map(|deck| deck.name()));
    names.extend(file.finds.iter().filter_map(Find::name));
    let mut note = Note::default();
    for find in file.finds {
        match find {
            Find::Fault(error) => app.fail(error.about(&file.name)),
            Find::Level(level) => {
                note = level.offer_to_replace(app).unwrap_or_default();
                if let Some(error) = &level.error {
                    app.fail(error.clone().about(&file.name));
                    let act = app.going_to(Route::Editor(Some(level.item.id.into())));
                    let action = Action {
                        label: mending::MEND,
                        testid: "mend-level",
                        act,
                    };
                    note = Note {
                        sentences: vec![mending::KEPT.into()],
                        action: Some(action),
                    };
                }
                note.sentences.extend(level.doubts);
            }
            Find::ListWithoutPairs { .. } => {
                app.fail(Message::from(reading::NO_PAIRS).about(&file.name))
            }
            Find::Results(counts, _) => note
                .sentences
                .push(results::collected(counts.new, counts.known)),
            Find::Restored(restored) => note = restored,
            _ => {}
        }
    }
    if names.len() > usize::from(is_on_show) && app.library().flush().await.is_ok() {
        note.sentences.push(library::added(names.join(", ")));
    }
    if !note.sentences.is_empty() {
        app.set_note(note);
    }
}

/// `here` is the page that they were opened on.
pub fn several_files(app: &App, files: Vec<OpenedFile>, here: &Route) {
    let row = |file: OpenedFile| {
        let offer = |find: &Find| {
            if let Find::Level(level) = find {
                level.offer_to_replace(app)
            } else {
                None
            }
        };
        let offers: Vec<Note> = file.finds.iter().filter_map(offer).collect();
        let (outcomes, notes): (Vec<_>, Vec<_>) = file
            .finds
            .into_iter()
            .map(|find| describe(app, find, here))
            .unzip();
        FileRow {
            name: file.name,
            outcome: outcomes.into_iter().max().unwrap_or_default(),
            notes: [notes, offers].concat(),
        }
    };
    let mut rows: Vec<FileRow> = files.into_iter().map(row).collect();
    rows.sort_by_key(|row| Reverse(row.outcome));
    app.notices.update(|notices| notices.files = rows);
}

fn describe(app: &App, find: Find, here: &Route) -> (FileOutcome, Note) {
    let doubts = doubts(&find);
    let is_faulty = match &find {
        Find::Deck { deck, .. } => deck.value().pair_count() == 0,
        Find::Level(level) => level.error.is_some(),
        find => matches!(find, Find::Fault(_) | Find::ListWithoutPairs { .. }),
    };
    let (outcome, label, testid) = match (is_faulty, doubts.is_empty()) {
        (true, _) if matches!(find, Find::Level(_)) => {
            (FileOutcome::Faulty, texts::MEND, "mend-level")
        }
        (true, _) => (FileOutcome::Faulty, texts::MEND, "mend"),
        (false, false) => (FileOutcome::Doubt, texts::CHECK, "check"),
        (false, true) => (FileOutcome::Ok, texts::OPEN, "show"),
    };
    let mut sentences = what_it_became(&find);
    sentences.extend(doubts);
    let here = here.clone();
    let action = match find {
        Find::Restored(note) => note.action,
        Find::Fault(_) | Find::Medium(_) => None,
        find => {
            let act = app.callback(move |app, ()| {
                match find.route(app, &here) {
                    // The wall itself is the overview.
                    Some(route @ Route::Wall(..)) => app.go(route),
                    Some(route) => app.go_with_notices(route),
                    None => {}
                }
            });
            Some(Action { label, testid, act })
        }
    };
    (outcome, Note { sentences, action })
}

fn what_it_became(find: &Find) -> Vec<Message> {
    let sentence = match find {
        Find::Item(item) if item.drawing().is_some() => texts::level(&item.name),
        Find::Item(item) => texts::item(&item.name),
        Find::Traced(level) => texts::level(level.name()),
        Find::Deck { deck, is_new } => match deck.value().pair_count() {
            0 => reading::NO_PAIRS.into(),
            count if *is_new => texts::deck(deck.name(), count),
            count => return vec![texts::deck(deck.name(), count), texts::ALREADY_HERE.into()],
        },
        Find::Medium(deck) => texts::in_deck(deck.name()),
        Find::Results(counts, _) => results::collected(counts.new, counts.known),
        Find::Link(_) => texts::LINK.into(),
        Find::Restored(note) => return note.sentences.clone(),
        Find::ListWithoutPairs { name, origin, .. } if origin.file.contents.sheets.len() > 1 => {
            Message::from(reading::NO_PAIRS).about(name)
        }
        Find::ListWithoutPairs { .. } => reading::NO_PAIRS.into(),
        Find::Level(level) => level
            .error
            .clone()
            .unwrap_or(texts::level(&level.item.name)),
        Find::Fault(error) => error.clone(),
    };
    vec![sentence]
}

fn doubts(find: &Find) -> Vec<Message> {
    match find {
        Find::Deck { deck, .. } => deck_doubts(deck),
        Find::Item(item) => Vec::from_iter(unwinnable(item)),
        Find::Level(level) => level
            .doubts
            .iter()
            .cloned()
            .chain(unwinnable(&level.item))
            .collect(),
        _ => Vec::new(),
    }
}

fn unwinnable(item: &Item) -> Option<Message> {
    let faults = item.drawing()?.level().ok()?.faults().len();
    (faults > 0).then(|| mosaic::unwinnable(faults))
}

fn deck_doubts(deck: &OpenDeck) -> Vec<Message> {
    let mut doubts = Vec::new();
    if let Some(origin) = deck.origin() {
        doubts.extend(origin.doubts().into_iter().map(|(words, _)| words));
    }
    if let Some(list) = deck.value().list().filter(|list| list.is_unsure()) {
        doubts.extend(
            list.doubts
                .iter()
                .map(|doubt| reading::doubt(&doubt.about).0),
        );
        doubts.extend((!list.remarks.is_empty()).then(|| reading::remarks(list.remarks.len())));
    }
    doubts
}
