//! Draws the Mozaika page.

use trojhra::engine::{Direction, Named, Rules};
use trojhra::games::mosaic::{
    Cell, DEFAULT_LEVEL, Deal, Goal, Place, Source, Verdict, bundled, campaign,
};
use trojhra::i18n::{Text, common, mosaic as texts};
use trojhra::profile::{BoardView, Progress};
use yew::prelude::*;

use super::board::{Scene, cell_class, marks, position};
use super::opening::{self, Chosen};
use super::page::{Happened, Msg, Page};
use super::picker::Picker;
use super::steering::Steering;
use crate::platform::storage::store;
use crate::ui::fields::{checkbox, named_select};
use crate::ui::frame::{Frame, notices};
use crate::ui::game_page::{phase, take_back_buttons, undo_redo};
use crate::ui::icons;
use crate::ui::language::{language, t};
use crate::ui::route::Route;
use crate::ui::share::share_button;
use crate::ui::shell::{Command, Dialog};
use crate::ui::widgets::{
    announcement, button, file_button, group, heading, link, paragraph, send, status, when,
};

const QUEUE_SHOWN: usize = 7;
const CONFETTI: usize = 28;

impl Page {
    pub(super) fn draw(&self, ctx: &Context<Self>) -> Html {
        let (shell, game, setup) = (&ctx.props().shell, self.session.game(), self.session.setup());
        let [take_back, take_back_setting] =
            take_back_buttons(shell, &self.session, send(ctx.link(), Msg::TakeBack));
        let on_step = ctx.link().callback(Msg::Step);
        let messages = [
            notices(shell),
            status(self.remark(ctx)),
            when(
                setup.source == Source::Editor,
                link(icons::EDIT, texts::BACK_TO_EDITOR, Route::Editor),
            ),
            take_back,
        ];
        let controls = [
            when(!game.is_over(), html! { <Steering on_step={&on_step} piece={self.pieces} /> }),
            self.tools(ctx),
        ];
        let ready = !self.is_loading();
        let body = html! {
            <div
                class="game"
                data-game={ready.then_some("mozaika")}
                data-phase={ready.then_some(phase(game.is_over()))}
                data-rows={game.board().rows().to_string()}
                data-cols={game.board().cols().to_string()}
                data-queue={&self.queue}
                data-verdict={self.help.verdict.as_ref().map(Verdict::name)}
                data-solve-ms={(self.help.solve_ms as u32).to_string()}
            >
                {self.status()}
                <div class="stage" role="application" tabindex="0" aria-label={texts::board(game.board().rows(), game.board().cols()).get(language())}>
                    <Steering {on_step} piece={self.pieces} surface={when(ready, self.scene(ctx))} />
                    if game.is_over() { {group("confetti", vec![html! { <i /> }; CONFETTI])} }
                </div>
                {group("messages", messages)}
                {group("controls", controls)}
                {announcement(self.spoken())}
            </div>
        };
        let levels =
            button(icons::GRID, texts::LEVELS, shell.on(Command::Show(Some(Dialog::Page))))
                .test_id("levels");
        Frame {
            tools: vec![levels.view(), share_button(send(ctx.link(), Msg::Share))],
            body,
            settings: Some(&|| self.settings(ctx, take_back_setting.clone())),
            dialog: Some((texts::LEVELS, html! { <Picker shell={shell.clone()} on_choose={ctx.link().callback(Msg::Play)} /> })),
        }
        .view(shell)
    }

    fn status(&self) -> Html {
        let (game, setup) = (self.session.game(), self.session.setup());
        let coming = || game.queue().iter().take(QUEUE_SHOWN);
        let names: Vec<&str> = coming().map(|&colour| t(texts::colour(colour))).collect();
        let steps = texts::steps(game.steps().saturating_add(self.walk.steps)).get(language());
        let lead = if game.is_over() {
            paragraph("hura", t(texts::HURA))
        } else {
            html! {
                <div class="queue" role="img" aria-label={texts::queue(names.join(", ")).get(language())}>
                    {for coming().map(|&colour| html! { <i class={cell_class(Cell::Filled(colour))} /> })}
                </div>
            }
        };
        let left = when(
            !game.is_over(),
            paragraph("score", &texts::pieces_left(game.queue().len()).get(language())),
        );
        group(
            "status",
            [
                paragraph("level-name", opening::title(setup.source, &setup.name)),
                lead,
                left,
                paragraph("steps", &steps),
            ],
        )
    }

