//! The lines of a very long list that are on show. A browser takes longer over a key in a field of
//! 10,000 lines than a typist does.

/// Up to here a list is shown whole.
const MOST_LINES: usize = 3000;
pub const EXCERPT_LINES: usize = 500;

/// It counts the hidden lines, so that adding or deleting a line moves none across its edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Excerpt {
    pub above: usize,
    below: usize,
}

pub fn line_count(text: &str) -> usize {
    text.split('\n').count()
}

impl Excerpt {
    pub fn after(above: usize, text: &str) -> Self {
        Self {
            above,
            below: line_count(text).saturating_sub(above + EXCERPT_LINES),
        }
    }

    /// This one, unless the text has changed too much for it.
    pub fn fitted(self, text: &str) -> Self {
        let lines = line_count(text);
        if lines <= MOST_LINES {
            Self::default()
        } else if (1..=MOST_LINES).contains(&lines.saturating_sub(self.above + self.below)) {
            self
        } else {
            Self::after(0, text)
        }
    }

    pub fn is_whole(self) -> bool {
        self == Self::default()
    }

    /// What is above, on show, and below. The line ends between them belong to the hidden parts.
    pub fn parts(self, text: &str) -> [&str; 3] {
        let length = |line: &str| line.len() + 1;
        let start: usize = text.split('\n').take(self.above).map(length).sum();
        let end = text.len()
            - text
                .rsplit('\n')
                .take(self.below)
                .map(length)
                .sum::<usize>();
        [&text[..start], &text[start..end], &text[end..]]
    }
}
