//! Mozaika as the host sees it.

use gloo::timers::future::TimeoutFuture;
use yew::prelude::*;

use super::levels::level_picker;
use super::opening::{self, dealt, dealt_again, hosted, not_found};
use super::panel::{Controls, Remarks, Settings, Status, Ways};
use super::stage::{self, Stage};
use crate::classroom::Activity;
use crate::engine::{Language, Rules, Stored, Timeline};
use crate::games::mosaic::{
    self, DEFAULT_LEVEL, Deal, Input, Mosaic, Request, Setup, Source, Steering, best_key, bundled,
    campaign, generate, level_title,
};
use crate::i18n::{Message, common, errors, mosaic as texts};
use crate::library::{self, Local};
use crate::platform::keys::Key;
use crate::platform::page;
use crate::ui::app::{App, Invitation, Launch, Offer, in_part, items, routes};
use crate::ui::play::{Game, Opened, Parts, View, link_offer};

/// After dealing more pieces, the page gets a breath before the solver starts.
const MOST_DEALT_AT_ONCE: usize = 10_000;

pub struct Mozaika;

impl Game for Mozaika {
    type Controller = Steering;

    const PARAMETERS: &[&str] = mosaic::PARAMETERS;

    fn options(_: &library::Settings) {}

    async fn open(
        app: App,
        launch: Launch,
        before: Option<Timeline<Mosaic>>,
    ) -> Result<Opened<Self>, Message> {
        let deal = before.map_or(Deal::Fair, |before| before.setup().deal);
        let setup = match launch {
            Launch::Query(query) => match Request::from_query(&query)? {
                Request::Shared(setup) => opening::received(&app, setup),
                Request::Generated(grade, seed) => {
                    generate(grade, seed.unwrap_or_else(page::short_seed))
                }
                Request::File { name, deal, seed } => return open_file(name, deal, seed).await,
            },
            Launch::BuiltIn(name) => return open_file(name, deal, None).await,
            Launch::Item(id) => {
                items::open(app.clone()).await?;
                let item = app.library().get(id).ok_or(errors::NO_SUCH_ITEM)?;
                dealt(
                    item.drawing().ok_or(errors::NO_SUCH_ITEM)?.level()?,
                    Source::Own,
                    &item.name,
                    deal,
                    None,
                )
            }
            Launch::Trial(name, level) => dealt(level, Source::Editor, &name, Deal::Fair, None),
            _ => return open_file(DEFAULT_LEVEL.into(), deal, None).await,
        };
        if setup.queue().len() > MOST_DEALT_AT_ONCE {
            TimeoutFuture::new(0).await;
        }
        Ok(Opened::new(setup))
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
            activity.map(|activity| (opening::title(setup, app.language()), activity.into()));
        Ok(Offer { task, ..link_offer(routes::MOSAIC, setup.name.clone(), setup.to_text()).await })
    }

    fn is_help(input: &Input) -> bool {
        matches!(input, Input::Hint | Input::ToggleSolution)
    }

    fn key(key: Key, input: &dyn Fn(Input)) -> bool {
        let Key::Arrow(direction, is_held) = key else {
            return false;
        };
        input(if is_held { Input::Held(direction) } else { Input::Step(direction) });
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
            detail: title.map(Into::into).or(chosen.map(|setup| opening::title(setup, language))),
            launch: next.map(|name| Launch::BuiltIn(name.into())),
        }
    }

    fn parts(view: &View<Steering>, language: Language) -> Parts {
        let play = view.play();
        let (board, controller) = (play.session().game().board(), &play.controller);
        Parts {
            attributes: vec![
                ("data-rows", Some(board.rows().to_string().into())),
                ("data-cols", Some(board.cols().to_string().into())),
                ("data-level", Some(controller.rows.clone().into())),
                ("data-queue", Some(controller.queue.clone().into())),
                (
                    "data-verdict",
                    controller.help.verdict.as_ref().map(|verdict| verdict.name().into()),
                ),
                ("data-solve-ms", Some(view.start_ms.to_string().into())),
            ],
            celebrates: play.session().game().is_over(),
            status: html! { <Status view={view.clone()} /> },
            stage: html! { <Stage view={view.clone()} /> },
            messages: html! { <Remarks view={view.clone()} /> },
            controls: html! { <Controls view={view.clone()} /> },
            spoken: stage::spoken(
                play.session().game(),
                controller.walk.place,
                controller.happened,
                language,
            ),
            settings: view.later("settings", |view| Box::pin(settings(view))),
            picker: Some(level_picker(
                texts::LEVELS,
                routes::MOSAIC,
                view.later("ways", |view| Box::pin(ways(view))),
            )),
        }
    }
}

in_part! { menus, fn settings(view: View<Steering>) -> Html {
    html! { <Settings {view} /> }
}}

in_part! { menus, fn ways(view: View<Steering>) -> Html {
    html! { <Ways {view} /> }
}}

/// A bundled level starts at once. The site is asked for any other, and for the default one,
/// which its host may have replaced.
async fn open_file(
    name: String,
    deal: Deal,
    seed: Option<u32>,
) -> Result<Opened<Mozaika>, Message> {
    let Some(level) = bundled(&name).and_then(|file| file.level()) else {
        let level = hosted(&name).await.ok_or_else(|| not_found(&name))??;
        return Ok(Opened::new(dealt(level, Source::Bundled, &name, deal, seed)));
    };
    let mut opened = Opened::new(dealt(level.clone(), Source::Bundled, &name, deal, seed));
    if name == DEFAULT_LEVEL {
        opened.revised = Some(Box::pin(async move {
            let replaced = hosted(&name).await.transpose()?.filter(|hosted| *hosted != level);
            Ok(replaced.map(|level| dealt(level, Source::Bundled, &name, deal, seed)))
        }));
    }
    Ok(opened)
}
