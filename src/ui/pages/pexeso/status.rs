//! Whose turn it is, the scores and the result.

use yew::prelude::*;

use super::board::{describe, shows_result};
use crate::decks::face_name;
use crate::engine::{Language, Play};
use crate::games::pexeso::{Card, Mode, Move, Player, Practice, Seat, Turning};
use crate::i18n::{Message, common, pexeso as texts};
use crate::ui::app::use_language;
use crate::ui::components::{Scoreboard, Standing};
use crate::ui::play::ViewProps;

pub fn default_name(seat: Seat, index: usize, language: Language) -> String {
    let name = if seat == Seat::Person {
        texts::numbered_player(index + 1)
    } else {
        texts::computer_player(index + 1)
    };
    name.get(language)
}

pub fn player_name(player: &Player, index: usize, language: Language) -> String {
    if player.name.is_empty() {
        default_name(player.seat, index, language)
    } else {
        player.name.clone()
    }
}

fn name(play: &Play<Turning>, seat: usize, language: Language) -> String {
    player_name(&play.session().setup().table.players[seat], seat, language)
}

pub fn headline(play: &Play<Turning>, language: Language) -> String {
    let seen = &play.controller.view;
    let shown = play.session().game_after(play.context.step());
    let pairs = play.session().setup().pairs().len();
    let is_alone = seen.scores.len() == 1;
    let headline = match shown.practice() {
        practice if shows_result(play) => match practice {
            Some(Practice::Learn(_)) => texts::PRACTISED.into(),
            Some(_) if is_alone => texts::PRACTISED.into(),
            None if is_alone => texts::solo_done(seen.turns()),
            _ => winners(play, language),
        },
        _ if !is_alone => common::turn_of(name(play, seen.turn, language)),
        Some(Practice::Learn(at)) => texts::pair_of((at + 1).min(pairs), pairs),
        Some(matching) => texts::known(matching.done(), pairs),
        None => texts::turns(seen.turns()),
    };
    headline.get(language)
}

fn winners(play: &Play<Turning>, language: Language) -> Message {
    let seen = &play.controller.view;
    let seats = (0..seen.scores.len()).filter(|&seat| seen.rank(seat) == 1);
    let names: Vec<String> = seats.map(|seat| name(play, seat, language)).collect();
    match &names[..] {
        [winner] => common::winner_is(winner),
        _ => texts::shared_win(names.join(", ")),
    }
}

pub fn standing(play: &Play<Turning>, seat: usize, language: Language) -> Standing {
    let seen = &play.controller.view;
    Standing {
        seat,
        is_computer: play.session().setup().table.players[seat].seat != Seat::Person,
        character: None,
        name: name(play, seat, language),
        points: seen.scores[seat],
        leads: if shows_result(play) {
            seen.rank(seat) == 1
        } else {
            seen.turn == seat
        },
    }
}

#[component]
pub fn Status(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let language = use_language();
    let play = view.play();
    let seen = &play.controller.view;
    let has_points = play.session().setup().table.mode != Mode::Learn;
    let is_ranked = shows_result(&play) && has_points && seen.scores.len() > 1;
    let order = if is_ranked {
        seen.ranking()
    } else {
        (0..seen.scores.len()).collect()
    };
    let mut players: Vec<Standing> = order
        .into_iter()
        .map(|seat| standing(&play, seat, language))
        .collect();
    for player in players.iter_mut().filter(|_| is_ranked) {
        player.name = format!("{}. {}", seen.rank(player.seat), player.name);
    }
    html! {
        <Scoreboard headline={headline(&play, language)} {players} {has_points} />
    }
}

/// What a screen reader says about the latest move.
pub fn spoken(play: &Play<Turning>, language: Language) -> String {
    let setup = play.session().setup();
    let step = play.context.step();
    let shown = play.session().game_after(step);
    let headline = headline(play, language);
    let found = format!("{} {headline}", texts::PAIR_FOUND.get(language));
    let no_pair = texts::NO_PAIR.get(language);

    match (shown.practice(), play.session().played()[..step].last()) {
        (Some(&Practice::Learn(at)), _) if at < setup.pairs().len() => {
            let names = setup.pairs()[at]
                .0
                .each_ref()
                .map(|face| face_name(face, language));
            let shown_sides = if play.controller.is_revealed { 2 } else { 1 };
            format!("{}. {headline}", names[..shown_sides].join(": "))
        }
        (_, Some(Move::Match(_))) if play.controller.selected.is_none() => {
            if play.controller.wrong.is_some() {
                format!("{no_pair} {headline}")
            } else {
                found
            }
        }
        (_, Some(&Move::Turn(place))) => {
            let card = &play.controller.view.cards[place.index()];
            let outcome = match card {
                Card::Taken(_) => &found,
                _ if play.controller.view.is_mismatch() => no_pair,
                _ => "",
            };
            format!(
                "{}. {outcome}",
                describe(card, place, setup.columns(), language)
            )
        }
        _ => headline,
    }
}
