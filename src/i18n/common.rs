//! The home page, the guide and what every game shows.

texts! {
    APP: "Trojhra", "Trojhra", "Trojhra";
    TAGLINE: "Tri hry do triedy. Bez účtu a bez sledovania.", "Tři hry do třídy. Bez účtu a bez sledování.", "Three classroom games. No account, no tracking.";
    HOME: "Domov", "Domů", "Home";
    RULES: "Pravidlá", "Pravidla", "Rules";
    SETTINGS: "Nastavenia", "Nastavení", "Settings";
    SOUND: "Zvuk", "Zvuk", "Sound";
    PRESENT: "Premietať", "Promítat", "Present";
    STOP_PRESENTING: "Ukončiť premietanie", "Ukončit promítání", "Stop presenting";
    CLOSE: "Zavrieť", "Zavřít", "Close";
    UNDO: "Späť", "Zpět", "Undo";
    REDO: "Vpred", "Vpřed", "Redo";
    HINT: "Poradiť", "Poradit", "Hint";
    NEW_GAME: "Nová hra", "Nová hra", "New game";
    REMATCH: "Odveta", "Odveta", "Rematch";
    PLAY: "Hrať", "Hrát", "Play";
    PLAY_AGAIN: "Hrať znova", "Hrát znovu", "Play again";
    APPLY: "Použiť", "Použít", "Apply";
    TAKE_BACK: "Vrátiť predošlú hru", "Vrátit předchozí hru", "Bring back the previous game";
    REPLAY: "Záznam hry", "Záznam hry", "Replay";
    REPLAY_STEP: "Krok {0} / {1}", "Krok {0} / {1}", "Step {0} of {1}";
    PREVIOUS: "Dozadu", "Dozadu", "Previous";
    NEXT: "Dopredu", "Dopředu", "Next";
    NAME: "Názov", "Název", "Name";
    EDIT: "Upraviť", "Upravit", "Edit";
    DELETE: "Zmazať", "Smazat", "Delete";
    BRING_BACK: "Obnoviť", "Obnovit", "Bring back";
    BIN: "Kôš", "Koš", "Bin";
    EMPTY_BIN: "Vysypať kôš navždy", "Vysypat koš navždy", "Empty the bin for good";
    DOWNLOAD: "Stiahnuť", "Stáhnout", "Download";
    COMPUTER: "Počítač", "Počítač", "Computer";
    PLAYERS: "Hráči", "Hráči", "Players";
    TURN_OF: "Na ťahu: {0}", "Na tahu: {0}", "Turn: {0}";
    WINNER_IS: "Vyhráva {0}!", "Vyhrává {0}!", "{0} wins!";

    THIS_DEVICE: "Toto zariadenie", "Toto zařízení", "This device";
    LANGUAGE: "Jazyk", "Jazyk", "Language";
    CONTRAST: "Vysoký kontrast", "Vysoký kontrast", "High contrast";
    SYMBOLS: "Odlíšiť farby aj značkami a vzormi", "Odlišit barvy i značkami a vzory", "Tell colours apart by symbols and patterns";
    SAVE_BACKUP: "Stiahnuť zálohu", "Stáhnout zálohu", "Download a backup";
    OPEN_FILE: "Otvoriť zálohu alebo súbor", "Otevřít zálohu nebo soubor", "Open a backup or file";
    RESTORED: "Záloha je načítaná: {0} {0|úroveň|úrovne|úrovní}, {1} {1|balíček|balíčky|balíčkov}.", "Záloha je načtena: {0} {0|úroveň|úrovně|úrovní}, {1} {1|balíček|balíčky|balíčků}.", "The backup is in: {0} {0|level|levels}, {1} {1|deck|decks}.";

    KEYS: "Klávesy", "Klávesy", "Keys";
    COMMON_KEYS: "Tab\tďalšie tlačidlo\nEsc\tzavrieť okno alebo ísť domov; hra sa uloží", "Tab\tdalší tlačítko\nEsc\tzavřít okno nebo jít domů; hra se uloží", "Tab\tnext button\nEsc\tclose a window or go home; the game is kept";

    SHARE: "Zdieľať", "Sdílet", "Share";
    LINK: "Odkaz", "Odkaz", "Link";
    COPY: "Kopírovať", "Kopírovat", "Copy";
    COPIED: "Skopírované", "Zkopírováno", "Copied";
    QR_CODE: "QR kód s odkazom", "QR kód s odkazem", "QR code of the link";
    SHARE_PRIVATE: "Všetko je v samotnom odkaze a nevidí to žiadny server. Mená hráčov v ňom nie sú.", "Vše je v samotném odkazu a nevidí to žádný server. Jména hráčů v něm nejsou.", "Everything is in the link itself, and no server sees it. Players' names stay out.";
    TOO_BIG_FOR_CODE: "Na čitateľný QR kód je toho priveľa. Pošlite odkaz alebo súbor.", "Na čitelný QR kód je toho příliš. Pošlete odkaz nebo soubor.", "This is too much for a readable QR code. Send the link or the file.";
    TOO_BIG_FOR_LINK: "Do odkazu sa to nezmestí. Pošlite súbor.", "Do odkazu se to nevejde. Pošlete soubor.", "This does not fit in a link. Send the file.";
    PICTURES_NEED_FILE: "Vlastné obrázky sa do odkazu nezmestia. Pošlite súbor.", "Vlastní obrázky se do odkazu nevejdou. Pošlete soubor.", "Your own pictures do not fit in a link. Send the file.";
    NO_ADDRESS: "Hra beží zo súboru, takže nemá webovú adresu. Zadajte adresu, kde je Trojhra na webe, alebo pošlite súbor.", "Hra běží ze souboru, takže nemá webovou adresu. Zadejte adresu, kde je Trojhra na webu, nebo pošlete soubor.", "The game runs from a file, so it has no web address. Enter the address where Trojhra is on the web, or send the file.";
    PUBLIC_ADDRESS: "Verejná adresa Trojhry", "Veřejná adresa Trojhry", "Trojhra's public address";
    DOWNLOAD_FILE: "Stiahnuť súbor", "Stáhnout soubor", "Download the file";
    HOW_TO_OPEN: "Súbor sa otvára v Nastaveniach alebo pretiahnutím na stránku.", "Soubor se otevírá v Nastavení nebo přetažením na stránku.", "Open the file from Settings, or drop it on the page.";

    GUIDE: "Príručka pre učiteľa", "Příručka pro učitele", "Teacher's guide";
    GUIDE_SECTIONS:
        "Dve minúty pred zvonením\tVyberte hru a stlačte Premietať. Hra sa ukladá po každom ťahu a Esc vedie domov. Ak je obraz vyblednutý, zapnite v Nastaveniach vysoký kontrast.\n\
        Mozaika\tV Úrovniach je séria od ľahkých po ťažké. Vlastný súbor mozaika.txt nahrajte alebo pretiahnite na stránku. V editore si žiaci nakreslia svoj a hneď vidia, či sa dá vyhrať.\n\
        Trojuholník\tZačnite s piatimi vrcholmi a hľadajte remízu, potom skúste šesť. V Nastaveniach zapnete počítač a farebné rady. Záznam hry ukáže ťah, ktorý rozhodol.\n\
        Pexeso\tV Balíčkoch vložte dva stĺpce z Excelu alebo pridajte obrázky a stlačte Hrať. Žiaci môžu hlásiť karty, napríklad „B4“. Každý balíček sa dá vytlačiť.\n\
        Na zariadenia žiakov\tZdieľať ukáže QR kód a odkaz s rovnakou úrovňou, pozíciou alebo balíčkom.\n\
        Bez siete a na inom počítači\tPo prvej návšteve cez HTTPS beží Trojhra aj bez siete. Všetko zostáva len v tomto prehliadači, preto si v Nastaveniach občas stiahnite zálohu.",
        "Dvě minuty před zvoněním\tVyberte hru a stiskněte Promítat. Hra se ukládá po každém tahu a Esc vede domů. Je-li obraz vybledlý, zapněte v Nastavení vysoký kontrast.\n\
        Mozaika\tV Úrovních je série od lehkých po těžké. Vlastní soubor mozaika.txt nahrajte nebo přetáhněte na stránku. V editoru si žáci nakreslí svůj a hned vidí, zda se dá vyhrát.\n\
        Trojúhelník\tZačněte s pěti vrcholy a hledejte remízu, potom zkuste šest. V Nastavení zapnete počítač a barevné rady. Záznam hry ukáže tah, který rozhodl.\n\
        Pexeso\tV Balíčcích vložte dva sloupce z Excelu nebo přidejte obrázky a stiskněte Hrát. Žáci mohou hlásit karty, například „B4“. Každý balíček se dá vytisknout.\n\
        Na zařízení žáků\tSdílet ukáže QR kód a odkaz se stejnou úrovní, pozicí nebo balíčkem.\n\
        Bez sítě a na jiném počítači\tPo první návštěvě přes HTTPS běží Trojhra i bez sítě. Vše zůstává jen v tomto prohlížeči, proto si v Nastavení občas stáhněte zálohu.",
        "Two minutes before the bell\tPick a game and press Present. The game is saved after every move, and Esc leads home. If the picture is washed out, turn on high contrast in Settings.\n\
        Mozaika\tLevels holds a campaign from easy to hard. Upload your own mozaika.txt or drop it on the page. In the editor pupils draw theirs and see at once whether it can be won.\n\
        Trojuholník\tStart with five vertices and look for a draw, then try six. Settings turns on the computer and the coloured advice. The replay shows the move that decided the game.\n\
        Pexeso\tUnder Decks, paste two columns from Excel or add pictures, and press Play. Pupils can call out cards, such as “B4”. Any deck can be printed.\n\
        Onto pupils' devices\tShare shows a QR code and a link with the same level, position or deck.\n\
        Offline and on another computer\tAfter one visit over HTTPS, Trojhra runs with no network. Everything stays in this browser alone, so download a backup in Settings now and then.";
    ONE_FILE: "Stiahnuť Trojhru ako jeden súbor na USB kľúč", "Stáhnout Trojhru jako jeden soubor na USB disk", "Download Trojhra as one file for a USB stick";
    CREDITS: "Obrázky: Twemoji, © Twitter, Inc. a ďalší prispievatelia, licencia CC BY 4.0, zjednodušené.", "Obrázky: Twemoji, © Twitter, Inc. a další přispěvatelé, licence CC BY 4.0, zjednodušeno.", "Pictures: Twemoji, © Twitter, Inc. and other contributors, licence CC BY 4.0, simplified.";
}
