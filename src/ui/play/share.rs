//! The dialog that puts a game on the pupils' devices.

use std::fmt::Write;
use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::download_items;
use crate::engine::Stored;
use crate::formats::link;
use crate::games::pexeso::{Request, Table};
use crate::i18n::common;
use crate::library::{EXTENSION, Item, SharedGame, public_address};
use crate::platform::{files, links, page};
use crate::ui::app::{Offer, Route, routes, use_app, use_language, use_settings};
use crate::ui::components::{Button, Look, TextField, icons};

/// Mail programs and school systems cut longer links.
const LONGEST_LINK: usize = 8000;
/// 137 modules a side, which is still four pixels a module on a 1024 × 768 projector.
const LARGEST_CODE: u8 = 30;
/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub async fn link_offer(route: Route, name: String, record: String) -> Offer {
    let packed = links::pack(&record).await;
    let address = packed.map(|packed| format!("{}?{}={packed}", route.hash(), link::PARAMETER));
    Offer { name, address, item: None }
}

/// A link to a table with the teacher's own deck, whose file stands in where a link will not do.
pub async fn deck_offer(table: &Table, deck: Item) -> Offer {
    let offer = link_offer(
        routes::PEXESO,
        deck.name.clone(),
        Request::to_share(table, deck.deck()).to_text(),
    )
    .await;
    let address = offer.address.filter(|_| deck.content.media_ids().is_empty());
    Offer { address, item: Some(deck), name: offer.name }
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub offer: Rc<Offer>,
}

#[component]
pub(super) fn Share(Props { offer }: &Props) -> Html {
    let (app, language, settings) = (use_app(), use_language(), use_settings());
    let own_address = page::web_address();
    let site = own_address.clone().or_else(|| public_address(&settings.public_address));
    let link = match (&offer.address, site) {
        (None, _) => Err(common::PICTURES_NEED_FILE),
        (Some(address), _) if address.len() > LONGEST_LINK => Err(common::TOO_BIG_FOR_LINK),
        (_, None) => Err(common::NO_ADDRESS),
        (Some(address), Some(site)) => Ok(site + address),
    };
    let code = use_memo(link.clone().ok(), |link| qr_code(link.as_deref()?));
    let remark = match link {
        Err(reason) => reason,
        Ok(_) if code.is_none() => common::TOO_BIG_FOR_CODE,
        Ok(_) => common::SHARE_PRIVATE,
    };
    let copy = app.callback(|app, ()| {
        if page::copy_from("[data-testid=share-link]") {
            app.note(common::COPIED);
        }
    });
    let offered = offer.clone();
    let download = app.callback(move |app, ()| match (&offered.item, &offered.address) {
        (Some(item), _) => download_items(app, offered.name.clone(), vec![item.clone()]),
        (None, address) => {
            let game = SharedGame { address: address.clone().unwrap_or_default() };
            files::download_text(&format!("{}.{EXTENSION}", offered.name), &game.to_text());
        }
    });
    html! {
        <div class="share">
            if let Some((side, modules)) = &*code {
                <svg class="qr" role="img" aria-label={common::QR_CODE.get(language)} viewBox={format!("0 0 {side} {side}")}>
                    <path d={modules.clone()} />
                </svg>
            }
            <div class="stack">
                <p>{remark.get(language)}</p>
                if own_address.is_none() && offer.address.is_some() {
                    <TextField
                        label={common::PUBLIC_ADDRESS}
                        value={settings.public_address.clone()}
                        placeholder="https://"
                        oninput={app.setter(|settings, address| settings.public_address = address)}
                    />
                }
                if let Ok(value) = link {
                    <input type="text" readonly=true data-testid="share-link" aria-label={common::LINK.get(language)} {value} />
                    <Button icon={icons::CHECK} label={common::COPY} look={Look::Primary} onpress={copy} />
                }
                <Button icon={icons::DOWNLOAD} label={common::DOWNLOAD_FILE} testid="share-file" once=true onpress={download} />
                <p class="quiet">{common::HOW_TO_OPEN.get(language)}</p>
            </div>
        </div>
    }
}

/// The code's side, and its dark modules as a path.
fn qr_code(link: &str) -> Option<(i32, String)> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low)
        .ok()
        .filter(|code| code.version().value() <= LARGEST_CODE)?;
    let mut modules = String::new();
    for (y, x) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (y, x))) {
        if code.get_module(x, y) {
            let _ = write!(modules, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    Some((code.size() + 2 * QUIET_ZONE, modules))
}
