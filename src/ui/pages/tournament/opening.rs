use yew::prelude::*;

use super::entry::NewTournament;
use super::page::TournamentPage;
use super::playing::match_page;
use crate::engine::Id;
use crate::library::Kind;
use crate::routes::Route;
use crate::ui::app::App;

/// Without an id, the tournament that was changed last, or else a new one.
pub fn open(app: &App, id: Option<Id>) -> Html {
    let latest = || Some(app.library().latest(Kind::Tournament)?.id);
    let Some(id) = id.or_else(latest) else {
        app.set_address(Route::NewTournament);
        return open_new();
    };
    app.set_address(Route::Tournament(Some(id)));
    html! {
        <TournamentPage {id} />
    }
}

pub fn open_new() -> Html {
    html! {
        <NewTournament />
    }
}

/// A match that cannot be played gives way to its tournament.
pub async fn open_match(app: &App, tournament: Id, round: usize, index: usize) -> Html {
    match_page(app, tournament, round, index)
        .await
        .unwrap_or_else(|error| {
            app.fail(error);
            open(app, Some(tournament))
        })
}
