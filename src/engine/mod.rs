//! What every game shares: rules, a timeline of moves, saving and seeded chance.

mod chance;
mod direction;
mod fingerprint;
mod header;
mod language;
mod named;
mod record;
mod rules;
mod timeline;

pub use chance::Chance;
pub use direction::Direction;
pub use fingerprint::{fingerprint, hash};
pub use header::{Header, RecordError};
pub use language::Language;
pub use named::{Named, YesNo};
pub use record::{Line, MAX_LINES, Record, Stored, Writer};
pub use rules::Rules;
pub use timeline::Timeline;
