//! The settings that belong to the device and not to one game.

use yew::prelude::*;

use super::BackupButton;
use super::voice_choice::voice_choice;
use crate::engine::Language;
use crate::i18n::{common, library};
use crate::routes::{Filter, Route};
use crate::ui::app::{use_app, use_language, use_settings};
use crate::ui::components::{Checkbox, FileButton, Link, Select, icons, named_choices};

#[component]
pub fn LanguageSelect() -> Html {
    let app = use_app();
    let chosen = use_language();
    let onchange = app.setter(|settings, language| settings.language = Some(language));
    html! {
        <Select<Language>
            label={common::LANGUAGE}
            choices={named_choices(Language::own_name)}
            {chosen}
            {onchange}
        />
    }
}

#[component]
pub(super) fn DeviceSettings() -> Html {
    let app = use_app();
    let language = use_language();
    let settings = use_settings();
    html! {
        <div class="stack">
            <h3>{ common::THIS_DEVICE.get(language) }</h3>
            <LanguageSelect />
            <Checkbox
                label={common::SOUND}
                checked={settings.sound}
                onchange={app.setter(|settings, on| settings.sound = on)}
            />
            <Checkbox
                label={common::CONTRAST}
                checked={settings.contrast}
                onchange={app.setter(|settings, on| settings.contrast = on)}
            />
            <Checkbox
                label={common::SYMBOLS}
                checked={settings.symbols}
                onchange={app.setter(|settings, on| settings.symbols = on)}
            />
            { voice_choice(&app, &settings) }
            if !matches!(app.route(), Route::Library(_)) && !app.route().is_in_lesson() {
                <BackupButton />
                <FileButton icon={icons::UPLOAD} label={common::OPEN_FILE} testid="backup-file" />
                <Link
                    icon={icons::LIBRARY}
                    label={library::TITLE}
                    to={Route::Library(Filter::default())}
                />
            }
        </div>
    }
}
