//! A monkey that drives every screen with every device.

use std::collections::{BTreeMap, BTreeSet};

use self::Opening::{After, Calendar, Join, Records};
use super::{
    random_input::RandomInput,
    rota::{Rota, all_modes, any_lineup, choose_any_options},
};
use crate::{
    arcade::{
        data::Name,
        game_list::{GameRef, has_cabinet},
        navigation::{Reply, RoundRequest},
        options::RunLanguage,
        round::SeedSource,
        run::{Arcade, Setup},
        screens::{PLAYERS, Page, RecordsScreen, TODAY, open_calendar},
    },
    games::Mode,
    input::{Command, KeySet, menu},
    raster::Frame,
    store::Store,
    text::Language,
};

/// Ticks between checks for a way out.
const SPELL: u32 = 2500;
/// Spells before a fresh console, of the next kind.
const SPELLS_A_CONSOLE: u64 = 8;
const CONSOLES: [(KeySet, bool); 4] =
    [(KeySet::Desktop, false), (KeySet::Cabinet, true), (KeySet::Desktop, false), (KeySet::Desktop, true)];

/// Where a spell starts, if not in a round. Chance alone would seldom lead to most screens.
enum Opening {
    /// Where these presses lead from the lobby.
    After(&'static [Command]),
    /// The presses that lead there depend on which dailies have been played.
    Calendar,
    Join,
    Records,
}

const YESTERDAY: Opening = After(&[TODAY, menu::DOWN, menu::LEFT, menu::CONFIRM, menu::LEFT, menu::CONFIRM]);
const DAILY: Opening = After(&[TODAY, menu::CONFIRM]);
/// Somebody who is alone and has no name is asked for one, after a portrait.
const PORTRAIT: Opening = After(&[PLAYERS, menu::CONFIRM]);
const NAME: Opening = After(&[PLAYERS, menu::CONFIRM, menu::CONFIRM]);
/// Every second spell of each of the [`CONSOLES`]. The records come late enough for there to be some.
const OPENINGS: [[Opening; SPELLS_A_CONSOLE as usize / 2]; CONSOLES.len()] = [
    [PORTRAIT, Join, Calendar, Records],
    [After(&[]), After(&[TODAY]), Join, Records],
    [NAME, Join, After(&[PLAYERS]), YESTERDAY],
    [DAILY, Join, After(&[]), Records],
];
/// Fewer ticks than the bot takes over the Pentathlon, and enough to reach its last event.
const BOTS_PENTATHLON: usize = 10_000;
const DRAW_EVERY: u64 = 23;

pub struct Monkey {
    input: RandomInput,
    rota: Rota,
    arcade: Option<Arcade>,
    frames: [Frame; 2],
    spells: u64,
    pub ticks: u64,
    /// Of every frame drawn: the same seed must give the same.
    pub checksum: crc32fast::Hasher,
    /// The ticks of input that each screen was given.
    pub visits: BTreeMap<&'static str, u64>,
    /// Each game and mode of which a round has begun.
    pub played: BTreeSet<(&'static str, &'static str)>,
    /// Is shown the console now and then, and may let time pass.
    pub onlooker: Box<dyn FnMut(&mut Arcade)>,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self {
            input: RandomInput::new(seed, &[]),
            rota: Rota::default(),
            arcade: None,
            frames: Default::default(),
            spells: 0,
            ticks: 0,
            checksum: Default::default(),
            visits: BTreeMap::new(),
            played: BTreeSet::new(),
            onlooker: Box::new(|_| {}),
        }
    }

    /// Plays for a while, then finds its way back to the lobby.
    pub fn spell(&mut self) -> Result<(), String> {
        if !self.spells.is_multiple_of(2) {
            let (game, mode) = self.rota.next(&mut self.input.rng);
            return self.spell_in(game, mode, SPELL);
        }
        let (console, spell) = ((self.spells / SPELLS_A_CONSOLE) as usize, (self.spells % SPELLS_A_CONSOLE) as usize);
        let (mut arcade, keys) = self.take_console();
        match OPENINGS[console % CONSOLES.len()][spell / 2] {
            After(presses) => presses.iter().try_for_each(|&command| arcade.hold(command, 1))?,
            Calendar => {
                arcade.hold(TODAY, 1)?;
                arcade.obey(open_calendar(&arcade.world));
            }
            Records => {
                let page = Page::ALL[console % Page::ALL.len()];
                arcade.obey(Reply::open(RecordsScreen::new(page, &arcade.world)));
            }
            Join => {
                self.open_join_screen(&mut arcade);
                return self.play(arcade, keys, SPELL);
            }
        }
        self.perhaps_call_the_bot(&mut arcade);
        self.play(arcade, keys, SPELL)
    }

