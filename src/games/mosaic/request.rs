use super::{DEFAULT_LEVEL, Deal, Setup};
use crate::formats::query::{Expected, Query, QueryError};

pub const PARAMETERS: &[&str] = &["level", "deal"];

/// The game that an address asks for.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Shared(Setup),
    File { name: String, deal: Deal, seed: Option<u32> },
}

impl Request {
    /// # Errors
    /// When a parameter has a value that the game does not allow.
    pub fn from_query(query: &Query) -> Result<Self, QueryError> {
        if let Some(setup) = query.shared()? {
            return Ok(Self::Shared(setup));
        }
        let name = query.get("level").unwrap_or(DEFAULT_LEVEL);
        // The name becomes part of a URL, so it must not lead out of `levels/`.
        if name.is_empty() || name.starts_with('.') || name.contains(['/', '\\']) {
            return Err(query.refuse("level", Expected::LevelName));
        }
        let deal = query.named("deal")?.unwrap_or(Deal::Fair);
        Ok(Self::File { name: name.into(), deal, seed: query.seed()? })
    }
}
