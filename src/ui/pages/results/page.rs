use yew::prelude::*;

use super::collecting::CollectResults;
use super::exporting::{deletion_dialog, export_buttons};
use super::findings::Findings;
use super::gradebook::use_lesson_results;
use super::inspection::{PupilsTask, answer_dialog};
use super::rows::row_dialog;
use super::table::ResultsTable;
use crate::engine::Id;
use crate::i18n::results as texts;
use crate::ui::app::{Dialog, use_app, use_dialog, use_language};
use crate::ui::pages::tasks::{TaskPlayer, show_task};
use crate::ui::play::{Back, Frame, Heading};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` before the first result.
    pub lesson: Option<Id>,
}

#[component]
pub fn ResultsPage(&Props { lesson }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let results = use_lesson_results(lesson.unwrap_or_default());
    let dialog = use_dialog();
    // A pupil's drawing or program, while the teacher plays it.
    let played = use_state(|| None::<Html>);
    if let Some(played) = &*played {
        return played.clone();
    }

    let show = played.setter().to_callback();
    let back = Back {
        label: texts::TITLE,
        testid: "to-results",
        onpress: show.reform(|()| None),
    };
    let onplay = app.callback(move |app, task: PupilsTask| {
        let mut player = TaskPlayer::unsaved(&task.title, task.activity, back.clone());
        player.allows_help = results.allows_help;
        player.work.script = task.script;
        app.close_dialog();
        show_task(app, player, show.clone());
    });
    let dialog = match dialog {
        Some(Dialog::Answer { pupil, task }) => answer_dialog(&results.book, pupil, task, &onplay),
        Some(Dialog::Row(pupil)) => row_dialog(&results, pupil),
        Some(Dialog::DeleteResults) => Some(deletion_dialog(&app, &results)),
        _ => None,
    };

    html! {
        <Frame heading={Heading::new(texts::TITLE)} {dialog}>
            <div class="stack results">
                <CollectResults {lesson} />
                if !results.title.is_empty() {
                    <h2 dir="auto">{ &results.title }</h2>
                }
                if results.book.rows.is_empty() {
                    <p class="tip">{ texts::NONE_YET.get(language) }</p>
                } else {
                    if !results.has_lesson {
                        <p class="tip" data-testid="no-lesson">
                            { texts::NO_LESSON.get(language) }
                        </p>
                    }
                    <ResultsTable
                        book={&results.book}
                    />
                    <p class="quiet">{ texts::HONEST.get(language) }</p>
                    <Findings book={&results.book} lesson={results.lesson} />
                    { export_buttons(&app, &results) }
                }
            </div>
        </Frame>
    }
}
