use super::Rules;

/// A setup, its moves and a cursor among them: undo, redo and replay for any game.
#[derive(Clone)]
pub struct Timeline<G: Rules> {
    setup: G::Setup,
    moves: Vec<G::Move>,
    /// `moves` as text, kept in step so that saving does not slow down as a game grows.
    log: String,
    cursor: usize,
    game: G,
}

impl<G: Rules> Timeline<G> {
    pub fn new(setup: G::Setup) -> Self {
        let game = G::start(&setup);
        Self {
            setup,
            moves: Vec::new(),
            log: String::new(),
            cursor: 0,
            game,
        }
    }

    /// Plays a log through the rules, so that no text can make an impossible game.
    /// `None` when a move is unreadable or illegal, or the cursor lies past the end.
    pub fn replay(setup: G::Setup, log: &str, cursor: usize) -> Option<Self> {
        let mut timeline = Self::new(setup);
        timeline.play_log(log, cursor).then_some(timeline)
    }

    fn play_log(&mut self, log: &str, cursor: usize) -> bool {
        let is_legal = log
            .split_terminator(' ')
            .all(|word| G::parse_move(word).is_some_and(|mv| self.play(mv).is_ok()));
        self.seek(cursor);
        is_legal && self.cursor == cursor
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// Every move, those that can be redone included.
    pub fn log(&self) -> &str {
        &self.log
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn played(&self) -> &[G::Move] {
        &self.moves[..self.cursor]
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.moves.len()
    }

    /// Plays a move and forgets what could be redone.
    ///
    /// # Errors
    /// When the rules forbid the move. Nothing changes then.
    pub fn play(&mut self, mv: G::Move) -> Result<G::Event, G::Illegal> {
        let event = self.game.play(&mv)?;
        for undone in self.moves.drain(self.cursor..) {
            self.log
                .truncate(self.log.len() - undone.to_string().len() - 1);
        }
        self.log += &format!("{mv} ");
        self.moves.push(mv);
        self.cursor += 1;
        Ok(event)
    }

    /// Moves the cursor, no further than the last move.
    pub fn seek(&mut self, cursor: usize) {
        let cursor = cursor.min(self.moves.len());
        if cursor != self.cursor {
            self.cursor = cursor;
            self.game = self.game_after(cursor);
        }
    }

    /// The game as it stood after the first `count` moves.
    pub fn game_after(&self, count: usize) -> G {
        let mut game = G::start(&self.setup);
        for mv in self.moves.iter().take(count) {
            let replayed = game.play(mv);
            debug_assert!(replayed.is_ok(), "a timeline holds only legal moves");
        }
        game
    }
}
