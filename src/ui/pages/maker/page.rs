use std::collections::HashSet;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::bench::{Bench, Run};
use super::card::CardDialog;
use super::doubts::Doubts;
use super::gallery::Finder;
use super::origin::{OriginChoices, questions};
use super::reading::Guesses;
use super::rows::{BLOCK, Block};
use super::sounds::VoiceChoices;
use crate::decks::{Deck, Pair};
use crate::engine::{History, Id};
use crate::formats::query::Query;
use crate::games::pexeso::Table;
use crate::i18n::{common, errors, library, maker as texts, pexeso};
use crate::import::{Row, to_csv};
use crate::library::{Item, media_ids};
use crate::platform::clipboard::{self, Pasted};
use crate::platform::files;
use crate::platform::keys::{self, Key};
use crate::routes::{Opening, Paper, Route, Subject};
use crate::ui::app::{App, Dialog, use_app, use_language, use_store};
use crate::ui::components::{Button, Checkbox, FileButton, Look, TextArea, TextField, icons};
use crate::ui::pages::pexeso::deck_picker;
use crate::ui::play::{
    DialogContent, Frame, Heading, NoticeBoard, UndoRedo, deck_offer, download_items,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Bench,
}

pub fn open(app: &App, deck: Option<Subject>) -> Html {
    html! { <Maker bench={Bench::for_launch(app, &deck)} /> }
}

/// A component that may draw nothing has an element around it. Yew fails to put a new component
/// before such a one while the node after it is being removed.
#[component]
pub fn Maker(Props { bench }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    let bench = bench.clone();
    use_memo(bench.clone(), |bench| {
        (
            listen_to_keys(bench.clone()),
            take_pastes(&app, bench.clone()),
            finish_before_leaving(bench),
            leave_when_deleted(&app, bench.clone()),
        )
    });
    use_store(bench.open());
    // The deck can be renamed in the dialog.
    use_store(&app.screen);
    let (draft, open) = (bench.draft(), bench.open().get());
    let (rows, origin) = (draft.rows(), bench.origin());
    let deck = Deck {
        pairs: rows.iter().map(|row| row.pair.clone()).collect(),
        voices: draft.voices,
        ..Deck::default()
    };
    let (faults, is_empty) = (deck.faults(), rows.is_empty());
    let is_missing = |id: &Id| open.photos.get(id).is_some_and(Option::is_none);
    let missing = media_ids(&deck.pairs).filter(is_missing).collect::<HashSet<_>>().len();
    let on = |act: fn(&App, &Bench)| {
        let bench = bench.clone();
        app.callback(move |app, ()| act(app, &bench))
    };
    let (typed, renamed, switched) = (bench.clone(), bench.clone(), bench.clone());
    let ontype = app.callback(move |app, source: String| {
        app.drop_errors();
        typed.type_in(Run::List, move |bench| {
            bench.change(Some(Run::List), |draft| draft.set_source(&source))
        });
    });
    let card = if let Some(Dialog::Card { row, side }) = app.screen.get().dialog {
        Some((row, side))
    } else {
        None
    };
    let dialog = card.and_then(|(id, side)| {
        let face = draft.pair(id)?.0[side].clone();
        Some(DialogContent {
            title: texts::CARD,
            body: html! { <CardDialog bench={bench.clone()} {id} {side} {face} /> },
        })
    });
    let has_translations = deck.pairs.iter().any(|Pair([front, back])| front.text() != back.text());
    let suggested = |rows: &[Row]| {
        rows.iter()
            .map(|row| open.suggestions.get(&row.id).cloned().unwrap_or_default())
            .collect::<Vec<_>>()
    };
    let tools = html! {
        <>
            <Button icon={icons::ADD} label={texts::NEW_DECK} testid="new" once=true onpress={on(|app, _| app.go(Route::DeckMaker(None)))} />
            if !is_empty { <Button icon={icons::SHARE} label={common::SHARE} testid="share" onpress={on(share)} /> }
        </>
    };
    html! {
        <Frame {tools} {dialog} heading={Heading::with_help(texts::MAKER, texts::MAKER_RULES, texts::MAKER_KEYS)} picker={deck_picker()}>
            <div class="maker">
                <div class="stack sources">
                    <TextArea label={texts::PASTE} testid="deck-text" value={draft.source().clone()} placeholder={texts::PASTE_EXAMPLE.get(language)} oninput={ontype} />
                    <div class="uploads">
                        <FileButton icon={icons::UPLOAD} label={texts::UPLOAD_LIST} testid="deck-file" />
                        <FileButton icon={icons::PICTURE} label={texts::ADD_PICTURES} testid="picture-files" accept="image/*" />
                    </div>
                    if let Some(origin) = origin.clone() { <OriginChoices bench={bench.clone()} {origin} /> }
                    <div class="stack"><Guesses bench={bench.clone()} draft={draft.clone()} /></div>
                    if !is_empty { <VoiceChoices bench={bench.clone()} voices={deck.settled_voices(language)} /> }
                    <Checkbox label={texts::WITH_FILE_NAME} checked={open.with_file_names} onchange={move |on| pair_with_names(&switched, on)} />
                </div>
                <div class="stack">
                    <NoticeBoard />
                    <div class="row actions">
                        <TextField label={common::NAME} value={bench.name()} placeholder={pexeso::UNTITLED.get(language)} oninput={Callback::from(move |name| renamed.type_in(Run::Name, |bench| bench.rename(name)))} />
                        <Button icon={icons::PLAY} label={common::PLAY} look={Look::Primary} testid="play" disabled={is_empty} once=true onpress={on(|app, bench| leave_for(app, bench, |id| Route::Pexeso(Opening::Picked(id.into()))))} />
                        <Button icon={icons::PRINT} label={pexeso::PRINT} testid="print" disabled={is_empty} once=true onpress={on(|app, bench| leave_for(app, bench, |id| Route::Print(Paper::Pexeso, Query::of("deck", id))))} />
                        <Button icon={icons::DOWNLOAD} label={texts::EXPORT} testid="export" disabled={is_empty} once=true onpress={on(export)} />
                        <Button icon={icons::DOWNLOAD} label={texts::EXPORT_CSV} testid="export-csv" disabled={is_empty || !deck.is_text()} once=true onpress={on(export_csv)} />
                    </div>
                    <div class="row summary">
                        <div role="status"><h2>{pexeso::pairs(rows.len()).get(language)}</h2></div>
                        <UndoRedo
                            can_undo={open.history.can_undo()}
                            can_redo={open.history.can_redo()}
                            onundo={on(|_, bench| bench.step(History::undo))}
                            onredo={on(|_, bench| bench.step(History::redo))}
                        />
                    </div>
                    if !is_empty { <Finder bench={bench.clone()} how={open.illustration} {has_translations} /> }
                    if missing > 0 { <p class="warning" data-testid="missing-pictures">{library::missing_photos(missing).get(language)}</p> }
                    <div class="stack snug"><Doubts bench={bench.clone()} draft={draft.clone()} questions={origin.map(|origin| questions(&app, &bench, &origin)).unwrap_or_default()} /></div>
                    if is_empty { <p class="quiet">{texts::EMPTY_PREVIEW.get(language)}</p> }
                    <div class="pairs">
                        for (index, (rows, faults)) in rows.chunks(BLOCK).zip(faults.chunks(BLOCK)).enumerate() {
                            <Block key={index} bench={bench.clone()} first={index * BLOCK} rows={rows.to_vec()} faults={faults.to_vec()} suggested={suggested(rows)} />
                        }
                    </div>
                    <Button icon={icons::ADD} label={texts::ADD_PAIR} testid="add-pair" onpress={on(|_, bench| bench.change(None, |draft| draft.add(Pair::of_texts("", ""))))} />
                </div>
            </div>
        </Frame>
    }
}

