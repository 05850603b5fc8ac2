//! The picture library in the deck maker: finding pictures for all the words, or one by hand.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::open_deck::OpenDeck;
use crate::decks::{CardLanguage, Catalogue, Category, Entry, Face};
use crate::engine::Language;
use crate::i18n::{common, library, pictures as texts};
use crate::import::Illustration;
use crate::platform::picture_library;
use crate::ui::app::{App, use_app, use_language};
use crate::ui::components::{Button, Choice, FacePicture, Select, TextField, icons, named_choices};

/// Each picture is a download of its own.
const AT_ONCE: usize = 40;

thread_local! {
    static CATALOGUE: RefCell<Option<Rc<Catalogue>>> = const { RefCell::new(None) };
}

async fn catalogue(app: &App) -> Option<Rc<Catalogue>> {
    if CATALOGUE.with_borrow(Option::is_none) {
        match picture_library::fetch("index.txt").await {
            Some(index) => CATALOGUE.set(Some(Rc::new(Catalogue::parse(&index)))),
            None => app.fail(texts::NOT_LOADED),
        }
    }
    CATALOGUE.with_borrow(Clone::clone)
}

pub fn picture(emoji: &str) -> Html {
    html! {
        <FacePicture
            face={Face::Picture { emoji: emoji.into(), words: String::new(), captioned: false }}
        />
    }
}

fn find_pictures(deck: &OpenDeck) {
    let app = deck.app.clone();
    let deck = deck.clone();
    app.clear_notices();
    app.run_job(library::READING_FILES, async move |app, job| {
        let Some(catalogue) = catalogue(&app).await.filter(|_| job.goes_on()) else {
            return;
        };
        let how = deck.extras.get().illustration;
        let suggestions = deck.change(None, |draft| draft.find_pictures(&catalogue, how));
        deck.extras
            .update(|extras| extras.suggestions = Rc::new(suggestions));
        let pairs = deck.value().pairs();
        let is_picture = |face: &Face| !matches!(face.seen(), Face::Text(_));
        let pictured = pairs.iter().filter(|pair| pair.0.iter().any(is_picture));
        app.note(texts::found(pictured.count(), pairs.len()));
    });
}

/// `has_translations` says whether some pair has two different words.
pub fn picture_finder(deck: &OpenDeck, has_translations: bool, language: Language) -> Html {
    let choices = named_choices(|how| texts::illustration(how).get(language));
    let onchange = deck.callback(|deck, how| {
        deck.extras.update(|extras| extras.illustration = how);
        deck.change(None, |draft| draft.arrange_pictures(how));
    });
    html! {
        <div class="row actions">
            <Button
                icon={icons::SEARCH}
                label={texts::FIND}
                testid="find-pictures"
                once=true
                onpress={deck.action(find_pictures)}
            />
            if has_translations {
                <Select<Illustration>
                    label={texts::PLACE}
                    testid="picture-place"
                    {choices}
                    chosen={deck.extras.get().illustration}
                    {onchange}
                />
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

#[derive(Clone)]
struct Search {
    /// While this is empty, the gallery shows a whole category.
    typed: String,
    category: Category,
    most: usize,
}

#[component]
pub fn Gallery(GalleryProps { word, onpick }: &GalleryProps) -> Html {
    let app = use_app();
    let language = use_language();
    let loaded = use_state(|| None);
    let tries = use_state(|| 0);
    let search = use_state(|| Search {
        typed: word.clone(),
        category: Category::Nature,
        most: AT_ONCE,
    });
    let set_loaded = loaded.setter();
    use_effect_with(*tries, move |_| {
        spawn_local(async move { set_loaded.set(Some(catalogue(&app).await)) })
    });

    let catalogue = match &*loaded {
        Some(Some(catalogue)) => catalogue,
        Some(None) => {
            return html! {
                <Button
                    icon={icons::RESTART}
                    label={common::RETRY}
                    testid="retry"
                    onpress={move |()| tries.set(*tries + 1)}
                />
            };
        }
        None => {
            return html! {
                <p role="status">{ common::LOADING.get(language) }</p>
            };
        }
    };
    let Search {
        typed,
        category,
        most,
    } = Search::clone(&search);
    let is_browsing = typed.trim().is_empty();
    let found = if is_browsing {
        catalogue
            .entries
            .iter()
            .filter(|entry| entry.category == category)
            .collect()
    } else {
        catalogue.search(&typed)
    };
    let any = Choice::new(None, "any", texts::ANY_TOPIC.get(language));
    let categories = named_choices(|category| texts::category(category).get(language));
    let mut choices = Vec::from_iter((!is_browsing).then_some(any));
    choices.extend(categories.into_iter().map(|choice| choice.map(Some)));
    let onsearch = search.setter().to_callback();
    let ontype = onsearch.reform(move |typed| Search {
        typed,
        category,
        most: AT_ONCE,
    });
    let onchoose = onsearch.reform(move |chosen: Option<Category>| Search {
        typed: String::new(),
        category: chosen.unwrap_or(category),
        most: AT_ONCE,
    });
    let onmore = onsearch.reform(move |()| Search {
        most: most + AT_ONCE,
        ..Search::clone(&search)
    });

    html! {
        <>
            <div class="row">
                <TextField
                    label={texts::SEARCH}
                    kind="search"
                    testid="picture-search"
                    value={typed}
                    oninput={ontype}
                />
                <Select<Option<Category>>
                    label={texts::TOPIC}
                    {choices}
                    chosen={is_browsing.then_some(category)}
                    onchange={onchoose}
                />
            </div>
            <div role="status">
                if found.is_empty() {
                    <p class="tip">{ texts::NONE_FOUND.get(language) }</p>
                }
            </div>
            <div class="gallery">
                { for found.iter().take(most).map(|entry| tile(entry, onpick, language)) }
            </div>
            if found.len() > most {
                <Button icon={icons::MORE} label={texts::MORE} onpress={onmore} />
            }
        </>
    }
}

fn tile(entry: &Entry, onpick: &Callback<(String, String)>, language: Language) -> Html {
    let name = entry
        .names
        .get(CardLanguage::from(language) as usize)
        .cloned()
        .unwrap_or_default();
    let picked = (entry.emoji.clone(), name.clone());
    html! {
        <button
            key={entry.emoji.clone()}
            title={name.clone()}
            aria-label={name}
            data-emoji={entry.emoji.clone()}
            data-once=""
            onclick={onpick.reform(move |_| picked.clone())}
        >
            { picture(&entry.emoji) }
        </button>
    }
}
