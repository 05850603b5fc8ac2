//! Mozaika by program.

mod bench;
mod blocks;
mod dragging;
mod rows;

