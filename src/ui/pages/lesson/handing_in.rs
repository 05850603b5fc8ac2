//! The link that takes a pupil's result to the teacher.

use std::rc::Rc;

use crate::classroom::{Answer, Bundle, Form, Handout, Submission, Tally, Work};
use crate::engine::Language;
use crate::formats::json::Document;
use crate::i18n::{Message, common, lesson as texts, results, returning};
use crate::library::{Content, Item};
use crate::platform::links;
use crate::routes::Route;
use crate::ui::app::{App, Offer};
use crate::ui::play::{link_offer, record_offer};

pub fn hand_in(app: &App, work: &Work, handout: &Handout) {
    let submission = work.submission(handout);
    let name = format!("{} - {}", submission.name, submission.title);
    let about = contents(&submission, work.tally(&handout.lesson), app.language());
    let form = handout
        .lesson
        .form
        .as_deref()
        .and_then(|link| Form::parse(link).ok());
    app.share(async move {
        let code_route = links::pack_in_digits(&submission.shortened_for_code().to_text())
            .await
            .map(Route::ResultsLink);
        let offer = link_offer(Route::ResultsLink, name, submission.to_text()).await;
        Ok(Offer {
            title: Some(texts::HAND_IN),
            about,
            code_route,
            form,
            ..offer
        })
    });
}

/// One link or file with everyone who has worked on this device.
pub fn hand_in_everyone(app: &App) {
    let library = app.library();
    let result = |work: &Rc<Work>| Some(work.submission(&*library.received(work.lesson)?));
    let results: Vec<Submission> = library.works().iter().rev().filter_map(result).collect();
    let about = vec![returning::everyone_here(results.len())];
    let name = results::TITLE.get(app.language()).to_owned();
    let items = results
        .iter()
        .map(|result| Item::new("", Content::Result(Rc::new(result.clone()))))
        .collect();
    app.share(async move {
        let offer = record_offer(Route::ResultsLink, name, Bundle(results).to_text(), items).await;
        Ok(Offer {
            title: Some(returning::HAND_IN_EVERYONE),
            about,
            ..offer
        })
    });
}

/// A pupil sees all that the link will tell.
fn contents(submission: &Submission, tally: Tally, language: Language) -> Vec<Message> {
    let answers = &submission.answers;
    let mut lines = vec![
        common::verbatim(&texts::tally(tally, language)).about(&submission.name),
        texts::HOW_TO_HAND_IN.into(),
    ];
    lines.extend(answers.iter().map(|answer| answer_line(answer, language)));
    lines
}

fn answer_line(answer: &Answer, language: Language) -> Message {
    let stars = if answer.stars == 0 {
        "–".into()
    } else {
        "★".repeat(answer.stars.into())
    };
    let mut details = results::tries(answer.tries).get(language);
    if answer.helped {
        details += &format!(", {}", results::HELP.get(language));
    }
    common::verbatim(&format!("{stars} ({details})")).about(&answer.title)
}
