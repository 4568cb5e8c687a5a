//! Turns a duel's events into sounds and animations. Each board has the solo game's.

use super::seat_view;
use crate::{
    games::{
        Motion, SEAT_COLOURS, View,
        words::{assets::SOUNDS, cues::Effects, meaning::Meaning, memory::Memory, view::revealed},
    },
    raster::palette::*,
    rules::words::{
        self,
        duel::{Duel, Event, ROUNDS, SEATS, Verdict},
    },
    text::words_duel as text,
    ui::{Banner, Feedback, name, theme::HEADING},
};

const VERDICT_TICKS: u32 = 170;
const NEW_ROUND_TICKS: u32 = 60;
/// The width of a name, before a banner doubles it.
const BANNER_NAME_WIDTH: i32 = 110;
/// The clock is heard from this many seconds.
const TICKING_SECONDS: u32 = 10;

/// Of each word, by round and seat.
pub type Meanings = [[Meaning; SEATS]; ROUNDS];

pub struct Show {
    pub boards: [Effects; SEATS],
    pub banner: Option<Banner>,
    pub meanings: Meanings,
    /// A last chance or a verdict that is held back while the tiles which caused it turn.
    news: Option<Event>,
    had_banner: bool,
}

impl Show {
    pub fn new(duel: &Duel) -> Self {
        let meanings = duel.answers().map(|pair| pair.map(Meaning::of_answer));
        Self { boards: Default::default(), banner: None, meanings, news: None, had_banner: false }
    }

    /// Whether the stage has caught up with the rules.
    pub fn is_settled(&self) -> bool {
        self.news.is_none()
    }

    /// The verdicts that have been announced.
    pub fn verdicts<'a>(&self, duel: &'a Duel) -> &'a [Verdict] {
        &duel.verdicts()[..duel.round() + usize::from(self.is_settled() && duel.verdict().is_some())]
    }

    pub fn cue(&mut self, event: Event, duel: &Duel, feedback: &mut Feedback) {
        match event {
            Event::Board(seat, on_board) => {
                as_seat(seat, duel, feedback, |feedback| self.boards[seat].cue(on_board, feedback));
                if matches!(on_board, words::Event::Guessed(_)) && duel.lineup()[seat].bot.is_some() {
                    feedback.play(SOUNDS.get("press"));
                }
            }
            Event::LastChance(_) | Event::RoundEnded => self.news = Some(event),
            Event::SecondsLeft(seconds) if seconds <= TICKING_SECONDS => {
                feedback.play(SOUNDS.get("tick").semitones((TICKING_SECONDS - seconds) as i32));
            }
            Event::SecondsLeft(_) => {}
            Event::RoundBegan => {
                self.boards = Default::default();
                self.banner = Some(Banner::new(round_title(duel), GREENS, NEW_ROUND_TICKS));
                feedback.beep("go");
            }
        }
    }

    pub fn animate(&mut self, view: &View<Duel, Memory>, feedback: &mut Feedback) {
        let duel = view.rules;
        self.had_banner = self.banner.is_some();
        self.banner.take_if(|banner| !banner.tick());
        for (seat, effects) in self.boards.iter_mut().enumerate() {
            as_seat(seat, duel, feedback, |feedback| effects.animate(&seat_view::of(seat, view), feedback));
        }
        let has_turned =
            |seat| !duel.board(seat).is_over() || revealed::has_ended(duel.board(seat), &self.boards[seat]);
        match self.news.take_if(|_| (0..SEATS).all(has_turned)) {
            Some(Event::LastChance(seat)) => {
                feedback.play(SOUNDS.get("bell"));
                feedback.rumble_for(seat, 120);
            }
            Some(_) => self.announce_verdict(view, feedback),
            None => {}
        }
    }

    fn announce_verdict(&mut self, view: &View<Duel, Memory>, feedback: &mut Feedback) {
        let (duel, lineup) = (view.rules, view.rules.lineup());
        let Some(verdict) = duel.verdict() else { return };
        let winner = if duel.is_over() { duel.leader() } else { verdict.winner() };
        let name = winner.map(|seat| name::fit(view.name_at(&lineup, seat), BANNER_NAME_WIDTH, HEADING));
        let words = match (name, verdict) {
            (Some(name), _) if duel.is_over() => text::BannerWinner { name }.text(),
            (None, _) if duel.is_over() => text::BANNER_TIE.into(),
            (Some(name), Verdict::Stolen(_)) => text::BannerStolen { name }.text(),
            (Some(name), _) => text::BannerFirst { name }.text(),
            (None, _) => text::BANNER_DRAWN.into(),
        };
        self.banner = Some(Banner::new(words, winner.map_or(SLATES, |seat| SEAT_COLOURS[seat]), VERDICT_TICKS));
        let is_a_persons = winner.is_some_and(|seat| lineup[seat].bot.is_none());
        feedback.play(SOUNDS.get("round").semitones(if is_a_persons { 0 } else { -12 }));
    }

    pub fn motion(&self, duel: &Duel) -> Motion {
        let on_a_board = |motion| self.boards.iter().any(|effects| effects.motion(false) == motion);
        if self.banner.is_some() || !self.is_settled() || on_a_board(Motion::Busy) {
            Motion::Busy
        } else if self.had_banner || !duel.is_over() || on_a_board(Motion::Moving) {
            Motion::Moving
        } else {
            Motion::Still
        }
    }
}

/// Runs what a seat's board does. A bot's is silent, or its keys and bells would be taken for the player's own.
fn as_seat(seat: usize, duel: &Duel, feedback: &mut Feedback, work: impl FnOnce(&mut Feedback)) {
    feedback.for_seat(seat, |feedback| match duel.lineup()[seat].bot {
        Some(_) => feedback.in_silence(work),
        None => work(feedback),
    });
}

pub fn round_title(duel: &Duel) -> String {
    if duel.round() + 1 == ROUNDS { text::FINAL_ROUND.into() } else { text::Round { number: duel.round() + 1 }.text() }
}
