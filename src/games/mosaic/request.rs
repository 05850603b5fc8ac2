use super::{DEFAULT_LEVEL, Deal, Setup};
use crate::engine::{Grade, Stored};
use crate::formats::query::{Expected, Query, QueryError};

pub const PARAMETERS: &[&str] = &["level", "deal", "generate"];

/// The game that an address asks for.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Shared(Setup),
    Generated(Grade, Option<u32>),
    File {
        name: String,
        deal: Deal,
        seed: Option<u32>,
    },
}

impl Request {
    /// # Errors
    /// When a parameter has a value that the game does not allow.
    pub fn from_query(query: &Query) -> Result<Self, QueryError> {
        if let Some(setup) = query.shared(Stored::from_text)? {
            return Ok(Self::Shared(setup));
        }
        if let Some(grade) = query.named("generate")? {
            return Ok(Self::Generated(grade, query.seed()?));
        }
        let name = file_name(query, "level")?.unwrap_or(DEFAULT_LEVEL);
        let deal = query.named("deal")?.unwrap_or(Deal::Fair);
        Ok(Self::File {
            name: name.into(),
            deal,
            seed: query.seed()?,
        })
    }
}

/// The name becomes part of a URL, so it must not lead out of its folder.
///
/// # Errors
/// When it could.
pub fn file_name<'a>(
    query: &'a Query,
    parameter: &'static str,
) -> Result<Option<&'a str>, QueryError> {
    match query.get(parameter) {
        Some(name) if name.is_empty() || name.starts_with('.') || name.contains(['/', '\\']) => {
            Err(query.refuse(parameter, Expected::LevelName))
        }
        name => Ok(name),
    }
}
