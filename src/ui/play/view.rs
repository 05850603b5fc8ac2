//! What the host gives to a game's components.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use super::later;
use super::save_place::ComingSetup;
use super::terms::Terms;
use crate::engine::{Command, Controller, Id, Play, Rules};
use crate::ui::app::{App, Loading};

type SetupOf<C> = <<C as Controller>::Game as Rules>::Setup;

/// What a view can ask of the host.
pub enum Request<C: Controller> {
    Command(Command<C>),
    /// Another game that carries the series on: a restart, a new deal or other settings.
    Again(ComingSetup<C::Game>),
    Rematch,
    /// Keeps the game, with a change that its moves do not depend on.
    Amend(SetupOf<C>),
    /// A particular earlier game, or the next one in line.
    TakeBack(Option<Id>),
    Share,
}

/// A game as it stands, and the way to its host.
pub struct View<C: Controller> {
    pub app: App,
    pub terms: Rc<Terms>,
    pub(super) play: Rc<RefCell<Play<C>>>,
    pub host: Callback<Request<C>>,
    /// Numbers the games that this host has shown.
    pub game_number: u32,
    /// How long the controller took to make sense of the game at its start.
    pub start_ms: u32,
}

impl<C: Controller> View<C> {
    pub fn play(&self) -> Ref<'_, Play<C>> {
        self.play.borrow()
    }

    pub fn inputs(&self) -> Callback<C::Input> {
        self.host
            .reform(|input| Request::Command(Command::Input(input)))
    }

    pub fn ask<T>(&self, request: impl Fn(T) -> Request<C> + 'static) -> Callback<T> {
        self.host.reform(request)
    }

    /// As [`later`], for a dialog about this game.
    pub fn later(&self, key: &'static str, load: fn(Self) -> Loading<Html>) -> Html {
        let view = self.clone();
        later(key, move || load(view.clone()))
    }
}

impl<C: Controller> Request<C> {
    pub fn again(setup: SetupOf<C>) -> Self {
        Self::Again(Box::pin(async { Ok(setup) }))
    }
}

impl<C: Controller> Clone for View<C> {
    fn clone(&self) -> Self {
        Self {
            app: self.app.clone(),
            play: self.play.clone(),
            host: self.host.clone(),
            terms: self.terms.clone(),
            ..*self
        }
    }
}

#[derive(Properties)]
pub struct ViewProps<C: Controller> {
    pub view: View<C>,
}

/// The game changes in place, so a component that shows it is drawn whenever the host is.
impl<C: Controller> PartialEq for ViewProps<C> {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}
