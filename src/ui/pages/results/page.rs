use yew::prelude::*;

use super::collecting::CollectResults;
use super::exporting::{deletion_dialog, export_menu};
use super::findings::Findings;
use super::gradebook::{LessonResults, use_lesson_results};
use super::inspection::{PupilsTask, answer_dialog};
use super::marks::{marks_dialog, thresholds_dialog};
use super::rows::row_dialog;
use super::scanning::Scanner;
use super::summary::{summary, unplaced};
use super::table::ResultsTable;
use crate::engine::Id;
use crate::i18n::{classes, results as texts, returning};
use crate::ui::app::{App, Dialog, use_app, use_dialog, use_language};
use crate::ui::components::{Button, Look, icons};
use crate::ui::pages::desk::{Section, desk, empty_page, page_head};
use crate::ui::pages::tasks::{TaskPlayer, show_task};
use crate::ui::play::{Back, DialogContent, Frame, Heading};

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
        Some(Dialog::Row(pupil)) => row_dialog(&app, &results, pupil),
        Some(Dialog::Marks(lesson)) => marks_dialog(&app, lesson),
        Some(Dialog::Thresholds) => results
            .class
            .as_ref()
            .and_then(|class| thresholds_dialog(&app, class.0)),
        Some(Dialog::Scan) => Some(DialogContent {
            title: returning::SCAN,
            body: html! {
                <Scanner missing={results.missing()} count={results.book.rows.len()} />
            },
        }),
        Some(Dialog::DeleteResults) => Some(deletion_dialog(&app, &results)),
        _ => None,
    };

    let title = if results.title.is_empty() {
        texts::TITLE.get(language)
    } else {
        &results.title
    };
    let content = html! {
        <>
            { page_head(title, actions(&app, &results)) }
            <CollectResults {lesson} />
            if results.book.rows.is_empty() {
                { empty_page(icons::TABLE, texts::NONE_YET, Html::default(), language) }
            } else {
                if !results.has_lesson {
                    <p class="tip" data-testid="no-lesson">{ texts::NO_LESSON.get(language) }</p>
                }
                { summary(&app, &results) }
                { unplaced(&app, &results) }
                <ResultsTable
                    book={&results.book}
                    thresholds={results.thresholds()}
                />
                <Findings book={&results.book} lesson={results.lesson} />
                <p class="quiet">{ texts::HONEST.get(language) }</p>
            }
        </>
    };
    html! {
        <Frame heading={Heading::new(texts::TITLE)} {dialog}>
            { desk(Section::Lessons, content, language) }
        </Frame>
    }
}

/// Collecting comes first, and then the marks.
fn actions(app: &App, results: &LessonResults) -> Html {
    let is_empty = results.book.rows.is_empty();
    html! {
        <>
            <Button
                icon={icons::SHARE}
                label={returning::SCAN}
                look={if is_empty { Look::Primary } else { Look::Plain }}
                testid="scan"
                once=true
                onpress={app.showing(Dialog::Scan)}
            />
            if !is_empty {
                <Button
                    icon={icons::COPY}
                    label={classes::COPY_MARKS}
                    look={Look::Primary}
                    testid="copy-marks"
                    once=true
                    onpress={app.showing(Dialog::Marks(results.lesson))}
                />
                { export_menu(app, results) }
            }
        </>
    }
}
