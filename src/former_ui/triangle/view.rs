//! Draws the Trojuholník page.

use trojhra::engine::{Named, Rules};
use trojhra::games::triangle::{
    Choice, Computer, EXACT_UP_TO, Edge, Ending, Finding, LineValues, Player, Setup, Strength,
    Triangle, Value,
};
use trojhra::i18n::{common, triangle as texts};
use yew::prelude::*;

use super::board::{self, VIEW_BOX};
use super::page::{Msg, Page, VERTEX, line};
use super::settings::SetupForm;
use crate::platform::page;
use crate::ui::fields::checkbox;
use crate::ui::frame::{Frame, notices};
use crate::ui::game_page::{phase, replay_controls, take_back_buttons, undo_redo};
use crate::ui::icons;
use crate::ui::language::{language, t};
use crate::ui::route::Route;
use crate::ui::share::share_button;
use crate::ui::widgets::{
    announcement, button, flag, group, heading, link, paragraph, send, span, status, when,
};

const CLOSES: &str = "closes";

fn name(setup: &Setup, player: Player) -> &str {
    match setup.names[player as usize].trim() {
        _ if setup.is_computer(player) => t(common::COMPUTER),
        "" => t(texts::player(player)),
        name => name,
    }
}

impl Page {
    pub(super) fn draw(&self, ctx: &Context<Self>) -> Html {
        let (shell, game, shown) = (&ctx.props().shell, self.session.game(), self.shown());
        let [take_back, take_back_setting] =
            take_back_buttons(shell, &self.session, send(ctx.link(), Msg::TakeBack));
        let messages =
            [notices(shell), status(self.remark(ctx)), self.legend(ctx), self.honesty(), take_back];
        let body = html! {
            <div
                class="game"
                data-game="trojuholnik"
                data-phase={phase(game.is_over())}
                data-turn={shown.turn().name()}
                data-winner={game.ending().map(Ending::name)}
                data-thinking={self.moment.thinking.is_busy().then_some("true")}
                data-think-ms={self.computed.map(|computed| computed.1.to_string())}
            >
                {self.status()}
                {group("stage", [self.polygon(ctx, &shown)])}
                {group("messages", messages)}
                {group("controls", [self.tools(ctx)])}
                {announcement(self.spoken())}
            </div>
        };
        Frame {
            tools: vec![share_button(send(ctx.link(), Msg::Share))],
            body,
            settings: Some(&|| self.settings(ctx, take_back_setting.clone())),
            dialog: None,
        }
        .view(shell)
    }

    fn settings(&self, ctx: &Context<Self>, take_back: Html) -> Html {
        let (shell, playing) = (&ctx.props().shell, !self.session.game().is_over());
        let form = html! { <SetupForm setup={self.next_setup()} {playing} on_apply={ctx.link().callback(Msg::Apply)} /> };
        let teaching = [
            heading(t(texts::TEACHING)),
            checkbox(
                texts::MARK_CLOSING,
                shell.settings.mark_closing,
                shell.setter(|settings, on| settings.mark_closing = on),
            ),
            checkbox(
                texts::MARK_VALUES,
                shell.settings.mark_values,
                shell.setter(|settings, on| settings.mark_values = on),
            ),
            link(icons::BOOK, texts::WHY, Route::Why),
        ];
        group("contents", [group("stack medium", [form, take_back]), group("stack", teaching)])
    }

    fn headline(&self) -> String {
        let (game, setup) = (self.shown(), self.session.setup());
        match game.ending() {
            Some(Ending::Draw) => t(texts::DRAW).into(),
            Some(Ending::Won(winner)) => common::winner_is(name(setup, winner)).get(language()),
            None if self.moment.thinking.is_computers_turn() => t(texts::THINKING).into(),
            None => common::turn_of(name(setup, game.turn())).get(language()),
        }
    }

    fn reason(&self) -> Option<String> {
        let game = self.shown();
        game.ending().map(|outcome| match outcome {
            Ending::Draw => t(texts::DRAW_REASON).into(),
            Ending::Won(_) => {
                texts::closed_by(name(self.session.setup(), game.turn())).get(language())
            }
        })
    }

