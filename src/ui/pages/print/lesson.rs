//! A lesson on paper: a cover with its QR code, and a sheet for each task.

use yew::prelude::*;

use super::cards::joining;
use super::mosaic::{blank_grid, level};
use super::polygons::{boards, puzzles};
use super::sheet::{Printing, Sheets, heading, worksheet};
use super::tasks::{PaperTask, tasks};
use crate::classroom::{Activity, Handout};
use crate::decks::Deck;
use crate::engine::{Language, Rules};
use crate::games::mosaic::program;
use crate::games::triangle::{self, Triangle};
use crate::i18n::{Message, common, errors, lesson, paper as texts};
use crate::library::Item;
use crate::ui::app::App;
use crate::ui::components::Code;
use crate::ui::play::lesson_offer;

/// # Errors
/// When the item is no lesson.
pub async fn lesson_sheets(app: &App, item: &Item, printing: Printing) -> Result<Sheets, Message> {
    let handout = item.handout().ok_or(errors::NO_SUCH_ITEM)?;
    let offer = lesson_offer(item.clone()).await;
    let link = offer.link(&app.settings.get());
    let code = link.and_then(|link| Code::of(&link).ok_or(common::TOO_BIG_FOR_CODE));
    let code = code.map_err(|reason| app.note(reason)).ok();

    let mut parts = vec![Sheets {
        pages: vec![cover(&handout, code, printing.language)],
        keys: Vec::new(),
    }];
    let mut printed_decks = Vec::new();
    let mut numbered = Vec::new();
    for (number, task) in (1..).zip(&handout.lesson.tasks) {
        // One deck in several modes is one worksheet.
        if let Activity::Deck { pairs, .. } = &task.activity {
            if printed_decks.contains(pairs) {
                continue;
            }
            printed_decks.push(pairs.clone());
        }
        numbered.push((format!("{number}. {}", task.title), &task.activity));
    }
    let groups = numbered.chunk_by(|one, other| share_a_page(one.1, other.1));
    parts.extend(groups.map(|group| group_sheets(app, group, printing)));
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

fn share_a_page(one: &Activity, other: &Activity) -> bool {
    let are_programs = matches!(
        (one, other),
        (Activity::Program { .. }, Activity::Program { .. })
    );
    are_programs || puzzle(one).is_some() && puzzle(other).is_some()
}

fn puzzle(activity: &Activity) -> Option<triangle::Setup> {
    match activity {
        Activity::Triangle(setup) if setup.puzzle.is_some() => Some(setup.clone()),
        _ => None,
    }
}

fn program(app: &App, title: &str, activity: &Activity) -> Option<PaperTask> {
    let Activity::Program { level, brief } = activity else {
        return None;
    };
    Some(PaperTask::new(
        app,
        title.into(),
        program::Task::new(level.clone(), brief.clone()),
    ))
}

/// A group is one task, or neighbours that share their pages. Each has its title.
fn group_sheets(app: &App, group: &[(String, &Activity)], printing: Printing) -> Sheets {
    let Printing {
        seed,
        with_key,
        language,
    } = printing;
    let (title, first) = &group[0];
    match first {
        Activity::Mosaic(drawn) => level(
            title,
            &Activity::mosaic(drawn, title, seed),
            with_key,
            language,
        ),
        Activity::Program { .. } => {
            let programs: Vec<_> = group
                .iter()
                .filter_map(|(title, activity)| program(app, title, activity))
                .collect();
            tasks(&programs, with_key, language)
        }
        Activity::Triangle(setup) if setup.puzzle.is_none() => {
            boards(Triangle::start(setup), language)
        }
        Activity::Triangle(_) => {
            let setups: Vec<_> = group
                .iter()
                .filter_map(|(_, activity)| puzzle(activity))
                .collect();
            puzzles(&setups, with_key, language)
        }
        Activity::Deck { pairs, .. } => {
            let deck = Deck {
                name: title.clone(),
                pairs: pairs.to_vec(),
                ..Deck::default()
            };
            joining(&deck, seed, with_key, language)
        }
        Activity::Drawing => blank_grid(title, language),
    }
}
