use super::{Closer, Edge, Ending, MAX_VERTICES, Player, Setup};
use crate::engine::{Named, Outcome, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Over,
    NoSuchVertex,
    Coloured,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Triangle {
    vertices: usize,
    closer: Closer,
    /// By player and vertex, a bit for each vertex joined to it in that colour.
    joined: [[u16; MAX_VERTICES]; 2],
    moves: usize,
    ending: Option<Ending>,
}

impl Triangle {
    pub fn vertices(&self) -> usize {
        self.vertices
    }

    pub fn closer(&self) -> Closer {
        self.closer
    }

    /// Whose turn it is. A move that ends the game does not pass the turn.
    pub fn turn(&self) -> Player {
        Player::of_move(self.moves - usize::from(self.is_over()))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn owner(&self, edge: Edge) -> Option<Player> {
        let (a, b) = edge.bits();
        Player::ALL
            .iter()
            .copied()
            .find(|&player| self.joined[player as usize][a] >> b & 1 == 1)
    }

    pub fn free_edges(&self) -> Vec<Edge> {
        Edge::all(self.vertices)
            .filter(|&edge| self.owner(edge).is_none())
            .collect()
    }

    /// Whether two of the player's lines make a triangle with this one.
    pub fn closes(&self, edge: Edge, player: Player) -> bool {
        let (a, b) = edge.bits();
        self.joined[player as usize][a] & self.joined[player as usize][b] != 0
    }

    /// Whether the line is a side of a finished triangle.
    pub fn is_closing(&self, edge: Edge) -> bool {
        self.owner(edge)
            .is_some_and(|owner| self.closes(edge, owner))
    }
}

impl Rules for Triangle {
    const NAME: &'static str = "trojuholnik";
    type Setup = Setup;
    type Move = Edge;
    type Event = Option<Ending>;
    type Illegal = Illegal;

    fn start(setup: &Setup) -> Self {
        let mut game = Self {
            vertices: setup.vertices,
            closer: setup.closer,
            joined: Default::default(),
            moves: 0,
            ending: None,
        };
        // A line that the rules forbid is left out, so that no link makes an impossible board.
        setup.opening().iter().for_each(|edge| _ = game.play(edge));
        game
    }

    fn play(&mut self, &edge: &Edge) -> Result<Option<Ending>, Illegal> {
        let (a, b) = edge.bits();
        let player = self.turn();
        if self.is_over() {
            return Err(Illegal::Over);
        } else if b >= self.vertices {
            return Err(Illegal::NoSuchVertex);
        } else if self.owner(edge).is_some() {
            return Err(Illegal::Coloured);
        }
        self.joined[player as usize][a] |= 1 << b;
        self.joined[player as usize][b] |= 1 << a;
        self.moves += 1;
        self.ending = match (self.closes(edge, player), self.closer) {
            (true, Closer::Wins) => Some(Ending::Won(player)),
            (true, Closer::Loses) => Some(Ending::Won(player.other())),
            (false, _) => {
                (self.moves == self.vertices * (self.vertices - 1) / 2).then_some(Ending::Draw)
            }
        };
        Ok(self.ending)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|ending| match ending {
            Ending::Won(winner) => Outcome::Won(vec![winner as usize]),
            Ending::Draw => Outcome::Draw,
        })
    }

    fn outlives_its_end(&self, setup: &Setup) -> bool {
        setup.after(self.ending).wins != [0, 0] || setup.names.iter().any(|name| !name.is_empty())
    }

    fn parse_move(text: &str) -> Option<Edge> {
        Edge::parse(text)
    }
}
