//! The numbers and bullets in front of a typed list's lines.

const BULLETS: &str = "•◦▪▫■□●○‣⁃·*-–—➢➤►✓\u{f0b7}\u{f0a7}\u{f0d8}";

const PAGE_BREAK: char = '\u{c}';
/// Fewer numbers in a row may be the cards' own.
const FEWEST_BARE_NUMBERS: usize = 4;
const SAMPLE_LINES: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marker {
    Bullet,
    Counted(u32),
    /// A running number with no dot, which may also be a part of the card.
    Bare,
}

/// The number that only a space parts from the line's first word, and the line without it.
pub(super) fn split_bare(line: &str) -> Option<(u32, &str)> {
    let line = line.trim_start_matches([' ', PAGE_BREAK]);
    let (digits, rest) = line.split_at(line.find(|sign: char| !sign.is_ascii_digit())?);
    let words = rest.strip_prefix([' ', '\u{a0}'])?.trim_start_matches(' ');
    words
        .starts_with(|sign: char| sign.is_alphabetic() || "(¿¡\"".contains(sign))
        .then_some((digits.parse().ok()?, words))
}

/// Whether most lines begin with a bare number that is one more than the last.
pub(super) fn has_bare_numbers(text: &str) -> bool {
    let lines = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .take(SAMPLE_LINES);
    let numbers: Vec<u32> = lines
        .clone()
        .filter_map(|line| Some(split_bare(line)?.0))
        .collect();
    let steps = numbers
        .windows(2)
        .filter(|pair| pair[0].checked_add(1) == Some(pair[1]))
        .count();
    numbers.len() >= FEWEST_BARE_NUMBERS && (steps + 1) * 4 >= lines.count() * 3
}

/// The line's marker, and the line without it.
pub(super) fn split(line: &str) -> Option<(Marker, &str)> {
    let is_gap = |c: char| matches!(c, ' ' | '\t' | '\u{a0}' | PAGE_BREAK);
    let line = line.trim_start_matches(is_gap);
    let first = line.chars().next()?;
    let (marker, rest) = if BULLETS.contains(first) {
        let rest = &line[first.len_utf8()..];
        (first == '•' || rest.starts_with(is_gap)).then_some((Marker::Bullet, rest))?
    } else if first.is_ascii_lowercase() {
        (
            Marker::Counted(u32::from(first) - u32::from('a') + 1),
            line[1..].strip_prefix(')')?,
        )
    } else {
        let (digits, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
        let rest = rest.strip_prefix(".)").or(rest.strip_prefix(['.', ')']))?;
        let is_apart = rest.starts_with(|c: char| is_gap(c) || c.is_alphabetic());
        let is_the_card = ["- ", "– ", "= "]
            .iter()
            .any(|sign| rest.trim_start_matches(is_gap).starts_with(sign));
        (is_apart && !is_the_card).then_some((Marker::Counted(digits.parse().ok()?), rest))?
    };
    Some((marker, rest.trim_start_matches(is_gap)))
}

/// Whether the numbers count rows or chapters: nearly each is the last one, the next or a new
/// start.
pub(super) fn are_running(numbers: &[u32]) -> bool {
    let follows =
        |pair: &&[u32]| pair[1] == 1 || pair[1].checked_sub(pair[0]).is_some_and(|step| step <= 2);
    numbers.len() > 1 && numbers.windows(2).filter(follows).count() * 4 >= (numbers.len() - 1) * 3
}

/// The kind of marker that most lines begin with.
pub(super) fn of_list(sample: &str) -> Option<Marker> {
    let lines = sample.lines().filter(|line| !line.trim().is_empty());
    let markers: Vec<Marker> = lines
        .clone()
        .filter_map(|line| Some(split(line)?.0))
        .collect();
    let numbers = markers.iter().filter_map(|marker| match marker {
        Marker::Counted(number) => Some(*number),
        Marker::Bullet | Marker::Bare => None,
    });
    let numbers = numbers.collect::<Vec<_>>();
    let lines = lines.count();
    if (markers.len() - numbers.len()) * 3 > lines {
        Some(Marker::Bullet)
    } else if has_bare_numbers(sample) {
        Some(Marker::Bare)
    } else {
        (numbers.len() * 3 > lines && are_running(&numbers)).then(|| Marker::Counted(numbers[0]))
    }
}
