//! Writing: one side of a pair is shown or said, and the other is typed.
//! A pair that was wrong returns until it is right.

use std::collections::VecDeque;

use super::spelling::Verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub pair: usize,
    pub typed: String,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Writing {
    /// The pairs that are still to be written, the one on show first.
    pub(super) waiting: VecDeque<usize>,
    /// By pair, how many answers were not right.
    pub misses: Vec<u32>,
    pub answers: Vec<Answer>,
}

impl Writing {
    /// The pairs come in the order of their fronts in the layout.
    pub(super) fn new(layout: &[usize]) -> Self {
        Self {
            waiting: layout
                .iter()
                .filter(|&card| card % 2 == 0)
                .map(|card| card / 2)
                .collect(),
            misses: vec![0; layout.len() / 2],
            answers: Vec::new(),
        }
    }

    /// `None` at the end.
    pub fn asked(&self) -> Option<usize> {
        self.waiting.front().copied()
    }

    /// A nearly right answer stays on show, to be corrected.
    pub(super) fn take(&mut self, answer: Answer) {
        match answer.verdict {
            Verdict::Right => _ = self.waiting.pop_front(),
            Verdict::Nearly(_) => {}
            Verdict::Wrong => self.waiting.rotate_left(1),
        }
        self.misses[answer.pair] += u32::from(answer.verdict != Verdict::Right);
        self.answers.push(answer);
    }
}
