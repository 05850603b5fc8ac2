//! What every game shares: rules, a timeline of moves, sessions, controllers and seeded chance.

mod chance;
mod company;
mod controller;
mod direction;
mod fingerprint;
mod grade;
mod header;
mod history;
mod id;
mod language;
mod named;
mod outcome;
mod play;
mod record;
mod rules;
mod session;
mod sound;
mod timeline;

pub use chance::Chance;
pub use company::Company;
pub use controller::{Context, ContextOf, Controller, Effect};
pub use direction::Direction;
pub use fingerprint::{fingerprint, hash};
pub use grade::Grade;
pub use header::{Header, RecordError};
pub use history::History;
pub use id::{Id, NotAnId};
pub use language::Language;
pub use named::{Named, YesNo};
pub use outcome::Outcome;
pub use play::{Command, Play};
pub use record::{Line, MAX_LINES, Record, Stored, Writer};
pub use rules::Rules;
pub use session::{Change, Session};
pub use sound::{SAMPLE_RATE, Sound, Tune, Utterance};
pub use timeline::Timeline;
