//! How a list was read, and what is unsure about that.

use super::maker::pair_fault;
use super::{Language, Message, Text};
use crate::decks::PairFault;
use crate::import::{About, LeftOut, Reason, Separator};

texts! {
    SEPARATOR {
        sk: "Oddeľovač",
        cs: "Oddělovač",
        en: "Separator",
    }
    FRONT {
        sk: "Prvá karta",
        cs: "První karta",
        en: "First card",
    }
    BACK {
        sk: "Druhá karta",
        cs: "Druhá karta",
        en: "Second card",
    }
    column(number) {
        sk: "{number}. stĺpec",
        cs: "{number}. sloupec",
        en: "Column {number}",
    }
    HAS_HEADING {
        sk: "Prvý riadok je záhlavie",
        cs: "První řádek je záhlaví",
        en: "The first row is a heading",
    }
    remarks(count) {
        sk: "Odložené riadky a poznámky: {count}",
        cs: "Odložené řádky a poznámky: {count}",
        en: "Rows set aside, and remarks: {count}",
    }
    line(number) {
        sk: "Riadok {number}",
        cs: "Řádek {number}",
        en: "Line {number}",
    }
    DELETED_LINE {
        sk: "zmazaný v náhľade",
        cs: "smazán v náhledu",
        en: "deleted in the preview",
    }
    UNFINISHED_LINE {
        sk: "Nedokončené zo staršieho zoznamu",
        cs: "Nedokončené ze staršího seznamu",
        en: "Unfinished in an earlier list",
    }
    SOURCE {
        sk: "Začiatok zoznamu. Ťuknutím vyberiete stĺpec.",
        cs: "Začátek seznamu. Klepnutím vyberete sloupec.",
        en: "The start of the list. Tap a column to choose it.",
    }
    card(number) {
        sk: "Karta {number}",
        cs: "Karta {number}",
        en: "Card {number}",
    }
    SIGN {
        sk: "Znak",
        cs: "Znak",
        en: "Sign",
    }
    DROPS_MARKERS {
        sk: "Vynechať číslovanie a odrážky",
        cs: "Vynechat číslování a odrážky",
        en: "Leave out numbering and bullets",
    }
    DROPS_MARKUP {
        sk: "Odstrániť formátovacie značky",
        cs: "Odstranit formátovací značky",
        en: "Remove markup",
    }
    OBEYS_QUOTES {
        sk: "Úvodzovky držia bunku pokope",
        cs: "Uvozovky drží buňku pohromadě",
        en: "Quotes hold a cell together",
    }
    JOINS_LINES {
        sk: "Riadok bez oddeľovača patrí ku karte nad ním",
        cs: "Řádek bez oddělovače patří ke kartě nad ním",
        en: "A lone line belongs to the card above",
    }
    SHEET {
        sk: "Hárok",
        cs: "List",
        en: "Sheet",
    }
    DECK_PER_SHEET {
        sk: "Z každého hárka balíček",
        cs: "Z každého listu balíček",
        en: "A deck per sheet",
    }
    NO_PAIRS {
        sk: "Z tohto zoznamu nevznikla ani jedna dvojica.",
        cs: "Z tohoto seznamu nevznikla ani jedna dvojice.",
        en: "No pair could be made from this list.",
    }
    check_sheets(names) {
        sk: "Pri týchto hárkoch nie je čítanie isté, pozrite si ich: {names}.",
        cs: "U těchto listů není čtení jisté, prohlédněte si je: {names}.",
        en: "The reading of these sheets is unsure, so look at them: {names}.",
    }
    ENCODING {
        sk: "Kódovanie",
        cs: "Kódování",
        en: "Encoding",
    }
    GARBLED {
        sk: "Niektoré znaky sa nedali prečítať. Skúste iné kódovanie.",
        cs: "Některé znaky nešlo přečíst. Zkuste jiné kódování.",
        en: "Some signs could not be read. Try another encoding.",
    }
    other_letters(word, other) {
        sk: "Kódovanie súboru je len odhad. Má tu byť „{word}“, alebo „{other}“?",
        cs: "Kódování souboru je jen odhad. Má tu být „{word}“, nebo „{other}“?",
        en: "The file's encoding is a guess. Should it say “{word}” or “{other}”?",
    }
    read_as(word) {
        sk: "Má byť „{word}“",
        cs: "Má být „{word}“",
        en: "It says “{word}”",
    }
    ADD_ITS_PICTURES {
        sk: "Pridať chýbajúce obrázky a zvuky",
        cs: "Přidat chybějící obrázky a zvuky",
        en: "Add the missing pictures and sounds",
    }
    more_remarks(count) {
        sk: "a ďalšie: {count}",
        cs: "a další: {count}",
        en: "and {count} more",
    }
    changes_kept(name) {
        sk: "Vaše úpravy zostali v knižnici ako {name}.",
        cs: "Vaše úpravy zůstaly v knihovně jako {name}.",
        en: "Your changes stay in the library as {name}.",
    }
}

