mod autosave;
mod deck_list;
mod face;
mod maker;
mod maker_view;
mod page;
mod pair_row;
mod print;
mod settings;
pub mod shelf;
mod view;

pub use face::art;
pub use maker::Maker;
pub use page::Page;
pub use print::Print;
