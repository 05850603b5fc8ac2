//! The built-in Pexeso decks, which are mostly words.

use super::{Language, Text};
use crate::engine::Named;
use crate::games::pexeso::{BuiltIn, Deck, Face, Icon, Pair};

texts! {
    CAPITALS:
        "Albánsko:Tirana,Belgicko:Brusel,Bielorusko:Minsk,Bosna a Hercegovina:Sarajevo,Bulharsko:Sofia,Česko:Praha,Čierna Hora:Podgorica,Dánsko:Kodaň,Estónsko:Tallinn,Fínsko:Helsinki,Francúzsko:Paríž,Grécko:Atény,Holandsko:Amsterdam,Chorvátsko:Záhreb,Írsko:Dublin,Island:Reykjavík,Lichtenštajnsko:Vaduz,Litva:Vilnius,Lotyšsko:Riga,Maďarsko:Budapešť,Malta:Valletta,Moldavsko:Kišiňov,Nemecko:Berlín,Nórsko:Oslo,Poľsko:Varšava,Portugalsko:Lisabon,Rakúsko:Viedeň,Rumunsko:Bukurešť,Rusko:Moskva,Severné Macedónsko:Skopje,Slovensko:Bratislava,Slovinsko:Ľubľana,Spojené kráľovstvo:Londýn,Srbsko:Belehrad,Španielsko:Madrid,Švajčiarsko:Bern,Švédsko:Štokholm,Taliansko:Rím,Ukrajina:Kyjev",
        "Albánie:Tirana,Belgie:Brusel,Bělorusko:Minsk,Bosna a Hercegovina:Sarajevo,Bulharsko:Sofie,Česko:Praha,Černá Hora:Podgorica,Dánsko:Kodaň,Estonsko:Tallinn,Finsko:Helsinky,Francie:Paříž,Řecko:Atény,Nizozemsko:Amsterdam,Chorvatsko:Záhřeb,Irsko:Dublin,Island:Reykjavík,Lichtenštejnsko:Vaduz,Litva:Vilnius,Lotyšsko:Riga,Maďarsko:Budapešť,Malta:Valletta,Moldavsko:Kišiněv,Německo:Berlín,Norsko:Oslo,Polsko:Varšava,Portugalsko:Lisabon,Rakousko:Vídeň,Rumunsko:Bukurešť,Rusko:Moskva,Severní Makedonie:Skopje,Slovensko:Bratislava,Slovinsko:Lublaň,Spojené království:Londýn,Srbsko:Bělehrad,Španělsko:Madrid,Švýcarsko:Bern,Švédsko:Stockholm,Itálie:Řím,Ukrajina:Kyjev",
        "Albania:Tirana,Belgium:Brussels,Belarus:Minsk,Bosnia and Herzegovina:Sarajevo,Bulgaria:Sofia,Czechia:Prague,Montenegro:Podgorica,Denmark:Copenhagen,Estonia:Tallinn,Finland:Helsinki,France:Paris,Greece:Athens,Netherlands:Amsterdam,Croatia:Zagreb,Ireland:Dublin,Iceland:Reykjavík,Liechtenstein:Vaduz,Lithuania:Vilnius,Latvia:Riga,Hungary:Budapest,Malta:Valletta,Moldova:Chișinău,Germany:Berlin,Norway:Oslo,Poland:Warsaw,Portugal:Lisbon,Austria:Vienna,Romania:Bucharest,Russia:Moscow,North Macedonia:Skopje,Slovakia:Bratislava,Slovenia:Ljubljana,United Kingdom:London,Serbia:Belgrade,Spain:Madrid,Switzerland:Bern,Sweden:Stockholm,Italy:Rome,Ukraine:Kyiv";
    ICON_NAMES:
        "kotva,jablko,medveď,včela,zvonček,loď,kniha,kaktus,auto,mrkva,kuriatko,koruna,slon,oheň,ryba,žaba,darček,hrozno,srdce,dom,kľúč,huba,ceruzka,tučniak,prasa,dúha,raketa,slimák,slnko,strom,tulipán,dáždnik",
        "kotva,jablko,medvěd,včela,zvonek,loď,kniha,kaktus,auto,mrkev,kuřátko,koruna,slon,oheň,ryba,žába,dárek,hrozny,srdce,dům,klíč,houba,tužka,tučňák,prase,duha,raketa,šnek,slunce,strom,tulipán,deštník",
        "anchor,apple,bear,bee,bell,boat,book,cactus,car,carrot,chick,crown,elephant,fire,fish,frog,gift,grapes,heart,house,key,mushroom,pencil,penguin,pig,rainbow,rocket,snail,sun,tree,tulip,umbrella";
}

/// A face in words: its text, its description or the picture's name.
pub fn face_name(face: &Face, language: Language) -> &str {
    match face {
        Face::Icon(icon) => {
            ICON_NAMES.get(language).split(',').nth(*icon as usize).unwrap_or(icon.name())
        }
        Face::Text(text) | Face::Photo { description: text, .. } => text.trim(),
    }
}

pub fn title(deck: BuiltIn) -> Text {
    match deck {
        BuiltIn::Pictures => text!("Obrázky", "Obrázky", "Pictures"),
        BuiltIn::Multiplication => text!("Násobilka", "Násobilka", "Multiplication"),
        BuiltIn::Capitals => {
            text!("Hlavné mestá Európy", "Hlavní města Evropy", "Capitals of Europe")
        }
        BuiltIn::SlovakWords => text!(
            "Obrázok a slovenské slovo",
            "Obrázek a slovenské slovo",
            "Picture and Slovak word"
        ),
        BuiltIn::CzechWords => {
            text!("Obrázok a české slovo", "Obrázek a české slovo", "Picture and Czech word")
        }
        BuiltIn::EnglishWords => text!(
            "Obrázok a anglické slovo",
            "Obrázek a anglické slovo",
            "Picture and English word"
        ),
    }
}

pub fn deck(deck: BuiltIn, language: Language) -> Deck {
    let icons = |word_language: Option<Language>| {
        let pair = |&icon: &Icon| {
            let word = word_language
                .map(|language| Face::Text(face_name(&Face::Icon(icon), language).into()));
            Pair([Face::Icon(icon), word.unwrap_or(Face::Icon(icon))])
        };
        Icon::ALL.iter().map(pair).collect()
    };
    let pairs = match deck {
        BuiltIn::Pictures => icons(None),
        BuiltIn::SlovakWords => icons(Some(Language::Slovak)),
        BuiltIn::CzechWords => icons(Some(Language::Czech)),
        BuiltIn::EnglishWords => icons(Some(Language::English)),
        BuiltIn::Multiplication => {
            products(if language == Language::English { '×' } else { '·' })
        }
        BuiltIn::Capitals => {
            let capitals =
                CAPITALS.get(language).split(',').filter_map(|pair| pair.split_once(':'));
            capitals.map(|(country, capital)| Pair::of_texts(country, capital)).collect()
        }
    };
    Deck { name: title(deck).get(language).into(), pairs, deleted: false }
}

/// Each product once, so that the whole deck can also be printed and played on a desk.
fn products(sign: char) -> Vec<Pair> {
    let mut pairs: Vec<Pair> = Vec::new();
    for a in (2..=10_u32).rev() {
        for b in (a..=10).rev() {
            let pair = Pair::of_texts(&format!("{a} {sign} {b}"), &(a * b).to_string());
            if pairs.iter().all(|other| other.0[1] != pair.0[1]) {
                pairs.insert(0, pair);
            }
        }
    }
    pairs
}
