//! A file's bytes to rows, a deck or a level.

mod audio;
mod cards;
mod class_table;
mod columns;
mod contents;
mod csv;
mod delimited;
mod draft;
mod excerpt;
pub mod file;
mod heading;
mod illustrating;
mod limits;
mod line_ids;
mod list;
mod markers;
mod markup;
mod picture;
mod preamble;
mod pupil_names;
mod purpose;
mod readings;
mod remarks;
mod scripts;
mod separator;
mod table;
mod unfolding;
mod wrapping;

pub use audio::{MAX_SOUND_MEGABYTES, MAX_SOUND_SECONDS, SOUND_RATE, SoundError, to_wav};
pub use cards::{Pictures, SOUND_ENDINGS, is_sound_name, picture_key, picture_words};
pub use class_table::{ClassTable, LONGEST_NAME};
pub use contents::{
    Contents, Decoding, FileError, Foreign, LeftOut, MAX_EXPANDED_MEGABYTES, MAX_FILE_MEGABYTES,
    OtherEncoding, ReadError, ReadOptions, Sheet,
};
pub use csv::to_csv;
pub use draft::{Draft, Row};
pub use excerpt::{EXCERPT_LINES, Excerpt, line_count};
pub use illustrating::{Illustration, Suggestions};
pub use limits::{ListError, MAX_CELLS, MAX_LIST_MEGABYTES};
pub use line_ids::RowId;
pub use list::List;
pub use picture::{MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS, PictureError};
pub use pupil_names::is_surname_first;
pub use purpose::as_level;
pub use remarks::{About, Choices, Doubt, Reason, Remark};
pub use separator::Separator;
