use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Id, Language, Named, Record, RecordError, Stored, Writer, YesNo};

/// How long a mismatch can stay up, in milliseconds. Zero waits for the player.
pub const MISMATCH_TIMES: [u32; 5] = [1000, 1500, 3000, 5000, 0];

/// How long a turn at the projector can take, in seconds. Zero shows no countdown.
pub const TURN_TIMES: [u32; 6] = [0, 10, 20, 30, 60, 120];

/// How the mosaic is scaled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum BoardView {
    /// Fitted, unless the cells would be too small to read; then it follows the piece.
    Auto,
    Whole,
    #[strum(serialize = "pixels")]
    TrueSize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub sound: bool,
    pub contrast: bool,
    pub symbols: bool,
    /// Where shared links lead when the app runs from a file.
    pub public_address: String,
    pub board_view: BoardView,
    pub warn_when_lost: bool,
    pub mark_closing: bool,
    pub mark_values: bool,
    pub mismatch_ms: u32,
    /// The class whose teams play at the projector.
    pub playing_class: Option<Id>,
    pub turn_seconds: u32,
    /// The languages whose voice has been chosen, each with the voice's name.
    pub voices: Vec<(String, String)>,
    /// The time of the newest item in the last backup.
    pub backed_up: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            sound: true,
            contrast: false,
            symbols: true,
            public_address: String::new(),
            board_view: BoardView::Auto,
            warn_when_lost: true,
            mark_closing: false,
            mark_values: false,
            mismatch_ms: 1500,
            playing_class: None,
            turn_seconds: 0,
            voices: Vec::new(),
            backed_up: 0,
        }
    }
}

impl Settings {
    pub const KEY: &str = "trojhra.settings";

    pub fn voice(&self, language: &str) -> Option<&str> {
        let (_, name) = self.voices.iter().find(|(own, _)| own == language)?;
        Some(name)
    }

    pub fn choose_voice(&mut self, language: &str, name: String) {
        self.voices.retain(|(own, _)| own != language);
        self.voices.push((language.into(), name));
    }
}

impl Stored for Settings {
    const KIND: &'static str = "settings";
    const VERSION: u32 = 1;

    fn write(&self, out: &mut Writer) {
        out.line("language", &[&self.language.map_or("auto", Named::name)]);
        out.line(
            "page",
            &[
                &YesNo::word(self.sound),
                &YesNo::word(self.contrast),
                &YesNo::word(self.symbols),
                &self.public_address,
            ],
        );
        out.line(
            "mozaika",
            &[&self.board_view.name(), &YesNo::word(self.warn_when_lost)],
        );
        out.line(
            "trojuholnik",
            &[
                &YesNo::word(self.mark_closing),
                &YesNo::word(self.mark_values),
            ],
        );
        out.line("pexeso", &[&self.mismatch_ms]);
        let class = self.playing_class.map(String::from).unwrap_or_default();
        out.line("presenting", &[&class, &self.turn_seconds]);
        out.line("backup", &[&self.backed_up]);
        for (language, name) in &self.voices {
            out.line("voice", &[language, name]);
        }
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let page = record.one("page")?;
        let mosaic = record.one("mozaika")?;
        let triangle = record.one("trojuholnik")?;
        let pexeso = record.one("pexeso")?;
        let presenting = record.one("presenting").ok();
        Ok(Self {
            language: record.one("language")?.named(0).ok(),
            sound: page.switch(0)?,
            contrast: page.switch(1)?,
            symbols: page.switch(2)?,
            public_address: page.text(3)?.into(),
            board_view: mosaic.named(0)?,
            warn_when_lost: mosaic.switch(1)?,
            mark_closing: triangle.switch(0)?,
            mark_values: triangle.switch(1)?,
            mismatch_ms: Some(pexeso.number(0)?)
                .filter(|ms| MISMATCH_TIMES.contains(ms))
                .ok_or(pexeso.damaged())?,
            playing_class: presenting.and_then(|line| line.text(0).ok()?.parse().ok()),
            turn_seconds: presenting.map_or(Ok(0), |line| line.number(1))?,
            voices: record
                .all("voice")
                .map(|line| Ok((line.text(0)?.into(), line.text(1)?.into())))
                .collect::<Result<_, RecordError>>()?,
            backed_up: record
                .all("backup")
                .find_map(|line| line.text(0).ok()?.parse().ok())
                .unwrap_or(0),
        })
    }
}

/// The web address in what a teacher typed or pasted, without its route. `None` if there is none.
pub fn public_address(typed: &str) -> Option<String> {
    let address = typed.trim().split('#').next()?;
    let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
    let is_web = ["http", "https"]
        .iter()
        .any(|web| scheme.eq_ignore_ascii_case(web));
    let has_host = rest.split('/').next()?.contains(['.', ':']) && !rest.contains([' ', '\\']);
    (is_web && has_host).then(|| format!("{scheme}://{rest}"))
}