    fn status(&self) -> Html {
        let (game, series) = (self.shown(), self.next_setup());
        let leads = |player: Player| {
            game.ending().map_or(game.turn() == player, |outcome| outcome == Ending::Won(player))
        };
        let player = |&player: &Player| {
            html! {
                <li class={player.name()} aria-current={flag(leads(player))}>
                    <i />{span("", name(&series, player))}{span("points", &series.wins[player as usize].to_string())}
                </li>
            }
        };
        group(
            "status",
            [
                paragraph("headline", &self.headline()),
                self.reason().map(|reason| paragraph("reason", &reason)).unwrap_or_default(),
                html! { <ul class="players" aria-label={t(common::PLAYERS)}>{for Player::ALL.iter().map(player)}</ul> },
                paragraph("rule", t(texts::closer(game.closer()))),
            ],
        )
    }

    fn polygon(&self, ctx: &Context<Self>, shown: &Triangle) -> Html {
        let (link, moment, vertices) = (ctx.link(), &self.moment, shown.vertices());
        let mark = |edge: Edge| {
            if ctx.props().shell.settings.mark_closing
                && !shown.is_over()
                && shown.closes(edge, shown.turn())
            {
                return Some(CLOSES);
            }
            moment.thinking.values.as_ref()?.get(edge).map(Named::name)
        };
        let step = moment.replay.unwrap_or(self.session.cursor());
        let last = self.session.played()[..step].last().copied();
        let advice = match moment.thinking.finding {
            Some(Finding::ThrownAway { index, better }) if moment.replay == Some(index + 1) => {
                Some(better)
            }
            _ => moment.thinking.hint.map(|hint| hint.edge),
        };
        let halo = |class, edge: Option<Edge>| {
            edge.map(|edge| board::along(class, edge, vertices)).unwrap_or_default()
        };
        let drag = moment.drag.and_then(|(from, pointer)| {
            Some(board::stroke("drag", [board::point(from, vertices), pointer?]))
        });
        let pointer = |message: fn(&PointerEvent) -> Msg| {
            link.batch_callback(move |event: PointerEvent| {
                event.is_primary().then(|| message(&event))
            })
        };
        html! {
            <svg
                class="polygon"
                viewBox={VIEW_BOX}
                role="group"
                aria-label={t(texts::BOARD)}
                onclick={link.batch_callback(|event: MouseEvent| page::target_index(&event, VERTEX).map(Msg::Pick))}
                onpointerdown={pointer(|event| Msg::Press(page::target_index(event, VERTEX).filter(|_| event.button() == 0)))}
                onpointermove={pointer(|event| Msg::Drag(event.client_x(), event.client_y()))}
                onpointerup={pointer(|event| Msg::Lift(event.client_x(), event.client_y()))}
                onpointerleave={pointer(|_| Msg::Lift(-1, -1))}
            >
                {halo("last", last)}
                {halo("advice", advice)}
                {board::lines(shown, &mark)}
                <g>{for moment.refused.map(|(edge, times)| html! { <g key={times}>{halo("refused", Some(edge))}</g> })}</g>
                {drag.unwrap_or_default()}
                {for (0..vertices).map(|vertex| self.vertex(shown, vertex))}
            </svg>
        }
    }

    fn vertex(&self, shown: &Triangle, vertex: usize) -> Html {
        let joined = |player: Player| {
            let is_joined = |other: &usize| {
                line(vertex, *other).is_some_and(|edge| shown.owner(edge) == Some(player))
            };
            let numbers: Vec<String> = (0..shown.vertices())
                .filter(is_joined)
                .map(|other| (other + 1).to_string())
                .collect();
            if numbers.is_empty() { t(texts::NO_LINES).into() } else { numbers.join(", ") }
        };
        let selected = self.moment.selected == Some(vertex);
        html! {
            <g
                role="button"
                tabindex="0"
                aria-label={texts::vertex(vertex + 1, joined(Player::Blue), joined(Player::Red)).get(language())}
                aria-pressed={flag(selected)}
                data-vertex={(vertex + 1).to_string()}
                data-selected={selected.then_some("true")}
            >
                {board::disc(vertex, shown.vertices())}
            </g>
        }
    }

