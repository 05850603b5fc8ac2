//! A game in so few signs that several fit a QR code: for each piece, which of its colour's free
//! targets it took, or `-` for a drop. The ways between are found again through the rules.

use super::rules::SHOWN;
use super::{Goal, Journey, Mosaic, Place, Setup};
use crate::engine::{Rules, Timeline};

const DROP: &str = "-";
/// The cells that reading one game may search.
const MOST_WORK: usize = 400_000_000;

fn free_targets(game: &Mosaic) -> impl Iterator<Item = Place> {
    let piece = game.piece();
    game.board()
        .places()
        .filter(move |&place| game.board()[place].wanted() == piece)
}

pub fn write_placings(timeline: &Timeline<Mosaic>) -> String {
    let mut game = Mosaic::start(timeline.setup());
    let word = |journey: &Journey| {
        let targets: Vec<Place> = free_targets(&game).collect();
        let goal = game.play(journey);
        let index = targets
            .iter()
            .position(|&place| goal == Ok(Goal::Place(place)));
        index.map_or(DROP.into(), |index| index.to_string())
            + if journey.is_shown { SHOWN } else { "" }
            + " "
    };
    timeline.played().iter().map(word).collect()
}

/// `None` when some piece could not have gone where the text says.
pub fn read_placings(setup: Setup, text: &str) -> Option<Timeline<Mosaic>> {
    let most_moves = MOST_WORK / setup.level().board().cells().len();
    let mut timeline = Timeline::<Mosaic>::new(setup);
    for word in text.split_terminator(' ') {
        let game = timeline.game();
        let target = word.trim_end_matches(SHOWN);
        let goal = if target == DROP {
            Goal::Drop
        } else {
            Goal::Place(free_targets(game).nth(target.parse().ok()?)?)
        };
        let route = game
            .route(game.start_place(), goal)
            .filter(|_| timeline.cursor() < most_moves)?;
        timeline
            .play(Journey {
                steps: route.steps().count() as u32,
                route,
                is_shown: word != target,
            })
            .ok()?;
    }
    Some(timeline)
}
