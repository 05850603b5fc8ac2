use super::{Edge, Player};
use crate::engine::{Grade, Id, Line, Named, RecordError, Writer};

/// A position in which a person is to find a winning line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The lines that are drawn already, blue's first.
    pub opening: Vec<Edge>,
    pub answers: Vec<Edge>,
    /// `None` for a position that somebody has played.
    pub grade: Option<Grade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum PuzzleState {
    Open,
    Solved,
    Missed,
}

fn text(lines: &[Edge]) -> String {
    lines
        .iter()
        .map(Edge::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

impl Puzzle {
    pub fn id(&self) -> Id {
        Id::of(text(&self.opening))
    }

    pub fn solver(&self) -> Player {
        Player::of_move(self.opening.len())
    }

    /// The first move decides.
    pub fn state(&self, played: &[Edge]) -> PuzzleState {
        match played.first() {
            None => PuzzleState::Open,
            Some(line) if self.answers.contains(line) => PuzzleState::Solved,
            Some(_) => PuzzleState::Missed,
        }
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.line(
            "puzzle",
            &[
                &text(&self.opening),
                &text(&self.answers),
                &self.grade.map_or("own", Named::name),
            ],
        );
    }

    pub(super) fn read(line: &Line) -> Result<Self, RecordError> {
        let lines = |field| {
            line.text(field)?
                .split_terminator(' ')
                .map(Edge::parse)
                .collect::<Option<Vec<_>>>()
                .ok_or(line.damaged())
        };
        let puzzle = Self {
            opening: lines(0)?,
            answers: lines(1)?,
            grade: line.named(2).ok(),
        };
        if puzzle.answers.is_empty() {
            Err(line.damaged())
        } else {
            Ok(puzzle)
        }
    }
}
