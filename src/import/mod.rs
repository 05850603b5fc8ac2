//! A file's bytes to rows, a deck or a level.

mod content;
pub mod contents;
mod csv;
pub mod delimited;
mod draft;
pub mod file;
pub mod limits;
mod line_ids;
mod list;
mod list_layout;
mod markup;
mod scripts;

pub use content::{
    ImportError, Imported, MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS, PictureError, read,
};
pub use csv::to_csv;
pub use draft::{Draft, Row};
pub use line_ids::RowId;
pub use list::{List, ListError, MAX_CELLS, MAX_LIST_MEGABYTES, Reason, Remark};
pub use list_layout::Choices;
