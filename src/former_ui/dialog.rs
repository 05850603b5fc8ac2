use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::widgets::{group, subtitle};
#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub close_button: Html,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog. The browser traps the focus in it and closes it on Esc.
pub struct Modal(NodeRef);

impl Modal {
    fn element(&self) -> Option<HtmlDialogElement> {
        self.0.cast()
    }
}

impl Component for Modal {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { title, close_button, on_close, children } = ctx.props();
        html! {
            <dialog ref={&self.0} aria-label={title} oncancel={on_close.reform(|_| ())}>
                {group("dialog-top", [subtitle(title), close_button.clone()])}
                {children.clone()}
            </dialog>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(dialog) = self.element().filter(|dialog| !dialog.open()) {
            let _ = dialog.show_modal();
        }
    }

    /// Closing it properly gives the focus back to the button that opened it.
    fn destroy(&mut self, _: &Context<Self>) {
        if let Some(dialog) = self.element() {
            dialog.close();
        }
    }
}
