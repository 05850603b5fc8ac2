//! One session's records, and where they lie. They are apart so that a step writes little.

use serde::{Deserialize, Serialize};

use super::Local;
use crate::engine::{
    Header, Id, Record, RecordError, Rules, Session, Stored, Timeline, Writer, fingerprint,
};
use crate::formats::json;

/// From the part that changes least to the one that changes most.
pub(super) const PARTS: [&str; 4] = ["setup", "moves", "bookmark", "about"];
/// Version 2 of these two lets Mozaika mark what Solution has played.
const MOVES: Header = Header {
    kind: "moves",
    version: 2,
};
const BOOKMARK: Header = Header {
    kind: "bookmark",
    version: 2,
};
const ABOUT: Header = Header {
    kind: "session",
    version: 1,
};

/// What is needed to list a save without replaying it.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct About {
    pub series: Id,
    pub played_at: u64,
    pub tab: Id,
    /// The game is over and holds nothing to go back for.
    pub spent: bool,
}

impl About {
    pub fn to_text(self) -> String {
        json::write(ABOUT, &self)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot<'a> {
    pub game: &'a str,
    pub id: Id,
}

impl<'a> Slot<'a> {
    /// The slot that a key belongs to, and the index of its part.
    pub fn of_key(key: &'a str) -> Option<(Self, usize)> {
        let ["trojhra", game, id, part] = key.split('.').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some((
            Self {
                game,
                id: id.parse().ok()?,
            },
            PARTS.iter().position(|&name| name == part)?,
        ))
    }

    pub fn keys(self) -> [String; 4] {
        PARTS.map(|part| format!("trojhra.{}.{}.{part}", self.game, self.id))
    }

    /// A missing part is empty.
    pub fn texts(self, local: &Local) -> [String; 4] {
        self.keys().map(|key| local.get(&key).unwrap_or_default())
    }

    pub fn about_text(self, local: &Local) -> Option<String> {
        local.get(&self.keys()[3])
    }

    pub fn about(self, local: &Local) -> About {
        let about = self
            .about_text(local)
            .and_then(|text| json::read(ABOUT, &text).ok());
        about.unwrap_or(About {
            series: self.id,
            ..About::default()
        })
    }

    /// Writes the last parts of a save, all or none.
    pub fn write(self, local: &Local, last_parts: Vec<String>) -> bool {
        let keys = self.keys().into_iter().skip(PARTS.len() - last_parts.len());
        local.set(keys.zip(last_parts).collect())
    }

    pub fn remove(self, local: &Local) {
        self.keys().iter().for_each(|key| local.remove(key));
    }

    /// Replays the moves through the rules, so that no save can make an impossible game.
    pub fn load<G: Rules>(self, local: &Local) -> Result<Session<G>, RecordError> {
        let texts = self.texts(local);
        if is_newer::<G>(&texts) {
            return Err(RecordError::Newer);
        }
        let [setup, moves, bookmark, _] = texts;
        let read_setup = G::Setup::from_text(&setup)?;
        let record = Record::parse(&moves, MOVES.kind, MOVES.version)?;
        let game = record.one("game")?;
        let log = record.one("moves")?;
        let setup_id = fingerprint(&setup);
        let timeline = Timeline::replay(read_setup, log.text(1)?, log.number(0)? as usize);
        let is_its_setup = game.text(0)? == setup_id;
        let mut session = Session::new(
            self.id,
            timeline.filter(|_| is_its_setup).ok_or(log.damaged())?,
        );
        session.series = self.about(local).series;
        session.origin = game.text(1)?.into();
        // A bookmark is too little to lose a game over, so an unreadable one is only dropped.
        if let Ok(record) = Record::parse(&bookmark, BOOKMARK.kind, BOOKMARK.version)
            && let Ok([position, text]) = record.one("at").map(|line| line.fields())
            && *position == position_id(&session, &setup_id)
        {
            session.set_bookmark(text.clone());
        }
        session.take_change();
        Ok(session)
    }
}

pub(super) fn is_newer<G: Rules>(texts: &[String; 4]) -> bool {
    let versions = [
        G::Setup::VERSION,
        MOVES.version,
        BOOKMARK.version,
        ABOUT.version,
    ];
    let is_after = |(text, newest): (&String, u32)| {
        Header::of(text).is_some_and(|header| header.version > newest)
    };
    texts.iter().zip(versions).any(is_after)
}

pub(super) fn moves_text<G: Rules>(session: &Session<G>, setup_id: &str) -> String {
    let mut out = Writer::new(MOVES.kind, MOVES.version);
    out.line("game", &[&setup_id, &session.origin]);
    out.line("moves", &[&session.cursor(), &session.log()]);
    out.finish()
}

pub(super) fn bookmark_text<G: Rules>(session: &Session<G>, setup_id: &str) -> String {
    let mut out = Writer::new(BOOKMARK.kind, BOOKMARK.version);
    out.line(
        "at",
        &[&position_id(session, setup_id), &session.bookmark()],
    );
    out.finish()
}

/// Ties a bookmark to the position that it was made in.
fn position_id<G: Rules>(session: &Session<G>, setup_id: &str) -> String {
    format!("{setup_id}-{}-{}", session.cursor(), session.log().len())
}
