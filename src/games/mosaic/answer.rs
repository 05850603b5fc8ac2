use super::{Colour, Goal, Journey, Mosaic, Route, Setup, Solver, Verdict};
use crate::engine::Rules;

/// One piece's turn in an answer key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub colour: Colour,
    pub route: Route,
    pub goal: Goal,
}

/// A way to win the deal, turn by turn. `None` when the solver finds none.
pub fn answer(setup: &Setup) -> Option<impl Iterator<Item = Turn> + use<>> {
    let mut game = Mosaic::start(setup);
    let mut solver = Solver::new(&game);
    let Some(Verdict::Winnable(mut solution)) =
        std::iter::repeat_with(|| solver.advance()).flatten().next()
    else {
        return None;
    };
    Some(std::iter::from_fn(move || {
        let colour = game.piece()?;
        let goal = solution.next_goal(&game)?;
        let route = game.route(game.start_place(), goal)?;
        game.play(&Journey {
            steps: 0,
            route: route.clone(),
            is_shown: true,
        })
        .ok()?;
        solution.follow(goal);
        Some(Turn {
            colour,
            route,
            goal,
        })
    }))
}
