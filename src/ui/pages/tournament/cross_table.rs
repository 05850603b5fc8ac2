//! A league on paper: each player's row holds their points against every other.

use yew::prelude::*;

use super::standings::points;
use crate::classroom::tournament::{Place, Tournament};

pub fn cross_table(tournament: &Tournament) -> Html {
    let players = tournament.entered();
    let mut halves = vec![vec![None; tournament.players.len()]; tournament.players.len()];
    for played in tournament.matches() {
        let [first, second] = played.players;
        let won = tournament.score(played).map(|score| score.halves());
        halves[first][second] = won.map(|won| won[0]);
        halves[second][first] = won.map(|won| won[1]);
    }
    let mut places = tournament.standings();
    places.sort_by_key(|place| place.player);
    let row = |(number, place): (usize, &Place)| {
        html! {
            <tr>
                <th scope="row" dir="auto">
                    { format!("{number}. {}", tournament.players[place.player].name) }
                </th>
                for &other in &players {
                    <td>
                        { if other == place.player { Some("×".into()) } else { halves[place.player][other].map(points) } }
                    </td>
                }
                <td>
                    <b>{ (place.played > 0).then(|| points(place.halves)) }</b>
                </td>
            </tr>
        }
    };
    html! {
        <table class="cross-table" style={format!("--players:{}", players.len())}>
            <tr>
                <td />
                for number in 1..=players.len() {
                    <th scope="col">{ number }</th>
                }
                <th scope="col">{ "Σ" }</th>
            </tr>
            { for (1..).zip(&places).map(row) }
        </table>
    }
}
