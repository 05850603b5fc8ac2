//! The link that takes a pupil's work to their other device.

use crate::classroom::Carried;
use crate::formats::json::Document;
use crate::i18n::lesson as texts;
use crate::library::Item;
use crate::routes::Route;
use crate::ui::app::{App, Offer};
use crate::ui::play::{link_offer, record_offer};

/// A lesson that no link can hold stays behind, and only the file has both.
pub fn carry(app: &App, carried: Carried) {
    let settings = app.settings.get().clone();
    app.share(async move {
        let name = carried.work.name.clone();
        let mut items = vec![Item::of_work(carried.work.clone())];
        items.extend(carried.handout.clone().map(Item::of_handout));
        let mut offer =
            record_offer(Route::LessonLink, name.clone(), carried.to_text(), items).await;
        let mut about = vec![texts::HOW_TO_CARRY.into()];
        if offer.link(&settings).is_err() {
            let work_alone = Carried {
                handout: None,
                ..carried
            };
            offer.route = link_offer(Route::LessonLink, name, work_alone.to_text())
                .await
                .route;
            about.push(texts::LESSON_STAYS_BEHIND.into());
        }
        Ok(Offer {
            title: Some(texts::CARRY),
            about,
            ..offer
        })
    });
}
