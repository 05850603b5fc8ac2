//! What the table adds up to.

use std::cmp::Reverse;

use super::{Gradebook, Mark, Standing};
use crate::classroom::tasks::Activity;
use crate::decks::Pair;
use crate::games::mosaic::Layout;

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

    /// Each with the number of pupils who matched it wrongly.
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
