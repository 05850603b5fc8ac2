//! The five opponents, side by side. Any of them can be picked at any time.

use yew::prelude::*;

use crate::engine::{Language, Named};
use crate::games::triangle::{Colouring, Setup, Strength};
use crate::i18n::triangle as texts;
use crate::library::Progress;
use crate::platform::remote::Remote;
use crate::ui::components::{Button, Choice, Look, ROBOT, flag, icons};
use crate::ui::play::{Request, View};

pub fn character(strength: Strength) -> &'static str {
    match strength {
        Strength::Careless => include_str!("../../../../static/pictures/snail.svg"),
        Strength::Easy => include_str!("../../../../static/pictures/frog.svg"),
        Strength::Fair => include_str!("../../../../static/pictures/bear.svg"),
        Strength::Good => include_str!("../../../../static/pictures/mascots/owl.svg"),
        Strength::Perfect => ROBOT,
    }
}

pub fn strength_choices(language: Language) -> Vec<Choice<Strength>> {
    let choice = |&strength: &Strength| {
        Choice::new(
            strength,
            strength.name(),
            texts::numbered_strength(strength, language),
        )
    };
    Strength::ALL.iter().map(choice).collect()
}

/// The one above the strongest that has been beaten on this device.
pub fn next_to_beat(progress: &Progress) -> Strength {
    let beaten = Strength::ALL
        .iter()
        .rfind(|strength| progress.best(&strength.win_key()).is_some());
    beaten.map_or(Strength::Careless, |beaten| {
        beaten.next().unwrap_or(*beaten)
    })
}

/// Another opponent begins another series.
fn challenge(view: &View<Colouring>, strength: Strength) -> Callback<()> {
    let game = view.clone();
    view.ask(move |()| {
        Request::again(Setup {
            strength,
            wins: [0, 0],
            ..game.play().session().setup().clone()
        })
    })
}

pub fn ladder(view: &View<Colouring>, language: Language) -> Html {
    let chosen = view.play().session().setup().strength;
    let progress = view.app.local().progress();
    let rung = |&strength: &Strength| {
        html! {
            <button
                class="button"
                data-opponent={strength.name()}
                data-once=""
                aria-pressed={flag(strength == chosen)}
                onclick={(strength != chosen).then(|| challenge(view, strength).reform(drop))}
            >
                <b class="mascot" aria-hidden="true">
                    { Html::from_html_unchecked(character(strength).into()) }
                </b>
                <span>{ texts::strength(strength).get(language) }</span>
                if progress.best(&strength.win_key()).is_some() {
                    <i role="img" aria-label={texts::BEATEN.get(language)}>{ icons::CHECK }</i>
                }
            </button>
        }
    };
    html! {
        <div class="picks ladder" role="group" aria-label={texts::OPPONENT.get(language)}>
            { for Strength::ALL.iter().map(rung) }
        </div>
    }
}

/// After a person's win.
pub fn invitation(view: &View<Colouring>, language: Language) -> Option<Html> {
    let play = view.play();
    let setup = play.session().setup();
    let next = setup
        .strength
        .next()
        .filter(|_| setup.is_won_by_person(play.session().game().ending()))?;
    Some(html! {
        <div class="result">
            <Button
                icon={icons::RIGHT}
                label={texts::next_opponent(texts::strength(next).get(language))}
                look={Look::Primary}
                testid="next-opponent"
                remote={Remote::Next}
                once=true
                onpress={challenge(view, next)}
            />
        </div>
    })
}
