//! Breaks a card's text into the lines that let it be largest.

/// In font sizes.
pub const LINE_HEIGHT: f64 = 1.2;
/// A single letter should not fill the whole card.
const LARGEST: f64 = 0.62;
const SHRINK_STEP: f64 = 0.96;
/// No word of a school's vocabulary is longer, so a longer run of letters may break anywhere.
const LONGEST_WORD: usize = 45;

#[derive(Clone, Debug, PartialEq)]
pub struct FittedText {
    /// The font size as a share of the box's height.
    pub size: f64,
    /// Joined as they are, they give the whole text.
    pub lines: Vec<String>,
}

/// Fits text into a box `aspect` times as wide as high. `measure` gives a width in font sizes.
/// A word shrinks rather than breaks, because pupils learn their spelling from the cards.
pub fn fit_text(text: &str, aspect: f64, measure: &dyn Fn(&str) -> f64) -> FittedText {
    let measured = |piece| Piece {
        text: piece,
        width: measure(piece),
        ink: measure(str::trim_end(piece)),
    };
    let pieces: Vec<Piece> = pieces(text.trim()).map(measured).collect();
    let mut size = LARGEST;
    loop {
        match wrap(&pieces, aspect / size) {
            Some(lines) if lines.len() as f64 * LINE_HEIGHT * size <= 1.0 => {
                return FittedText { size, lines };
            }
            _ => size *= SHRINK_STEP,
        }
    }
}

struct Piece<'a> {
    text: &'a str,
    width: f64,
    /// The width without the space at its end.
    ink: f64,
}

/// The parts that a line may end after. Chinese and Japanese may break between any two signs.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(' ').flat_map(|word| {
        let is_run = word.chars().count() > LONGEST_WORD;
        word.split_inclusive(move |sign| is_run || ('\u{3040}'..='\u{9fff}').contains(&sign))
    })
}

/// `None` when a piece is wider than a line.
fn wrap(pieces: &[Piece], width: f64) -> Option<Vec<String>> {
    let mut lines = Vec::<String>::new();
    let mut used = 0.0;
    for piece in pieces {
        match lines.last_mut() {
            _ if piece.ink > width => return None,
            Some(line) if piece.ink == 0.0 || used + piece.ink <= width => {
                line.push_str(piece.text)
            }
            _ => {
                lines.push(piece.text.into());
                used = 0.0;
            }
        }
        used += piece.width;
    }
    Some(lines)
}
