use yew::prelude::*;

use super::speaker;
use crate::decks::CardLanguage;
use crate::engine::{Named, Utterance};
use crate::i18n::speech as texts;
use crate::library::Settings;
use crate::platform::speech;
use crate::ui::app::App;
use crate::ui::components::{Choice, Select};

/// A list for each language that the device has several voices for.
pub(super) fn voice_choice(app: &App, settings: &Settings) -> Html {
    let language = app.language();
    let select = |&spoken: &CardLanguage| {
        let names: Vec<String> = speech::voices_of(spoken.name())
            .iter()
            .map(|voice| voice.name())
            .collect();
        let chosen = settings
            .voice(spoken.name())
            .map(String::from)
            .filter(|name| names.contains(name))
            .or(names.first().cloned())?;
        let choices: Vec<_> = names
            .iter()
            .map(|name| Choice::new(name.clone(), name, name))
            .collect();
        let onchange = app.callback(move |app, name| {
            app.change_settings(|settings| settings.choose_voice(spoken.name(), name));
            // Every voice can say numbers in its own language.
            speaker::say(
                app,
                vec![Utterance::Words {
                    words: "1, 2, 3".into(),
                    language: spoken.name(),
                }],
            );
        });
        (names.len() > 1).then(|| {
            html! {
                <Select<String>
                    label={texts::card_language(spoken)}
                    testid="device-voice"
                    {choices}
                    {chosen}
                    {onchange}
                />
            }
        })
    };
    let selects: Vec<Html> = CardLanguage::ALL.iter().filter_map(select).collect();
    html! {
        if !selects.is_empty() {
            <details>
                <summary data-testid="voices">{ texts::DEVICE_VOICES.get(language) }</summary>
                <div class="stack">{ for selects }</div>
            </details>
        }
    }
}
