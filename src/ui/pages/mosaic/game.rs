//! Mozaika as the host sees it.

use yew::prelude::*;

use super::levels::level_picker;
use super::opening::{self, dealt_again};
use super::panel::{Controls, Remarks, Settings, Status};
use super::sample::sample_file;
use super::stage::{self, Stage};
use super::ways::ways;
use crate::classroom::{Activity, NewTask};
use crate::engine::{Command, Language, Play, Rules, Stored, Timeline};
use crate::games::mosaic::{
    self, DEFAULT_LEVEL, Deal, Input, Mosaic, Setup, Source, Steering, Verdict, best_key, bundled,
    campaign, level_title,
};
use crate::i18n::{Message, Text, common, mosaic as texts};
use crate::library::{self, Local};
use crate::platform::keys::Key;
use crate::routes::{Opening, Route};
use crate::ui::app::{App, Loading, Offer, in_part};
use crate::ui::components::Thumbnail;
use crate::ui::play::{Game, Heading, Help, Invitation, Opened, Parts, View, link_offer};

pub struct Mozaika;

impl Game for Mozaika {
    type Controller = Steering;

    const PARAMETERS: &[&str] = mosaic::PARAMETERS;

    const PITCH: Text = texts::PITCH;

    fn art() -> Html {
        let rocket = bundled("17-raketa").and_then(|file| file.level());
        html! {
            if let Some(level) = rocket {
                <Thumbnail board={level.board().clone()} />
            }
        }
    }

    fn heading() -> Heading {
        let help = Help {
            rules: texts::RULES,
            keys: texts::KEYS,
            further: None,
            example: Some(sample_file()),
        };
        Heading {
            help: Some(help),
            ..Heading::new(texts::TITLE)
        }
    }

    fn route(opening: Opening) -> Route {
        Route::Mosaic(opening)
    }

    fn options(_: &library::Settings) {}

    async fn open(
        app: App,
        opening: Opening,
        before: Option<Timeline<Mosaic>>,
    ) -> Result<Opened<Mosaic>, Message> {
        let deal = before.map_or(Deal::Fair, |before| before.setup().deal);
        opening::open(app, opening, deal).await
    }

    async fn rematch(_: App, before: Timeline<Mosaic>) -> Result<Setup, Message> {
        // A generated level's grade holds for its own deal.
        let setup = before.setup();
        Ok(if setup.source == Source::Generated {
            setup.clone()
        } else {
            dealt_again(setup, setup.deal)
        })
    }

    async fn offer(app: App, timeline: Timeline<Mosaic>) -> Result<Offer, Message> {
        let setup = timeline.setup();
        let activity = Activity::of_drawing(&setup.level().layout().clone().into()).ok();
        let task =
            activity.map(|activity| NewTask::new(&opening::title(setup, app.language()), activity));
        let route = |query| Route::Mosaic(Opening::Asked(query));
        Ok(Offer {
            task,
            ..link_offer(route, setup.name.clone(), setup.to_text()).await
        })
    }

    fn is_help(command: &Command<Steering>, _: &Play<Steering>) -> bool {
        matches!(
            command,
            Command::Input(Input::Hint | Input::Rewind | Input::ToggleSolution)
        )
    }

    fn shows_help(play: &Play<Steering>) -> bool {
        play.controller.help.verdict == Some(Verdict::Lost)
    }

    fn key(key: Key, input: &dyn Fn(Input)) -> bool {
        let Key::Arrow(direction, is_held) = key else {
            return false;
        };
        input(if is_held {
            Input::Repeat(direction)
        } else {
            Input::Step(direction)
        });
        true
    }

    fn summary(timeline: &Timeline<Mosaic>, language: Language) -> String {
        let left = texts::pieces_left(timeline.game().queue().len()).get(language);
        format!("{} · {left}", opening::title(timeline.setup(), language))
    }

    /// The campaign's first unfinished level, unless another one was chosen and waits.
    fn suggestion(local: &Local, waiting: Option<&Setup>, language: Language) -> Invitation {
        let chosen =
            waiting.filter(|setup| setup.source != Source::Bundled || setup.name != DEFAULT_LEVEL);
        let progress = local.progress();
        let next = campaign().find(|level| progress.best(&best_key(level.name)).is_none());
        let next = next.filter(|_| chosen.is_none()).map(|level| level.name);
        let title = next.map(|name| level_title(name, language));
        Invitation {
            action: common::PLAY,
            detail: title
                .map(Into::into)
                .or(chosen.map(|setup| opening::title(setup, language))),
            opening: next.map_or(Opening::Saved, |name| Opening::Picked(name.into())),
        }
    }

    fn presenter(view: View<Steering>) -> Loading<Html> {
        Box::pin(super::presenting::panel(view))
    }

    fn parts(view: &View<Steering>, language: Language) -> Parts {
        let play = view.play();
        let board = play.session().game().board();
        let controller = &play.controller;
        let verdict = controller
            .help
            .verdict
            .as_ref()
            .filter(|_| view.terms.allows_help);
        Parts {
            attributes: vec![
                ("data-rows", Some(board.rows().to_string().into())),
                ("data-cols", Some(board.cols().to_string().into())),
                ("data-level", Some(controller.rows.clone().into())),
                ("data-queue", Some(controller.queue.clone().into())),
                ("data-verdict", verdict.map(|verdict| verdict.name().into())),
                ("data-solve-ms", Some(view.start_ms.to_string().into())),
            ],
            celebrates: play.session().game().is_over(),
            status: html! {
                <Status view={view.clone()} />
            },
            stage: html! {
                <Stage view={view.clone()} />
            },
            messages: html! {
                <Remarks view={view.clone()} />
            },
            controls: html! {
                <Controls view={view.clone()} />
            },
            spoken: stage::spoken(
                play.session().game(),
                controller.walk.place,
                controller.happened,
                language,
            ),
            settings: view.later("settings", |view| Box::pin(settings(view))),
            picker: Some(level_picker(
                texts::LEVELS,
                Html::default(),
                view.later("ways", |view| Box::pin(other_ways(view.app.clone(), view))),
            )),
        }
    }
}

in_part! { menus, fn settings(view: View<Steering>) -> Html {
    html! { <Settings {view} /> }
}}

in_part! { menus, fn other_ways(app: App, view: View<Steering>) -> Html {
    ways(&app, view.play().session().setup())
}}
