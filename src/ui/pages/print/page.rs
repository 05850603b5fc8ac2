use futures::future::abortable;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::options::options;
use super::pages::sheets;
use crate::engine::Id;
use crate::formats::query::Query;
use crate::i18n::{lesson, maker, mosaic, paper, pexeso as texts, triangle};
use crate::platform::page;
use crate::routes::{Opening, Paper, Route};
use crate::ui::app::{use_app, use_language};
use crate::ui::components::{Button, Link, Look, icons};
use crate::ui::pages::sheets::Sheets;
use crate::ui::play::{Frame, Heading, NoticeBoard};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub paper: Paper,
    pub query: Query,
}

#[component]
pub fn PrintPage(&Props { paper, ref query }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let sheets = use_sheets(paper, query);
    let seed = query.get("seed").unwrap_or_default();
    // The number of the set brings the same sheets back, and their key.
    let with_feet = |pages: &[Html]| {
        let count = pages.len();
        let foot = move |number| paper::foot(seed, number, count).get(language);
        Vec::from(pages).into_iter().zip((1_usize..).map(foot))
    };
    let count = sheets.pages.len() + sheets.keys.len();

    html! {
        <Frame heading={Heading::new(texts::PRINT)} tools={way_back(paper, query)}>
            <div class="stack print">
                <div>
                    <NoticeBoard />
                </div>
                { options(&app, paper, query) }
                <div class="row">
                    <Button
                        icon={icons::PRINT}
                        label={texts::PRINT}
                        look={Look::Primary}
                        testid="print"
                        once=true
                        onpress={|()| page::print()}
                    />
                    <p class="quiet">{ texts::print_sheets(count).get(language) }</p>
                </div>
                <div class="sheets">
                    for (number, (sheet, foot)) in (1_usize..).zip(with_feet(&sheets.pages).chain(with_feet(&sheets.keys))) {
                        <div class="sheet" data-sheet={number.to_string()}>
                            { sheet }
                            <p class="sheet-foot">{ foot }</p>
                        </div>
                    }
                </div>
            </div>
        </Frame>
    }
}

/// The sheets before stay on show until the new ones are made.
#[hook]
fn use_sheets(paper: Paper, query: &Query) -> UseStateHandle<Sheets> {
    let app = use_app();
    let language = use_language();
    let made = use_state(Sheets::default);
    let show = made.setter();
    use_effect_with((paper, query.clone(), language), move |(_, query, _)| {
        let query = query.clone();
        let (work, handle) = abortable(async move {
            let made = sheets(&app, paper, &query).await;
            show.set(made.map_err(|error| app.fail(error)).unwrap_or_default());
        });
        spawn_local(async { _ = work.await });
        move || handle.abort()
    });
    made
}

fn way_back(paper: Paper, query: &Query) -> Html {
    let item = |parameter| query.get(parameter)?.parse::<Id>().ok();
    let (label, to) = match paper {
        Paper::Mosaic => (mosaic::TITLE, Route::Mosaic(Opening::Saved)),
        Paper::Triangle => (triangle::TITLE, Route::Triangle(Opening::Saved)),
        Paper::Lesson => (lesson::TITLE, Route::Planner(item("lesson"))),
        Paper::Pexeso => match item("deck") {
            Some(deck) => (maker::MAKER, Route::DeckMaker(Some(deck.into()))),
            None => (texts::TITLE, Route::Pexeso(Opening::Saved)),
        },
    };
    html! {
        <Link icon={icons::GRID} {label} {to} />
    }
}
