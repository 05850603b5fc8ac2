//! Bytes to text, however the file was saved.

use unicode_normalization::char::decompose_canonical;

pub const MEGABYTE: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextError {
    TooLarge {
        megabytes: usize,
    },
    /// A workbook or a word processor's document.
    Office,
    RichText,
    Binary,
}

/// Windows-1250 from 0x80 up. Its five unassigned bytes read as U+FFFD.
const WINDOWS_1250: &str = "€�‚�„…†‡�‰Š‹ŚŤŽŹ�‘’“”•–—�™š›śťžź\u{a0}ˇ˘Ł¤Ą¦§¨©Ş«¬\u{ad}®Ż°±˛ł´µ¶·¸ąş»Ľ˝ľż\
    ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢßŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙";

const DOS_END_MARK: char = '\u{1a}';

/// Decodes UTF-16 in either byte order, UTF-8, or else Windows-1250. The result has `\n` line ends
/// and no byte order mark or DOS end mark.
///
/// # Errors
/// When the file is over `megabytes` or is not plain text.
pub fn decode(bytes: &[u8], megabytes: usize) -> Result<String, TextError> {
    if bytes.len() > megabytes * MEGABYTE {
        return Err(TextError::TooLarge { megabytes });
    }
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(TextError::Office),
        [b'%', b'P', b'D', b'F', b'-', ..] => return Err(TextError::Binary),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => eight_bit(rest),
        _ if mostly_zero(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if mostly_zero(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => eight_bit(bytes),
    };
    let text = text.trim_start_matches('\u{feff}');
    let text = text.trim_end_matches([DOS_END_MARK, '\r', '\n']);
    if text.starts_with("{\\rtf") {
        return Err(TextError::RichText);
    }
    if text.chars().any(|c| c < ' ' && !c.is_whitespace()) {
        return Err(TextError::Binary);
    }
    let mut unified = String::with_capacity(text.len());
    let mut previous = ' ';
    for c in text.chars() {
        match c {
            '\n' if previous == '\r' => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => unified.push('\n'),
            _ => unified.push(c),
        }
        previous = c;
    }
    Ok(unified)
}

/// A control sign, which stands for nothing that could be shown.
pub fn is_stray(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
}

/// The text with `\n` line ends, and without control signs, a byte order mark or empty last lines.
pub fn clean(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    let (mut unified, mut previous) = (String::with_capacity(text.len()), ' ');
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
    text.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The form in which two names or faces are compared: lower case, with accents apart from letters.
pub fn fold(text: &str) -> String {
    let mut folded = String::new();
    tidy(text)
        .to_lowercase()
        .chars()
        .for_each(|letter| decompose_canonical(letter, |part| folded.push(part)));
    folded
}

/// UTF-16 without a byte order mark shows in the zero half of Latin letters.
fn mostly_zero(bytes: &[u8], half: usize) -> bool {
    bytes.chunks_exact(2).filter(|unit| unit[half] == 0).count() * 8 > bytes.len()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    char::decode_utf16(bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])))
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn eight_bit(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let high: Vec<char> = WINDOWS_1250.chars().collect();
    let letter =
        |&byte: &u8| byte.checked_sub(0x80).map_or(byte.into(), |at| high[usize::from(at)]);
    bytes.iter().map(letter).collect()
}
