use yew::prelude::*;

use crate::engine::Id;
use crate::i18n::{Text, classes as texts};
use crate::ui::app::{use_language, use_library};
use crate::ui::components::{Choice, Select};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chosen: Option<Id>,
    /// The words for having no class.
    #[prop_or(texts::NO_CLASS)]
    pub none: Text,
    pub onchange: Callback<Option<Id>>,
}

#[component]
pub fn ClassSelect(
    Props {
        chosen,
        none,
        onchange,
    }: &Props,
) -> Html {
    let language = use_language();
    let classes = use_library().classes();
    let mut choices = vec![Choice::new(None, "", none.get(language))];
    choices.extend(
        classes
            .iter()
            .map(|item| Choice::new(Some(item.id), item.id, &item.name)),
    );
    html! {
        <Select<Option<Id>>
            label={texts::CLASS}
            testid="class"
            {choices}
            chosen={*chosen}
            {onchange}
        />
    }
}
