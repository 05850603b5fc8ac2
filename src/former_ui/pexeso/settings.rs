//! The form for the board's size, the players and the variant.

use trojhra::games::pexeso::{MAX_CARDS, MAX_PLAYERS, MIN_CARDS, Player, Seat, Table, check_names};
use trojhra::i18n::{common, pexeso as texts};
use yew::prelude::*;

use crate::ui::fields::{checkbox, edit, form, named_select, number_select, text_field};
use crate::ui::icons;
use crate::ui::language::{language, t};
use crate::ui::shell::{Command, Shell};
use crate::ui::widgets::{button, group, heading};

pub fn player_name(player: &Player, index: usize) -> String {
    if player.name.is_empty() { default_name(player.seat, index) } else { player.name.clone() }
}

fn default_name(seat: Seat, index: usize) -> String {
    if seat == Seat::Person {
        texts::numbered_player(index + 1).get(language())
    } else {
        texts::computer_player(index + 1).get(language())
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
    pub table: Table,
    pub playing: bool,
    pub on_apply: Callback<Table>,
}

/// Holds the names as they show, so that one that was rubbed out can be told from an unnamed player.
pub struct TableForm(Table);

impl Component for TableForm {
    type Message = Box<dyn FnOnce(&mut Table)>;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let mut table = ctx.props().table.clone();
        name_everyone(&mut table);
        Self(table)
    }

    fn update(&mut self, _: &Context<Self>, change: Self::Message) -> bool {
        change(&mut self.0);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (link, props, table) = (ctx.link(), ctx.props(), &self.0);
        let sizes = (MIN_CARDS..=MAX_CARDS).step_by(2).collect();
        let add = edit(link, |table: &mut Table, ()| {
            reseat(table, |players| players.push(Player::person("")))
        });
        let mut fields = vec![
            heading(t(texts::TITLE)),
            number_select(
                texts::CARDS,
                sizes,
                table.cards,
                &|cards| cards.to_string(),
                edit(link, |table: &mut Table, cards| table.cards = cards),
            ),
            checkbox(
                texts::AGAIN,
                table.again,
                edit(link, |table: &mut Table, again| table.again = again),
            ),
        ];
        fields.extend((0..table.players.len()).map(|index| self.player(ctx, index)));
        fields.push(
            button(icons::ADD, texts::ADD_PLAYER, add)
                .enabled(table.players.len() < MAX_PLAYERS)
                .view(),
        );
        let (shell, on_apply, mut chosen) =
            (props.shell.clone(), props.on_apply.clone(), table.clone());
        let checked = check_names(&chosen.players);
        forget_default_names(&mut chosen);
        let submit = Callback::from(move |()| match checked {
            Ok(()) => on_apply.emit(chosen.clone()),
            Err(error) => {
                shell.tell(Command::ClearNotices);
                shell.fail(error);
            }
        });
        form(
            fields,
            if props.playing && table.keeps_game_of(&props.table) {
                common::APPLY
            } else {
                common::NEW_GAME
            },
            submit,
        )
    }
}

impl TableForm {
    fn player(&self, ctx: &Context<Self>, index: usize) -> Html {
        let (link, player, number) = (ctx.link(), &self.0.players[index], index + 1);
        let rename = edit(link, move |table: &mut Table, name| table.players[index].name = name);
        let seat = edit(link, move |table: &mut Table, seat| {
            reseat(table, |players| players[index].seat = seat)
        });
        let remove = edit(link, move |table: &mut Table, ()| {
            reseat(table, |players| drop(players.remove(index)))
        });
        let remove = button(icons::BIN, common::DELETE, remove)
            .labelled(texts::remove_player(number).get(language()));
        group(
            "seat",
            [
                text_field(&texts::player_name(number).get(language()), &player.name, "", rename),
                named_select(
                    &texts::player_kind(number).get(language()),
                    player.seat,
                    |seat| t(texts::seat(seat)),
                    seat,
                ),
                remove.compact().enabled(self.0.players.len() > 1).view(),
            ],
        )
    }
}

/// Default names follow their seats through a change.
fn reseat(table: &mut Table, change: impl FnOnce(&mut Vec<Player>)) {
    forget_default_names(table);
    change(&mut table.players);
    name_everyone(table);
}

fn name_everyone(table: &mut Table) {
    table
        .players
        .iter_mut()
        .enumerate()
        .for_each(|(index, player)| player.name = player_name(player, index));
}

fn forget_default_names(table: &mut Table) {
    for (index, player) in table.players.iter_mut().enumerate() {
        let name = player.name.trim();
        player.name =
            if name == default_name(player.seat, index) { String::new() } else { name.into() };
    }
}
