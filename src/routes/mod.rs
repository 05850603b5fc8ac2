//! Every page's address. What a reload, Back or a bookmark must keep is in it.

mod parameters;
mod reading;
mod route;
mod writing;

pub use parameters::{Filter, Opening, Paper, Seat, Subject, Wall};
pub use reading::{NoSuchPage, split};
pub use route::Route;
