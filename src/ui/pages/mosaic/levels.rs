//! The dialog with the user's levels and the campaign.

use yew::prelude::*;

use crate::games::mosaic::{BundledLevel, DEFAULT_LEVEL, best_key, bundled, campaign, level_title};
use crate::i18n::{Text, mosaic as texts};
use crate::library::Kind;
use crate::ui::app::{Launch, Route, in_part, routes, use_app, use_language};
use crate::ui::components::{FileButton, Link, Thumbnail, icons};
use crate::ui::pages::shelf::Shelf;
use crate::ui::play::{Picker, later};

/// A campaign level opens on the page at `route`.
pub fn level_picker(title: Text, route: Route, above: Html) -> Picker {
    Picker {
        title,
        testid: "levels",
        content: later("levels", move || Box::pin(content(route, above.clone()))),
    }
}

in_part! { menus, fn content(route: Route, above: Html) -> Html {
    html! { <div class="stack wide">{above}<Levels {route} /></div> }
}}

#[derive(PartialEq, Properties)]
struct Props {
    route: Route,
}

#[component]
fn Levels(&Props { route }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    let progress = app.library().local.progress();
    let best = |file: BundledLevel| progress.best(&best_key(file.name));
    let choose = |file: BundledLevel| {
        app.callback(move |app, _| {
            app.clear_notices();
            app.go(route, Launch::BuiltIn(file.name.into()));
        })
    };
    html! {
        <>
            <h3>{texts::MY_LEVELS.get(language)}</h3>
            <Shelf kind={Kind::Level} />
            <div class="row">
                <FileButton icon={icons::UPLOAD} label={texts::UPLOAD} testid="more-level-files" />
                if route != routes::EDITOR { <Link icon={icons::EDIT} label={texts::EDITOR} to={routes::EDITOR} /> }
            </div>
            <h3>{texts::campaign(campaign().filter_map(best).count(), campaign().count()).get(language)}</h3>
            <div class="tiles">
                for (file, level) in campaign().chain(bundled(DEFAULT_LEVEL)).filter_map(|file| Some((file, file.level()?))) {
                    <button class="tile" data-level={file.name} data-once="" onclick={choose(file)}>
                        <Thumbnail board={level.board().clone()} />
                        <span>{level_title(file.name, language)}</span>
                        if let Some(best) = best(file) { <small>{icons::CHECK}{texts::steps(best).get(language)}</small> }
                    </button>
                }
            </div>
        </>
    }
}
