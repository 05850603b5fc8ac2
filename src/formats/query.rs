//! The parameters after a route.

use std::ops::RangeInclusive;

use super::link::{self, LinkError};
use crate::engine::{Named, RecordError, fingerprint};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QueryError {
    Value {
        name: &'static str,
        value: String,
        expected: Expected,
    },
    Link(LinkError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Number(u32, u32),
    EvenNumber(u32, u32),
    OneOf(Vec<&'static str>),
    LevelName,
    PlayerNames,
    /// The value is the first move that is unreadable or illegal, and this is its number.
    LegalMove(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    parameters: Vec<(String, String)>,
    /// The record in a shared link, once the page has unpacked it.
    pub unpacked: Option<String>,
}

impl Query {
    pub fn parse(text: &str) -> Self {
        Self {
            parameters: form_urlencoded::parse(text.as_bytes())
                .into_owned()
                .collect(),
            unpacked: None,
        }
    }

    /// A query of one parameter.
    pub fn of(name: &str, value: impl ToString) -> Self {
        Self::default().with(name, &value.to_string())
    }

    /// An empty value removes the parameter.
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.parameters.retain(|pair| pair.0 != name);
        self.parameters
            .extend((!value.is_empty()).then(|| (name.into(), value.into())));
        self
    }

    pub fn has_link(&self) -> bool {
        self.get(link::PARAMETER).is_some()
    }

    pub fn to_text(&self) -> String {
        form_urlencoded::Serializer::new(String::new())
            .extend_pairs(&self.parameters)
            .finish()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.parameters
            .iter()
            .rfind(|pair| pair.0 == name)
            .map(|pair| pair.1.trim())
    }

    /// What the query asks of a game with these parameters, in a fixed order. It is empty when the
    /// query holds only a language or what a mail program appended, and so starts no game.
    pub fn identity(&self, parameters: &[&str]) -> String {
        let mut identity = String::new();
        for name in parameters.iter().chain(&["seed", link::PARAMETER]) {
            if let Some(value) = self.get(name) {
                identity += &format!("{name}={value}&");
            }
        }
        if identity.is_empty() {
            identity
        } else {
            fingerprint(&identity)
        }
    }

    pub fn refuse(&self, name: &'static str, expected: Expected) -> QueryError {
        QueryError::Value {
            name,
            value: self.get(name).unwrap_or("").into(),
            expected,
        }
    }

    /// # Errors
    /// When the parameter is present and is not a whole number in the range.
    pub fn number(
        &self,
        name: &'static str,
        range: RangeInclusive<u32>,
    ) -> Result<Option<u32>, QueryError> {
        let Some(value) = self.get(name) else {
            return Ok(None);
        };
        let number = value.parse().ok().filter(|number| range.contains(number));
        number
            .map(Some)
            .ok_or_else(|| self.refuse(name, Expected::Number(*range.start(), *range.end())))
    }

    /// # Errors
    /// When the parameter is present and is none of the type's names.
    pub fn named<T: Named>(&self, name: &'static str) -> Result<Option<T>, QueryError> {
        let Some(value) = self.get(name) else {
            return Ok(None);
        };
        T::from_name(&value.to_ascii_lowercase())
            .map(Some)
            .ok_or_else(|| {
                self.refuse(
                    name,
                    Expected::OneOf(T::ALL.iter().map(|value| value.name()).collect()),
                )
            })
    }

    /// # Errors
    /// When `seed` is present and does not fit 32 bits.
    pub fn seed(&self) -> Result<Option<u32>, QueryError> {
        self.number("seed", 0..=u32::MAX)
    }

    /// # Errors
    /// When the query is a shared link whose record cannot be read.
    pub fn shared<T>(
        &self,
        read: fn(&str) -> Result<T, RecordError>,
    ) -> Result<Option<T>, QueryError> {
        self.unpacked
            .as_deref()
            .map(read)
            .transpose()
            .map_err(|error| {
                QueryError::Link(if error == RecordError::Newer {
                    LinkError::Newer
                } else {
                    LinkError::Damaged
                })
            })
    }
}

/// An address without the punctuation that the sentence around a link has left on its end.
pub fn without_sentence_end(address: &str) -> &str {
    let last = address.rsplit(['?', '&']).next().unwrap_or_default();
    // A name or a search may really end so.
    if last.starts_with("players=") || last.starts_with("search=") {
        return address;
    }
    address.trim_end_matches(|sign| ".,;:!]".contains(sign) || sign == ')' && !last.contains('('))
}
