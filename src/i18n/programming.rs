//! Mozaika by program.

use super::errors::quoted;
use super::{Language, Message, Text};
use crate::games::mosaic::program::{
    Chapter, DEEPEST, Fault, MOST_BLOCKS, MOST_REPEATS, ProgramError, Refusal, Speed, Word,
};

texts! {
    WITH_PROGRAM { sk: "Pridať aj môj program", cs: "Přidat i můj program", en: "Include my program", }
    HINT_WAY { sk: "Stopa ukazuje, kadiaľ vedie riešenie. Ďalšia rada prezradí viac.", cs: "Stopa ukazuje, kudy vede řešení. Další rada prozradí víc.", en: "The trail shows where the solution goes. The next hint tells more.", }
    hint_lines(lines) { sk: "Riešenie sa začína takto: {lines}", cs: "Řešení začíná takto: {lines}", en: "The solution begins: {lines}", }
    TITLE {
        sk: "Programovanie",
        cs: "Programování",
        en: "Programming",
    }
    RULES {
        sk: "Ťukni na blok alebo ho potiahni do programu. Nový blok príde pod žltú čiaru.\nKeď sa dielik prilepí alebo spadne, na štarte sa objaví ďalší a program pokračuje s ním.\nAk sú dieliky zamiešané, program musí vyhrať pri každom poradí.\nČím menej blokov, tým viac hviezd.",
        cs: "Klepni na blok nebo ho přetáhni do programu. Nový blok přijde pod žlutou čáru.\nKdyž se dílek přilepí nebo spadne, na startu se objeví další a program pokračuje s ním.\nJsou-li dílky zamíchané, program musí vyhrát při každém pořadí.\nČím méně bloků, tím více hvězd.",
        en: "Tap a block, or drag it into the program. A new block goes under the yellow line.\nWhen a piece sticks or falls, the next one appears on the start and the program goes on with it.\nIf the pieces are shuffled, the program must win in every order.\nThe fewer blocks, the more stars.",
    }
    KEYS {
        sk: "↑ ↓\tvybrať blok\nShift+↑ ↓\tposunúť blok\nDelete\tzmazať blok\nCtrl+Z, Ctrl+Y\tspäť a vpred",
        cs: "↑ ↓\tvybrat blok\nShift+↑ ↓\tposunout blok\nDelete\tsmazat blok\nCtrl+Z, Ctrl+Y\tzpět a vpřed",
        en: "↑ ↓\tselect a block\nShift+↑ ↓\tmove the block\nDelete\tremove the block\nCtrl+Z, Ctrl+Y\tundo and redo",
    }
    TASKS {
        sk: "Úlohy",
        cs: "Úlohy",
        en: "Tasks",
    }
    course(done, total) {
        sk: "Kurz: {done} z {total}",
        cs: "Kurz: {done} z {total}",
        en: "The course: {done} of {total}",
    }
    ANY_LEVEL {
        sk: "Napíš program, ktorý poskladá mozaiku pri každom poradí dielikov.",
        cs: "Napiš program, který poskládá mozaiku při každém pořadí dílků.",
        en: "Write a program that builds the mosaic in whatever order the pieces come.",
    }
    BLOCKS {
        sk: "Bloky",
        cs: "Bloky",
        en: "Blocks",
    }
    TEXT {
        sk: "Text",
        cs: "Text",
        en: "Text",
    }
    PROGRAM {
        sk: "Program",
        cs: "Program",
        en: "Program",
    }
    START {
        sk: "začiatok",
        cs: "začátek",
        en: "start",
    }
    end_of(block) {
        sk: "koniec bloku {block}",
        cs: "konec bloku {block}",
        en: "end of {block}",
    }
    TIMES {
        sk: "Koľkokrát",
        cs: "Kolikrát",
        en: "How many times",
    }
    TEST {
        sk: "Podmienka",
        cs: "Podmínka",
        en: "Test",
    }
    COMMAND_NAME {
        sk: "Meno príkazu",
        cs: "Jméno příkazu",
        en: "The command's name",
    }
    MOVE_UP {
        sk: "Posunúť blok vyššie",
        cs: "Posunout blok výš",
        en: "Move the block up",
    }
    MOVE_DOWN {
        sk: "Posunúť blok nižšie",
        cs: "Posunout blok níž",
        en: "Move the block down",
    }
    selected(block, line, lines) {
        sk: "{block}, riadok {line} z {lines}.",
        cs: "{block}, řádek {line} z {lines}.",
        en: "{block}, line {line} of {lines}.",
    }
    blocks(count) {
        sk: "{count} {count|blok|bloky|blokov}",
        cs: "{count} {count|blok|bloky|bloků}",
        en: "{count} {count|block|blocks}",
    }
    par(count) {
        sk: "Na tri hviezdy najviac {count} {count|blok|bloky|blokov}.",
        cs: "Na tři hvězdy nejvýš {count} {count|blok|bloky|bloků}.",
        en: "Three stars take {count} {count|block|blocks} at most.",
    }
    RUN {
        sk: "Spustiť",
        cs: "Spustit",
        en: "Run",
    }
    PAUSE {
        sk: "Pauza",
        cs: "Pauza",
        en: "Pause",
    }
    STEP {
        sk: "Krok",
        cs: "Krok",
        en: "Step",
    }
    REWIND {
        sk: "Odznova",
        cs: "Znovu",
        en: "Reset",
    }
    CHECK {
        sk: "Všetky poradia",
        cs: "Všechna pořadí",
        en: "Try all deals",
    }
    checking(count) {
        sk: "Skúšam poradia… {count}",
        cs: "Zkouším pořadí… {count}",
        en: "Trying the deals… {count}",
    }
    WON_ONE {
        sk: "Toto poradie vyšlo. Zvládne program aj ostatné?",
        cs: "Toto pořadí vyšlo. Zvládne program i ostatní?",
        en: "This deal is won. Does the program win the others too?",
    }
    won_all(count) {
        sk: "Program vyhral {count} {count|poradie|poradia|poradí} z {count}.",
        cs: "Program vyhrál {count} pořadí z {count}.",
        en: "The program won {count} of {count} {count|deal|deals}.",
    }
    BREAKS {
        sk: "Pri tomto poradí program nevyhrá.",
        cs: "Při tomto pořadí program nevyhraje.",
        en: "The program does not win this deal.",
    }
    SHOW_DEAL {
        sk: "Prehrať",
        cs: "Přehrát",
        en: "Play it",
    }
    bumped(line, row, column) {
        sk: "Au! Dielik narazil na {line}. riadku programu do políčka v riadku {row} a stĺpci {column}.",
        cs: "Au! Dílek narazil na {line}. řádku programu do políčka v řádku {row} a sloupci {column}.",
        en: "Ouch! At line {line}, the piece bumped into the cell in row {row}, column {column}.",
    }
    UNFINISHED {
        sk: "Program skončil, ale mozaika ešte nie je hotová.",
        cs: "Program skončil, ale mozaika ještě není hotová.",
        en: "The program has ended, but the mosaic is not finished.",
    }
    ENDLESS {
        sk: "Program sa točí dokola a nikdy neskončí.",
        cs: "Program se točí dokola a nikdy neskončí.",
        en: "The program goes round and round and never ends.",
    }
    NEXT_TASK {
        sk: "Ďalšia úloha",
        cs: "Další úloha",
        en: "Next task",
    }
    START_OVER {
        sk: "Začať úlohu odznova",
        cs: "Začít úlohu znovu",
        en: "Start the task over",
    }
    EARLIER {
        sk: "Skoršie programy k tejto úlohe",
        cs: "Dřívější programy k této úloze",
        en: "Earlier programs for this task",
    }
    KEPT_EARLIER {
        sk: "Tvoj predošlý program nájdeš v Nastaveniach.",
        cs: "Svůj předchozí program najdeš v Nastavení.",
        en: "Your earlier program is in Settings.",
    }
    PROGRAM_THIS {
        sk: "Naprogramovať túto úroveň",
        cs: "Naprogramovat tuto úroveň",
        en: "Program this level",
    }
    TASK {
        sk: "Úloha",
        cs: "Úloha",
        en: "Task",
    }
    IS_TASK {
        sk: "Úroveň je úloha na programovanie",
        cs: "Úroveň je úloha na programování",
        en: "The level is a programming task",
    }
    INSTRUCTION {
        sk: "Zadanie",
        cs: "Zadání",
        en: "Instruction",
    }
    OFFERED {
        sk: "Bloky okrem šípok",
        cs: "Bloky kromě šipek",
        en: "Blocks besides the arrows",
    }
    IS_FIXED {
        sk: "Dieliky prídu vždy v rovnakom poradí",
        cs: "Dílky přijdou vždy ve stejném pořadí",
        en: "The pieces always come in the same order",
    }
    STARTING_PROGRAM {
        sk: "Program, s ktorým žiak začína",
        cs: "Program, se kterým žák začíná",
        en: "The program that a pupil starts with",
    }
    TAKE_PROGRAM {
        sk: "Vložiť môj program zo skúšania",
        cs: "Vložit můj program ze zkoušení",
        en: "Insert my program from trying it",
    }
    PAR {
        sk: "Najviac blokov na tri hviezdy",
        cs: "Nejvíc bloků na tři hvězdy",
        en: "The most blocks for three stars",
    }
}

