use std::rc::Rc;

use super::Language;
use super::placeholders::{self, Fault};
use crate::engine::Named;

/// One text in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text([&'static str; Language::ALL.len()]);

impl Text {
    /// The only way to make a text. The macros call it in a constant, so a fault stops the build.
    pub(super) const fn checked(
        translations: [&'static str; Language::ALL.len()],
        arguments: &[&str],
    ) -> Self {
        let mut index = 0;
        while index < translations.len() {
            let forms = Language::ALL[index].plural_forms();
            match placeholders::fault(translations[index], arguments, forms) {
                None => index += 1,
                Some(Fault::Empty) => panic!("a translation is empty"),
                Some(Fault::Unclosed) => panic!("a placeholder lacks its closing brace"),
                Some(Fault::UnknownArgument) => panic!("a placeholder names no argument"),
                Some(Fault::UnusedArgument) => panic!("a translation leaves an argument out"),
                Some(Fault::PluralForms) => panic!("wrong number of plural forms"),
            }
        }
        Self(translations)
    }

    pub fn get(self, language: Language) -> &'static str {
        self.0[language as usize]
    }

    pub(super) fn with(self, arguments: Vec<(&'static str, String)>) -> Message {
        Message(Rc::new(Parts {
            subject: String::new(),
            text: self,
            arguments,
        }))
    }
}

/// A text with its arguments, still in no language, so that it follows a change of language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Rc<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    subject: String,
    text: Text,
    arguments: Vec<(&'static str, String)>,
}

impl Message {
    /// Names what the message is about, such as a file.
    pub fn about(mut self, subject: &str) -> Self {
        Rc::make_mut(&mut self.0)
            .subject
            .insert_str(0, &format!("{subject}: "));
        self
    }

    pub fn get(&self, language: Language) -> String {
        self.try_get(language)
            .unwrap_or_else(|| self.0.subject.clone() + self.0.text.get(language))
    }

    /// Several sentences as one paragraph.
    pub fn join(sentences: &[Self], language: Language) -> String {
        let sentences: Vec<String> = sentences
            .iter()
            .map(|sentence| sentence.get(language))
            .collect();
        sentences.join(" ")
    }

    /// `None` when an argument that picks a plural form is no whole number.
    pub fn try_get(&self, language: Language) -> Option<String> {
        let mut sentence = self.0.subject.clone();
        let mut rest = self.0.text.get(language);
        while let Some((plain, after)) = rest.split_once('{')
            && let Some((placeholder, after)) = after.split_once('}')
        {
            sentence += plain;
            sentence += self.fill(placeholder, language)?;
            rest = after;
        }
        Some(sentence + rest)
    }

    fn fill<'a>(&'a self, placeholder: &'a str, language: Language) -> Option<&'a str> {
        let (name, forms) = placeholder.split_once('|').unwrap_or((placeholder, ""));
        let (_, argument) = self
            .0
            .arguments
            .iter()
            .find(|argument| argument.0 == name)?;
        if forms.is_empty() {
            Some(argument)
        } else {
            forms
                .split('|')
                .nth(language.plural_form(argument.parse().ok()?))
        }
    }
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        text.with(Vec::new())
    }
}
