//! A game that is played as a lesson's task or a tournament's match. It is saved there, as a seed
//! and its moves, and displaces no other game.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use super::frame::Frame;
use super::heading::{Back, Heading, PupilControls};
use super::host::Host;
use super::notices::NoticeBoard;
use super::save_place::{ComingGame, NextGame, SavePlace, Wanted};
use super::terms::Terms;
use super::{Game, RulesOf};
use crate::classroom::{SavedGame, Stage};
use crate::engine::{Id, Outcome, Rules, Session};
use crate::i18n::errors;
use crate::platform::page;

/// What a lesson or a tournament says about its game.
pub struct Assignment<R: Rules> {
    /// `None` for a game that has not been begun.
    pub saved: Option<SavedGame>,
    /// The setup for a seed.
    pub deal: Box<dyn Fn(u32) -> Option<R::Setup>>,
    /// In place of a random one.
    pub first_seed: Option<u32>,
    /// Whether another try has the same seed.
    pub repeats_deal: bool,
    /// How many moves the computer makes before a person's first.
    pub computers_moves: usize,
    pub back: Back,
    pub pupil: Option<PupilControls>,
    /// A line beside the board.
    pub goal: Option<String>,
    /// The way to the games before and after it.
    pub steps: Option<Html>,
    pub allows_help: bool,
    /// As in [`Terms`].
    pub ends_for_good: bool,
    pub onsave: Callback<GameChange>,
    pub onhelp: Callback<()>,
    /// Hears of a fresh try, once that is saved.
    pub onrestart: Callback<()>,
}

pub struct GameChange {
    pub game: SavedGame,
    pub stage: Stage,
    pub outcome: Option<Outcome>,
}

impl<R: Rules> Assignment<R> {
    pub fn new(deal: impl Fn(u32) -> Option<R::Setup> + 'static, back: Back) -> Self {
        Self {
            saved: None,
            deal: Box::new(deal),
            first_seed: None,
            repeats_deal: false,
            computers_moves: 0,
            back,
            pupil: None,
            goal: None,
            steps: None,
            allows_help: false,
            ends_for_good: false,
            onsave: Callback::noop(),
            onhelp: Callback::noop(),
            onrestart: Callback::noop(),
        }
    }
}

pub fn assigned_game<G: Game>(assignment: Assignment<RulesOf<G>>) -> Html {
    let heading = Heading {
        pupil: assignment.pupil.clone(),
        ..G::heading().leading_back(assignment.back.clone())
    };
    let first_try = assignment
        .saved
        .clone()
        .unwrap_or_else(|| fresh_try(assignment.first_seed.unwrap_or_else(page::short_seed)));
    if (assignment.deal)(first_try.seed).is_none() {
        return html! {
            <Frame {heading}>
                <div class="article">
                    <NoticeBoard problems={vec![errors::DECK_TOO_SHORT.into()]} />
                </div>
            </Frame>
        };
    }
    let terms = Terms {
        heading,
        goal: assignment.goal.clone(),
        steps: assignment.steps.clone(),
        allows_help: assignment.allows_help,
        allows_choices: false,
        ends_for_good: assignment.ends_for_good,
    };
    let place: Rc<dyn SavePlace<RulesOf<G>>> = Rc::new(AssignedGame {
        assignment,
        begun_as: first_try.into(),
        given_up: None.into(),
        has_restarted: false.into(),
    });
    // A host reads its place once, so each assignment needs a host of its own.
    html! {
        <Host<G> key={page::random()} {place} terms={Rc::new(terms)} />
    }
}

fn fresh_try(seed: u32) -> SavedGame {
    SavedGame {
        seed,
        try_id: page::random(),
        ..SavedGame::default()
    }
}

struct AssignedGame<R: Rules> {
    assignment: Assignment<R>,
    /// The try under way, as it was begun or taken up.
    begun_as: RefCell<SavedGame>,
    has_restarted: Cell<bool>,
    /// A try that was given up by a slip can be taken back.
    given_up: RefCell<Option<SavedGame>>,
}

impl<R: Rules> AssignedGame<R> {
    fn begin(&self, saved: SavedGame) -> Option<Session<R>> {
        let setup = (self.assignment.deal)(saved.seed)?;
        let mut session = Session::new(Id::ZERO, saved.timeline(setup));
        session.set_bookmark(saved.bookmark.clone());
        self.begun_as.replace(saved);
        Some(session)
    }

    fn saved_game(&self, session: &Session<R>) -> SavedGame {
        let begun_as = self.begun_as.borrow();
        SavedGame::of(session, begun_as.seed, begun_as.try_id)
    }

    /// The computer's first move is nobody's work.
    fn is_untouched(&self, session: &Session<R>) -> bool {
        session.log().split_terminator(' ').count() <= self.assignment.computers_moves
            && session.bookmark().is_empty()
    }

    fn try_again(&self, present: &Session<R>) -> Option<Session<R>> {
        if !self.is_untouched(present) {
            let is_unfinished = !present.game().is_over();
            self.given_up
                .replace(is_unfinished.then(|| self.saved_game(present)));
        }
        let seed = if self.assignment.repeats_deal {
            self.begun_as.borrow().seed
        } else {
            page::short_seed()
        };
        self.has_restarted.set(true);
        self.begin(fresh_try(seed))
    }
}

impl<R: Rules> SavePlace<R> for AssignedGame<R> {
    fn resume(&self) -> Option<Session<R>> {
        let saved = self.begun_as.borrow().clone();
        self.begin(saved)
    }

    /// Only a setup that follows from a seed can be saved, so every restart is dealt here.
    fn next_game(self: Rc<Self>, wanted: Wanted<R>, present: Option<Session<R>>) -> ComingGame<R> {
        let next = match wanted {
            Wanted::Visit(_) => None,
            Wanted::Rematch | Wanted::Again(_) => {
                present.and_then(|present| self.try_again(&present))
            }
            Wanted::Earlier(_) => self
                .given_up
                .take()
                .and_then(|given_up| self.begin(given_up)),
        };
        Box::pin(async { Ok(next.map(NextGame::from)) })
    }

    fn save(&self, session: &mut Session<R>) {
        if session.take_change().is_some() {
            self.assignment.onsave.emit(GameChange {
                game: self.saved_game(session),
                stage: Stage::of(session, self.assignment.computers_moves),
                outcome: session.game().outcome(),
            });
        }
        if self.has_restarted.take() {
            self.assignment.onrestart.emit(());
        }
    }

    fn offers_take_back(&self, present: &Session<R>) -> bool {
        self.given_up.borrow().is_some() && self.is_untouched(present)
    }

    fn note_help(&self) {
        self.assignment.onhelp.emit(());
    }
}
