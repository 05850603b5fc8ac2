//! Carries out a workshop's effects, and lays out its board and its program.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::bench::Bench;
use super::blocks::Blocks;
use super::report::{Controls, Report};
use super::stage::{Stage, Status};
use crate::engine::{Direction, Effect, Named, Outcome, Rules};
use crate::games::mosaic::program::{Edit, Ending, Input, Script, Task, Workshop};
use crate::games::mosaic::{Colour, Mosaic};
use crate::platform::keys::{self, Key};
use crate::platform::page;
use crate::ui::app::App;
use crate::ui::components::Confetti;
use crate::ui::play::Search;

/// A new allocation starts the task anew.
pub struct Sitting {
    pub task: Rc<Task>,
    pub script: Option<Script>,
    pub seed: Option<u32>,
}

impl PartialEq for Sitting {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// For whoever keeps the work.
pub enum News {
    Written(Script),
    Tried,
    Helped,
    /// With so many blocks.
    Solved(u32),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sitting: Rc<Sitting>,
    pub title: String,
    pub instruction: String,
    #[prop_or(true)]
    pub allows_help: bool,
    /// Where a solved task leads.
    pub onward: Html,
    #[prop_or_default]
    pub upload: Html,
    pub onnews: Callback<News>,
}

pub enum Msg {
    Input(Input),
    Arrow(Direction),
    Thought,
}

pub struct Workbench {
    app: App,
    bench: Bench,
    told_tries: u32,
    timer: Option<Timeout>,
    search: Option<Search>,
    _keys: EventListener,
}

fn workshop(sitting: &Sitting) -> Rc<RefCell<Workshop>> {
    Rc::new(
        Workshop::new(sitting.task.clone(), sitting.script.as_ref(), page::chance(sitting.seed))
            .into(),
    )
}

impl Component for Workbench {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (app, _) =
            ctx.link().context::<App>(Callback::noop()).expect("the root provides the app");
        let link = ctx.link().clone();
        let keys = keys::listen(Box::new(move |key| {
            link.send_message(match key {
                Key::Undo => Msg::Input(Input::Edit(Edit::Undo)),
                Key::Redo => Msg::Input(Input::Edit(Edit::Redo)),
                Key::Arrow(direction @ (Direction::Up | Direction::Down), _) => {
                    Msg::Arrow(direction)
                }
                Key::Confirm => Msg::Input(Input::Run),
                Key::Arrow(..) | Key::Escape => return false,
            });
            true
        }));
        let bench = Bench {
            workshop: workshop(&ctx.props().sitting),
            input: ctx.link().callback(Msg::Input),
        };
        let mut workbench =
            Self { app, bench, told_tries: 0, timer: None, search: None, _keys: keys };
        workbench.settle(ctx);
        workbench
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().sitting != old.sitting {
            (self.bench.workshop, self.told_tries, self.timer, self.search) =
                (workshop(&ctx.props().sitting), 0, None, None);
            self.settle(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let input = match message {
            Msg::Input(input) => Some(input),
            Msg::Arrow(direction) => {
                let cursor = self.bench.get().desk.cursor;
                Some(Input::Edit(Edit::Cursor(if direction == Direction::Up {
                    cursor.saturating_sub(1)
                } else {
                    cursor + 1
                })))
            }
            Msg::Thought => None,
        };
        if let Some(input) = input {
            let script = || self.bench.get().desk.script();
            let before = matches!(input, Input::Edit(_)).then(script);
            if input == Input::Hint {
                ctx.props().onnews.emit(News::Helped);
            }
            self.bench.workshop.borrow_mut().input(input);
            if let Some(after) =
                before.and_then(|before| Some(script()).filter(|after| *after != before))
            {
                self.app.drop_errors();
                ctx.props().onnews.emit(News::Written(after));
            }
        }
        self.settle(ctx);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, bench, workshop) = (ctx.props(), &self.bench, self.bench.get());
        let (game, ending) = (&workshop.playback.run.game, workshop.ending());
        html! {
            <div
                class="programming"
                data-game={Mosaic::NAME}
                data-phase={if game.is_over() { "over" } else { "playing" }}
                data-rows={game.board().rows().to_string()}
                data-cols={game.board().cols().to_string()}
                data-level={game.board().rows_text()}
                data-queue={Colour::letters(game.queue())}
                data-verdict={workshop.help.verdict.as_ref().map(|verdict| verdict.name())}
                data-run={ending.map(Named::name)}
                data-deal={ending.filter(|&ending| ending != Ending::Won).map(|_| Colour::letters(workshop.deal.queue()))}
            >
                <Status bench={bench.clone()} title={props.title.clone()} instruction={props.instruction.clone()} />
                <Stage bench={bench.clone()} />
                if workshop.is_solved() { <Confetti /> }
                <Report bench={bench.clone()}>{props.onward.clone()}</Report>
                <Controls bench={bench.clone()} allows_help={props.allows_help} />
                <Blocks bench={bench.clone()}>{props.upload.clone()}</Blocks>
            </div>
        }
    }
}

impl Workbench {
    fn settle(&mut self, ctx: &Context<Self>) {
        let effects = self.bench.workshop.borrow_mut().take_effects();
        let tries = self.bench.get().tries;
        if std::mem::replace(&mut self.told_tries, tries) != tries {
            ctx.props().onnews.emit(News::Tried);
        }
        for effect in effects {
            let (workshop, link) = (self.bench.workshop.clone(), ctx.link().clone());
            match effect {
                Effect::Sound(sound) => self.app.play(sound),
                Effect::StartTimer(wait) => {
                    self.timer = Some(Timeout::new(wait, move || {
                        link.send_message(Msg::Input(Input::Timer))
                    }))
                }
                Effect::Think => {
                    self.search = Some(Search::start(
                        move || workshop.borrow_mut().think(),
                        move || link.send_message(Msg::Thought),
                    ))
                }
                Effect::Finished(Outcome::Solved { cost }) => {
                    ctx.props().onnews.emit(News::Solved(cost))
                }
                _ => {}
            }
        }
    }
}
