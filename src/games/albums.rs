//! Tunes that belong together, with their titles.

use std::sync::LazyLock;

use crate::{synth::Tune, text::Message};

/// Embedded tunes, which take turns. Make one with `album!`.
pub struct Album {
    pub titles: &'static [Message],
    /// One for each title. All are read when first asked for, so that the sound card's thread never has to.
    pub tunes: LazyLock<Vec<Tune>>,
}

/// Embeds tunes from `audio/`: `static TUNES: Album = album![text::INKWELL => "words/inkwell.txt"];`
macro_rules! album {
    ($($title:expr => $path:literal),+ $(,)?) => {
        $crate::games::Album {
            titles: &[$($title),+],
            tunes: std::sync::LazyLock::new(|| {
                vec![$($crate::synth::read_embedded!($crate::synth::Tune::parse, $path)),+]
            }),
        }
    };
}
pub(crate) use album;
