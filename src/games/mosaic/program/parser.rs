//! Reads a program's text, in any of the three languages or a mixture of them.

use std::collections::HashMap;

use super::words::{forms, is_name};
use super::{DEEPEST, Line, MOST_BLOCKS, MOST_REPEATS, Program, Test, Tool, Word};
use crate::formats::text::{clean, is_blank, plain};

/// Room for the longest program at the deepest indent.
pub const MOST_TEXT_BYTES: usize = 500_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgramError {
    /// From 1.
    pub line: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    UnknownWord(String),
    NotOffered(Tool),
    NoCount,
    NoTest,
    BadName,
    NameTaken(String),
    NoOpening,
    Unclosed,
    StrayBrace,
    StrayElse,
    TooLong,
    TooDeep,
}

struct Token<'a> {
    line: usize,
    typed: &'a str,
    plain: String,
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for (line, row) in (1..).zip(text.lines()) {
        let words = row.split(|sign| is_blank(sign) || sign == ',' || sign == ';');
        for piece in words.flat_map(|word| word.split_inclusive(['{', '}'])) {
            let (word, brace) = piece.split_at(piece.trim_end_matches(['{', '}']).len());
            let parts = [word, brace].into_iter().filter(|typed| !typed.is_empty());
            tokens.extend(parts.map(|typed| Token {
                line,
                typed,
                plain: plain(typed),
            }));
        }
    }
    tokens
}

struct Parser<'a> {
    rest: &'a [Token<'a>],
    /// Of the token taken last. What is missing after it is missing there.
    line: usize,
    forms: Vec<(Word, Vec<String>)>,
    /// Each own command as it is spelled, and whether its definition has been passed.
    names: HashMap<&'a str, (&'a str, bool)>,
    lines: Vec<Line>,
    /// Each open block's line in the text, and whether an `else` may follow it.
    open: Vec<(usize, bool)>,
}

impl Program {
    /// # Errors
    /// With the first mistake, or the first block that is not among `tools`.
    pub fn parse(text: &str, tools: &[Tool]) -> Result<Self, ProgramError> {
        if text.len() > MOST_TEXT_BYTES {
            return Err(ProgramError {
                line: text.lines().count(),
                fault: Fault::TooLong,
            });
        }
        let text = clean(text);
        let tokens = tokens(&text);
        let mut blocks = 0;
        let mut parser = Parser::new(&tokens);
        while !parser.rest.is_empty() {
            let read = parser.command().and_then(|line| {
                blocks += usize::from(line.is_block());
                match line.tool() {
                    Some(tool) if !tools.contains(&tool) => Err(Fault::NotOffered(tool)),
                    _ if blocks > MOST_BLOCKS => Err(Fault::TooLong),
                    _ => parser.add(line),
                }
            });
            read.map_err(|fault| ProgramError {
                line: parser.line,
                fault,
            })?;
        }
        match parser.open.pop() {
            Some((line, _)) => Err(ProgramError {
                line,
                fault: Fault::Unclosed,
            }),
            None => Ok(Self(parser.lines)),
        }
    }
}

impl<'a> Parser<'a> {
    fn new(tokens: &'a [Token<'a>]) -> Self {
        let forms = forms();
        let mut names = HashMap::new();
        let defines = |token: &Token| {
            forms
                .iter()
                .any(|(word, form)| *word == Word::Head(Tool::Define) && form[0] == token.plain)
        };
        // A command may be used above its definition.
        for pair in tokens.windows(2).filter(|pair| defines(&pair[0])) {
            names
                .entry(pair[1].plain.as_str())
                .or_insert((pair[1].typed, false));
        }
        Self {
            rest: tokens,
            line: 1,
            forms,
            names,
            lines: Vec::new(),
            open: Vec::new(),
        }
    }

    fn token(&mut self, fits: impl Fn(&Token) -> bool) -> Option<&'a Token<'a>> {
        let token = self.rest.first().filter(|token| fits(token))?;
        self.rest = &self.rest[1..];
        self.line = token.line;
        Some(token)
    }

    fn word(&mut self, fits: impl Fn(Word) -> bool) -> Option<Word> {
        let comes = |form: &[String]| {
            self.rest
                .iter()
                .map(|token| &token.plain)
                .take(form.len())
                .eq(form)
        };
        let (word, form) = self
            .forms
            .iter()
            .find(|(word, form)| fits(*word) && comes(form))?;
        self.line = self.rest[form.len() - 1].line;
        self.rest = &self.rest[form.len()..];
        Some(*word)
    }

    fn command(&mut self) -> Result<Line, Fault> {
        Ok(match self.word(Word::is_reserved) {
            Some(Word::Move(direction)) => Line::Move(direction),
            Some(Word::Head(Tool::Repeat)) => Line::Repeat(self.count().ok_or(Fault::NoCount)?),
            Some(Word::Head(Tool::Until)) => Line::Until,
            Some(Word::Head(Tool::If)) => Line::If(self.test().ok_or(Fault::NoTest)?),
            Some(Word::Head(Tool::While)) => Line::While(self.test().ok_or(Fault::NoTest)?),
            Some(Word::Head(Tool::Define)) => Line::Define(self.new_name()?),
            Some(_) => return Err(Fault::StrayElse),
            None => return self.brace_or_call(),
        })
    }

    fn brace_or_call(&mut self) -> Result<Line, Fault> {
        let token = self.token(|_| true).ok_or(Fault::Unclosed)?;
        match (token.typed, self.open.last().copied()) {
            ("}", Some((_, true))) if self.word(|word| word == Word::Else).is_some() => {
                Ok(Line::Else)
            }
            ("}", Some(_)) => Ok(Line::End),
            ("{" | "}", _) => Err(Fault::StrayBrace),
            (typed, _) => {
                let name = self
                    .names
                    .get(token.plain.as_str())
                    .ok_or_else(|| Fault::UnknownWord(typed.into()))?;
                Ok(Line::Call(name.0.into()))
            }
        }
    }

    fn count(&mut self) -> Option<u8> {
        let digits = self.token(|token| token.typed.bytes().all(|byte| byte.is_ascii_digit()))?;
        digits
            .typed
            .parse()
            .ok()
            .filter(|times| (1..=MOST_REPEATS).contains(times))
    }

    fn test(&mut self) -> Option<Test> {
        if let Word::Colour(colour) = self.word(|word| !word.is_reserved())? {
            return Some(Test::Is(colour));
        }
        let Word::Move(direction) = self.word(|word| matches!(word, Word::Move(_)))? else {
            return None;
        };
        Some(Test::Free(direction))
    }

    fn new_name(&mut self) -> Result<String, Fault> {
        self.rest
            .first()
            .filter(|token| is_name(token.typed, &self.forms))
            .ok_or(Fault::BadName)?;
        let token = self.token(|_| true).ok_or(Fault::BadName)?;
        match self.names.insert(&token.plain, (token.typed, true)) {
            Some((_, true)) => Err(Fault::NameTaken(token.typed.into())),
            _ => Ok(token.typed.into()),
        }
    }

    fn add(&mut self, line: Line) -> Result<(), Fault> {
        self.open.pop_if(|_| !line.is_block());
        if line.is_head() || line == Line::Else {
            self.token(|token| token.typed == "{")
                .ok_or(Fault::NoOpening)?;
            self.open.push((self.line, matches!(line, Line::If(_))));
        }
        self.lines.push(line);
        if self.open.len() > DEEPEST {
            Err(Fault::TooDeep)
        } else {
            Ok(())
        }
    }
}
