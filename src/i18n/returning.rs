//! The ways by which results come back: a camera, one file for a lab, and a form.

use super::message::Message;
use crate::classroom::FormError;

texts! {
    SCAN { sk: "Skenovať kódy", cs: "Skenovat kódy", en: "Scan codes", }
    SHOW_CODE { sk: "Žiaci ukážu kamere svoj kód.", cs: "Žáci ukážou kameře svůj kód.", en: "Pupils show their code to the camera.", }
    handed_in(count) { sk: "Odovzdané: {count}", cs: "Odevzdáno: {count}", en: "Handed in: {count}", }
    CAMERA_REFUSED { sk: "Prehliadač kameru nepovolil. Povoľte ju pri adrese stránky, alebo kódy odfoťte a fotky sem otvorte.", cs: "Prohlížeč kameru nepovolil. Povolte ji u adresy stránky, nebo kódy vyfoťte a fotky sem otevřete.", en: "The browser has refused the camera. Allow it beside the page's address, or take photos of the codes and open them here.", }
    NO_CAMERA { sk: "Kamera tu nie je, alebo stránka nebeží cez https. Kódy môžete odfotiť a fotky sem otvoriť.", cs: "Kamera tu není, nebo stránka neběží přes https. Kódy můžete vyfotit a fotky sem otevřít.", en: "There is no camera here, or the page is not on https. You can take photos of the codes and open them here.", }
    NO_CODE { sk: "Na fotke nie je čitateľný QR kód.", cs: "Na fotce není čitelný QR kód.", en: "The photo has no QR code that can be read.", }
    ENLARGE { sk: "Ťuknutím zväčšiť alebo zmenšiť", cs: "Klepnutím zvětšit nebo zmenšit", en: "Tap to enlarge or shrink", }
    HAND_IN_EVERYONE { sk: "Odovzdať za všetkých z tohto zariadenia", cs: "Odevzdat za všechny z tohoto zařízení", en: "Hand in everyone on this device", }
    everyone_here(count) { sk: "Odkaz aj súbor obsahujú všetky práce z tohto zariadenia: {count}.", cs: "Odkaz i soubor obsahují všechny práce z tohoto zařízení: {count}.", en: "The link and the file hold all the work on this device: {count}.", }
    HOLDS_NAMES { sk: "V odkaze sú aj krstné mená a iniciály žiakov, preto ho nezverejňujte.", cs: "V odkazu jsou i křestní jména a iniciály žáků, proto ho nezveřejňujte.", en: "The link also holds the pupils' first names and initials, so do not publish it.", }
    TOO_LONG_TO_POST { sk: "Odkaz má vyše 2 000 znakov a do poľa pre odkaz v Google Classroome sa nezmestí. Priložte tam súbor, alebo lekciu rozdeľte.", cs: "Odkaz má přes 2 000 znaků a do pole pro odkaz v Google Classroomu se nevejde. Přiložte tam soubor, nebo lekci rozdělte.", en: "The link has over 2,000 characters, which Google Classroom's field for a link will not hold. Attach the file there, or split the lesson.", }
    SEND_FILE { sk: "Poslať súbor…", cs: "Poslat soubor…", en: "Send the file…", }
    FORM_LINK { sk: "Odovzdávanie z domu: predvyplnený odkaz na formulár", cs: "Odevzdávání z domova: předvyplněný odkaz na formulář", en: "Handing in from home: a form's pre-filled link", }
    HOW_TO_FORM { sk: "Ako taký odkaz získam?", cs: "Jak takový odkaz získám?", en: "How do I get such a link?", }
    FORM_STEPS {
        sk: "V Google alebo Microsoft Forms urobte formulár s jednou otázkou na dlhý text.\nV ponuke s tromi bodkami zvoľte predvyplnenie.\nDo odpovede napíšte „trojhra“ a odkaz vložte sem. Tabuľku s odpoveďami potom pretiahnite na Výsledky.",
        cs: "V Google nebo Microsoft Forms udělejte formulář s jednou otázkou na dlouhý text.\nV nabídce se třemi tečkami zvolte předvyplnění.\nDo odpovědi napište „trojhra“ a odkaz vložte sem. Tabulku s odpověďmi pak přetáhněte na Výsledky.",
        en: "In Google or Microsoft Forms, make a form with one question for a long text.\nChoose pre-filling in the menu with three dots.\nType “trojhra” as the answer, and paste the link here. Later, drop the workbook of responses on Results.",
    }
    PREFILL { sk: "Predvyplniť", cs: "Předvyplnit", en: "Pre-fill", }
    GET_LINK { sk: "Získať odkaz", cs: "Získat odkaz", en: "Get link", }
    form_is_set(site) { sk: "Žiaci odovzdajú cez {site}.", cs: "Žáci odevzdají přes {site}.", en: "Pupils will hand in through {site}.", }
    through_form(site) { sk: "Odovzdať cez formulár na {site}", cs: "Odevzdat přes formulář na {site}", en: "Hand in through the form at {site}", }
    TOO_LONG_FOR_FORM { sk: "Tvoj výsledok sa do formulára nezmestí. Pošli učiteľovi súbor.", cs: "Tvůj výsledek se do formuláře nevejde. Pošli učiteli soubor.", en: "Your result is too long for the form. Send your teacher the file.", }
}

pub fn form_error(error: FormError) -> Message {
    match error {
        FormError::NotHttps => {
            message! { sk: "Odkaz na formulár sa musí začínať https:// a menom stránky.", cs: "Odkaz na formulář musí začínat https:// a jménem stránky.", en: "The form's link must begin with https:// and a site's name.", }
        }
        FormError::NotPrefilled => {
            message! { sk: "Toto nie je predvyplnený odkaz na formulár, takže výsledok nemá kam ísť.", cs: "Tohle není předvyplněný odkaz na formulář, takže výsledek nemá kam jít.", en: "This is not a form's pre-filled link, so a result has nowhere to go.", }
        }
        FormError::WhichQuestion => {
            message! { sk: "Vo formulári je vyplnených viac otázok. Do tej pre výsledok napíšte „trojhra“.", cs: "Ve formuláři je vyplněno víc otázek. Do té pro výsledek napište „trojhra“.", en: "Several of the form's questions are filled in. Type “trojhra” into the one for the result.", }
        }
    }
}
