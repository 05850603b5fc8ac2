use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Icon, emoji};
use crate::engine::{Line, Named, Record, RecordError, Writer, YesNo, hash};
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
    /// From the picture library. Its words describe it, or stand under it as a caption.
    Picture {
        emoji: String,
        words: String,
        captioned: bool,
    },
    /// A sound, stored apart under its id.
    /// If it is alone, the face under it shows only with sound off.
    Sound {
        id: String,
        alone: bool,
        under: Box<Face>,
    },
}

impl Face {
    /// Typed text, in which an emoji is its picture.
    pub fn typed(text: &str) -> Self {
        match (!text.is_ascii()).then(|| emoji::split(text)).flatten() {
            Some((emoji, "")) => Self::Picture {
                emoji: emoji.into(),
                words: emoji.into(),
                captioned: false,
            },
            Some((emoji, words)) => Self::Picture {
                emoji: emoji.into(),
                words: words.into(),
                captioned: true,
            },
            None => Self::Text(text.into()),
        }
    }

    /// The face without its sound.
    pub fn seen(&self) -> &Self {
        if let Self::Sound { under, .. } = self {
            under.seen()
        } else {
            self
        }
    }

    /// Another face with this one's sound.
    pub fn showing(&self, seen: Self) -> Self {
        match self {
            Self::Sound { id, alone, .. } => Self::Sound {
                id: id.clone(),
                alone: *alone,
                under: seen.into(),
            },
            _ => seen,
        }
    }

    /// The words that the teacher can edit.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text)
            | Self::Photo {
                description: text, ..
            }
            | Self::Picture { words: text, .. } => Some(text),
            Self::Icon(_) => None,
            Self::Sound { under, .. } => under.text(),
        }
    }

    pub fn with_text(&self, text: &str) -> Self {
        self.showing(match self.seen().clone() {
            Self::Photo { id, .. } => Self::Photo {
                id,
                description: text.into(),
            },
            // A typed emoji that is typed on, or rubbed out.
            Self::Picture { emoji, words, .. } if emoji == words && !text.contains(&emoji) => {
                Self::Text(text.into())
            }
            Self::Picture {
                emoji, captioned, ..
            } => Self::Picture {
                emoji,
                words: text.into(),
                captioned,
            },
            Self::Text(_) if matches!(emoji::split(text), Some((_, ""))) => Self::typed(text),
            Self::Text(_) => Self::Text(text.into()),
            other => other,
        })
    }

    pub fn shows_words(&self) -> bool {
        matches!(
            self.seen(),
            Self::Text(_)
                | Self::Picture {
                    captioned: true,
                    ..
                }
        )
    }

    pub fn photo_id(&self) -> Option<&str> {
        if let Self::Photo { id, .. } = self.seen() {
            Some(id)
        } else {
            None
        }
    }

    pub fn sound_id(&self) -> Option<&str> {
        if let Self::Sound { id, .. } = self {
            Some(id)
        } else {
            None
        }
    }

    pub fn emoji(&self) -> Option<&str> {
        if let Self::Picture { emoji, .. } = self.seen() {
            Some(emoji)
        } else {
            None
        }
    }

    /// What is stored apart from the deck.
    pub fn media_ids(&self) -> impl Iterator<Item = &str> {
        self.photo_id().into_iter().chain(self.sound_id())
    }

    /// Two faces look or sound alike if they share one of these.
    pub(super) fn likenesses(&self) -> Vec<u64> {
        match self {
            Self::Text(text) => vec![hash(fold(text))],
            Self::Icon(icon) => vec![*icon as u64],
            Self::Photo { id, description } => vec![hash(fold(description)), hash(id)],
            Self::Picture { emoji, words, .. } => {
                vec![hash(fold(words)), hash(emoji::picture_file(emoji))]
            }
            Self::Sound { id, alone, under } => under
                .likenesses()
                .into_iter()
                .chain(alone.then(|| hash(id)))
                .collect(),
        }
    }

    fn fields(&self) -> [&str; 3] {
        match self {
            Self::Text(text) => ["text", "", text],
            Self::Icon(icon) => ["icon", icon.name(), ""],
            Self::Photo { id, description } => ["photo", id, description],
            Self::Picture {
                emoji,
                words,
                captioned,
            } => [
                if *captioned { "captioned" } else { "picture" },
                emoji,
                words,
            ],
            Self::Sound { under, .. } => under.fields(),
        }
    }

    fn sound_fields(&self) -> [&str; 2] {
        [
            self.sound_id().unwrap_or(""),
            YesNo::word(matches!(self, Self::Sound { alone: true, .. })),
        ]
    }

    fn read(line: &Line, side: usize) -> Result<Self, RecordError> {
        let name = line.text(3 * side + 1)?.into();
        let text = line.text(3 * side + 2)?.into();
        let seen = match line.text(3 * side)? {
            "text" => Self::Text(text),
            "icon" => Self::Icon(line.named(3 * side + 1)?),
            "photo" => Self::Photo {
                id: name,
                description: text,
            },
            kind @ ("picture" | "captioned") => Self::Picture {
                emoji: name,
                words: text,
                captioned: kind == "captioned",
            },
            _ => return Err(line.damaged()),
        };
        Ok(match line.text(6 + 2 * side) {
            Ok("") | Err(_) => seen,
            Ok(id) => Self::Sound {
                id: id.into(),
                alone: line.switch(7 + 2 * side)?,
                under: seen.into(),
            },
        })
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

    /// Each uploaded picture and sound once, in the order of the pairs.
    pub fn media_ids(pairs: &[Self]) -> Vec<String> {
        let mut seen = HashSet::new();
        let ids = pairs
            .iter()
            .flat_map(|pair| &pair.0)
            .flat_map(Face::media_ids);
        ids.filter(|&id| seen.insert(id)).map(Into::into).collect()
    }

    pub(super) fn likenesses(&self) -> Vec<u64> {
        let mut likenesses = self.0[0].likenesses();
        likenesses.extend(self.0[1].likenesses());
        likenesses
    }

    pub fn write_all(pairs: &[Self], out: &mut Writer) {
        for Self(faces) in pairs {
            let mut fields: Vec<&str> = faces.iter().flat_map(Face::fields).collect();
            if faces.iter().any(|face| face.sound_id().is_some()) {
                fields.extend(faces.iter().flat_map(Face::sound_fields));
            }
            out.line(
                "pair",
                &fields.iter().map(|field| field as _).collect::<Vec<_>>(),
            );
        }
    }

    pub fn read_all(record: &Record, most: usize) -> Result<Vec<Self>, RecordError> {
        let mut pairs = Vec::new();
        for line in record.all("pair") {
            if pairs.len() == most {
                return Err(line.damaged());
            }
            pairs.push(Self([Face::read(line, 0)?, Face::read(line, 1)?]));
        }
        Ok(pairs)
    }
}
