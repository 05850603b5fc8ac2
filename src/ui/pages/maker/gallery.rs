//! The picture library in the deck maker: finding pictures for all the words, or one by hand.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::bench::Bench;
use crate::decks::{Catalogue, Entry, Face, Shelf, Tongue};
use crate::engine::Language;
use crate::i18n::{common, library, pictures as texts};
use crate::import::Illustration;
use crate::platform::picture_library;
use crate::ui::app::{App, use_app, use_language};
use crate::ui::components::{Button, Choice, FacePicture, Select, TextField, icons, named_choices};

/// Each picture is a download of its own.
const AT_ONCE: usize = 40;

#[derive(Default)]
struct Loaded(RefCell<Option<Rc<Catalogue>>>);

async fn catalogue(app: &App) -> Option<Rc<Catalogue>> {
    let loaded = app.kept::<Loaded>();
    if loaded.0.borrow().is_none() {
        match picture_library::fetch("index.txt").await {
            Some(index) => _ = loaded.0.replace(Some(Rc::new(Catalogue::parse(&index)))),
            None => app.fail(texts::NOT_LOADED),
        }
    }
    loaded.0.borrow().clone()
}

pub fn picture(emoji: &str) -> Html {
    html! { <FacePicture face={Face::Picture { emoji: emoji.into(), words: String::new(), captioned: false }} /> }
}

fn find_pictures(app: &App, bench: &Bench) {
    let bench = bench.clone();
    app.clear_notices();
    app.run_job(library::READING_FILES, async move |app, job| {
        let Some(catalogue) = catalogue(&app).await.filter(|_| job.goes_on()) else { return };
        let (how, mut suggestions) = (bench.open().get().illustration, Default::default());
        bench.change(None, |draft| {
            suggestions = draft.find_pictures(&catalogue, how);
            Ok(())
        });
        let pairs = bench.draft().pairs();
        let pictured = pairs
            .iter()
            .filter(|pair| pair.0.iter().any(|face| !matches!(face.seen(), Face::Text(_))));
        app.note(texts::found(pictured.count(), pairs.len()));
        bench.open().update(|open| open.suggestions = Rc::new(suggestions));
    });
}

#[derive(PartialEq, Properties)]
pub struct FinderProps {
    pub bench: Bench,
    pub how: Illustration,
    /// Whether some pair has two different words.
    pub has_translations: bool,
}

#[component]
pub fn Finder(FinderProps { bench, how, has_translations }: &FinderProps) -> Html {
    let (app, language, found, arranged) =
        (use_app(), use_language(), bench.clone(), bench.clone());
    let arrange = move |how| {
        arranged.open().update(|open| open.illustration = how);
        arranged.change(None, |draft| {
            draft.arrange_pictures(how);
            Ok(())
        });
    };
    html! {
        <div class="row actions">
            <Button icon={icons::SEARCH} label={texts::FIND} testid="find-pictures" once=true onpress={app.callback(move |app, ()| find_pictures(app, &found))} />
            if *has_translations {
                <Select<Illustration> label={texts::PLACE} testid="picture-place" choices={named_choices(|how| texts::illustration(how).get(language))} chosen={*how} onchange={arrange} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct GalleryProps {
    /// What the search starts with.
    pub word: String,
    /// With the picture's emoji and name.
    pub onpick: Callback<(String, String)>,
}

#[component]
pub fn Gallery(GalleryProps { word, onpick }: &GalleryProps) -> Html {
    let (app, language, loaded, tries) =
        (use_app(), use_language(), use_state(|| None), use_state(|| 0));
    let asked = use_state(|| (word.clone(), Shelf::Nature, AT_ONCE));
    let set_loaded = loaded.setter();
    use_effect_with(*tries, move |_| {
        spawn_local(async move { set_loaded.set(Some(catalogue(&app).await)) })
    });
    let (typed, shelf, most) = (*asked).clone();
    let catalogue = match &*loaded {
        Some(Some(catalogue)) => catalogue,
        Some(None) => {
            return html! { <Button icon={icons::RESTART} label={common::RETRY} testid="retry" onpress={move |()| tries.set(*tries + 1)} /> };
        }
        None => return html! { <p role="status">{common::LOADING.get(language)}</p> },
    };
    let is_browsing = typed.trim().is_empty();
    let found = if is_browsing {
        catalogue.entries.iter().filter(|entry| entry.shelf == shelf).collect()
    } else {
        catalogue.search(&typed)
    };
    let shelves = named_choices(|shelf| texts::shelf(shelf).get(language)).into_iter();
    let shelves =
        shelves.map(|Choice { value, name, words }| Choice { value: Some(value), name, words });
    let any =
        Choice { value: None, name: "any".into(), words: texts::ANY_TOPIC.get(language).into() };
    let (ask, more) = (asked.setter().to_callback(), (typed.clone(), shelf, most + AT_ONCE));
    html! {
        <>
            <div class="row">
                <TextField label={texts::SEARCH} kind="search" testid="picture-search" value={typed} oninput={ask.reform(move |typed| (typed, shelf, AT_ONCE))} />
                <Select<Option<Shelf>>
                    label={texts::TOPIC}
                    choices={(!is_browsing).then_some(any).into_iter().chain(shelves).collect::<Vec<_>>()}
                    chosen={is_browsing.then_some(shelf)}
                    onchange={ask.reform(move |chosen: Option<Shelf>| (String::new(), chosen.unwrap_or(shelf), AT_ONCE))}
                />
            </div>
            <div role="status">if found.is_empty() { <p class="tip">{texts::NONE_FOUND.get(language)}</p> }</div>
            <div class="gallery">{for found.iter().take(most).map(|entry| tile(entry, onpick, language))}</div>
            if found.len() > most { <Button icon={icons::MORE} label={texts::MORE} onpress={ask.reform(move |()| more.clone())} /> }
        </>
    }
}

fn tile(entry: &Entry, onpick: &Callback<(String, String)>, language: Language) -> Html {
    let name = entry.names.get(Tongue::from(language) as usize).cloned().unwrap_or_default();
    let picked = (entry.emoji.clone(), name.clone());
    html! {
        <button key={entry.emoji.clone()} title={name.clone()} aria-label={name} data-emoji={entry.emoji.clone()} data-once="" onclick={onpick.reform(move |_| picked.clone())}>
            {picture(&entry.emoji)}
        </button>
    }
}
