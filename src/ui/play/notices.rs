//! Errors, the latest note, what is not saved, and the running job.

use yew::prelude::*;

use super::file_report::file_report;
use crate::engine::Language;
use crate::i18n::{Message, common, errors, lesson, library};
use crate::ui::app::{FileOutcome, Job, Note, use_app, use_dialog, use_language, use_store};
use crate::ui::components::{Button, Look, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// While a dialog is open, the notices show there and not on the page.
    #[prop_or_default]
    pub in_dialog: bool,
    /// What is wrong with the page's own input, for as long as it is.
    #[prop_or_default]
    pub problems: Vec<Message>,
}

#[component]
pub fn NoticeBoard(
    Props {
        in_dialog,
        problems,
    }: &Props,
) -> Html {
    let app = use_app();
    let language = use_language();
    let notices = use_store(&app.notices);
    let unsaved = use_store(&app.autosave.unsaved);
    let jobs = use_store(&app.jobs.queue);
    if use_dialog().is_some() != *in_dialog {
        return Html::default();
    }

    let warnings = if app.route().is_in_lesson() {
        vec![(unsaved.items || unsaved.waiting).then_some(lesson::HAND_IN_NOW)]
    } else {
        vec![
            unsaved.local.then_some(errors::SAVING_OFF),
            unsaved.items.then_some(library::NOT_SAVED),
            (unsaved.waiting && jobs.is_empty()).then_some(library::STILL_SAVING),
        ]
    };
    let alert_count = notices.errors.len() + problems.len() + warnings.iter().flatten().count();
    let has_faulty_file = notices
        .files
        .iter()
        .any(|row| row.outcome == FileOutcome::Faulty);
    let close = app.callback(|app, ()| app.clear_notices());

    html! {
        <div class="notices">
            // Several alerts may scroll, which the keyboard must be able to do.
            <div role="alert" tabindex={(alert_count > 1).then_some("0")}>
                for error in notices.errors.iter().chain(problems) {
                    <p>{ error.get(language) }</p>
                }
                for warning in warnings.into_iter().flatten() {
                    <p class="saving-off">{ warning.get(language) }</p>
                }
                if has_faulty_file {
                    { file_report(&notices.files, language) }
                }
            </div>
            <div role="status">
                if let Some(note) = &notices.note {
                    { note_line(note, language) }
                }
                if !notices.files.is_empty() && !has_faulty_file {
                    { file_report(&notices.files, language) }
                }
            </div>
            if !notices.is_empty() {
                <Button
                    icon={icons::CLOSE}
                    label={common::CLOSE}
                    look={Look::Compact}
                    onpress={close}
                />
            }
            if let Some(job) = jobs.first() {
                <JobBar job={job.clone()} />
            }
        </div>
    }
}

fn note_line(note: &Note, language: Language) -> Html {
    html! {
        <div class="note">
            <span>{ Message::join(&note.sentences, language) }</span>
            if let Some(action) = &note.action {
                <Button
                    icon={icons::CHECK}
                    label={action.label}
                    testid={action.testid}
                    once=true
                    onpress={&action.act}
                />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct JobProps {
    job: Job,
}

#[component]
fn JobBar(JobProps { job }: &JobProps) -> Html {
    let language = use_language();
    let done = *use_store(&job.progress);
    let percent = (done * 100.0) as u32;
    let cancel = {
        let job = job.clone();
        move |()| job.cancel()
    };

    html! {
        <div class="job" data-testid="job">
            <label>
                { job.title.get(language) }
                if done > 0.0 {
                    <progress max="100" value={percent.to_string()} />
                } else {
                    <progress />
                }
            </label>
            <Button
                icon={icons::CLOSE}
                label={library::CANCEL}
                testid="cancel-job"
                once=true
                onpress={cancel}
            />
        </div>
    }
}
