//! A class's levels side by side, to be shown one after another.

mod levels;
mod page;
mod showing;

pub use page::WallTiles;
pub use showing::open;
