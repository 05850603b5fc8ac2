use crate::games::mosaic::Colour;

/// What the keys from 1 to 0 give without Shift, on a Slovak and on a Czech keyboard.
const TOP_ROWS: [&str; 2] = ["+ľščťžýáíé", "+ěščřžýáíé"];
const LETTERS: usize = 26;

/// Why a call is not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadCall {
    NoCell,
    NoLine,
    /// With the name of the board's last cell or vertex.
    OffBoard(String),
    /// The computer or a piece is still moving.
    Wait,
    /// The game is over, or has nothing to call at this moment.
    NotNow,
    MismatchShowing,
    NotFaceDown(String),
    Taken(String),
    TooManyCards,
    SameSide,
    Coloured(String),
    Solid(String),
    OtherColour(Colour),
    Unreachable(String),
    NoWayOff,
}

/// The sign that a key adds to a call, by the name that the browser gives the key.
pub fn typed_sign(key: &str) -> Option<char> {
    let mut signs = key.chars().flat_map(char::to_lowercase);
    let sign = signs.next().filter(|_| signs.next().is_none())?;
    let in_top_row = TOP_ROWS
        .iter()
        .find_map(|row| row.chars().position(|key| key == sign));
    match in_top_row {
        Some(index) => char::from_digit((index as u32 + 1) % 10, 10),
        None if " -,.".contains(sign) => Some(' '),
        None => sign
            .is_ascii_alphanumeric()
            .then(|| sign.to_ascii_uppercase()),
    }
}

/// After Z comes AA, as in a spreadsheet.
pub fn row_name(row: usize) -> String {
    let letter = char::from(b'A' + (row % LETTERS) as u8);
    match (row / LETTERS).checked_sub(1) {
        Some(before) => format!("{}{letter}", row_name(before)),
        None => letter.into(),
    }
}

pub fn cell_name(row: usize, column: usize) -> String {
    format!("{}{}", row_name(row), column + 1)
}

/// Its runs of letters and of digits.
pub(super) fn words(call: &str) -> Vec<String> {
    let signs: Vec<char> = call.chars().collect();
    let kind = |sign: &char| (sign.is_ascii_digit(), sign.is_ascii_alphabetic());
    let runs = signs.chunk_by(|one, other| kind(one) == kind(other));
    runs.filter(|run| run[0].is_ascii_alphanumeric())
        .map(String::from_iter)
        .collect()
}

/// The row and the column of each cell in a call such as `B3`, `3B` or `B3 C4`.
pub(super) fn cells(
    call: &str,
    rows: usize,
    columns: usize,
) -> Result<Vec<(usize, usize)>, BadCall> {
    let words = words(&call.to_ascii_uppercase());
    let (pairs, rest) = words.as_chunks::<2>();
    if pairs.is_empty() || !rest.is_empty() {
        return Err(BadCall::NoCell);
    }
    let cell = |[one, other]: &[String; 2]| {
        let is_number = |word: &str| word.starts_with(|sign: char| sign.is_ascii_digit());
        let (letters, digits) = match (is_number(one), is_number(other)) {
            (false, true) => (one, other),
            (true, false) => (other, one),
            _ => return Err(BadCall::NoCell),
        };
        let row = (0..rows).find(|&row| row_name(row) == *letters);
        let column = (0..columns).find(|column| digits.parse() == Ok(column + 1));
        row.zip(column)
            .ok_or_else(|| BadCall::OffBoard(cell_name(rows - 1, columns - 1)))
    };
    pairs.iter().map(cell).collect()
}
