//! A program while it is built, as blocks and as text, with undo.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Line, Program, ProgramError, Refusal, Test, Tool};
use crate::engine::{Direction, History, Language, Named};
use crate::games::mosaic::Colour;

/// A program as it is stored and shared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script {
    /// In English.
    pub program: String,
    /// The text view while it has a mistake.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub typed: Option<String>,
}

impl Script {
    pub fn of(text: &str) -> Self {
        Self {
            program: text.into(),
            typed: None,
        }
    }
}

#[derive(Clone, Default, PartialEq)]
struct Draft {
    program: Rc<Program>,
    /// Typing is never rewritten under the fingers.
    typed: Option<(Language, String)>,
    error: Option<ProgramError>,
}

/// A gap is the place before the line with that index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// One of [`ProgramEditor::palette`], into a gap or else at the cursor.
    Add(usize, Option<usize>),
    /// The block of a line, into a gap.
    Move(usize, usize),
    /// The selected block, past the line above or below it.
    Shift(Direction),
    /// The block of a line, or else the selected one.
    Remove(Option<usize>),
    Adjust(usize, Line),
    Cursor(usize),
    Type(Language, String),
    /// Back to the blocks' own text.
    DiscardText,
    Replace(Script),
    Undo,
    Redo,
}

pub struct ProgramEditor {
    /// Typing in one go is undone together.
    history: History<Draft, ()>,
    tools: Vec<Tool>,
    /// The gap that takes the next block. The line before it is the selected one.
    pub cursor: usize,
}

impl ProgramEditor {
    pub fn new(script: &Script, tools: &[Tool]) -> Self {
        let mut editor = Self {
            history: History::new(Draft::default()),
            tools: tools.into(),
            cursor: 0,
        };
        editor.history = History::new(editor.read(script));
        editor.cursor = editor.program().lines().len();
        editor
    }

    pub fn program(&self) -> &Rc<Program> {
        &self.history.now().program
    }

    /// While the text has a mistake, the blocks show its last readable state and cannot be changed.
    pub fn error(&self) -> Option<&ProgramError> {
        self.history.now().error.as_ref()
    }

    /// Also a block that the task does not offer. That keeps the program from running, but not from being mended as blocks.
    pub fn mistake(&self) -> Option<ProgramError> {
        let is_forbidden = |tool: Tool| !self.tools.contains(&tool);
        let has_forbidden = self
            .program()
            .lines()
            .iter()
            .filter_map(Line::tool)
            .any(is_forbidden);
        let typed = self.history.now().typed.as_ref();
        let forbidden = || {
            Program::parse(
                &self.text(typed.map_or(Language::English, |typed| typed.0)),
                &self.tools,
            )
            .err()
        };
        self.error()
            .cloned()
            .or_else(|| has_forbidden.then(forbidden)?)
    }

    pub fn text(&self, language: Language) -> String {
        match &self.history.now().typed {
            Some((typed_in, text)) if *typed_in == language || self.error().is_some() => {
                text.clone()
            }
            _ => self.program().text(language),
        }
    }

    pub fn script(&self) -> Script {
        Script {
            program: self.program().text(Language::English),
            typed: self.error().map(|_| self.text(Language::English)),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// The blocks on offer, each as its lines.
    pub fn palette(&self) -> Vec<Vec<Line>> {
        let red = Test::Is(Colour::Red);
        let free = Test::Free(Direction::Right);
        let holders = [
            vec![Line::Repeat(3), Line::End],
            vec![Line::Until, Line::End],
            vec![Line::If(red), Line::End],
            vec![Line::If(red), Line::Else, Line::End],
            vec![Line::While(free), Line::End],
            vec![Line::Define(self.program().free_name()), Line::End],
        ];
        let moves = Direction::ALL
            .iter()
            .map(|&direction| vec![Line::Move(direction)]);
        let calls = self
            .program()
            .names()
            .map(|name| vec![Line::Call(name.into())]);
        let is_offered = |block: &Vec<Line>| {
            block[0]
                .tool()
                .is_none_or(|tool| self.tools.contains(&tool))
        };
        moves
            .chain(holders)
            .chain(calls)
            .filter(is_offered)
            .collect()
    }

    /// # Errors
    /// When the program would pass a limit, or a name cannot be used. Nothing changes then.
    pub fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        match edit {
            Edit::Type(language, text) => {
                self.history
                    .change(self.typed(self.program().clone(), language, text), Some(()));
                self.cursor = usize::MAX;
            }
            Edit::DiscardText => self.set(Program::clone(self.program())),
            Edit::Replace(script) => {
                self.history.change(self.read(&script), None);
                self.cursor = usize::MAX;
            }
            Edit::Undo | Edit::Redo => {
                let lines_after = self.program().lines().len() - self.cursor;
                if edit == Edit::Undo {
                    self.history.undo()
                } else {
                    self.history.redo()
                }
                self.cursor = self.program().lines().len().saturating_sub(lines_after);
            }
            Edit::Cursor(gap) => self.cursor = gap,
            _ if self.error().is_some() => {}
            _ => self.rearrange(edit)?,
        }
        self.cursor = self.cursor.min(self.program().lines().len());
        Ok(())
    }

    fn rearrange(&mut self, edit: Edit) -> Result<(), Refusal> {
        let program = self.program().clone();
        let end = program.lines().len();
        let selected = self.cursor.checked_sub(1);
        let span = |line: Option<usize>| line.filter(|&at| at < end).map(|at| program.span(at));
        match edit {
            Edit::Add(index, gap) => {
                let gap = gap.unwrap_or(self.cursor).min(end);
                let block = self.palette().get(index).cloned().unwrap_or_default();
                self.set(program.inserted(gap, &block)?);
                self.cursor = gap + 1;
            }
            Edit::Move(line, gap) => {
                if let Some(block) = span(Some(line))
                    .filter(|block| gap < block.start || (block.end + 1..=end).contains(&gap))
                {
                    let (moved, first) = program.moved(block, gap)?;
                    self.set(moved);
                    self.cursor = first + 1;
                }
            }
            Edit::Shift(direction) => {
                if let Some(block) = span(selected) {
                    let gap = if direction == Direction::Up {
                        block.start.saturating_sub(1)
                    } else {
                        block.end + 1
                    };
                    self.rearrange(Edit::Move(block.start, gap))?;
                }
            }
            Edit::Remove(line) => {
                if let Some(block) = span(line.or(selected)) {
                    self.cursor = block.start;
                    self.set(program.without(block));
                }
            }
            Edit::Adjust(line, head) if line < end => {
                self.set(program.adjusted(line, head)?);
                self.cursor = line + 1;
            }
            _ => {}
        }
        Ok(())
    }

    fn set(&mut self, program: Program) {
        self.history.change(
            Draft {
                program: Rc::new(program),
                ..Draft::default()
            },
            None,
        );
    }

    fn typed(&self, before: Rc<Program>, language: Language, text: String) -> Draft {
        let read = Program::parse(&text, Tool::ALL);
        Draft {
            error: read.clone().err(),
            program: read.map_or(before, Rc::new),
            typed: Some((language, text)),
        }
    }

    fn read(&self, script: &Script) -> Draft {
        let blocks = self.typed(Rc::default(), Language::English, script.program.clone());
        let draft = script.typed.clone().map_or(blocks.clone(), |text| {
            self.typed(blocks.program, Language::English, text)
        });
        Draft {
            typed: draft.typed.filter(|_| draft.error.is_some()),
            ..draft
        }
    }
}
