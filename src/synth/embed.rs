//! Macros that build the files of `audio/` into the program.

/// Embeds effects from `audio/`: `static SOUNDS: Sounds = sounds!("words/effects.txt");`
macro_rules! sounds {
    ($path:literal) => {
        $crate::synth::tune!($path, $crate::synth::Bank::parse)
    };
}

/// Embeds a tune from `audio/`: `static TUNE: Music = tune!("words/tune.txt");`
macro_rules! tune {
    ($path:literal) => {
        $crate::synth::tune!($path, $crate::synth::Tune::parse)
    };
    ($path:literal, $parse:path) => {
        std::sync::LazyLock::new(|| {
            $parse(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/audio/", $path)))
                .unwrap_or_else(|error| panic!("the embedded {}: {error}", $path))
        })
    };
}
pub(crate) use {sounds, tune};
