//! Cards that speak or hold a sound.

use super::{Message, Text};
use crate::decks::CardLanguage;
use crate::import::{MAX_SOUND_MEGABYTES, MAX_SOUND_SECONDS, SoundError};

texts! {
    DEVICE_VOICES {
        sk: "Hlasy",
        cs: "Hlasy",
        en: "Voices",
    }
    spoken_in(card) {
        sk: "Kartu {card} číta",
        cs: "Kartu {card} čte",
        en: "Card {card} speaks",
    }
    SILENT {
        sk: "nikto",
        cs: "nikdo",
        en: "not at all",
    }
    no_voice(language) {
        sk: "Toto zariadenie nemá hlas pre jazyk {language}, preto karty mlčia. Hlas sa dá pridať v nastaveniach reči v systéme.",
        cs: "Toto zařízení nemá hlas pro jazyk {language}, proto karty mlčí. Hlas lze přidat v nastavení řeči v systému.",
        en: "This device has no voice for {language}, so the cards stay silent. The system's speech settings can add one.",
    }
    SOUND {
        sk: "Zvuk",
        cs: "Zvuk",
        en: "Sound",
    }
    RECORD {
        sk: "Nahrať mikrofónom",
        cs: "Nahrát mikrofonem",
        en: "Record",
    }
    STOP_RECORDING {
        sk: "Nahráva sa… Zastaviť",
        cs: "Nahrává se… Zastavit",
        en: "Recording… Stop",
    }
    SOUND_FILE {
        sk: "Zvukový súbor",
        cs: "Zvukový soubor",
        en: "Sound file",
    }
    LISTEN {
        sk: "Vypočuť",
        cs: "Poslechnout",
        en: "Listen",
    }
    REMOVE_SOUND {
        sk: "Odstrániť zvuk",
        cs: "Odstranit zvuk",
        en: "Remove the sound",
    }
    ALONE {
        sk: "Len zvuk (pri vypnutom zvuku sa karta ukáže)",
        cs: "Jen zvuk (při vypnutém zvuku se karta ukáže)",
        en: "Sound alone (with sound off, the card shows)",
    }
    SOUND_MISSING {
        sk: "Zvuk tejto karty sa tu nedá prehrať. Vypnite zvuk a karty sa ukážu.",
        cs: "Zvuk této karty zde nelze přehrát. Vypněte zvuk a karty se ukážou.",
        en: "This card's sound cannot be played here. Turn sound off, and the cards show.",
    }
}

pub fn card_language(card_language: CardLanguage) -> Text {
    match card_language {
        CardLanguage::Slovak => text! {
            sk: "slovenčina",
            cs: "slovenština",
            en: "Slovak",
        },
        CardLanguage::Czech => text! {
            sk: "čeština",
            cs: "čeština",
            en: "Czech",
        },
        CardLanguage::English => text! {
            sk: "angličtina",
            cs: "angličtina",
            en: "English",
        },
        CardLanguage::German => text! {
            sk: "nemčina",
            cs: "němčina",
            en: "German",
        },
        CardLanguage::French => text! {
            sk: "francúzština",
            cs: "francouzština",
            en: "French",
        },
        CardLanguage::Spanish => text! {
            sk: "španielčina",
            cs: "španělština",
            en: "Spanish",
        },
        CardLanguage::Italian => text! {
            sk: "taliančina",
            cs: "italština",
            en: "Italian",
        },
        CardLanguage::Polish => text! {
            sk: "poľština",
            cs: "polština",
            en: "Polish",
        },
        CardLanguage::Hungarian => text! {
            sk: "maďarčina",
            cs: "maďarština",
            en: "Hungarian",
        },
        CardLanguage::Russian => text! {
            sk: "ruština",
            cs: "ruština",
            en: "Russian",
        },
        CardLanguage::Ukrainian => text! {
            sk: "ukrajinčina",
            cs: "ukrajinština",
            en: "Ukrainian",
        },
    }
}

impl From<SoundError> for Message {
    fn from(error: SoundError) -> Self {
        match error {
            SoundError::TooLong => message! {
                seconds = MAX_SOUND_SECONDS, megabytes = MAX_SOUND_MEGABYTES;
                sk: "Zvuk môže mať najviac {seconds} sekúnd a {megabytes} MB. Skráťte ho.",
                cs: "Zvuk může mít nejvýše {seconds} sekund a {megabytes} MB. Zkraťte ho.",
                en: "A sound can have at most {seconds} seconds and {megabytes} MB. Shorten it.",
            },
            SoundError::Unplayable => message! {
                sk: "Tento zvuk prehliadač nevie prehrať. Uložte ho ako MP3 alebo WAV, alebo ho nahrajte znova.",
                cs: "Tento zvuk prohlížeč neumí přehrát. Uložte ho jako MP3 nebo WAV, nebo ho nahrajte znovu.",
                en: "The browser cannot play this sound. Save it as MP3 or WAV, or record it again.",
            },
            SoundError::Refused => message! {
                sk: "Mikrofón je zakázaný. Povoľte ho pri adrese stránky alebo použite zvukový súbor.",
                cs: "Mikrofon je zakázán. Povolte ho u adresy stránky nebo použijte zvukový soubor.",
                en: "The microphone was refused. Allow it beside the page's address, or use a sound file.",
            },
            SoundError::NoMicrophone => message! {
                sk: "Mikrofón nie je k dispozícii. Musí byť pripojený a stránka musí bežať cez HTTPS. Použite zvukový súbor.",
                cs: "Mikrofon není k dispozici. Musí být připojen a stránka musí běžet přes HTTPS. Použijte zvukový soubor.",
                en: "No microphone is available. It must be plugged in, and the page must use HTTPS. Use a sound file.",
            },
        }
    }
}
