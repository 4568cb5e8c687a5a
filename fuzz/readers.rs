//! Fuzzes the reader that `READER` names. One binary serves all, so it builds once.

#![no_main]

use std::sync::LazyLock;

use pentacade::fuzzing;

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("READER").as_deref() {
    Ok("puzzle") => fuzzing::puzzle,
    Ok("fumen") => fuzzing::fumen,
    Ok("word_list") => fuzzing::word_list,
    Ok("script") => fuzzing::script,
    Ok("sound") => fuzzing::sound,
    Ok("settings") => fuzzing::settings,
    Ok("save") => fuzzing::save,
    Ok("replay") => fuzzing::replay,
    other => panic!("READER names no reader: {other:?}"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
