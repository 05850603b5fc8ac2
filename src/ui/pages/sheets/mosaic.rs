//! Mozaika on paper: a level, and a grid to design on.

use yew::prelude::*;

use super::grid::{grid, queue};
use super::sheet::{Sheets, heading, worksheet};
use crate::engine::{Language, Named};
use crate::games::mosaic::{Board, Cell, Colour, Goal, Place, Setup, Turn, answer};
use crate::i18n::{mosaic, paper as texts};

/// As much as a page holds.
const MOST_PIECES: usize = 200;
const TURNS_A_PAGE: usize = 160;
const MOST_TURNS: usize = 4 * TURNS_A_PAGE;
const TURNS_UNDER_BOARD: usize = 60;

fn legend(language: Language) -> Html {
    html! {
        <p class="legend">
            for &colour in Colour::ALL {
                <span>{ queue(&[colour]) }{ mosaic::colour(colour).get(language) }</span>
            }
        </p>
    }
}

fn turn_list(turns: &[(usize, Turn)], language: Language) -> Html {
    let words = |turn: &Turn| {
        let legs = turn.route.legs().iter().map(|&(direction, length)| {
            format!("{length}{} ", ["↑", "↓", "←", "→"][direction as usize])
        });
        legs.chain((turn.goal == Goal::Drop).then(|| texts::FALLS.get(language).into()))
            .collect::<String>()
    };
    html! {
        <ul class="turns">
            for (number, turn) in turns {
                <li>
                    <b>
                        if turn.goal != Goal::Drop {
                            { number }
                            { "." }
                        }
                    </b>
                    { queue(&[turn.colour]) }
                    { words(turn) }
                </li>
            }
        </ul>
    }
}

pub fn level(title: &str, setup: &Setup, with_key: bool, language: Language) -> Sheets {
    let board = setup.level().board();
    let pieces = setup.queue();
    let page = worksheet(html! {
        <>
            { heading(title, false, language) }
            <p>{ texts::MOSAIC_RULE.get(language) }</p>
            <div class="sheet-body">{ grid(board, &[]) }</div>
            <p>
                { texts::QUEUE.get(language) }
                if pieces.len() > MOST_PIECES {
                    { " " }
                    { texts::only_first(MOST_PIECES).get(language) }
                }
            </p>
            { queue(&pieces[..pieces.len().min(MOST_PIECES)]) }
            { legend(language) }
        </>
    });
    Sheets {
        pages: vec![page],
        keys: if with_key {
            level_key(title, setup, language)
        } else {
            Vec::new()
        },
    }
}

fn level_key(title: &str, setup: &Setup, language: Language) -> Vec<Html> {
    let numbered = answer(setup)
        .into_iter()
        .flatten()
        .take(MOST_TURNS)
        .scan(0, |placed, turn| {
            *placed += usize::from(turn.goal != Goal::Drop);
            Some((*placed, turn))
        });
    let turns: Vec<(usize, Turn)> = numbered.collect();
    let order: Vec<Place> = turns
        .iter()
        .filter_map(|(_, turn)| {
            if let Goal::Place(place) = turn.goal {
                Some(place)
            } else {
                None
            }
        })
        .collect();
    let (under_board, rest) = turns.split_at(turns.len().min(TURNS_UNDER_BOARD));
    let remark = match order.len() {
        0 => Some(texts::NO_SOLUTION.into()),
        placed => (placed < setup.queue().len()).then(|| texts::only_first(placed)),
    };
    let first = html! {
        <>
            if let Some(remark) = remark {
                <p>{ remark.get(language) }</p>
            }
            <div
                class="sheet-body"
            >
                { grid(setup.level().board(), &order) }
            </div>
            { turn_list(under_board, language) }
        </>
    };
    let pages = [first].into_iter().chain(
        rest.chunks(TURNS_A_PAGE)
            .map(|turns| turn_list(turns, language)),
    );
    pages
        .map(|content| {
            worksheet(html! {
                <>{ heading(title, true, language) }{ content }</>
            })
        })
        .collect()
}

pub fn blank_grid(title: &str, language: Language) -> Sheets {
    let board = Board::new(12, vec![Cell::Empty; 12 * 12]);
    let page = html! {
        <>
            { heading(title, false, language) }
            <p>{ texts::GRID_RULE.get(language) }</p>
            <div class="sheet-body">{ grid(&board, &[]) }</div>
            { legend(language) }
        </>
    };
    Sheets {
        pages: vec![worksheet(page)],
        keys: Vec::new(),
    }
}
