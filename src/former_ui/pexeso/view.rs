//! Draws the Pexeso page, from the players' view alone.

use trojhra::decks::{Face, Pair};
use trojhra::engine::Rules;
use trojhra::games::pexeso::{Card, Move, solo_average};
use trojhra::i18n::{common, pexeso as texts};
use trojhra::profile::{MISMATCH_TIMES, Progress};
use yew::prelude::*;

use super::deck_list::DeckList;
use super::face;
use super::page::{CARD, Msg, Page};
use super::settings::{TableForm, player_name};
use crate::platform::page;
use crate::platform::storage::store;
use crate::ui::fields::number_select;
use crate::ui::frame::{Frame, notices};
use crate::ui::game_page::{phase, replay_controls, take_back_buttons};
use crate::ui::icons;
use crate::ui::language::{language, t};
use crate::ui::share::share_button;
use crate::ui::shell::{Command, Dialog, Shell};
use crate::ui::widgets::{
    announcement, button, flag, group, heading, paragraph, send, span, subtitle, when,
};

/// The enlarged cards are wide, which suits words. `.spotlight` in `pexeso.css` has the same ratio.
const SPOTLIGHT_ASPECT: f64 = 1.6;

impl Page {
    pub(super) fn draw(&self, ctx: &Context<Self>) -> Html {
        let (shell, link, is_over) =
            (&ctx.props().shell, ctx.link(), self.session.game().is_over());
        let [take_back, take_back_setting] =
            take_back_buttons(shell, &self.session, send(link, Msg::TakeBack));
        let shows_result = is_over && self.replay.is_none();
        let body = html! {
            <div
                class={classes!("game", shows_result.then_some("finished"))}
                data-game={(!self.is_loading).then_some("pexeso")}
                data-phase={(!self.is_loading).then_some(phase(is_over))}
                data-turn={(self.view.turn + 1).to_string()}
            >
                {self.status(shows_result)}
                <div class="stage" onclick={link.callback(|event: MouseEvent| Msg::Click(page::target_index(&event, CARD)))}>
                    {when(!self.is_loading, self.board())}
                    if shows_result && !self.is_loading { {self.revision_list()} }
                </div>
                {group("messages", [notices(shell), take_back, if shows_result { self.solo_result() } else { self.spotlight() }])}
                {group("controls", [self.tools(ctx)])}
                {announcement(self.spoken(shows_result))}
            </div>
        };
        let decks = button(icons::GRID, texts::DECKS, shell.on(Command::Show(Some(Dialog::Page))))
            .test_id("decks");
        Frame {
            tools: vec![decks.view(), share_button(send(link, Msg::Share))],
            body,
            settings: Some(&|| self.settings(ctx, take_back_setting.clone())),
            dialog: Some((
                texts::DECKS,
                html! { <DeckList shell={shell.clone()} on_play={link.callback(Msg::PlayDeck)} /> },
            )),
        }
        .view(shell)
    }

    fn settings(&self, ctx: &Context<Self>, take_back: Html) -> Html {
        let (shell, table) = (&ctx.props().shell, self.session.setup().table.clone());
        let (playing, on_apply) = (!self.session.game().is_over(), ctx.link().callback(Msg::Apply));
        let form = html! { <TableForm shell={shell.clone()} {table} {playing} {on_apply} /> };
        group("stack broad", [form, mismatch_setting(shell), take_back])
    }

    fn name(&self, player: usize) -> String {
        player_name(&self.session.setup().table.players[player], player)
    }

    /// A place as pupils call it out, such as `B4`: the row's letter and the column's number.
    fn call(&self, place: usize) -> String {
        let columns = self.session.setup().columns();
        format!("{}{}", row_letter(place / columns), place % columns + 1)
    }

    fn headline(&self, shows_result: bool) -> String {
        let view = &self.view;
        let winners: Vec<String> = (0..view.scores.len())
            .filter(|&player| view.rank(player) == 1)
            .map(|player| self.name(player))
            .collect();
        match (shows_result, view.scores.len(), &winners[..]) {
            (false, 1, _) => texts::turns(view.turns()).get(language()),
            (false, ..) => common::turn_of(self.name(view.turn)).get(language()),
            (true, 1, _) => texts::solo_done(view.turns()).get(language()),
            (true, _, [winner]) => common::winner_is(winner).get(language()),
            (true, ..) => texts::shared_win(winners.join(", ")).get(language()),
        }
    }

    fn status(&self, shows_result: bool) -> Html {
        let view = &self.view;
        let order = if shows_result { view.ranking() } else { (0..view.scores.len()).collect() };
        let player = |player: usize| {
            let leads = if shows_result { view.rank(player) == 1 } else { view.turn == player };
            let rank =
                if shows_result { format!("{}. ", view.rank(player)) } else { String::new() };
            html! {
                <li data-player={(player + 1).to_string()} data-score={view.scores[player].to_string()} aria-current={flag(leads)}>
                    {span("", &(rank + &self.name(player)))}{span("points", &view.scores[player].to_string())}
                </li>
            }
        };
        let players = html! { <ul class="players" aria-label={t(common::PLAYERS)}>{for order.into_iter().map(player)}</ul> };
        group("status", [paragraph("headline", &self.headline(shows_result)), players])
    }

