//! Starts or resumes a game, saves it, carries out its controller's effects and frames its board.

use std::cell::RefCell;
use std::rc::Rc;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::engagement::Tries;
use super::game::SetupOf;
use super::layout::GameLayout;
use super::{
    Duty, Engagement, Frame, Game, NoticeBoard, Opened, Request, RulesOf, Search, View, speaker,
};
use crate::engine::{Command, Effect, Play, RecordError, Rules, Session, Timeline};
use crate::i18n::{Message, errors};
use crate::library::{Progress, Saves, Settings, Succession};
use crate::platform::keys::{self, Key};
use crate::platform::{links, page};
use crate::routes::Opening;
use crate::ui::app::{App, Dialog, Visit};

#[derive(Properties)]
pub struct Props<G: Game> {
    #[prop_or_default]
    pub visit: Visit,
    /// Is read once. Give the host a key that changes with it.
    #[prop_or_default]
    pub engagement: Option<Rc<Engagement<RulesOf<G>>>>,
}

impl<G: Game> PartialEq for Props<G> {
    fn eq(&self, other: &Self) -> bool {
        self.visit == other.visit
    }
}

/// How a game that is on its way is to begin.
#[derive(Clone)]
pub struct Order {
    /// So that a slow game cannot replace one that was asked for later.
    number: u32,
    succession: Succession,
    seed: Option<u32>,
    is_default: bool,
}

pub enum Msg<G: Game> {
    Request(Request<G::Controller>),
    Opened(Order, Result<Opened<RulesOf<G>>, Message>),
    Revised(u32, Result<Option<SetupOf<G>>, Message>),
    /// A slice of thought has ended.
    Thought,
    ConditionsChanged,
}

pub struct Host<G: Game> {
    app: App,
    saves: Saves<RulesOf<G>>,
    tries: Option<Tries<RulesOf<G>>>,
    view: Option<View<G::Controller>>,
    requests: Callback<Request<G::Controller>>,
    orders: u32,
    is_loading: bool,
    timer: Option<Timeout>,
    search: Option<Search>,
    _keys: EventListener,
    _listeners: [Rc<dyn Fn()>; 2],
}

impl<G: Game> Component for Host<G> {
    type Message = Msg<G>;
    type Properties = Props<G>;

    fn create(ctx: &Context<Self>) -> Self {
        let (app, _) =
            ctx.link().context::<App>(Callback::noop()).expect("the root provides the app");
        let requests = ctx.link().callback(Msg::Request);
        let on_conditions = || {
            let link = ctx.link().clone();
            move || link.send_message(Msg::ConditionsChanged)
        };
        let mut host = Self {
            saves: Saves::new(app.library().local.clone()),
            tries: ctx.props().engagement.clone().map(Tries::new),
            view: None,
            orders: 0,
            is_loading: false,
            timer: None,
            search: None,
            _keys: listen_to_keys::<G>(requests.clone()),
            _listeners: [
                app.screen.subscribe(on_conditions()),
                app.settings.subscribe(on_conditions()),
            ],
            requests,
            app,
        };
        let resumed = match &mut host.tries {
            Some(tries) => Ok(Some(tries.resume())),
            None => host.saves.resume(),
        };
        host.show_saved(resumed);
        if host.tries.is_none() && !host.launch(ctx) {
            match host.timeline() {
                None => host.open(ctx, Opening::New, String::new(), true),
                Some(saved) if saved.game().is_over() && !ctx.props().visit.is_return => {
                    host.rematch(ctx)
                }
                Some(_) => {}
            }
        }
        host.settle(ctx);
        host
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props<G>) -> bool {
        if self.tries.is_none() {
            self.launch(ctx);
        }
        self.settle(ctx);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg<G>) -> bool {
        match message {
            Msg::Request(request) => self.answer(ctx, request),
            Msg::Opened(order, opened) if order.number == self.orders => {
                self.begin(ctx, order, opened)
            }
            Msg::Revised(number, revised) if number == self.orders => match revised {
                Ok(Some(setup)) if self.timeline().is_some_and(|now| now.log().is_empty()) => {
                    self.command(Command::Amend(setup));
                }
                Ok(_) => {}
                Err(error) => self.app.fail(error),
            },
            Msg::Opened(..) | Msg::Revised(..) | Msg::Thought | Msg::ConditionsChanged => {}
        }
        self.settle(ctx);
        true
    }

