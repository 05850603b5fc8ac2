//! The interpreter. A move goes through the same rules as an arrow key.

use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Line, Program, Test};
use crate::engine::{Direction, Rules};
use crate::games::mosaic::rules::Landing;
use crate::games::mosaic::{Colour, Goal, Mosaic, Place, Setup};

const MOST_COMMANDS: u32 = 100_000;
const MOST_NESTED_CALLS: usize = 100;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Won,
    Bumped,
    Unfinished,
    Endless,
}

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub colour: Colour,
    pub from: Place,
    pub direction: Direction,
    /// Where the piece's turn has ended, if it has.
    pub goal: Option<Goal>,
}

/// A program on its way through one deal.
#[derive(Clone)]
pub struct Run {
    pub game: Mosaic,
    pub place: Place,
    /// The line carried out last.
    pub line: Option<usize>,
    /// That line's move, if it was one. After a bump, the move that failed.
    pub motion: Option<Motion>,
    pub ending: Option<Ending>,
    /// The commands and tests so far.
    pub commands: u32,
    program: Rc<Program>,
    partners: Rc<[usize]>,
    next: usize,
    repeats_left: Vec<u8>,
    returns: Vec<usize>,
}

/// Where each line leads: a head to its `else` or end, an `else` to its end, an end to its head
/// or `else`, and a call to its definition.
fn partners(lines: &[Line]) -> Rc<[usize]> {
    let mut partners = vec![0; lines.len()];
    let mut open = Vec::new();
    let mut defined = HashMap::new();
    for (at, line) in lines.iter().enumerate() {
        if let Some(head) = open.pop_if(|_| !line.is_block()) {
            partners[head] = at;
            partners[at] = head;
        }
        open.extend((line.is_head() || *line == Line::Else).then_some(at));
        if let Line::Define(name) = line {
            defined.insert(name, at);
        }
    }
    for (at, line) in lines.iter().enumerate() {
        if let Line::Call(name) = line {
            partners[at] = defined[name];
        }
    }
    partners.into()
}

impl Run {
    pub fn new(program: Rc<Program>, deal: &Setup) -> Self {
        let game = Mosaic::start(deal);
        let (line, motion, ending, commands, next, repeats_left, returns) = Default::default();
        let place = game.start_place();
        let partners = partners(program.lines());
        Self {
            game,
            place,
            line,
            motion,
            ending,
            commands,
            program,
            partners,
            next,
            repeats_left,
            returns,
        }
    }

    /// Carries out one command or test.
    pub fn step(&mut self) {
        let program = self.program.clone();
        while self.ending.is_none() {
            let at = self.next;
            self.next += 1;
            match program.lines().get(at) {
                None => self.ending = Some(Ending::Unfinished),
                Some(Line::End) => {
                    self.close(&program.lines()[self.partners[at]], self.partners[at])
                }
                Some(Line::Else) => self.next = self.partners[at] + 1,
                Some(_) if self.commands == MOST_COMMANDS => self.ending = Some(Ending::Endless),
                Some(Line::Define(_)) => {
                    (self.next, self.commands) = (self.partners[at] + 1, self.commands + 1)
                }
                Some(line) => return self.carry_out(line, at),
            }
        }
    }

    pub fn finish(&mut self) -> Ending {
        loop {
            match self.ending {
                Some(ending) => return ending,
                None => self.step(),
            }
        }
    }

    fn carry_out(&mut self, line: &Line, at: usize) {
        self.line = Some(at);
        self.motion = None;
        self.commands += 1;
        match *line {
            Line::Move(direction) => self.walk(direction),
            // An empty one would spin without a command to count.
            Line::Repeat(times) => self.repeats_left.push(if self.partners[at] == at + 1 {
                1
            } else {
                times
            }),
            Line::If(test) | Line::While(test) if !self.holds(test) => {
                self.next = self.partners[at] + 1
            }
            Line::Call(_) if self.returns.len() == MOST_NESTED_CALLS => {
                self.ending = Some(Ending::Endless)
            }
            Line::Call(_) => self
                .returns
                .push(std::mem::replace(&mut self.next, self.partners[at] + 1)),
            _ => {}
        }
    }

    fn close(&mut self, head: &Line, head_at: usize) {
        match head {
            Line::Repeat(_) => {
                if let Some(left @ 2..) = self.repeats_left.pop() {
                    self.repeats_left.push(left - 1);
                    self.next = head_at + 1;
                }
            }
            Line::Until | Line::While(_) => self.next = head_at,
            Line::Define(_) => self.next = self.returns.pop().unwrap_or(self.next),
            _ => {}
        }
    }

    fn holds(&self, test: Test) -> bool {
        match test {
            Test::Is(colour) => self.game.piece() == Some(colour),
            Test::Free(direction) => !matches!(
                self.game.landing(self.place, direction),
                Landing::Blocked | Landing::Ends(Goal::Drop)
            ),
        }
    }

    fn walk(&mut self, direction: Direction) {
        let colour = self.game.piece();
        let from = self.place;
        let mut goal = None;
        match self.game.landing(from, direction) {
            Landing::Blocked => self.ending = Some(Ending::Bumped),
            Landing::Floor(place) => self.place = place,
            Landing::Ends(reached) => {
                self.game.reach(reached);
                self.place = self.game.start_place();
                goal = Some(reached);
                self.ending = self.game.is_over().then_some(Ending::Won);
            }
        }
        self.motion = colour.map(|colour| Motion {
            colour,
            from,
            direction,
            goal,
        });
    }
}
