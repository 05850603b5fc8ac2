//! Errors, the latest note, what is not saved, and the running job.

use yew::prelude::*;

use super::{Job, Jobs};
use crate::i18n::{Message, common, errors, library};
use crate::ui::app::{use_language, use_library, use_shared};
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
pub fn NoticeBoard(&Props { in_dialog, ref problems }: &Props) -> Html {
    let (app, language) = (use_library(), use_language());
    let jobs = app.kept::<Jobs>();
    use_shared(&app.notices);
    use_shared(&app.screen);
    use_shared(&jobs.queue);
    if app.screen.get().dialog.is_some() != in_dialog {
        return Html::default();
    }
    let notices = app.notices.get();
    let lasting = [
        (app.library().local.is_failing(), errors::SAVING_OFF),
        (app.library().is_failing(), library::NOT_SAVED),
    ];
    let lasting: Vec<_> =
        lasting.into_iter().filter_map(|(holds, warning)| holds.then_some(warning)).collect();
    html! {
        <div class="notices">
            <div role="alert" tabindex={(notices.errors.len() + problems.len() + lasting.len() > 1).then_some("0")}>
                for error in notices.errors.iter().chain(problems) { <p>{error.get(language)}</p> }
                for warning in &lasting { <p class="saving-off">{warning.get(language)}</p> }
            </div>
            <div role="status">
                if let Some(note) = &notices.note {
                    <div class="note">
                        <span>{note.sentences.iter().map(|sentence| sentence.get(language)).collect::<Vec<_>>().join(" ")}</span>
                        if let Some(action) = &note.action {
                            <Button icon={icons::CHECK} label={action.label} testid={action.testid} onpress={&action.act} />
                        }
                    </div>
                }
            </div>
            if !notices.is_empty() {
                <Button icon={icons::CLOSE} label={common::CLOSE} look={Look::Compact} onpress={app.callback(|app, ()| app.clear_notices())} />
            }
            if let Some(job) = jobs.queue.get().first() {
                <JobBar job={job.clone()} />
            }
        </div>
    }
}

#[derive(Properties)]
struct JobProps {
    job: Job,
}

impl PartialEq for JobProps {
    fn eq(&self, other: &Self) -> bool {
        self.job.progress == other.job.progress
    }
}

#[component]
fn JobBar(JobProps { job }: &JobProps) -> Html {
    let (title, cancelled) = (job.title.get(use_language()), job.clone());
    use_shared(&job.progress);
    let done = *job.progress.get();
    html! {
        <div class="job" data-testid="job">
            <label>{title}if done > 0.0 { <progress max="100" value={((done * 100.0) as u32).to_string()} /> } else { <progress /> }</label>
            <Button icon={icons::CLOSE} label={library::CANCEL} testid="cancel-job" once=true onpress={move |()| cancelled.cancel()} />
        </div>
    }
}
