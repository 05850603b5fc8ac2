//! A program as a list of lines, and the changes that keep it whole.

use std::ops::Range;

use super::Line;
use super::words::{forms, is_name};
use crate::engine::Language;
use crate::formats::text::plain;

pub const MOST_BLOCKS: usize = 2000;
pub const DEEPEST: usize = 30;

/// Every head has its end, every call has its command, and no two commands share a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program(pub(super) Vec<Line>);

/// Why a change was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLong,
    TooDeep,
    BadName,
}

impl Program {
    pub fn lines(&self) -> &[Line] {
        &self.0
    }

    /// The length that earns stars.
    pub fn blocks(&self) -> usize {
        self.0.iter().filter(|line| line.is_block()).count()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|line| {
            if let Line::Define(name) = line {
                Some(name.as_str())
            } else {
                None
            }
        })
    }

    /// For each line, the heads of the blocks that it lies in or belongs to, the outermost first.
    pub fn nesting(&self) -> impl Iterator<Item = Vec<usize>> {
        self.0
            .iter()
            .enumerate()
            .scan(Vec::new(), |open, (at, line)| {
                open.extend(line.is_head().then_some(at));
                let heads = open.clone();
                open.pop_if(|_| *line == Line::End);
                Some(heads)
            })
    }

    /// The whole block that a line belongs to.
    pub fn span(&self, at: usize) -> Range<usize> {
        if self.0[at].is_block() && !self.0[at].is_head() {
            return at..at + 1;
        }
        let innermost: Vec<Option<usize>> =
            self.nesting().map(|heads| heads.last().copied()).collect();
        let last = innermost.iter().rposition(|head| *head == innermost[at]);
        innermost[at].unwrap_or(at)..last.unwrap_or(at) + 1
    }

    pub fn text(&self, language: Language) -> String {
        let row = |(line, heads): (&Line, Vec<usize>)| {
            let words = line.words(language);
            let is_own = line.is_head() || !line.is_block();
            let indent = "  ".repeat(heads.len() - usize::from(is_own));
            match line {
                Line::End => format!("{indent}}}\n"),
                Line::Else => format!("{indent}}} {words} {{\n"),
                _ if line.is_head() => format!("{indent}{words} {{\n"),
                _ => format!("{indent}{words}\n"),
            }
        };
        self.0.iter().zip(self.nesting()).map(row).collect()
    }

    /// `A`, `B` and so on, whichever is free.
    pub fn free_name(&self) -> String {
        let taken: Vec<String> = self.names().map(plain).collect();
        let mut names = ('A'..='Z')
            .map(String::from)
            .chain((1..).map(|number| format!("A{number}")));
        names
            .find(|name| !taken.contains(&plain(name)))
            .unwrap_or_default()
    }

    pub(super) fn inserted(&self, gap: usize, block: &[Line]) -> Result<Self, Refusal> {
        let grown = Self([&self.0[..gap], block, &self.0[gap..]].concat());
        if grown.blocks() > MOST_BLOCKS {
            Err(Refusal::TooLong)
        } else if grown.nesting().any(|heads| heads.len() > DEEPEST) {
            Err(Refusal::TooDeep)
        } else {
            Ok(grown)
        }
    }

    /// With the block's new first line.
    /// `gap` counts the lines before the move, and lies outside the block.
    pub(super) fn moved(&self, block: Range<usize>, gap: usize) -> Result<(Self, usize), Refusal> {
        let mut rest = self.clone();
        let gap = if gap > block.start {
            gap - block.len()
        } else {
            gap
        };
        let lines: Vec<Line> = rest.0.drain(block).collect();
        Ok((rest.inserted(gap, &lines)?, gap))
    }

    /// A command that is removed takes its calls with it.
    pub(super) fn without(&self, block: Range<usize>) -> Self {
        let mut rest = self.clone();
        let removed = Self(rest.0.drain(block).collect());
        rest.0.retain(
            |line| !matches!(line, Line::Call(name) if removed.names().any(|gone| gone == name)),
        );
        rest
    }

    /// With another count, test or name in one head.
    pub(super) fn adjusted(&self, at: usize, head: Line) -> Result<Self, Refusal> {
        let mut changed = self.clone();
        if let (Line::Define(old), Line::Define(new)) = (&self.0[at], &head) {
            if !is_name(new, &forms())
                || self
                    .names()
                    .any(|name| name != old && plain(name) == plain(new))
            {
                return Err(Refusal::BadName);
            }
            let calls = changed
                .0
                .iter_mut()
                .filter(|line| matches!(line, Line::Call(name) if name == old));
            calls.for_each(|call| *call = Line::Call(new.clone()));
        }
        if head.is_head() && self.0[at].is_head() && head.tool() == self.0[at].tool() {
            changed.0[at] = head;
        }
        Ok(changed)
    }
}
