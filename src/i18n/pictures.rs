//! The picture library.

use super::Text;
use crate::decks::Category;
use crate::import::Illustration;

texts! {
    FIND {
        sk: "Nájsť obrázky",
        cs: "Najít obrázky",
        en: "Find pictures",
    }
    PLACE {
        sk: "Kam s obrázkom",
        cs: "Kam s obrázkem",
        en: "The picture goes",
    }
    found(count, pairs) {
        sk: "Dvojice s obrázkom: {count} / {pairs}. Iný obrázok vyberiete ťuknutím.",
        cs: "Dvojice s obrázkem: {count} / {pairs}. Jiný obrázek vyberete klepnutím.",
        en: "Pairs with a picture: {count} of {pairs}. Tap another picture to take it.",
    }
    take(picture) {
        sk: "Použiť obrázok {picture}",
        cs: "Použít obrázek {picture}",
        en: "Take the picture {picture}",
    }
    SEARCH {
        sk: "Hľadať",
        cs: "Hledat",
        en: "Search",
    }
    TOPIC {
        sk: "Téma",
        cs: "Téma",
        en: "Topic",
    }
    ANY_TOPIC {
        sk: "všetky",
        cs: "všechna",
        en: "all",
    }
    MORE {
        sk: "Ďalšie obrázky",
        cs: "Další obrázky",
        en: "More pictures",
    }
    NONE_FOUND {
        sk: "Taký obrázok tu nie je. Skúste iné slovo, tému alebo vlastný obrázok.",
        cs: "Takový obrázek tu není. Zkuste jiné slovo, téma nebo vlastní obrázek.",
        en: "There is no such picture. Try another word, a topic or your own picture.",
    }
    NOT_LOADED {
        sk: "Knižnica obrázkov sa nenačítala. Skontrolujte pripojenie a skúste to znova.",
        cs: "Knihovna obrázků se nenačetla. Zkontrolujte připojení a zkuste to znovu.",
        en: "The picture library did not load. Check the connection and try again.",
    }
}

pub fn illustration(how: Illustration) -> Text {
    match how {
        Illustration::WithBoth => text! {
            sk: "k obom slovám",
            cs: "k oběma slovům",
            en: "beside both words",
        },
        Illustration::ForFirst => text! {
            sk: "namiesto prvého slova",
            cs: "místo prvního slova",
            en: "in place of the first word",
        },
        Illustration::ForSecond => text! {
            sk: "namiesto druhého slova",
            cs: "místo druhého slova",
            en: "in place of the second word",
        },
    }
}

pub fn category(category: Category) -> Text {
    match category {
        Category::Nature => text! {
            sk: "zvieratá a rastliny",
            cs: "zvířata a rostliny",
            en: "animals and plants",
        },
        Category::Food => text! {
            sk: "jedlo a pitie",
            cs: "jídlo a pití",
            en: "food and drink",
        },
        Category::Places => text! {
            sk: "doprava, miesta a počasie",
            cs: "doprava, místa a počasí",
            en: "transport, places and weather",
        },
        Category::Activities => text! {
            sk: "šport a hry",
            cs: "sport a hry",
            en: "sport and games",
        },
        Category::Objects => text! {
            sk: "veci a oblečenie",
            cs: "věci a oblečení",
            en: "things and clothes",
        },
        Category::People => text! {
            sk: "ľudia a telo",
            cs: "lidé a tělo",
            en: "people and the body",
        },
        Category::Feelings => text! {
            sk: "pocity",
            cs: "pocity",
            en: "feelings",
        },
        Category::Symbols => text! {
            sk: "značky",
            cs: "značky",
            en: "signs",
        },
    }
}
