//! A lesson on paper: a cover with its QR code, and a sheet for each task.

use std::mem::discriminant;

use yew::prelude::*;

use crate::classroom::{Activity, Handout, Lesson};
use crate::engine::Language;
use crate::games::pexeso::Mode;
use crate::i18n::{Message, common, errors, lesson, paper as texts};
use crate::library::Item;
use crate::ui::app::App;
use crate::ui::components::Code;
use crate::ui::pages::sheets::{Printing, Sheets, heading, puzzles, tasks, worksheet};
use crate::ui::pages::tasks::{TaskPaper, TaskViews};
use crate::ui::play::lesson_offer;
use crate::with_kind;

/// # Errors
/// When the item is no lesson.
pub async fn lesson_sheets(app: &App, item: &Item, printing: Printing) -> Result<Sheets, Message> {
    let handout = app
        .library()
        .hand_out(item.id)
        .ok_or(errors::NO_SUCH_ITEM)?;
    let offer = lesson_offer(handout.clone()).await;
    let link = offer.link(&app.settings.get());
    let code = link.and_then(|link| Code::of(&link).ok_or(common::TOO_BIG_FOR_CODE));
    let code = code.map_err(|reason| app.note(reason)).ok();

    let mut parts = vec![Sheets {
        pages: vec![cover(&handout, code, printing.language)],
        keys: Vec::new(),
    }];
    let papers = task_papers(app, &handout.lesson, printing);
    let neighbours = papers.chunk_by(|one, other| discriminant(one) == discriminant(other));
    parts.extend(neighbours.map(|papers| sheets_of(papers, printing)));
    Ok(parts.into_iter().collect())
}

fn cover(handout: &Handout, code: Option<Code>, language: Language) -> Html {
    worksheet(html! {
        <>
            { heading(&handout.title, false, language) }
            <p class="cover-instruction" dir="auto">{ &handout.lesson.instruction }</p>
            <div class="sheet-body">{ code.as_ref().map(|code| code.view(language)) }</div>
            if code.is_some() {
                <p>{ texts::SCAN.get(language) }</p>
            }
            <ol
                class="checklist"
            >
                for task in &handout.lesson.tasks {
                    <li>
                        { format!("☐ {}", task.title) }
                        if task.is_extra {
                            { format!(" · {}", lesson::EXTRA.get(language)) }
                        }
                    </li>
                }
            </ol>
        </>
    })
}

/// One deck in several modes is one worksheet, and a test if it is also to be written.
fn task_papers(app: &App, lesson: &Lesson, printing: Printing) -> Vec<TaskPaper> {
    let mut printed_decks = Vec::new();
    let mut papers = Vec::new();
    for (number, task) in (1..).zip(&lesson.tasks) {
        let pairs = task.activity.pairs();
        let is_test = matches!(&task.activity, Activity::Deck(deck) if deck.mode == Mode::Write);
        if pairs.is_empty() || !printed_decks.contains(&(pairs, is_test)) {
            let title = format!("{number}. {}", task.title);
            papers.push(with_kind!(&task.activity, |kind| kind.paper(app, title, printing)));
            printed_decks.push((pairs, is_test));
        }
    }
    papers
}

/// Neighbouring programs share their pages, and so do puzzles.
fn sheets_of(papers: &[TaskPaper], printing: Printing) -> Sheets {
    let mut parts = Vec::new();
    let mut programs = Vec::new();
    let mut setups = Vec::new();
    for paper in papers.iter().cloned() {
        match paper {
            TaskPaper::Whole(sheets) => parts.push(sheets),
            TaskPaper::Program(program) => programs.push(*program),
            TaskPaper::Puzzle(setup) => setups.push(setup),
        }
    }
    parts.push(tasks(&programs, printing.with_key, printing.language));
    parts.push(puzzles(&setups, printing.with_key, printing.language));
    parts.into_iter().collect()
}
