//! Keeping the seats in step with the round and with the devices.

use std::collections::BTreeMap;

use serde::Serialize;

use super::state::Arcade;
use crate::{
    arcade::{
        cabinet::{Cabinet, Presence},
        navigation::{Landmark, Layer},
        options::RUMBLE,
        seats::{Admission, Claim, Seats},
        world::World,
    },
    input::{Half, Signal, Source},
    rules::{Handicap, Strength},
    ui::Rumble,
};

/// How a round was asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entrance {
    Menu,
    /// By a script or the command line, which skip whatever can be skipped.
    Direct,
    /// The same, and they have given the line-up.
    LinedUp,
}

/// A seat of a match, as a script's `state` gives it.
#[derive(Serialize)]
pub struct SeatState<'a> {
    player: Option<&'a str>,
    controller: Option<String>,
    ready: bool,
    wins: u32,
    bot: Option<Strength>,
    handicap: Handicap,
}

impl Arcade {
    /// Gives the round that has just been put in play its seats. A restart or a rematch keeps those that it had.
    pub(super) fn seat_round(&mut self, entrance: Entrance) {
        let Some(round) = self.world.rounds.current() else { return };
        let mode = round.session.mode();
        if self.world.seats.are_for(mode) && round.header.seats.is_empty() {
            return;
        }
        let lineup = round.session.lineup();
        let is_lined_up = entrance == Entrance::LinedUp || round.has_begun();
        // Those who take turns can each sit down when theirs comes, and someone alone with bots can simply play.
        let can_skip_joining = entrance != Entrance::Menu && mode.seating.shares_controller && !round.has_named_rival()
            || is_lined_up && lineup.count_people() == 1;
        let must_join = mode.players > 1 && !can_skip_joining && !self.autopilot;
        let people = if round.header.seats.is_empty() { &[self.world.data.person()] } else { &round.header.seats[..] };
        self.world.seats =
            Seats::new(mode, &lineup, people, if must_join { Admission::ByJoining } else { Admission::ByPlaying });
        self.world.seats.series = round.header.series;
        if must_join && !is_lined_up {
            self.world.seats.start_lining_up();
        }
        self.world.data.welcome_guest();
    }

    /// A pad that is passed round is nobody's.
    pub(super) fn note_who_holds_each_pad(&mut self) {
        let World { seats, devices, .. } = &mut self.world;
        for source in seats.controllers() {
            if let Some(seat) = seats.only_seat_of(source) {
                devices.note_holder(source, seats.all()[seat].person);
            }
        }
    }

    /// Seats outlast a round only while the next is being dealt.
    pub(super) fn clear_idle_seats(&mut self) {
        if self.world.round().is_none() && !self.stack.is_at(Landmark::Dealing) {
            self.world.seats = Seats::default();
        }
    }

    /// The seat whose press is being answered, if its controller plays that seat alone.
    pub(super) fn seat_pressing(&self) -> Option<usize> {
        self.world.seats.only_seat_of(self.pressing?)
    }

    /// Lets whoever has opened the settings in a match change their own.
    pub(super) fn lend_settings(&mut self) {
        let seat = self.seat_pressing().map(|seat| self.world.seats.all()[seat]);
        self.world.data.lend_settings(seat.map(|seat| seat.person));
    }

    pub(super) fn take_back_lent_settings(&mut self) {
        if self.world.round().is_none() || self.stack.is_at(Landmark::PauseMenu) {
            self.world.data.lend_settings(None);
        }
    }

    /// Whoever walks out of a match has lost it, unless it is taken up again.
    pub(super) fn note_who_leaves(&mut self) {
        let Some(seat) = self.seat_pressing() else { return };
        let World { rounds, seats, .. } = &mut self.world;
        if let Some(round) = rounds.current_mut().filter(|round| !round.is_over() && round.session.is_under_way()) {
            round.header.left_by = Some(seat);
            seats.series.record(seats.only_rival_of(seat));
        }
    }

    /// A match begins with its first move. Until then it replaces no save and makes none.
    pub(super) fn notice_first_move(&mut self) {
        let world = &mut self.world;
        if world.round().is_some_and(|round| !round.has_begun() && round.session.is_under_way()) {
            world.rounds.begin_match(world.seats.people(), world.seats.series, &mut world.data, world.today);
        }
    }

    /// Gives back the price of a match that is left before it has begun.
    pub(super) fn refund_unbegun_match(&mut self) {
        if self.world.round().is_some_and(|round| !round.has_begun()) {
            self.world.cabinet.as_mut().map(Cabinet::refund_play);
        }
    }

    /// Whether `source` has no say in the round being played. The operator's screens and the wizard hear every device.
    pub(super) fn is_stranger(&self, source: Source) -> bool {
        (!self.world.seats.admit(source) || self.is_waiting_to_take_over(source))
            && self.stack.presence(&self.world) != Presence::Operator
            && !self.is_at_pin_or_wizard()
    }

