//! Starting a game of Mozaika: from an address, a file, the picker or the editor.

use std::rc::Rc;

use trojhra::engine::{Rules, Timeline};
use trojhra::games::mosaic::{
    self, DEFAULT_LEVEL, Deal, Level, Request, Setup, Source, Walk, bundled,
};
use trojhra::i18n::Message;
use yew::prelude::*;

use super::opening::{self, Chosen};
use super::page::{Msg, Page};
use crate::platform::page;
use crate::ui::game_page;
use crate::ui::shell::Launch;

/// A file in `levels/` that an address has asked for.
pub struct Wanted {
    name: String,
    deal: Deal,
    seed: Option<u32>,
    origin: String,
}

impl Page {
    pub(super) fn arrive(&mut self, ctx: &Context<Self>, is_first_game: bool) {
        if !self.launch(ctx) {
            if is_first_game {
                self.request(
                    ctx,
                    Wanted {
                        name: DEFAULT_LEVEL.into(),
                        deal: Deal::Fair,
                        seed: None,
                        origin: String::new(),
                    },
                );
            } else if self.session.game().is_over() && !ctx.props().reloaded {
                self.shuffle(ctx, self.session.setup().deal);
            }
        }
        // No game has started, so the saved one goes on.
        if self.pieces == 0 {
            self.game_changed(ctx);
        }
    }

    /// Whether the board on show is about to give way to a level that is still on its way.
    pub(super) fn is_loading(&self) -> bool {
        self.awaited.as_ref().is_some_and(|wanted| bundled(&wanted.name).is_none())
    }

    /// Returns whether a new game has started or is about to.
    pub(super) fn launch(&mut self, ctx: &Context<Self>) -> bool {
        let shell = &ctx.props().shell;
        match Launch::clone(&ctx.props().launch) {
            Launch::Query(query) => {
                let Some(origin) =
                    game_page::new_game_asked(&self.session, &query, mosaic::PARAMETERS)
                else {
                    return false;
                };
                match Request::from_query(&query) {
                    Ok(Request::Shared(mut setup)) => {
                        if setup.source == Source::Editor {
                            setup.source = Source::Own;
                        }
                        self.start(ctx, setup, &origin);
                    }
                    Ok(Request::File { name, deal, seed }) => {
                        self.request(ctx, Wanted { name, deal, seed, origin })
                    }
                    Err(error) => {
                        shell.fail(error);
                        return false;
                    }
                }
            }
            Launch::Files(files) => {
                let shell = shell.clone();
                ctx.link().send_future(async move {
                    Msg::Uploaded(opening::upload(&shell, files).await)
                });
                return false;
            }
            Launch::Level(name, level) => {
                self.play(ctx, Chosen { source: Source::Editor, name, level }, Deal::Fair)
            }
            Launch::Deck(_) => return false,
        }
        true
    }

    /// A bundled level starts at once. The site is asked for any other, and for the default one,
    /// which its host may have replaced.
    fn request(&mut self, ctx: &Context<Self>, wanted: Wanted) {
        let level = bundled(&wanted.name).and_then(|file| file.level());
        let asks_site = level.is_none() || wanted.name == DEFAULT_LEVEL;
        if let Some(level) = level {
            self.start(ctx, wanted.deal(level), &wanted.origin);
        }
        if asks_site {
            let wanted = Rc::new(wanted);
            self.awaited = Some(wanted.clone());
            ctx.link().send_future(async move {
                let level = opening::hosted(&wanted.name).await;
                Msg::Fetched(wanted, level)
            });
        }
    }

    pub(super) fn fetched(
        &mut self,
        ctx: &Context<Self>,
        wanted: &Rc<Wanted>,
        level: Option<Result<Level, Message>>,
    ) {
        let is_loading = self.is_loading();
        if self.awaited.take_if(|awaited| Rc::ptr_eq(awaited, wanted)).is_none() {
            return;
        }
        match level {
            Some(Ok(level)) if is_loading => self.start(ctx, wanted.deal(level), &wanted.origin),
            Some(Ok(level))
                if level != *self.session.setup().level() && self.session.log().is_empty() =>
            {
                self.session.amend(wanted.deal(level));
                self.game_changed(ctx);
            }
            Some(Err(error)) => ctx.props().shell.fail(error),
            None if is_loading => ctx.props().shell.fail(opening::not_found(&wanted.name)),
            _ => {}
        }
        self.session.settle();
    }

    pub(super) fn shuffle(&mut self, ctx: &Context<Self>, deal: Deal) {
        let setup = self.session.setup();
        self.play(
            ctx,
            Chosen { source: setup.source, name: setup.name.clone(), level: setup.level().clone() },
            deal,
        );
    }

    pub(super) fn play(&mut self, ctx: &Context<Self>, chosen: Chosen, deal: Deal) {
        self.start(
            ctx,
            Setup::deal(chosen.level, chosen.source, &chosen.name, deal, &mut page::chance(None)),
            "",
        );
    }

    pub(super) fn start(&mut self, ctx: &Context<Self>, setup: Setup, origin: &str) {
        self.awaited = None;
        self.session.replace(Timeline::new(setup), origin);
        self.game_changed(ctx);
    }

    pub(super) fn game_changed(&mut self, ctx: &Context<Self>) {
        self.faults = Rc::new(self.session.setup().level().faults());
        self.undone_walk = None;
        self.solution_shown = false;
        self.position_changed(ctx, None);
        self.walk = Walk::resume(self.session.game(), self.session.bookmark());
    }
}

impl Wanted {
    fn deal(&self, level: Level) -> Setup {
        Setup::deal(level, Source::Bundled, &self.name, self.deal, &mut page::chance(self.seed))
    }
}
