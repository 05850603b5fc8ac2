//! Draws the level editor.

use trojhra::games::mosaic::Cell;
use trojhra::i18n::{Message, Text, common, mosaic as texts};
use yew::prelude::*;

use super::board::{Scene, cell_class, position};
use super::editor::{Editor, Measure, Msg};
use super::picker::Picker;
use super::steering::Steering;
use crate::ui::fields::{entry_field, text_area, text_field};
use crate::ui::frame::{Frame, notices};
use crate::ui::game_page::undo_redo;
use crate::ui::icons;
use crate::ui::language::{language, t};
use crate::ui::shell::{Command, Dialog};
use crate::ui::widgets::{announcement, button, flag, group, paragraph, send, span, status, when};

const BRUSHES: &str = "rgby*!.";
/// With more rows or columns, a phone no longer shows the whole board, so arrows must pan it.
const MOST_WITHOUT_PANNING: usize = 18;

impl Editor {
    pub(super) fn draw(&self, ctx: &Context<Self>) -> Html {
        let (shell, link, board) = (&ctx.props().shell, ctx.link(), self.sketch.board());
        let (verdict, remark) = self.verdict();
        let playable = verdict.is_some();
        let [undo, redo] = undo_redo(
            (send(link, Msg::Undo), self.sketch.can_undo()),
            (send(link, Msg::Redo), self.sketch.can_redo()),
        );
        let tools = [
            undo,
            redo,
            button(icons::ADD, texts::CLEAR, send(link, Msg::Clear)).test_id("new").view(),
            button(icons::PLAY, texts::TRY, send(link, Msg::Try))
                .primary()
                .enabled(playable)
                .test_id("try")
                .view(),
            button(icons::CHECK, texts::SAVE, send(link, Msg::Save))
                .enabled(playable)
                .test_id("save")
                .view(),
            button(icons::DOWNLOAD, common::DOWNLOAD, send(link, Msg::Download))
                .enabled(playable)
                .test_id("download")
                .view(),
        ];
        let is_large = board.rows().max(board.cols()) > MOST_WITHOUT_PANNING;
        let panel = [
            status(remark),
            notices(shell),
            group("tools", tools),
            when(is_large, html! { <Steering on_step={link.callback(Msg::Cursor)} piece=0 /> }),
            text_field(
                t(common::NAME),
                &self.sketch.draft().name,
                t(texts::UNTITLED),
                link.callback(Msg::Rename),
            ),
            self.measures(ctx),
            text_area(texts::AS_TEXT, self.sketch.text().into(), "", link.callback(Msg::Type)),
        ];
        let (row, col) = board.row_col(self.cursor);
        let body = html! {
            <div class="editor" data-verdict={verdict}>
                {self.brushes(ctx)}
                {self.canvas(ctx)}
                {group("panel", panel)}
                {announcement(texts::cell_at(row + 1, col + 1, t(texts::cell(board[self.cursor]))).get(language()))}
            </div>
        };
        let open = button(icons::GRID, texts::OPEN, shell.on(Command::Show(Some(Dialog::Page))))
            .test_id("levels");
        let picker = html! { <Picker shell={shell.clone()} on_choose={link.callback(|chosen| Msg::Open(Some(chosen)))} /> };
        Frame {
            tools: vec![open.view()],
            body,
            dialog: Some((texts::LEVELS, picker)),
            ..Frame::default()
        }
        .view(shell)
    }

    fn verdict(&self) -> (Option<&'static str>, Html) {
        match self.level() {
            Err(error) if self.sketch.text_error().is_some() => (
                None,
                html! { <div role="alert">{paragraph("", &Message::from(error).get(language()))}</div> },
            ),
            Err(error) => (None, paragraph("tip", &Message::from(error).get(language()))),
            Ok(_) if !self.faults.is_empty() => (
                Some("lost"),
                paragraph("warning", &texts::unwinnable(self.faults.len()).get(language())),
            ),
            Ok(level) => (
                Some("winnable"),
                paragraph(
                    "good",
                    t(if level.order_is_free() {
                        texts::WINNABLE
                    } else {
                        texts::WINNABLE_IF_FAIR
                    }),
                ),
            ),
        }
    }

    fn brushes(&self, ctx: &Context<Self>) -> Html {
        let brush = |cell: Cell| {
            html! {
                <button class="button" aria-pressed={flag(cell == self.brush)} data-brush={cell.to_char().to_string()} onclick={send(ctx.link(), Msg::Brush(cell)).reform(|_| ())}>
                    <i class={cell_class(cell.wanted().map_or(cell, Cell::Filled))} />{span("", t(texts::cell(cell)))}
                </button>
            }
        };
        html! { <div class="brushes" role="group" aria-label={t(texts::BRUSH)}>{for BRUSHES.chars().filter_map(Cell::from_char).map(brush)}</div> }
    }

    fn canvas(&self, ctx: &Context<Self>) -> Html {
        let (link, board) = (ctx.link(), self.sketch.board());
        let pointer = |message: fn(i32, i32) -> Msg| {
            link.batch_callback(move |event: PointerEvent| {
                (event.is_primary() && event.buttons() == 1)
                    .then(|| message(event.client_x(), event.client_y()))
            })
        };
        let lift = link.callback(|_: PointerEvent| Msg::Lift);
        let onkeydown = link.batch_callback(|event: KeyboardEvent| {
            let key = event.key();
            let cell = key.chars().next().filter(|_| {
                key.len() == 1 && !event.meta_key() && event.ctrl_key() == event.alt_key()
            });
            cell.and_then(Cell::from_char).map(|cell| Msg::Stamp(Some(cell)))
        });
        let (size, scale) =
            (self.sketch.draft().layout.size, ctx.props().shell.settings.board_view);
        let cursor = html! { <div class="on-cell cursor" style={position(board, self.cursor)} /> };
        html! {
            <div
                class="stage"
                role="application"
                tabindex="0"
                aria-label={t(texts::CANVAS)}
                onpointerdown={pointer(Msg::Press)}
                onpointermove={pointer(Msg::Drag)}
                onpointerup={&lift}
                onpointerleave={lift}
                {onkeydown}
            >
                {Scene { board, size, faults: &self.faults, scale, focus: self.focus }.view(vec![cursor])}
            </div>
        }
    }

    fn measures(&self, ctx: &Context<Self>) -> Html {
        let (board, size) = (self.sketch.board(), self.sketch.draft().layout.size);
        let field = |label: Text, value: usize, measure: Measure| {
            entry_field(
                label,
                "number",
                value.to_string(),
                ctx.link().callback(move |text| Msg::Set(measure, text)),
            )
        };
        group(
            "measures",
            [
                field(texts::ROWS, board.rows(), Measure::Rows),
                field(texts::COLUMNS, board.cols(), Measure::Columns),
                field(texts::CELL_HEIGHT, size.height as usize, Measure::CellHeight),
                field(texts::CELL_WIDTH, size.width as usize, Measure::CellWidth),
            ],
        )
    }
}