    fn destroy(&mut self, _: &Context<Self>) {
        speaker::hush();
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let Some(view) = self.view.clone() else {
            return html! { <Frame heading={G::heading()} is_game=true><div class="game"><div class="messages"><NoticeBoard /></div></div></Frame> };
        };
        let in_settings =
            self.app.screen.get().dialog == Some(Dialog::Settings) && self.tries.is_none();
        let earlier =
            if in_settings { self.saves.earlier(view.play().session().id) } else { Vec::new() };
        let earlier: Vec<_> =
            earlier.iter().map(|game| (game.id, G::summary(game, self.app.language()))).collect();
        let just_displaced = match &self.tries {
            Some(tries) => tries.can_take_back(view.play().session()),
            None => self.saves.just_displaced() && !in_settings,
        };
        html! {
            <ContextProvider<Rc<Settings>> context={self.settings()}>
                <GameLayout<G> {view} is_loading={self.is_loading} {just_displaced} {earlier} />
            </ContextProvider<Rc<Settings>>>
        }
    }
}

impl<G: Game> Host<G> {
    fn settings(&self) -> Rc<Settings> {
        let own = self.app.settings.get();
        if self.tries.is_some() { Rc::new(Duty::settings(&own)) } else { own.clone() }
    }

    fn timeline(&self) -> Option<Timeline<RulesOf<G>>> {
        self.view.as_ref().map(|view| Timeline::clone(view.play().session()))
    }

    /// Returns whether the visit asks for another game than the one in progress.
    fn launch(&mut self, ctx: &Context<Self>) -> bool {
        let launch = ctx.props().visit.route.opening().cloned().unwrap_or_default();
        self.app.set_address(G::route(Opening::Saved));
        if launch == Opening::Saved {
            return false;
        }
        let mut origin = String::new();
        if let Opening::Earlier(id) = launch {
            self.answer(ctx, Request::TakeBack(Some(id)));
            return self.view.is_some();
        }
        if let Opening::Asked(query) = &launch {
            origin = query.identity(G::PARAMETERS);
            let goes_on =
                self.view.as_ref().is_some_and(|view| view.play().session().continues(&origin));
            if origin.is_empty() || goes_on {
                return false;
            }
        }
        self.open(ctx, launch, origin, false);
        true
    }

    fn open(&mut self, ctx: &Context<Self>, launch: Opening, origin: String, is_default: bool) {
        let seed =
            if let Opening::Asked(query) = &launch { query.seed().unwrap_or(None) } else { None };
        let (app, before) = (self.app.clone(), self.timeline());
        let opening = Box::pin(async move {
            let opening = match launch {
                Opening::Asked(query) => Opening::Asked(links::unpacked(query).await?),
                other => other,
            };
            G::open(app, opening, before).await
        });
        let order = Order { number: 0, succession: Succession::Other { origin }, seed, is_default };
        self.order(ctx, order, opening);
    }

    fn rematch(&mut self, ctx: &Context<Self>) {
        if let Some(before) = self.timeline() {
            self.again(ctx, G::rematch(self.app.clone(), before).boxed_local());
        }
    }

    fn again(
        &mut self,
        ctx: &Context<Self>,
        setup: LocalBoxFuture<'static, Result<SetupOf<G>, Message>>,
    ) {
        let order =
            Order { number: 0, succession: Succession::Again, seed: None, is_default: false };
        self.order(ctx, order, setup.map(|setup| setup.map(Opened::new)).boxed_local());
    }

    /// Most games are ready at once, and those never show as loading.
    fn order(
        &mut self,
        ctx: &Context<Self>,
        order: Order,
        mut game: LocalBoxFuture<'static, Result<Opened<RulesOf<G>>, Message>>,
    ) {
        self.orders += 1;
        let order = Order { number: self.orders, ..order };
        match (&mut game).now_or_never() {
            Some(opened) => self.begin(ctx, order, opened),
            None => {
                self.is_loading = true;
                ctx.link().send_future(game.map(|opened| Msg::Opened(order, opened)));
            }
        }
    }

    fn begin(
        &mut self,
        ctx: &Context<Self>,
        order: Order,
        opened: Result<Opened<RulesOf<G>>, Message>,
    ) {
        self.is_loading = false;
        match opened {
            Ok(Opened { timeline, revised }) => {
                let before = self.view.take();
                let before = before.as_ref().map(View::play);
                let session = self.saves.start(
                    before.as_deref().map(Play::session),
                    timeline,
                    order.succession,
                );
                self.show(session, order.seed);
                if let Some(revised) = revised {
                    ctx.link()
                        .send_future(revised.map(move |setup| Msg::Revised(order.number, setup)));
                }
            }
            Err(error) => {
                self.app.fail(error);
                if self.view.is_none() && !order.is_default {
                    self.open(ctx, Opening::New, String::new(), true);
                }
            }
        }
    }

    fn show_saved(&mut self, saved: Result<Option<Session<RulesOf<G>>>, RecordError>) {
        match saved {
            Ok(Some(session)) => {
                (self.orders, self.is_loading) = (self.orders + 1, false);
                self.show(session, None);
            }
            Ok(None) => {}
            Err(RecordError::Newer) => self.app.fail(errors::SAVE_NEWER),
            Err(_) => self.app.fail(errors::SAVE_DAMAGED),
        }
    }

