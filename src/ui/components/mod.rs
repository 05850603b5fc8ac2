//! Small pieces that any page can use.

mod button;
mod celebration;
mod code;
mod dialog;
mod events;
mod face;
mod fields;
pub mod icons;
mod photos;
mod picks;
mod pictures;
mod scoreboard;
mod sections;
mod select;
mod thumbnail;

pub use button::{Button, FileButton, Link, Look, flag};
pub use celebration::{Confetti, Stars};
pub use code::Code;
pub use dialog::Modal;
pub use events::when_some;
pub use face::{CardFace, FacePicture, Preload};
pub use fields::{Advanced, Checkbox, TextArea, TextField};
pub use picks::{Pick, Picks};
pub use scoreboard::{ROBOT, Scoreboard, Standing};
pub use sections::{Announcement, Sections};
pub use select::{Choice, Select, named_choices, number_choices, plain_numbers};
pub use thumbnail::{Thumbnail, runs};
