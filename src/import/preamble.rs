//! The lines that Excel, Anki and our own export put before the rows.

use super::remarks::Choices;
use super::separator::Separator;

/// Says that each row is a pair exactly as it stands.
pub(super) const VERBATIM: &str = "#verbatim:true";

#[derive(Default)]
pub(super) struct Preamble {
    pub lines: usize,
    pub separator: Option<Separator>,
    pub is_html: bool,
    pub is_verbatim: bool,
    /// Columns of ids, deck names and tags.
    pub bookkeeping: Vec<usize>,
}

impl Preamble {
    /// Returns the preamble and the text after it.
    pub fn split(mut text: &str) -> (Self, &str) {
        let mut preamble = Self::default();
        loop {
            let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
            if preamble.is_verbatim
                || !preamble.take(
                    &line
                        .chars()
                        .take(100)
                        .collect::<String>()
                        .to_ascii_lowercase(),
                )
            {
                return (preamble, text);
            }
            preamble.lines += 1;
            text = rest;
        }
    }

    /// The teacher's choices, with what the file declares in place of a guess.
    pub fn settle(&self, choices: &Choices, body: &str) -> Choices {
        // A spreadsheet that re-saves Anki's export changes the tabs but not the line that names
        // them.
        let declared = self
            .separator
            .clone()
            .filter(|sign| *sign != Separator::Tab || body.contains('\t'));
        let plain = self.is_verbatim.then_some(false);
        Choices {
            separator: choices
                .separator
                .clone()
                .or(declared)
                .or((self.is_verbatim && body.contains("\";\"")).then_some(Separator::Semicolon)),
            columns: choices.columns.or(self.is_verbatim.then_some([0, 1])),
            heading: choices.heading.or(plain),
            drops_markers: choices.drops_markers.or(plain),
            is_markup: choices.is_markup.or(plain),
            ..choices.clone()
        }
    }

    fn take(&mut self, line: &str) -> bool {
        if let Some(sign) = line.trim_start_matches('"').strip_prefix("sep=") {
            let stands_alone = sign.chars().all(|c| "\t;,|:\" ".contains(c));
            let separator = sign
                .get(..1)
                .and_then(Separator::declared)
                .filter(|_| stands_alone);
            let is_declared = separator.is_some();
            self.separator = separator.or(self.separator.take());
            return is_declared;
        }
        let Some((key, value)) = line.strip_prefix('#').and_then(|line| line.split_once(':'))
        else {
            return false;
        };
        // A spreadsheet that re-saves the file pads these lines with separators.
        let word = value.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        match key {
            "separator" => {
                self.separator = Separator::declared(word).or(Separator::declared(value))
            }
            "verbatim" => self.is_verbatim = word == "true",
            "html" => self.is_html = word == "true",
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                self.bookkeeping.extend(
                    word.parse::<usize>()
                        .ok()
                        .and_then(|column| column.checked_sub(1)),
                );
            }
            "tags" | "columns" | "notetype" | "deck" | "if matches" => {}
            _ => return false,
        }
        true
    }
}
