use crate::decks::{Deck, Pair};
use crate::engine::{Record, RecordError, Stored, Writer, fingerprint};

/// An uploaded picture, as a `data:` URL named after its content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photo {
    pub id: String,
    pub url: String,
}

impl Photo {
    /// `None` unless the URL holds a JPEG or PNG itself, so no file can point the page elsewhere.
    pub fn new(url: String) -> Option<Self> {
        let data = url
            .strip_prefix("data:image/jpeg;base64,")
            .or(url.strip_prefix("data:image/png;base64,"))?;
        let is_base64 =
            data.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte));
        is_base64.then(|| Self { id: fingerprint(&url), url })
    }
}

/// A deck with its pictures, as it travels between computers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckFile {
    pub deck: Deck,
    pub photos: Vec<Photo>,
}

impl Stored for DeckFile {
    const KIND: &'static str = Deck::KIND;
    const VERSION: u32 = 1;

    fn write(&self, out: &mut Writer) {
        self.deck.write(out);
        self.photos.iter().for_each(|photo| out.line("photo", &[&photo.url]));
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let deck = Deck::read(record)?;
        let used = Pair::photo_ids(&deck.pairs);
        let mut photos = Vec::new();
        for line in record.all("photo") {
            let photo =
                Photo::new(line.text(0)?.trim().into()).filter(|photo| used.contains(&photo.id));
            photos.push(photo.ok_or(line.damaged())?);
        }
        Ok(Self { deck, photos })
    }
}
