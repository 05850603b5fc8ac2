//! The home page and the teacher's guide.

use trojhra::i18n::{
    Text, common, mosaic as mosaic_texts, pexeso as pexeso_texts, triangle as triangle_texts,
};
use yew::prelude::*;

use super::frame::{Frame, notices};
use super::language::t;
use super::route::Route;
use super::settings::language_select;
use super::shell::Shell;
use super::widgets::{anchor, group, link, paragraph, sections, subtitle, when};
use super::{icons, mosaic, pexeso, triangle};
use crate::platform::page;

const ONE_FILE: &str = "trojhra.html";

pub fn home(shell: &Shell) -> Html {
    let card = |route: Route, pitch: Text, art: Html| {
        html! {
            <a class="game-card" href={route.hash()}>
                <div class="art" aria-hidden="true">{art}</div>
                {subtitle(t(route.title()))}
                {paragraph("", t(pitch))}
            </a>
        }
    };
    let games = [
        card(Route::Mosaic, mosaic_texts::PITCH, mosaic::art()),
        card(Route::Triangle, triangle_texts::PITCH, triangle::art()),
        card(Route::Pexeso, pexeso_texts::PITCH, pexeso::art()),
    ];
    let more = [
        link(icons::EDIT, mosaic_texts::DRAW_LEVEL, Route::Editor),
        link(icons::GRID, pexeso_texts::OWN_DECK, Route::DeckMaker),
        link(icons::BOOK, common::GUIDE, Route::Guide),
    ];
    let body = [
        notices(shell),
        paragraph("tagline", t(common::TAGLINE)),
        group("games", games),
        group("row", more),
    ];
    Frame { tools: vec![language_select(shell)], body: group("home", body), ..Frame::default() }
        .view(shell)
}

pub fn guide(shell: &Shell) -> Html {
    let body = [
        notices(shell),
        sections(common::GUIDE_SECTIONS, Vec::new()),
        when(
            page::web_address().is_some(),
            anchor(icons::DOWNLOAD, common::ONE_FILE, ONE_FILE.into(), Some(ONE_FILE)),
        ),
        paragraph("quiet", t(common::CREDITS)),
    ];
    Frame { body: group("article", body), ..Frame::default() }.view(shell)
}
