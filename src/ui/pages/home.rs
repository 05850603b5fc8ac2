//! The home page and the teacher's guide.

use yew::prelude::*;

use crate::i18n::{common, lesson, library, mosaic, pexeso, programming, puzzle, tournament};
use crate::platform::page;
use crate::ui::app::{GameEntry, Invitation, Page, routes, use_app, use_language};
use crate::ui::components::{Link, Sections, icons, launching};
use crate::ui::play::{Frame, LanguageSelect, NoticeBoard};

const ONE_FILE: &str = "trojhra.html";

pub const HOME: Page = Page::new(routes::HOME, common::APP, |_| html! { <Home /> });
pub const GUIDE: Page = Page::new(routes::GUIDE, common::GUIDE, |_| html! { <Guide /> });

/// `index.html` holds the same page as plain HTML, for the time before the module arrives.
#[component]
fn Home() -> Html {
    let (app, language) = (use_app(), use_language());
    let card = |game: &&GameEntry| {
        let Invitation { action, detail, launch } =
            (game.invitation)(&app.library().local, language);
        let route = game.page.route;
        html! {
            <a class="game-card" href={route.hash()} onclick={launch.map(|launch| launching(&app, route, launch))}>
                <div class="art" aria-hidden="true">{(game.art)()}</div>
                <h2>{game.page.title.get(language)}</h2>
                <p>{game.pitch.get(language)}</p>
                <p class="go"><b>{action.get(language)}</b>if let Some(detail) = detail { <span>{detail}</span> }</p>
            </a>
        }
    };
    html! {
        <Frame tools={html! { <LanguageSelect /> }}>
            <div class="home">
                <NoticeBoard />
                <p class="tagline">{common::GREETING.get(language)}</p>
                <div class="games">{for app.games.iter().map(card)}</div>
                <div class="extras">
                    <Link icon={icons::BLOCKS} label={programming::TITLE} to={routes::PROGRAM} />
                    <a class="button" href={format!("{}?puzzle=easy", routes::TRIANGLE.hash())}>{icons::TRIANGLE}<span>{puzzle::PUZZLES.get(language)}</span></a>
                    <Link icon={icons::CUP} label={tournament::TITLE} to={routes::TOURNAMENT} />
                    if app.library().local.has_work() { <Link icon={icons::LESSON} label={lesson::MY_LESSON} to={routes::LESSON} /> }
                </div>
                <nav class="teachers" aria-label={common::FOR_TEACHERS.get(language)}>
                    <h2>{common::FOR_TEACHERS.get(language)}</h2>
                    <Link icon={icons::SHELF} label={library::TITLE} to={routes::LIBRARY} />
                    <Link icon={icons::LESSON} label={lesson::NEW} to={routes::PLANNER} fresh=true />
                    <Link icon={icons::EDIT} label={mosaic::DRAW_LEVEL} to={routes::EDITOR} fresh=true />
                    <Link icon={icons::GRID} label={pexeso::OWN_DECK} to={routes::MAKER} fresh=true />
                    <Link icon={icons::BOOK} label={common::GUIDE} to={routes::GUIDE} />
                </nav>
            </div>
        </Frame>
    }
}

#[component]
fn Guide() -> Html {
    let language = use_language();
    html! {
        <Frame>
            <div class="article">
                <NoticeBoard />
                <p class="tagline">{common::TAGLINE.get(language)}</p>
                <Sections text={common::GUIDE_SECTIONS} />
                if page::web_address().is_some() {
                    <a class="button" href={ONE_FILE} download={ONE_FILE}>{icons::DOWNLOAD}<span>{common::ONE_FILE.get(language)}</span></a>
                }
                <p class="quiet">{common::CREDITS.get(language)}</p>
            </div>
        </Frame>
    }
}
