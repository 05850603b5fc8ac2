use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::engine::Id;

/// Nothing that could run a script or point the page elsewhere.
const MEDIA_TYPES: [&str; 3] = ["image/jpeg", "image/png", "audio/wav"];

/// An uploaded picture or sound, named after its content so that it is stored once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photo {
    pub id: Id,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Photo {
    /// `None` unless it is a JPEG, a PNG or a WAV.
    pub fn new(media_type: &str, bytes: Vec<u8>) -> Option<Self> {
        let media_type = MEDIA_TYPES.into_iter().find(|&known| known == media_type)?;
        // Version 1 named a picture after this form of it, and its saves and files use those names.
        let id = Id::of(format!(
            "data:{media_type};base64,{}",
            STANDARD.encode(&bytes)
        ));
        Some(Self {
            id,
            media_type,
            bytes,
        })
    }

    pub fn from_data_url(url: &str) -> Option<Self> {
        let (media_type, data) = url.strip_prefix("data:")?.split_once(";base64,")?;
        Self::new(media_type, STANDARD.decode(data).ok()?)
    }
}
