//! Fuzzes the reader that `READER` names. One binary serves all, so it builds once.

#![no_main]

use std::sync::LazyLock;

use pentacade::fuzzing::{READERS, Reader};

static READER: LazyLock<Reader> = LazyLock::new(|| {
    let wanted = std::env::var("READER").unwrap_or_default();
    let found = READERS.iter().find(|(name, _)| *name == wanted);
    found.unwrap_or_else(|| panic!("READER names no reader: {wanted:?}")).1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
