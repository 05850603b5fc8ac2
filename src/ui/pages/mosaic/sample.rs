//! A level file with its legend, for the rules.

use yew::prelude::*;

use crate::games::mosaic::{Cell, DEFAULT_LEVEL, bundled};
use crate::i18n::{mending as texts, mosaic};
use crate::platform::files;
use crate::ui::app::{in_part, use_language};
use crate::ui::components::{Button, icons};
use crate::ui::play::later;

pub fn sample_file() -> Html {
    later("sample", || Box::pin(content()))
}

in_part! { menus, fn content() -> Html {
    html! { <SampleFile /> }
}}

#[component]
fn SampleFile() -> Html {
    let language = use_language();
    let level = bundled(DEFAULT_LEVEL).and_then(|file| file.level());
    let text = level
        .map(|level| level.layout().to_file())
        .unwrap_or_default();
    let size = text.lines().next().unwrap_or_default().to_owned();
    let download = {
        let text = text.clone();
        move |()| files::download_text("mozaika.txt", &text)
    };
    html! {
        <div class="row sample-file">
            <h3>{ texts::SAMPLE.get(language) }</h3>
            <pre>{ text }</pre>
            <dl>
                <dt>{ size }</dt>
                <dd>{ texts::SIZE_LINE.get(language) }</dd>
                for cell in ".*!rgby".chars().filter_map(Cell::from_char) {
                    <dt>{ cell.to_char() }</dt>
                    <dd>{ mosaic::cell(cell).get(language) }</dd>
                }
            </dl>
            <Button
                icon={icons::DOWNLOAD}
                label={texts::DOWNLOAD_SAMPLE}
                testid="sample-file"
                once=true
                onpress={download}
            />
        </div>
    }
}
