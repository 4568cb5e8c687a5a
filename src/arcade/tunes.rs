//! The console's own music, and what a screen may ask to hear.

use crate::{
    games::{Album, Info, Session, album},
    synth::{Intensity, Performance, Tune},
    text::music as text,
};

pub static LOBBY: Album = album![text::OPEN_LATE => "console/open-late.txt"];

/// In the order of [`Sting`].
pub static STINGS: Album = album![
    text::STING_WIN => "console/sting-win.txt",
    text::STING_LOSS => "console/sting-loss.txt",
    text::STING_TIE => "console/sting-tie.txt",
    text::STING_RECORD => "console/sting-record.txt",
];

/// A few bars that greet a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sting {
    Win,
    Loss,
    Tie,
    Record,
}

impl Sting {
    pub fn tune(self) -> &'static Tune {
        &STINGS.tunes[self as usize]
    }
}

/// What a screen wants to be heard.
#[derive(Clone, Copy)]
pub enum Programme {
    /// These tunes in turn, starting with any.
    Album(&'static Album, Intensity),
    /// The same, where danger comes and goes from moment to moment.
    Wavering(&'static Album, Intensity),
    /// What was chosen on the jukebox.
    Request(Performance),
}

impl Programme {
    pub fn at_rest(game: &Info) -> Self {
        Self::Album(&game.albums[0], Intensity::default())
    }

    /// The music that plays along with a round, a replay or a demo.
    pub fn of(session: &dyn Session) -> Self {
        let programme = if session.danger_wavers() { Self::Wavering } else { Self::Album };
        programme(session.album(), session.intensity())
    }
}
