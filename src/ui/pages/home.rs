use futures::future::try_join_all;
use yew::prelude::*;

use crate::i18n::{common, lesson, library, mosaic, pexeso, programming, puzzle, tournament};
use crate::ui::app::{
    Card, GameEntry, Invitation, Page, PageView, in_part, routes, use_app, use_language,
};
use crate::ui::components::{Link, icons, launching};
use crate::ui::play::{Arrival, Frame, LanguageSelect, NoticeBoard, use_part};

pub const HOME: Page = Page::new(routes::HOME, common::APP, || Box::pin(page()));

in_part! { menus, fn page() -> PageView {
    |_| html! { <Home /> }
}}

/// `index.html` holds the same page as plain HTML, for the time before the module arrives.
#[component]
fn Home() -> Html {
    let (app, language) = (use_app(), use_language());
    let games = app.games;
    let cards = use_part((), || Box::pin(try_join_all(games.iter().map(|game| (game.card)()))));
    let Arrival::Here(cards) = cards else { return html! { <div class="loading" /> } };
    let card = |(game, card): (&&GameEntry, Card)| {
        let Invitation { action, detail, launch } =
            (card.invitation)(&app.library().local, language);
        let route = game.page.route;
        html! {
            <a class="game-card" href={route.hash()} onclick={launch.map(|launch| launching(&app, route, launch))}>
                <div class="art" aria-hidden="true">{(card.art)()}</div>
                <h2>{game.page.title.get(language)}</h2>
                <p>{card.pitch.get(language)}</p>
                <p class="go"><b>{action.get(language)}</b>if let Some(detail) = detail { <span>{detail}</span> }</p>
            </a>
        }
    };
    html! {
        <Frame tools={html! { <LanguageSelect /> }}>
            <div class="home">
                <NoticeBoard />
                <p class="tagline">{common::GREETING.get(language)}</p>
                <div class="games">{for games.iter().zip(cards).map(card)}</div>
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
