//! The teacher's guide: each job in a few words, with the buttons that do it.

use yew::prelude::*;

use crate::i18n::{
    Text, common, editor, guide, lesson, library, mosaic, paper, pexeso, pictures, programming,
    puzzle, results, roster, tournament,
};
use crate::platform::page;
use crate::ui::app::{Route, routes, use_language};
use crate::ui::components::icons::{self, Icon};
use crate::ui::components::{Link, Sections};
use crate::ui::play::{Frame, NoticeBoard};

const ONE_FILE: &str = "trojhra.html";

type Step = (Icon, Text);

/// In the order of [`guide::JOBS`]: the page where each begins, and its steps.
const JOBS: [(Route, [Step; 3]); 10] = [
    (
        routes::HOME,
        [
            (icons::HOME, common::HOME),
            (icons::PLAY, common::PLAY),
            (icons::PRESENT, common::PRESENT),
        ],
    ),
    (
        routes::MAKER,
        [
            (icons::GRID, pexeso::OWN_DECK),
            (icons::PICTURE, pictures::FIND),
            (icons::PLAY, common::PLAY),
        ],
    ),
    (
        routes::EDITOR,
        [
            (icons::EDIT, mosaic::DRAW_LEVEL),
            (icons::PICTURE, editor::FROM_PICTURE),
            (icons::REPAIR, editor::REPAIR),
        ],
    ),
    (
        routes::PROGRAM,
        [
            (icons::BLOCKS, programming::TITLE),
            (icons::PLAY, programming::RUN),
            (icons::CHECK, programming::CHECK),
        ],
    ),
    (
        routes::PLANNER,
        [(icons::LESSON, lesson::NEW), (icons::ADD, lesson::ADD), (icons::SHARE, lesson::HAND_OUT)],
    ),
    (
        routes::RESULTS,
        [
            (icons::TABLE, results::TITLE),
            (icons::UPLOAD, results::OPEN_FILES),
            (icons::DOWNLOAD, results::CSV),
        ],
    ),
    (
        routes::TRIANGLE,
        [
            (icons::TRIANGLE, common::PLAY),
            (icons::PLAY, common::REPLAY),
            (icons::GRID, puzzle::PUZZLES),
        ],
    ),
    (
        routes::TOURNAMENT,
        [
            (icons::CUP, tournament::TITLE),
            (icons::PEOPLE, roster::TITLE),
            (icons::SHUFFLE, tournament::START),
        ],
    ),
    (
        routes::MOSAIC_PRINT,
        [
            (icons::GRID, paper::WHAT),
            (icons::CHECK, paper::WITH_KEY),
            (icons::PRINT, pexeso::PRINT),
        ],
    ),
    (
        routes::LIBRARY,
        [
            (icons::SHELF, library::TITLE),
            (icons::DOWNLOAD, common::SAVE_BACKUP),
            (icons::UPLOAD, library::OPEN_FILE),
        ],
    ),
];

#[component]
pub fn Guide() -> Html {
    let language = use_language();
    let steps = |(to, [(icon, label), rest @ ..]): (Route, [Step; 3])| {
        html! {
            <ol class="way">
                <li><Link {icon} {label} {to} /></li>
                for (icon, label) in rest { <li><p>{icon}{label.get(language)}</p></li> }
            </ol>
        }
    };
    html! {
        <Frame>
            <div class="article">
                <NoticeBoard />
                <p class="tagline">{common::TAGLINE.get(language)}</p>
                <Sections text={guide::JOBS} pictures={JOBS.map(steps).to_vec()} />
                if page::web_address().is_some() {
                    <a class="button" href={ONE_FILE} download={ONE_FILE}>{icons::DOWNLOAD}<span>{common::ONE_FILE.get(language)}</span></a>
                }
                <p class="quiet">{common::CREDITS.get(language)}</p>
            </div>
        </Frame>
    }
}
