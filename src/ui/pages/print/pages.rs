//! Turns an order into sheets.

use yew::prelude::*;

use super::cards::{CardSize, MOST_WORKSHEETS, cards, joining};
use super::mosaic::{PaperTask, blank_grid, level, tasks};
use super::polygons::{BOARDS_A_PAGE, boards, puzzles};
use super::sheet::{Sheets, heading, worksheet};
use crate::classroom::{Activity, Handout};
use crate::decks::{BuiltIn, Deck};
use crate::engine::{Chance, Language, Named, Rules, YesNo};
use crate::formats::query::Query;
use crate::games::mosaic::program::{self, Finding, Program, Trial, course};
use crate::games::mosaic::{self, Request, Source, generate};
use crate::games::triangle::{Position, Triangle, pose};
use crate::i18n::{Message, common, errors, lesson, paper as texts};
use crate::library::{Item, Kind, TaskName};
use crate::ui::app::{App, Route, routes};
use crate::ui::components::Code;
use crate::ui::pages::mosaic::title;
use crate::ui::pages::pexeso::deck_at_hand;
use crate::ui::pages::planner::lesson_offer;
use crate::ui::pages::programming::find_task;

pub const MOST_PUZZLE_PAGES: u32 = 4;

fn task_name(name: &str) -> TaskName {
    name.parse().map_or_else(|_| TaskName::File(name.into()), TaskName::Item)
}

/// The course's own solution, or else a program that solves the task and was written for one of the library's levels like it.
fn paper_task(app: &App, title: String, task: program::Task) -> PaperTask {
    let of_course = course()
        .filter(|file| file.task(Language::English).is_some_and(|known| known.level == task.level))
        .filter_map(|file| file.solution());
    let alike = app.library().items().into_iter().filter(|item| {
        item.drawing().is_some_and(|drawing| drawing.layout == *task.level.layout())
    });
    let own = alike.filter_map(|item| {
        Program::parse(
            &app.library().local.program(&TaskName::Item(item.id)).script?.program,
            &task.brief.tools,
        )
        .ok()
    });
    let solution = of_course.chain(own).find(|program| {
        matches!(Trial::new(program.clone().into(), &task).finish(), Finding::WinsAll { .. })
    });
    PaperTask { title, task, solution }
}

/// # Errors
/// When a parameter is bad, or names something that is not here.
pub async fn sheets(app: &App, route: Route, order: &Query) -> Result<Sheets, Message> {
    let (language, seed, sheet) = (app.language(), order.seed()?.unwrap_or(0), order.get("sheet"));
    let with_key = order.named("key")?.is_some_and(YesNo::is_yes);
    Ok(match route {
        routes::MOSAIC_PRINT => match (sheet, order.get("task")) {
            (Some("grid"), _) => blank_grid(lesson::DRAWING.get(language), language),
            (Some("course"), _) => {
                let task = |(number, file): (usize, program::CourseTask)| {
                    Some(PaperTask {
                        title: format!("{number}. {}", file.title(language)),
                        task: file.task(language)?,
                        solution: file.solution(),
                    })
                };
                tasks(&(1..).zip(course()).filter_map(task).collect::<Vec<_>>(), with_key, language)
            }
            (_, Some(name)) => {
                let (title, task) =
                    find_task(app, task_name(mosaic::file_name(order, "task")?.unwrap_or(name)))
                        .await?;
                tasks(&[paper_task(app, title, task)], with_key, language)
            }
            _ => {
                let setup = match Request::from_query(order)? {
                    Request::Shared(setup) => setup,
                    Request::Generated(grade, _) => generate(grade, seed),
                    Request::File { name, deal, .. } => {
                        let (title, task) = find_task(app, task_name(&name)).await?;
                        mosaic::Setup::deal(
                            task.level,
                            Source::Own,
                            &title,
                            deal,
                            &mut Chance::new(seed),
                        )
                    }
                };
                level(&title(&setup, language), &setup, with_key, language)
            }
        },
        routes::TRIANGLE_PRINT => match (order.named("puzzle")?, Position::from_query(order)?.0) {
            (Some(grade), _) => {
                let count = order.number("pages", 1..=MOST_PUZZLE_PAGES)?.unwrap_or(1)
                    * BOARDS_A_PAGE as u32;
                puzzles(
                    &(0..count)
                        .map(|step| pose(grade, seed.wrapping_add(step)))
                        .collect::<Vec<_>>(),
                    with_key,
                    language,
                )
            }
            (None, position) if position.setup().puzzle.is_some() => {
                puzzles(&[position.setup().clone()], with_key, language)
            }
            (None, position) => boards(*position.game(), language),
        },
        routes::LESSON_PRINT => {
            let id = order
                .get("lesson")
                .and_then(|id| id.parse().ok())
                .or(app.library().last_edited(Kind::Lesson));
            let item = id.and_then(|id| app.library().get(id)).ok_or(errors::NO_SUCH_ITEM)?;
            let link = lesson_offer(Item::clone(&item)).await.link(&app.settings.get());
            let code = link
                .and_then(|link| Code::of(&link).ok_or(common::TOO_BIG_FOR_CODE))
                .map_err(|reason| app.note(reason))
                .ok();
            lesson_sheets(app, &item.handout().ok_or(errors::NO_SUCH_ITEM)?, code, seed, with_key)
        }
        _ => {
            let deck = deck_at_hand(app, order.get("deck").unwrap_or(BuiltIn::Pictures.name()))?;
            if sheet != Some("worksheet") {
                return Ok(cards(
                    &deck,
                    order.named("size")?.unwrap_or(CardSize::Medium),
                    order.named("backs")?.is_some_and(YesNo::is_yes),
                ));
            }
            let sheets = joining(&deck, seed, with_key, language);
            if sheets.pages.len() == MOST_WORKSHEETS {
                app.note(texts::only_first(MOST_WORKSHEETS));
            }
            sheets
        }
    })
}

