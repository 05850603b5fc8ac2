use super::reading::{BadCall, words};
use crate::classroom::Turns;
use crate::engine::{Play, Rules};
use crate::games::triangle::{Colouring, Computer, Edge, Ending, Input, Vertex};

/// # Errors
/// When the call names no free line.
pub fn inputs(call: &str, play: &Play<Colouring>) -> Result<Vec<Input>, BadCall> {
    let game = play.session().game();
    if game.is_over() {
        return Err(BadCall::NotNow);
    } else if !play.controller.accepts_moves(&play.context) {
        return Err(BadCall::Wait);
    }
    let words = words(call);
    let ends = match &words[..] {
        [one, other] => [one.as_str(), other],
        // Where a vertex has two digits, 12 may be one vertex.
        [both]
            if both.len() == 2
                && both
                    .parse()
                    .is_ok_and(|number: usize| number > game.vertices()) =>
        {
            [&both[..1], &both[1..]]
        }
        _ => return Err(BadCall::NoLine),
    };
    let vertex = |word: &str| {
        word.parse::<u32>().map_err(|_| BadCall::NoLine)?;
        let vertex = word
            .parse()
            .ok()
            .filter(|vertex: &Vertex| vertex.index() < game.vertices());
        vertex.ok_or_else(|| BadCall::OffBoard(game.vertices().to_string()))
    };
    let edge = Edge::new(vertex(ends[0])?, vertex(ends[1])?).ok_or(BadCall::NoLine)?;
    match game.owner(edge) {
        Some(_) => Err(BadCall::Coloured(edge.to_string())),
        None => Ok(vec![Input::Draw(edge)]),
    }
}

/// A turn is one line, and only a win earns points.
pub fn turns(play: &Play<Colouring>) -> Turns {
    let session = play.session();
    let setup = session.setup();
    let has_two_sides = setup.computer == Computer::None;
    let winning_side = match session.game().ending() {
        Some(Ending::Won(winner)) if has_two_sides => Some(winner as usize),
        ending => setup.is_won_by_person(ending).then_some(0),
    };
    let by_people = (0..session.cursor()).filter(|&index| !setup.is_computer(setup.mover(index)));
    Turns {
        game: session.id,
        finished: by_people.count(),
        points: Vec::new(),
        has_two_sides,
        winning_side,
    }
}
