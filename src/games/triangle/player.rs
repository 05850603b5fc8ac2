use strum::{IntoStaticStr, VariantArray};

use crate::engine::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Player {
    Blue,
    Red,
}

impl Player {
    pub fn other(self) -> Self {
        match self {
            Self::Blue => Self::Red,
            Self::Red => Self::Blue,
        }
    }

    /// Who plays the move with this index, counted from 0.
    pub fn of_move(index: usize) -> Self {
        Self::ALL[index % 2]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Player),
    Draw,
}

impl Ending {
    pub fn name(self) -> &'static str {
        match self {
            Self::Won(player) => player.name(),
            Self::Draw => "draw",
        }
    }
}
