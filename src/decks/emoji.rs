//! A picture of the library is known by its emoji.

const JOINER: char = '\u{200d}';
const AS_PICTURE: char = '\u{fe0f}';
const LONGEST: usize = 8;

fn is_skin_tone(sign: char) -> bool {
    ('\u{1f3fb}'..='\u{1f3ff}').contains(&sign)
}

/// Its file in the library, which has one skin tone.
pub fn picture_file(emoji: &str) -> String {
    let signs = emoji
        .chars()
        .filter(|&sign| sign != AS_PICTURE && !is_skin_tone(sign))
        .take(LONGEST);
    signs
        .map(|sign| format!("{:x}", u32::from(sign)))
        .collect::<Vec<_>>()
        .join("-")
        + ".svg"
}

/// A single emoji that starts or ends the text, and the words beside it.
pub(super) fn split(text: &str) -> Option<(&str, &str)> {
    let is_picture = |sign: char| {
        matches!(sign, '\u{1f300}'..='\u{1faff}')
            || "⌚⌛⏰⏳☀☁☂☃☔☕⚓⚡⚽⚾⛄⛅⛈⛪⛲⛵⛺⛽✂✈✉✋✏✨❄❤⭐".contains(sign)
    };
    let is_emoji = |word: &&str| {
        word.split(JOINER).all(|part| {
            let mut signs = part.chars();
            let is_marked = part.ends_with(AS_PICTURE) && !part.starts_with(char::is_alphanumeric);
            signs
                .next()
                .is_some_and(|first| is_marked || is_picture(first))
                && signs.all(|sign| sign == AS_PICTURE || is_skin_tone(sign))
        })
    };
    let text = text.trim();
    let first = text.split(' ').next().filter(is_emoji);
    let last = text.rsplit(' ').next().filter(is_emoji);
    let found = first
        .map(|emoji| (emoji, &text[emoji.len()..]))
        .or(last.map(|emoji| (emoji, &text[..text.len() - emoji.len()])));
    found
        .map(|(emoji, words)| (emoji, words.trim()))
        .filter(|(_, words)| !words.contains(is_picture))
}
