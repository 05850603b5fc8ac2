//! Where a level leads besides its game: to the editor, to programming and to paper.

use yew::prelude::*;

use super::endless::{endless, keeping};
use crate::formats::query::Query;
use crate::games::mosaic::{DEFAULT_LEVEL, Level, Setup, Source, bundled, campaign};
use crate::i18n::{mosaic as texts, pexeso, programming};
use crate::library::Kind;
use crate::routes::{Paper, Route, Subject};
use crate::ui::app::{App, use_library};
use crate::ui::components::{Button, Link, icons};

/// For the foot of the dialog with the levels.
pub fn ways(app: &App, setup: &Setup) -> Html {
    let program = match setup.source {
        Source::Bundled => app.going_to(Route::Program(setup.name.as_str().into())),
        _ => keeping(app, setup, |app, item| {
            app.go(Route::Program(item.id.into()))
        }),
    };
    let print = match setup.source {
        Source::Bundled => app.going_to(print_route(&setup.name)),
        _ => keeping(app, setup, |app, item| app.go(print_route(item.id))),
    };

    html! {
        <div class="row ways">
            { endless(app, None) }
            <Button
                icon={icons::BLOCKS}
                label={programming::PROGRAM_THIS}
                testid="program"
                once=true
                onpress={program}
            />
            <Button
                icon={icons::PRINT}
                label={pexeso::PRINT}
                testid="to-print"
                once=true
                onpress={print}
            />
        </div>
    }
}

fn print_route(level: impl ToString) -> Route {
    Route::Print(Paper::Mosaic, Query::of("level", level))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: Level,
}

/// A saved game knows only its level, so the drawing is found by that.
#[component]
pub fn BackToEditor(Props { level }: &Props) -> Html {
    let mut drawings = use_library().listed(Kind::Level);
    drawings.retain(|item| {
        item.drawing()
            .is_some_and(|drawing| drawing.layout == *level.layout())
    });
    let own = drawings
        .iter()
        .max_by_key(|item| item.stamp)
        .map(|item| Subject::Item(item.id));
    let subject = own.or_else(|| {
        let mut files = campaign().chain(bundled(DEFAULT_LEVEL));
        files
            .find(|file| file.level().as_ref() == Some(level))
            .map(|file| file.name.into())
    });

    html! {
        <div class="row">
            if subject.is_some() {
                <Link icon={icons::EDIT} label={texts::BACK_TO_EDITOR} to={Route::Editor(subject)} />
            }
        </div>
    }
}