    fn tools(&self, ctx: &Context<Self>) -> Html {
        let (link, cursor) = (ctx.link(), self.session.cursor());
        if let Some(step) = self.moment.replay {
            return replay_controls(step, cursor, &link.callback(Msg::Replay));
        }
        let can_undo = self.session.setup().undo_target(cursor).is_some();
        let [undo, redo] = undo_redo(
            (send(link, Msg::Undo), can_undo),
            (send(link, Msg::Redo), self.session.can_redo()),
        );
        let [help, again] = if self.session.game().is_over() {
            [
                button(icons::PLAY, common::REPLAY, send(link, Msg::Replay(Some(0))))
                    .test_id("replay"),
                button(icons::RESTART, common::REMATCH, send(link, Msg::NewGame))
                    .primary()
                    .test_id("rematch"),
            ]
        } else {
            [
                button(icons::HINT, common::HINT, send(link, Msg::Hint))
                    .enabled(self.accepts_moves())
                    .test_id("hint"),
                button(icons::RESTART, common::NEW_GAME, send(link, Msg::NewGame))
                    .test_id("restart"),
            ]
        };
        group("tools four", [undo, redo, help.view(), again.view()])
    }

    fn remark(&self, ctx: &Context<Self>) -> Html {
        let thinking = &self.moment.thinking;
        let tip =
            match (self.moment.refused, thinking.hint, self.moment.replay.and(thinking.finding)) {
                (Some((edge, _)), ..) => {
                    return paragraph("warning", &texts::taken(edge).get(language()));
                }
                (_, Some(Choice { edge, proved }), _) => {
                    let text = match proved {
                        Some(Value::Win) => texts::hint_wins(edge),
                        Some(Value::Draw) => texts::hint_draws(edge),
                        Some(Value::Loss) => texts::hint_loses(edge),
                        None => texts::hint_guess(edge),
                    };
                    text.get(language())
                }
                (.., Some(Finding::ThrownAway { index, better })) => {
                    let words = texts::thrown_away(index + 1, self.session.played()[index], better)
                        .get(language());
                    let show = button(
                        icons::HINT,
                        texts::SHOW_MOVE,
                        send(ctx.link(), Msg::Replay(Some(index + 1))),
                    )
                    .test_id("show-mistake");
                    return group("tip", [paragraph("", &words), show.view()]);
                }
                (.., Some(Finding::NoChance)) => t(texts::NO_CHANCE).into(),
                (.., Some(Finding::TooDeep)) => t(texts::TOO_DEEP).into(),
                _ if thinking.is_busy()
                    && (self.accepts_moves() || self.moment.replay.is_some()) =>
                {
                    t(texts::SEARCHING).into()
                }
                _ if thinking.values.as_ref().is_some_and(LineValues::has_gaps) => {
                    t(texts::UNSOLVED).into()
                }
                _ => return Html::default(),
            };
        paragraph("tip", &tip)
    }

    fn legend(&self, ctx: &Context<Self>) -> Html {
        let settings = &ctx.props().shell.settings;
        let values = Value::ALL
            .iter()
            .rev()
            .map(|&value| (value.name(), texts::value(value)))
            .filter(|_| settings.mark_values);
        let entry = |(mark, text): (&'static str, _)| {
            html! { <span><svg viewBox="0 -25 200 50" aria-hidden="true"><path class="line" data-mark={mark} d="M10 0H190" /></svg>{t(text)}</span> }
        };
        group(
            "legend",
            values
                .chain(settings.mark_closing.then_some((CLOSES, texts::CLOSES)))
                .map(entry)
                .collect::<Vec<_>>(),
        )
    }

    /// Says whether "perfect" is exact on this board.
    fn honesty(&self) -> Html {
        let setup = self.session.setup();
        let text = match self.computed {
            _ if setup.vertices <= EXACT_UP_TO => texts::EXACT,
            Some((Choice { proved: Some(_), .. }, _)) => texts::EXACT_NOW,
            _ => texts::ESTIMATING,
        };
        when(
            setup.computer != Computer::None && setup.strength == Strength::Perfect,
            paragraph("quiet", t(text)),
        )
    }

    /// The last two moves, because the computer's follows a person's too fast to be heard apart.
    fn spoken(&self) -> String {
        let (setup, step) =
            (self.session.setup(), self.moment.replay.unwrap_or(self.session.cursor()));
        let heard =
            if setup.computer == Computer::None || self.moment.replay.is_some() { 1 } else { 2 };
        let moved = |index: usize| {
            texts::moved(name(setup, Player::of_move(index)), self.session.played()[index])
                .get(language())
        };
        let mut words: Vec<String> = (step.saturating_sub(heard)..step).map(moved).collect();
        if self.moment.replay.is_none() {
            words.extend(self.reason());
            words.push(self.headline());
        }
        words.join(" ")
    }
}
