//! Macros that build the files of `audio/` into the program.

/// Embeds effects from `audio/`: `static SOUNDS: Sounds = sounds!("words/effects.txt");`
macro_rules! sounds {
    ($path:literal) => {
        std::sync::LazyLock::new(|| $crate::synth::read_embedded!($crate::synth::Bank::parse, $path))
    };
}

/// Reads a file of `audio/` with `$parse`. Tests read every one, so none is at fault in a release.
macro_rules! read_embedded {
    ($parse:path, $path:literal) => {
        $parse(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/audio/", $path)))
            .unwrap_or_else(|error| panic!("the embedded {}: {error}", $path))
    };
}
pub(crate) use {read_embedded, sounds};
