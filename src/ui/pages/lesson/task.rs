use yew::prelude::*;

use super::player::{Back, TaskPlayer};
use crate::i18n::lesson as texts;
use crate::platform::page;
use crate::ui::app::{Launch, Visit, routes, use_app};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
}

/// The task that this tab's pupil has open. It has a route of its own, so that Back leads to the lesson.
#[component]
pub fn TaskPage(Props { visit }: &Props) -> Html {
    let app = use_app();
    let local = &app.library().local;
    let open = local.seat().and_then(|seat| {
        let (lesson, work) = (local.handout(seat.lesson)?.lesson, local.work(seat.pupil?)?);
        Some((lesson.task(seat.task?)?.clone(), lesson.allows_help, work))
    });
    use_effect_with(open.is_none(), |&is_lost| {
        if is_lost {
            page::replace_page(&routes::LESSON.hash())
        }
    });
    let Some((task, allows_help, work)) = open else { return html! { <div /> } };
    let (pupil, id) = (work.pupil, task.id);
    let onchange = app.callback(move |app, change| {
        app.library().local.change_work(pupil, |work| work.change(id, change));
    });
    let back = Back {
        label: texts::TO_LESSON,
        testid: "to-lesson",
        onpress: app.callback(|app, ()| app.go(routes::LESSON, Launch::New)),
    };
    html! { <TaskPlayer key={id} visit={visit.clone()} work={work.on(id)} pupil={work.name} {task} {allows_help} {back} {onchange} /> }
}
