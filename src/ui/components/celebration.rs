use yew::prelude::*;

use crate::i18n::common;
use crate::ui::app::use_language;

const CONFETTI: usize = 28;

#[component]
pub fn Confetti() -> Html {
    html! {
        <div class="confetti">
            for _ in 0..CONFETTI {
                <i />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct StarsProps {
    pub count: usize,
}

#[component]
pub fn Stars(&StarsProps { count }: &StarsProps) -> Html {
    let label = common::stars(count).get(use_language());
    html! {
        <div class="stars" role="img" aria-label={label}>
            for index in 0..3 {
                <svg class={classes!((index < count).then_some("earned"))} viewBox="0 0 24 24">
                    <path
                        d="M12 2.5l2.9 6.1 6.6.9-4.8 4.7 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6-4.8-4.7 6.6-.9z"
                    />
                </svg>
            }
        </div>
    }
}