pub fn separator(separator: &Separator) -> Text {
    match separator {
        Separator::Tab => text! {
            sk: "tabulátor",
            cs: "tabulátor",
            en: "tab",
        },
        Separator::Semicolon => text! {
            sk: "bodkočiarka",
            cs: "středník",
            en: "semicolon",
        },
        Separator::Pipe => text! {
            sk: "zvislá čiara",
            cs: "svislá čára",
            en: "pipe",
        },
        Separator::Equals => text! {
            sk: "rovná sa",
            cs: "rovnítko",
            en: "equals",
        },
        Separator::Dash => text! {
            sk: "pomlčka",
            cs: "pomlčka",
            en: "dash",
        },
        Separator::Comma => text! {
            sk: "čiarka",
            cs: "čárka",
            en: "comma",
        },
        Separator::Colon => text! {
            sk: "dvojbodka",
            cs: "dvojtečka",
            en: "colon",
        },
        Separator::Dots => text! {
            sk: "bodky",
            cs: "tečky",
            en: "dots",
        },
        Separator::Spaces => text! {
            sk: "viac medzier",
            cs: "více mezer",
            en: "several spaces",
        },
        Separator::Space => text! {
            sk: "prvá medzera",
            cs: "první mezera",
            en: "the first space",
        },
        Separator::TwoLines => text! {
            sk: "každé dva riadky",
            cs: "každé dva řádky",
            en: "every two lines",
        },
        Separator::Other(_) => text! {
            sk: "iný znak",
            cs: "jiný znak",
            en: "another sign",
        },
        Separator::None => text! {
            sk: "žiadny",
            cs: "žádný",
            en: "none",
        },
    }
}

pub fn reason(reason: &Reason) -> Message {
    match reason {
        Reason::Title => message! {
            sk: "nadpis",
            cs: "nadpis",
            en: "a title",
        },
        Reason::Heading => message! {
            sk: "záhlavie",
            cs: "záhlaví",
            en: "the heading",
        },
        Reason::EmptySide => pair_fault(PairFault::EmptySide),
        Reason::TooLong => pair_fault(PairFault::TooLong),
        Reason::MissingMedia(file) if !file.is_empty() => message! {
            file;
            sk: "chýba súbor {file}",
            cs: "chybí soubor {file}",
            en: "the file {file} is missing",
        },
        Reason::MissingMedia(_) => message! {
            sk: "jedna karta má len zvuk alebo obrázok, ktorý v súbore nie je",
            cs: "jedna karta má jen zvuk nebo obrázek, který v souboru není",
            en: "one card has only a sound, or a picture that is not in the file",
        },
        Reason::MediaLeftOut => message! {
            sk: "použitý, ale bez zvuku alebo obrázka",
            cs: "použit, ale bez zvuku nebo obrázku",
            en: "used, but without its sound or picture",
        },
        Reason::Mended => message! {
            sk: "má oddeľovač navyše, ktorý zostal v texte karty",
            cs: "má oddělovač navíc, který zůstal v textu karty",
            en: "has an extra separator, which stays in the card's text",
        },
        Reason::Joined => message! {
            sk: "pripojený ku karte nad ním",
            cs: "připojen ke kartě nad ním",
            en: "joined to the card above it",
        },
        Reason::Garbled => message! {
            sk: "má pokazené písmená; prepíšte kartu",
            cs: "má pokažená písmena; přepište kartu",
            en: "has garbled letters; retype the card",
        },
        Reason::Crowded => message! {
            sk: "na karte je asi aj ďalšia dvojica alebo poznámka",
            cs: "na kartě je asi i další dvojice nebo poznámka",
            en: "a card seems to hold another pair or a note",
        },
        Reason::Formula => message! {
            sk: "vyzerá ako vzorec a karta ho ukáže doslova; prepíšte ju",
            cs: "vypadá jako vzorec a karta ho ukáže doslova; přepište ji",
            en: "looks like a formula, which the card shows as typed; retype the card",
        },
        Reason::ExtraCell => message! {
            sk: "použitý, ale bez ďalšieho stĺpca",
            cs: "použit, ale bez dalšího sloupce",
            en: "used, but without its extra column",
        },
    }
}

