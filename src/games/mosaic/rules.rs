use std::collections::VecDeque;
use std::fmt;
use std::rc::Rc;

use strum::{IntoStaticStr, VariantArray};

use super::campaign::{LevelLesson, campaign, level_lesson};
use super::route::Reach;
use super::{Board, Cell, Colour, Deal, Goal, Level, Place, Route};
use crate::engine::{
    Chance, Direction, Named, Outcome, Record, RecordError, Rules, Stored, Writer,
};

/// Where a level came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Source {
    /// A file in `levels/`.
    #[strum(serialize = "levels")]
    Bundled,
    Own,
    Editor,
    Generated,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub source: Source,
    pub name: String,
    pub deal: Deal,
    level: Level,
    queue: Vec<Colour>,
}

impl Setup {
    pub fn deal(level: Level, source: Source, name: &str, deal: Deal, chance: &mut Chance) -> Self {
        let queue = deal.queue(&level, chance);
        Self {
            source,
            name: name.into(),
            deal,
            level,
            queue,
        }
    }

    /// A setup with a given queue, such as `"rgby"`. `None` unless it has one piece per target.
    pub fn with_queue(level: Level, letters: &str) -> Option<Self> {
        let queue: Vec<Colour> = letters
            .chars()
            .map(Colour::from_letter)
            .collect::<Option<_>>()?;
        let count =
            |colours: &[Colour], colour| colours.iter().filter(|&other| other == colour).count();
        let wanted = level.board().wanted();
        let fits = Colour::ALL
            .iter()
            .all(|colour| count(&queue, colour) == count(&wanted, colour));
        fits.then(|| Self {
            source: Source::Own,
            name: String::new(),
            deal: Deal::Any,
            level,
            queue,
        })
    }

    /// The same level and name, with these pieces. `None` as for [`Self::with_queue`].
    pub fn in_order(self, letters: &str) -> Option<Self> {
        let queue = Self::with_queue(self.level.clone(), letters)?.queue;
        Some(Self { queue, ..self })
    }

    /// What the level is there to teach.
    pub fn lesson(&self) -> Option<LevelLesson> {
        level_lesson(&self.name).filter(|_| self.source == Source::Bundled)
    }

    /// Whether this is the campaign's first level, which shows the way by itself.
    pub fn is_first_lesson(&self) -> bool {
        self.source == Source::Bundled
            && campaign()
                .next()
                .is_some_and(|first| first.name == self.name)
    }

    pub fn queue(&self) -> &[Colour] {
        &self.queue
    }

    pub fn level(&self) -> &Level {
        &self.level
    }
}

impl Stored for Setup {
    const KIND: &'static str = "mozaika";
    const VERSION: u32 = 2;

    fn write(&self, out: &mut Writer) {
        out.line("name", &[&self.source.name(), &self.name]);
        out.line("level", &[&self.level.layout().to_file()]);
        out.line("queue", &[&self.deal.name(), &Colour::letters(&self.queue)]);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let name = record.one("name")?;
        let level = record.one("level")?;
        let queue = record.one("queue")?;
        let level = Level::parse(level.text(0)?).map_err(|_| level.damaged())?;
        let dealt = Self::with_queue(level, queue.text(1)?).ok_or(queue.damaged())?;
        Ok(Self {
            source: name.named(0)?,
            name: name.text(1)?.into(),
            deal: queue.named(0)?,
            ..dealt
        })
    }
}

/// Marks a journey or a walk in which Solution took part.
pub(super) const SHOWN: &str = "S";

/// One piece's turn. The route is a shortest one, so wandering does not grow the save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey {
    /// The steps that the player really took.
    pub steps: u32,
    pub route: Route,
    /// Whether Solution took any of the steps.
    pub is_shown: bool,
}

impl fmt::Display for Journey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{}{}{}",
            self.steps,
            self.route,
            if self.is_shown { SHOWN } else { "" }
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Over,
    Blocked,
    /// The route does not end exactly where the piece sticks or falls.
    WrongEnd,
}

