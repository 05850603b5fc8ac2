use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};
use yew::prelude::*;

use crate::i18n::{Language, common};

/// 137 modules a side, which is still four pixels a module on a 1024 × 768 projector.
const LARGEST_CODE: u8 = 30;
/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;
/// Fewer save less than the change of mode costs.
const LEAST_DIGITS: usize = 10;

/// A QR code's side, and its dark modules as a path.
#[derive(Clone, PartialEq)]
pub struct Code(i32, AttrValue);

impl Code {
    /// `None` when the link is too long.
    pub fn of(link: &str) -> Option<Self> {
        let code = QrCode::encode_segments(&segments(link), QrCodeEcc::Low)
            .ok()
            .filter(|code| code.version().value() <= LARGEST_CODE)?;
        let mut modules = String::new();
        for (y, x) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (y, x))) {
            if code.get_module(x, y) {
                let _ = write!(modules, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
        Some(Self(code.size() + 2 * QUIET_ZONE, modules.into()))
    }

    pub fn view(&self, language: Language) -> Html {
        html! {
            <svg
                class="qr"
                role="img"
                aria-label={common::QR_CODE.get(language)}
                viewBox={format!("0 0 {0} {0}", self.0)}
            >
                <path d={&self.1} />
            </svg>
        }
    }
}

/// A code holds digits in far less room than other signs.
fn segments(link: &str) -> Vec<QrSegment> {
    let (words, digits) = link.split_at(
        link.trim_end_matches(|sign: char| sign.is_ascii_digit())
            .len(),
    );
    if digits.len() < LEAST_DIGITS {
        return QrSegment::make_segments(link);
    }
    vec![
        QrSegment::make_bytes(words.as_bytes()),
        QrSegment::make_numeric(digits),
    ]
}