/// The doubt, and the words on the button that reads the list the other way.
pub fn doubt(about: &About) -> (Message, Message) {
    let words = match about {
        About::Split(pair) => message! {
            pair;
            sk: "Zoznam sa dá čítať aj inak. Prvá dvojica by bola: {pair}",
            cs: "Seznam lze číst i jinak. První dvojice by byla: {pair}",
            en: "The list can also be read another way. Its first pair would be: {pair}",
        },
        About::Column(index, cell) => message! {
            number = index + 1, cell;
            sk: "{number}. stĺpec („{cell}“) nie je na kartách.",
            cs: "{number}. sloupec („{cell}“) není na kartách.",
            en: "Column {number} (“{cell}”) is not on the cards.",
        },
        About::Heading(row) => message! {
            row;
            sk: "Prvý riadok („{row}“) je dvojica, ale môže to byť záhlavie.",
            cs: "První řádek („{row}“) je dvojice, ale může to být záhlaví.",
            en: "The first row (“{row}”) is a pair, but it may be a heading.",
        },
        About::Markup {
            line,
            is_removed: true,
        } => message! {
            line;
            sk: "Z kariet sú odstránené formátovacie značky, prvé v riadku {line}.",
            cs: "Z karet jsou odstraněny formátovací značky, první v řádku {line}.",
            en: "Markup was removed from the cards, first on line {line}.",
        },
        About::Markup { line, .. } => message! {
            line;
            sk: "Riadok {line} má asi formátovacie značky. Karty ich ukážu ako text.",
            cs: "Řádek {line} má asi formátovací značky. Karty je ukážou jako text.",
            en: "Line {line} seems to have markup. The cards show it as text.",
        },
        About::Quote(line) => message! {
            line;
            sk: "Úvodzovky v riadku {line} spájajú viac riadkov do jednej karty.",
            cs: "Uvozovky v řádku {line} spojují více řádků do jedné karty.",
            en: "A quote on line {line} joins several lines into one card.",
        },
        About::LoneLine {
            line,
            is_joined: true,
        } => message! {
            line;
            sk: "Riadok {line} nemá oddeľovač, preto je pripojený ku karte nad ním.",
            cs: "Řádek {line} nemá oddělovač, proto je připojen ke kartě nad ním.",
            en: "Line {line} has no separator, so it was joined to the card above it.",
        },
        About::LoneLine { line, .. } => message! {
            line;
            sk: "Riadok {line} nemá oddeľovač. Môže patriť ku karte nad ním.",
            cs: "Řádek {line} nemá oddělovač. Může patřit ke kartě nad ním.",
            en: "Line {line} has no separator. It may belong to the card above it.",
        },
        About::Wrapped(line) => message! {
            line;
            sk: "Riadok {line} vyzerá ako pokračovanie karty nad ním, preto sa k nej pripojil.",
            cs: "Řádek {line} vypadá jako pokračování karty nad ním, proto se k ní připojil.",
            en: "Line {line} looks like the rest of the card above it, so it was joined to that.",
        },
        About::OneLine => message! {
            sk: "Zoznam je na jednom riadku. Z každého slova sú dve rovnaké karty.",
            cs: "Seznam je na jednom řádku. Z každého slova jsou dvě stejné karty.",
            en: "The list is on one line. Each word has become two equal cards.",
        },
        About::SideBySide { is_stacked: true } => message! {
            sk: "Zoznamy vedľa seba sa čítajú jeden po druhom.",
            cs: "Seznamy vedle sebe se čtou jeden po druhém.",
            en: "The lists side by side are read one after another.",
        },
        About::SideBySide { .. } => message! {
            sk: "Možno je tu viac zoznamov vedľa seba. Číta sa len jeden.",
            cs: "Možná je tu víc seznamů vedle sebe. Čte se jen jeden.",
            en: "There may be several lists side by side. Only one is read.",
        },
        About::Folded => message! {
            sk: "Bodkočiarky sa čítajú ako konce riadkov, no niektoré zostali v texte kariet.",
            cs: "Středníky se čtou jako konce řádků, ale některé zůstaly v textu karet.",
            en: "Semicolons are read as the ends of rows, but some stay in the cards' text.",
        },
    };
    let answer = match about {
        About::Wrapped(_) => message! {
            sk: "Je to samostatná dvojica",
            cs: "Je to samostatná dvojice",
            en: "It is a pair of its own",
        },
        About::OneLine => message! {
            sk: "Každé dve slová sú dvojica",
            cs: "Každá dvě slova jsou dvojice",
            en: "Every two words are a pair",
        },
        About::SideBySide { is_stacked: true } => message! {
            sk: "Je to jedna tabuľka",
            cs: "Je to jedna tabulka",
            en: "It is one table",
        },
        About::SideBySide { .. } => message! {
            sk: "Čítať všetky",
            cs: "Číst všechny",
            en: "Read them all",
        },
        About::Split(_) => message! {
            sk: "Čítať takto",
            cs: "Číst takto",
            en: "Read it that way",
        },
        About::Column(..) => message! {
            sk: "Použiť tento stĺpec",
            cs: "Použít tento sloupec",
            en: "Use that column",
        },
        About::Heading(_) => message! {
            sk: "Je to záhlavie",
            cs: "Je to záhlaví",
            en: "Set it aside",
        },
        About::Markup {
            is_removed: true, ..
        } => message! {
            sk: "Nechať značky",
            cs: "Nechat značky",
            en: "Keep it",
        },
        About::Markup { .. } => message! {
            sk: "Odstrániť značky",
            cs: "Odstranit značky",
            en: "Remove it",
        },
        About::Quote(_) => message! {
            sk: "Úvodzovky sú text",
            cs: "Uvozovky jsou text",
            en: "Quotes are text",
        },
        About::LoneLine {
            is_joined: true, ..
        } => message! {
            sk: "Nepripájať",
            cs: "Nepřipojovat",
            en: "Keep such lines apart",
        },
        About::LoneLine { .. } => message! {
            sk: "Pripojiť také riadky",
            cs: "Připojit takové řádky",
            en: "Join such lines",
        },
        About::Folded => message! {
            sk: "Delia stĺpce",
            cs: "Dělí sloupce",
            en: "They part columns",
        },
    };
    (words, answer)
}

