//! Mozaika's level editor.

texts! {
    CANVAS {
        sk: "Kresliaca plocha. Šípky posúvajú kurzor, Enter maľuje.",
        cs: "Kreslicí plocha. Šipky posouvají kurzor, Enter maluje.",
        en: "Drawing area. The arrow keys move the cursor, Enter paints.",
    }
    cell_at(row, column, cell) {
        sk: "Riadok {row}, stĺpec {column}: {cell}",
        cs: "Řádek {row}, sloupec {column}: {cell}",
        en: "Row {row}, column {column}: {cell}",
    }
    BRUSH {
        sk: "Štetec",
        cs: "Štětec",
        en: "Brush",
    }
    ROWS {
        sk: "Riadky",
        cs: "Řádky",
        en: "Rows",
    }
    COLUMNS {
        sk: "Stĺpce",
        cs: "Sloupce",
        en: "Columns",
    }
    CELL_HEIGHT {
        sk: "VYS",
        cs: "VYS",
        en: "VYS",
    }
    CELL_WIDTH {
        sk: "SIR",
        cs: "SIR",
        en: "SIR",
    }
    AS_TEXT {
        sk: "Text súboru mozaika.txt",
        cs: "Text souboru mozaika.txt",
        en: "Text of mozaika.txt",
    }
    TRY {
        sk: "Vyskúšať",
        cs: "Vyzkoušet",
        en: "Try it",
    }
    SAVE {
        sk: "Uložiť",
        cs: "Uložit",
        en: "Save",
    }
    CLEAR {
        sk: "Nová",
        cs: "Nová",
        en: "New",
    }
    OPEN {
        sk: "Otvoriť",
        cs: "Otevřít",
        en: "Open",
    }
    WINNABLE {
        sk: "Dá sa vyhrať pri každom miešaní.",
        cs: "Dá se vyhrát při každém míchání.",
        en: "It can be won with any deal.",
    }
    WINNABLE_IF_FAIR {
        sk: "Dá sa vyhrať pri férovom miešaní.",
        cs: "Dá se vyhrát při férovém míchání.",
        en: "It can be won with a fair deal.",
    }
    TEXT_FIRST {
        sk: "Kresliť sa bude dať, keď bude text v poriadku.",
        cs: "Kreslit půjde, až bude text v pořádku.",
        en: "You can paint again once the text is mended.",
    }
    DISCARD_TEXT {
        sk: "Zahodiť text", cs: "Zahodit text", en: "Discard the text", }
    KEEP_PICTURE { sk: "Nechať len obrázok", cs: "Nechat jen obrázek", en: "Keep just the picture", }
    ORDER_CHANGED { sk: "S doterajším poradím dielikov sa už vyhrať nedá, preto má úloha iné.", cs: "S dosavadním pořadím dílků se už vyhrát nedá, proto má úloha jiné.", en: "The order of pieces so far can no longer win, so the task has another one.", }
    simplified(name) { sk: "Pre začiatočníka zostalo len pár cieľov a z ostatných sú steny. Celá mozaika je v knižnici ako „{name}“.", cs: "Pro začátečníka zůstalo jen pár cílů a z ostatních jsou zdi. Celá mozaika je v knihovně jako „{name}“.", en: "A few targets stay for a beginner, and the rest are walls now. The whole mosaic is in the library as “{name}”.", }
    EDITOR_RULES {
        sk: "Vyber štetec a kresli myšou alebo prstom. Úroveň potrebuje jeden štart a aspoň jeden cieľ.\n\
             Dielik sa prilepí na prvý cieľ svojej farby, takže cieľ obklopený tou istou farbou sa nedá zaplniť.\n\
             Text a obrázok sú tá istá úroveň. VYS a SIR sú výška a šírka jedného políčka.",
        cs: "Vyber štětec a kresli myší nebo prstem. Úroveň potřebuje jeden start a aspoň jeden cíl.\n\
             Dílek se přilepí na první cíl své barvy, takže cíl obklopený stejnou barvou se nedá zaplnit.\n\
             Text a obrázek jsou tatáž úroveň. VYS a SIR jsou výška a šířka jednoho políčka.",
        en: "Pick a brush and paint with the mouse or a finger. A level needs one start and at least one target.\n\
             A piece sticks to the first target of its colour, so a target surrounded by that colour cannot be filled.\n\
             The text and the picture are the same level. VYS and SIR are the height and width of one cell.",
    }
    EDITOR_KEYS {
        sk: "← ↑ → ↓\tposunúť kurzor\n\
             Enter\tnamaľovať políčko\n\
             r g b y * . !\tnamaľovať priamo\n\
             Ctrl+Z, Ctrl+Y\tspäť a vpred",
        cs: "← ↑ → ↓\tposunout kurzor\n\
             Enter\tnamalovat políčko\n\
             r g b y * . !\tnamalovat přímo\n\
             Ctrl+Z, Ctrl+Y\tzpět a vpřed",
        en: "← ↑ → ↓\tmove the cursor\n\
             Enter\tpaint the cell\n\
             r g b y * . !\tpaint directly\n\
             Ctrl+Z, Ctrl+Y\tundo and redo",
    }
    TOOL {
        sk: "Nástroj",
        cs: "Nástroj",
        en: "Tool",
    }
    PEN {
        sk: "Štetec",
        cs: "Štětec",
        en: "Brush",
    }
    LINE {
        sk: "Čiara",
        cs: "Čára",
        en: "Line",
    }
    FILL {
        sk: "Výplň",
        cs: "Výplň",
        en: "Fill",
    }
    MIRROR {
        sk: "Zrkadlo",
        cs: "Zrcadlo",
        en: "Mirror",
    }
    REPAIR {
        sk: "Opraviť",
        cs: "Opravit",
        en: "Repair",
    }
    FROM_PICTURE {
        sk: "Z obrázka",
        cs: "Z obrázku",
        en: "From a picture",
    }
    PICTURE_SIZE {
        sk: "Dlhšia strana obrázka v políčkach",
        cs: "Delší strana obrázku v políčkách",
        en: "The picture's longer side in cells",
    }
    EMPTY_PICTURE {
        sk: "Obrázok je prázdny.",
        cs: "Obrázek je prázdný.",
        en: "The picture is empty.",
    }
    DRAW_FIRST {
        sk: "Zatiaľ tu nie je žiadne farebné políčko.",
        cs: "Zatím tu není žádné barevné políčko.",
        en: "There is no coloured cell yet.",
    }
}
