//! Trojuholník on paper: boards to play on, and puzzles.

use yew::prelude::*;

use super::sheet::{Sheets, heading, worksheet};
use crate::engine::{Language, Rules};
use crate::games::triangle::{Edge, Player, Setup, Triangle};
use crate::i18n::{paper as texts, puzzle, triangle};
use crate::ui::pages::triangle::Diagram;

pub const BOARDS_A_PAGE: usize = 6;

pub fn boards(game: Triangle, language: Language) -> Sheets {
    let page = html! {
        <>
            { heading(triangle::TITLE.get(language), false, language) }
            <p>
                { texts::TRIANGLE_RULE.get(language) }
                { " " }
                <b>{ triangle::closer(game.closer()).get(language) }</b>
            </p>
            <div class="sheet-body polygons">
                for _ in 0..BOARDS_A_PAGE {
                    <div>
                        <Diagram {game} />
                    </div>
                }
            </div>
        </>
    };
    Sheets {
        pages: vec![worksheet(page)],
        keys: Vec::new(),
    }
}

pub fn puzzles(setups: &[Setup], with_key: bool, language: Language) -> Sheets {
    let puzzle = |number: usize, setup: &Setup, is_key: bool| {
        let game = Triangle::start(setup);
        let marked: Vec<Edge> = setup
            .puzzle
            .iter()
            .filter(|_| is_key)
            .flat_map(|puzzle| puzzle.answers.clone())
            .collect();
        let mover = if game.turn() == Player::Blue {
            texts::SOLID_MOVES
        } else {
            texts::DASHED_MOVES
        };
        let answer = marked
            .iter()
            .map(Edge::to_string)
            .collect::<Vec<_>>()
            .join(", ");
        html! {
            <div>
                <Diagram {game} {marked} />
                <p class="small">
                    <b>{ number }{ ". " }</b>
                    { mover.get(language) }
                    { ". " }
                    if is_key {
                        <b>{ answer }</b>
                    } else {
                        { "____ – ____" }
                    }
                    <br />
                    { triangle::closer(game.closer()).get(language) }
                </p>
            </div>
        }
    };
    let has_one_answer = setups
        .iter()
        .filter_map(|setup| setup.puzzle.as_ref())
        .all(|puzzle| puzzle.answers.len() == 1);
    let page = |(page, setups): (usize, &[Setup]), is_key: bool| {
        worksheet(html! {
            <>
                { heading(puzzle::PUZZLES.get(language), is_key, language) }
                <p>
                    { if has_one_answer { puzzle::FIND_ONLY } else { puzzle::FIND_ANY }.get(language) }
                </p>
                <div class="sheet-body polygons">
                    for (number, setup) in (page * BOARDS_A_PAGE + 1..).zip(setups) {
                        { puzzle(number, setup, is_key) }
                    }
                </div>
            </>
        })
    };
    let pages = |is_key| {
        setups
            .chunks(BOARDS_A_PAGE)
            .enumerate()
            .map(|chunk| page(chunk, is_key))
            .collect()
    };
    Sheets {
        pages: pages(false),
        keys: if with_key { pages(true) } else { Vec::new() },
    }
}
