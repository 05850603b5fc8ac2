//! Tidies and compares users' text.

use unicode_normalization::char::decompose_canonical;

pub const MEGABYTE: usize = 1 << 20;

/// A control sign, which stands for nothing that could be shown.
pub fn is_stray(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
}

/// The text with `\n` line ends, and without control signs, a byte order mark or empty last lines.
pub fn clean(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    let mut unified = String::with_capacity(text.len());
    let mut previous = ' ';
    for c in text.chars().filter(|&c| !is_stray(c)) {
        match c {
            '\n' if previous == '\r' => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => unified.push('\n'),
            _ => unified.push(c),
        }
        previous = c;
    }
    unified.truncate(unified.trim_end_matches('\n').len());
    unified
}

/// Whether a character leaves no mark: any space, and the zero-width ones that web pages leave.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// Trims the text and turns each run of blanks inside it into one space.
pub fn tidy(text: &str) -> String {
    text.split(is_blank)
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// The form in which two names or faces are compared: lower case, with accents apart from letters.
pub fn fold(text: &str) -> String {
    let mut folded = String::new();
    for letter in tidy(text).to_lowercase().chars() {
        decompose_canonical(letter, |part| folded.push(part));
    }
    folded
}

/// As [`fold`] takes them off Latin, Greek and Cyrillic letters. Other scripts' marks are vowels, and count as letters.
pub fn is_accent(sign: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&sign)
}

/// The form in which a search compares: folded, and without accents.
pub fn plain(text: &str) -> String {
    let mut plain = fold(text);
    plain.retain(|letter| !is_accent(letter));
    plain
}