    pub(super) fn is_at_pin_or_wizard(&self) -> bool {
        self.stack.is_at(Landmark::Pin) || self.stack.is_at(Landmark::Wizard)
    }

    /// A pad may join in a game that the keyboard is playing, but must have played it before it can throw it away.
    pub(super) fn is_onlookers_restart(&self, source: Source, signal: &Signal) -> bool {
        let (Some(round), Some(command)) = (self.world.round(), signal.pressed()) else { return false };
        source.is_stick()
            && self.world.seats.seat_of(source).is_none()
            && round.game.info().restart == Some(&command)
            && !round.is_over()
            && round.session.rules().moves() > 0
    }

    /// Two have half of the keyboard each only in their game. Its menus take the usual keys.
    pub(super) fn is_keyboard_split(&self) -> bool {
        self.world.seats.is_keyboard_split() && self.stack.top().layer() == Layer::Round
    }

    /// Whose controls the bar shows.
    pub(super) fn source_shown(&self) -> Source {
        let last_used = self.world.devices.last_used();
        let last_used =
            if last_used.half().is_some() && !self.is_keyboard_split() { Source::Keyboard } else { last_used };
        self.world.controller_shown_in_match().filter(|_| self.is_playing()).unwrap_or(last_used)
    }

    /// Whether the bar shows both halves' keys side by side: when they play at once, and nobody else has a controller.
    pub(super) fn shows_both_halves(&self) -> bool {
        self.is_playing()
            && self.world.seats.controllers() == Half::BOTH.map(Source::Half)
            && self.world.controller_shown_in_match().is_some()
            && self.turn().is_none()
    }

    /// Whether presses are going to the game itself.
    pub(super) fn is_playing(&self) -> bool {
        self.stack.top().layer() == Layer::Round && !self.world.seats.are_being_filled()
    }

    /// On a cabinet, nothing is put over a game that is being played.
    pub(super) fn must_notices_wait(&self) -> bool {
        self.world.cabinet.is_some() && self.is_playing()
    }

    fn turn(&self) -> Option<usize> {
        self.world.round_status()?.turn
    }

    /// Lets the seats know who is there, and who is playing.
    pub(super) fn note_signal(&mut self, source: Source, signal: &Signal) {
        let Some(command) = signal.pressed() else { return };
        self.world.seats.note_press(source);
        if self.is_playing() && !command.is_pause() {
            self.world.seats.note_move(source, self.turn());
        }
    }

    /// Frees the seats of a pad that has gone, and says whether it was playing.
    pub(super) fn unseat(&mut self, pad: Source) -> bool {
        // The pad that started a solo game may not have moved in it yet.
        let was_about_to = self.world.devices.pad_in_hand() == Some(pad) && self.world.seats.vacancy(0).is_some();
        self.world.seats.unplug(pad) || was_about_to
    }

    /// The strongest of the `rumbles` that each pad is due, by the platform's number for it.
    pub(super) fn aim(&self, rumbles: Vec<Rumble>) -> BTreeMap<usize, u8> {
        let (world, mut strongest) = (&self.world, BTreeMap::new());
        for Rumble { seat, strength } in rumbles {
            let seat = seat.filter(|_| world.seats.is_match()).and_then(|seat| world.seats.all().get(seat));
            let source = seat.map_or(world.devices.pad_in_hand(), |seat| seat.claim.source());
            if let Some(pad @ Source::Pad(number)) = source
                && world.data.settings_of(world.person_with(pad)).is_on(&RUMBLE)
                && let Some(device) = world.devices.pads().device(number)
            {
                let due = strongest.entry(device).or_default();
                *due = strength.max(*due);
            }
        }
        strongest
    }

    /// Empty unless a match is being played.
    pub fn seat_states(&self) -> Vec<SeatState<'_>> {
        let (seats, data) = (&self.world.seats, &self.world.data);
        let states =
            seats.all().iter().enumerate().filter(|(_, seat)| seats.is_match() && seat.claim != Claim::Empty).map(
                |(index, seat)| SeatState {
                    player: data.player(seat.person).map(|player| player.name()),
                    controller: seat.claim.source().map(id_of),
                    ready: matches!(seat.claim, Claim::Taken(_) | Claim::Bot(_)),
                    wins: seats.series.wins_of(index).unwrap_or(0),
                    bot: seat.claim.bot(),
                    handicap: seat.handicap,
                },
            );
        states.collect()
    }
}

fn id_of(source: Source) -> String {
    match source {
        Source::Keyboard => "keyboard".into(),
        Source::Half(Half::Left) => "left-keys".into(),
        Source::Half(Half::Right) => "right-keys".into(),
        Source::Panel(number) => format!("panel-{number}"),
        Source::Pad(number) => format!("pad-{number}"),
        Source::Pointer => "pointer".into(),
    }
}
