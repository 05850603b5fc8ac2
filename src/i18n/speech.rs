//! Cards that speak or hold a sound.

use super::Text;
use crate::decks::Tongue;

pub fn tongue(tongue: Tongue) -> Text {
    match tongue {
        Tongue::Slovak => text! {
            sk: "slovenčina",
            cs: "slovenština",
            en: "Slovak",
        },
        Tongue::Czech => text! {
            sk: "čeština",
            cs: "čeština",
            en: "Czech",
        },
        Tongue::English => text! {
            sk: "angličtina",
            cs: "angličtina",
            en: "English",
        },
        Tongue::German => text! {
            sk: "nemčina",
            cs: "němčina",
            en: "German",
        },
        Tongue::French => text! {
            sk: "francúzština",
            cs: "francouzština",
            en: "French",
        },
        Tongue::Spanish => text! {
            sk: "španielčina",
            cs: "španělština",
            en: "Spanish",
        },
        Tongue::Italian => text! {
            sk: "taliančina",
            cs: "italština",
            en: "Italian",
        },
        Tongue::Polish => text! {
            sk: "poľština",
            cs: "polština",
            en: "Polish",
        },
        Tongue::Hungarian => text! {
            sk: "maďarčina",
            cs: "maďarština",
            en: "Hungarian",
        },
        Tongue::Russian => text! {
            sk: "ruština",
            cs: "ruština",
            en: "Russian",
        },
        Tongue::Ukrainian => text! {
            sk: "ukrajinčina",
            cs: "ukrajinština",
            en: "Ukrainian",
        },
    }
}
