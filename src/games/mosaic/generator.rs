//! Endless levels: a mirrored ornament in a room that hugs it. Links carry the seeds, so what a
//! seed gives never changes.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::{
    Board, Cell, CellSize, Colour, Deal, Layout, Level, Setup, Source, careless_play_wins,
};
use crate::engine::{Chance, Grade, Named};

/// From the ornament's centre to its edge. With its room and walls it fills 12 × 11 cells at most.
const REACH: i32 = 3;
const DEALS_PER_LEVEL: usize = 3;

/// A row and a column, counted from the ornament's centre.
type Spot = (i32, i32);

/// The level's name is its grade and its seed.
pub fn generate(grade: Grade, seed: u32) -> Setup {
    let mut chance = Chance::new(seed ^ (grade as u32).wrapping_mul(0x9e37_79b9));
    loop {
        let Some(level) = draft(grade, &mut chance).filter(|level| level.faults().is_empty())
        else {
            continue;
        };
        for _ in 0..DEALS_PER_LEVEL {
            let setup = Setup::deal(
                level.clone(),
                Source::Generated,
                &format!("{} {seed}", grade.name()),
                Deal::Fair,
                &mut chance,
            );
            if careless_play_wins(&setup) == Some(grade == Grade::Easy) {
                return setup;
            }
        }
    }
}

impl Setup {
    /// The grade and the seed of a generated level.
    pub fn generated(&self) -> Option<(Grade, u32)> {
        let (grade, seed) = self
            .name
            .split_once(' ')
            .filter(|_| self.source == Source::Generated)?;
        Some((Grade::from_name(grade)?, seed.parse().ok()?))
    }
}

fn targets(grade: Grade) -> RangeInclusive<usize> {
    match grade {
        Grade::Easy => 8..=15,
        Grade::Medium => 14..=23,
        Grade::Hard => 18..=30,
    }
}

/// Grows from the middle column, one cell and its mirror images at a time.
fn ornament(grade: Grade, chance: &mut Chance) -> BTreeSet<Spot> {
    let range = targets(grade);
    let is_fourfold = chance.below(3) == 0;
    let wanted = range.start() + chance.below(range.end() - range.start() - 2);
    let mut spots = BTreeSet::from([(0, 0)]);
    while spots.len() < wanted {
        let (row, col) = spots
            .iter()
            .copied()
            .nth(chance.below(spots.len()))
            .unwrap_or_default();
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][chance.below(4)];
        // Two steps at once make arms and rings, where single ones would make a lump.
        for length in 1..=1 + chance.below(2) as i32 {
            let row = row + down * length;
            let col = col + right * length;
            if row.abs().max(col.abs()) <= REACH && spots.len() < wanted {
                let other_row = if is_fourfold { -row } else { row };
                spots.extend([(row, col), (row, -col), (other_row, col), (other_row, -col)]);
            }
        }
    }
    spots
}

/// Rings, diamonds, stripes or chevrons, in two to four colours.
fn painter(chance: &mut Chance) -> impl Fn(Spot) -> Colour + use<> {
    let mut colours = Colour::ALL.to_vec();
    chance.shuffle(&mut colours);
    colours.truncate(2 + chance.below(3));
    let pattern = chance.below(5);
    let width = 1 + chance.below(2) as i32;
    move |(row, col)| {
        let band = match pattern {
            0 => row.abs().max(col.abs()),
            1 => (row.abs() + col.abs()) / width,
            2 => (row + REACH) / width,
            3 => (row + REACH + col.abs()) / 2,
            _ => (row + REACH + REACH - col.abs()) / 2,
        };
        colours[band as usize % colours.len()]
    }
}

fn draft(grade: Grade, chance: &mut Chance) -> Option<Level> {
    let spots = ornament(grade, chance);
    let paint = painter(chance);
    let has_door = grade == Grade::Medium || grade == Grade::Easy && chance.below(2) == 0;
    let top = spots.first()?.0;
    let bottom = spots.last()?.0;
    let side = spots.iter().map(|spot| spot.1).max()? + 2;
    let start_row = bottom + 2;
    let lowest_in_middle = spots.iter().rfind(|spot| spot.1 == 0)?.0;
    let cell = |(row, col): Spot| match (row, col) {
        spot if spots.contains(&spot) => Cell::Target(paint(spot)),
        (_, 0) if row == start_row => Cell::Start,
        (_, 0) if row > lowest_in_middle && (row < start_row || has_door) => Cell::Empty,
        _ if spots
            .iter()
            .any(|spot| (spot.0 - row).abs().max((spot.1 - col).abs()) == 1) =>
        {
            Cell::Empty
        }
        _ => Cell::Wall,
    };
    let cells = (top - 2..=start_row + 1)
        .flat_map(|row| (-side..=side).map(move |col| (row, col)))
        .map(cell);
    let board = Rc::new(Board::new(2 * side as usize + 1, cells.collect()));
    let colours: BTreeSet<Colour> = board.wanted().into_iter().collect();
    let is_shapely = colours.len() > 1 && side > 3 && bottom - top > 2;
    Level::new(Layout {
        size: CellSize::SQUARE,
        board,
    })
    .ok()
    .filter(|_| is_shapely)
}
