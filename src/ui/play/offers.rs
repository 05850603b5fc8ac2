//! What the Share dialog offers for a game, a deck or a lesson.

use std::rc::Rc;

use crate::classroom::Handout;
use crate::engine::Stored;
use crate::formats::query::Query;
use crate::games::pexeso::{Request, Table};
use crate::i18n::{Message, Text, common, lesson, returning};
use crate::library::{Item, Settings, public_address};
use crate::platform::{links, page};
use crate::routes::{Opening, Route};
use crate::ui::app::{App, Dialog, Offer};

/// Mail programs and school systems cut longer links.
const LONGEST_LINK: usize = 8000;

/// `route` makes the page's route from the link's query.
pub async fn link_offer(route: fn(Query) -> Route, name: String, record: String) -> Offer {
    Offer {
        name,
        route: links::pack(&record).await.map(route),
        ..Offer::default()
    }
}

/// A link to a table with the teacher's own deck.
pub async fn deck_offer(table: &Table, deck: Item) -> Offer {
    let record = Request::to_share(table, deck.deck()).to_text();
    record_offer(
        |query| Route::Pexeso(Opening::Asked(query)),
        deck.name.clone(),
        record,
        vec![deck],
    )
    .await
}

pub async fn lesson_offer(handout: Handout) -> Offer {
    let name = handout.title.clone();
    let record = handout.to_link_text();
    let for_colleague = if handout.lesson.allows_help {
        lesson::COLLEAGUE_BY_LINK
    } else {
        lesson::COLLEAGUE_BY_FILE
    };
    let mut about = vec![lesson::HOW_TO_HAND_OUT.into(), for_colleague.into()];
    about.extend((!handout.lesson.names.is_empty()).then(|| returning::HOLDS_NAMES.into()));
    Offer {
        title: Some(lesson::HAND_OUT),
        about,
        ..record_offer(
            Route::LessonLink,
            name,
            record,
            vec![Item::of_handout(handout)],
        )
        .await
    }
}

/// No link can hold uploaded pictures, so the items' file stands in for it then.
pub async fn record_offer(
    route: fn(Query) -> Route,
    name: String,
    record: String,
    items: Vec<Item>,
) -> Offer {
    let mut offer = link_offer(route, name, record).await;
    offer.route.take_if(|_| {
        items
            .iter()
            .any(|item| !item.content.media_ids().is_empty())
    });
    Offer { items, ..offer }
}

impl Offer {
    /// # Errors
    /// With the reason why only a file will do.
    pub fn link(&self, settings: &Settings) -> Result<String, Text> {
        let address = self
            .route
            .as_ref()
            .ok_or(common::PICTURES_NEED_FILE)?
            .to_string();
        if address.len() > LONGEST_LINK {
            return Err(common::TOO_BIG_FOR_LINK);
        }
        Ok(site(settings).ok_or(common::NO_ADDRESS)? + &address)
    }

    /// What the QR code says.
    pub fn code_link(&self, settings: &Settings) -> Option<String> {
        match &self.code_route {
            Some(route) => Some(site(settings)? + &route.to_string()),
            None => self.link(settings).ok(),
        }
    }
}

fn site(settings: &Settings) -> Option<String> {
    page::web_address().or_else(|| public_address(&settings.public_address))
}

impl App {
    /// Opens the Share dialog once the offer is ready, unless the user has gone elsewhere by then.
    pub fn share(&self, offer: impl Future<Output = Result<Offer, Message>> + 'static) {
        let visit = self.current_visit();
        self.spawn(async move |app| {
            let offer = offer.await?;
            if app.is_still_on(&visit) {
                app.show(Dialog::Share(Rc::new(offer)));
            }
            Ok(())
        });
    }
}
