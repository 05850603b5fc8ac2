//! Making a lesson. It saves itself to the library with every change.

mod adding;
mod open_lesson;
mod page;
mod row;

pub use page::open;
