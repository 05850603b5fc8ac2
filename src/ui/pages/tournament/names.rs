use crate::classroom::Class;
use crate::classroom::tournament::Tournament;

/// With more players, the lists stand in two columns, so that a whole class fits a projector.
pub const MOST_IN_ONE_COLUMN: usize = 16;

/// By player. Where room is short, a surname gives way to its initial.
pub fn shown_names(tournament: &Tournament, is_narrow: bool) -> Vec<String> {
    let names: Vec<String> = tournament
        .players
        .iter()
        .map(|entrant| entrant.name.clone())
        .collect();
    if !is_narrow && tournament.entered().len() <= MOST_IN_ONE_COLUMN {
        return names;
    }
    let short = Class::default().with_names(names.clone()).short_names();
    let is_numbered = |name: &str| name.contains(|sign: char| sign.is_ascii_digit());
    names
        .into_iter()
        .zip(short)
        .map(|(name, short)| if is_numbered(&name) { name } else { short.name })
        .collect()
}