    fn scene(&self, ctx: &Context<Self>) -> Html {
        let (game, board) = (self.session.game(), self.session.game().board());
        let trail =
            self.help.hint.as_ref().map(|(_, places)| marks("trail", board, places, "m.5.5h.001"));
        let overlay = |class: Classes, place: Place, arrow: Option<Direction>| {
            html! { <div class={classes!("on-cell", class)} data-arrow={arrow.map(Named::name)} style={position(board, place)} /> }
        };
        let goal = match &self.help.hint {
            Some((Goal::Place(place), _)) => overlay("goal".into(), *place, None),
            Some((Goal::Drop, places)) => {
                let edge = places.last().copied().unwrap_or(self.walk.place);
                let exit = Direction::ALL
                    .iter()
                    .copied()
                    .find(|&direction| board.neighbour(edge, direction).is_none());
                overlay("exit".into(), edge, exit)
            }
            None => Html::default(),
        };
        let effect = match self.happened {
            Happened::Stuck(place) => overlay("stuck".into(), place, None),
            Happened::Fell(place, colour, direction) => overlay(
                classes!("falling", cell_class(Cell::Filled(colour))),
                place,
                Some(direction),
            ),
            Happened::Nothing | Happened::Blocked => Html::default(),
        };
        let (row, col) = board.row_col(self.walk.place);
        let moving = html! {
            <div key={self.pieces}>
                {effect}
                if let Some(colour) = game.piece() {
                    <div
                        class={classes!("on-cell", "piece", cell_class(Cell::Filled(colour)))}
                        data-testid="piece"
                        data-row={(row + 1).to_string()}
                        data-col={(col + 1).to_string()}
                        style={position(board, self.walk.place)}
                    />
                }
            </div>
        };
        // A finished picture is worth seeing whole.
        let scale =
            if game.is_over() { BoardView::Whole } else { ctx.props().shell.settings.board_view };
        let scene = Scene {
            board,
            size: self.session.setup().level().layout().size,
            faults: &self.faults,
            scale,
            focus: self.walk.place,
        };
        scene.view(vec![moving, trail.unwrap_or_default(), goal])
    }

    fn tools(&self, ctx: &Context<Self>) -> Html {
        let (link, playing) = (ctx.link(), !self.session.game().is_over());
        let [undo, redo] = undo_redo(
            (send(link, Msg::Undo), self.can_undo()),
            (send(link, Msg::Redo), self.can_redo()),
        );
        let (icon, label) = if self.help.solution_timer.is_some() {
            (icons::STOP, texts::STOP)
        } else {
            (icons::PLAY, texts::SOLUTION)
        };
        group(
            "tools",
            [
                undo,
                redo,
                button(icons::RESTART, texts::RESTART, send(link, Msg::Restart))
                    .test_id("restart")
                    .view(),
                button(icons::HINT, common::HINT, send(link, Msg::Hint))
                    .enabled(playing)
                    .test_id("hint")
                    .view(),
                button(icon, label, send(link, Msg::ToggleSolution))
                    .enabled(playing)
                    .test_id("solution")
                    .view(),
                file_button(
                    icons::UPLOAD,
                    texts::UPLOAD,
                    "level-file",
                    None,
                    ctx.props().shell.app.reform(Command::Open),
                ),
            ],
        )
    }

