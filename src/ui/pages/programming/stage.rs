//! The task, and the board with the path that the program draws.

use std::collections::BTreeSet;
use std::rc::Rc;

use yew::prelude::*;

use super::map::painted_walls;
use super::view::{ProgramView, ProgramViewProps};
use crate::engine::{Language, Rules};
use crate::games::mosaic::program::{CourseTask, Input, Motion};
use crate::games::mosaic::{Board, Goal, Happened, Place};
use crate::i18n::{editor, mosaic, programming as texts};
use crate::library::BoardView;
use crate::ui::app::use_language;
use crate::ui::components::{Announcement, Button, Look, Stars, icons};
use crate::ui::pages::mosaic::{Pieces, Queue, Scene, coming, position, spoken};

const MOST_TARGETS_TOLD: usize = 30;

#[derive(PartialEq, Properties)]
pub struct StatusProps {
    pub view: ProgramView,
    pub title: String,
    pub instruction: String,
    /// Those that were earned before.
    pub stars: Option<usize>,
}

#[component]
pub fn Status(
    StatusProps {
        view,
        title,
        instruction,
        stars,
    }: &StatusProps,
) -> Html {
    let language = use_language();
    let session = view.get();
    let game = &session.playback.run.game;
    html! {
        <div class="brief">
            <h2 class="level-name">{ title }</h2>
            if let Some(count) = stars.filter(|_| !game.is_over()) {
                <Stars {count} />
            }
            if game.is_over() {
                <p class="hura">{ mosaic::HURA.get(language) }</p>
            } else {
                <Queue colours={coming(game.queue())} />
            }
            if session.task.fixed_deal().is_none() {
                <Button
                    icon={icons::SHUFFLE}
                    label={mosaic::SHUFFLE}
                    look={Look::Compact}
                    testid="shuffle"
                    onpress={view.on(Input::Shuffle)}
                />
            }
            <p
                class="instruction"
                dir="auto"
                tabindex="0"
            >
                { if instruction.trim().is_empty() { texts::ANY_LEVEL.get(language) } else { instruction } }
            </p>
        </div>
    }
}

fn outline(board: &Board, steps: &BTreeSet<(Place, Place)>) -> String {
    let centres = steps
        .iter()
        .map(|&(from, to)| (board.row_col(from), board.row_col(to)));
    centres
        .map(|((row, col), (to_row, to_col))| format!("M{col}.5 {row}.5L{to_col}.5 {to_row}.5"))
        .collect()
}

#[component]
pub fn Stage(ProgramViewProps { view, .. }: &ProgramViewProps) -> Html {
    let language = use_language();
    let session = view.get();
    let faults = use_memo(session.task.level.clone(), |level| level.faults());
    let paint = use_memo(session.task.level.clone(), |level| {
        CourseTask::of_level(level).map(|file| painted_walls(&file.paint(), level.board()))
    });
    let playback = &session.playback;
    let run = &session.playback.run;
    let board = run.game.board();
    let place = run.place;
    let happened = match run.motion {
        _ if playback.bump().is_some() => Happened::Blocked,
        Some(Motion {
            goal: Some(Goal::Place(target)),
            ..
        }) => Happened::Stuck(target),
        Some(Motion {
            goal: Some(Goal::Drop),
            from,
            colour,
            direction,
        }) => Happened::Fell(from, colour, direction),
        _ => Happened::Nothing,
    };
    let scale = if run.game.is_over() {
        BoardView::Whole
    } else {
        BoardView::Auto
    };
    let step = run
        .line
        .and_then(|line| session.editor.program().lines().get(line))
        .map(|line| line.words(language) + ". ");
    let words = if session.is_running {
        String::new()
    } else {
        step.unwrap_or_default() + &spoken(&run.game, place, happened, language)
    };
    let described = format!(
        "{} {}",
        mosaic::board(board.rows(), board.cols()).get(language),
        targets(board, language)
    );
    html! {
        <>
            <div class="stage" role="img" aria-label={described}>
                <Scene
                    {board}
                    size={session.task.level.layout().size}
                    faults={Rc::clone(&faults)}
                    {scale}
                    focus={place}
                >
                    { Option::clone(&paint) }
                    <svg
                        class="marks path"
                        viewBox={format!("0 0 {} {}", board.cols(), board.rows())}
                        preserveAspectRatio="none"
                    >
                        <path class="earlier-path" d={outline(board, &playback.earlier_paths)} />
                        <path d={outline(board, &playback.path)} />
                    </svg>
                    <Pieces
                        {board}
                        piece={run.game.piece()}
                        {place}
                        number={(session.boards, playback.pieces)}
                        {happened}
                        hint={session.hint().cloned()}
                    />
                    if let Some(bump) = playback.bump() {
                        <div class="on-cell bump" data-testid="bump" style={position(board, bump)} />
                    }
                </Scene>
            </div>
            <Announcement {words} />
        </>
    }
}

/// A program is planned before the first step, so a screen reader needs more than what lies beside
/// the piece.
fn targets(board: &Board, language: Language) -> String {
    let free = board
        .places()
        .filter(|&place| board[place].wanted().is_some())
        .take(MOST_TARGETS_TOLD);
    let told = |place| {
        let (row, col) = board.row_col(place);
        editor::cell_at(row + 1, col + 1, mosaic::cell(board[place]).get(language)).get(language)
    };
    free.map(told).collect::<Vec<_>>().join(" ")
}
