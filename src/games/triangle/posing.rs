//! Makes puzzles. Links carry the seeds, so what a seed gives never changes.

use super::{Computer, Edge, LineValues, Player, Puzzle, Setup, Solver, Strength, Triangle, Value};
use crate::engine::{Chance, Grade, Rules, Timeline};

const FEWEST_CHOICES: usize = 3;

fn safe_lines(game: &Triangle) -> Vec<Edge> {
    game.free_edges()
        .into_iter()
        .filter(|&edge| !game.closes(edge, game.turn()))
        .collect()
}

fn after(mut game: Triangle, edge: Edge) -> Triangle {
    let _ = game.play(&edge);
    game
}

/// Whether the player who has just moved can make the other close a triangle with at most so many
/// more lines of their own.
fn forces_end(game: &Triangle, own_lines: usize) -> bool {
    safe_lines(game)
        .into_iter()
        .map(|reply| after(*game, reply))
        .all(|game| {
            own_lines > 0
                && safe_lines(&game)
                    .into_iter()
                    .any(|edge| forces_end(&after(game, edge), own_lines - 1))
        })
}

/// With best play the winner draws two lines at most, three, or more.
fn grade_of(game: &Triangle, answer: Edge) -> Grade {
    let sooner = [(Grade::Easy, 1), (Grade::Medium, 2)]
        .into_iter()
        .find(|&(_, lines)| forces_end(&after(*game, answer), lines));
    sooner.map_or(Grade::Hard, |found| found.0)
}

/// A position where the closer loses, with at least three safe lines of which exactly one wins.
pub fn pose(grade: Grade, seed: u32) -> Setup {
    let mut chance = Chance::new(seed ^ (grade as u32).wrapping_mul(0x9e37_79b9));
    let vertices = if grade == Grade::Easy {
        6
    } else {
        6 + chance.below(2)
    };
    let board = Setup {
        vertices,
        ..Setup::default()
    };
    let mut solver = Solver::default();
    let fewest_lines = if vertices == 6 { 9 } else { 13 } - 2 * grade as usize;
    loop {
        let mut timeline = Timeline::<Triangle>::new(board.clone());
        for _ in 0..fewest_lines + chance.below(2) {
            let _ = chance
                .pick(&safe_lines(timeline.game()))
                .map(|edge| timeline.play(edge));
        }
        let game = timeline.game();
        let choices = safe_lines(timeline.game());
        let wins = |&edge: &Edge| {
            std::iter::repeat_with(|| solver.line_value(game, edge))
                .flatten()
                .next()
                == Some(Value::Win)
        };
        let answers: Vec<Edge> = choices.iter().copied().filter(wins).take(2).collect();
        if answers.len() == 1
            && choices.len() >= FEWEST_CHOICES
            && grade_of(game, answers[0]) == grade
        {
            return as_puzzle(&timeline, answers, Some(grade));
        }
    }
}

/// The puzzles of this seed and of those after it, with no position twice.
pub fn pose_several(grade: Grade, seed: u32, count: usize) -> Vec<Setup> {
    let mut positions = Vec::new();
    let is_new = |setup: &Setup| {
        let position = Triangle::start(setup);
        let is_new = !positions.contains(&position);
        positions.push(position);
        is_new
    };
    (0..)
        .map(|step| pose(grade, seed.wrapping_add(step)))
        .filter(is_new)
        .take(count)
        .collect()
}

fn as_puzzle(timeline: &Timeline<Triangle>, answers: Vec<Edge>, grade: Option<Grade>) -> Setup {
    let Setup {
        vertices, closer, ..
    } = *timeline.setup();
    let puzzle = Puzzle {
        opening: [timeline.setup().opening(), timeline.played()].concat(),
        answers,
        grade,
    };
    let computer = if puzzle.solver() == Player::Blue {
        Computer::Red
    } else {
        Computer::Blue
    };
    Setup {
        vertices,
        closer,
        computer,
        strength: Strength::Perfect,
        puzzle: Some(puzzle),
        ..Setup::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPuzzle {
    NoWinningLine,
    TooLarge,
}

/// Works out, a slice at a time, whether a played position makes a puzzle.
pub struct Posing {
    timeline: Timeline<Triangle>,
    values: LineValues,
    solver: Solver,
}

impl Posing {
    pub fn new(timeline: Timeline<Triangle>) -> Self {
        Self {
            values: LineValues::new(timeline.game()),
            timeline,
            solver: Solver::default(),
        }
    }

    pub fn advance(&mut self) -> Option<Result<Setup, NoPuzzle>> {
        self.values.advance(&mut self.solver);
        // A line of unknown value might be a right answer too.
        if self.values.has_given_up() {
            return Some(Err(NoPuzzle::TooLarge));
        }
        self.values.is_done().then(|| {
            let mut answers = self.timeline.game().free_edges();
            answers.retain(|&edge| self.values.get(edge) == Some(Value::Win));
            if answers.is_empty() {
                Err(NoPuzzle::NoWinningLine)
            } else {
                Ok(as_puzzle(&self.timeline, answers, None))
            }
        })
    }
}
