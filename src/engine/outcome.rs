/// How a game ended, in terms that a lesson or a tournament can use without knowing the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// One player finished, at this cost in steps or turns.
    Solved {
        cost: u32,
    },
    /// The players in these seats, counted from 0, share the win.
    Won(Vec<usize>),
    Draw,
}