fn listen_to_keys(bench: Bench) -> EventListener {
    keys::listen(Box::new(move |key| {
        match key {
            Key::Undo => bench.step(History::undo),
            Key::Redo => bench.step(History::redo),
            _ => return false,
        }
        true
    }))
}

/// Pasted text joins the list as further lines.
fn take_pastes(app: &App, bench: Bench) -> EventListener {
    let app = app.clone();
    clipboard::on_paste(move |pasted| match pasted {
        Pasted::Files(files) => app.open_files(files),
        Pasted::Text(text) => {
            app.drop_errors();
            bench.change(None, |draft| draft.append(&text));
        }
    })
}

fn finish_before_leaving(bench: &Bench) -> [EventListener; 4] {
    ["beforeunload", "pagehide", "visibilitychange", "focusout"].map(|name| {
        let bench = bench.clone();
        EventListener::new(&window(), name, move |_| bench.finish_typing())
    })
}

fn pair_with_names(bench: &Bench, on: bool) {
    bench.open().update(|open| open.with_file_names = on);
    bench.change(None, |draft| {
        draft.pair_with_names(on);
        Ok(())
    });
}

/// A deck that is deleted in this page's own dialog gives way to a new one behind it.
fn leave_when_deleted(app: &App, bench: Bench) -> Rc<dyn Fn()> {
    let heard = app.clone();
    app.autosave.item_readers.subscribe(move || {
        if heard.screen.get().dialog == Some(Dialog::Decks)
            && bench.item().is_some_and(|item| item.binned)
        {
            heard.redirect(Route::DeckMaker(None));
        }
    })
}

/// Waits for pictures that are still being added, unless the teacher has gone elsewhere by then.
fn when_ready(app: &App, bench: &Bench, then: impl AsyncFnOnce(App, Rc<Item>) + 'static) {
    let (app, bench, visit) = (app.clone(), bench.clone(), app.visit.get().clone());
    spawn_local(async move {
        app.jobs.finished().await;
        let is_still_here = *app.visit.get() == visit;
        if is_still_here && let Some(item) = bench.save() {
            then(app, item).await;
        }
    });
}

fn leave_for(app: &App, bench: &Bench, route: fn(Id) -> Route) {
    when_ready(app, bench, async move |app, item| {
        if route(item.id).opening().is_some()
            && !item.deck().is_some_and(|deck| deck.can_be_dealt())
        {
            return app.fail(errors::DECK_TOO_SHORT);
        }
        app.go(route(item.id));
    });
}

fn share(app: &App, bench: &Bench) {
    when_ready(app, bench, async |app, item| {
        let offer = deck_offer(
            &Table::default().for_deck(String::new(), &item.deck().unwrap_or_default()),
            Item::clone(&item),
        )
        .await;
        app.show(Dialog::Share(Rc::new(offer)));
    });
}

fn export(app: &App, bench: &Bench) {
    when_ready(app, bench, async |app, item| {
        download_items(&app, item.name.clone(), vec![Item::clone(&item)])
    });
}

fn export_csv(app: &App, bench: &Bench) {
    when_ready(app, bench, async |_, item| {
        item.deck()
            .into_iter()
            .for_each(|deck| files::download_text(&format!("{}.csv", deck.name), &to_csv(&deck)));
    });
}
