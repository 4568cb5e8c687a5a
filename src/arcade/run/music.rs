//! Which tunes play, how intensely, and how loud everything is.

use std::{collections::BTreeMap, ptr::from_ref};

use crate::{
    arcade::{
        cabinet::Presence,
        navigation::{Layer, Stack},
        options::{
            EFFECTS, MUSIC,
            operator::{ATTRACT_SOUND, VOLUME},
        },
        round::CurrentRound,
        tunes::{LOBBY, Programme, Sting},
        world::World,
    },
    games::Album,
    rules::{Ending, Rng},
    settings::Setting,
    synth::{Cue, Intensity, Mood, Performance, SteadyIntensity},
};

/// How many shuffles an album's first is drawn from.
const SHUFFLES: usize = 1 << 16;

pub struct Music {
    /// A stream of its own, so that the music changes no deal.
    rng: Rng,
    /// The album that is on, and the latest shuffle of each that has been. They are told apart by address.
    album: Option<*const Album>,
    shuffles: BTreeMap<*const Album, u32>,
    intensity: SteadyIntensity,
    /// Whether the round's result was on show at the last tick.
    had_result: bool,
    /// What the mixer was last sent.
    sent: Option<(Option<Performance>, Volumes)>,
}

#[derive(Clone, Copy, PartialEq)]
struct Volumes {
    music: f32,
    effects: f32,
}

impl Music {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed, "music"),
            album: None,
            shuffles: BTreeMap::new(),
            intensity: SteadyIntensity::default(),
            had_result: false,
            sent: None,
        }
    }

    /// The cues that bring the mixer up to date. Call it once a tick.
    pub fn changes(&mut self, stack: &Stack, world: &World) -> Vec<Cue> {
        let volumes @ Volumes { music, effects } = volumes(stack, world);
        let performance = (music > 0.0).then(|| self.performance(stack, world));
        let mut cues = Vec::new();
        if self.sent.replace((performance, volumes)) != self.sent {
            cues.extend([Cue::Volume { music, effects }, Cue::Music(performance)]);
        }
        cues.extend(self.greet_result(stack, world).map(|sting| Cue::Sting(sting.tune())));
        cues
    }

    fn performance(&mut self, stack: &Stack, world: &World) -> Performance {
        let in_the_room = world.room_music.map_or(Programme::Album(&LOBBY, Intensity::default()), Programme::Request);
        let programme = stack.programme(world).unwrap_or(in_the_room);
        match programme {
            Programme::Request(performance) => {
                self.album = None;
                performance
            }
            Programme::Album(album, reported) | Programme::Wavering(album, reported) => {
                let shuffle = self.put_on(album);
                // Nothing is urgent behind a dialog, such as the pause menu.
                let is_covered = stack.top().layer() == Layer::Dialog;
                let mood = if is_covered { Mood::Steady } else { reported.mood };
                if is_covered || !matches!(programme, Programme::Wavering(..)) {
                    self.intensity.end_danger();
                }
                let intensity = self.intensity.follow(Intensity { mood, ..reported });
                Performance { tunes: &album.tunes, shuffle, intensity }
            }
        }
    }

    /// Gives the album's shuffle. Each time that it comes back, it starts one tune further on.
    fn put_on(&mut self, album: &'static Album) -> u32 {
        let is_new = self.album.replace(from_ref(album)) != self.album;
        let shuffle = self.shuffles.entry(from_ref(album)).or_insert_with(|| self.rng.below(SHUFFLES) as u32);
        if is_new {
            (*shuffle, self.intensity) = (shuffle.wrapping_add(1), SteadyIntensity::default());
        }
        *shuffle
    }

    /// A sting comes as the result opens. Any sooner, it would give away an ending that is still being shown.
    fn greet_result(&mut self, stack: &Stack, world: &World) -> Option<Sting> {
        let shown = world.round().filter(|round| round.is_over() && stack.top().layer() != Layer::Round);
        let had_result = std::mem::replace(&mut self.had_result, shown.is_some());
        shown.filter(|_| !had_result).and_then(sting_of)
    }
}

fn sting_of(round: &CurrentRound) -> Option<Sting> {
    Some(match round.session.rules().outcome()?.ending {
        _ if round.is_new_best() => Sting::Record,
        Ending::Tied => Sting::Tie,
        _ if round.is_won_by_a_person() => Sting::Win,
        Ending::Lost | Ending::Won => Sting::Loss,
    })
}

fn volumes(stack: &Stack, world: &World) -> Volumes {
    // The ear hears the square as an even scale.
    let gain = |setting: &Setting| (world.settings().get(setting) as f32 / 100.0).powi(2);
    let is_hushed = stack.presence(world) == Presence::Nobody && !world.settings().is_on(&ATTRACT_SOUND);
    let master = match world.cabinet {
        Some(_) if is_hushed => 0.0,
        Some(_) => gain(&VOLUME),
        None => 1.0,
    };
    Volumes { music: master * gain(&MUSIC), effects: master * gain(&EFFECTS) }
}
