//! What a screen may look at. None can change it, except by asking.

use jiff::civil::Date;

use super::{
    cabinet::{Cabinet, Credit, Pricing},
    data::{Person, PlayerData},
    game_list::{GAMES, GameRef, has_cabinet},
    input::Devices,
    launcher::Launcher,
    options::{RunLanguage, operator::OFFERS},
    policy::Policy,
    round::{CurrentRound, Rounds},
    seats::{Admission, ProgramSeat, Seats, first_lineup, lineup_for_games, portrait_of, seats_for_games},
};
use crate::{
    games::{Audience, Context, Driver, Mode, Request, Role, Status, Tally},
    input::{Bindings, Command, Device, Keymap, MAX_SEATS, PadFace, Source},
    rules::{Lineup, TICKS_PER_SECOND},
    settings::{Settings, shared::REDUCED_MOTION},
    synth::Performance,
    ui::{Feedback, Legend},
};

const SPELL_IN_THE_BAR: u32 = 4 * TICKS_PER_SECOND;

pub struct World {
    pub data: PlayerData,
    pub rounds: Rounds,
    pub devices: Devices,
    pub seats: Seats,
    /// Present if an outside program is to play in a bot's place.
    pub program: Option<ProgramSeat>,
    /// Only a kiosk has one.
    pub cabinet: Option<Cabinet>,
    /// Present if a front end started the program.
    pub launcher: Option<Launcher>,
    pub today: Date,
    pub language: RunLanguage,
    /// Whether a board of dailies is open, which leaving a round then leads back to.
    pub is_at_board: bool,
    /// What the jukebox was left playing, in place of the lobby's own tune.
    pub room_music: Option<Performance>,
}

impl World {
    pub fn settings(&self) -> &Settings {
        self.data.settings()
    }

    /// Makes messages read in the player's language.
    pub fn speak(&self) {
        let person = self.data.borrower().or_else(|| self.soloist()).unwrap_or(self.data.person());
        self.language.with(self.data.settings_of(person)).speak();
    }

    /// The player who has a match's screen to themselves. A guest has no language of their own.
    fn soloist(&self) -> Option<Person> {
        let seat = self.seats.all().get(self.round()?.session.soloist()?)?;
        Some(seat.person).filter(|&person| self.data.player(person).is_some() && !self.seats.are_being_filled())
    }

    pub fn bindings(&self) -> &Bindings {
        self.data.bindings()
    }

