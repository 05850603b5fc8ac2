//! The paragraphs and tables of Word's and LibreOffice's XML.
//!
//! An `.ods` is read here too. It holds each cell as it is shown, which calamine passes over.

use std::collections::{HashMap, HashSet};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape};

use super::grid::{COLUMNS, Grid};
use crate::import::contents::{Contents, FileError, Foreign, LeftOut, Sheet};
use crate::import::scripts::Script;

/// What is not the document's own text as it stands: comments, deletions, codes and stand-ins.
const SKIPPED: [&str; 10] = [
    "annotation",
    "note",
    "tracked-changes",
    "del",
    "moveFrom",
    "instrText",
    "Fallback",
    "pPr",
    "desc",
    "number",
];
const PICTURES: [&str; 4] = ["drawing", "pict", "object", "image"];

#[derive(Default)]
struct Page {
    sheets: Vec<Sheet>,
    grid: Grid,
    is_workbook: bool,
    sheet_name: String,
    is_hidden: bool,
    hiding_styles: HashSet<String>,
    row: usize,
    /// The row's cells so far, each with its column.
    cells: Vec<(usize, String)>,
    column: usize,
    /// How many rows and columns the present ones stand for, and how many the cell spans.
    repeats: [usize; 2],
    span: usize,
    /// How many cells deep the reader is. A table inside a cell is that cell's text.
    depth: usize,
    paragraphs: usize,
    text: String,
    /// LibreOffice's text styles that raise or lower, and the style being declared.
    styles: HashMap<String, Script>,
    style: String,
    /// For each open run, its script and where its text starts.
    runs: Vec<(Option<Script>, usize)>,
}

pub(super) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let found = element
        .attributes()
        .flatten()
        .find(|found| found.key.local_name().as_ref() == name)?;
    Some(escape::unescape(&found.value).ok()?.into_owned())
}

fn count(element: &BytesStart, name: &str) -> usize {
    attribute(element, name)
        .and_then(|count| count.parse::<u32>().ok())
        .map_or(1, |count| count.max(1) as usize)
}

