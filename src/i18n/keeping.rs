//! Keeping the work on a device, and the app usable with no network.

texts! {
    HOME_SCREEN_FIRST {
        sk: "Safari môže po týždni bez návštevy zmazať, čo tu vytvoríte. Najprv zvoľte v Safari Zdieľať a Pridať na plochu a pracujte odtiaľ.",
        cs: "Safari může po týdnu bez návštěvy smazat, co tu vytvoříte. Nejprve zvolte v Safari Sdílet a Přidat na plochu a pracujte odtamtud.",
        en: "Safari may clear what you make here after a week without a visit. First choose Share and Add to Home Screen in Safari, and work from there.",
    }
    CARRY_TO_HOME_SCREEN {
        sk: "Safari môže po týždni bez návštevy zmazať vašu prácu. Stiahnite si zálohu, zvoľte v Safari Zdieľať a Pridať na plochu a zálohu otvorte tam.",
        cs: "Safari může po týdnu bez návštěvy smazat vaši práci. Stáhněte si zálohu, zvolte v Safari Sdílet a Přidat na plochu a zálohu otevřete tam.",
        en: "Safari may clear your work after a week without a visit. Download a backup, choose Share and Add to Home Screen in Safari, and open the backup there.",
    }
    BRING_FROM_SAFARI {
        sk: "Trojhra na ploche má vlastné úložisko. Ak ste už niečo vytvorili v Safari, stiahnite si tam zálohu a otvorte ju tu.",
        cs: "Trojhra na ploše má vlastní úložiště. Pokud jste už něco vytvořili v Safari, stáhněte si tam zálohu a otevřete ji tady.",
        en: "Trojhra on the Home Screen has its own storage. If you have made something in Safari, download a backup there and open it here.",
    }
    NOT_BACKED_UP {
        sk: "Časť vašej práce nie je v žiadnej zálohe a prehliadač ju môže časom zmazať.",
        cs: "Část vaší práce není v žádné záloze a prohlížeč ji může časem smazat.",
        en: "Some of your work is in no backup, and the browser may clear it in time.",
    }
    PREPARE_OFFLINE {
        sk: "Pripraviť na prácu bez internetu",
        cs: "Připravit na práci bez internetu",
        en: "Prepare for offline",
    }
    PREPARING {
        sk: "Sťahujem Trojhru a obrázky",
        cs: "Stahuji Trojhru a obrázky",
        en: "Downloading Trojhra and the pictures",
    }
    READY_OFFLINE {
        sk: "Celá Trojhra aj obrázky vašich pexies sa teraz otvoria bez internetu.",
        cs: "Celá Trojhra i obrázky vašich pexes se teď otevřou bez internetu.",
        en: "All of Trojhra and your decks' pictures now open with no network.",
    }
    NOT_READY_OFFLINE {
        sk: "Nepodarilo sa uložiť všetko. Skontrolujte pripojenie a voľné miesto. Adresa stránky musí začínať na https.",
        cs: "Nepodařilo se uložit všechno. Zkontrolujte připojení a volné místo. Adresa stránky musí začínat na https.",
        en: "Not everything could be kept. Check the connection and the free space. The page's address must begin with https.",
    }
}
