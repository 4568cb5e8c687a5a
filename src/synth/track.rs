//! Turns a track's patterns into notes, over the chords of a section.

use std::ops::Range;

use super::{
    chord::Chord,
    instrument::Player,
    parse,
    tune::{Note, Tone, Turn},
};

pub const HOLD: &str = "-";
pub const REST: &str = ".";
/// What a mark at the end of a step does to its gain.
const ACCENTS: [(char, f32); 2] = [('!', 1.3), ('?', 0.55)];

/// One word of a pattern, and the semitones that its track moves it by.
pub type Step<'a> = (&'a str, i32);

#[derive(Clone)]
pub struct Track<'a> {
    /// Groups of players, of which one is drawn each time. An empty group leaves the track out.
    pub takers: Vec<Vec<usize>>,
    pub steps: Vec<Step<'a>>,
}

/// What the words of a track are read against.
pub struct Surroundings<'a> {
    pub players: &'a [Player],
    pub drum_names: &'a [&'a str],
    /// One for each step of the section.
    pub chords: &'a [Chord],
}

impl Track<'_> {
    /// Repeats to the end of the section, and gives `add` each note. `number` tells the track from the others there.
    pub fn write(
        &self,
        number: u32,
        surroundings: &Surroundings,
        mut add: impl FnMut(Note) -> Result<(), String>,
    ) -> Result<(), String> {
        let (length, room) = (self.steps.len(), surroundings.chords.len());
        if !room.is_multiple_of(length) {
            return Err(format!("a track of {length} steps does not fit evenly into a section of {room}"));
        }
        for step in 0..room {
            let (word, semitones) = self.steps[step % length];
            if [HOLD, REST].contains(&word) {
                continue;
            }
            let steps = 1 + (step + 1..room).take_while(|next| self.steps[next % length].0 == HOLD).count();
            let accent = ACCENTS.iter().find_map(|&(mark, strength)| Some((word.strip_suffix(mark)?, strength)));
            let (word, strength) = accent.unwrap_or((word, 1.0));
            for (taker, players) in (0..).zip(&self.takers) {
                let turn = Turn { track: number, taker, takers: self.takers.len() as u32 };
                for &player in players {
                    for name in if word == "x" { "a+b+c" } else { word }.split('+') {
                        for (tone, span) in surroundings.tones(player, (name, semitones), step..step + steps)? {
                            add(Note { step: span.start, steps: span.len(), player, tone, strength, turn })?;
                        }
                    }
                }
            }
        }
        Ok(())
    }
}

impl Surroundings<'_> {
    /// What is heard while a step is held. A part of the chord moves when the chord does.
    fn tones(
        &self,
        player: usize,
        (name, semitones): Step,
        held: Range<usize>,
    ) -> Result<Vec<(Tone, Range<usize>)>, String> {
        let mut tones: Vec<(Tone, Range<usize>)> = Vec::new();
        for step in held {
            let tone = self.tone(player, name, self.chords[step], semitones)?;
            match tones.last_mut().filter(|(last, _)| *last == tone) {
                Some((_, span)) => span.end += 1,
                None => tones.push((tone, step..step + 1)),
            }
        }
        Ok(tones)
    }

    fn tone(&self, player: usize, name: &str, chord: Chord, semitones: i32) -> Result<Tone, String> {
        let Some(instrument) = &self.players[player].instrument else {
            let drum = self.drum_names.iter().position(|&known| known == name);
            return drum.map(Tone::Drum).ok_or_else(|| format!("there is no effect `{name}` to drum with"));
        };
        let note = parse::note_number(name).or_else(|| chord.note(name, instrument.low));
        let note = note.ok_or_else(|| format!("`{name}` is not a note, a part of the chord, `-` or `.`"))?;
        Ok(Tone::Pitch(note + semitones + instrument.shift))
    }
}