pub fn left_out(what: &LeftOut) -> Message {
    match what {
        LeftOut::Script(cell) => message! {
            cell;
            sk: "Bunka „{cell}“ má horný alebo dolný index, ktorý sa tu stratil.",
            cs: "Buňka „{cell}“ má horní nebo dolní index, který se tu ztratil.",
            en: "The cell “{cell}” has raised or lowered text, which is lost here.",
        },
        LeftOut::FarCell(cell) => message! {
            cell;
            sk: "Bunka {cell} leží ďaleko od zoznamu a je vynechaná.",
            cs: "Buňka {cell} leží daleko od seznamu a je vynechána.",
            en: "Cell {cell} lies far from the list and was left out.",
        },
        LeftOut::Stacking => message! {
            sk: "Niektoré bunky tabuľky majú viac riadkov. Z každého riadka je jedna dvojica.",
            cs: "Některé buňky tabulky mají více řádků. Z každého řádku je jedna dvojice.",
            en: "Some cells of the table have several lines. Each line has become a pair.",
        },
        LeftOut::Pictures => message! {
            sk: "Obrázky a textové polia zo súboru sú vynechané. Obrázky skopírujte a vložte sem.",
            cs: "Obrázky a textová pole ze souboru jsou vynechány. Obrázky zkopírujte a vložte sem.",
            en: "The file's pictures and text boxes were left out. Copy the pictures and paste them here.",
        },
        LeftOut::Formula(cell) => message! {
            cell;
            sk: "Vzorec v bunke {cell} nemá uložený výsledok. Otvorte zošit a uložte ho znova.",
            cs: "Vzorec v buňce {cell} nemá uložený výsledek. Otevřete sešit a uložte ho znovu.",
            en: "The formula in cell {cell} was saved without its result. Open the workbook and save it again.",
        },
    }
}

/// The encodings on offer, each with its label. The one in use is always among them.
pub fn encodings(in_use: &str, language: Language) -> Vec<(String, String)> {
    let central = text! { sk: "stredoeurópske", cs: "středoevropské", en: "Central European", };
    let western = text! { sk: "západoeurópske", cs: "západoevropské", en: "Western European", };
    let cyrillic = text! { sk: "cyrilika", cs: "cyrilice", en: "Cyrillic", };
    let greek = text! { sk: "grécke", cs: "řecké", en: "Greek", };
    let regional = [
        ("windows-1250", central),
        ("ISO-8859-2", central),
        ("windows-1252", western),
        ("macintosh", western),
        ("windows-1251", cyrillic),
        ("windows-1253", greek),
    ];
    let regional = regional
        .map(|(label, region)| (label.into(), format!("{} ({label})", region.get(language))));
    let plain = |label: &str| (label.to_owned(), label.to_owned());
    let mut all: Vec<_> = ["UTF-8", "UTF-16LE", "UTF-16BE"]
        .map(plain)
        .into_iter()
        .chain(regional)
        .collect();
    if all.iter().all(|known| known.0 != in_use) {
        all.push(plain(in_use));
    }
    all
}
