use super::named;

named! {
    /// An arrow key, or a step across a board.
    Direction {
        Up = "U",
        Down = "D",
        Left = "L",
        Right = "R",
    }
}
