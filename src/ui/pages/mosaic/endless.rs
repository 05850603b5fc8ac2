//! A new level at one tap, and the ways to keep one.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::opening::title;
use crate::engine::{Grade, Named};
use crate::games::mosaic::Setup;
use crate::i18n::{common, library, mosaic as texts};
use crate::library::Content;
use crate::platform::page;
use crate::ui::app::{App, Launch, Route, in_part, routes, use_app, use_language};
use crate::ui::components::{Button, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The generated level on the board.
    #[prop_or_default]
    pub current: Option<Setup>,
}

in_part! { menus, async fn keep(app: App, name: String, content: Content, then: Option<Route>) -> () {
    let item = app.opened_library().await.keep(&name, content);
    if let Some(route) = then {
        app.go(route, Launch::Item(item.id));
    } else if app.library().flush().await.is_ok() {
        app.note(library::added(&item.name));
    }
}}

#[component]
pub fn Endless(Props { current }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    let another = |grade: Grade| {
        app.callback(move |app, ()| {
            app.clear_notices();
            app.go(
                routes::MOSAIC,
                Launch::query(&format!("generate={}&seed={}", grade.name(), page::short_seed())),
            );
        })
    };
    let keeping = |setup: &Setup, then: Option<Route>| {
        let (name, content) =
            (title(setup, language), Content::Level(setup.level().layout().clone().into()));
        app.callback(move |app, ()| {
            let (app, name, content) = (app.clone(), name.clone(), content.clone());
            spawn_local(async move {
                if let Err(error) = keep(app.clone(), name, content, then).await {
                    app.fail(error);
                }
            });
        })
    };
    html! {
        <div class="picks endless" role="group" aria-label={texts::ENDLESS.get(language)}>
            <h2 aria-hidden="true">{texts::ENDLESS.get(language)}</h2>
            for &grade in Grade::ALL {
                <Button icon={icons::grade(grade)} label={common::grade(grade)} testid={grade.name()} once=true onpress={another(grade)} />
            }
            if let Some(setup) = current {
                <Button icon={icons::SHELF} label={texts::KEEP} testid="keep" once=true onpress={keeping(setup, None)} />
                <Button icon={icons::EDIT} label={common::EDIT} testid="edit" once=true onpress={keeping(setup, Some(routes::EDITOR))} />
            }
        </div>
    }
}
