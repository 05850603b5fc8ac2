//! The pupil's name in the bar, and the dialog behind it.

use yew::prelude::*;

use super::carrying::carry;
use super::question::pupils_name;
use super::seat::OpenLesson;
use crate::classroom::{Carried, Handout, Work};
use crate::formats::query::Query;
use crate::i18n::{common, lesson as texts};
use crate::routes::{Route, Seat};
use crate::ui::app::{Dialog, use_app, use_language, use_library};
use crate::ui::components::{Button, Look, TextField, icons};
use crate::ui::play::PupilControls;

pub fn pupil_controls(seat: Seat) -> PupilControls {
    PupilControls {
        button: html! {
            <NameButton {seat} />
        },
        dialog: html! {
            <PupilDialog {seat} />
        },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    seat: Seat,
}

#[component]
fn NameButton(&Props { seat }: &Props) -> Html {
    let app = use_app();
    let work = OpenLesson::find(&use_library(), seat).and_then(|open| open.work);
    use_leaving_if_deleted(work.is_none());
    let label = common::verbatim(work.as_ref().map_or("", |work| &work.name));
    html! {
        <Button
            icon={icons::PERSON}
            {label}
            testid="seated-pupil"
            onpress={app.showing(Dialog::Pupil)}
        />
    }
}

/// Another tab may delete the work that this one shows.
#[hook]
pub fn use_leaving_if_deleted(is_gone: bool) {
    let app = use_app();
    use_effect_with(is_gone, move |&is_gone| {
        if is_gone && app.seated.take().is_some() {
            app.close_dialog();
            app.redirect(Route::LessonLink(Query::default()));
            app.note(texts::WORK_DELETED);
        }
    });
}

#[component]
fn PupilDialog(&Props { seat }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let typed = use_state(|| None::<String>);
    let open = OpenLesson::find(&use_library(), seat);
    let Some((open, work)) = open.and_then(|open| open.work.clone().map(|work| (open, work)))
    else {
        return Html::default();
    };
    let pupil = work.pupil;
    let name = typed.as_ref().unwrap_or(&work.name).clone();
    let corrected = pupils_name(&name);
    let disabled = corrected.is_empty() || corrected == work.name;
    let onrename = app.callback(move |app, ()| {
        if !disabled {
            app.library()
                .change_work(pupil, |work, _| work.rename(&corrected));
            app.close_dialog();
        }
    });
    let empty_seat = open.empty_seat();
    let onleave = app.callback(move |app, ()| {
        app.library().end_preview();
        app.close_dialog();
        app.clear_notices();
        app.redirect(Route::Lesson(empty_seat));
    });
    let oncarry = {
        let carried = Carried::new(Work::clone(&work), Handout::clone(&open.handout));
        app.callback(move |app, ()| carry(app, carried.clone()))
    };
    html! {
        <div class="stack pupil-dialog">
            <Button
                icon={icons::PEOPLE}
                label={texts::someone_else(&work.name)}
                look={Look::Primary}
                testid="change-pupil"
                once=true
                onpress={onleave}
            />
            <form
                class="row bottom"
                onsubmit={onrename.reform(|event: SubmitEvent| event.prevent_default())}
            >
                <TextField
                    label={texts::CORRECT_NAME}
                    testid="corrected-name"
                    value={name}
                    oninput={typed.setter().to_callback().reform(Some)}
                />
                <Button
                    icon={icons::CHECK}
                    label={texts::CORRECT}
                    testid="rename"
                    {disabled}
                    once=true
                    onpress={onrename}
                />
            </form>
            <p class="quiet">{ texts::NAME_KEEPS_WORK.get(language) }</p>
            if !open.is_preview() {
                <Button
                    icon={icons::SHARE}
                    label={texts::CARRY}
                    testid="carry-work"
                    once=true
                    onpress={oncarry}
                />
            }
        </div>
    }
}
