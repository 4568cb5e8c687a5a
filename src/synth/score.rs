//! Reads a tune from text, a line at a time.

use std::collections::BTreeMap;

use super::{
    bank::Bank,
    chord::Chord,
    instrument::{Player, read_drive},
    intensity::Drive,
    parse::{self, ParseError, RestOfLine},
    track::{REST, Step, Surroundings, Track},
    tune::{Form, Passage, Section, Tune},
};

const MAX_BARS: usize = 64;
const MAX_NOTES: usize = 50_000;
/// Of all tracks together, once they are written out.
const MAX_STEPS: usize = 200_000;

impl Tune {
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let mut score = Score::default();
        parse::for_lines(text, |first, words| score.read_line(first, words))?;
        score.finish().map_err(|reason| ParseError { line: text.lines().count().max(1), reason })
    }
}

/// What a `track` line adds to.
#[derive(Default)]
enum Open<'a> {
    #[default]
    Nothing,
    Backing(&'a str),
    /// The last section, with a chord for each step.
    Section(Vec<Chord>),
}

/// A tune as far as it has been read.
#[derive(Default)]
struct Score<'a> {
    tune: Tune,
    /// These three are in the order of the tune's own lists.
    player_names: Vec<&'a str>,
    drum_names: Vec<&'a str>,
    section_names: Vec<&'a str>,
    drums: Bank,
    open_drum: Option<&'a str>,
    patterns: BTreeMap<&'a str, Vec<&'a str>>,
    backings: BTreeMap<&'a str, Vec<Track<'a>>>,
    open: Open<'a>,
    /// Multiplies the gain of every note.
    level: Option<f32>,
    tracks_written: u32,
    notes_written: usize,
    steps_written: usize,
}

