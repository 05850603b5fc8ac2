//! A class list, in whatever form it is pasted.

use std::collections::BTreeSet;

use crate::engine::Chance;
use crate::formats::names::Names;
use crate::formats::text::{clean, plain, tidy};

pub const LONGEST_NAME: usize = 60;
/// Far more than any class. The rest is not read.
const MOST_LINES: usize = 1000;
/// A school's export has its name, the class and a date above the heading.
const MOST_TITLE_LINES: usize = 5;
const NAME_HEADINGS: &str = "meno priezvisko jmeno prijmeni name names surname";
/// Some of these are also surnames.
const PUPIL_HEADINGS: &str =
    "ziak ziaci ziaka ziakov zak zaci zaka zaku pupil pupils student students";
const OTHER_HEADINGS: &str = "first last trieda trida class cislo por poradie poradi no and zoznam seznam list mail email datum narodenia narozeni pohlavie pohlavi";

fn words(text: &str) -> BTreeSet<String> {
    plain(text)
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

fn mentions(text: &str, headings: &[&str]) -> bool {
    let words = words(text);
    headings
        .iter()
        .flat_map(|list| list.split(' '))
        .any(|heading| words.contains(heading))
}

fn is_heading(line: &str) -> bool {
    let is_known = |word: &String| mentions(word, &[NAME_HEADINGS, PUPIL_HEADINGS, OTHER_HEADINGS]);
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

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(['\t', ';', ',']).map(unnumbered)
}

/// No number, address or single letter.
fn is_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !cell.contains(|sign: char| sign.is_numeric() || sign == '@')
        && cell.chars().count() > 1
}

/// A table's row gives the columns that its heading calls names, or else its first two cells that
/// may be one.
fn name_of(line: &str, columns: &[usize]) -> String {
    let chosen = cells(line)
        .enumerate()
        .filter(|(at, _)| columns.is_empty() || columns.contains(at));
    let mut parts: Vec<&str> = chosen
        .map(|cell| cell.1)
        .filter(|cell| is_name(cell))
        .take(2)
        .collect();
    parts.extend(
        cells(line)
            .find(|cell| cell.contains(char::is_alphabetic))
            .filter(|_| parts.is_empty()),
    );
    tidy(&parts.join(" ")).chars().take(LONGEST_NAME).collect()
}

/// Such as `Eva, Ján, Mia`, as against `Malá, Eva`.
fn lists_several(line: &str) -> bool {
    let is_typed = !line.contains(['\t', ';']);
    is_typed
        && (line.trim_end().ends_with(',')
            || cells(line).all(is_name)
                && (cells(line).count() > 2
                    || cells(line).filter(|cell| cell.contains(' ')).count() > 1))
}

/// Namesakes are numbered.
pub fn read_roster(text: &str) -> Vec<String> {
    let text = clean(text);
    let mut lines: Vec<&str> = text
        .lines()
        .filter(|line| line.contains(char::is_alphabetic))
        .take(MOST_LINES)
        .collect();
    let title = lines
        .iter()
        .take(MOST_TITLE_LINES + 1)
        .position(|line| is_heading(line) && mentions(line, &[NAME_HEADINGS]))
        .unwrap_or(0);
    let headings = title
        + lines[title..]
            .iter()
            .take(2)
            .take_while(|line| is_heading(line))
            .count();
    let heading = lines
        .drain(..headings.min(lines.len().saturating_sub(1)))
        .next_back()
        .unwrap_or_default();
    // Two classes pasted one below the other repeat it.
    lines.retain(|&line| line != heading);
    let mut columns: Vec<usize> = cells(heading)
        .enumerate()
        .filter(|(_, cell)| mentions(cell, &[NAME_HEADINGS, PUPIL_HEADINGS]))
        .map(|cell| cell.0)
        .collect();
    if cells(heading).count() < 2 {
        columns.clear();
        if lines.len() == 1 || lines.iter().any(|line| lists_several(line)) {
            lines = lines
                .iter()
                .flat_map(|line| line.split(['\t', ';', ',']))
                .take(MOST_LINES)
                .collect();
        }
    }
    let mut names = Names::default();
    lines
        .into_iter()
        .map(|line| name_of(line, &columns))
        .filter(|name| !name.is_empty())
        .map(|name| names.claim(&name))
        .collect()
}

/// Those on the list whom no result stands for. A pupil may have typed only a part of the name, in
/// any order and without accents, as long as that fits one person who is left.
pub fn missing<'a>(roster: &'a [String], handed_in: &[&str]) -> Vec<&'a str> {
    let mut left: Vec<(&str, BTreeSet<String>)> = roster
        .iter()
        .map(|name| (name.as_str(), words(name)))
        .collect();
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
