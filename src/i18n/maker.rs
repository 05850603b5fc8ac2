//! The deck maker.

use super::Message;
use crate::decks::{MAX_SIDE_LENGTH, PairFault};

texts! {
    MAKER {
        sk: "Vlastné pexeso",
        cs: "Vlastní pexeso",
        en: "Deck maker",
    }
    NEW_DECK {
        sk: "Nový",
        cs: "Nový",
        en: "New",
    }
    MAKER_RULES {
        sk: "Skopírujte dva stĺpce z Excelu a vložte ich, alebo píšte riadky ako „pes - dog“. Jeden stĺpec dá rovnaké dvojice.\n\
             Nahrať sa dá súbor z Excelu, Wordu či LibreOffice, CSV, H5P aj text z Quizletu či Anki.\n\
             Obrázky pretiahnite na stránku, aj viac naraz.\n\
             V náhľade sa dá všetko upraviť. Balíček sa ukladá sám.",
        cs: "Zkopírujte dva sloupce z Excelu a vložte je, nebo pište řádky jako „pes - dog“. Jeden sloupec dá stejné dvojice.\n\
             Nahrát se dá soubor z Excelu, Wordu či LibreOffice, CSV, H5P i text z Quizletu či Anki.\n\
             Obrázky přetáhněte na stránku, i více najednou.\n\
             V náhledu se dá vše upravit. Balíček se ukládá sám.",
        en: "Copy two columns from Excel and paste them, or type lines like “pes - dog”. One column makes twins.\n\
             You can upload a file from Excel, Word or LibreOffice, a CSV, H5P, or text from Quizlet or Anki.\n\
             Drop pictures on the page, many at once.\n\
             Everything in the preview can be edited. The deck saves itself.",
    }
    MAKER_KEYS {
        sk: "Ctrl+V\tvložiť zoznam alebo obrázok",
        cs: "Ctrl+V\tvložit seznam nebo obrázek",
        en: "Ctrl+V\tpaste a list or a picture",
    }
    PASTE {
        sk: "Vložte alebo napíšte zoznam",
        cs: "Vložte nebo napište seznam",
        en: "Paste or type a list",
    }
    LINES_ON_SHOW {
        sk: "Zobrazené riadky zoznamu",
        cs: "Zobrazené řádky seznamu",
        en: "Lines of the list on show",
    }
    PASTE_EXAMPLE {
        sk: "pes - dog\n\
             mačka - cat",
        cs: "pes - dog\n\
             kočka - cat",
        en: "dog - Hund\n\
             cat - Katze",
    }
    UPLOAD_LIST {
        sk: "Nahrať zoznam",
        cs: "Nahrát seznam",
        en: "Upload a list",
    }
    ADD_PICTURES {
        sk: "Pridať obrázky",
        cs: "Přidat obrázky",
        en: "Add pictures",
    }
    EMPTY_PREVIEW {
        sk: "Tu sa hneď ukážu vaše dvojice.",
        cs: "Tady se hned ukážou vaše dvojice.",
        en: "Your pairs will appear here at once.",
    }
    side(pair, card) {
        sk: "Dvojica {pair}, karta {card}",
        cs: "Dvojice {pair}, karta {card}",
        en: "Pair {pair}, card {card}",
    }
    REMOVE_PICTURE {
        sk: "Odobrať obrázok",
        cs: "Odebrat obrázek",
        en: "Remove the picture",
    }
    ADD_PAIR {
        sk: "Pridať dvojicu",
        cs: "Přidat dvojici",
        en: "Add a pair",
    }
    remove_pair(number) {
        sk: "Zmazať dvojicu {number}",
        cs: "Smazat dvojici {number}",
        en: "Delete pair {number}",
    }
    EXPORT {
        sk: "Súbor",
        cs: "Soubor",
        en: "File",
    }
    EXPORT_CSV {
        sk: "CSV",
        cs: "CSV",
        en: "CSV",
    }
    WITH_FILE_NAME {
        sk: "Spárovať obrázky s názvami súborov",
        cs: "Spárovat obrázky s názvy souborů",
        en: "Pair pictures with their file names",
    }
    USE_PICTURE {
        sk: "Vybrať obrázok alebo zvuk",
        cs: "Vybrat obrázek nebo zvuk",
        en: "Choose a picture or sound",
    }
    CHANGE_PICTURE {
        sk: "Zmeniť obrázok alebo zvuk",
        cs: "Změnit obrázek nebo zvuk",
        en: "Change the picture or sound",
    }
    CARD {
        sk: "Karta",
        cs: "Karta",
        en: "Card",
    }
    PICTURE {
        sk: "Obrázok",
        cs: "Obrázek",
        en: "Picture",
    }
    OWN_PICTURE {
        sk: "Vlastný obrázok",
        cs: "Vlastní obrázek",
        en: "Your own picture",
    }
    CAPTIONED {
        sk: "Ukázať pod obrázkom aj slovo",
        cs: "Ukázat pod obrázkem i slovo",
        en: "Show the word under the picture",
    }
}

pub fn pair_fault(fault: PairFault) -> Message {
    match fault {
        PairFault::EmptySide => {
            message! {
                sk: "jedna karta je prázdna",
                cs: "jedna karta je prázdná",
                en: "one card is empty",
            }
        }
        PairFault::TooLong => message! {
            most = MAX_SIDE_LENGTH;
            sk: "karta má viac než {most} znakov",
            cs: "karta má více než {most} znaků",
            en: "a card has more than {most} characters",
        },
        PairFault::SharesFace(other) => message! {
            pair = other + 1;
            sk: "má rovnakú kartu ako dvojica {pair}; spolu sa nerozdajú",
            cs: "má stejnou kartu jako dvojice {pair}; spolu se nerozdají",
            en: "shares a card with pair {pair}; they are never dealt together",
        },
    }
}
