//! A class list, in whatever form it is pasted.

use std::collections::BTreeSet;

use crate::engine::Chance;
use crate::formats::names::Names;
use crate::formats::text::{clean, plain, tidy};

pub const LONGEST_NAME: usize = 60;
/// Far more than any class. The rest is not read.
const MOST_LINES: usize = 1000;
const HEADINGS: &str = "meno priezvisko jmeno prijmeni name names first last surname ziak ziaci ziaka ziakov zak zaci zaka zaku pupil pupils student \
    students trieda trida class cislo por poradie poradi no c p a and zoznam seznam list e mail email datum narodenia narozeni";

fn words(text: &str) -> BTreeSet<String> {
    plain(text)
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

fn is_heading(line: &str) -> bool {
    let is_known = |word: &String| HEADINGS.split(' ').any(|heading| heading == word);
    let words: Vec<String> = words(line)
        .into_iter()
        .filter(|word| word.chars().count() > 1 && !word.starts_with(char::is_numeric))
        .collect();
    let has_number = line.trim_end().ends_with(char::is_numeric);
    line.trim_end().ends_with(':')
        || !words.is_empty()
            && !has_number
            && words.iter().filter(|word| is_known(word)).count() * 2 > words.len()
            && plain(line) != "zak"
}

/// Without a bullet, or a number and its dot or bracket.
fn unnumbered(cell: &str) -> &str {
    let cell = cell.trim().trim_matches('"');
    let rest = cell.trim_start_matches(|sign: char| sign.is_ascii_digit() || "(#".contains(sign));
    let name =
        rest.trim_start_matches(|sign: char| sign.is_whitespace() || ".):-–•*·".contains(sign));
    // `5.A` is a class, and `3D` a name.
    if name.len() == rest.len() || name.chars().count() == 1 && !rest.contains(' ') {
        cell
    } else {
        name
    }
}

/// A table's row gives its first two cells that hold no number, address or single letter.
fn name_of(line: &str) -> String {
    let cells: Vec<&str> = line
        .split(['\t', ';', ','])
        .map(unnumbered)
        .filter(|cell| cell.contains(char::is_alphabetic))
        .collect();
    let is_name = |cell: &&str| {
        !cell.contains(|sign: char| sign.is_numeric() || sign == '@') && cell.chars().count() > 1
    };
    let mut parts: Vec<&str> = cells.iter().copied().filter(is_name).take(2).collect();
    parts.extend(cells.first().filter(|_| parts.is_empty()));
    tidy(&parts.join(" ")).chars().take(LONGEST_NAME).collect()
}

/// Namesakes are numbered.
pub fn read_roster(text: &str) -> Vec<String> {
    let text = clean(text);
    let mut lines: Vec<&str> =
        text.lines().filter(|line| line.contains(char::is_alphabetic)).take(MOST_LINES).collect();
    let headings = lines.iter().take(2).take_while(|line| is_heading(line)).count();
    lines.drain(..headings.min(lines.len().saturating_sub(1)));
    if let [line] = lines[..] {
        lines = line.split(['\t', ';', ',']).take(MOST_LINES).collect();
    } else if lines.iter().any(|line| line.trim_end().ends_with(',')) {
        lines = lines.iter().flat_map(|line| line.split(',')).take(MOST_LINES).collect();
    }
    let mut names = Names::default();
    lines
        .into_iter()
        .map(name_of)
        .filter(|name| !name.is_empty())
        .map(|name| names.claim(&name))
        .collect()
}

/// Those on the list whom no result stands for. A pupil may have typed only a part of the name, in
/// any order and without accents, as long as that fits one person who is left.
pub fn missing<'a>(roster: &'a [String], handed_in: &[&str]) -> Vec<&'a str> {
    let mut left: Vec<(&str, BTreeSet<String>)> =
        roster.iter().map(|name| (name.as_str(), words(name))).collect();
    let mut partial = Vec::new();
    for typed in handed_in.iter().map(|name| words(name)) {
        match left.iter().position(|listed| listed.1 == typed) {
            Some(at) => _ = left.remove(at),
            None => partial.push(typed),
        }
    }
    partial.sort_by_key(|typed| std::cmp::Reverse(typed.len()));
    for typed in partial.iter().filter(|typed| !typed.is_empty()) {
        let is_part = |listed: &BTreeSet<String>| {
            typed.iter().all(|word| {
                listed.iter().any(|whole| {
                    whole == word
                        || word.len() == 1
                            && word.starts_with(char::is_alphabetic)
                            && whole.starts_with(word)
                })
            })
        };
        let fitting: Vec<usize> = (0..left.len())
            .filter(|&at| is_part(&left[at].1) || left[at].1.is_subset(typed))
            .collect();
        if let [at] = fitting[..] {
            left.remove(at);
        }
    }
    left.into_iter().map(|listed| listed.0).collect()
}

/// Their sizes differ by one at most.
pub fn teams(mut names: Vec<String>, count: usize, chance: &mut Chance) -> Vec<Vec<String>> {
    chance.shuffle(&mut names);
    (0..count.min(names.len()))
        .map(|team| names.iter().skip(team).step_by(count).cloned().collect())
        .collect()
}
