//! A Google or Microsoft form that a pupil's result is filled into.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
const LONGEST_ADDRESS: usize = 8000;
const LONGEST_MICROSOFT_ANSWER: usize = 4000;
/// The teacher types this into the question that is to take the result.
const MARKER: &str = "trojhra";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormError {
    NotHttps,
    NotPrefilled,
    /// Several questions are filled in, and none with the marker.
    WhichQuestion,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// What the pupil is told before leaving.
    pub site: String,
    /// It ends where the result goes.
    address: String,
    is_microsoft: bool,
}

impl Form {
    /// # Errors
    /// When it is no pre-filled link.
    pub fn parse(link: &str) -> Result<Self, FormError> {
        let link = link.trim().split('#').next().unwrap_or_default();
        let rest = link.strip_prefix("https://").ok_or(FormError::NotHttps)?;
        let site = rest.split(['/', '?']).next().unwrap_or_default();
        // Anything else could make a browser go to another site than the one that is named.
        let is_plain = site.contains('.')
            && site
                .chars()
                .all(|sign| sign.is_ascii_alphanumeric() || "-.".contains(sign));
        is_plain.then_some(()).ok_or(FormError::NotHttps)?;

        let (page, query) = link.split_once('?').ok_or(FormError::NotPrefilled)?;
        let questions: Vec<&str> = query
            .split('&')
            .filter(|parameter| is_question(parameter))
            .collect();
        let question = match questions[..] {
            [] => return Err(FormError::NotPrefilled),
            [only] => only,
            _ => questions
                .iter()
                .find(|question| question.to_lowercase().contains(MARKER))
                .ok_or(FormError::WhichQuestion)?,
        };
        let others: String = query
            .split('&')
            .filter(|parameter| *parameter != question)
            .map(|parameter| format!("{parameter}&"))
            .collect();
        let name = question.split('=').next().unwrap_or_default();
        Ok(Self {
            site: site.to_lowercase(),
            address: format!("{page}?{others}{name}="),
            is_microsoft: name.starts_with('r'),
        })
    }

    /// `None` when the form cannot take so long a result.
    pub fn filled_with(&self, result: &str) -> Option<String> {
        let address = format!("{}{}", self.address, utf8_percent_encode(result, ESCAPED));
        let fits = address.len() <= LONGEST_ADDRESS
            && (!self.is_microsoft || result.len() <= LONGEST_MICROSOFT_ANSWER);
        fits.then_some(address)
    }
}

/// Google's are `entry.123`, and Microsoft's an `r` with hexadecimal digits.
fn is_question(parameter: &str) -> bool {
    let name = parameter.split('=').next().unwrap_or_default();
    let is_microsofts = name.strip_prefix('r').is_some_and(|digits| {
        digits.len() >= 8 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    });
    name.starts_with("entry.") || is_microsofts
}
