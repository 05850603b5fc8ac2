//! A lesson's tasks, and handing them in.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::emblem::Emblem;
use super::seating::{KnownNames, NameForm, Others};
use crate::classroom::{Answer, Handout, Submission, Task, Work};
use crate::formats::json::Document;
use crate::i18n::{Message, common, errors, lesson as texts, results};
use crate::library::{Content, PREVIEW, Seat};
use crate::ui::app::{App, Dialog, Launch, Offer, Visit, routes, use_app, use_language};
use crate::ui::components::{Button, Look, Stars, icons};
use crate::ui::pages::pexeso::keep_pictures;
use crate::ui::play::{Frame, NoticeBoard, link_offer};

fn arrive(app: &App, launch: &Launch) -> Result<(), Message> {
    let (library, local) = (app.library(), &app.library().local);
    let of_item =
        |id: Option<_>| id.and_then(|id| library.get(id)?.handout()).ok_or(errors::NO_SUCH_ITEM);
    let handout = match launch {
        Launch::Query(query) if query.get("preview").is_some() => {
            local.preview(&of_item(query.get("preview").and_then(|id| id.parse().ok()))?);
            None
        }
        Launch::Query(query) => query.shared(Handout::from_text)?,
        Launch::Item(id) => Some(of_item(Some(*id))?),
        _ => None,
    };
    if let Some(handout) = handout {
        local.hand_out(&handout);
        handout.lesson.tasks.iter().for_each(|task| keep_pictures(task.activity.pairs()));
    }
    Ok(())
}

fn contents(submission: &Submission, app: &App) -> Vec<Message> {
    let (done, language) =
        (submission.answers.iter().filter(|answer| answer.stars > 0).count(), app.language());
    let line = |answer: &Answer| {
        let help = if answer.helped {
            format!(", {}", results::HELP.get(language))
        } else {
            String::new()
        };
        let stars =
            if answer.stars == 0 { "–".into() } else { "★".repeat(answer.stars.into()) };
        common::verbatim(&format!("{stars} ({}{help})", results::tries(answer.tries).get(language)))
            .about(&answer.title)
    };
    let heading = [
        texts::done(done, submission.answers.len()).about(&submission.name),
        texts::HOW_TO_HAND_IN.into(),
    ];
    heading.into_iter().chain(submission.answers.iter().map(line)).collect()
}

fn hand_in(app: &App, seat: Seat) {
    let local = &app.library().local;
    if let Some(submission) = seat
        .pupil
        .and_then(|pupil| Some(local.work(pupil)?.submission(&local.handout(seat.lesson)?)))
    {
        let (app, name) = (app.clone(), format!("{} - {}", submission.name, submission.title));
        spawn_local(async move {
            let offer = Offer {
                title: Some(texts::HAND_IN),
                about: contents(&submission, &app),
                ..link_offer(routes::RESULTS, name, submission.to_text()).await
            };
            app.show(Some(Dialog::Share(Rc::new(offer))));
        });
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
}

#[component]
pub fn LessonPage(Props { visit }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    let arrived = use_memo(visit.clone(), |visit| {
        arrive(&app, &visit.launch).map_err(|error| app.fail(error)).is_ok()
    });
    let local = &app.library().local;
    let Some((seat, handout)) = local
        .seat()
        .filter(|_| *arrived)
        .and_then(|seat| Some((seat, local.handout(seat.lesson)?)))
    else {
        return html! { <Frame><div class="article"><NoticeBoard /><p class="tagline">{texts::NO_LESSON.get(language)}</p></div></Frame> };
    };
    let (work, tasks) = (seat.pupil.and_then(|pupil| local.work(pupil)), &handout.lesson.tasks);
    let taken = handout.clone();
    let to_planner = app.callback(move |app, ()| {
        let own = app.library().lesson(taken.lesson.key).filter(|_| seat.pupil == Some(PREVIEW));
        let item = own.unwrap_or_else(|| {
            app.library().keep(&taken.title, Content::Lesson(Rc::new(taken.lesson.clone())))
        });
        app.go(routes::PLANNER, Launch::Item(item.id));
    });
    let card = |(number, task): (usize, &Task), work: &Work| {
        let (stars, task_id) = (work.on(task.id).stars(), task.id);
        let onclick = app.callback(move |app, _| {
            app.library().local.set_seat(Seat { task: Some(task_id), ..seat });
            app.clear_notices();
            app.go(routes::LESSON_TASK, Launch::New);
        });
        html! {
            <button class={classes!("task", task.is_extra.then_some("extra"))} data-task={number.to_string()} data-done={(stars > 0).then_some("true")} data-once="" {onclick}>
                <span class="tick">if stars > 0 { {icons::CHECK}<span class="unseen">{texts::DONE.get(language)}</span> } else { {number} }</span>
                <span class="task-name"><b dir="auto">{&task.title}</b><small>{texts::kind(&task.activity).get(language)}if task.is_extra { {" · "}{texts::EXTRA.get(language)} }</small></span>
                if stars > 0 { <Stars count={stars} /> }
                <Emblem activity={task.activity.clone()} />
            </button>
        }
    };
    html! {
        <Frame>
            <div class="stack lesson-page">
                <NoticeBoard />
                if seat.pupil == Some(PREVIEW) {
                    <div class="tip verdict"><p>{texts::IN_PREVIEW.get(language)}</p><Button icon={icons::EDIT} label={common::EDIT} testid="to-planner" once=true onpress={&to_planner} /></div>
                }
                <h2 class="lesson-title" dir="auto">{&handout.title}</h2>
                if !handout.lesson.instruction.is_empty() { <p class="lesson-instruction" dir="auto">{&handout.lesson.instruction}</p> }
                if let Some(work) = &work {
                    <div class="row pupil-line">
                        <p><b dir="auto">{&work.name}</b>{" · "}{texts::done(tasks.iter().filter(|task| work.on(task.id).stars() > 0).count(), tasks.len()).get(language)}</p>
                        <Button icon={icons::SHARE} label={texts::HAND_IN} look={Look::Primary} testid="hand-in" once=true onpress={app.callback(move |app, ()| hand_in(app, seat))} />
                    </div>
                    <div class="task-cards">{for (1..).zip(tasks).map(|task| card(task, work))}</div>
                }
                <div class="stack">
                    <NameForm {seat} name={work.as_ref().map(|work| work.name.clone())} />
                    if work.is_some() { <Others {seat} /> } else { <KnownNames {seat} /> }
                </div>
                if seat.pupil != Some(PREVIEW) {
                    <details class="for-teachers">
                        <summary>{common::FOR_TEACHERS.get(language)}</summary>
                        <Button icon={icons::SHELF} label={texts::TAKE} testid="take-lesson" once=true onpress={to_planner} />
                    </details>
                }
            </div>
        </Frame>
    }
}
