//! A new level at one tap, and the ways to keep one.

use yew::prelude::*;

use super::opening::keep_level;
use crate::engine::{Grade, Named};
use crate::formats::query::Query;
use crate::games::mosaic::Setup;
use crate::i18n::{common, library, mosaic as texts};
use crate::library::Item;
use crate::platform::page;
use crate::routes::{Opening, Route};
use crate::ui::app::App;
use crate::ui::components::{Button, icons};

/// `current` is the generated level on the board.
pub fn endless(app: &App, current: Option<&Setup>) -> Html {
    let title = texts::ENDLESS.get(app.language());
    let another = |grade: Grade| {
        app.callback(move |app, ()| {
            let query =
                Query::of("generate", grade.name()).with("seed", &page::short_seed().to_string());
            app.go(Route::Mosaic(Opening::Asked(query)));
        })
    };

    html! {
        <div class="picks endless" role="group" aria-label={title}>
            <h2 aria-hidden="true">{ title }</h2>
            for &grade in Grade::ALL {
                <Button
                    icon={icons::grade(grade)}
                    label={common::grade(grade)}
                    testid={grade.name()}
                    once=true
                    onpress={another(grade)}
                />
            }
            if let Some(setup) = current {
                <Button
                    icon={icons::LIBRARY}
                    label={texts::KEEP}
                    testid="keep"
                    once=true
                    onpress={keeping(app, setup, tell_kept)}
                />
                <Button
                    icon={icons::EDIT}
                    label={common::EDIT}
                    testid="edit"
                    once=true
                    onpress={keeping(app, setup, edit)}
                />
            }
        </div>
    }
}

/// Puts the level into the library, and then acts on its item.
pub fn keeping(app: &App, setup: &Setup, then: fn(&App, &Item)) -> Callback<()> {
    let setup = setup.clone();
    app.callback(move |app, ()| {
        let kept = keep_level(app.clone(), setup.clone());
        app.spawn(async move |app| {
            then(app, &*kept.await?);
            Ok(())
        });
    })
}

fn tell_kept(app: &App, item: &Item) {
    if !app.library().is_failing() {
        app.note(library::added(&item.name));
    }
}

fn edit(app: &App, item: &Item) {
    app.go(Route::Editor(Some(item.id.into())));
}
