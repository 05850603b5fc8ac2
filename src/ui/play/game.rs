//! What a game gives to the host.

#![allow(
    async_fn_in_trait,
    reason = "the page has one thread, so no future needs to be `Send`"
)]

use std::rc::Rc;

use yew::prelude::*;

use super::save_place::Revision;
use super::{Heading, Picker, View};
use crate::engine::{Command, Controller, Language, Play, Rules, Timeline};
use crate::i18n::{Message, Text, common};
use crate::library::{Local, Saves, Settings};
use crate::platform::keys::Key;
use crate::routes::{Opening, Route};
use crate::ui::app::{App, Loading, Offer};

pub type RulesOf<G> = <<G as Game>::Controller as Controller>::Game;
pub type SetupOf<G> = <RulesOf<G> as Rules>::Setup;
pub type InputOf<G> = <<G as Game>::Controller as Controller>::Input;

/// A game that is ready to start.
pub struct Opened<R: Rules> {
    pub timeline: Timeline<R>,
    /// Work that goes on beside the game, such as storing a link's deck.
    pub revised: Option<Revision<R>>,
}

impl<R: Rules> Opened<R> {
    pub fn new(setup: R::Setup) -> Self {
        Self {
            timeline: Timeline::new(setup),
            revised: None,
        }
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

/// What a game's card on the home page leads to.
pub struct Invitation {
    pub action: Text,
    pub detail: Option<String>,
    pub opening: Opening,
}

impl Invitation {
    pub fn to_play(opening: Opening) -> Self {
        Self {
            action: common::PLAY,
            detail: None,
            opening,
        }
    }
}

pub trait Game: Sized + 'static {
    type Controller: Controller;

    /// The parameters of an address that start a game.
    const PARAMETERS: &'static [&'static str];

    /// One sentence for the home page.
    const PITCH: Text;

    /// The picture on the home page.
    fn art() -> Html;

    fn heading() -> Heading;

    fn route(opening: Opening) -> Route;

    fn options(settings: &Settings) -> <Self::Controller as Controller>::Options;

    /// The game that an address asks for. `Opening::New` asks for the default one.
    async fn open(
        app: App,
        opening: Opening,
        before: Option<Timeline<RulesOf<Self>>>,
    ) -> Result<Opened<RulesOf<Self>>, Message>;

    /// The next game like this one.
    async fn rematch(app: App, before: Timeline<RulesOf<Self>>) -> Result<SetupOf<Self>, Message>;

    async fn offer(app: App, timeline: Timeline<RulesOf<Self>>) -> Result<Offer, Message>;

    /// What an arrow, Enter or Space does. Returns whether the key was used.
    fn key(key: Key, input: &dyn Fn(InputOf<Self>)) -> bool;

    /// Whether the command asks for help. A lesson counts that, or refuses it.
    fn is_help(_: &Command<Self::Controller>, _: &Play<Self::Controller>) -> bool {
        false
    }

    /// Whether the page gives help that nobody has asked for, as long as help is allowed.
    fn shows_help(_: &Play<Self::Controller>) -> bool {
        false
    }

    /// One line for the list of earlier games.
    fn summary(timeline: &Timeline<RulesOf<Self>>, language: Language) -> String;

    /// Whether the home page has a button of its own for this kind of game.
    /// The card then passes it over.
    fn is_side_game(_: &SetupOf<Self>) -> bool {
        false
    }

    /// Where the home page leads when no game has been begun. One may be waiting untouched.
    fn suggestion(_: &Local, _waiting: Option<&SetupOf<Self>>, _: Language) -> Invitation {
        Invitation::to_play(Opening::Saved)
    }

    /// What stands in place of the status at the projector. It comes with the part `presenting`.
    fn presenter(view: View<Self::Controller>) -> Loading<Html>;

    fn parts(view: &View<Self::Controller>, language: Language) -> Parts;
}

pub fn invitation<G: Game>(local: &Rc<Local>, language: Language) -> Invitation {
    let saves = Saves::<RulesOf<G>>::new(local.clone());
    let carry_on = |game: &Timeline<RulesOf<G>>, opening| Invitation {
        action: common::CARRY_ON,
        detail: Some(G::summary(game, language)),
        opening,
    };
    match saves.waiting() {
        Some(side) if G::is_side_game(side.setup()) => {
            match saves
                .earlier(side.id)
                .iter()
                .find(|game| !G::is_side_game(game.setup()))
            {
                Some(game) if game.is_untouched() => Invitation::to_play(Opening::Earlier(game.id)),
                Some(game) => carry_on(game, Opening::Earlier(game.id)),
                None => Invitation::to_play(Opening::New),
            }
        }
        Some(begun) if !begun.is_untouched() => carry_on(&begun, Opening::Saved),
        waiting => G::suggestion(local, waiting.as_ref().map(|game| game.setup()), language),
    }
}
