//! The one game host, the one runner of long jobs, and the frame around every page.

mod bar;
mod device_settings;
mod downloads;
mod earlier;
mod engagement;
mod frame;
mod game;
mod host;
mod later;
mod layout;
mod notices;
mod search;
mod share;
pub mod speaker;
mod start;
mod tools;
mod view;

pub use device_settings::LanguageSelect;
pub use downloads::{BackupButton, download_items};
pub use engagement::{Duty, Engagement, Try};
pub use frame::{Frame, Picker};
pub use game::{Game, Opened, Parts, RulesOf, invitation};
pub use host::Host;
pub use later::{Arrival, MissingPart, later, use_part};
pub use notices::NoticeBoard;
pub use search::Search;
pub use share::{deck_offer, link_offer};
pub use start::Start;
pub use tools::{Finish, UndoRedo};
pub use view::{Request, View, ViewProps};