/// What one step does to a piece.
pub(super) enum Landing {
    Blocked,
    Floor(Place),
    Ends(Goal),
}

/// The position between two pieces. The moving piece's place is a [`super::Walk`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mosaic {
    board: Rc<Board>,
    start: Place,
    queue: VecDeque<Colour>,
    steps: u32,
    is_shown: bool,
}

impl Mosaic {
    /// Whether Solution took part in a journey that still stands.
    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn board(&self) -> &Rc<Board> {
        &self.board
    }

    pub fn start_place(&self) -> Place {
        self.start
    }

    /// The unplaced pieces, the moving one first.
    pub fn queue(&self) -> &VecDeque<Colour> {
        &self.queue
    }

    pub fn piece(&self) -> Option<Colour> {
        self.queue.front().copied()
    }

    /// The steps of all finished journeys.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// A shortest route for the moving piece.
    pub fn route(&self, from: Place, goal: Goal) -> Option<Route> {
        Reach::explore(&self.board, from, self.piece(), Some(goal)).route(goal)
    }

    pub(super) fn landing(&self, from: Place, direction: Direction) -> Landing {
        match self.board.neighbour(from, direction) {
            None => Landing::Ends(Goal::Drop),
            Some(place) => match self.board[place] {
                cell if cell.is_solid() => Landing::Blocked,
                Cell::Target(colour) if Some(colour) == self.piece() => {
                    Landing::Ends(Goal::Place(place))
                }
                _ => Landing::Floor(place),
            },
        }
    }

    /// Ends the moving piece's turn at a goal that it is known to reach.
    pub(super) fn reach(&mut self, goal: Goal) {
        let piece = self.queue.pop_front();
        match goal {
            Goal::Place(place) => Rc::make_mut(&mut self.board).toggle(place),
            Goal::Drop => self.queue.extend(piece),
        }
    }

    /// The inverse of [`Self::reach`].
    pub(super) fn retract(&mut self, goal: Goal) {
        let piece = match goal {
            Goal::Place(place) => {
                Rc::make_mut(&mut self.board).toggle(place);
                self.board[place].wanted()
            }
            Goal::Drop => self.queue.pop_back(),
        };
        if let Some(piece) = piece {
            self.queue.push_front(piece);
        }
    }
}

impl Rules for Mosaic {
    const NAME: &'static str = "mozaika";
    type Setup = Setup;
    type Move = Journey;
    type Event = Goal;
    type Illegal = Illegal;

    fn start(setup: &Setup) -> Self {
        let board = setup.level.board().clone();
        let start = setup.level.start();
        Self {
            board,
            start,
            queue: setup.queue.clone().into(),
            steps: 0,
            is_shown: false,
        }
    }

    fn play(&mut self, journey: &Journey) -> Result<Goal, Illegal> {
        if self.is_over() {
            return Err(Illegal::Over);
        }
        let mut place = self.start;
        let mut steps = journey.route.steps();
        while let Some(direction) = steps.next() {
            match self.landing(place, direction) {
                Landing::Blocked => return Err(Illegal::Blocked),
                Landing::Floor(next) => place = next,
                Landing::Ends(_) if steps.next().is_some() => break,
                Landing::Ends(goal) => {
                    self.reach(goal);
                    self.steps = self.steps.saturating_add(journey.steps);
                    self.is_shown |= journey.is_shown;
                    return Ok(goal);
                }
            }
        }
        Err(Illegal::WrongEnd)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.queue
            .is_empty()
            .then_some(Outcome::Solved { cost: self.steps })
    }

    fn parse_move(text: &str) -> Option<Journey> {
        let (text, is_shown) = text
            .strip_suffix(SHOWN)
            .map_or((text, false), |text| (text, true));
        let (steps, route) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        Some(Journey {
            steps: steps.parse().ok()?,
            route: Route::parse(route)?,
            is_shown,
        })
    }
}
