use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::{IntoStaticStr, VariantArray};

use super::{Edge, Ending, MAX_VERTICES, MIN_VERTICES, Player, Puzzle};
use crate::engine::{Named, Record, RecordError, Stored, Writer};

/// What happens to the player who closes a triangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Closer {
    Loses,
    Wins,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Computer {
    None,
    Blue,
    Red,
}

/// The ladder of opponents, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Strength {
    /// Overlooks triangles.
    Careless,
    /// Picks any safe line.
    Easy,
    /// Often picks the line that looks best, but does not look ahead.
    Fair,
    Good,
    Perfect,
}

impl Strength {
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The key of the fewest lines with which a person has beaten it.
    pub fn win_key(self) -> String {
        format!("ladder:{}", self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub vertices: usize,
    pub closer: Closer,
    pub computer: Computer,
    pub strength: Strength,
    /// By player. An empty name shows as the colour's own, in the page's language.
    pub names: [String; 2],
    /// By player, the wins in earlier games of this series.
    pub wins: [u32; 2],
    pub puzzle: Option<Puzzle>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            vertices: 7,
            closer: Closer::Loses,
            computer: Computer::None,
            strength: Strength::Good,
            names: Default::default(),
            wins: [0, 0],
            puzzle: None,
        }
    }
}

impl Setup {
    /// The lines that are there before the first move.
    pub fn opening(&self) -> &[Edge] {
        self.puzzle.as_ref().map_or(&[], |puzzle| &puzzle.opening)
    }

    /// Who plays the move with this index, counted from 0.
    pub fn mover(&self, index: usize) -> Player {
        Player::of_move(self.opening().len() + index)
    }

    pub fn is_won_by_person(&self, ending: Option<Ending>) -> bool {
        matches!(ending, Some(Ending::Won(winner)) if !self.is_computer(winner))
    }

    pub fn is_computer(&self, player: Player) -> bool {
        matches!(
            (self.computer, player),
            (Computer::Blue, Player::Blue) | (Computer::Red, Player::Red)
        )
    }

    /// Whether a game begun with the other setup can go on with this one.
    pub fn keeps_board_of(&self, other: &Self) -> bool {
        (self.vertices, self.closer) == (other.vertices, other.closer)
    }

    /// The same series with this ending counted.
    pub fn after(&self, ending: Option<Ending>) -> Self {
        let mut next = self.clone();
        if let Some(Ending::Won(winner)) = ending.filter(|_| self.puzzle.is_none()) {
            next.wins[winner as usize] = self.wins[winner as usize].saturating_add(1);
        }
        next
    }

    /// Where undo leads: the last earlier turn of a person, if there was one.
    pub fn undo_target(&self, cursor: usize) -> Option<usize> {
        (0..cursor).rfind(|&index| !self.is_computer(self.mover(index)))
    }

    /// Where redo leads: the next turn of a person.
    pub fn redo_target(&self, cursor: usize) -> usize {
        cursor + 1 + usize::from(self.is_computer(self.mover(cursor + 1)))
    }
}

impl Stored for Setup {
    const KIND: &'static str = "trojuholnik";
    const VERSION: u32 = 3;

    fn write(&self, out: &mut Writer) {
        out.line("board", &[&self.vertices, &self.closer.name()]);
        out.line("computer", &[&self.computer.name(), &self.strength.name()]);
        out.line("names", &[&self.names[0], &self.names[1]]);
        out.line("wins", &[&self.wins[0], &self.wins[1]]);
        self.puzzle.iter().for_each(|puzzle| puzzle.write(out));
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let board = record.one("board")?;
        let computer = record.one("computer")?;
        let names = record.one("names")?;
        let wins = record.one("wins")?;
        let vertices = board.number(0)? as usize;
        if !(MIN_VERTICES..=MAX_VERTICES).contains(&vertices) {
            return Err(board.damaged());
        }
        Ok(Self {
            vertices,
            closer: board.named(1)?,
            computer: computer.named(0)?,
            strength: computer.named(1)?,
            names: [names.text(0)?.into(), names.text(1)?.into()],
            wins: [wins.number(0)?, wins.number(1)?],
            puzzle: record.one("puzzle").ok().map(Puzzle::read).transpose()?,
        })
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.to_text())
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Self::from_text(&String::deserialize(input)?).map_err(|_| de::Error::custom("not a board"))
    }
}
