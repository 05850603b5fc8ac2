//! Small pieces that any page can use.

mod button;
mod celebration;
mod code;
mod dialog;
mod face;
mod fields;
pub mod icons;
mod photos;
mod picks;
mod pictures;
mod roster;
mod scoreboard;
mod sections;
mod thumbnail;

pub use button::{Button, FileButton, Link, Look, flag, launching};
pub use celebration::{Confetti, Stars};
pub use code::Code;
pub use dialog::Modal;
pub use face::{CardFace, FacePicture, Preload};
pub use fields::{
    Advanced, Checkbox, Choice, Select, TextArea, TextField, named_choices, number_choices,
};
pub use picks::{Pick, Picks};
pub use roster::RosterField;
pub use scoreboard::{Scoreboard, Standing};
pub use sections::{Announcement, Sections};
pub use thumbnail::{Thumbnail, runs};
