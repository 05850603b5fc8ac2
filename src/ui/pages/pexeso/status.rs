//! Whose turn it is, the scores and the result.

use yew::prelude::*;

use super::board::{describe, shows_result};
use crate::decks::face_name;
use crate::engine::{Language, Play};
use crate::games::pexeso::{Card, Mode, Move, Player, Practice, Seat, Turning, best_key, stars};
use crate::i18n::{common, pexeso as texts};
use crate::ui::app::{use_app, use_language};
use crate::ui::components::{Scoreboard, Standing, Stars};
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

fn headline(play: &Play<Turning>, language: Language) -> String {
    let seen = &play.controller.view;
    let winners = (0..seen.scores.len()).filter(|&seat| seen.rank(seat) == 1);
    let winners: Vec<String> = winners.map(|seat| name(play, seat, language)).collect();
    let (shown, pairs) =
        (play.session().game_after(play.context.step()), play.session().setup().pairs().len());
    let headline = match (shows_result(play), seen.scores.len(), &winners[..]) {
        (true, seats, _)
            if shown
                .practice()
                .is_some_and(|practice| seats == 1 || matches!(practice, Practice::Learn(_))) =>
        {
            texts::PRACTISED.into()
        }
        (false, 1, _) if shown.practice().is_some() => match shown.practice() {
            Some(Practice::Learn(at)) => texts::pair_of((at + 1).min(pairs), pairs),
            other => texts::known(other.map_or(0, Practice::done), pairs),
        },
        (false, 1, _) => texts::turns(seen.turns()),
        (false, ..) => common::turn_of(name(play, seen.turn, language)),
        (true, 1, _) => texts::solo_done(seen.turns()),
        (true, _, [winner]) => common::winner_is(winner),
        (true, ..) => texts::shared_win(winners.join(", ")),
    };
    headline.get(language)
}

#[component]
pub fn Status(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let (language, play) = (use_language(), view.play());
    let (seen, is_ranked) = (&play.controller.view, shows_result(&play));
    let order = if is_ranked { seen.ranking() } else { (0..seen.scores.len()).collect() };
    let standing = |seat: usize| Standing {
        seat,
        is_computer: play.session().setup().table.players[seat].seat != Seat::Person,
        name: if is_ranked && seen.scores.len() > 1 {
            format!("{}. {}", seen.rank(seat), name(&play, seat, language))
        } else {
            name(&play, seat, language)
        },
        points: seen.scores[seat],
        leads: if is_ranked { seen.rank(seat) == 1 } else { seen.turn == seat },
    };
    let players: Vec<Standing> = order.into_iter().map(standing).collect();
    let has_points = play.session().setup().table.mode != Mode::Learn;
    html! { <Scoreboard headline={headline(&play, language)} {players} {has_points} /> }
}

#[component]
pub fn SoloResult(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let (app, language, play) = (use_app(), use_language(), view.play());
    let cards = play.controller.view.cards.len();
    let best = app
        .library()
        .local
        .progress()
        .best(&best_key(&play.session().setup().table.deck, cards))
        .filter(|_| play.session().setup().table.is_solo());
    html! {
        if play.controller.view.scores.len() == 1 {
            <div class="tip">
                <Stars count={stars(cards / 2, play.controller.view.turns())} />
                if let Some(best) = best { <h3>{texts::solo_best(texts::turns(best).get(language)).get(language)}</h3> }
            </div>
        }
    }
}

pub fn spoken(play: &Play<Turning>, language: Language) -> String {
    let (setup, shown) = (play.session().setup(), play.session().game_after(play.context.step()));
    let said = match (shown.practice(), play.session().played()[..play.context.step()].last()) {
        (Some(&Practice::Learn(at)), _) => setup
            .pairs()
            .get(at)
            .map(|pair| pair.0.each_ref().map(|face| face_name(face, language)).join(": ") + "."),
        (_, Some(Move::Match(_))) if play.controller.selected.is_none() => Some(
            if play.controller.wrong.is_some() { texts::NO_PAIR } else { texts::PAIR_FOUND }
                .get(language)
                .into(),
        ),
        _ => None,
    };
    if let Some(said) = said {
        return format!("{said} {}", headline(play, language));
    }
    let Some(&Move::Turn(place)) = play.session().played()[..play.context.step()].last() else {
        return headline(play, language);
    };
    let card = &play.controller.view.cards[place.index()];
    let outcome = match card {
        Card::Taken(_) => {
            format!("{} {}", texts::PAIR_FOUND.get(language), headline(play, language))
        }
        _ if play.controller.view.is_mismatch() => texts::NO_PAIR.get(language).into(),
        _ => String::new(),
    };
    format!("{}. {outcome}", describe(card, place, play.session().setup().columns(), language))
}
