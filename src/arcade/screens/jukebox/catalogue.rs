//! What the jukebox offers: every tune, and the ways to hear one.

use crate::{
    arcade::{
        tunes::{LOBBY, STINGS},
        world::World,
    },
    games::Album,
    raster::{Ramp, Sheet, palette::*},
    synth::{Drive, Intensity, Mood, Tune},
    text::{Message, music as text},
};

/// What a shelf is marked with.
#[derive(Clone, Copy)]
pub enum Sign {
    Marquee(&'static Sheet),
    Words(Message),
}

#[derive(Clone, Copy)]
pub struct Record {
    pub title: Message,
    pub tune: &'static Tune,
    pub accent: Ramp,
}

pub struct Shelf {
    pub sign: Sign,
    pub records: Vec<Record>,
}

impl Shelf {
    fn new(sign: Sign, accent: Ramp, albums: &'static [Album]) -> Self {
        let tunes = albums.iter().flat_map(|album| album.titles.iter().zip(&*album.tunes));
        Self { sign, records: tunes.map(|(&title, tune)| Record { title, tune, accent }).collect() }
    }
}

pub fn shelves(world: &World) -> Vec<Shelf> {
    let own = |label, accent, album| Shelf::new(Sign::Words(label), accent, std::slice::from_ref(album));
    let games = world.offered_games().into_iter().map(|game| game.info());
    std::iter::once(own(text::SHELF_LOBBY, BLUES, &LOBBY))
        .chain(games.map(|game| Shelf::new(Sign::Marquee(game.marquee), game.accent, game.albums)))
        .chain([own(text::SHELF_RESULTS, GOLDS, &STINGS)])
        .collect()
}

pub struct Feel {
    pub label: Message,
    pub intensity: Intensity,
    pub accent: Ramp,
}

const fn feel(label: Message, drive: Drive, mood: Mood, accent: Ramp) -> Feel {
    Feel { label, intensity: Intensity { drive, mood }, accent }
}

pub const FEELS: [Feel; 5] = [
    feel(text::FEEL_CALM, Drive::NONE, Mood::Steady, BLUES),
    feel(text::FEEL_LIVELY, Drive::HALF, Mood::Steady, GREENS),
    feel(text::FEEL_WILD, Drive::FULL, Mood::Steady, ORANGES),
    feel(text::FEEL_SOARING, Drive::FULL, Mood::Soaring, VIOLETS),
    feel(text::FEEL_TENSE, Drive::FULL, Mood::Tense, REDS),
];

impl Record {
    /// Whether it would sound any different for `feel`. A sting is always the same.
    pub fn offers(&self, feel: &Feel) -> bool {
        self.tune.answers(feel.intensity.mood) && (!self.tune.plays_once() || feel.intensity == Intensity::default())
    }
}
