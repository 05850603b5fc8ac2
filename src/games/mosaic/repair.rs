//! Makes any drawing winnable by cutting thin corridors, in time linear in the board.
//!
//! Turning a cell into floor never blocks anything. So corridors grow from the floor around the
//! start, towards the targets that the peeling cannot remove, until none is left.

use std::collections::{BinaryHeap, VecDeque};

use super::peeling::Peeling;
use super::{Board, Cell, Colour, Place};

/// A corridor serves the targets on both its sides, so one row or column in three is enough.
const LANE_SPACING: usize = 3;
/// The cells that may be visited in trying whether each cut was needed.
const MENDING_WORK: usize = 300_000;

/// A board with a start and a target, which a fair deal wins.
/// One that is so already stays as it is.
pub fn repaired(drawn: &Board) -> Board {
    let (board, start) = with_start_and_target(drawn);
    let lanes = [false, true]
        .into_iter()
        .flat_map(|is_row| (0..LANE_SPACING).map(move |offset| (is_row, offset)));
    let cuts = lanes.map(|lanes| CorridorSearch::new(&board, start, lanes).finish());
    let cost = |cuts: &Vec<Place>| {
        (
            cuts.iter()
                .filter(|&&place| board[place].wanted().is_some())
                .count(),
            cuts.len(),
        )
    };
    let cuts = cuts.min_by_key(cost).unwrap_or_default();

    let mut cut = board.clone();
    cuts.iter().for_each(|&place| cut[place] = Cell::Empty);
    for &place in cuts.iter().take(MENDING_WORK / board.cells().len()) {
        cut[place] = board[place];
        let mut peeling = Peeling::new(&cut, start);
        peeling.exhaust();
        if !peeling.remaining().is_empty() {
            cut[place] = Cell::Empty;
        }
    }
    cut
}

/// A missing start goes onto the largest floor, and a missing target beside the start.
fn with_start_and_target(drawn: &Board) -> (Board, Place) {
    let mut board = if drawn.cells().len() > 1 {
        drawn.clone()
    } else {
        Board::new(2, vec![drawn.cells()[0], Cell::Empty])
    };
    let start = board.start().unwrap_or_else(|| {
        let mut seen = vec![false; board.cells().len()];
        let mut largest = (0, Place::new(0));
        for place in board.places().filter(|&place| board[place].is_floor()) {
            let size = if seen[place.index()] {
                0
            } else {
                board.area(place, Cell::is_floor, &mut seen).len()
            };
            largest = if size > largest.0 {
                (size, place)
            } else {
                largest
            };
        }
        largest.1
    });
    board[start] = Cell::Start;
    let beside = board
        .neighbours(start)
        .min_by_key(|&place| board[place].is_solid());
    if let Some(beside) = beside.filter(|_| board.wanted().is_empty()) {
        board[beside] = Cell::Target(Colour::Red);
    }
    (board, start)
}

struct CorridorSearch<'a> {
    board: &'a Board,
    start: Place,
    /// Whether corridors prefer rows to columns, and which ones.
    lanes: (bool, usize),
    peeling: Peeling<'a>,
    /// The floor that is joined to the start, corridors included.
    is_open: Vec<bool>,
    /// The cells beside it, each with what cutting it was worth when last examined.
    rim: BinaryHeap<(usize, Place)>,
    cuts: Vec<Place>,
}

impl<'a> CorridorSearch<'a> {
    fn new(board: &'a Board, start: Place, lanes: (bool, usize)) -> Self {
        let peeling = Peeling::new(board, start);
        let is_open = vec![false; board.cells().len()];
        Self {
            board,
            start,
            lanes,
            peeling,
            is_open,
            rim: BinaryHeap::new(),
            cuts: Vec::new(),
        }
    }

    fn finish(mut self) -> Vec<Place> {
        self.peeling.exhaust();
        self.open(self.start);
        let (nearest_first, way_back) = ways(self.board, self.start);
        for target in nearest_first {
            while self.peeling.is_left(target) {
                if let Some(place) = self.best_on_rim() {
                    self.open(place);
                    continue;
                }
                // No single cut helps, so dig the whole way to the nearest target that is left.
                let way = std::iter::successors(Some(way_back[target.index()]), |place| {
                    Some(way_back[place.index()])
                });
                let closed: Vec<Place> = way
                    .take_while(|place| !self.is_open[place.index()])
                    .collect();
                closed.into_iter().rev().for_each(|place| self.open(place));
            }
        }
        self.cuts
    }

    fn worth(&self, place: Place) -> usize {
        let freed = self
            .board
            .neighbours(place)
            .filter(|&next| self.peeling.is_left(next))
            .count();
        let (row, col) = self.board.row_col(place);
        let is_in_lane = (if self.lanes.0 { row } else { col }) % LANE_SPACING == self.lanes.1;
        let bonus = 8 * usize::from(self.board[place] == Cell::Wall) + 4 * usize::from(is_in_lane);
        if freed == 0 || self.is_open[place.index()] {
            0
        } else {
            freed + bonus
        }
    }

    fn best_on_rim(&mut self) -> Option<Place> {
        loop {
            let (known, place) = self.rim.pop()?;
            match self.worth(place) {
                0 => {}
                worth if worth == known => return Some(place),
                worth => self.rim.push((worth, place)),
            }
        }
    }

    fn open(&mut self, place: Place) {
        if self.is_open[place.index()] {
            return;
        }
        if !self.board[place].is_floor() {
            self.cuts.push(place);
            self.peeling.clear(place);
            self.peeling.exhaust();
        }
        for opened in self.board.area(place, Cell::is_floor, &mut self.is_open) {
            for next in self.board.neighbours(opened) {
                self.rim
                    .extend(Some((self.worth(next), next)).filter(|entry| entry.0 > 0));
            }
        }
    }
}

/// Every place, by how few cells must be cut to reach it, and each one's step back towards the
/// start.
fn ways(board: &Board, start: Place) -> (Vec<Place>, Vec<Place>) {
    let mut order = Vec::new();
    let mut way_back = vec![None; board.cells().len()];
    let mut frontier = VecDeque::from([start]);
    way_back[start.index()] = Some(start);
    while let Some(place) = frontier.pop_front() {
        order.push(place);
        for next in board.neighbours(place) {
            if way_back[next.index()].is_none() {
                way_back[next.index()] = Some(place);
                if board[next].is_floor() {
                    frontier.push_front(next)
                } else {
                    frontier.push_back(next)
                }
            }
        }
    }
    (order, way_back.into_iter().flatten().collect())
}