    /// The one thing most worth saying about the position.
    fn remark(&self, ctx: &Context<Self>) -> Html {
        let (help, link) = (&self.help, ctx.link());
        let warns = ctx.props().shell.settings.warn_when_lost || help.hint_wanted;
        let lost = |text: Text, label: Text, message: Msg| {
            group(
                "warning",
                [
                    paragraph("", t(text)),
                    button(icons::UNDO, label, send(link, message))
                        .primary()
                        .test_id("rescue")
                        .view(),
                ],
            )
        };
        match (&help.verdict, &help.hint) {
            _ if self.session.game().is_over() => self.victory(ctx),
            _ if !self.faults.is_empty() => {
                paragraph("warning", &texts::unwinnable(self.faults.len()).get(language()))
            }
            (Some(Verdict::Lost), _) if warns && self.session.cursor() == 0 => {
                lost(texts::LOST_DEAL, texts::FAIR_SHUFFLE, Msg::Shuffle(Deal::Fair))
            }
            (Some(Verdict::Lost), _) if warns => lost(texts::LOST, texts::REWIND, Msg::Rewind),
            (Some(Verdict::Unknown), _) if help.hint_wanted => paragraph("tip", t(texts::UNKNOWN)),
            (_, Some((Goal::Drop, _))) => paragraph("tip", t(texts::HINT_DROP)),
            (_, Some((Goal::Place(place), _))) => {
                let (row, col) = self.session.game().board().row_col(*place);
                paragraph("tip", &texts::hint_place(row + 1, col + 1).get(language()))
            }
            _ => {
                when(matches!(self.happened, Happened::Fell(..)), paragraph("tip", t(texts::FELL)))
            }
        }
    }

    fn victory(&self, ctx: &Context<Self>) -> Html {
        let setup = self.session.setup();
        let file = bundled(&setup.name).filter(|_| setup.source == Source::Bundled);
        let best =
            file.and_then(|file| Progress::load(&*store()).best(&Progress::level_key(file.name)));
        let next = file
            .and_then(
                |file| if file.name == DEFAULT_LEVEL { campaign().next() } else { file.next() },
            )
            .and_then(Chosen::bundled)
            .map(|chosen| {
                button(icons::RIGHT, texts::NEXT_LEVEL, send(ctx.link(), Msg::Play(chosen)))
                    .primary()
                    .test_id("next-level")
                    .view()
            });
        let again =
            button(icons::RESTART, common::PLAY_AGAIN, send(ctx.link(), Msg::Shuffle(setup.deal)))
                .test_id("rematch")
                .view();
        let best = best.map(|best| {
            paragraph("tip", &texts::best(texts::steps(best).get(language())).get(language()))
        });
        group("result", [best.unwrap_or_default(), next.unwrap_or_default(), again])
    }

    /// Where the piece is and what lies around it.
    fn spoken(&self) -> String {
        let (game, board) = (self.session.game(), self.session.game().board());
        let Some(piece) = game.piece() else {
            return t(texts::HURA).into();
        };
        let (row, col) = board.row_col(self.walk.place);
        let mut words = match self.happened {
            Happened::Blocked => t(texts::BLOCKED).to_owned() + " ",
            Happened::Stuck(_) => t(texts::STUCK).to_owned() + " ",
            Happened::Nothing | Happened::Fell(..) => String::new(),
        };
        words += &texts::piece_at(t(texts::colour(piece)), row + 1, col + 1).get(language());
        for &direction in Direction::ALL {
            let beside = board
                .neighbour(self.walk.place, direction)
                .map_or(texts::EDGE, |place| texts::cell(board[place]));
            words += &format!(" {}: {}.", t(texts::direction(direction)), t(beside));
        }
        words
    }

    fn settings(&self, ctx: &Context<Self>, take_back: Html) -> Html {
        let (shell, deal) = (&ctx.props().shell, self.session.setup().deal);
        let set_view = shell.setter(|settings, view| settings.board_view = view);
        group(
            "stack",
            [
                heading(t(texts::TITLE)),
                named_select(
                    t(texts::VIEW),
                    shell.settings.board_view,
                    |view| t(texts::board_view(view)),
                    set_view,
                ),
                checkbox(
                    texts::WARN,
                    shell.settings.warn_when_lost,
                    shell.setter(|settings, on| settings.warn_when_lost = on),
                ),
                named_select(
                    t(texts::DEAL),
                    deal,
                    |deal| t(texts::deal(deal)),
                    ctx.link().callback(Msg::Shuffle),
                ),
                button(icons::RESTART, texts::SHUFFLE, send(ctx.link(), Msg::Shuffle(deal))).view(),
                take_back,
            ],
        )
    }
}
