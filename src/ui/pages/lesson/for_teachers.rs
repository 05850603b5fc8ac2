//! What a teacher finds on a pupil's page.

use std::rc::Rc;

use yew::prelude::*;

use super::handing_in::hand_in_everyone;
use crate::classroom::Handout;
use crate::engine::Id;
use crate::i18n::{common, lesson as texts, returning};
use crate::routes::Route;
use crate::ui::app::App;
use crate::ui::components::{Button, icons};

/// A lesson in the library can be printed with its key. So taking it is help for whoever sits here,
/// and is not offered where help is off.
pub fn for_teachers(app: &App, handout: &Rc<Handout>, seated: Option<Id>) -> Html {
    let taken = handout.clone();
    let take = app.callback(move |app, ()| {
        if let Some(pupil) = seated {
            app.library().change_work(pupil, |work, now| {
                work.note_help_everywhere(&taken.lesson, now)
            });
        }
        let item = app.library().take_lesson(&taken);
        app.go(Route::Planner(Some(item.id)));
    });
    html! {
        if handout.lesson.allows_help {
            <details class="for-teachers">
                <summary>{ common::FOR_TEACHERS.get(app.language()) }</summary>
                if seated.is_some() {
                    <p class="quiet">{ texts::TAKING_IS_HELP.get(app.language()) }</p>
                }
                <Button
                    icon={icons::LIBRARY}
                    label={texts::TAKE}
                    testid="take-lesson"
                    once=true
                    onpress={take}
                />
                if seated.is_none() && app.library().has_work() {
                    <Button
                        icon={icons::PEOPLE}
                        label={returning::HAND_IN_EVERYONE}
                        testid="hand-in-everyone"
                        once=true
                        onpress={app.callback(|app, ()| hand_in_everyone(app))}
                    />
                }
            </details>
        }
    }
}

pub fn preview_tip(app: &App, item: Id) -> Html {
    html! {
        <div class="tip verdict">
            <p>{ texts::IN_PREVIEW.get(app.language()) }</p>
            <Button
                icon={icons::EDIT}
                label={common::EDIT}
                testid="to-planner"
                once=true
                onpress={app.going_to(Route::Planner(Some(item)))}
            />
        </div>
    }
}
