//! Making a lesson. It saves itself to the library with every change.

mod adding;
mod page;
mod plan;
mod row;

pub use page::open;