    pub fn keymap(&self) -> Keymap<'_> {
        self.devices.keymap(&self.data, self.data.owner_of_settings(), None)
    }

    /// Whose settings and bindings apply to `source`: those of its seat, once the seats are settled.
    pub fn person_with(&self, source: Source) -> Person {
        let seat = self.seats.seat_of(source).filter(|_| self.seats.is_match() && !self.seats.are_being_filled());
        seat.map_or(self.data.person(), |seat| self.seats.all()[seat].person)
    }

    pub fn keymap_of(&self, source: Source) -> Keymap<'_> {
        self.devices.keymap(&self.data, self.person_with(source), source.half())
    }

    /// Whose controls the bar shows during a match, if not those last used: the seat that is to move.
    /// Where all move at once, each has a spell, or the bar would flicker with every press.
    pub fn controller_shown_in_match(&self) -> Option<Source> {
        let (controllers, last_used) = (self.seats.controllers(), self.devices.last_used());
        let round = self.round().filter(|round| self.seats.is_match() && !round.is_over())?;
        match self.round_status()?.turn {
            Some(turn) => self.seats.all()[turn].claim.source().filter(|_| !self.seats.plays(last_used, turn)),
            None if last_used == Source::Pointer && !controllers.contains(&last_used) => None,
            // Someone alone may use the keyboard as well as the pointer that they joined with.
            None if controllers.is_empty() || controllers == [Source::Pointer] => None,
            None => {
                let spell = round.session.rules().position().1 / SPELL_IN_THE_BAR;
                Some(controllers[spell as usize % controllers.len()])
            }
        }
    }

    /// How the controls of the seat that is to move are shown, or else those last used.
    pub fn legend(&self) -> Legend<'_> {
        let source = self.controller_shown_in_match().unwrap_or(self.devices.last_used());
        let pad = self.devices.face_of(source, self.bindings());
        Legend { device: source.device(), pad, keymap: self.keymap_of(source) }
    }

    pub fn pad_face(&self) -> PadFace {
        self.devices.pad_face(self.bindings())
    }

    /// The face of each seat's pad, or else of the one that was used last.
    pub fn pads(&self) -> [PadFace; MAX_SEATS] {
        std::array::from_fn(|seat| {
            let source = self.seats.all().get(seat).and_then(|seat| seat.claim.source());
            self.devices.face_of(source.unwrap_or(self.devices.last_used()), self.bindings())
        })
    }

    /// Whether leaving the round ends the program, instead of going to a menu.
    pub fn leaving_exits(&self) -> bool {
        self.launcher.as_ref().is_some_and(|launcher| launcher.skipped_lobby)
    }

    /// The player, or anyone in their match, asked for reduced motion.
    pub fn is_calm(&self) -> bool {
        let mut everyone = self.seats.all().iter().map(|seat| seat.person).chain([self.data.person()]);
        everyone.any(|person| self.data.settings_of(person).is_on(&REDUCED_MOTION))
    }

    pub fn policy(&self) -> &'static Policy {
        if self.cabinet.is_some() { &Policy::CABINET } else { &Policy::DESKTOP }
    }

    pub fn pricing(&self) -> Pricing {
        self.cabinet.as_ref().map_or(Pricing::FREE_PLAY, |_| Pricing::of(self.settings()))
    }

    /// A lesson has no end, so it is not offered where play is paid for.
    pub fn has_lessons(&self) -> bool {
        !self.pricing().takes_coins()
    }

    pub fn credits(&self) -> u32 {
        self.cabinet.as_ref().map_or(0, |cabinet| cabinet.accounts().credits)
    }

    /// The credit that is being played.
    pub fn credit(&self) -> Option<&Credit> {
        self.cabinet.as_ref()?.credit.as_ref()
    }

    pub fn is_in_challenge(&self) -> bool {
        self.cabinet.as_ref().is_some_and(|cabinet| cabinet.holder.is_some())
    }

    /// None on a desktop.
    pub fn credit_line(&self) -> Option<String> {
        self.cabinet.as_ref().map(|cabinet| self.pricing().credit_line(cabinet.accounts()))
    }

    /// The games that the lobby shows. At least one has a cabinet.
    pub fn offered_games(&self) -> Vec<GameRef> {
        let is_on = |offer| self.cabinet.is_none() || self.settings().is_on(offer);
        let offered: Vec<GameRef> =
            GAMES.iter().zip(OFFERS.iter()).filter(|(_, offer)| is_on(offer)).map(|(&game, _)| game).collect();
        if offered.iter().any(has_cabinet) { offered } else { GAMES.to_vec() }
    }

    /// The same, without the Pentathlon.
    pub fn offered_cabinets(&self) -> Vec<GameRef> {
        self.offered_games().into_iter().filter(has_cabinet).collect()
    }

    /// The round that a person is playing, or has just finished.
    pub fn round(&self) -> Option<&CurrentRound> {
        self.rounds.current()
    }

    /// Whom a new round of `mode` is dealt for. A restart or a rematch keeps its seats.
    pub fn lineup_for(&self, mode: &'static Mode) -> Lineup {
        if self.seats.are_for(mode) {
            return lineup_for_games(&self.seats, &self.data);
        }
        self.led_by_player(mode, &first_lineup(mode))
    }

    /// `lineup`, with whoever is playing in its first seat and guests in the other people's.
    pub fn led_by_player(&self, mode: &'static Mode, lineup: &Lineup) -> Lineup {
        lineup_for_games(&Seats::new(mode, lineup, &[self.data.person()], Admission::ByJoining), &self.data)
    }

    pub fn round_status(&self) -> Option<Status> {
        self.round().map(|round| round.session.status(self.context(round, Audience::Player)))
    }

    /// The command that restarts the round at one press, if it has one.
    pub fn restart_command(&self) -> Option<&'static Command> {
        self.round().filter(|round| can_restart(round, self.policy()))?.game.info().restart
    }

    /// What `round` may know of the console.
    pub fn context(&self, round: &CurrentRound, audience: Audience) -> Context<'_> {
        Context { audience, ..self.equipment().context(round, &self.seats, &self.data) }
    }

    fn equipment(&self) -> Equipment {
        Equipment {
            device: self.devices.in_hand(),
            pads: self.pads(),
            policy: self.policy(),
            has_program: self.program.is_some(),
            has_lessons: self.has_lessons(),
        }
    }

    /// What a demo or a replay may know of it.
    pub fn spectator(&self) -> Context<'_> {
        let context = Context::new(self.settings(), self.bindings(), self.devices.in_hand(), Audience::Spectator);
        let legend = Legend { device: context.device, pad: self.pad_face(), keymap: self.keymap() };
        Context { has_clipboard: self.policy().has_clipboard, legend: Some(legend), ..context }
    }

    /// Gives the round one tick from `driver`.
    pub fn tick_round(&mut self, driver: Driver, feedback: &mut Feedback) -> Option<Request> {
        let context = self.equipment().context(self.rounds.current()?, &self.seats, &self.data);
        self.rounds.current_mut()?.session.tick(driver, context, feedback)
    }
}

fn can_restart(round: &CurrentRound, policy: &Policy) -> bool {
    policy.may_restart_at_a_press && round.session.mode().restarts_at_a_press()
}

/// What a round is played with. It is a copy, so that it borrows nothing of the world.
struct Equipment {
    device: Device,
    pads: [PadFace; MAX_SEATS],
    policy: &'static Policy,
    has_program: bool,
    has_lessons: bool,
}

impl Equipment {
    /// It borrows only `data`, which leaves the round free to change.
    fn context<'a>(self, round: &CurrentRound, seats: &Seats, data: &'a PlayerData) -> Context<'a> {
        let Self { device, pads, policy, has_program, has_lessons } = self;
        let mode = round.session.mode();
        let tally = data.progress(round.game.info()).tallies.get(round.session.category().id);
        let wins_in_a_row = || tally.map(Tally::wins).unwrap_or_default();
        Context {
            best: round.best.and_then(|best| mode.ranking.measure(&best)),
            tally,
            streak: if mode.role == Role::Daily { round.daily_streak } else { wins_in_a_row() },
            has_clipboard: policy.has_clipboard,
            has_lessons,
            can_restart: can_restart(round, policy),
            is_retake: round.session.is_retake(),
            portrait: portrait_of(data.person(), data),
            has_program,
            pads,
            seats: seats_for_games(seats, data),
            ..Context::new(data.settings(), data.bindings(), device, Audience::Player)
        }
    }
}
