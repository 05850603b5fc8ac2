//! The dialog with the user's levels and the campaign.

use yew::prelude::*;

use crate::engine::Language;
use crate::games::mosaic::{
    BundledLevel, DEFAULT_LEVEL, best_key, bundled, campaign, level_lesson, level_title,
};
use crate::i18n::{Text, mosaic as texts};
use crate::library::{Kind, Progress};
use crate::routes::{Filter, Opening, Route};
use crate::ui::app::{App, Dialog, in_part, use_app, use_language, use_local};
use crate::ui::components::{FileButton, Link, Stars, Thumbnail, icons};
use crate::ui::pages::item_list::ItemList;
use crate::ui::play::{Picker, later};

pub fn level_picker(title: Text, above: Html, below: Html) -> Picker {
    let content = later("levels", move || {
        Box::pin(content(above.clone(), below.clone()))
    });
    Picker {
        dialog: Dialog::Levels,
        title,
        testid: "levels",
        content,
    }
}

in_part! { menus, fn content(above: Html, below: Html) -> Html {
    html! { <div class="stack wide">{above}<Levels />{below}</div> }
}}

#[component]
fn Levels() -> Html {
    let app = use_app();
    let language = use_language();
    let progress = use_local().progress();
    let won: Vec<BundledLevel> = campaign()
        .filter(|file| progress.best(&best_key(file.name)).is_some())
        .collect();
    let pictures: Vec<BundledLevel> = won
        .iter()
        .copied()
        .filter(|file| level_lesson(file.name).is_none())
        .collect();
    html! {
        <>
            <h3>{ texts::campaign(won.len(), campaign().count()).get(language) }</h3>
            <div class="tiles">
                for file in campaign().chain(bundled(DEFAULT_LEVEL)) {
                    { tile(&app, file, &progress) }
                }
            </div>
            <h3>{ texts::MY_LEVELS.get(language) }</h3>
            <ItemList filter={Filter::from(Kind::Level)} />
            <div class="row">
                <FileButton icon={icons::UPLOAD} label={texts::UPLOAD} testid="more-level-files" />
                if !matches!(app.route(), Route::Editor(_)) {
                    <Link icon={icons::EDIT} label={texts::EDITOR} to={Route::Editor(None)} />
                }
            </div>
            if !pictures.is_empty() {
                { album(&pictures, language) }
            }
        </>
    }
}

fn album(won: &[BundledLevel], language: Language) -> Html {
    html! {
        <>
            <h3>{ texts::ALBUM.get(language) }</h3>
            <div class="album" data-testid="album">
                for (file, level) in won.iter().filter_map(|file| Some((file, file.level()?))) {
                    <figure>
                        <Thumbnail board={level.board().clone()} />
                        <figcaption>{ level_title(file.name, language) }</figcaption>
                    </figure>
                }
            </div>
        </>
    }
}

/// The level opens on the page that the dialog is on.
fn tile(app: &App, file: BundledLevel, progress: &Progress) -> Option<Html> {
    let key = best_key(file.name);
    let is_game = matches!(app.route(), Route::Mosaic(_));
    let is_hidden = is_game && progress.best(&key).is_none() && file.name != DEFAULT_LEVEL;
    let language = app.language();
    let board = file.level()?.board().clone();
    let route = match app.route() {
        Route::Editor(_) => Route::Editor(Some(file.name.into())),
        here if here.is_programming() => Route::Program(file.name.into()),
        _ => Route::Mosaic(Opening::Picked(file.name.into())),
    };

    Some(html! {
        <button
            class="tile"
            data-level={file.name}
            data-once=""
            onclick={app.going_to(route).reform(drop)}
        >
            if is_hidden {
                <i class="thumbnail hidden-picture" aria-hidden="true">{ "?" }</i>
            } else {
                <Thumbnail {board} />
            }
            <span>{ level_title(file.name, language) }</span>
            if let Some((steps, count)) = progress.best(&key).zip(progress.stars(&key)) {
                <Stars {count} />
                <small>{ icons::CHECK }{ texts::steps(steps).get(language) }</small>
            }
        </button>
    })
}
