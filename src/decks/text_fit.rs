//! Breaks a card's text into the lines that let it be largest.

/// In font sizes.
pub const LINE_HEIGHT: f64 = 1.2;
/// A single letter should not fill the whole card.
const LARGEST: f64 = 0.62;
/// A word is split only if that makes the text at least this much larger...
const SPLIT_GAIN: f64 = 1.5;
/// ...and if it would otherwise be smaller than this.
const SMALL: f64 = 0.13;
const SHRINK_STEP: f64 = 0.96;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FittedLine {
    /// The lines' texts, joined as they are, give the whole text.
    pub text: String,
    /// Whether the line ends inside a word.
    pub hyphen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FittedText {
    /// The font size as a share of the box's height.
    pub size: f64,
    pub lines: Vec<FittedLine>,
}

/// Fits text into a box `aspect` times as wide as high. `measure` gives a width in font sizes.
pub fn fit_text(text: &str, aspect: f64, measure: &dyn Fn(&str) -> f64) -> FittedText {
    let letters: Vec<(char, f64)> =
        text.trim().chars().map(|c| (c, measure(c.encode_utf8(&mut [0; 4])))).collect();
    let largest = |may_split: bool| {
        let mut size = LARGEST;
        loop {
            match wrap(&letters, aspect / size, may_split.then(|| measure("-"))) {
                Some(lines) if lines.len() as f64 * LINE_HEIGHT * size <= 1.0 => {
                    return FittedText { size, lines };
                }
                _ => size *= SHRINK_STEP,
            }
        }
    };
    let whole = largest(false);
    if whole.size >= SMALL {
        return whole;
    }
    let split = largest(true);
    if split.size >= whole.size * SPLIT_GAIN { split } else { whole }
}

/// `None` when a word is wider than a line and there is no hyphen to split it with.
fn wrap(
    mut letters: &[(char, f64)],
    width: f64,
    hyphen_width: Option<f64>,
) -> Option<Vec<FittedLine>> {
    let mut lines = Vec::new();
    while !letters.is_empty() {
        let fitting = |room: f64| {
            let mut used = 0.0;
            letters
                .iter()
                .take_while(|letter| {
                    used += letter.1;
                    used <= room
                })
                .count()
        };
        let count = fitting(width);
        let last_space = || letters[..=count].iter().rposition(|letter| letter.0 == ' ');
        let (end, hyphen) = if count == letters.len() {
            (count, false)
        } else if let Some(space) = last_space() {
            (space + 1, false)
        } else {
            (Some(fitting(width - hyphen_width?)).filter(|&end| end > 0)?, true)
        };
        lines.push(FittedLine {
            text: letters[..end].iter().map(|letter| letter.0).collect(),
            hyphen,
        });
        letters = &letters[end..];
    }
    Some(lines)
}
