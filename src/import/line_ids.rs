//! Follows the lines of a list through an edit, so that what was done to a line stays with it.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

/// How far a changed line is looked for.
const NEARBY: usize = 20;

/// Names a row of the preview for as long as the deck is open.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct RowId(pub u32);

/// For each new line, the id of the old line that it is, if it is one. `earlier` are texts that
/// lines have had, by which one is known when it is pasted back or split from another again.
pub(super) fn follow<'a>(
    old: &[(RowId, &'a str)],
    earlier: impl Iterator<Item = (RowId, &'a str)>,
    new: &[&str],
) -> Vec<Option<RowId>> {
    let head = old
        .iter()
        .zip(new)
        .take_while(|(old, new)| old.1 == **new)
        .count();
    let old_rest = old[head..].iter().rev();
    let new_rest = new[head..].iter().rev();
    let tail = old_rest
        .zip(new_rest)
        .take_while(|(old, new)| old.1 == **new)
        .count();
    let before = &old[head..old.len() - tail];
    let after = &new[head..new.len() - tail];

    let unchanged = old[..head].iter().chain(&old[old.len() - tail..]);
    let mut taken: HashSet<RowId> = unchanged.map(|line| line.0).collect();
    let mut by_text: HashMap<&str, Vec<RowId>> = HashMap::new();
    for (id, text) in earlier.chain(before.iter().rev().copied()) {
        by_text.entry(text).or_default().push(id);
    }
    let mut claim = |text: &&str| {
        let candidates = by_text.get_mut(*text)?;
        std::iter::from_fn(|| candidates.pop()).find(|&id| taken.insert(id))
    };
    let mut ids: Vec<_> = after.iter().map(&mut claim).collect();
    let mut left: Vec<_> = before.iter().copied().map(Some).collect();
    left.iter_mut()
        .for_each(|line| *line = line.filter(|line| !taken.contains(&line.0)));

    let is_retyped = before.len() == 1 && after.len() == 1;
    for (at, id) in ids.iter_mut().enumerate().filter(|(_, id)| id.is_none()) {
        let nearby = left
            .iter_mut()
            .skip(at.saturating_sub(NEARBY))
            .take(2 * NEARBY);
        let scored = nearby.filter_map(|line| Some((likeness(line.as_ref()?.1, after[at]), line)));
        let best = scored
            .filter(|(score, _)| is_retyped || *score >= 0.5)
            .max_by(|a, b| a.0.total_cmp(&b.0));
        *id = best.and_then(|(_, line)| line.take()).map(|line| line.0);
    }
    let kept = |line: &(RowId, &str)| Some(line.0);
    old[..head]
        .iter()
        .map(kept)
        .chain(ids)
        .chain(old[old.len() - tail..].iter().map(kept))
        .collect()
}

/// The share of the shorter line that the two have in common at their ends.
fn likeness(one: &str, other: &str) -> f64 {
    let same = |(a, b): &(u8, u8)| a == b;
    let head = one.bytes().zip(other.bytes()).take_while(same).count();
    let tail = one
        .bytes()
        .rev()
        .zip(other.bytes().rev())
        .take_while(same)
        .count();
    (head + tail) as f64 / one.len().min(other.len()).max(1) as f64
}
