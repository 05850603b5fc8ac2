//! Pexeso's choices before the first card is turned.

use yew::prelude::*;

use super::dealing::set_table;
use crate::decks::Pair;
use crate::engine::{Company, Named};
use crate::games::pexeso::{Mode, Table, Turning};
use crate::i18n::pexeso as texts;
use crate::ui::app::{use_app, use_library};
use crate::ui::components::{Pick, Picks, icons};
use crate::ui::play::{Start, ViewProps};

const COMPANIES: &[Company] = &[Company::Alone, Company::Together, Company::Computer];

#[component]
pub fn Choices(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let app = use_app();
    let play = view.play();
    let library = use_library();
    let pairs = play.session().setup().pairs();
    let has_only_twins = pairs.iter().all(|Pair([front, back])| front == back);
    let table = &play.session().setup().table;
    let own = table
        .deck
        .parse()
        .ok()
        .and_then(|id| library.get(id)?.deck());
    let large = own.map_or_else(Table::default, |deck| {
        Table::default().for_deck(String::new(), &deck)
    });
    let modes = [
        (Mode::Learn, icons::BOOK),
        (Mode::Match, icons::LINKED),
        (Mode::Memory, icons::CARDS),
    ];
    let pick = |(mode, icon): (Mode, _)| Pick {
        icon,
        label: texts::mode(mode),
        testid: mode.name(),
        is_chosen: mode == table.mode,
        onpick: set_table(&app, view, move |table, ()| table.set_mode(mode)),
    };
    html! {
        <Start
            companies={if table.mode == Mode::Memory { COMPANIES } else { &COMPANIES[..2] }}
            company={table.company()}
            oncompany={set_table(&app, view, Table::set_company)}
            sizes={[12, 24, large.cards]}
            size={table.cards}
            onsize={set_table(&app, view, |table, cards| table.cards = cards)}
        >
            if table.mode == Mode::Learn && has_only_twins {
                <p class="quiet">{ texts::TWINS_TEACH_NOTHING.get(app.language()) }</p>
            }
            <Picks
                label={texts::HOW}
                picks={modes.map(pick).to_vec()}
            />
        </Start>
    }
}
