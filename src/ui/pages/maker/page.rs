use std::collections::HashSet;

use yew::prelude::*;

use super::card::CardDialog;
use super::doubts::doubts;
use super::gallery::picture_finder;
use super::list_field::ListField;
use super::listening::use_listeners;
use super::open_deck::Run;
use super::reading::guesses;
use super::rereading::{encoding_choice, questions};
use super::rows::{BLOCK, Block};
use super::sheets::{follow_sheets_name, sheet_choice};
use super::sounds::voice_choices;
use super::{OpenDeck, actions};
use crate::decks::{Deck, Pair};
use crate::engine::Id;
use crate::i18n::{Message, common, library, maker as texts, pexeso};
use crate::import::{Draft, Row};
use crate::library::media_ids;
use crate::routes::{Route, Subject};
use crate::ui::app::{App, Dialog, use_dialog, use_language};
use crate::ui::components::{Button, Checkbox, FileButton, Look, icons};
use crate::ui::pages::desk::{Section, desk, empty_page, menu};
use crate::ui::pages::editing::{
    Correction, carry_on, lessons_behind, name_field, undo_redo, use_open_item,
};
use crate::ui::pages::pexeso::deck_picker;
use crate::ui::play::{DialogContent, Frame, Heading, NoticeBoard};

pub fn open(app: &App, subject: Option<Subject>) -> Html {
    let with_file_names = OpenDeck::last().is_some_and(|last| last.extras.get().with_file_names);
    let deck = OpenDeck::show(app, subject);
    if deck.is_empty() {
        deck.extras
            .update(|extras| extras.with_file_names = with_file_names);
    }
    deck.load_photos();
    html! {
        <Maker {deck} />
    }
}

