//! Classes, their lists and their marks.

texts! {
    TITLE { sk: "Triedy", cs: "Třídy", en: "Classes", }
    LESSONS { sk: "Lekcie", cs: "Lekce", en: "Lessons", }
    MY_CLASSES { sk: "Moje triedy", cs: "Moje třídy", en: "My classes", }
    CLASS { sk: "Trieda", cs: "Třída", en: "Class", }
    NO_CLASS { sk: "bez triedy", cs: "bez třídy", en: "no class", }
    PASTED_NAMES { sk: "vložené mená", cs: "vložená jména", en: "pasted names", }
    NEW { sk: "Nová trieda", cs: "Nová třída", en: "New class", }
    NONE_YET { sk: "Tu budú vaše triedy, ich lekcie a známky. Začnite vložením zoznamu žiakov.", cs: "Tady budou vaše třídy, jejich lekce a známky. Začněte vložením seznamu žáků.", en: "Your classes will be here, with their lessons and marks. Start by pasting a list of pupils.", }
    NO_LESSONS { sk: "Každá lekcia tejto triedy tu dostane stĺpec so známkami.", cs: "Každá lekce této třídy tu dostane sloupec se známkami.", en: "Each lesson of this class will get a column of marks here.", }
    NAME { sk: "Názov triedy", cs: "Název třídy", en: "The class's name", }
    LIST { sk: "Zoznam žiakov", cs: "Seznam žáků", en: "Class list", }
    LIST_EXAMPLE { sk: "Jedno meno na riadok, alebo celá tabuľka", cs: "Jedno jméno na řádek, nebo celá tabulka", en: "One name a line, or a whole table", }
    OPEN_LIST { sk: "Otvoriť súbor so zoznamom", cs: "Otevřít soubor se seznamem", en: "Open a file with the list", }
    EDIT_LIST { sk: "Upraviť zoznam", cs: "Upravit seznam", en: "Edit the list", }
    SAVE { sk: "Uložiť triedu", cs: "Uložit třídu", en: "Save the class", }
    read(count, names) { sk: "{count} {count|meno|mená|mien}: {names}", cs: "{count} {count|jméno|jména|jmen}: {names}", en: "{count} {count|name|names}: {names}", }
    IS_NAME { sk: "Meno", cs: "Jméno", en: "Name", }
    NOT_KEPT { sk: "Neuloží sa", cs: "Neuloží se", en: "Not kept", }
    HAS_HEADING { sk: "Hore je záhlavie, nie žiak", cs: "Nahoře je záhlaví, ne žák", en: "The top is a heading, not a pupil", }
    ONLY_NAMES { sk: "Uložia sa len mená, a len v tomto prehliadači.", cs: "Uloží se jen jména, a jen v tomto prohlížeči.", en: "Only the names are stored, and only in this browser.", }
    NAMES_FIRST { sk: "Najprv vložte mená žiakov.", cs: "Nejdřív vložte jména žáků.", en: "Paste the pupils' names first.", }
    DELETE { sk: "Zmazať triedu", cs: "Smazat třídu", en: "Delete the class", }
    confirm_delete(class) { sk: "Mená, výsledky a turnaje triedy {class} sa zmažú natrvalo. Lekcie zostanú. Staré zálohy sa nezmenia.", cs: "Jména, výsledky a turnaje třídy {class} se smažou natrvalo. Lekce zůstanou. Staré zálohy se nezmění.", en: "The names, results and tournaments of {class} will be deleted for good. Its lessons stay. Old backups do not change.", }
    SHOW_NAMES { sk: "Žiaci si meno vyberú: odkaz ponesie krstné mená a iniciály", cs: "Žáci si jméno vyberou: odkaz ponese křestní jména a iniciály", en: "Pupils tap their name: the link holds first names and initials", }
    COPIED_FOR_CLASS { sk: "Pôvodná lekcia už má výsledky svojej triedy, preto táto trieda dostala jej kópiu.", cs: "Původní lekce už má výsledky své třídy, proto tato třída dostala její kopii.", en: "The lesson has its own class's results already, so this class has got a copy.", }
    WITH_A_CLASS { sk: "S triedou uvidíte, kto neodovzdal.", cs: "Se třídou uvidíte, kdo neodevzdal.", en: "With a class you see who is missing.", }
    who_is(name) { sk: "Kto je „{name}“?", cs: "Kdo je „{name}“?", en: "Who is “{name}”?", }
    IN_THE_LIST { sk: "V zozname triedy", cs: "V seznamu třídy", en: "In the class list", }
    unplaced(count) { sk: "Nezaradené mená: {count}", cs: "Nezařazená jména: {count}", en: "Names to place: {count}", }
    STUCK { sk: "viazne", cs: "vázne", en: "stuck", }
    WHO_IS_STUCK { sk: "Kto uviazol", cs: "Kdo uvázl", en: "Who is stuck", }
    WHAT_IS_HARD { sk: "Čo triede nejde", cs: "Co třídě nejde", en: "What the class misses", }
    COPY_MARKS { sk: "Známky do žiackej", cs: "Známky do žákovské", en: "Copy the marks", }
    COLUMN { sk: "Stĺpec", cs: "Sloupec", en: "Column", }
    MARKS_COPIED { sk: "Stĺpec je skopírovaný. Kto neodovzdal, má prázdny riadok.", cs: "Sloupec je zkopírovaný. Kdo neodevzdal, má prázdný řádek.", en: "The column is copied. Whoever has not handed in has an empty line.", }
    THRESHOLDS { sk: "Hranice známok", cs: "Hranice známek", en: "Thresholds of the grades", }
    least_for(grade) { sk: "Známka {grade} od (%)", cs: "Známka {grade} od (%)", en: "Grade {grade} from (%)", }
}
