//! Draws the deck maker.

use trojhra::i18n::{Text, common, pexeso as texts};
use trojhra::import::{Choices, List, Remark};
use yew::prelude::*;

use super::deck_list::DeckList;
use super::maker::{Maker, Msg};
use super::pair_row::preview;
use crate::ui::fields::{checkbox, named_select, number_select, text_area, text_field};
use crate::ui::frame::{Frame, notices};
use crate::ui::icons;
use crate::ui::language::{language, t};
use crate::ui::route::Route;
use crate::ui::share::share_button;
use crate::ui::shell::{Command, Dialog, Launch};
use crate::ui::widgets::{
    button, file_button, group, heading, list_item, paragraph, send, status, subtitle, when,
};

impl Maker {
    pub(super) fn draw(&self, ctx: &Context<Self>) -> Html {
        let (shell, link, deck) = (&ctx.props().shell, ctx.link(), self.draft.deck());
        let on_files = shell.app.reform(Command::Open);
        let sources = [
            text_area(
                texts::PASTE,
                self.source.clone(),
                t(texts::PASTE_EXAMPLE),
                link.callback(Msg::Type),
            ),
            self.list.as_ref().map(|list| self.layout(ctx, list)).unwrap_or_default(),
            file_button(icons::UPLOAD, texts::UPLOAD_LIST, "deck-file", None, on_files.clone()),
            file_button(
                icons::PICTURE,
                texts::ADD_PICTURES,
                "picture-files",
                Some("image/*"),
                on_files,
            ),
            checkbox(texts::WITH_FILE_NAME, self.with_file_name, link.callback(Msg::WithFileName)),
        ];
        let has_pairs = !deck.pairs.is_empty();
        let actions = [
            text_field(t(common::NAME), &deck.name, t(texts::UNTITLED), link.callback(Msg::Rename)),
            button(icons::PLAY, common::PLAY, send(link, Msg::Leave(Route::Pexeso)))
                .primary()
                .enabled(has_pairs)
                .test_id("play")
                .view(),
            button(icons::PRINT, texts::PRINT, send(link, Msg::Leave(Route::Print)))
                .enabled(has_pairs)
                .test_id("print")
                .view(),
            button(icons::DOWNLOAD, texts::EXPORT, send(link, Msg::ExportFile))
                .enabled(has_pairs)
                .test_id("export")
                .view(),
            button(icons::DOWNLOAD, texts::EXPORT_CSV, send(link, Msg::ExportCsv))
                .enabled(has_pairs && deck.is_text())
                .test_id("export-csv")
                .view(),
        ];
        let count = if self.reading > 0 {
            t(texts::READING_PICTURES).into()
        } else {
            texts::pairs(deck.pairs.len()).get(language())
        };
        let summary = [
            status(subtitle(&count)),
            when(
                self.draft.can_restore(),
                button(icons::UNDO, texts::RESTORE_PAIR, send(link, Msg::RestorePair))
                    .test_id("undo")
                    .view(),
            ),
        ];
        let pairs = [
            notices(shell),
            group("row actions", actions),
            group("row", summary),
            self.list
                .as_ref()
                .filter(|list| !list.remarks.is_empty())
                .map(|list| remarks(&list.remarks))
                .unwrap_or_default(),
            when(!has_pairs, paragraph("quiet", t(texts::EMPTY_PREVIEW))),
            group("pairs", [preview(&deck.pairs, &deck.faults(), shell.language, &self.on_edit)]),
            button(icons::ADD, texts::ADD_PAIR, send(link, Msg::AddPair))
                .test_id("add-pair")
                .view(),
        ];
        let tools = vec![
            button(
                icons::ADD,
                texts::NEW_DECK,
                shell.on(Command::Go(Route::DeckMaker, Launch::Deck(String::new()))),
            )
            .test_id("new")
            .view(),
            button(icons::GRID, texts::DECKS, shell.on(Command::Show(Some(Dialog::Page))))
                .test_id("decks")
                .view(),
            when(has_pairs, share_button(send(link, Msg::Share))),
        ];
        let on_play = shell.app.reform(|id| Command::Go(Route::Pexeso, Launch::Deck(id)));
        let list = html! { <DeckList shell={shell.clone()} {on_play} on_delete={link.callback(Msg::Deleted)} /> };
        let body = group("maker", [group("stack sources", sources), group("stack", pairs)]);
        Frame { tools, body, dialog: Some((texts::DECKS, list)), ..Frame::default() }.view(shell)
    }

    /// What the reader chose, for the teacher to overrule.
    fn layout(&self, ctx: &Context<Self>, list: &List) -> Html {
        let (choose, choices, columns) =
            (ctx.link().callback(Msg::Choose), self.choices, list.columns);
        let column = |label: Text, side: usize| {
            let set = choose.reform(move |column| Choices {
                columns: Some(if side == 0 { [column, columns[1]] } else { [columns[0], column] }),
                ..choices
            });
            let count = list.column_count.max(columns[side] + 1);
            number_select(
                label,
                (0..count).collect(),
                columns[side],
                &|column| texts::column(column + 1).get(language()),
                set,
            )
        };
        let set_separator = choose.reform(move |separator| Choices {
            separator: Some(separator),
            columns: None,
            ..choices
        });
        group(
            "layout",
            [
                named_select(
                    t(texts::SEPARATOR),
                    list.separator,
                    |separator| t(texts::separator(separator)),
                    set_separator,
                ),
                column(texts::FRONT, 0),
                column(texts::BACK, 1),
                checkbox(
                    texts::HAS_HEADING,
                    list.heading,
                    choose.reform(move |on| Choices { heading: Some(on), ..choices }),
                ),
            ],
        )
    }
}

fn remarks(remarks: &[Remark]) -> Html {
    let title = texts::remarks(remarks.len()).get(language());
    let line = |remark: &Remark| {
        let (place, reason) = (
            texts::line(remark.line).get(language()),
            texts::reason(remark.reason).get(language()),
        );
        list_item(&format!("{place} ({reason}): {}", remark.excerpt))
    };
    html! {
        <section class="remarks tip" tabindex="0" aria-label={title.clone()}>
            {heading(&title)}
            <ul>{for remarks.iter().map(line)}</ul>
        </section>
    }
}
