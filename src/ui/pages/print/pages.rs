//! Turns the address's query into sheets.

use super::lesson::lesson_sheets;
use crate::decks::{BuiltIn, needs_colour};
use crate::engine::{Chance, Named, YesNo};
use crate::formats::query::Query;
use crate::games::mosaic::program::course;
use crate::games::mosaic::{self, Request, Source, generate};
use crate::games::triangle::{Position, pose_several};
use crate::i18n::{Message, errors, lesson, paper as texts};
use crate::library::Kind;
use crate::routes::Paper;
use crate::ui::app::App;
use crate::ui::pages::mosaic::title;
use crate::ui::pages::pexeso::deck_at_hand;
use crate::ui::pages::programming::find_task;
use crate::ui::pages::sheets::{
    BOARDS_A_PAGE, CardSize, MOST_WORKSHEETS, PaperTask, Printing, Sheets, blank_grid, boards,
    cards, joining, level, puzzles, tasks, writing_test,
};

pub const MOST_PUZZLE_PAGES: u32 = 4;

/// # Errors
/// When a parameter is bad, or names something that is not here.
pub async fn sheets(app: &App, paper: Paper, query: &Query) -> Result<Sheets, Message> {
    let printing = Printing {
        seed: query.seed()?.unwrap_or(0),
        with_key: query.named("key")?.is_some_and(YesNo::is_yes),
        language: app.language(),
    };
    match paper {
        Paper::Mosaic => mosaic_sheets(app, query, printing).await,
        Paper::Triangle => triangle_sheets(query, printing),
        Paper::Pexeso => pexeso_sheets(app, query, printing),
        Paper::Lesson => {
            let item = match query.get("lesson") {
                Some(id) => id.parse().ok().and_then(|id| app.library().get(id)),
                None => app.library().latest(Kind::Lesson),
            };
            lesson_sheets(app, &*item.ok_or(errors::NO_SUCH_ITEM)?, printing).await
        }
    }
}

async fn mosaic_sheets(app: &App, query: &Query, printing: Printing) -> Result<Sheets, Message> {
    let Printing {
        seed,
        with_key,
        language,
    } = printing;
    Ok(
        match (query.get("sheet"), mosaic::file_name(query, "task")?) {
            (Some("grid"), _) => blank_grid(lesson::DRAWING.get(language), language),
            (Some("course"), _) => {
                let course = (1..)
                    .zip(course())
                    .filter_map(|(number, file)| PaperTask::of_course(number, file, language));
                tasks(&course.collect::<Vec<_>>(), with_key, language)
            }
            (_, Some(name)) => {
                let (title, task) = find_task(app, name.into()).await?;
                tasks(&[PaperTask::new(app, title, task)], with_key, language)
            }
            _ => {
                let setup = match Request::from_query(query)? {
                    Request::Shared(setup) => setup,
                    Request::Generated(grade, _) => generate(grade, seed),
                    Request::File { name, deal, .. } => {
                        let (title, task) = find_task(app, name.as_str().into()).await?;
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
    )
}

fn triangle_sheets(query: &Query, printing: Printing) -> Result<Sheets, Message> {
    let Printing {
        seed,
        with_key,
        language,
    } = printing;
    let Position(position) = Position::from_query(query)?;
    Ok(if let Some(grade) = query.named("puzzle")? {
        let pages = query.number("pages", 1..=MOST_PUZZLE_PAGES)?.unwrap_or(1);
        let setups = pose_several(grade, seed, pages as usize * BOARDS_A_PAGE);
        puzzles(&setups, with_key, language)
    } else if position.setup().puzzle.is_some() {
        puzzles(&[position.setup().clone()], with_key, language)
    } else {
        boards(*position.game(), language)
    })
}

fn pexeso_sheets(app: &App, query: &Query, printing: Printing) -> Result<Sheets, Message> {
    let deck = deck_at_hand(app, query.get("deck").unwrap_or(BuiltIn::Pictures.name()))?;
    let worksheets = match query.get("sheet") {
        Some("worksheet") => joining,
        Some("test") => writing_test,
        _ => {
            let size = query.named("size")?.unwrap_or(CardSize::Medium);
            let has_backs = query.named("backs")?.is_some_and(YesNo::is_yes);
            return Ok(cards(&deck, size, has_backs));
        }
    };
    let sheets = worksheets(&deck, printing.seed, printing.with_key, printing.language);
    if sheets.pages.len() == MOST_WORKSHEETS {
        app.note(texts::only_first(MOST_WORKSHEETS));
    }
    if needs_colour(&deck.pairs) {
        app.note(texts::NEEDS_COLOUR);
    }
    Ok(sheets)
}
