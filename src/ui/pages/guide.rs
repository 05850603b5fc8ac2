//! The teacher's guide: each job in a few words, with the buttons that do it.

use yew::prelude::*;

use crate::formats::query::Query;
use crate::i18n::{
    Text, classes, common, editor, guide, lesson, library, mosaic, paper, pexeso, pictures,
    programming, puzzle, results, returning, tournament,
};
use crate::platform::page;
use crate::routes::{Filter, Opening, Paper, Route};
use crate::ui::app::use_language;
use crate::ui::components::icons::{self, Icon};
use crate::ui::components::{Link, Sections};
use crate::ui::play::{Frame, Heading, NoticeBoard};

const ONE_FILE: &str = "trojhra.html";

type Step = (Icon, Text);

/// In the order of [`guide::JOBS`]: the page where each begins, and its steps.
fn jobs() -> [(Route, [Step; 3]); 10] {
    [
        (
            Route::Home,
            [
                (icons::HOME, common::HOME),
                (icons::PLAY, common::PLAY),
                (icons::PRESENT, common::PRESENT),
            ],
        ),
        (
            Route::DeckMaker(None),
            [
                (icons::GRID, pexeso::OWN_DECK),
                (icons::PICTURE, pictures::FIND),
                (icons::PLAY, common::PLAY),
            ],
        ),
        (
            Route::Editor(None),
            [
                (icons::EDIT, mosaic::DRAW_LEVEL),
                (icons::PICTURE, editor::FROM_PICTURE),
                (icons::REPAIR, editor::REPAIR),
            ],
        ),
        (
            Route::ProgramLink(Query::default()),
            [
                (icons::BLOCKS, programming::TITLE),
                (icons::PLAY, programming::RUN),
                (icons::CHECK, programming::CHECK),
            ],
        ),
        (
            Route::Planner(None),
            [
                (icons::LESSON, lesson::NEW),
                (icons::ADD, lesson::ADD),
                (icons::SHARE, lesson::HAND_OUT),
            ],
        ),
        (
            Route::ResultsLink(Query::default()),
            [
                (icons::TABLE, results::TITLE),
                (icons::SHARE, returning::SCAN),
                (icons::COPY, classes::COPY_MARKS),
            ],
        ),
        (
            Route::Triangle(Opening::Saved),
            [
                (icons::TRIANGLE, common::PLAY),
                (icons::PLAY, common::REPLAY),
                (icons::GRID, puzzle::PUZZLES),
            ],
        ),
        (
            Route::Tournament(None),
            [
                (icons::CUP, tournament::TITLE),
                (icons::PEOPLE, classes::LIST),
                (icons::SHUFFLE, tournament::START),
            ],
        ),
        (
            Route::Print(Paper::Mosaic, Query::default()),
            [
                (icons::GRID, paper::WHAT),
                (icons::CHECK, paper::WITH_KEY),
                (icons::PRINT, pexeso::PRINT),
            ],
        ),
        (
            Route::Library(Filter::default()),
            [
                (icons::LIBRARY, library::TITLE),
                (icons::DOWNLOAD, common::SAVE_BACKUP),
                (icons::UPLOAD, library::OPEN_FILE),
            ],
        ),
    ]
}

#[component]
pub fn Guide() -> Html {
    let language = use_language();
    let steps = |(to, [(icon, label), rest @ ..]): (Route, [Step; 3])| {
        html! {
            <ol class="way">
                <li>
                    <Link {icon} {label} {to} />
                </li>
                for (icon, label) in rest {
                    <li>
                        <p>{ icon }{ label.get(language) }</p>
                    </li>
                }
            </ol>
        }
    };
    html! {
        <Frame heading={Heading::new(common::GUIDE)}>
            <div class="article">
                <NoticeBoard />
                <p class="tagline">{ common::TAGLINE.get(language) }</p>
                <Sections text={guide::JOBS} pictures={jobs().map(steps).to_vec()} />
                if page::web_address().is_some() {
                    <a class="button" href={ONE_FILE} download={ONE_FILE}>
                        { icons::DOWNLOAD }
                        <span>{ common::ONE_FILE.get(language) }</span>
                    </a>
                }
                <p
                    class="quiet"
                >
                    { common::CREDITS.get(language) }
                </p>
            </div>
        </Frame>
    }
}
