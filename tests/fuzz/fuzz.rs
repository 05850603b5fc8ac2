//! Fuzzes the reader that the `READER` environment variable names. Run it with `scripts/fuzz`.

#![no_main]

mod readers;

use std::sync::LazyLock;

static READER: LazyLock<readers::Reader> = LazyLock::new(|| {
    let wanted = std::env::var("READER").unwrap_or_default();
    readers::READERS
        .iter()
        .find(|reader| reader.0 == wanted)
        .expect("READER names a reader")
        .1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
