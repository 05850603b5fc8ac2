//! Pexeso's choices before the first card is turned.

use yew::prelude::*;

use super::dealing::set_table;
use crate::engine::Company;
use crate::games::pexeso::{Table, Turning};
use crate::ui::app::use_library;
use crate::ui::play::{Start, ViewProps};

const COMPANIES: &[Company] = &[Company::Alone, Company::Together, Company::Computer];

#[component]
pub fn Choices(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let (app, play) = (use_library(), view.play());
    let table = &play.session().setup().table;
    let own = table.deck.parse().ok().and_then(|id| app.library().get(id)?.deck());
    let large =
        own.map_or_else(Table::default, |deck| Table::default().for_deck(String::new(), &deck));
    html! {
        <Start
            companies={COMPANIES}
            company={table.company()}
            oncompany={set_table(&app, view, Table::set_company)}
            sizes={[12, 24, large.cards]}
            size={table.cards}
            onsize={set_table(&app, view, |table, cards| table.cards = cards)}
        />
    }
}
