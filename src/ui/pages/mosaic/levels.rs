//! The dialog with the user's levels and the campaign.

use yew::prelude::*;

use crate::games::mosaic::{BundledLevel, DEFAULT_LEVEL, best_key, bundled, campaign, level_title};
use crate::i18n::{Text, mosaic as texts};
use crate::library::Kind;
use crate::routes::{Filter, Opening, Route};
use crate::ui::app::{App, Dialog, in_part, use_app, use_language, use_local};
use crate::ui::components::{FileButton, Link, Thumbnail, icons};
use crate::ui::pages::item_list::ItemList;
use crate::ui::play::{Picker, later};

pub fn level_picker(title: Text, above: Html) -> Picker {
    let content = later("levels", move || Box::pin(content(above.clone())));
    Picker {
        dialog: Dialog::Levels,
        title,
        testid: "levels",
        content,
    }
}

in_part! { menus, fn content(above: Html) -> Html {
    html! { <div class="stack wide">{above}<Levels /></div> }
}}

#[component]
fn Levels() -> Html {
    let app = use_app();
    let language = use_language();
    let progress = use_local().progress();
    let best = |file: BundledLevel| progress.best(&best_key(file.name));
    let won = campaign().filter_map(best).count();

    html! {
        <>
            <h3>{ texts::MY_LEVELS.get(language) }</h3>
            <ItemList filter={Filter::from(Kind::Level)} />
            <div class="row">
                <FileButton icon={icons::UPLOAD} label={texts::UPLOAD} testid="more-level-files" />
                if !matches!(app.route(), Route::Editor(_)) {
                    <Link icon={icons::EDIT} label={texts::EDITOR} to={Route::Editor(None)} />
                }
            </div>
            <h3>{ texts::campaign(won, campaign().count()).get(language) }</h3>
            <div class="tiles">
                for file in campaign().chain(bundled(DEFAULT_LEVEL)) {
                    { tile(&app, file, best(file)) }
                }
            </div>
        </>
    }
}

/// The level opens on the page that the dialog is on.
fn tile(app: &App, file: BundledLevel, best_steps: Option<u32>) -> Option<Html> {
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
            <Thumbnail {board} />
            <span>{ level_title(file.name, language) }</span>
            if let Some(steps) = best_steps {
                <small>{ icons::CHECK }{ texts::steps(steps).get(language) }</small>
            }
        </button>
    })
}
