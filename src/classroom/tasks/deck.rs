use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Attempt, Effort, Judgement, Present, TaskKind};
use crate::classroom::saved_game::{SavedGame, Stage};
use crate::decks::{Deck, Pair, Voices};
use crate::engine::{Chance, Language, Rules, Timeline, hash};
use crate::formats::text::tidy;
use crate::games::pexeso::{
    self, MAX_CARDS, MIN_CARDS, Mode, Pexeso, Player, Practice, Setup, Table, Verdict,
};

/// The pupil learns, matches or writes a deck's pairs, or plays memory with them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckTask {
    pub pairs: Rc<[Pair]>,
    pub voices: Voices,
    pub mode: Mode,
    pub cards: usize,
}

impl DeckTask {
    /// `None` when the deck cannot fill the smallest board.
    pub fn new(deck: &Deck, mode: Mode, language: Language) -> Option<Self> {
        deck.can_be_dealt().then(|| Self {
            pairs: deck.usable().into_iter().cloned().collect(),
            voices: deck.settled_voices(language),
            mode,
            cards: MAX_CARDS,
        })
    }

    /// With other pairs, and the same settings. `None` as for [`Self::new`].
    pub fn with_deck(&self, deck: &Deck, language: Language) -> Option<Self> {
        let corrected = Self::new(deck, self.mode, language)?;
        Some(Self {
            cards: self.cards,
            ..corrected
        })
    }

    pub fn deck(&self, name: &str) -> Deck {
        Deck {
            name: name.into(),
            pairs: self.pairs.to_vec(),
            voices: self.voices,
        }
    }

    /// A result carries only the seed, so this deal never changes.
    pub fn deal(&self, pupil: &str, seed: u32) -> Option<Setup> {
        let table = Table {
            deck: String::new(),
            cards: self.cards.clamp(MIN_CARDS, MAX_CARDS) / 2 * 2,
            players: vec![Player::person(pupil)],
            mode: self.mode,
            ..Table::default()
        };
        Setup::deal(table, &self.deck(""), &mut Chance::new(seed))
    }

    /// Fewer than the deck has, if it is long or if some pairs share a face.
    pub fn dealt_pairs(&self) -> usize {
        self.deck("")
            .draw(
                self.cards.clamp(MIN_CARDS, MAX_CARDS) / 2,
                &mut Chance::new(0),
            )
            .len()
    }

    /// The seed with which a pupil meets the same part of a long deck in every mode.
    /// `None` where the whole deck is dealt.
    pub fn pupils_seed(&self, pupil: &str) -> Option<u32> {
        (self.pairs.len() > self.cards / 2)
            .then(|| (hash(format!("{pupil} {}", self.pairs.len())) % 1_000_000) as u32)
    }

    /// `None` when the rules do not allow the attempt.
    pub fn replay(&self, attempt: &Attempt) -> Option<Timeline<Pexeso>> {
        attempt.replay(self.deal("", attempt.seed)?)
    }
}

impl TaskKind for DeckTask {
    fn minutes(&self) -> usize {
        let seconds_a_pair = if matches!(self.mode, Mode::Memory | Mode::Write) {
            20
        } else {
            10
        };
        (self.pairs.len().min(self.cards / 2) * seconds_a_pair).div_ceil(60)
    }
    fn write_attempt(&self, present: Present) -> String {
        present.game.played()
    }

    fn judge(&self, attempt: &Attempt, _: Effort) -> Judgement {
        let Some(played) = self
            .replay(attempt)
            .filter(|played| played.game().is_over())
        else {
            return Judgement::NotDone;
        };
        Judgement::Done(match played.game().practice() {
            Some(practice) => practice.stars(),
            None => pexeso::stars(played.setup().pairs().len(), played.game().view().turns()),
        })
    }

    fn is_under_way(&self, game: &SavedGame) -> bool {
        let played = self
            .deal("", game.seed)
            .map(|setup| game.timeline::<Pexeso>(setup));
        played.is_some_and(|played| Stage::of(&played, 0) == Stage::UnderWay)
    }

    /// A miss in the memory game mostly shows memory for places, so it does not count.
    fn tests_words(&self) -> bool {
        matches!(self.mode, Mode::Match | Mode::Write)
    }

    fn misspelt(&self, attempt: &Attempt) -> Vec<(Pair, String)> {
        let Some(played) = (self.mode == Mode::Write)
            .then(|| self.replay(attempt))
            .flatten()
        else {
            return Vec::new();
        };
        let Some(Practice::Write(writing)) = played.game().practice() else {
            return Vec::new();
        };
        let slips = writing
            .answers
            .iter()
            .filter(|answer| answer.verdict != Verdict::Right && !answer.typed.trim().is_empty());
        slips
            .map(|answer| {
                (
                    played.setup().pairs()[answer.pair].clone(),
                    tidy(&answer.typed).to_lowercase(),
                )
            })
            .collect()
    }

    fn missed(&self, attempt: &Attempt) -> Option<Vec<Pair>> {
        if !self.tests_words() {
            return None;
        }
        let played = self.replay(attempt)?;
        let missed = played.game().practice()?.missed();
        Some(
            missed
                .into_iter()
                .map(|pair| played.setup().pairs()[pair].clone())
                .collect(),
        )
    }

    fn pairs(&self) -> &[Pair] {
        &self.pairs
    }
}