/// By the relationships of a whole Office file.
pub(super) fn main_part(relations: &[u8]) -> Option<String> {
    let mut reader = Reader::from_reader(relations);
    loop {
        match reader.read_event().ok()? {
            Event::Start(element) | Event::Empty(element)
                if attribute(&element, "Type")
                    .is_some_and(|kind| kind.ends_with("/officeDocument")) =>
            {
                return Some(
                    attribute(&element, "Target")?
                        .trim_start_matches('/')
                        .into(),
                );
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}

pub(super) fn open(xml: &[u8]) -> Result<Contents, FileError> {
    let mut reader = Reader::from_reader(xml);
    let mut page = Page::default();
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(|_| FileError::Damaged)? {
            Event::Start(element) => match element.local_name().as_ref() {
                "presentation" => return Err(Foreign::Slides.into()),
                name if SKIPPED.contains(&name) || PICTURES.contains(&name) => {
                    if PICTURES.contains(&name) {
                        page.grid.leave_out(LeftOut::Pictures);
                    }
                    reader
                        .read_to_end(element.name())
                        .map_err(|_| FileError::Damaged)?;
                }
                name => page.start(name, &element),
            },
            Event::End(element) => page.end(element.local_name().as_ref()),
            // Between elements, a line break only indents the XML.
            Event::Text(text) if text.contains('\n') && text.trim().is_empty() => {}
            Event::Text(text) => page.write(&text),
            Event::GeneralRef(name) => page.write(
                &escape::unescape(&format!("&{};", &*name)).map_err(|_| FileError::Damaged)?,
            ),
            Event::Eof => break,
            _ => {}
        }
        if page.grid.error().is_some() && page.sheets.is_empty() {
            break;
        }
    }
    page.end_sheet();
    Ok(Contents::of(page.sheets))
}

impl Page {
    fn start(&mut self, name: &str, element: &BytesStart) {
        let is_outer = self.depth == 0;
        match name {
            "spreadsheet" => self.is_workbook = true,
            "table" if is_outer && self.is_workbook => {
                self.sheet_name = attribute(element, "name").unwrap_or_default();
                self.is_hidden = attribute(element, "style-name")
                    .is_some_and(|name| self.hiding_styles.contains(&name));
            }
            "table-properties" if attribute(element, "display").as_deref() == Some("false") => {
                self.hiding_styles.insert(self.style.clone());
            }
            "tr" | "table-row" if is_outer => {
                self.repeats[0] = count(element, "number-rows-repeated")
            }
            "tc" | "table-cell" | "covered-table-cell" => {
                if is_outer {
                    self.repeats[1] = count(element, "number-columns-repeated");
                    self.span = 1;
                }
                self.depth += 1;
            }
            "gridSpan" if self.depth == 1 => self.span = count(element, "val"),
            "p" | "h" => self.paragraphs += 1,
            "s" => self.write(&" ".repeat(count(element, "c").min(4))),
            "tab" => self.write("\t"),
            "br" | "cr" | "line-break" => self.write("\n"),
            "noBreakHyphen" => self.write("-"),
            "r" | "span" => {
                let script = attribute(element, "style-name")
                    .and_then(|name| self.styles.get(&name).copied());
                self.runs.push((script, self.text.len()));
            }
            "vertAlign" => {
                let script =
                    attribute(element, "val").and_then(|position| Script::named(&position));
                self.runs
                    .last_mut()
                    .into_iter()
                    .for_each(|run| run.0 = script);
            }
            "style" => self.style = attribute(element, "name").unwrap_or_default(),
            "text-properties" => {
                let script = attribute(element, "text-position")
                    .and_then(|position| Script::named(&position));
                self.styles
                    .extend(script.map(|script| (self.style.clone(), script)));
            }
            _ => {}
        }
    }

    fn end(&mut self, name: &str) {
        match name {
            "table" if self.depth == 0 && self.is_workbook => self.end_sheet(),
            "tr" | "table-row" if self.depth == 0 => self.end_row(),
            "tc" | "table-cell" | "covered-table-cell" => {
                self.depth = self.depth.saturating_sub(1);
                if self.depth == 0 {
                    self.end_cell();
                }
            }
            "p" | "h" => {
                self.paragraphs = self.paragraphs.saturating_sub(1);
                if self.depth == 0 && self.paragraphs == 0 {
                    self.end_paragraph();
                } else {
                    self.text.push('\n');
                }
            }
            "r" | "span" => {
                if let Some((Some(script), start)) = self.runs.pop()
                    && self.text.is_char_boundary(start)
                {
                    let run = self.text.split_off(start);
                    self.text += &script.write(&run);
                }
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if self.paragraphs > 0 {
            self.text += text;
        }
    }

    fn end_cell(&mut self) {
        let text = std::mem::take(&mut self.text);
        if !text.trim().is_empty() && self.cells.len() <= COLUMNS {
            let columns =
                (0..self.repeats[1].min(COLUMNS + 1)).map(|step| self.column.saturating_add(step));
            self.cells
                .extend(columns.map(|column| (column, text.trim().into())));
        }
        self.column = self.column.saturating_add(self.repeats[1].max(self.span));
    }

    fn end_row(&mut self) {
        let cells = std::mem::take(&mut self.cells);
        let lines = cells.first().map_or(1, |cell| cell.1.lines().count());
        if !self.is_workbook
            && cells.len() > 1
            && lines > 1
            && cells.iter().all(|cell| cell.1.lines().count() == lines)
        {
            return self.end_stacked_row(&cells, lines);
        }
        let is_in_reach = cells.first().is_some_and(|cell| cell.0 < COLUMNS);
        for step in 0..if is_in_reach { self.repeats[0] } else { 1 } {
            let filled = self.grid.filled_rows();
            cells.iter().for_each(|(column, text)| {
                self.grid.put(self.row.saturating_add(step), *column, text)
            });
            if self.grid.filled_rows() == filled {
                break;
            }
        }
        self.row = self.row.saturating_add(self.repeats[0].max(1));
        self.column = 0;
    }

    /// People also type a whole column of words into one cell.
    fn end_stacked_row(&mut self, cells: &[(usize, String)], lines: usize) {
        let mut columns: Vec<_> = cells
            .iter()
            .map(|(column, text)| (*column, text.lines()))
            .collect();
        for _ in 0..lines {
            for (column, words) in &mut columns {
                self.grid
                    .put(self.row, *column, words.next().unwrap_or_default());
            }
            self.row = self.row.saturating_add(1);
        }
        self.grid.leave_out(LeftOut::Stacking);
        self.column = 0;
    }

    /// Tabs that line a typed list up count as one.
    fn end_paragraph(&mut self) {
        for line in std::mem::take(&mut self.text).split('\n') {
            let cells = line.split('\t').filter(|cell| !cell.trim().is_empty());
            cells
                .enumerate()
                .for_each(|(column, cell)| self.grid.put(self.row, column, cell));
            self.row = self.row.saturating_add(1);
        }
    }

    fn end_sheet(&mut self) {
        let sheet = std::mem::take(&mut self.grid).into_sheet(&self.sheet_name);
        self.sheets.extend((!self.is_hidden).then_some(sheet));
        self.row = 0;
    }
}
