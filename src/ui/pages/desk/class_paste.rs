//! A pasted or opened class list, as a table whose name columns are marked.

use web_sys::File;
use yew::prelude::*;

use crate::i18n::{Language, Message, classes as texts, library};
use crate::import::{ClassTable, ListError, ReadOptions};
use crate::platform::reader::Reader;
use crate::ui::app::{App, use_app, use_language};
use crate::ui::components::{Button, Checkbox, FileButton, TextArea, icons};

const MOST_ROWS_SHOWN: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// To begin with.
    #[prop_or_default]
    pub names: Vec<String>,
    /// Nothing else of the list leaves this component.
    pub onnames: Callback<Vec<String>>,
}

#[component]
pub fn ClassPaste(Props { names, onnames }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let text = use_state(|| names.join("\n"));
    let table = use_state(|| ClassTable::of_names(names));
    let ontable = use_callback(
        (table.setter(), onnames.clone()),
        |changed: ClassTable, (table, onnames)| {
            onnames.emit(changed.names());
            table.set(changed);
        },
    );
    let ontext = use_callback(
        (app.clone(), text.setter(), ontable.clone()),
        |typed: String, (app, text, ontable)| {
            app.drop_errors();
            ontable.emit(ClassTable::read(&typed));
            text.set(typed);
        },
    );
    let onfile = use_callback((app.clone(), ontext.clone()), |file, (app, ontext)| {
        read_file(app, file, ontext.clone())
    });
    use_effect_with(onfile.clone(), move |onfile| {
        app.file_taker.replace(Some(onfile.clone()));
        move || drop(app.file_taker.take())
    });

    let names = table.names();
    html! {
        <div class="stack class-paste">
            <TextArea
                label={texts::LIST}
                testid="roster"
                value={String::clone(&text)}
                placeholder={texts::LIST_EXAMPLE.get(language)}
                oninput={ontext}
            />
            <FileButton
                icon={icons::UPLOAD}
                label={texts::OPEN_LIST}
                testid="roster-file"
                {onfile}
            />
            if table.width() > 1 || table.heading_rows > 0 {
                { marked_table(&table, &ontable, language) }
            }
            <p
                class="quiet"
                data-testid="roster-names"
            >
                if !names.is_empty() {
                    { texts::read(names.len(), names[..names.len().min(MOST_ROWS_SHOWN)].join(", ")).get(language) }
                }
            </p>
        </div>
    }
}

fn marked_table(table: &ClassTable, ontable: &Callback<ClassTable>, language: Language) -> Html {
    let is_name = |column: usize| table.name_columns.contains(&column);
    let toggle = |column: usize| {
        let mut changed = table.clone();
        changed.toggle_column(column);
        ontable.reform(move |()| changed.clone())
    };
    let label = |column: usize| {
        if is_name(column) {
            texts::IS_NAME
        } else {
            texts::NOT_KEPT
        }
    };
    let before = table.clone();
    let onheading = ontable.reform(move |has_heading| ClassTable {
        heading_rows: usize::from(has_heading),
        ..before.clone()
    });
    html! {
        <>
            <div
                class="class-table"
                tabindex="0"
                role="group"
                aria-label={texts::LIST.get(language)}
            >
                <table>
                    <thead>
                        <tr>
                            for column in 0..table.width() {
                                <th scope="col">
                                    <Button
                                        icon={if is_name(column) { icons::CHECK } else { icons::CLOSE }}
                                        label={label(column)}
                                        testid="name-column"
                                        pressed={is_name(column)}
                                        once=true
                                        onpress={toggle(column)}
                                    />
                                </th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for (index, row) in table.rows.iter().enumerate().take(MOST_ROWS_SHOWN) {
                            <tr>
                                for (column, cell) in row.iter().enumerate() {
                                    <td
                                        class={classes!((is_name(column) && index >= table.heading_rows).then_some("kept"))}
                                        dir="auto"
                                    >
                                        { cell }
                                    </td>
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            <Checkbox
                label={texts::HAS_HEADING}
                checked={table.heading_rows > 0}
                onchange={onheading}
            />
        </>
    }
}

fn read_file(app: &App, file: File, ontext: Callback<String>) {
    let options = ReadOptions {
        language: app.language(),
        encoding: None,
    };
    app.run_job(library::READING_FILES, async move |app, job| {
        let contents = Reader::default()
            .read(&file, &options, &|| job.goes_on())
            .await
            .map_err(Message::from);
        let text = contents.and_then(|contents| {
            let sheet = contents
                .sheets
                .get(contents.first_list())
                .ok_or(ListError::Empty)?;
            Ok(sheet.text.clone()?)
        });
        match text {
            Ok(text) => ontext.emit(text),
            Err(error) => app.fail(error.about(&file.name())),
        }
    });
}
