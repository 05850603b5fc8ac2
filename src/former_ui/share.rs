//! The dialog that puts a game on the pupils' devices.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};
use trojhra::engine::Stored;
use trojhra::formats::link;
use trojhra::i18n::common;
use trojhra::profile::{SharedGame, public_address};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::fields::text_field;
use super::language::t;
use super::route::Route;
use super::shell::{Command, Dialog, Shell};
use super::widgets::{button, group, paragraph, when};
use super::{icons, own_files};
use crate::platform::{links, page};

/// Mail programs and school systems cut longer links.
const LONGEST_LINK: usize = 8000;
/// 137 modules a side, which is still four pixels a module on a 1024 × 768 projector.
const LARGEST_CODE: u8 = 30;
/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;
const LINK_FIELD: &str = "[data-testid=share-link]";

#[derive(PartialEq)]
pub struct Offer {
    /// The route and query. `None` for a deck with pictures, which no link can hold.
    pub address: Option<String>,
    pub file_name: String,
    pub file: String,
}

impl Offer {
    pub async fn of(route: Route, file_name: String, record: String) -> Self {
        let address = links::pack(&record)
            .await
            .map(|packed| format!("{}?{}={packed}", route.hash(), link::PARAMETER));
        let file = address.clone().map(|address| SharedGame { address }.to_text());
        Self { file_name, file: file.unwrap_or_default(), address }
    }

    pub fn show(self, shell: &Shell) {
        shell.tell(Command::Show(Some(Dialog::Share(Rc::new(self)))));
    }
}

/// Opens the dialog with a link to this record on the present page.
pub fn share(shell: &Shell, file_name: &str, record: String) {
    let (shell, file_name) = (shell.clone(), file_name.to_owned());
    spawn_local(async move { Offer::of(shell.route, file_name, record).await.show(&shell) });
}

pub fn share_button(on_press: Callback<()>) -> Html {
    button(icons::SHARE, common::SHARE, on_press).test_id("share").view()
}

pub fn view(shell: &Shell, offer: &Rc<Offer>) -> Html {
    let own_address = page::web_address();
    let site = own_address.clone().or_else(|| public_address(&shell.settings.public_address));
    let link = match (&offer.address, site) {
        (None, _) => Err(common::PICTURES_NEED_FILE),
        (Some(address), _) if address.len() > LONGEST_LINK => Err(common::TOO_BIG_FOR_LINK),
        (_, None) => Err(common::NO_ADDRESS),
        (Some(address), Some(site)) => Ok(site + address),
    };
    let code = link.as_deref().ok().and_then(qr_code);
    let remark = match link {
        Err(reason) => reason,
        Ok(_) if code.is_none() => common::TOO_BIG_FOR_CODE,
        Ok(_) => common::SHARE_PRIVATE,
    };
    let set_address = shell.setter(|settings, address| settings.public_address = address);
    let address_field = text_field(
        t(common::PUBLIC_ADDRESS),
        &shell.settings.public_address,
        "https://",
        set_address,
    );
    let (app, file) = (shell.app.clone(), offer.clone());
    let copy = Callback::from(move |()| {
        if page::copy_from(LINK_FIELD) {
            app.emit(Command::Note(common::COPIED.into()))
        }
    });
    let download = Callback::from(move |()| own_files::download(&file.file_name, &file.file));
    let link_field = link.map(|value| html! {
            <>
                <input type="text" readonly=true data-testid="share-link" aria-label={t(common::LINK)} {value} />
                {button(icons::CHECK, common::COPY, copy).primary().view()}
            </>
        });
    let controls = [
        paragraph("", t(remark)),
        when(own_address.is_none() && offer.address.is_some(), address_field),
        link_field.unwrap_or_default(),
        button(icons::DOWNLOAD, common::DOWNLOAD_FILE, download).test_id("share-file").view(),
        paragraph("quiet", t(common::HOW_TO_OPEN)),
    ];
    group("share", [code.unwrap_or_default(), group("stack", controls)])
}

fn qr_code(link: &str) -> Option<Html> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    (code.version().value() <= LARGEST_CODE).then_some(())?;
    let mut modules = String::new();
    for (y, x) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (y, x))) {
        if code.get_module(x, y) {
            modules += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(html! {
        <svg class="qr" role="img" aria-label={t(common::QR_CODE)} viewBox={format!("0 0 {side} {side}")}><path d={modules} /></svg>
    })
}