pub fn speed(speed: Speed) -> Text {
    match speed {
        Speed::Slow => text! {
            sk: "Pomaly",
            cs: "Pomalu",
            en: "Slow",
        },
        Speed::Normal => text! {
            sk: "Stredne",
            cs: "Středně",
            en: "Medium",
        },
        Speed::Fast => text! {
            sk: "Rýchlo",
            cs: "Rychle",
            en: "Fast",
        },
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::TooLong => message! {
                most = MOST_BLOCKS;
                sk: "Program môže mať najviac {most} blokov.",
                cs: "Program může mít nejvýš {most} bloků.",
                en: "A program may have {most} blocks at most.",
            },
            Refusal::TooDeep => message! {
                most = DEEPEST;
                sk: "Do seba sa dá vložiť najviac {most} blokov.",
                cs: "Do sebe se dá vložit nejvýš {most} bloků.",
                en: "At most {most} blocks can lie inside each other.",
            },
            Refusal::BadName => message! {
                sk: "Meno príkazu je jedno krátke slovo, ktoré začína písmenom a ešte nič neznamená.",
                cs: "Jméno příkazu je jedno krátké slovo, které začíná písmenem a ještě nic neznamená.",
                en: "A command's name is one short word that starts with a letter and means nothing yet.",
            },
        }
    }
}

