use crate::classroom::{MOST_MAILBOX_MEGABYTES, read_mailbox};
use crate::engine::Id;
use crate::formats::text::MEGABYTE;
use crate::i18n::{Message, results as texts};
use crate::library::Collected;
use crate::ui::app::App;

const SHOWN: &str = "trojhra.results";
const MOST_ERRORS: usize = 50;

/// The lesson whose results this tab shows.
pub fn shown(app: &App) -> Option<Id> {
    app.library().local.tab_value(SHOWN)?.parse().ok()
}

pub fn show(app: &App, lesson: Id) {
    app.library().local.set_tab_value(SHOWN, &lesson.to_string());
}

/// Keeps every good result in the text, and names the others.
pub fn collect(app: &App, text: &str) -> (Collected, Vec<Message>) {
    if text.len() > MOST_MAILBOX_MEGABYTES * MEGABYTE {
        return (Collected::default(), vec![texts::too_much_text(MOST_MAILBOX_MEGABYTES)]);
    }
    let (mut good, mut errors) = (Vec::new(), Vec::new());
    for read in read_mailbox(text) {
        match read {
            Ok(submission) => good.push(submission),
            Err(link) => errors.extend(
                (errors.len() < MOST_ERRORS).then(|| texts::refused(&link, app.language())),
            ),
        }
    }
    match good.last() {
        Some(last) => show(app, last.lesson),
        None => errors
            .extend((errors.is_empty() && !text.trim().is_empty()).then(|| texts::NO_LINKS.into())),
    }
    (app.library().collect(good), errors)
}
