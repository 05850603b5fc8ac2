//! What a game gives to the host.

#![allow(async_fn_in_trait, reason = "the page has one thread, so no future needs to be `Send`")]

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use yew::prelude::*;

use super::{Picker, View};
use crate::engine::{Controller, Language, Rules, Timeline};
use crate::i18n::{Message, common};
use crate::library::{Local, Saves, Settings};
use crate::platform::keys::Key;
use crate::ui::app::{App, Invitation, Launch, Offer};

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
    /// Whether a person has just won.
    pub celebrates: bool,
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
    type Controller: Controller;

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

    async fn offer(app: App, timeline: Timeline<RulesOf<Self>>) -> Result<Offer, Message>;

    /// What an arrow, Enter or Space does. Returns whether the key was used.
    fn key(key: Key, input: &dyn Fn(InputOf<Self>)) -> bool;

    /// Whether a lesson counts the input as taking help.
    fn is_help(_: &InputOf<Self>) -> bool {
        false
    }

    /// One line for the list of earlier games.
    fn summary(timeline: &Timeline<RulesOf<Self>>, language: Language) -> String;

    /// Where the home page leads when no game has been begun. One may be waiting untouched.
    fn suggestion(_: &Local, _waiting: Option<&SetupOf<Self>>, _: Language) -> Invitation {
        Invitation { action: common::PLAY, detail: None, launch: None }
    }

    fn parts(view: &View<Self::Controller>, language: Language) -> Parts;
}

pub fn invitation<G: Game>(local: &Rc<Local>, language: Language) -> Invitation {
    match Saves::<RulesOf<G>>::new(local.clone()).waiting() {
        Some(begun) if !begun.is_untouched() => {
            let detail = Some(G::summary(&begun, language));
            Invitation { action: common::CARRY_ON, detail, launch: None }
        }
        waiting => G::suggestion(local, waiting.as_ref().map(|game| game.setup()), language),
    }
}
