//! A game that is played as a lesson's task or a tournament's match. It is saved there, as a seed
//! and its moves, and displaces no other game.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use super::host::Host;
use super::save_place::{ComingGame, NextGame, SavePlace, Wanted};
use super::{Game, RulesOf, Terms};
use crate::classroom::SavedGame;
use crate::engine::{Id, Outcome, Rules, Session};
use crate::platform::page;

/// What a lesson or a tournament says about its game.
pub struct Assignment<R: Rules> {
    /// `None` for a game that has not been begun.
    pub saved: Option<SavedGame>,
    /// The setup for a seed.
    pub deal: Box<dyn Fn(u32) -> Option<R::Setup>>,
    /// Whether another try has the same seed.
    pub repeats_deal: bool,
    /// Hears of every change, with the outcome once there is one.
    pub onsave: Callback<(SavedGame, Option<Outcome>)>,
    pub onhelp: Callback<()>,
}

/// `None` when the game cannot be dealt.
pub fn assigned_game<G: Game>(assignment: Assignment<RulesOf<G>>, terms: Terms) -> Option<Html> {
    let seed = assignment
        .saved
        .as_ref()
        .map_or_else(page::short_seed, |saved| saved.seed);
    (assignment.deal)(seed)?;
    let place: Rc<dyn SavePlace<RulesOf<G>>> = Rc::new(AssignedGame {
        assignment,
        seed: seed.into(),
        given_up: None.into(),
    });
    // A host reads its place once, so each assignment needs a host of its own.
    Some(html! {
        <Host<G> key={page::random()} {place} terms={Rc::new(terms)} />
    })
}

struct AssignedGame<R: Rules> {
    assignment: Assignment<R>,
    /// Of the try under way.
    seed: Cell<u32>,
    /// A try that was given up by a slip can be taken back.
    given_up: RefCell<Option<SavedGame>>,
}

impl<R: Rules> AssignedGame<R> {
    fn begin(&self, saved: SavedGame) -> Option<Session<R>> {
        let setup = (self.assignment.deal)(saved.seed)?;
        let mut session = Session::new(Id::ZERO, saved.timeline(setup));
        session.set_bookmark(saved.bookmark);
        self.seed.set(saved.seed);
        Some(session)
    }

    fn try_again(&self, present: &Session<R>) -> Option<Session<R>> {
        if !present.is_untouched() {
            let is_unfinished = !present.game().is_over();
            self.given_up
                .replace(is_unfinished.then(|| SavedGame::of(present, self.seed.get())));
        }
        let seed = if self.assignment.repeats_deal {
            self.seed.get()
        } else {
            page::short_seed()
        };
        self.begin(SavedGame {
            seed,
            ..SavedGame::default()
        })
    }
}

impl<R: Rules> SavePlace<R> for AssignedGame<R> {
    fn resume(&self) -> Option<Session<R>> {
        let unplayed = SavedGame {
            seed: self.seed.get(),
            ..SavedGame::default()
        };
        self.begin(self.assignment.saved.clone().unwrap_or(unplayed))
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
            let saved = SavedGame::of(session, self.seed.get());
            self.assignment
                .onsave
                .emit((saved, session.game().outcome()));
        }
    }

    fn offers_take_back(&self, present: &Session<R>) -> bool {
        self.given_up.borrow().is_some() && present.is_untouched()
    }

    fn note_help(&self) {
        self.assignment.onhelp.emit(());
    }
}