    /// A spell that starts in a round of `mode`.
    pub fn spell_in(&mut self, game: GameRef, mode: &'static Mode, ticks: u32) -> Result<(), String> {
        let (mut arcade, keys) = self.take_console();
        choose_any_options(&mut arcade, mode, &mut self.input.rng);
        if mode.seating.has_choices() && self.input.rng.chance(2, 3) {
            arcade.play_with(game, mode, &any_lineup(mode, &mut self.input.rng));
        } else {
            arcade.play(game, mode);
        }
        if !has_cabinet(&game) {
            self.skip_ahead(&mut arcade)?;
        }
        self.perhaps_call_the_bot(&mut arcade);
        self.play(arcade, keys, ticks)
    }

    /// A spell is shorter than one of the Pentathlon's events, so the bot first plays on to any point of it.
    fn skip_ahead(&mut self, arcade: &mut Arcade) -> Result<(), String> {
        arcade.autopilot = true;
        (0..self.input.rng.below(BOTS_PENTATHLON)).try_for_each(|_| arcade.checked_tick(&[]).map(drop))
    }

    /// Left to itself, the monkey would seldom reach the end of a game.
    fn perhaps_call_the_bot(&mut self, arcade: &mut Arcade) {
        arcade.autopilot = self.input.rng.chance(1, 6);
    }

    /// The console for the next spell.
    fn take_console(&mut self) -> (Arcade, KeySet) {
        let (keys, kiosk) = CONSOLES[(self.spells / SPELLS_A_CONSOLE) as usize % CONSOLES.len()];
        let kept = self.arcade.take().filter(|_| !self.spells.is_multiple_of(SPELLS_A_CONSOLE));
        let (seed, today) = (self.input.rng.next_u64(), jiff::civil::date(2026, 1, 1));
        let mut arcade = kept.unwrap_or_else(|| {
            Arcade::new(Setup {
                seed,
                seed_source: SeedSource::Chance,
                today,
                store: Store::default(),
                keys,
                kiosk,
                exits_to_launcher: false,
                language: RunLanguage::Usual(Language::ALL[seed as usize % Language::ALL.len()]),
            })
        });
        self.spells += 1;
        // The bot would skip the join screen.
        arcade.autopilot = false;
        (arcade, keys)
    }

    fn play(&mut self, mut arcade: Arcade, keys: KeySet, ticks: u32) -> Result<(), String> {
        let played = (0..ticks)
            .try_for_each(|tick| self.tick(&mut arcade, keys, tick == 0))
            .and_then(|()| arcade.find_way_out());
        let screen = self.arcade.insert(arcade).screen_name();
        played.map_err(|fault| format!("at tick {}, on `{screen}`: {fault}", self.ticks))
    }

    /// On a desktop there are then other players to choose from.
    fn open_join_screen(&mut self, arcade: &mut Arcade) {
        for name in ["Ann", "Bob"].into_iter().flat_map(Name::new) {
            // A cabinet refuses, as does an arcade that the monkey has filled.
            _ = arcade.choose_player_named(&name);
        }
        let matches = Vec::from_iter(all_modes().filter(|(_, mode)| mode.players > 1));
        if let Some(&(game, mode)) = self.input.rng.pick(&matches) {
            arcade.obey(Reply::Round(RoundRequest::Start(game, mode)));
        }
    }

    fn tick(&mut self, arcade: &mut Arcade, keys: KeySet, is_first: bool) -> Result<(), String> {
        self.ticks += 1;
        let takes_a_rest = self.ticks % 900 > 700;
        // To a script, the join screen has the name of the game that it waits for.
        let is_joining = arcade.screen_name() == "play" && arcade.world.seats.are_being_filled();
        *self.visits.entry(if is_joining { "join" } else { arcade.screen_name() }).or_default() += 1;
        let changed = arcade.checked_tick(&self.input.next(!takes_a_rest, keys))?;
        let begun = arcade.world.round().filter(|round| round.has_begun());
        self.played.extend(begun.map(|round| (round.session.info().id, round.session.mode().id)));
        if self.ticks % (2 * DRAW_EVERY) == DRAW_EVERY / 2 {
            (self.onlooker)(arcade);
        }
        let Some(frame) = self.frames.get_mut((self.ticks % DRAW_EVERY) as usize) else { return Ok(()) };
        arcade.draw(&mut frame.canvas());
        if self.ticks.is_multiple_of(DRAW_EVERY) {
            self.checksum.update(
                &frame.pixels().iter().fold(0_u64, |sum, &pixel| sum.rotate_left(1) ^ u64::from(pixel)).to_le_bytes(),
            );
        } else if !changed && !is_first && self.frames[0] != self.frames[1] {
            return Err(format!(
                "{} changed on a tick that was said to be still",
                arcade.session().map_or("the picture", |session| session.info().id)
            ));
        }
        Ok(())
    }
}
