use super::reading::{BadCall, cell_name, cells};
use crate::classroom::Turns;
use crate::engine::{Play, Rules};
use crate::games::mosaic::{Goal, Input, Mosaic, Steering};

/// Sends the piece off the board, to the end of the queue.
const DROP: &str = "0";

/// # Errors
/// When the piece cannot go there.
pub fn inputs(call: &str, play: &Play<Steering>) -> Result<Vec<Input>, BadCall> {
    let game = play.session().game();
    let board = game.board();
    let from = play.controller.walk.place;
    if game.is_over() {
        return Err(BadCall::NotNow);
    } else if play.controller.is_walking() {
        return Err(BadCall::Wait);
    } else if call.trim() == DROP {
        game.route(from, Goal::Drop).ok_or(BadCall::NoWayOff)?;
        return Ok(vec![Input::WalkOff]);
    }
    let [(row, column)] = cells(call, board.rows(), board.cols())?[..] else {
        return Err(BadCall::NoCell);
    };
    let place = board.place_at(row, column);
    let name = cell_name(row, column);
    match board[place].wanted() {
        _ if board[place].is_solid() => Err(BadCall::Solid(name)),
        Some(colour) if Some(colour) != game.piece() => Err(BadCall::OtherColour(colour)),
        _ if game.route(from, Goal::Place(place)).is_none() => Err(BadCall::Unreachable(name)),
        _ => Ok(vec![Input::WalkTo(place)]),
    }
}

/// A turn is one piece. It earns a point if the piece sticks without the solution's help.
pub fn turns(play: &Play<Steering>) -> Turns {
    let session = play.session();
    let mut game = Mosaic::start(session.setup());
    let mut points = Vec::new();
    for (turn, journey) in session.played().iter().enumerate() {
        if matches!(game.play(journey), Ok(Goal::Place(_))) && !journey.is_shown {
            points.push(turn);
        }
    }
    Turns {
        game: session.id,
        finished: session.cursor(),
        points,
        ..Turns::default()
    }
}