pub fn mistake(error: &ProgramError, language: Language) -> Message {
    message! {
        line = error.line, fault = fault(&error.fault, language).get(language);
        sk: "Riadok {line}: {fault}",
        cs: "Řádek {line}: {fault}",
        en: "Line {line}: {fault}",
    }
}

fn fault(fault: &Fault, language: Language) -> Message {
    match fault {
        Fault::UnknownWord(word) => message! {
            word = quoted(word);
            sk: "Slovo „{word}“ nepoznám.",
            cs: "Slovo „{word}“ neznám.",
            en: "“{word}” is not a command.",
        },
        Fault::NotOffered(tool) => message! {
            word = Word::Head(*tool).get(language);
            sk: "Blok „{word}“ sa v tejto úlohe nedá použiť.",
            cs: "Blok „{word}“ se v této úloze nedá použít.",
            en: "This task does not offer “{word}”.",
        },
        Fault::NameTaken(word) => message! {
            word = quoted(word);
            sk: "Príkaz „{word}“ už existuje.",
            cs: "Příkaz „{word}“ už existuje.",
            en: "There is a command “{word}” already.",
        },
        Fault::BadName => Refusal::BadName.into(),
        Fault::TooLong => Refusal::TooLong.into(),
        Fault::TooDeep => Refusal::TooDeep.into(),
        Fault::NoCount => message! {
            most = MOST_REPEATS;
            sk: "Za slovom „opakuj“ má byť číslo od 1 do {most}.",
            cs: "Za slovem „opakuj“ má být číslo od 1 do {most}.",
            en: "“repeat” needs a number from 1 to {most}.",
        },
        Fault::NoTest => message! {
            sk: "Chýba podmienka, napríklad „červený“ alebo „voľno hore“.",
            cs: "Chybí podmínka, například „červený“ nebo „volno nahoru“.",
            en: "A test is missing, such as “red” or “free up”.",
        },
        Fault::NoOpening => message! {
            brace = '{';
            sk: "Chýba zátvorka {brace}.",
            cs: "Chybí závorka {brace}.",
            en: "The brace {brace} is missing.",
        },
        Fault::Unclosed => message! {
            brace = '}';
            sk: "Tento blok nemá na konci zátvorku {brace}.",
            cs: "Tento blok nemá na konci závorku {brace}.",
            en: "This block lacks its closing {brace}.",
        },
        Fault::StrayBrace => message! {
            sk: "Táto zátvorka nepatrí k žiadnemu bloku.",
            cs: "Tato závorka nepatří k žádnému bloku.",
            en: "This brace belongs to no block.",
        },
        Fault::StrayElse => message! {
            sk: "Slovo „inak“ patrí hneď za blok „ak“.",
            cs: "Slovo „jinak“ patří hned za blok „když“.",
            en: "“else” belongs right after an “if” block.",
        },
    }
}

pub fn chapter(chapter: Chapter) -> Text {
    match chapter {
        Chapter::Moves => text! { sk: "Krok za krokom", cs: "Krok za krokem", en: "Step by step", },
        Chapter::Mistakes => {
            text! { sk: "Hľadáme chybu", cs: "Hledáme chybu", en: "Finding the mistake", }
        }
        Chapter::Repeat => text! { sk: "Opakovanie", cs: "Opakování", en: "Repeating", },
        Chapter::If => {
            text! { sk: "Rozhodovanie: ak", cs: "Rozhodování: když", en: "Deciding with “if”", }
        }
        Chapter::While => {
            text! { sk: "Opakovanie s podmienkou: kým", cs: "Opakování s podmínkou: dokud", en: "Going on with “while”", }
        }
        Chapter::Define => {
            text! { sk: "Vlastné príkazy", cs: "Vlastní příkazy", en: "Commands of your own", }
        }
    }
}
