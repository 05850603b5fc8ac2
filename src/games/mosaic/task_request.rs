use serde::{Deserialize, Serialize};

use super::Drawing;
use super::program::Script;
use super::request::file_name;
use crate::engine::Header;
use crate::formats::json::Document;
use crate::formats::query::{Query, QueryError};

/// A task with a program, as a link holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedTask {
    /// A bundled file's name, or the title of the drawing.
    pub name: String,
    /// `None` for what comes with the app.
    pub drawing: Option<Drawing>,
    pub script: Script,
}

impl Document for SharedTask {
    const HEADER: Header<'static> = Header {
        kind: "task",
        version: 1,
    };
}

/// The task that an address asks for.
#[derive(Debug, PartialEq, Eq)]
pub enum TaskRequest {
    Shared(Box<SharedTask>),
    File(String),
    Last,
}

impl TaskRequest {
    /// # Errors
    /// When the link is damaged, or the name could not be a file's.
    pub fn from_query(query: &Query) -> Result<Self, QueryError> {
        if let Some(shared) = query.shared(SharedTask::from_text)? {
            return Ok(Self::Shared(Box::new(shared)));
        }
        Ok(file_name(query, "task")?
            .or(file_name(query, "level")?)
            .map_or(Self::Last, |name| Self::File(name.into())))
    }
}
