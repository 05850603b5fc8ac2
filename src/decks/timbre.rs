//! How fit a device's voice is for teaching a word. Browsers tell only its name and its address.

/// Apple's sung, whispered and robotic voices, in English. Their addresses keep these names in every language.
const NOVELTIES: [&str; 22] = [
    "albert",
    "bad news",
    "badnews",
    "bahh",
    "bells",
    "boing",
    "bubbles",
    "cellos",
    "deranged",
    "good news",
    "goodnews",
    "hysterical",
    "jester",
    "organ",
    "princess",
    "superstar",
    "trinoids",
    "whisper",
    "wobble",
    "zarvox",
    "junior",
    "ralph",
];
/// Engines that sound like a machine, and the voices of Eloquence, which Chrome lists by name alone.
const SYNTHETIC: [&str; 12] = [
    "eloquence",
    "espeak",
    "fred",
    "kathy",
    "eddy",
    "flo",
    "grandma",
    "grandpa",
    "reed",
    "rocko",
    "sandy",
    "shelley",
];
const NATURAL: [&str; 4] = ["premium", "enhanced", "natural", "neural"];

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timbre {
    Natural,
    Plain,
    Synthetic,
    Novelty,
}

impl Timbre {
    pub fn of(name: &str, address: &str) -> Self {
        let words = format!(" {name} {address} ")
            .to_lowercase()
            .replace(|sign: char| !sign.is_alphabetic(), " ");
        let names = |list: &[&str]| list.iter().any(|word| words.contains(&format!(" {word} ")));
        if names(&NOVELTIES) {
            Self::Novelty
        } else if names(&SYNTHETIC) {
            Self::Synthetic
        } else if names(&NATURAL) {
            Self::Natural
        } else {
            Self::Plain
        }
    }
}
