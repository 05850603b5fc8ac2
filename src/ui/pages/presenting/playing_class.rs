//! The class whose teams are playing, kept in step with the game.

use crate::classroom::{Class, Teams, Turns};
use crate::engine::Id;
use crate::platform::page;
use crate::ui::app::{App, use_app, use_library, use_settings};
use yew::prelude::*;

pub struct PlayingClass {
    pub id: Id,
    /// With its teams as they stand in the game on show.
    pub class: Class,
}

impl PlayingClass {
    /// The first name and as much of the surname as tells the pupil apart.
    pub fn name_of(&self, pupil: u32) -> Option<String> {
        let listed = self
            .class
            .short_names()
            .into_iter()
            .find(|listed| listed.number == pupil);
        listed.map(|listed| listed.name)
    }
}

fn catch_up(class: &mut Class, turns: &Turns) {
    let pupils = class.numbers();
    class.teams.take_register(&pupils, &page::today());
    class.teams.follow(turns);
}

/// Stores the teams as they stand in this game, with one more change.
pub fn change_teams(app: &App, class: Id, turns: &Turns, change: impl FnOnce(&mut Teams, &[u32])) {
    app.library().change_class(class, |class| {
        catch_up(class, turns);
        let pupils = class.numbers();
        change(&mut class.teams, &pupils);
        catch_up(class, turns);
    });
}

/// `turns` is `None` where the game has its own players, as in a tournament.
#[hook]
pub fn use_playing_class(turns: Option<&Turns>) -> Option<PlayingClass> {
    let app = use_app();
    let library = use_library();
    let id = use_settings()
        .playing_class
        .filter(|&id| library.class(id).is_some());
    // Only this tab's game sets off a write, so two tabs do not answer each other for ever.
    use_effect_with((id, turns.cloned()), move |(id, turns)| {
        if let Some((id, turns)) = id.zip(turns.as_ref()) {
            change_teams(&app, id, turns, |_, _| {});
        }
    });
    let mut class = Class::clone(&*library.class(id?)?);
    catch_up(&mut class, turns?);
    Some(PlayingClass { id: id?, class })
}
