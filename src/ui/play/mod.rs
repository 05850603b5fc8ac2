//! The one game host, the one runner of long jobs, and the frame around every page.

mod bar;
mod device_settings;
mod downloads;
mod earlier;
mod engagement;
mod frame;
mod game;
pub mod handing_out;
mod heading;
mod host;
mod later;
mod layout;
mod notices;
mod offers;
mod search;
mod share;
pub mod speaker;
mod start;
mod tools;
mod view;

pub use device_settings::LanguageSelect;
pub use downloads::{BackupButton, download_items};
pub use engagement::{Duty, Engagement, Try};
pub use frame::{DialogContent, Frame, Picker, deletion_question};
pub use game::{Game, Invitation, Opened, Parts, RulesOf, SetupOf, invitation};
pub use heading::{Back, Heading, Help};
pub use host::Host;
pub use later::{later, missing_part};
pub use notices::NoticeBoard;
pub use offers::{deck_offer, lesson_offer, link_offer};
pub use search::Search;
pub use start::Start;
pub use tools::{Finish, UndoRedo};
pub use view::{Request, View, ViewProps};
