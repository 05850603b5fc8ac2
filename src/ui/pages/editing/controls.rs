//! The controls that every editor has.

use yew::prelude::*;

use super::{Editable, OpenItem};
use crate::engine::History;
use crate::i18n::{common, library as texts};
use crate::ui::app::{use_library, use_store};
use crate::ui::components::{TextField, icons};
use crate::ui::play::UndoRedo;

/// What the item holds now. The component is drawn again whenever that changes, or its name.
#[hook]
pub fn use_open_item<T: Editable>(item: &OpenItem<T>) -> T {
    use_store(&item.history);
    use_store(&item.extras);
    use_store(&item.editing);
    // It can also be renamed in a dialog or in another tab.
    use_library();
    item.value()
}

pub fn undo_redo<T: Editable>(item: &OpenItem<T>) -> Html {
    let history = item.history.get();
    html! {
        <UndoRedo
            can_undo={history.can_undo()}
            can_redo={history.can_redo()}
            onundo={item.stepping(History::undo)}
            onredo={item.stepping(History::redo)}
        />
    }
}

pub fn name_field<T: Editable>(
    item: &OpenItem<T>,
    testid: Option<&'static str>,
    oninput: Callback<String>,
) -> Html {
    let placeholder = T::UNTITLED.get(item.app.language());
    html! {
        <TextField label={common::NAME} value={item.name()} {placeholder} {testid} {oninput} />
    }
}

/// On a page that is still empty, the way to the item that was changed last.
pub fn carry_on<T: Editable>(item: &OpenItem<T>) -> Html {
    let app = &item.app;
    let is_empty = app.route() == T::route(None);
    let latest = app.library().latest(T::KIND).filter(|_| is_empty);
    html! {
        if let Some(latest) = latest {
            <a
                class="carry-on"
                data-testid="carry-on"
                href={T::route(Some(latest.id)).to_string()}
            >
                { icons::EDIT }
                <span>{ texts::carry_on(&latest.name).get(app.language()) }</span>
            </a>
        }
    }
}
