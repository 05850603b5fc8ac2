use serde::{Deserialize, Serialize};

use super::deals::is_winnable;
use super::{ProgramEditor, Script, Tool};
use crate::engine::{Chance, Id, Named};
use crate::games::mosaic::{Colour, Deal, Level, Setup, Source};

/// What turns a level into a task.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brief {
    pub instruction: String,
    pub tools: Vec<Tool>,
    /// The fixed deal in letters. `None` shuffles.
    pub queue: Option<String>,
    /// The program that a pupil begins with.
    pub start: String,
    /// The most blocks that earn three stars.
    pub par: Option<u32>,
}

/// An uploaded or drawn level is shuffled and offers every block.
impl Default for Brief {
    fn default() -> Self {
        Self {
            instruction: String::new(),
            tools: Tool::ALL.into(),
            queue: None,
            start: String::new(),
            par: None,
        }
    }
}

impl Brief {
    pub fn offer(&mut self, tool: Tool, is_offered: bool) {
        let is_wanted = |&other: &Tool| {
            if other == tool {
                is_offered
            } else {
                self.tools.contains(&other)
            }
        };
        self.tools = Tool::ALL.iter().copied().filter(is_wanted).collect();
    }

    /// For a program that solves the task.
    pub fn stars(&self, blocks: u32) -> usize {
        self.par.map_or(3, |par| {
            1 + usize::from(blocks <= par) + usize::from(blocks <= par.saturating_mul(2))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub level: Level,
    pub brief: Brief,
    fixed: Option<Setup>,
}

impl Task {
    /// A fixed deal that no longer suits the level, which may have been redrawn, gives way to a
    /// fair one.
    pub fn new(level: Level, brief: Brief) -> Self {
        let pieces = level.board().wanted();
        let only_order = pieces
            .iter()
            .all(|&colour| colour == pieces[0])
            .then(|| Colour::letters(&pieces));
        let fixed = brief.queue.clone().or(only_order).map(|letters| {
            let given = Setup::with_queue(level.clone(), &letters).filter(is_winnable);
            given.unwrap_or_else(|| fair_deal(&level, &mut Chance::new(0)))
        });
        Self {
            level,
            brief,
            fixed,
        }
    }

    pub fn fixed_deal(&self) -> Option<&Setup> {
        self.fixed.as_ref()
    }

    /// Whether the fixed order that the brief asks for has had to give way.
    pub fn has_changed_order(&self) -> bool {
        let dealt = self
            .fixed
            .as_ref()
            .map(|deal| Colour::letters(deal.queue()));
        self.brief
            .queue
            .as_ref()
            .is_some_and(|asked| Some(asked) != dealt.as_ref())
    }

    pub fn deal(&self, chance: &mut Chance) -> Setup {
        self.fixed
            .clone()
            .unwrap_or_else(|| fair_deal(&self.level, chance))
    }

    /// The key of the fewest blocks that have solved it. It follows from what a program faces.
    pub fn best_key(&self) -> String {
        let tools: String = self.brief.tools.iter().map(|tool| tool.name()).collect();
        let queue = self
            .fixed
            .as_ref()
            .map(|deal| Colour::letters(deal.queue()))
            .unwrap_or_default();
        format!(
            "program:{}",
            Id::of(self.level.layout().to_file() + &tools + &queue)
        )
    }
}

fn fair_deal(level: &Level, chance: &mut Chance) -> Setup {
    Setup::deal(level.clone(), Source::Own, "", Deal::Fair, chance)
}

impl Task {
    /// The program that the task begins with, as it would be saved.
    pub fn starting_script(&self) -> Script {
        ProgramEditor::new(&Script::of(&self.brief.start), &self.brief.tools).script()
    }
}
