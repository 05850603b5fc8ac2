use super::{Edge, MAX_VERTICES, MIN_VERTICES, Setup, Triangle};
use crate::engine::{Record, RecordError, Stored, Timeline, Writer};
use crate::formats::query::{Expected, Query, QueryError};

pub const PARAMETERS: &[&str] = &["n", "closer", "moves", "computer", "strength", "puzzle"];

/// A position as an address or a shared link describes it.
pub struct Position(pub Timeline<Triangle>);

impl Position {
    /// The present position, without names, score or moves to redo. A puzzle goes unsolved.
    pub fn to_share(timeline: &Timeline<Triangle>) -> Self {
        let setup = Setup {
            names: Default::default(),
            wins: [0, 0],
            ..timeline.setup().clone()
        };
        let mut shared = Timeline::new(setup);
        for &edge in timeline
            .played()
            .iter()
            .filter(|_| timeline.setup().puzzle.is_none())
        {
            let replayed = shared.play(edge);
            debug_assert!(replayed.is_ok());
        }
        Self(shared)
    }

    /// The position as the next round of a series, so that a link opened between two rounds keeps
    /// the names and the score. Another opponent, or a finished game, is no round of that series.
    pub fn continuing(self, before: &Timeline<Triangle>) -> Timeline<Triangle> {
        let Setup {
            names,
            wins,
            computer,
            ..
        } = before.setup().after(before.game().ending());
        if computer != self.0.setup().computer
            || self.0.setup().puzzle.is_some()
            || self.0.game().ending().is_some()
        {
            return self.0;
        }
        let setup = Setup {
            names,
            wins,
            ..self.0.setup().clone()
        };
        Timeline::replay(setup, self.0.log(), self.0.cursor()).unwrap_or(self.0)
    }

    /// # Errors
    /// When a parameter has a value that the game does not allow.
    pub fn from_query(query: &Query) -> Result<Self, QueryError> {
        if let Some(position) = query.shared(Stored::from_text)? {
            return Ok(position);
        }
        let defaults = Setup::default();
        let vertices = query.number("n", MIN_VERTICES as u32..=MAX_VERTICES as u32)?;
        let mut timeline = Timeline::new(Setup {
            vertices: vertices.map_or(defaults.vertices, |vertices| vertices as usize),
            closer: query.named("closer")?.unwrap_or(defaults.closer),
            computer: query.named("computer")?.unwrap_or(defaults.computer),
            strength: query.named("strength")?.unwrap_or(defaults.strength),
            ..defaults
        });
        for (number, text) in (1..).zip(query.get("moves").unwrap_or("").split_terminator(',')) {
            if Edge::parse(text).is_none_or(|edge| timeline.play(edge).is_err()) {
                return Err(QueryError::Value {
                    name: "moves",
                    value: text.into(),
                    expected: Expected::LegalMove(number),
                });
            }
        }
        Ok(Self(timeline))
    }
}

impl Stored for Position {
    const KIND: &'static str = "position";
    const VERSION: u32 = Setup::VERSION;

    fn write(&self, out: &mut Writer) {
        self.0.setup().write(out);
        out.line("moves", &[&self.0.cursor(), &self.0.log()]);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let moves = record.one("moves")?;
        let timeline = Timeline::replay(
            Setup::read(record)?,
            moves.text(1)?,
            moves.number(0)? as usize,
        );
        timeline.map(Self).ok_or(moves.damaged())
    }
}