    fn board(&self) -> Html {
        let (cards, columns) = (&self.view.cards, self.session.setup().columns());
        let latest = self.view.latest();
        let label = |text: String| html! { <span class="axis" aria-hidden="true">{text}</span> };
        let mut cells = vec![label(String::new())];
        cells.extend((1..=columns).map(|column| label(column.to_string())));
        for (place, card) in cards.iter().enumerate() {
            if place % columns == 0 {
                cells.push(label(row_letter(place / columns).into()));
            }
            let is_latest = latest.iter().any(|turned| turned.0.index() == place);
            cells.push(html! {
                <button
                    class="card"
                    data-card={(place + 1).to_string()}
                    data-state={card.state()}
                    data-face={card.face().map(|face| face::name(face).to_owned())}
                    aria-label={self.describe(place)}
                >
                    {card.face().filter(|_| is_latest).map_or_else(|| span("card-back", ""), |face| face::view(face, 1.0))}
                </button>
            });
        }
        let style = format!("--columns:{columns};--rows:{}", cards.len().div_ceil(columns));
        html! { <div class="cards" role="group" data-columns={columns.to_string()} aria-label={t(texts::BOARD)} {style}>{for cells}</div> }
    }

    fn describe(&self, place: usize) -> String {
        match &self.view.cards[place] {
            Card::Down => texts::face_down(self.call(place)),
            Card::Up(face) => texts::face_up(self.call(place), face::name(face)),
            Card::Taken(face) => texts::face_taken(self.call(place), face::name(face)),
        }
        .get(language())
    }

    /// The turned cards again, large enough for the back row.
    fn spotlight(&self) -> Html {
        let latest = self.view.latest();
        let slot = |index: usize| {
            group(
                "slot",
                latest.get(index).map(|turned| face::view(turned.1, SPOTLIGHT_ASPECT)).as_slice(),
            )
        };
        let is_pair = latest.len() == 2 && !self.view.is_mismatch();
        html! { <div class={classes!("spotlight", is_pair.then_some("matched"))} aria-hidden="true">{slot(0)}{slot(1)}</div> }
    }

    fn revision_list(&self) -> Html {
        let pair = |Pair(faces): &Pair| {
            let is_twin = face::name(&faces[0]) == face::name(&faces[1]);
            let words = |face: &Face| paragraph("", face::name(face));
            let sides = match faces
                .each_ref()
                .map(|face| face::picture(face, if is_twin { "" } else { face::name(face) }))
            {
                [None, None] if is_twin => vec![words(&faces[0])],
                [Some(picture), _] if is_twin => vec![picture, words(&faces[1])],
                [front, back] => vec![
                    front.unwrap_or_else(|| words(&faces[0])),
                    back.unwrap_or_else(|| words(&faces[1])),
                ],
            };
            html! { <li>{for sides}</li> }
        };
        html! {
            <section class="revision" tabindex="0" aria-label={t(texts::ALL_PAIRS)}>
                {subtitle(t(texts::ALL_PAIRS))}
                <ul>{for self.session.setup().pairs().iter().map(pair)}</ul>
            </section>
        }
    }

    fn solo_result(&self) -> Html {
        let cards = self.view.cards.len();
        let best =
            Progress::load(&*store()).best(&Progress::solo_key(cards)).filter(|_| self.is_solo());
        let lines = [
            best.map(|best| {
                heading(&texts::solo_best(texts::turns(best).get(language())).get(language()))
            })
            .unwrap_or_default(),
            paragraph(
                "",
                &texts::solo_average(language().decimal(solo_average(cards / 2))).get(language()),
            ),
        ];
        when(self.view.scores.len() == 1, group("tip", lines))
    }

    fn tools(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        let buttons = match self.replay {
            Some(step) => {
                return replay_controls(step, self.session.cursor(), &link.callback(Msg::Replay));
            }
            None if self.session.game().is_over() => [
                button(icons::PLAY, common::REPLAY, send(link, Msg::Replay(Some(0))))
                    .test_id("replay"),
                button(icons::RESTART, common::REMATCH, send(link, Msg::NewGame))
                    .primary()
                    .test_id("rematch"),
            ],
            None => [
                button(icons::RIGHT, texts::CONTINUE, send(link, Msg::Click(None)))
                    .enabled(self.view.is_mismatch())
                    .test_id("continue"),
                button(icons::RESTART, common::NEW_GAME, send(link, Msg::NewGame))
                    .test_id("restart"),
            ],
        };
        group("tools four", buttons.map(|button| button.view()))
    }

    fn spoken(&self, shows_result: bool) -> String {
        let played = &self.session.played()[..self.replay.unwrap_or(self.session.cursor())];
        let Some(&Move::Turn(place)) = played.last() else {
            return self.headline(shows_result);
        };
        let place = place.index();
        let outcome = match self.view.cards[place] {
            Card::Taken(_) => format!("{} {}", t(texts::PAIR_FOUND), self.headline(shows_result)),
            _ if self.view.is_mismatch() => t(texts::NO_PAIR).into(),
            _ => String::new(),
        };
        format!("{}. {outcome}", self.describe(place))
    }
}

fn row_letter(row: usize) -> char {
    (b'A' + row as u8).into()
}

fn mismatch_setting(shell: &Shell) -> Html {
    let words = |ms: usize| {
        if ms == 0 {
            t(texts::UNTIL_I_CONTINUE).into()
        } else {
            language().decimal(ms as f64 / 1000.0) + " s"
        }
    };
    let set = shell.setter(|settings, ms: usize| settings.mismatch_ms = ms as u32);
    number_select(
        texts::MISMATCH_TIME,
        MISMATCH_TIMES.map(|ms| ms as usize).into(),
        shell.settings.mismatch_ms as usize,
        &words,
        set,
    )
}
