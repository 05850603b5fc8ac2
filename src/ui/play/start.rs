//! Who plays and on how large a board, offered until the first move.

use yew::prelude::*;

use crate::engine::Company;
use crate::i18n::common;
use crate::ui::components::{Pick, Picks, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub companies: &'static [Company],
    pub company: Company,
    pub oncompany: Callback<Company>,
    /// Small, medium and large, in the game's own measure.
    pub sizes: [usize; 3],
    pub size: usize,
    pub onsize: Callback<usize>,
    /// The game's own further choices, which come first.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Start(props: &Props) -> Html {
    let company = |&company: &Company| {
        let (icon, label, testid) = match company {
            Company::Alone => (icons::PERSON, common::ALONE, "alone"),
            Company::Together => (icons::PEOPLE, common::TOGETHER, "together"),
            Company::Computer => (icons::ROBOT, common::WITH_COMPUTER, "against-computer"),
        };
        let onpick = props.oncompany.reform(move |()| company);
        Pick {
            icon,
            label,
            testid,
            is_chosen: company == props.company,
            onpick,
        }
    };
    let looks = [
        (icons::SMALL, common::SMALL, "small-board"),
        (icons::MEDIUM, common::MEDIUM, "medium-board"),
        (icons::LARGE, common::LARGE, "large-board"),
    ];
    let sizes = looks
        .into_iter()
        .zip(props.sizes)
        .map(|((icon, label, testid), size)| {
            let onpick = props.onsize.reform(move |()| size);
            Pick {
                icon,
                label,
                testid,
                is_chosen: size == props.size,
                onpick,
            }
        });
    html! {
        <div class="start-choices">
            { props.children.clone() }
            <Picks
                label={common::WHO_PLAYS}
                picks={props.companies.iter().map(company).collect::<Vec<_>>()}
            />
            <Picks label={common::BOARD_SIZE} picks={sizes.collect::<Vec<_>>()} />
        </div>
    }
}
