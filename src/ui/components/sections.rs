use yew::prelude::*;

use crate::i18n::Text;
use crate::ui::app::use_language;

#[derive(PartialEq, Properties)]
pub struct SectionsProps {
    /// Each line is a heading, a tab and a paragraph.
    pub text: Text,
    #[prop_or_default]
    pub pictures: Vec<Html>,
}

#[component]
pub fn Sections(SectionsProps { text, pictures }: &SectionsProps) -> Html {
    let sections = text
        .get(use_language())
        .lines()
        .filter_map(|line| line.split_once('\t'));
    html! {
        <div class="sections">
            for (index, (title, body)) in sections.enumerate() {
                <div class="section">
                    { pictures.get(index).cloned() }
                    <h2>{ title }</h2>
                    <p>{ body }</p>
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct AnnouncementProps {
    pub words: AttrValue,
}

/// Speaks to screen readers only.
#[component]
pub fn Announcement(AnnouncementProps { words }: &AnnouncementProps) -> Html {
    html! {
        <p class="unseen" aria-live="polite" aria-atomic="true">{ words }</p>
    }
}
