//! The versioned text record behind everything that is stored or shared; see `docs/formats.md`.

use std::fmt::Display;

use super::{Named, YesNo};

const MAGIC: &str = "trojhra";
const VERSION: u32 = 1;
const END: &str = "end";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// Not a record, or one of another kind.
    Foreign,
    /// Written by a later release.
    Newer,
    CutOff,
    Damaged {
        line: usize,
    },
}

/// A value with a record format of its own.
pub trait Stored: Sized {
    const KIND: &'static str;

    fn write(&self, out: &mut Writer);

    /// # Errors
    /// When a line is missing or holds a value that the type does not allow.
    fn read(record: &Record) -> Result<Self, RecordError>;

    fn to_text(&self) -> String {
        let mut out = Writer::new(Self::KIND);
        self.write(&mut out);
        out.finish()
    }

    /// # Errors
    /// When the text is not a whole, valid record of this kind.
    fn from_text(text: &str) -> Result<Self, RecordError> {
        Self::read(&Record::parse(text, Self::KIND)?)
    }
}

pub struct Writer(String);

impl Writer {
    pub fn new(kind: &str) -> Self {
        Self(format!("{MAGIC} {kind} {VERSION}\n"))
    }

    pub fn line(&mut self, key: &str, fields: &[&dyn Display]) {
        self.0.push_str(key);
        for field in fields {
            self.0.push('\t');
            let field = field.to_string();
            let mut rest = field.as_str();
            while let Some(at) = rest.bytes().position(|byte| b"\\\t\n\r".contains(&byte)) {
                self.0.push_str(&rest[..at]);
                self.0.push_str(match rest.as_bytes()[at] {
                    b'\t' => "\\t",
                    b'\n' => "\\n",
                    b'\r' => "\\r",
                    _ => "\\\\",
                });
                rest = &rest[at + 1..];
            }
            self.0.push_str(rest);
        }
        self.0.push('\n');
    }

    pub fn finish(self) -> String {
        self.0 + END + "\n"
    }
}

pub struct Record {
    lines: Vec<Line>,
}

impl Record {
    /// The kind that the text's first line names, if it is a record at all.
    pub fn kind_of(text: &str) -> Option<&str> {
        header(text).map(|(kind, _)| kind)
    }

    /// # Errors
    /// When the text is of another kind or version, or lacks its last line.
    pub fn parse(text: &str, kind: &str) -> Result<Self, RecordError> {
        match header(text) {
            Some((found, VERSION)) if found == kind => {}
            Some((found, version)) if found == kind && version > VERSION => {
                return Err(RecordError::Newer);
            }
            _ => return Err(RecordError::Foreign),
        }
        let mut lines = Vec::new();
        for (index, line) in text.trim_start().lines().enumerate().skip(1) {
            if line.trim() == END {
                return Ok(Self { lines });
            }
            let mut fields = line.split('\t').map(unescape);
            lines.push(Line {
                number: index + 1,
                key: fields.next().unwrap_or_default(),
                fields: fields.collect(),
            });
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

    pub fn nested<T: Stored>(&self, field: usize) -> Result<T, RecordError> {
        T::from_text(self.text(field)?).map_err(|error| match error {
            RecordError::Newer => error,
            _ => self.damaged(),
        })
    }
}

/// 64-bit FNV-1a. Stored keys depend on it, so it never changes.
pub fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// A short name for a content.
pub fn fingerprint(text: &str) -> String {
    format!("{:016x}", hash(text))
}

fn header(text: &str) -> Option<(&str, u32)> {
    let mut words = text.trim_start().lines().next()?.trim().split(' ');
    (words.next()? == MAGIC).then_some(())?;
    Some((words.next()?, words.next()?.parse().ok()?))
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
