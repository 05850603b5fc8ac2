//! Saved mail, whose words may be encoded.

use mail_parser::{Message, MessageParser, PartType};

/// A mail's first line is one of these.
const FIRST_LINES: [&str; 9] = [
    "from ",
    "from:",
    "return-path:",
    "received:",
    "delivered-to:",
    "mime-version:",
    "message-id:",
    "date:",
    "subject:",
];
const DEEPEST_FORWARD: usize = 5;

pub(super) fn is_mail(bytes: &[u8]) -> bool {
    bytes
        .split(|&byte| byte == b'\n')
        .any(|line| starts_with(line, "content-transfer-encoding:"))
}

/// The words of every mail in the file, and of what is attached to them.
pub(super) fn text(bytes: &[u8]) -> String {
    let mut text = String::new();
    for mail in mails(bytes) {
        match MessageParser::default()
            .parse(mail)
            .filter(|_| is_mail(mail))
        {
            Some(message) => add_words(&message, &mut text, 0),
            None => text += &String::from_utf8_lossy(mail),
        }
    }
    text
}

/// Mails that were pasted one after another have nothing between them.
fn mails(bytes: &[u8]) -> Vec<&[u8]> {
    let mut starts = vec![0];
    let mut is_in_headers = false;
    let mut at = 0;
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        if !is_in_headers && FIRST_LINES.iter().any(|start| starts_with(line, start)) {
            starts.push(at);
            is_in_headers = true;
        }
        is_in_headers &= !line.trim_ascii().is_empty();
        at += line.len();
    }
    starts.push(bytes.len());
    starts
        .windows(2)
        .map(|ends| &bytes[ends[0]..ends[1]])
        .collect()
}

fn add_words(message: &Message, text: &mut String, depth: usize) {
    // A mail's plain and formatted bodies say the same, unless only the second has the link.
    let has_plain_link = message
        .parts
        .iter()
        .any(|part| matches!(&part.body, PartType::Text(words) if words.contains("#/")));
    for part in &message.parts {
        match &part.body {
            PartType::Text(words) => *text += words,
            PartType::Html(words) if !has_plain_link => {
                *text += &html_escape::decode_html_entities(words)
            }
            PartType::Binary(bytes) | PartType::InlineBinary(bytes)
                if bytes.starts_with(b"trojhra game") =>
            {
                *text += &String::from_utf8_lossy(bytes)
            }
            PartType::Message(forwarded) if depth < DEEPEST_FORWARD => {
                add_words(forwarded, text, depth + 1)
            }
            _ => {}
        }
        text.push('\n');
    }
}

fn starts_with(line: &[u8], start: &str) -> bool {
    line.get(..start.len())
        .is_some_and(|head| head.eq_ignore_ascii_case(start.as_bytes()))
}
