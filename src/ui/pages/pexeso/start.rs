//! Who plays, how, and on how large a board.

use yew::prelude::*;

use super::dealing::set_table;
use crate::engine::{Company, Named};
use crate::games::pexeso::{Mode, Table, Turning};
use crate::i18n::{common, pexeso as texts};
use crate::ui::components::icons::{self, Icon};
use crate::ui::components::{Button, Pick, Picks};
use crate::ui::play::{Start, View};

const COMPANIES: &[Company] = &[Company::Alone, Company::Together, Company::Computer];

pub fn mode_icon(mode: Mode) -> Icon {
    match mode {
        Mode::Learn => icons::BOOK,
        Mode::Match => icons::LINKED,
        Mode::Write => icons::EDIT,
        Mode::Memory => icons::CARDS,
    }
}

/// The one question of a first visit, over the board.
pub fn first_question(view: &View<Turning>) -> Html {
    let begin = set_table(&view.app, view, Table::begin_with);
    let answers = [
        (Company::Alone, icons::PERSON, texts::ASK_ALONE, "alone"),
        (
            Company::Together,
            icons::PEOPLE,
            texts::ASK_FRIENDS,
            "together",
        ),
        (
            Company::Computer,
            icons::ROBOT,
            texts::ASK_COMPUTER,
            "against-computer",
        ),
    ];
    html! {
        <div class="stage first-question">
            <h2>{ common::WHO_PLAYS.get(view.app.language()) }</h2>
            for (company, icon, label, testid) in answers {
                <Button
                    {icon}
                    {label}
                    {testid}
                    once=true
                    onpress={begin.reform(move |()| company)}
                />
            }
        </div>
    }
}

/// At the head of the settings.
pub fn choices(view: &View<Turning>) -> Html {
    let app = &view.app;
    let play = view.play();
    let table = &play.session().setup().table;
    let own = table
        .deck
        .parse()
        .ok()
        .and_then(|id| app.library().get(id)?.deck());
    let large = own.map_or_else(Table::default, |deck| {
        Table::default().for_deck(String::new(), &deck)
    });
    let modes = Mode::ALL
        .iter()
        .filter(|&&mode| mode == table.mode || mode.suits(play.session().setup().pairs()));
    let pick = |&mode: &Mode| Pick {
        icon: mode_icon(mode),
        label: texts::mode(mode),
        testid: mode.name(),
        is_chosen: mode == table.mode,
        onpick: set_table(app, view, move |table, ()| table.pick_mode(mode)),
    };

    html! {
        <Start
            companies={if table.mode == Mode::Memory { COMPANIES } else { &COMPANIES[..2] }}
            company={table.company()}
            oncompany={set_table(app, view, Table::set_company)}
            sizes={[12, 24, large.cards]}
            size={table.cards}
            onsize={set_table(app, view, |table, cards| table.cards = cards)}
        >
            <Picks label={texts::HOW} picks={modes.map(pick).collect::<Vec<_>>()} />
        </Start>
    }
}
