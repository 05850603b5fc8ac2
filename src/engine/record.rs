//! The text record of keyed lines that saves, settings and links use; see `docs/formats.md`.

use std::fmt::Display;

use super::{Header, Named, RecordError, YesNo};

const END: &str = "end";
/// With [`MAX_FIELDS`], bounds the memory that a record takes beyond its own text.
pub const MAX_LINES: usize = 20_000;
const MAX_FIELDS: usize = 200_000;

/// A value with a record format of its own.
pub trait Stored: Sized {
    const KIND: &'static str;
    /// The version that is written. Every earlier one is still read.
    const VERSION: u32;

    fn write(&self, out: &mut Writer);

    /// # Errors
    /// When a line is missing or holds a value that the type does not allow.
    fn read(record: &Record) -> Result<Self, RecordError>;

    fn to_text(&self) -> String {
        let mut out = Writer::new(Self::KIND, Self::VERSION);
        self.write(&mut out);
        out.finish()
    }

    /// # Errors
    /// When the text is not a whole, valid record of this kind.
    fn from_text(text: &str) -> Result<Self, RecordError> {
        Self::read(&Record::parse(text, Self::KIND, Self::VERSION)?)
    }
}

pub struct Writer(String);

impl Writer {
    pub fn new(kind: &str, version: u32) -> Self {
        Self(format!("{}\n", Header { kind, version }))
    }

    pub fn line(&mut self, key: &str, fields: &[&dyn Display]) {
        self.0.push_str(key);
        for field in fields {
            self.0.push('\t');
            for letter in field.to_string().chars() {
                match letter {
                    '\t' => self.0.push_str("\\t"),
                    '\n' => self.0.push_str("\\n"),
                    '\r' => self.0.push_str("\\r"),
                    '\\' => self.0.push_str("\\\\"),
                    _ => self.0.push(letter),
                }
            }
        }
        self.0.push('\n');
    }

    pub fn finish(self) -> String {
        self.0 + END + "\n"
    }
}

pub struct Record {
    pub version: u32,
    lines: Vec<Line>,
}

impl Record {
    /// # Errors
    /// When the text is of another kind, is later than `newest`, or lacks its last line.
    pub fn parse(text: &str, kind: &str, newest: u32) -> Result<Self, RecordError> {
        let version = Header::check(text, kind, newest)?;
        let mut lines = Vec::new();
        let mut fields_left = MAX_FIELDS;
        for (number, line) in (1..).zip(text.trim_start().lines()).skip(1) {
            if line.trim() == END {
                return Ok(Self { version, lines });
            }
            let line = Line::parse(number, line, fields_left)?;
            fields_left -= line.fields.len();
            lines.push(line);
        }
        Err(RecordError::CutOff)
    }

    pub fn all<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a Line> {
        self.lines.iter().filter(move |line| line.key == key)
    }

    /// # Errors
    /// When no line has this key.
    pub fn one<'a>(&'a self, key: &'a str) -> Result<&'a Line, RecordError> {
        let line = self.lines.len() + 2;
        self.all(key).next().ok_or(RecordError::Damaged { line })
    }
}

/// A keyed line of a record. Its getters fail with the line's number.
pub struct Line {
    number: usize,
    key: String,
    fields: Vec<String>,
}

impl Line {
    /// # Errors
    /// When the line lies past [`MAX_LINES`] or has more than `most_fields` after its key.
    pub fn parse(number: usize, text: &str, most_fields: usize) -> Result<Self, RecordError> {
        let mut parts = text.split('\t').map(unescape);
        let key = parts.next().unwrap_or_default();
        let fields = parts.by_ref().take(most_fields).collect();
        if number > MAX_LINES || parts.next().is_some() {
            return Err(RecordError::Expands);
        }
        Ok(Self {
            number,
            key,
            fields,
        })
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn damaged(&self) -> RecordError {
        RecordError::Damaged { line: self.number }
    }

    pub fn fields(&self) -> &[String] {
        &self.fields
    }

    pub fn text(&self, field: usize) -> Result<&str, RecordError> {
        let text = self.fields.get(field).ok_or(self.damaged())?;
        Ok(text)
    }

    pub fn number(&self, field: usize) -> Result<u32, RecordError> {
        self.text(field)?.trim().parse().map_err(|_| self.damaged())
    }

    pub fn named<T: Named>(&self, field: usize) -> Result<T, RecordError> {
        T::from_name(self.text(field)?.trim()).ok_or(self.damaged())
    }

    pub fn switch(&self, field: usize) -> Result<bool, RecordError> {
        self.named(field).map(YesNo::is_yes)
    }
}

fn unescape(field: &str) -> String {
    let mut text = String::with_capacity(field.len());
    let mut rest = field;
    while let Some((plain, escaped)) = rest.split_once('\\') {
        text.push_str(plain);
        let mut after = escaped.chars();
        text.extend(after.next().map(|letter| match letter {
            't' => '\t',
            'n' => '\n',
            'r' => '\r',
            other => other,
        }));
        rest = after.as_str();
    }
    text + rest
}
