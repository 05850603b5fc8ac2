//! Making a lesson. It saves itself to the library with every change.

mod adding;
mod correcting;
mod open_lesson;
mod page;
mod row;
mod settings;

pub use correcting::open_correction;
pub use page::open;
