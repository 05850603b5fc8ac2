//! What the table adds up to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Gradebook, Mark, Standing};
use crate::classroom::tasks::{Activity, DeckTask};
use crate::decks::Pair;
use crate::games::mosaic::Layout;
use crate::games::pexeso::MAX_CARDS;

impl Gradebook {
    /// The columns that gave trouble, with how many pupils began each and how many of them
    /// struggled: did not finish, tried again or took help.
    pub fn hardest_tasks(&self) -> Vec<(usize, usize, usize)> {
        let has_struggled = |mark: &&Mark| !mark.is_done() || mark.tries > 1 || mark.helped;
        let count = |column: usize| {
            let marks = self.rows.iter().map(|row| &*row.marks[column]);
            let begun = marks.filter(|mark| mark.standing != Standing::Untouched);
            (
                column,
                begun.clone().count(),
                begun.filter(has_struggled).count(),
            )
        };
        let counts = (0..self.columns.len()).map(count);
        let mut hardest: Vec<_> = counts.filter(|&(_, _, struggled)| struggled > 0).collect();
        hardest.sort_by_key(|&(column, begun, struggled)| {
            Reverse((struggled, begun - self.done(column)))
        });
        hardest
    }

    /// Each with its pupil's name, whether or not it can be played.
    pub fn drawings(&self) -> Vec<(String, Layout)> {
        let mut drawings = Vec::new();
        for row in &self.rows {
            let marks = row
                .marks
                .iter()
                .filter(|mark| mark.activity == Some(Activity::Drawing));
            drawings.extend(
                marks.filter_map(|mark| {
                    Some((row.label(), Layout::parse(&mark.attempt.text).ok()?))
                }),
            );
        }
        drawings
    }

    /// What was typed in place of a pair's answer, with the number of pupils. The commonest comes first.
    pub fn misspellings(&self, pair: &Pair) -> Vec<(&str, usize)> {
        let mut counts = BTreeMap::<&str, usize>::new();
        for row in &self.rows {
            let own = row
                .marks
                .iter()
                .flat_map(|mark| &mark.misspelt)
                .filter(|misspelt| misspelt.0 == *pair);
            for typed in own
                .map(|misspelt| misspelt.1.as_str())
                .collect::<BTreeSet<_>>()
            {
                *counts.entry(typed).or_default() += 1;
            }
        }
        let mut spellings = Vec::from_iter(counts);
        spellings.sort_by_key(|&(_, pupils)| Reverse(pupils));
        spellings
    }

    /// The words that the class has missed, as a task in the mode that they were missed in.
    pub fn missed_words_task(&self) -> Option<DeckTask> {
        let mut marks = self
            .rows
            .iter()
            .flat_map(|row| &row.marks)
            .filter(|mark| !mark.missed.is_empty());
        let Some(Activity::Deck(source)) = &marks.next()?.activity else {
            return None;
        };
        let mut pairs: Vec<Pair> = self
            .hardest_words()
            .into_iter()
            .take(MAX_CARDS / 2)
            .map(|word| word.0.clone())
            .collect();
        // One pair alone cannot be dealt.
        if let [alone] = &pairs.clone()[..] {
            pairs.extend(source.pairs.iter().find(|&pair| pair != alone).cloned());
        }
        Some(DeckTask {
            pairs: pairs.into(),
            cards: MAX_CARDS,
            ..source.clone()
        })
    }

    /// Each with the number of pupils who missed it.
    pub fn hardest_words(&self) -> Vec<(&Pair, usize)> {
        let mut words: Vec<(&Pair, usize)> = Vec::new();
        for row in &self.rows {
            let mut counted = Vec::new();
            for pair in row.marks.iter().flat_map(|mark| &mark.missed) {
                match words.iter_mut().find(|word| word.0 == pair) {
                    Some(_) if counted.contains(&pair) => {}
                    Some((_, pupils)) => *pupils += 1,
                    None => words.push((pair, 1)),
                }
                counted.push(pair);
            }
        }
        words.sort_by_key(|&(_, pupils)| Reverse(pupils));
        words
    }
}
