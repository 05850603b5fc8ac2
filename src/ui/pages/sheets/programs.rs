//! Programming tasks on paper, two to a page.

use yew::prelude::*;

use super::grid::{grid, queue};
use super::sheet::{Sheets, heading, worksheet};
use crate::engine::{Direction, Language, Named};
use crate::games::mosaic::program::{
    CourseTask, Finding, Line, Program, ProgramEditor, Script, Task, Trial, Word,
};
use crate::games::mosaic::{Colour, answer};
use crate::i18n::{paper as texts, programming};
use crate::library::TaskName;
use crate::ui::app::App;

const LINES_TO_WRITE_ON: usize = 14;
/// As much as half a page holds.
const MOST_LINES: usize = 24;
const MOST_PIECES: usize = 25;
const MOST_TURNS: usize = 60;

#[derive(Clone)]
pub struct PaperTask {
    title: String,
    task: Task,
    solution: Option<Program>,
}

pub fn tasks(tasks: &[PaperTask], with_key: bool, language: Language) -> Sheets {
    let page = |pair: &[PaperTask], is_key| {
        worksheet(
            pair.iter()
                .map(|task| task.view(is_key, language))
                .collect(),
        )
    };
    let pages = |is_key| tasks.chunks(2).map(|pair| page(pair, is_key)).collect();
    Sheets {
        pages: pages(false),
        keys: if with_key { pages(true) } else { Vec::new() },
    }
}

impl PaperTask {
    /// Its key is the course's own solution, or else a winning program that was written for this
    /// level in the library.
    pub fn new(app: &App, title: String, task: Task) -> Self {
        let of_course = CourseTask::of_level(&task.level)
            .and_then(CourseTask::solution)
            .into_iter();
        let mut alike = app.library().items();
        alike.retain(|item| {
            item.drawing()
                .is_some_and(|drawing| drawing.layout == *task.level.layout())
        });
        let scripts = alike
            .iter()
            .filter_map(|item| app.local().program(&TaskName::Item(item.id)).script);
        let own =
            scripts.filter_map(|script| Program::parse(&script.program, &task.brief.tools).ok());
        let wins = |program: &Program| {
            matches!(
                Trial::new(program.clone().into(), &task).finish(),
                Finding::WinsAll { .. }
            )
        };
        let solution = of_course.chain(own).find(wins);
        Self {
            title,
            task,
            solution,
        }
    }

    pub fn of_course(number: usize, file: CourseTask, language: Language) -> Option<Self> {
        let title = format!("{number}. {}", file.title(language));
        Some(Self {
            title,
            task: file.task(language)?,
            solution: file.solution(),
        })
    }

    fn view(&self, is_key: bool, language: Language) -> Html {
        let instruction = match self.task.brief.instruction.as_str() {
            "" => programming::ANY_LEVEL.get(language),
            instruction => instruction,
        };
        html! {
            <div class="half">
                { heading(&self.title, is_key, language) }
                <p dir="auto">{ instruction }</p>
                <div class="sheet-body task-body">
                    { grid(self.task.level.board(), &[]) }
                    if is_key {
                        <pre>{ self.key(language) }</pre>
                    } else {
                        { self.lines_to_write_on(language) }
                    }
                </div>
                { self.pieces(language) }
                <p class="small">{ self.allowed_blocks(language) }</p>
            </div>
        }
    }

    /// Where the deal is fixed, the solver's route is a program too.
    fn key(&self, language: Language) -> String {
        let route = || {
            let turns = answer(self.task.fixed_deal()?)?.take(MOST_TURNS);
            let steps = turns.flat_map(|turn| turn.route.steps().collect::<Vec<_>>());
            Some(
                steps
                    .map(|direction| Line::Move(direction).words(language) + " ")
                    .collect(),
            )
        };
        let solution = self.solution.as_ref().map(|program| program.text(language));
        solution
            .or_else(route)
            .unwrap_or(texts::NO_PROGRAM.get(language).into())
    }

    /// The first lines hold the task's starting program.
    fn lines_to_write_on(&self, language: Language) -> Html {
        let brief = &self.task.brief;
        let start = ProgramEditor::new(&Script::of(&brief.start), &brief.tools).text(language);
        let count = start.lines().count().clamp(LINES_TO_WRITE_ON, MOST_LINES);
        html! {
            <div class="writing">
                for line in start.lines().chain(std::iter::repeat("")).take(count) {
                    <span>{ line }</span>
                }
            </div>
        }
    }

    fn pieces(&self, language: Language) -> Html {
        let fixed = self.task.fixed_deal().map(|deal| deal.queue());
        html! {
            <p class="legend">
                if let Some(pieces) = fixed {
                    <span>
                        { texts::QUEUE.get(language) }
                        { queue(&pieces[..pieces.len().min(MOST_PIECES)]) }
                    </span>
                } else {
                    <span>{ texts::SHUFFLED.get(language) }</span>
                    for &colour in Colour::ALL {
                        <span>{ queue(&[colour]) }{ Word::Colour(colour).get(language) }</span>
                    }
                }
            </p>
        }
    }

    fn allowed_blocks(&self, language: Language) -> String {
        let brief = &self.task.brief;
        let moves = Direction::ALL
            .iter()
            .map(|&direction| Word::Move(direction));
        let tools = brief.tools.iter().map(|&tool| Word::Head(tool));
        let words: Vec<&str> = moves.chain(tools).map(|word| word.get(language)).collect();
        let par = brief
            .par
            .map(|par| programming::par(par).get(language))
            .unwrap_or_default();
        format!(
            "{}: {}. {par}",
            programming::BLOCKS.get(language),
            words.join(", ")
        )
    }
}
