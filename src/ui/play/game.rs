//! What a game gives to the host, and what its views get back.

#![allow(async_fn_in_trait, reason = "the page has one thread, so no future needs to be `Send`")]

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use futures::future::LocalBoxFuture;
use yew::prelude::*;

use super::Picker;
use crate::engine::{Command, Controller, Id, Language, Play, Rules, Timeline};
use crate::i18n::Message;
use crate::library::Settings;
use crate::platform::keys::Key;
use crate::ui::app::{App, Launch, Offer};

pub type RulesOf<G> = <<G as Game>::Controller as Controller>::Game;
pub type SetupOf<G> = <RulesOf<G> as Rules>::Setup;
pub type InputOf<G> = <<G as Game>::Controller as Controller>::Input;

/// A game that is ready to start.
pub struct Opened<G: Game> {
    pub timeline: Timeline<RulesOf<G>>,
    /// A better setup that is still on its way. It takes over if nobody has moved by then.
    pub revised: Option<LocalBoxFuture<'static, Result<Option<SetupOf<G>>, Message>>>,
}

impl<G: Game> Opened<G> {
    pub fn new(setup: SetupOf<G>) -> Self {
        Self { timeline: Timeline::new(setup), revised: None }
    }
}

/// A game's share of the page.
pub struct Parts {
    /// For the root element.
    pub attributes: Vec<(&'static str, Option<AttrValue>)>,
    pub status: Html,
    pub stage: Html,
    pub messages: Html,
    pub controls: Html,
    /// What a screen reader says about the latest change.
    pub spoken: String,
    pub settings: Html,
    pub picker: Option<Picker>,
}

pub trait Game: Sized + 'static {
    type Controller: Controller + 'static;

    /// The parameters of an address that start a game.
    const PARAMETERS: &'static [&'static str];

    fn options(settings: &Settings) -> <Self::Controller as Controller>::Options;

    /// The game that a launch asks for. An empty query asks for the default one.
    async fn open(
        app: App,
        launch: Launch,
        before: Option<Timeline<RulesOf<Self>>>,
    ) -> Result<Opened<Self>, Message>;

    /// The next game like this one.
    async fn rematch(app: App, before: Timeline<RulesOf<Self>>) -> Result<SetupOf<Self>, Message>;

    async fn offer(app: App, timeline: Timeline<RulesOf<Self>>) -> Offer;

    /// What an arrow, Enter or Space does. Returns whether the key was used.
    fn key(key: Key, input: &dyn Fn(InputOf<Self>)) -> bool;

    /// One line for the list of earlier games.
    fn summary(timeline: &Timeline<RulesOf<Self>>, language: Language) -> String;

    fn parts(view: &View<Self>, language: Language) -> Parts;
}

/// What a view can ask of the host.
pub enum Request<G: Game> {
    Command(Command<G::Controller>),
    /// Another game that carries the series on: a restart, a new deal or other settings.
    Again(LocalBoxFuture<'static, Result<SetupOf<G>, Message>>),
    Rematch,
    /// Keeps the game, with a change that its moves do not depend on.
    Amend(SetupOf<G>),
    /// A particular earlier game, or the next one in line.
    TakeBack(Option<Id>),
    Share,
}

/// A game as it stands, and the way to its host.
pub struct View<G: Game> {
    pub(super) play: Rc<RefCell<Play<G::Controller>>>,
    pub host: Callback<Request<G>>,
    /// Numbers the games that this host has shown.
    pub game_number: u32,
    /// How long the controller took to make sense of the game at its start.
    pub start_ms: f64,
}

impl<G: Game> View<G> {
    pub fn play(&self) -> Ref<'_, Play<G::Controller>> {
        self.play.borrow()
    }

    pub fn inputs(&self) -> Callback<InputOf<G>> {
        self.host.reform(|input| Request::Command(Command::Input(input)))
    }

    pub fn ask<T>(&self, request: impl Fn(T) -> Request<G> + 'static) -> Callback<T> {
        self.host.reform(request)
    }
}

impl<G: Game> Request<G> {
    pub fn again(setup: SetupOf<G>) -> Self {
        Self::Again(Box::pin(async { Ok(setup) }))
    }
}

impl<G: Game> Clone for View<G> {
    fn clone(&self) -> Self {
        Self { play: self.play.clone(), host: self.host.clone(), ..*self }
    }
}

#[derive(Properties)]
pub struct ViewProps<G: Game> {
    pub view: View<G>,
}

/// The game changes in place, so a component that shows it is drawn whenever the host is.
impl<G: Game> PartialEq for ViewProps<G> {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}