fn lesson_sheets(
    app: &App,
    Handout { title, lesson: planned }: &Handout,
    code: Option<Code>,
    seed: u32,
    with_key: bool,
) -> Sheets {
    let language = app.language();
    let cover = worksheet(html! {
        <>
            {heading(title, false, language)}
            <p class="cover-instruction" dir="auto">{&planned.instruction}</p>
            <div class="sheet-body">if let Some(code) = &code { {code.view(language)} }</div>
            if code.is_some() { <p>{texts::SCAN.get(language)}</p> }
            <ol class="checklist">for task in &planned.tasks { <li>{"☐ "}{&task.title}if task.is_extra { {" · "}{lesson::EXTRA.get(language)} }</li> }</ol>
        </>
    });
    let (mut parts, mut decks) =
        (vec![Sheets { pages: vec![cover], keys: Vec::new() }], Vec::new());
    let numbered: Vec<(String, &Activity)> = (1..)
        .zip(&planned.tasks)
        .map(|(number, task)| (format!("{number}. {}", task.title), &task.activity))
        .collect();
    let program = |(title, activity): &(String, &Activity)| match activity {
        Activity::Program { level, brief } => {
            Some((title.clone(), program::Task::new(level.clone(), brief.clone())))
        }
        _ => None,
    };
    let puzzle = |(_, activity): &(String, &Activity)| match activity {
        Activity::Triangle(setup) => setup.puzzle.as_ref().map(|_| setup.clone()),
        _ => None,
    };
    // Neighbours of one kind share a page.
    for group in numbered.chunk_by(|one, other| {
        program(one).and(program(other)).is_some() || puzzle(one).and(puzzle(other)).is_some()
    }) {
        let (title, first) = &group[0];
        parts.push(match first {
            Activity::Mosaic(drawn) => {
                level(title, &Activity::mosaic(drawn, title, seed), with_key, language)
            }
            Activity::Program { .. } => tasks(
                &group
                    .iter()
                    .filter_map(program)
                    .map(|(title, task)| paper_task(app, title, task))
                    .collect::<Vec<_>>(),
                with_key,
                language,
            ),
            Activity::Triangle(setup) if setup.puzzle.is_none() => {
                boards(Triangle::start(setup), language)
            }
            Activity::Triangle(_) => {
                puzzles(&group.iter().filter_map(puzzle).collect::<Vec<_>>(), with_key, language)
            }
            // One deck in several modes is one worksheet.
            Activity::Deck { pairs, .. } if decks.contains(pairs) => continue,
            Activity::Deck { pairs, .. } => {
                decks.push(pairs.clone());
                joining(
                    &Deck { name: title.clone(), pairs: pairs.to_vec(), ..Deck::default() },
                    seed,
                    with_key,
                    language,
                )
            }
            Activity::Drawing => blank_grid(title, language),
        });
    }
    parts.into_iter().collect()
}
