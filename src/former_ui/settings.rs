//! The settings that belong to the device and not to one game.

use trojhra::i18n::{Language, common};
use yew::prelude::*;

use super::fields::{checkbox, named_select};
use super::language::t;
use super::shell::{Command, Shell};
use super::widgets::{button, file_button, group, heading};
use super::{icons, own_files};

pub fn language_select(shell: &Shell) -> Html {
    let set = shell.setter(|settings, language| settings.language = Some(language));
    named_select(t(common::LANGUAGE), shell.language, Language::own_name, set)
}

pub fn device(shell: &Shell) -> Html {
    let settings = &shell.settings;
    group(
        "stack",
        [
            heading(t(common::THIS_DEVICE)),
            language_select(shell),
            checkbox(
                common::SOUND,
                settings.sound,
                shell.setter(|settings, on| settings.sound = on),
            ),
            checkbox(
                common::CONTRAST,
                settings.contrast,
                shell.setter(|settings, on| settings.contrast = on),
            ),
            checkbox(
                common::SYMBOLS,
                settings.symbols,
                shell.setter(|settings, on| settings.symbols = on),
            ),
            button(
                icons::DOWNLOAD,
                common::SAVE_BACKUP,
                Callback::from(|()| own_files::download_backup()),
            )
            .test_id("backup")
            .view(),
            file_button(
                icons::UPLOAD,
                common::OPEN_FILE,
                "backup-file",
                None,
                shell.app.reform(Command::Open),
            ),
        ],
    )
}