impl<'a> Score<'a> {
    fn read_line(&mut self, first: &'a str, words: &mut RestOfLine<'a>) -> Result<(), String> {
        let metre = &mut self.tune.metre;
        match first {
            "tempo" => {
                let slow = parse::number(words.next(), 30.0..=300.0)?;
                metre.tempo = [slow, words.next().map_or(Ok(slow), |quick| parse::number(Some(quick), 30.0..=300.0))?];
            }
            "hurry" => metre.hurry = parse::number(words.next(), 0.5..=1.5)?,
            "level" => self.level = Some(parse::number(words.next(), 0.1..=4.0)?),
            "swing" => metre.swing = parse::number(words.next(), 0.0..=0.5)?,
            "steps" => metre.steps_a_beat = parse::whole(words.next(), 1..=12)? as usize,
            "bar" if !self.patterns.is_empty() || !matches!(self.open, Open::Nothing) => {
                return Err("`bar` must come before the patterns and sections".into());
            }
            "bar" => metre.steps_a_bar = parse::whole(words.next(), 1..=32)? as usize,
            "key" => {
                let (tonic, _) = words.next().and_then(parse::letter).ok_or("`key` needs a letter from A to G")?;
                self.tune.key = Some(tonic);
            }
            "instrument" | "kit" => {
                self.player_names.push(new_name(first, words, &self.player_names)?);
                let read = if first == "kit" { Player::read_kit } else { Player::read_instrument };
                self.tune.players.push(read(words)?);
            }
            "pattern" => self.read_pattern(words)?,
            "backing" => self.open = Open::Backing(words.next().ok_or("the backing has no name")?),
            "section" => self.read_section(words)?,
            "track" => {
                let track = self.read_track(words)?;
                self.add_track(track)?;
            }
            "form" => self.read_form(words)?,
            _ => {
                self.drums.read_line(&mut self.open_drum, first, words)?;
                self.drum_names.extend(self.open_drum.filter(|_| first == "effect"));
            }
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Tune, String> {
        if self.tune.sections.is_empty() {
            return Err("the tune has no section".into());
        }
        let has_forms = !self.tune.forms.is_empty() || self.tune.tense_form.is_some();
        if (has_forms || self.tune.sections.len() > 1) && self.tune.form_at(Drive::NONE).is_none() {
            return Err("the tune needs a `form` to start with".into());
        }
        self.tune.drums = self.drum_names.iter().filter_map(|&name| self.drums.0.remove(name)).collect();
        for section in &mut self.tune.sections {
            section.notes.iter_mut().for_each(|note| note.strength *= self.level.unwrap_or(1.0));
            section.notes.sort_by_key(|note| note.step);
            section.notes.shrink_to_fit();
        }
        Ok(self.tune)
    }

    /// A second line with the same name carries the pattern on.
    fn read_pattern(&mut self, words: &mut RestOfLine<'a>) -> Result<(), String> {
        let name = words.next().ok_or("the pattern has no name")?;
        let (steps, length) = (words.collect::<Vec<_>>(), self.tune.metre.steps_a_bar);
        for (number, bar) in (1..).zip(steps.split(|&step| step == "|")) {
            if bar.len() != length {
                return Err(format!("bar {number} has {} steps, not {length}", bar.len()));
            }
            self.patterns.entry(name).or_default().extend(bar);
        }
        Ok(())
    }

    /// Reads a name, a backing, and a word of chords for each bar.
    fn read_section(&mut self, words: &mut RestOfLine<'a>) -> Result<(), String> {
        self.section_names.push(new_name("section", words, &self.section_names)?);
        let backing = match words.next().ok_or("the section names no backing, nor `.` for none")? {
            REST => Vec::new(),
            name => self.backings.get(name).ok_or_else(|| format!("there is no backing `{name}`"))?.clone(),
        };
        let (mut chords, length) = (Vec::new(), self.tune.metre.steps_a_bar);
        for bar in words {
            let read = |symbol| Chord::parse(symbol).ok_or_else(|| format!("`{symbol}` is not a chord"));
            let shares = bar.split(',').map(read).collect::<Result<Vec<_>, _>>()?;
            chords.extend((0..length).map(|step| shares[step * shares.len() / length]));
        }
        if !(1..=MAX_BARS).contains(&(chords.len() / length)) {
            return Err(format!("a section has chords for 1 to {MAX_BARS} bars"));
        }
        self.tune.sections.push(Section { steps: chords.len(), notes: Vec::new() });
        self.open = Open::Section(chords);
        backing.into_iter().try_for_each(|track| self.add_track(track))
    }

    /// Reads who plays, as in `flute+harp|piano|.`, and then the patterns.
    fn read_track(&self, words: &mut RestOfLine<'a>) -> Result<Track<'a>, String> {
        let group = |names: &str| {
            let names = names.split('+').filter(|&name| name != REST);
            names.map(|name| place_of("instrument or kit", name, &self.player_names)).collect()
        };
        let takers = words.next().ok_or("the track names no instrument")?.split('|').map(group);
        let mut track = Track { takers: takers.collect::<Result<_, _>>()?, steps: Vec::new() };
        words.try_for_each(|word| self.expand(word, &mut track.steps))?;
        if track.steps.is_empty() { Err("the track has no pattern".into()) } else { Ok(track) }
    }

    /// Adds the steps of `NAME`, `NAME+5` (transposed) or `NAME-2*4` (and repeated). `.` is a silent bar.
    fn expand(&self, word: &str, steps: &mut Vec<Step<'a>>) -> Result<(), String> {
        let (word, times) = word.split_once('*').unwrap_or((word, "1"));
        let (name, semitones) = parse::transposed(word)?;
        let silence = vec![REST; self.tune.metre.steps_a_bar];
        let pattern = if name == REST { Some(&silence) } else { self.patterns.get(name) };
        let pattern = pattern.ok_or_else(|| format!("there is no pattern `{name}`"))?;
        for _ in 0..parse::whole(Some(times), 1..=MAX_BARS as i32)? {
            steps.extend(pattern.iter().map(|&step| (step, semitones)));
            if steps.len() > MAX_BARS * silence.len() {
                return Err(format!("the track has over {MAX_BARS} bars"));
            }
        }
        Ok(())
    }

    fn add_track(&mut self, track: Track<'a>) -> Result<(), String> {
        let (chords, section) = match (&self.open, self.tune.sections.last_mut()) {
            (Open::Section(chords), Some(section)) => (chords, section),
            (Open::Backing(name), _) => {
                self.backings.entry(name).or_default().push(track);
                return Ok(());
            }
            _ => return Err("a track must follow a `section` or a `backing` line".into()),
        };
        self.tracks_written += 1;
        self.steps_written += chords.len() * track.takers.len();
        if self.steps_written > MAX_STEPS {
            return Err(format!("the tune's tracks have over {MAX_STEPS} steps"));
        }
        let surroundings = Surroundings { players: &self.tune.players, drum_names: &self.drum_names, chords };
        track.write(self.tracks_written, &surroundings, |note| {
            self.notes_written += 1;
            section.notes.push(note);
            if self.notes_written > MAX_NOTES { Err(format!("the tune has over {MAX_NOTES} notes")) } else { Ok(()) }
        })
    }

    /// Reads `from DRIVE`, `tense` or neither, and then the sections, as in `verse chorus|chorus+2`.
    fn read_form(&mut self, words: &mut RestOfLine<'a>) -> Result<(), String> {
        let is_tense = words.next_if_eq(&"tense").is_some();
        let from = words.next_if_eq(&"from").map_or(Ok(Drive::NONE), |_| read_drive(words.next()))?;
        let passage = |word| {
            let (name, semitones) = parse::transposed(word)?;
            place_of("section", name, &self.section_names).map(|section| Passage { section, semitones })
        };
        let form: Form = words.map(|place| place.split('|').map(passage).collect()).collect::<Result<_, _>>()?;
        if form.is_empty() {
            return Err("the form names no section".into());
        }
        if is_tense {
            self.tune.tense_form = Some(form);
        } else {
            self.tune.forms.push((from, form));
        }
        Ok(())
    }
}

fn new_name<'a>(kind: &str, words: &mut RestOfLine<'a>, taken: &[&str]) -> Result<&'a str, String> {
    let name = words.next().ok_or_else(|| format!("the {kind} has no name"))?;
    if taken.contains(&name) { Err(format!("the name `{name}` is already taken")) } else { Ok(name) }
}

fn place_of(kind: &str, name: &str, names: &[&str]) -> Result<usize, String> {
    names.iter().position(|&known| known == name).ok_or_else(|| format!("there is no {kind} `{name}`"))
}
