use std::collections::HashMap;

use super::{Face, MAX_SIDE_LENGTH, Pair, Voices};
use crate::engine::{Chance, Record, RecordError, Writer};
use crate::formats::text::is_blank;

pub const MAX_PAIRS: usize = 10_000;
/// Among pairs that share faces, one order of drawing may fit fewer on a board than another.
const DRAW_ATTEMPTS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairFault {
    /// The pair is never dealt.
    EmptySide,
    /// The pair is never dealt.
    TooLong,
    /// The pair is never dealt together with the one at this index.
    SharesFace(usize),
}

/// A deck may hold unfinished pairs, because it is saved while the teacher types.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    pub name: String,
    pub pairs: Vec<Pair>,
    pub voices: Voices,
}

impl Deck {
    pub fn is_text(&self) -> bool {
        self.pairs
            .iter()
            .flat_map(|pair| &pair.0)
            .all(|face| matches!(face, Face::Text(_)))
    }

    pub fn can_be_dealt(&self) -> bool {
        self.draw(2, &mut Chance::new(0)).len() == 2
    }

    pub fn usable(&self) -> Vec<&Pair> {
        self.pairs
            .iter()
            .filter(|pair| side_fault(pair).is_none())
            .collect()
    }

    /// What is wrong with each pair.
    pub fn faults(&self) -> Vec<Option<PairFault>> {
        let mut faults: Vec<_> = self.pairs.iter().map(side_fault).collect();
        let mut first_with: HashMap<u64, usize> = HashMap::new();
        for (index, pair) in self
            .pairs
            .iter()
            .enumerate()
            .filter(|(_, pair)| side_fault(pair).is_none())
        {
            for likeness in pair.likenesses() {
                let first = *first_with.entry(likeness).or_insert(index);
                if first != index {
                    faults[index].get_or_insert(PairFault::SharesFace(first));
                    faults[first].get_or_insert(PairFault::SharesFace(index));
                }
            }
        }
        faults
    }

    /// Up to `count` random pairs, no two of which share a face.
    pub fn draw(&self, count: usize, chance: &mut Chance) -> Vec<Pair> {
        let mut usable = self.usable();
        let mut best = Vec::new();
        for _ in 0..DRAW_ATTEMPTS {
            chance.shuffle(&mut usable);
            let mut drawn = Vec::new();
            let mut shown = Vec::new();
            for &pair in &usable {
                let likenesses = pair.likenesses();
                if !likenesses.iter().any(|likeness| shown.contains(likeness)) {
                    shown.extend(likenesses);
                    drawn.push(pair.clone());
                }
                if drawn.len() == count {
                    return drawn;
                }
            }
            if drawn.len() > best.len() {
                best = drawn;
            }
        }
        best
    }
}

pub fn side_fault(pair: &Pair) -> Option<PairFault> {
    pair.0.iter().filter_map(Face::text).find_map(|text| {
        if text.chars().all(is_blank) {
            Some(PairFault::EmptySide)
        } else {
            (text.chars().count() > MAX_SIDE_LENGTH).then_some(PairFault::TooLong)
        }
    })
}

/// A deck's lines in the record of a link.
impl Deck {
    pub fn write(&self, out: &mut Writer) {
        out.line("name", &[&self.name]);
        Pair::write_all(&self.pairs, out);
        self.voices.write(out);
    }

    /// # Errors
    /// When a line is missing or damaged.
    pub fn read(record: &Record) -> Result<Self, RecordError> {
        Ok(Self {
            name: record.one("name")?.text(0)?.into(),
            pairs: Pair::read_all(record, MAX_PAIRS)?,
            voices: Voices::read(record)?,
        })
    }
}