    fn show(&mut self, session: Session<RulesOf<G>>, seed: Option<u32>) {
        let (options, began) = (G::options(&self.settings()), page::now());
        let play =
            Rc::new(RefCell::new(Play::new(session, options, seed, page::chance(None), began)));
        let duty = self.tries.as_ref().map(|tries| tries.engagement.duty.clone());
        let (host, start_ms) = (self.requests.clone(), (page::now() - began).round() as u32);
        (self.view, self.search) = (
            Some(View {
                app: self.app.clone(),
                play,
                host,
                game_number: self.orders,
                start_ms,
                duty,
            }),
            None,
        );
    }

    fn answer(&mut self, ctx: &Context<Self>, request: Request<G::Controller>) {
        if matches!(request, Request::Rematch | Request::TakeBack(_)) {
            self.app.close_dialog();
        }
        if !matches!(request, Request::Command(_) | Request::Amend(_) | Request::Share) {
            self.app.clear_notices();
        }
        match (request, self.view.clone()) {
            (_, None) => {}
            (Request::Command(_), _) if self.is_loading => {}
            (Request::Command(command), Some(view)) => {
                if let (Command::Input(input), Some(duty)) = (&command, &view.duty)
                    && G::is_help(input)
                {
                    duty.onhelp.emit(());
                }
                self.command(command)
            }
            (request, Some(view)) if self.tries.is_some() => {
                let next = self.tries.as_mut().and_then(|tries| match request {
                    Request::TakeBack(_) => tries.take_back(),
                    _ => tries.again(view.play().session()),
                });
                self.show_saved(Ok(next));
            }
            (Request::Amend(setup), _) => self.command(Command::Amend(setup)),
            (Request::Again(setup), _) => self.again(ctx, setup),
            (Request::Rematch, _) => self.rematch(ctx),
            (Request::TakeBack(id), Some(view)) => {
                let taken = self.saves.take_back(view.play().session(), id);
                self.show_saved(taken);
            }
            (Request::Share, Some(view)) => {
                let mut shown = Timeline::clone(view.play().session());
                shown.seek(view.play().context.step());
                self.app.share(G::offer(self.app.clone(), shown));
            }
        }
    }

    fn command(&self, command: Command<G::Controller>) {
        if let Some(view) = &self.view {
            view.play.borrow_mut().handle(command, page::now());
        }
    }

    /// Saves the game and does what its controller has asked for.
    fn settle(&mut self, ctx: &Context<Self>) {
        let paused = self.is_loading || self.app.screen.get().dialog.is_some();
        self.command(Command::Conditions { options: G::options(&self.settings()), paused });
        let Some(play) = self.view.as_ref().map(|view| view.play.clone()) else {
            return;
        };
        match &self.tries {
            None => self.saves.save(&mut play.borrow_mut().context.session),
            Some(tries) if play.borrow_mut().context.session.take_change().is_some() => {
                tries.save(play.borrow().session())
            }
            Some(_) => {}
        }
        let effects = play.borrow_mut().take_effects();
        let is_muted = !self.app.settings.get().sound;
        if is_muted {
            speaker::hush();
        }
        for effect in effects {
            match effect {
                Effect::Sound(sound) => self.app.play(sound),
                Effect::Say(utterances) if !is_muted => speaker::say(&self.app, utterances),
                Effect::Say(_) => {}
                Effect::StartTimer(milliseconds) => {
                    let requests = self.requests.clone();
                    self.timer = Some(Timeout::new(milliseconds, move || {
                        requests.emit(Request::Command(Command::Timer))
                    }));
                }
                Effect::StopTimer => self.timer = None,
                Effect::Think => {
                    let (play, link) = (play.clone(), ctx.link().clone());
                    let step = move || play.borrow_mut().think(page::now());
                    self.search =
                        Some(Search::start(step, move || link.send_message(Msg::Thought)));
                }
                Effect::Acted => self.app.drop_errors(),
                Effect::Finished(_) => self.app.clear_notices(),
                Effect::Best { .. } | Effect::Judged { .. } if self.tries.is_some() => {}
                Effect::Judged { puzzle, is_solved } => {
                    self.app.library().local.judge_puzzle(puzzle, is_solved)
                }
                Effect::Best { key, result } => {
                    self.app.library().local.add_progress(&Progress::of(key, result))
                }
            }
        }
    }
}

fn listen_to_keys<G: Game>(requests: Callback<Request<G::Controller>>) -> EventListener {
    keys::listen(Box::new(move |key| {
        let send = |command| requests.emit(Request::Command(command));
        match key {
            Key::Undo => send(Command::Undo),
            Key::Redo => send(Command::Redo),
            Key::Escape => return false,
            Key::Arrow(..) | Key::Confirm => {
                return G::key(key, &|input| send(Command::Input(input)));
            }
        }
        true
    }))
}
