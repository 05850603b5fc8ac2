//! No bytes make a reader panic.

use proptest::prelude::*;

use crate::fuzzed;
use crate::support::{folder, seeded};

fn read_everywhere(bytes: &[u8]) {
    fuzzed::READERS.iter().for_each(|(_, reader)| reader(bytes));
}

fn samples() -> Vec<Vec<u8>> {
    let folders = [
        "cases/levels/same",
        "cases/levels/refused",
        "cases/decks/same",
        "cases/lists",
        "cases/doubtful",
        "frozen/v1",
        "frozen/v2",
        "frozen/v3",
        "frozen/v4",
        "cases/programs",
    ];
    folders
        .iter()
        .flat_map(|path| folder(path))
        .map(|(_, bytes)| bytes)
        .collect()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn random_bytes(bytes: Vec<u8>) {
        read_everywhere(&bytes);
    }

    #[test]
    fn damaged_samples(mut bytes in prop::sample::select(samples()), changes in prop::collection::vec(any::<(usize, u8)>(), 0..4)) {
        for (at, byte) in changes {
            let at = at % (bytes.len() + 1);
            bytes.splice(at..(at + usize::from(byte % 3)).min(bytes.len()), [byte % 160]);
        }
        read_everywhere(&bytes);
    }
}
