use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Button, icons, when_some};
use crate::i18n::{Text, common};
use crate::ui::app::use_language;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Text,
    pub onclose: Callback<()>,
    pub children: Html,
}

/// A modal dialog. The browser traps the focus in it and closes it on Esc.
#[component]
pub fn Modal(
    Props {
        title,
        onclose,
        children,
    }: &Props,
) -> Html {
    let title = title.get(use_language());
    let element = use_node_ref();
    use_effect_with(element.clone(), |element| {
        let dialog = element
            .cast::<HtmlDialogElement>()
            .filter(|dialog| dialog.show_modal().is_ok());
        // Closing it properly gives the focus back to the button that opened it.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    // A file picker inside the dialog sends the same event when it is cancelled.
    let oncancel = when_some(onclose, |event: Event| {
        event.target_dyn_into::<HtmlDialogElement>().map(drop)
    });
    html! {
        <dialog ref={element} aria-label={title} {oncancel}>
            <div class="dialog-top">
                <h2>{ title }</h2>
                <Button icon={icons::CLOSE} label={common::CLOSE} onpress={onclose} />
            </div>
            { children.clone() }
        </dialog>
    }
}
