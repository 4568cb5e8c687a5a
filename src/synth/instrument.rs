//! The players of a tune: instruments and drum kits, and the intensities at which each plays.

use super::{
    curve::{Approach, Curve, Knot},
    intensity::{Drive, Intensity, Mood},
    parse::{self, RestOfLine, SECONDS, UNIT},
    voice::{Timbre, Voice},
};

/// A gain that cannot be heard. An exponential ramp cannot reach 0.
const SILENCE: f32 = 0.000_05;
/// How far to either side the two voices of a chorus sit.
const CHORUS_WIDTH: f32 = 0.5;

#[derive(Debug)]
pub struct Player {
    pub layer: Layer,
    /// A kit has none: it plays the tune's effects.
    pub instrument: Option<Instrument>,
}

#[derive(Debug)]
pub struct Instrument {
    /// At 1 Hz, so that a note's frequency is their pitch.
    pub voices: Vec<Voice>,
    pub release: f32,
    /// The lowest note that it takes from a chord.
    pub low: i32,
    /// Semitones added to all that it plays.
    pub shift: i32,
}

/// When a player is heard.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    from: Drive,
    to: Drive,
    pub mood: Option<Mood>,
}

impl Layer {
    const ALWAYS: Self = Self { from: Drive::NONE, to: Drive::FULL, mood: None };

    pub fn is_heard(self, Intensity { drive, mood }: Intensity) -> bool {
        (self.from..=self.to).contains(&drive) && self.mood.is_none_or(|wanted| wanted == mood)
    }

    /// Says whether `option` is one of a layer's.
    fn set(&mut self, option: &str, words: &mut RestOfLine) -> Result<bool, String> {
        match option {
            "from" => self.from = read_drive(words.next())?,
            "to" => self.to = read_drive(words.next())?,
            "soaring" => self.mood = Some(Mood::Soaring),
            "tense" => self.mood = Some(Mood::Tense),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

pub fn read_drive(word: Option<&str>) -> Result<Drive, String> {
    parse::whole(word, 0..=Drive::FULL.step() as i32).map(|step| Drive::new(step as u32))
}

impl Player {
    pub fn read_kit(words: &mut RestOfLine) -> Result<Self, String> {
        let mut layer = Layer::ALWAYS;
        while let Some(option) = words.next() {
            if !layer.set(option, words)? {
                return Err(format!("`{option}` is not an option of a kit"));
            }
        }
        Ok(Self { layer, instrument: None })
    }

    pub fn read_instrument(words: &mut RestOfLine) -> Result<Self, String> {
        let mut timbre = Timbre::of_wave(words.next().ok_or("the instrument has no wave")?)?;
        let mut envelope = Envelope { gain: 0.05, attack: 0.004, decay: 0.2, sustain: 0.6 };
        let mut instrument = Instrument { voices: Vec::new(), release: 0.08, low: 60, shift: 0 };
        let (mut layer, mut chorus) = (Layer::ALWAYS, 0.0);
        while let Some(option) = words.next() {
            match option {
                "gain" => envelope.gain = parse::number(words.next(), UNIT)?,
                "attack" => envelope.attack = parse::number(words.next(), SECONDS)?,
                "decay" => envelope.decay = parse::number(words.next(), 0.001..=30.0)?,
                "sustain" => envelope.sustain = parse::number(words.next(), UNIT)?,
                "release" => instrument.release = parse::number(words.next(), SECONDS)?,
                "low" => instrument.low = words.next().and_then(parse::note_number).ok_or("`low` needs a note")?,
                "octave" => instrument.shift = 12 * parse::whole(words.next(), -3..=3)?,
                "chorus" => chorus = parse::number(words.next(), UNIT)?,
                _ if layer.set(option, words)? => {}
                _ => timbre.set(option, words.next())?,
            }
        }
        let voice = |side: f32| Voice {
            start: 0.0,
            timbre: Timbre { pan: (timbre.pan + side * CHORUS_WIDTH).clamp(-1.0, 1.0), ..timbre },
            frequency: Curve::flat(parse::semitones(side * chorus)),
            gain: envelope.curve(),
        };
        instrument.voices = if chorus > 0.0 { vec![voice(-1.0), voice(1.0)] } else { vec![voice(0.0)] };
        Ok(Self { layer, instrument: Some(instrument) })
    }
}

/// The gain of a note while it is held.
struct Envelope {
    gain: f32,
    attack: f32,
    decay: f32,
    sustain: f32,
}

impl Envelope {
    fn curve(&self) -> Curve {
        let knot = |approach, value: f32, time| Knot { approach, value: value.max(SILENCE), time };
        let peak = knot(Approach::Linear, self.gain, self.attack);
        let held = knot(Approach::Exponential, self.gain * self.sustain, self.attack + self.decay);
        Curve { start: 0.0, knots: vec![peak, held] }
    }
}
