//! The games' rules, solvers and files. No game imports another.

pub mod mosaic;
pub mod pexeso;
pub mod triangle;
