use std::fmt::Display;
use std::rc::Rc;

use super::Language;

/// One text in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub(super) &'static str);

impl Text {
    pub fn get(self, language: Language) -> &'static str {
        self.0.split('\0').nth(language as usize).unwrap_or(self.0)
    }

    pub fn with(self, arguments: &[&dyn Display]) -> Message {
        let arguments = arguments.iter().map(ToString::to_string).collect();
        Message(Rc::new(Parts { subject: String::new(), text: self, arguments }))
    }
}

/// A text with its arguments, still in no language, so that it follows a change of language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Rc<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    subject: String,
    text: Text,
    arguments: Vec<String>,
}

impl Message {
    /// Names what the message is about, such as a file.
    pub fn about(mut self, subject: &str) -> Self {
        Rc::make_mut(&mut self.0).subject = format!("{subject}: ");
        self
    }

    pub fn get(&self, language: Language) -> String {
        let mut sentence = self.0.subject.clone();
        let mut rest = self.0.text.get(language);
        while let Some((plain, after)) = rest.split_once('{')
            && let Some((placeholder, after)) = after.split_once('}')
        {
            sentence += plain;
            sentence += self.fill(placeholder, language).unwrap_or("?");
            rest = after;
        }
        sentence + rest
    }

    fn fill<'a>(&'a self, placeholder: &'a str, language: Language) -> Option<&'a str> {
        let (index, forms) = placeholder.split_once('|').unwrap_or((placeholder, ""));
        let argument = self.0.arguments.get(index.parse::<u32>().ok()? as usize)?;
        if forms.is_empty() {
            Some(argument)
        } else {
            forms.split('|').nth(language.plural_form(argument.parse().ok()?))
        }
    }
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        text.with(&[])
    }
}
