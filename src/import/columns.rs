//! How well each column of a table would do as a side of the cards.

use std::collections::HashSet;

use super::delimited::is_filled;
use super::markers;
use super::table::Table;

/// Between equally good columns, people put the cards first.
const LATER: f64 = 0.96;

pub(super) struct Column {
    pub index: usize,
    /// The share of the rows that have something here, and of those the share that differ.
    pub filled: f64,
    pub distinct: f64,
    /// From 0 to 1: how much its cells look like cards.
    pub quality: f64,
    /// Whether it only counts rows or chapters.
    pub is_running: bool,
}

fn is_code(cell: &str) -> bool {
    let is_id = cell.len() >= 8
        && !cell.contains(' ')
        && cell.contains(|c: char| c.is_ascii_digit())
        && cell.contains(|c: char| c.is_ascii_alphabetic())
        && !cell.starts_with('<');
    let is_file = [".mp3", ".png", ".jpg", ".wav"]
        .iter()
        .any(|ending| cell.ends_with(ending));
    let is_pronunciation = cell.starts_with(['[', '/']) && cell.ends_with([']', '/']);
    is_id || is_file || is_pronunciation || cell.starts_with("http")
}

/// The columns that hold anything but bookkeeping, the best first.
pub(super) fn ranked(table: &Table, bookkeeping: &[usize]) -> Vec<Column> {
    let counts = table.counts();
    let used = (0..counts.len()).filter(|index| counts[*index] > 0 && !bookkeeping.contains(index));
    let mut columns: Vec<(f64, Column)> = (0..)
        .zip(used)
        .map(|(order, index)| {
            let cells: Vec<&str> = table
                .rows
                .iter()
                .map(|row| row.cell(index).trim())
                .filter(|cell| is_filled(cell))
                .collect();
            let share = |count: usize| count as f64 / cells.len() as f64;
            let numbers: Vec<u32> = cells
                .iter()
                .filter_map(|cell| cell.trim_end_matches(['.', ')']).parse().ok())
                .collect();
            let is_running = share(numbers.len()) >= 0.5 && markers::are_running(&numbers);
            let kind = if is_running {
                0.45
            } else {
                1.0 - 0.15 * share(numbers.len())
                    - 0.6 * share(cells.iter().filter(|cell| is_code(cell)).count())
            };
            let distinct = share(cells.iter().collect::<HashSet<_>>().len());
            let filled = cells.len() as f64 / table.rows.len() as f64;
            let quality = kind * (0.2 + 0.8 * distinct);
            (
                quality * filled * LATER.powi(order),
                Column {
                    index,
                    filled,
                    distinct,
                    quality,
                    is_running,
                },
            )
        })
        .collect();
    columns.sort_by(|one, other| other.0.total_cmp(&one.0));
    columns.into_iter().map(|column| column.1).collect()
}

/// The best two in their order, or the only one twice.
pub(super) fn best_two(ranked: &[Column]) -> [usize; 2] {
    let first = ranked.first().map_or(0, |column| column.index);
    let second = ranked.get(1).map_or(first, |column| column.index);
    [first.min(second), first.max(second)]
}
