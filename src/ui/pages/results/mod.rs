//! What pupils have handed in.

mod collecting;
mod findings;
mod inspection;
mod page;
mod table;

pub use collecting::collect;
pub use page::Results;
