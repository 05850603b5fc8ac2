//! A logo or a drawing as a level in the four colours.

use super::{Board, Cell, Colour, MAX_SIDE, repaired};
use crate::engine::Named;

/// How far a channel may stray from the background and still be it, which allows for JPEG and
/// paper.
const BACKGROUND_TOLERANCE: u8 = 48;
/// With less between its channels, a colour is a grey.
const LEAST_CHROMA: i32 = 36;

/// Rows of red, green, blue and alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    pub width: usize,
    pub rgba: Vec<[u8; 4]>,
}

/// What a pixel shows: one of the colours, by its index, or a dark or a light grey.
type Ink = usize;
const DARK: Ink = 4;
const LIGHT: Ink = 5;

fn ink([red, green, blue, _]: [u8; 4]) -> Ink {
    let [red, green, blue] = [red, green, blue].map(i32::from);
    let most = red.max(green).max(blue);
    let chroma = most - red.min(green).min(blue);
    if chroma < LEAST_CHROMA {
        return if most < 176 { DARK } else { LIGHT };
    }
    let hue = match most {
        _ if most == red => 60 * (green - blue) / chroma,
        _ if most == green => 120 + 60 * (blue - red) / chroma,
        _ => 240 + 60 * (red - green) / chroma,
    };
    (match hue.rem_euclid(360) {
        28..72 => Colour::Yellow,
        72..175 => Colour::Green,
        175..300 => Colour::Blue,
        _ => Colour::Red,
    }) as Ink
}

fn is_clear(pixel: [u8; 4]) -> bool {
    pixel[3] < 128
}

fn is_near(one: [u8; 4], other: [u8; 4]) -> bool {
    is_clear(one) == is_clear(other)
        && (is_clear(one)
            || (0..3).all(|channel| one[channel].abs_diff(other[channel]) <= BACKGROUND_TOLERANCE))
}

impl Pixels {
    /// What most of the border shows, unless that is all there is.
    fn background(&self) -> Option<[u8; 4]> {
        let width = self.width;
        let count = self.rgba.len();
        let on_border = |&at: &usize| {
            at < width || at >= count - width || at % width == 0 || (at + 1) % width == 0
        };
        let border: Vec<[u8; 4]> = (0..count)
            .filter(on_border)
            .map(|at| self.rgba[at])
            .collect();
        let likes = |colour: [u8; 4]| {
            border
                .iter()
                .filter(|&&pixel| is_near(pixel, colour))
                .count()
        };
        let commonest = border
            .iter()
            .copied()
            .step_by(border.len().div_ceil(64).max(1))
            .max_by_key(|&colour| likes(colour))?;
        let is_plain = likes(commonest) * 2 > border.len();
        Some(commonest)
            .filter(|_| is_plain && self.rgba.iter().any(|&pixel| !is_near(pixel, commonest)))
    }

    /// A winnable board whose longer side has `side` cells, with floor all around the picture.
    /// `None` when the picture is empty.
    pub fn to_board(&self, side: usize) -> Option<Board> {
        let background = self.background();
        let is_drawn = |pixel: [u8; 4]| {
            !is_clear(pixel) && background.is_none_or(|plain| !is_near(pixel, plain))
        };
        let drawn = |at: usize| is_drawn(self.rgba[at]).then(|| ink(self.rgba[at]));
        let inked = || (0..self.rgba.len()).filter(|&at| is_drawn(self.rgba[at]));
        let top = inked().next()? / self.width;
        let left = inked().map(|at| at % self.width).min()?;
        let height = inked().next_back()? / self.width + 1 - top;
        let width = inked().map(|at| at % self.width).max()? + 1 - left;
        let longest = height.max(width);
        let [rows, cols] = [height, width].map(|length| {
            ((length * (side.clamp(3, MAX_SIDE) - 2) + longest / 2) / longest).max(1)
        });

        let span = |index: usize, cells: usize, length: usize| {
            index * length / cells..((index + 1) * length / cells).max(index * length / cells + 1)
        };
        let sample = |index: usize| {
            let down = span(index / cols, rows, height);
            let across = span(index % cols, cols, width);
            let mut votes = [0; LIGHT + 1];
            let area = down.len() * across.len();
            let under = down.flat_map(|y| {
                across
                    .clone()
                    .map(move |x| (top + y) * self.width + left + x)
            });
            under.filter_map(drawn).for_each(|ink| votes[ink] += 1);
            let commonest = (0..votes.len())
                .rev()
                .max_by_key(|&ink| votes[ink])
                .unwrap_or(DARK);
            (votes.iter().sum::<usize>() * 1000 / area, commonest)
        };
        let samples: Vec<(usize, Ink)> = (0..rows * cols).map(sample).collect();

        // A pencil line covers little of any cell, so the bar follows what is usual in this
        // picture.
        let mut covers: Vec<usize> = samples
            .iter()
            .map(|sample| sample.0)
            .filter(|&cover| cover > 0)
            .collect();
        covers.sort_unstable();
        let least_cover = covers.get(covers.len() / 2)?.div_ceil(2);
        let uses = |colour: &Colour| {
            samples
                .iter()
                .filter(|sample| sample.0 >= least_cover && sample.1 == *colour as Ink)
                .count()
        };
        // A grey takes the colour that the picture needs least, so that it stays apart from the
        // rest.
        let dark = [Colour::Blue, Colour::Green, Colour::Red, Colour::Yellow]
            .into_iter()
            .min_by_key(uses)?;
        let light = [Colour::Yellow, Colour::Green, Colour::Blue, Colour::Red]
            .into_iter()
            .filter(|&colour| colour != dark)
            .min_by_key(uses)?;
        let colours = [Colour::ALL, &[dark, light]].concat();

        let mut board = Board::new(cols + 2, vec![Cell::Empty; (rows + 2) * (cols + 2)]);
        for (index, &(_, ink)) in samples
            .iter()
            .enumerate()
            .filter(|(_, sample)| sample.0 >= least_cover)
        {
            let place = board.place_at(index / cols + 1, index % cols + 1);
            board[place] = Cell::Target(colours[ink]);
        }
        let start = board.place_at(rows + 1, cols.div_ceil(2));
        board[start] = Cell::Start;
        Some(repaired(&board))
    }
}
