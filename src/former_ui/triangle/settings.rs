//! The form for the board, the ending, the opponent and the names.

use trojhra::engine::Named;
use trojhra::games::triangle::{Computer, MAX_VERTICES, MIN_VERTICES, Player, Setup};
use trojhra::i18n::{common, triangle as texts};
use yew::prelude::*;

use crate::ui::fields::{edit, form, named_select, number_select, text_field};
use crate::ui::language::t;
use crate::ui::widgets::{group, heading, when};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
    pub playing: bool,
    pub on_apply: Callback<Setup>,
}

pub struct SetupForm(Setup);

impl Component for SetupForm {
    type Message = Box<dyn FnOnce(&mut Setup)>;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self(ctx.props().setup.clone())
    }

    fn update(&mut self, _: &Context<Self>, change: Self::Message) -> bool {
        change(&mut self.0);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (link, Props { setup: before, playing, on_apply }, setup) =
            (ctx.link(), ctx.props(), &self.0);
        let name = |&player: &Player| {
            let set =
                edit(link, move |setup: &mut Setup, name| setup.names[player as usize] = name);
            when(
                !setup.is_computer(player),
                text_field(
                    t(texts::player(player)),
                    &setup.names[player as usize],
                    t(texts::player(player)),
                    set,
                ),
            )
        };
        let edit_vertices = edit(link, |setup: &mut Setup, vertices| setup.vertices = vertices);
        let edit_closer = edit(link, |setup: &mut Setup, closer| setup.closer = closer);
        let edit_computer = edit(link, |setup: &mut Setup, computer| setup.computer = computer);
        let edit_strength = edit(link, |setup: &mut Setup, strength| setup.strength = strength);
        let fields = vec![
            heading(t(texts::TITLE)),
            number_select(
                texts::VERTICES,
                (MIN_VERTICES..=MAX_VERTICES).collect(),
                setup.vertices,
                &|number| number.to_string(),
                edit_vertices,
            ),
            named_select(
                t(texts::ENDING),
                setup.closer,
                |closer| t(texts::closer(closer)),
                edit_closer,
            ),
            named_select(
                t(texts::OPPONENT),
                setup.computer,
                |computer| t(texts::computer(computer)),
                edit_computer,
            ),
            when(
                setup.computer != Computer::None,
                named_select(
                    t(texts::STRENGTH),
                    setup.strength,
                    |strength| t(texts::strength(strength)),
                    edit_strength,
                ),
            ),
            group("row", Player::ALL.iter().map(name).collect::<Vec<_>>()),
        ];
        // Other players start a new series.
        let same_players = (&setup.names, setup.computer) == (&before.names, before.computer);
        let chosen =
            Setup { wins: if same_players { setup.wins } else { [0, 0] }, ..setup.clone() };
        let label =
            if *playing && setup.keeps_board_of(before) { common::APPLY } else { common::NEW_GAME };
        form(fields, label, on_apply.reform(move |()| chosen.clone()))
    }
}
