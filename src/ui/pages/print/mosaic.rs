//! Mozaika on paper: a level, programming tasks, and a grid to design on.

use yew::prelude::*;

use super::grid::{grid, queue};
use super::sheet::{Sheets, heading, worksheet};
use crate::engine::{Direction, Language, Named};
use crate::games::mosaic::program::{Desk, Line, Program, Script, Task, Word};
use crate::games::mosaic::{Board, Cell, Colour, Goal, Place, Setup, Turn, answer};
use crate::i18n::{mosaic, paper as texts, programming};

/// As much as a page holds.
const MOST_PIECES: usize = 200;
const TURNS_A_PAGE: usize = 160;
const MOST_TURNS: usize = 4 * TURNS_A_PAGE;
const TURNS_UNDER_BOARD: usize = 60;
const LINES_TO_WRITE_ON: usize = 14;

fn legend(language: Language) -> Html {
    html! { <p class="legend">for &colour in Colour::ALL { <span>{queue(&[colour])}{mosaic::colour(colour).get(language)}</span> }</p> }
}

fn turn_list(turns: &[(usize, Turn)], language: Language) -> Html {
    let words = |turn: &Turn| {
        let legs = turn.route.legs().iter().map(|&(direction, length)| {
            format!("{length}{} ", ["↑", "↓", "←", "→"][direction as usize])
        });
        legs.chain((turn.goal == Goal::Drop).then(|| texts::FALLS.get(language).into()))
            .collect::<String>()
    };
    html! { <ul class="turns">for (number, turn) in turns { <li><b>if turn.goal != Goal::Drop { {number}{"."} }</b>{queue(&[turn.colour])}{words(turn)}</li> }</ul> }
}

pub fn level(title: &str, setup: &Setup, with_key: bool, language: Language) -> Sheets {
    let (board, pieces) = (setup.level().board(), setup.queue());
    let page = worksheet(html! {
        <>
            {heading(title, false, language)}
            <p>{texts::MOSAIC_RULE.get(language)}</p>
            <div class="sheet-body">{grid(board, &[])}</div>
            <p>{texts::QUEUE.get(language)}if pieces.len() > MOST_PIECES { {" "}{texts::only_first(MOST_PIECES).get(language)} }</p>
            {queue(&pieces[..pieces.len().min(MOST_PIECES)])}
            {legend(language)}
        </>
    });
    Sheets {
        pages: vec![page],
        keys: if with_key { level_key(title, setup, language) } else { Vec::new() },
    }
}

fn level_key(title: &str, setup: &Setup, language: Language) -> Vec<Html> {
    let numbered = answer(setup).into_iter().flatten().take(MOST_TURNS).scan(0, |placed, turn| {
        *placed += usize::from(turn.goal != Goal::Drop);
        Some((*placed, turn))
    });
    let turns: Vec<(usize, Turn)> = numbered.collect();
    let order: Vec<Place> = turns
        .iter()
        .filter_map(|(_, turn)| if let Goal::Place(place) = turn.goal { Some(place) } else { None })
        .collect();
    let (under_board, rest) = turns.split_at(turns.len().min(TURNS_UNDER_BOARD));
    let remark = match order.len() {
        0 => Some(texts::NO_SOLUTION.into()),
        placed => (placed < setup.queue().len()).then(|| texts::only_first(placed)),
    };
    let first = html! { <>if let Some(remark) = remark { <p>{remark.get(language)}</p> }<div class="sheet-body">{grid(setup.level().board(), &order)}</div>{turn_list(under_board, language)}</> };
    let pages = [first]
        .into_iter()
        .chain(rest.chunks(TURNS_A_PAGE).map(|turns| turn_list(turns, language)));
    pages
        .map(|content| worksheet(html! { <>{heading(title, true, language)}{content}</> }))
        .collect()
}

pub fn blank_grid(title: &str, language: Language) -> Sheets {
    let board = Board::new(12, vec![Cell::Empty; 12 * 12]);
    let page = html! { <>{heading(title, false, language)}<p>{texts::GRID_RULE.get(language)}</p><div class="sheet-body">{grid(&board, &[])}</div>{legend(language)}</> };
    Sheets { pages: vec![worksheet(page)], keys: Vec::new() }
}

pub struct PaperTask {
    pub title: String,
    pub task: Task,
    pub solution: Option<Program>,
}

impl PaperTask {
    /// Where the deal is fixed, the solver's route is a program too.
    fn key(&self, language: Language) -> String {
        let route = || {
            let steps = answer(self.task.fixed_deal()?)?
                .take(TURNS_UNDER_BOARD)
                .flat_map(|turn| turn.route.steps().collect::<Vec<_>>());
            Some(steps.map(|direction| Line::Move(direction).words(language) + " ").collect())
        };
        self.solution
            .as_ref()
            .map(|program| program.text(language))
            .or_else(route)
            .unwrap_or(texts::NO_PROGRAM.get(language).into())
    }

    fn view(&self, is_key: bool, language: Language) -> Html {
        let Task { level, brief, .. } = &self.task;
        let moves = Direction::ALL.iter().map(|&direction| Word::Move(direction));
        let words: Vec<&str> = moves
            .chain(brief.tools.iter().map(|&tool| Word::Head(tool)))
            .map(|word| word.get(language))
            .collect();
        let start = Desk::new(&Script::of(&brief.start), &brief.tools).text(language);
        let pieces = self.task.fixed_deal().map(|deal| &deal.queue()[..deal.queue().len().min(25)]);
        html! {
            <div class="half">
                {heading(&self.title, is_key, language)}
                <p dir="auto">{if brief.instruction.is_empty() { programming::ANY_LEVEL.get(language) } else { &brief.instruction }}</p>
                <div class="sheet-body task-body">
                    {grid(level.board(), &[])}
                    if is_key {
                        <pre>{self.key(language)}</pre>
                    } else {
                        <div class="writing">
                            for line in start.lines().chain(std::iter::repeat("")).take(LINES_TO_WRITE_ON.max(start.lines().count().min(24))) { <span>{line}</span> }
                        </div>
                    }
                </div>
                <p class="legend">
                    if let Some(pieces) = pieces { <span>{texts::QUEUE.get(language)}{queue(pieces)}</span> } else { <span>{texts::SHUFFLED.get(language)}</span>{for Colour::ALL.iter().map(|&colour| html! { <span>{queue(&[colour])}{Word::Colour(colour).get(language)}</span> })} }
                </p>
                <p class="small">{programming::BLOCKS.get(language)}{": "}{words.join(", ")}{". "}if let Some(par) = brief.par { {programming::par(par).get(language)} }</p>
            </div>
        }
    }
}

/// Two to a page.
pub fn tasks(tasks: &[PaperTask], with_key: bool, language: Language) -> Sheets {
    let pages = |is_key| {
        tasks
            .chunks(2)
            .map(|pair| worksheet(pair.iter().map(|task| task.view(is_key, language)).collect()))
            .collect()
    };
    Sheets { pages: pages(false), keys: if with_key { pages(true) } else { Vec::new() } }
}
