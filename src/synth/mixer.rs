//! Turns cues into samples. It never locks or allocates once made, so it can
//! run in the sound card's callback.

use super::{
    band::Band,
    bank::Sound,
    echo::Echo,
    performance::Performance,
    sequencer::Sequencer,
    tune::Tune,
    voice::{Bus, MAX_VOICES, PlayingVoice},
};

const BLOCK: usize = 256;
/// Changes of tune and of volume glide over at most this many seconds.
pub const GLIDE: f32 = 0.12;
/// A tune is silent under a sting, whose chords are not its own, and takes this many seconds to come back.
const RECOVERY: f32 = 1.5;
/// A sting waits for the effects that are sounding, such as a game's own ending: not for their last faint
/// moments, and never for long.
const FAINT_TAIL: f32 = 0.5;
const LONGEST_WAIT: f32 = 1.5;
/// Below this the output is exact; above, it bends so as never to clip.
const KNEE: f32 = 0.7;

/// What the console asks of the mixer.
#[derive(Clone, Copy)]
pub enum Cue {
    Play(Sound),
    /// Fades to a tune or to silence. If only the intensity is new, the tune plays on and takes it up at the next bar.
    Music(Option<Performance>),
    /// Plays a short tune once, in the key of the one that is playing, which falls silent meanwhile.
    Sting(&'static Tune),
    /// Gains, from 0 to 1.
    Volume {
        music: f32,
        effects: f32,
    },
}

/// A gain that moves to its target without a click.
struct Fader {
    gain: f32,
    target: f32,
}

impl Fader {
    fn at(gain: f32) -> Self {
        Self { gain, target: gain }
    }

    fn next(&mut self, step: f32) -> f32 {
        self.gain += (self.target - self.gain).clamp(-step, step);
        self.gain
    }
}

pub struct Mixer {
    rate: f32,
    effects: Vec<PlayingVoice<'static>>,
    tune: Band,
    sting: Band,
    wanted: Option<Performance>,
    music_volume: f32,
    tune_fader: Fader,
    duck_fader: Fader,
    sting_fader: Fader,
    effects_fader: Fader,
    echo: Echo,
}

impl Mixer {
    pub fn new(sample_rate: u32) -> Self {
        let rate = sample_rate as f32;
        Self {
            rate,
            effects: Vec::with_capacity(MAX_VOICES),
            tune: Band::new(rate),
            sting: Band::new(rate),
            wanted: None,
            music_volume: 1.0,
            tune_fader: Fader::at(0.0),
            duck_fader: Fader::at(1.0),
            sting_fader: Fader::at(0.0),
            effects_fader: Fader::at(1.0),
            echo: Echo::new(rate),
        }
    }

    pub fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Play(sound) => {
                for voice in sound.voices.iter().take(MAX_VOICES - self.effects.len()) {
                    let wait = ((voice.start + f64::from(sound.delay)) * f64::from(self.rate)).round() as usize;
                    self.effects.push(PlayingVoice::new(voice, wait, sound.pitch, self.rate));
                }
            }
            Cue::Music(performance) => self.wanted = performance,
            Cue::Sting(sting) => self.start_sting(sting),
            Cue::Volume { music, effects } => {
                (self.music_volume, self.effects_fader.target) = (music, effects);
                if self.effects.is_empty() {
                    self.effects_fader.gain = effects;
                }
            }
        }
    }

    fn start_sting(&mut self, sting: &'static Tune) {
        let audible = self.effects.iter().filter(|_| self.effects_fader.target > 0.0);
        let wait = (audible.map(PlayingVoice::seconds_left).fold(0.0, f32::max) - FAINT_TAIL).clamp(0.0, LONGEST_WAIT);
        let key = self.tune.sequencer.as_ref().map_or(sting, Sequencer::tune).key;
        if self.sting.is_silent() {
            self.sting_fader = Fader::at(self.music_volume);
        }
        self.sting.sequencer = Some(Sequencer::new(Performance::of(sting), self.rate).in_key(key).after(wait));
    }

    /// Fills `out` with the next left and right samples.
    pub fn render(&mut self, out: &mut [[f32; 2]]) {
        let glide = (GLIDE * self.rate).recip();
        for out in out.chunks_mut(BLOCK) {
            let [mut effects, mut tune, mut sting] = [[Bus::default(); BLOCK]; 3];
            self.follow_wanted_tune();
            let is_stinging = self.sting.is_playing();
            self.duck_fader.target = if is_stinging { 0.0 } else { 1.0 };
            let duck_glide = if is_stinging { glide } else { (RECOVERY * self.rate).recip() };
            self.effects.retain_mut(|voice| voice.add_to(&mut effects[..out.len()]));
            self.tune.add_to(&mut tune[..out.len()]);
            self.sting.add_to(&mut sting[..out.len()]);
            for (at, out) in out.iter_mut().enumerate() {
                let mut sum = Bus::default();
                sum.add(effects[at], self.effects_fader.next(glide));
                sum.add(tune[at], self.tune_fader.next(glide) * self.duck_fader.next(duck_glide));
                sum.add(sting[at], self.sting_fader.next(glide));
                let [left, right] = self.echo.next(sum.echo);
                *out = [limit(sum.left + left), limit(sum.right + right)];
            }
        }
    }

    /// Fades the old tune out, and any sting with it, before the wanted one starts.
    fn follow_wanted_tune(&mut self) {
        let is_going_on = match (&mut self.tune.sequencer, self.wanted) {
            (Some(sequencer), Some(wanted)) => sequencer.follow(wanted),
            (playing, wanted) => playing.is_none() && wanted.is_none(),
        };
        let volume = if is_going_on { self.music_volume } else { 0.0 };
        (self.tune_fader.target, self.sting_fader.target) = (volume, volume);
        let is_heard = |band: &Band, fader: &Fader| !band.is_silent() && fader.gain > 0.0;
        if !is_going_on && !is_heard(&self.tune, &self.tune_fader) && !is_heard(&self.sting, &self.sting_fader) {
            self.sting.stop();
            self.tune.stop();
            self.tune.sequencer = self.wanted.map(|wanted| Sequencer::new(wanted, self.rate));
            self.tune_fader = Fader::at(self.music_volume);
        }
    }
}

fn limit(sample: f32) -> f32 {
    const HEADROOM: f32 = 0.98 - KNEE;
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 { sample } else { (KNEE + HEADROOM * excess / (excess + HEADROOM)).copysign(sample) }
}
