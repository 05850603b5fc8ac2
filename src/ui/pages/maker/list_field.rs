use std::rc::Rc;

use yew::prelude::*;

use crate::i18n::maker as texts;
use crate::import::{EXCERPT_LINES, Excerpt, line_count};
use crate::ui::app::use_language;
use crate::ui::components::{Select, TextArea, number_choices};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: Rc<str>,
    /// With the whole list.
    pub ontype: Callback<String>,
}

#[component]
pub fn ListField(Props { list, ontype }: &Props) -> Html {
    let language = use_language();
    let chosen = use_state_eq(Excerpt::default);
    let excerpt = chosen.fitted(list);
    use_effect_with((excerpt, chosen.setter()), |(excerpt, chosen)| {
        chosen.set(*excerpt)
    });

    let whole = list.clone();
    let oninput = ontype.reform(move |typed: String| {
        let [above, _, below] = excerpt.parts(&whole);
        [above, &typed, below].concat()
    });
    let whole = list.clone();
    let onchoose = move |above| chosen.set(Excerpt::after(above, &whole));
    let lines = line_count(list);
    let range = |above: usize| format!("{}–{}", above + 1, lines.min(above + EXCERPT_LINES));

    html! {
        <>
            <TextArea
                label={texts::PASTE}
                testid="deck-text"
                value={excerpt.parts(list)[1].to_owned()}
                placeholder={texts::PASTE_EXAMPLE.get(language)}
                {oninput}
            />
            if !excerpt.is_whole() {
                <Select<usize>
                    label={texts::LINES_ON_SHOW}
                    testid="deck-lines"
                    choices={number_choices((0..lines).step_by(EXCERPT_LINES), range)}
                    chosen={excerpt.above}
                    onchange={onchoose}
                />
            }
        </>
    }
}
