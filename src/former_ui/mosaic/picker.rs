//! The campaign and "My levels".

use trojhra::games::mosaic::{BundledLevel, DEFAULT_LEVEL, Source, bundled, campaign};
use trojhra::i18n::{common, mosaic as texts};
use trojhra::profile::Progress;
use trojhra::profile::{KeptLevel, Library};
use yew::prelude::*;

use super::board::thumbnail;
use super::opening::{self, Chosen};
use crate::platform::files;
use crate::platform::storage::store;
use crate::ui::fields::entry_field;
use crate::ui::icons;
use crate::ui::language::{language, t};
use crate::ui::route::Route;
use crate::ui::shell::{Command, Launch, Shell};
use crate::ui::widgets::{button, file_button, group, heading, link, paragraph, send, span, when};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
    pub on_choose: Callback<Chosen>,
}

#[derive(Clone)]
pub enum Msg {
    Put(KeptLevel),
    Download(KeptLevel),
    EmptyBin,
}

pub struct Picker;

impl Component for Picker {
    type Message = Msg;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    /// The page behind may be redrawing for its solver, which must not undo a half-typed name.
    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        ctx.props().shell != old.shell
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Put(kept) if kept.name.trim().is_empty() => {}
            Msg::Put(kept) => drop(Library(&*store()).put(kept)),
            Msg::Download(kept) => files::download("mozaika.txt", &kept.level.layout().to_file()),
            Msg::EmptyBin => Library(&*store()).empty_bin(),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (shell, progress) = (&ctx.props().shell, Progress::load(&*store()));
        let best = |file: BundledLevel| progress.best(&Progress::level_key(file.name));
        let bundled_tile = |file: BundledLevel| Some(tile(ctx, Chosen::bundled(file)?, best(file)));
        let (deleted, kept): (Vec<_>, Vec<_>) =
            Library(&*store()).list().into_iter().partition(|kept| kept.deleted);
        let rows = |levels: &[KeptLevel]| {
            group("kept-list", levels.iter().map(|kept| row(ctx, kept)).collect::<Vec<_>>())
        };
        let done = campaign().filter(|&file| best(file).is_some()).count();
        let actions = [
            file_button(
                icons::UPLOAD,
                texts::UPLOAD,
                "more-level-files",
                None,
                shell.app.reform(Command::Open),
            ),
            when(shell.route != Route::Editor, link(icons::EDIT, texts::EDITOR, Route::Editor)),
        ];
        let bin = [
            heading(t(common::BIN)),
            rows(&deleted),
            button(icons::BIN, common::EMPTY_BIN, send(ctx.link(), Msg::EmptyBin)).view(),
        ];
        group(
            "stack wide",
            [
                heading(t(texts::MY_LEVELS)),
                when(kept.is_empty(), paragraph("quiet", t(texts::NO_LEVELS))),
                rows(&kept),
                group("row", actions),
                heading(&texts::campaign(done, campaign().count()).get(language())),
                group(
                    "tiles",
                    campaign()
                        .chain(bundled(DEFAULT_LEVEL))
                        .filter_map(bundled_tile)
                        .collect::<Vec<_>>(),
                ),
                when(!deleted.is_empty(), group("stack", bin)),
            ],
        )
    }
}

fn tile(ctx: &Context<Picker>, chosen: Chosen, best: Option<u32>) -> Html {
    let (picture, title) =
        (thumbnail(chosen.level.board()), opening::title(chosen.source, &chosen.name).to_owned());
    html! {
        <button class="tile" data-level={chosen.name.clone()} onclick={ctx.props().on_choose.reform(move |_| chosen.clone())}>
            {picture}
            {span("", &title)}
            if let Some(best) = best {
                <small>{icons::CHECK.view()}{texts::steps(best).get(language())}</small>
            }
        </button>
    }
}

fn row(ctx: &Context<Picker>, kept: &KeptLevel) -> Html {
    let (link, renamed) = (ctx.link(), kept.clone());
    let toggle = send(link, Msg::Put(KeptLevel { deleted: !kept.deleted, ..kept.clone() }));
    let actions = if kept.deleted {
        vec![button(icons::UNDO, common::BRING_BACK, toggle).view()]
    } else {
        let edit = Command::Go(Route::Editor, Launch::Level(kept.name.clone(), kept.level.clone()));
        vec![
            entry_field(
                common::NAME,
                "text",
                kept.name.clone(),
                link.callback(move |name| Msg::Put(KeptLevel { name, ..renamed.clone() })),
            ),
            button(icons::EDIT, common::EDIT, ctx.props().shell.on(edit)).compact().view(),
            button(icons::DOWNLOAD, common::DOWNLOAD, send(link, Msg::Download(kept.clone())))
                .compact()
                .view(),
            button(icons::BIN, common::DELETE, toggle).compact().view(),
        ]
    };
    let chosen = Chosen { source: Source::Own, name: kept.name.clone(), level: kept.level.clone() };
    group("kept", [tile(ctx, chosen, None), group("row", actions)])
}
