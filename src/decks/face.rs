use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Icon;
use crate::engine::{Line, Named, Record, RecordError, Writer, hash};
use crate::formats::text::fold;

pub const MAX_SIDE_LENGTH: usize = 200;

/// What one card shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Face {
    Text(String),
    Icon(Icon),
    /// An uploaded picture, which is stored apart under its id.
    Photo {
        id: String,
        description: String,
    },
}

impl Face {
    /// The words that the teacher can edit.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::Photo { description: text, .. } => Some(text),
            Self::Icon(_) => None,
        }
    }

    pub fn photo_id(&self) -> Option<&str> {
        match self {
            Self::Photo { id, .. } => Some(id),
            _ => None,
        }
    }

    /// Two faces look or sound alike if they share one of these.
    pub(super) fn likenesses(&self) -> Vec<u64> {
        match self {
            Self::Text(text) => vec![hash(fold(text))],
            Self::Icon(icon) => vec![*icon as u64],
            Self::Photo { id, description } => vec![hash(fold(description)), hash(id)],
        }
    }

    fn fields(&self) -> [&str; 3] {
        match self {
            Self::Text(text) => ["text", "", text],
            Self::Icon(icon) => ["icon", icon.name(), ""],
            Self::Photo { id, description } => ["photo", id, description],
        }
    }

    fn read(line: &Line, first: usize) -> Result<Self, RecordError> {
        let text = line.text(first + 2)?.into();
        match line.text(first)? {
            "text" => Ok(Self::Text(text)),
            "icon" => Ok(Self::Icon(line.named(first + 1)?)),
            "photo" => Ok(Self::Photo { id: line.text(first + 1)?.into(), description: text }),
            _ => Err(line.damaged()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair(pub [Face; 2]);

impl Pair {
    pub fn of_texts(front: &str, back: &str) -> Self {
        Self([Face::Text(front.into()), Face::Text(back.into())])
    }

    pub fn twins(face: Face) -> Self {
        Self([face.clone(), face])
    }

    /// Each uploaded picture once, in the order of the pairs.
    pub fn photo_ids(pairs: &[Self]) -> Vec<String> {
        let mut seen = HashSet::new();
        let ids = pairs.iter().flat_map(|pair| &pair.0).filter_map(Face::photo_id);
        ids.filter(|&id| seen.insert(id)).map(Into::into).collect()
    }

    pub(super) fn likenesses(&self) -> Vec<u64> {
        let mut likenesses = self.0[0].likenesses();
        likenesses.extend(self.0[1].likenesses());
        likenesses
    }

    pub fn write_all(pairs: &[Self], out: &mut Writer) {
        for Self([front, back]) in pairs {
            let ([a, b, c], [d, e, f]) = (front.fields(), back.fields());
            out.line("pair", &[&a, &b, &c, &d, &e, &f]);
        }
    }

    pub fn read_all(record: &Record, most: usize) -> Result<Vec<Self>, RecordError> {
        let mut pairs = Vec::new();
        for line in record.all("pair") {
            if pairs.len() == most {
                return Err(line.damaged());
            }
            pairs.push(Self([Face::read(line, 0)?, Face::read(line, 3)?]));
        }
        Ok(pairs)
    }
}