pub fn open_correction(
    app: &App,
    deck: &Deck,
    correction: Correction,
    apply: impl Fn(Deck) -> Result<(), Message> + 'static,
) -> Html {
    let deck = Correction::open(app, Draft::of(deck), move |draft| {
        apply(Deck {
            pairs: draft.pairs(),
            voices: draft.spoken_voices(),
            ..Deck::default()
        })
    });
    deck.load_photos();
    html! {
        <Maker {deck} {correction} />
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    deck: OpenDeck,
    #[prop_or_default]
    correction: Option<Correction>,
}

// A component that may draw nothing has an element around it. Yew fails to put a new component
// before such a one while the node after it is being removed.
#[component]
fn Maker(Props { deck, correction }: &Props) -> Html {
    let language = use_language();
    let draft = use_open_item(deck);
    let dialog = use_dialog().and_then(|dialog| match dialog {
        Dialog::Homework => Some(actions::homework_dialog(deck)),
        _ => card_dialog(deck, &dialog),
    });
    use_listeners(deck);
    use_effect_with(deck.origin().map(|origin| origin.index), {
        let deck = deck.clone();
        move |_| follow_sheets_name(&deck)
    });

    let rows = draft.rows();
    let cards = Deck {
        pairs: rows.iter().map(|row| row.pair.clone()).collect(),
        voices: draft.spoken_voices(),
        ..Deck::default()
    };
    let is_empty = rows.is_empty();
    let missing = missing_photos(deck, &cards);
    let questions = deck
        .origin()
        .map(|origin| questions(deck, &origin))
        .unwrap_or_default();
    let has_translations = cards
        .pairs
        .iter()
        .any(|Pair([front, back])| front.text() != back.text());
    let onadd =
        deck.action(|deck| deck.try_change(None, |draft| draft.add(Pair::of_texts("", ""))));
    let heading = Heading {
        back: correction
            .as_ref()
            .map(|correction| correction.back.clone()),
        ..Heading::with_help(texts::MAKER, texts::MAKER_RULES, texts::MAKER_KEYS)
    };
    let is_item = correction.is_none();
    let tools = html! {
        if is_item {
            <Button
                icon={icons::ADD}
                label={texts::NEW_DECK}
                testid="new"
                once=true
                onpress={deck.app.going_to(Route::DeckMaker(None))}
            />
            if !is_empty {
                <Button
                    icon={icons::SHARE}
                    label={common::SHARE}
                    testid="share"
                    onpress={deck.action(actions::share)}
                />
            }
        }
    };

    let content = html! {
        <div class="maker">
            { sources(deck, &draft, &cards, is_item) }
            <div class="stack">
                <NoticeBoard />
                if let Some(correction) = correction {
                    { correction.explanation(language) }
                } else {
                    { name_and_actions(deck, &cards) }
                }
                <div class="row summary">
                    <div role="status">
                        <h2>{ pexeso::pairs(rows.len()).get(language) }</h2>
                    </div>
                    { lessons_behind(deck) }
                    { undo_redo(deck) }
                </div>
                if !is_empty {
                    { picture_finder(deck, has_translations, language) }
                }
                if missing > 0 {
                    <p class="warning" data-testid="missing-pictures">
                        { library::missing_photos(missing).get(language) }
                    </p>
                }
                <div class="stack snug">{ doubts(deck, &draft, questions, language) }</div>
                if is_empty {
                    { empty_page(icons::CARDS, texts::EMPTY_PREVIEW, Html::default(), language) }
                }
                { pair_blocks(deck, &rows, &cards) }
                <Button
                    icon={icons::ADD}
                    label={texts::ADD_PAIR}
                    testid="add-pair"
                    onpress={onadd}
                />
                { carry_on(deck) }
            </div>
        </div>
    };
    html! {
        <Frame {heading} {tools} {dialog} picker={is_item.then(deck_picker)}>
            { desk(Section::Library, content, language) }
        </Frame>
    }
}

/// The list, the files, and how they are read.
fn sources(deck: &OpenDeck, draft: &Draft, cards: &Deck, is_item: bool) -> Html {
    let language = deck.app.language();
    let ontype = deck.callback(|deck, source: String| {
        deck.app.drop_errors();
        deck.type_in(Run::List, move |deck| {
            deck.try_change(Some(Run::List), |draft| draft.set_source(&source))
        });
    });
    html! {
        <div class="stack sources">
            <ListField list={draft.source().clone()} {ontype} />
            <div class="uploads">
                if is_item {
                    <FileButton icon={icons::UPLOAD} label={texts::UPLOAD_LIST} testid="deck-file" />
                }
                <FileButton
                    icon={icons::PICTURE}
                    label={texts::ADD_PICTURES}
                    testid="picture-files"
                    accept="image/*"
                />
            </div>
            if let Some(origin) = deck.origin() {
                if origin.file.contents.sheets.len() > 1 {
                    { sheet_choice(deck, &origin) }
                }
                if let Some(decoding) = &origin.file.contents.decoding {
                    { encoding_choice(deck, decoding, language) }
                }
            }
            <div
                class="stack"
            >
                { guesses(deck, draft, language) }
            </div>
            if !cards.pairs.is_empty() {
                { voice_choices(deck, cards.settled_voices(language), language) }
            }
            <Checkbox
                label={texts::WITH_FILE_NAME}
                checked={deck.extras.get().with_file_names}
                onchange={deck.callback(pair_with_names)}
            />
        </div>
    }
}

fn name_and_actions(deck: &OpenDeck, cards: &Deck) -> Html {
    let disabled = cards.pairs.is_empty();
    let onname = deck.callback(|deck, name| deck.type_in(Run::Name, |deck| deck.rename(name)));
    let rare = html! {
        <>
            <Button
                icon={icons::PRINT}
                label={pexeso::PRINT}
                testid="print"
                {disabled}
                once=true
                onpress={deck.action(actions::print)}
            />
            <Button
                icon={icons::DOWNLOAD}
                label={texts::EXPORT}
                testid="export"
                {disabled}
                once=true
                onpress={deck.action(actions::export)}
            />
            <Button
                icon={icons::DOWNLOAD}
                label={texts::EXPORT_CSV}
                testid="export-csv"
                disabled={disabled || !cards.is_text()}
                once=true
                onpress={deck.action(actions::export_csv)}
            />
        </>
    };
    html! {
        <div class="row actions">
            { name_field(deck, None, onname) }
            <Button
                icon={icons::PLAY}
                label={common::PLAY}
                look={Look::Primary}
                testid="play"
                {disabled}
                once=true
                onpress={deck.action(actions::play)}
            />
            <Button
                icon={icons::LESSON}
                label={pexeso::HOMEWORK}
                testid="homework"
                {disabled}
                once=true
                onpress={deck.app.showing(Dialog::Homework)}
            />
            { menu(rare, None, deck.app.language()) }
        </div>
    }
}

fn pair_blocks(deck: &OpenDeck, rows: &[Row], cards: &Deck) -> Html {
    let faults = cards.faults();
    let suggestions = deck.extras.get().suggestions.clone();
    let suggested = |row: &Row| suggestions.get(&row.id).cloned().unwrap_or_default();
    html! {
        <div class="pairs">
            for (index, (rows, faults)) in rows.chunks(BLOCK).zip(faults.chunks(BLOCK)).enumerate() {
                <Block
                    key={index}
                    deck={deck.clone()}
                    first={index * BLOCK}
                    rows={rows.to_vec()}
                    faults={faults.to_vec()}
                    suggested={rows.iter().map(suggested).collect::<Vec<_>>()}
                />
            }
        </div>
    }
}

fn card_dialog(deck: &OpenDeck, dialog: &Dialog) -> Option<DialogContent> {
    let &Dialog::Card { row, side } = dialog else {
        return None;
    };
    let face = deck.value().pair(row)?.0[side].clone();
    let body = html! {
        <CardDialog deck={deck.clone()} id={row} {side} {face} />
    };
    Some(DialogContent {
        title: texts::CARD,
        body,
    })
}

/// How many of the deck's pictures and sounds are not on this device.
fn missing_photos(deck: &OpenDeck, cards: &Deck) -> usize {
    let extras = deck.extras.get();
    let is_missing = |id: &Id| extras.photos.get(id).is_some_and(Option::is_none);
    media_ids(&cards.pairs)
        .filter(is_missing)
        .collect::<HashSet<_>>()
        .len()
}

fn pair_with_names(deck: &OpenDeck, on: bool) {
    deck.extras.update(|extras| extras.with_file_names = on);
    deck.change(None, |draft| draft.pair_with_names(on));
}
