//! The state of a duel, and its rules.
//!
//! The first to find their word takes the round, unless the rival finds theirs in fewer tries before a clock runs
//! out. So care counts as well as speed, and a stick has a chance against a keyboard.

use std::{cmp::Ordering, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::action::{Action, Event, Refusal};
use crate::rules::{
    Ending, Handicap, Invalid, Lineup, Outcome, Rules, TICKS_PER_SECOND,
    words::{self, Difficulty, Round, TRIES, Word},
};

pub const SEATS: usize = 2;
pub const ROUNDS: usize = 3;
/// Longer words leave no room for two boards, and shorter ones are mostly luck.
pub const LENGTHS: RangeInclusive<usize> = 4..=6;

/// The clock after the rival has found their word, and for each try after the rival has run out of theirs.
const TICKS_TO_STEAL: u32 = 30 * TICKS_PER_SECOND;
const TICKS_ALONE: u32 = 90 * TICKS_PER_SECOND;
/// Long enough for the last tiles to turn, and for both words to be read.
const INTERVAL_TICKS: u32 = 6 * TICKS_PER_SECOND;

/// The order in which a handicap gives letters away. The first is the most help in thinking of a word.
const GIVEN_PLACES: [usize; 3] = [0, 2, 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Both are guessing.
    Racing,
    /// Only `seat` is, for `left` more ticks.
    LastChance { seat: usize, left: u32 },
    /// The round has its verdict, and the next begins in `left` ticks.
    Interval { left: u32 },
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// This seat found its word first.
    First(usize),
    /// This seat found its word second, in fewer tries.
    Stolen(usize),
    /// Nobody found their word.
    Drawn,
}

impl Verdict {
    pub fn winner(self) -> Option<usize> {
        match self {
            Self::First(seat) | Self::Stolen(seat) => Some(seat),
            Self::Drawn => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    lineup: Lineup,
    /// Bots draw their pauses and whims from it.
    seed: u64,
    /// By round, and then by seat.
    boards: [[Round; SEATS]; ROUNDS],
    verdicts: Vec<Verdict>,
    phase: Phase,
    ticks: u32,
}

impl Duel {
    /// All `words` must be equally long, and one of [`LENGTHS`].
    pub fn new(words: [[Word; SEATS]; ROUNDS], lineup: Lineup, seed: u64) -> Self {
        let board = |word| Round::new(word, Difficulty::Normal).expect("a duel's lengths are a round's too");
        let boards = words.map(|pair| pair.map(board));
        Self { lineup, seed, boards, verdicts: Vec::new(), phase: Phase::Racing, ticks: 0 }
    }

    pub fn lineup(&self) -> Lineup {
        self.lineup
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn length(&self) -> usize {
        self.boards[0][0].answer().len()
    }

    pub fn answers(&self) -> [[Word; SEATS]; ROUNDS] {
        self.boards.each_ref().map(|pair| pair.each_ref().map(Round::answer))
    }

    /// The round that is on the boards, from 0.
    pub fn round(&self) -> usize {
        self.verdicts.len() - usize::from(self.is_in_interval())
    }

    pub fn board(&self, seat: usize) -> &Round {
        &self.boards[self.round()][seat]
    }

    /// Each round that has ended.
    pub fn finished_rounds(&self) -> impl Iterator<Item = (&[Round; SEATS], Verdict)> {
        self.boards.iter().zip(self.verdicts.iter().copied())
    }

    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// That of the round on the boards.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdicts.get(self.round()).copied()
    }

    pub fn wins(&self, seat: usize) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.winner() == Some(seat)).count()
    }

    /// The seat that has won more rounds.
    pub fn leader(&self) -> Option<usize> {
        match self.wins(0).cmp(&self.wins(1)) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }

    /// No round is left, or none could change who wins.
    pub fn is_over(&self) -> bool {
        let rounds_left = ROUNDS - self.verdicts.len();
        rounds_left == 0 || self.wins(0).abs_diff(self.wins(1)) > rounds_left
    }

    pub fn is_guessing(&self, seat: usize) -> bool {
        !self.is_in_interval() && !self.board(seat).is_over()
    }

    /// The places and letters that the seat's handicap shows it: one for each level.
    pub fn given_letters(&self, seat: usize) -> Vec<(usize, char)> {
        let (answer, places) = (self.board(seat).answer(), &GIVEN_PLACES[..self.lineup[seat].handicap.level()]);
        places.iter().filter_map(|&place| Some((place, answer.letter(place)?))).collect()
    }

    /// How long the clock of a last chance starts at.
    pub fn last_chance_ticks(&self) -> u32 {
        if (0..SEATS).any(|seat| self.board(seat).is_won()) { TICKS_TO_STEAL } else { TICKS_ALONE }
    }

    /// How many more guesses could win `seat` the round.
    pub fn useful_tries(&self, seat: usize) -> usize {
        let rival = self.board(rival_of(seat));
        let most = if rival.is_won() { rival.guesses().len() - 1 } else { TRIES };
        most.saturating_sub(self.board(seat).guesses().len())
    }

    fn is_in_interval(&self) -> bool {
        matches!(self.phase, Phase::Interval { .. })
    }

    /// What follows from a guess of `seat`'s.
    fn judge(&mut self, seat: usize) -> Option<Event> {
        let (rival, has_found) = (rival_of(seat), self.board(seat).is_won());
        match self.phase {
            Phase::Racing if !self.board(seat).is_over() => None,
            Phase::Racing if self.useful_tries(rival) == 0 => Some(self.end_round(Verdict::First(seat))),
            Phase::Racing => {
                self.phase = Phase::LastChance { seat: rival, left: self.last_chance_ticks() };
                Some(Event::LastChance(rival))
            }
            _ if has_found && self.board(rival).is_won() => Some(self.end_round(Verdict::Stolen(seat))),
            _ if has_found => Some(self.end_round(Verdict::First(seat))),
            _ if self.useful_tries(seat) == 0 => Some(self.lose_last_chance(seat)),
            _ if self.board(rival).is_won() => None,
            // With one clock for all the tries, a leader would gain by throwing theirs away.
            _ => {
                self.phase = Phase::LastChance { seat, left: TICKS_ALONE };
                None
            }
        }
    }

    fn lose_last_chance(&mut self, seat: usize) -> Event {
        let rival = rival_of(seat);
        self.end_round(if self.board(rival).is_won() { Verdict::First(rival) } else { Verdict::Drawn })
    }

    fn end_round(&mut self, verdict: Verdict) -> Event {
        self.verdicts.push(verdict);
        self.phase = Phase::Interval { left: INTERVAL_TICKS };
        Event::RoundEnded
    }

    fn validate_phase(&self) -> Result<(), Invalid> {
        let is_open = |seat| !self.board(seat).is_over();
        let is_possible = match self.phase {
            Phase::Interval { left } => !self.verdicts.is_empty() && (1..=INTERVAL_TICKS).contains(&left),
            _ if self.is_over() => false,
            Phase::Racing => (0..SEATS).all(is_open),
            Phase::LastChance { seat, left } => {
                let has_a_chance = seat < SEATS && is_open(seat) && self.useful_tries(seat) > 0;
                has_a_chance && !is_open(rival_of(seat)) && (1..=self.last_chance_ticks()).contains(&left)
            }
        };
        Invalid::unless(is_possible, "the phase does not fit the boards")
    }
}

pub fn rival_of(seat: usize) -> usize {
    SEATS - 1 - seat
}

impl Rules for Duel {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, &Action { seat, key }: &Action) -> Result<Vec<Event>, Refusal> {
        match key {
            _ if seat >= SEATS => return Err(Refusal::NoSuchSeat),
            _ if self.is_in_interval() => return Err(Refusal::RoundOver),
            words::Action::Hint => return Err(Refusal::NoHints),
            words::Action::Submit if self.board(seat).guesses().contains(&self.board(seat).typed()) => {
                return Err(Refusal::Repeated);
            }
            _ => {}
        }
        let round = self.round();
        let on_board = self.boards[round][seat].apply(&key)?;
        let mut events = Vec::from_iter(on_board.into_iter().map(|event| Event::Board(seat, event)));
        if key == words::Action::Submit {
            events.extend(self.judge(seat));
        }
        Ok(events)
    }

    fn tick(&mut self) -> Vec<Event> {
        if self.is_over() {
            return Vec::new();
        }
        self.ticks = self.ticks.saturating_add(1);
        Vec::from_iter(match &mut self.phase {
            Phase::Racing => None,
            &mut Phase::LastChance { seat, left: 1 } => Some(self.lose_last_chance(seat)),
            Phase::LastChance { left, .. } => {
                *left -= 1;
                left.is_multiple_of(TICKS_PER_SECOND).then_some(Event::SecondsLeft(*left / TICKS_PER_SECOND))
            }
            Phase::Interval { left: 1 } => {
                self.phase = Phase::Racing;
                Some(Event::RoundBegan)
            }
            Phase::Interval { left } => {
                *left -= 1;
                None
            }
        })
    }

    fn score(&self) -> u64 {
        self.wins(0) as u64
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome {
            ending: self.leader().map_or(Ending::Tied, |seat| if seat == 0 { Ending::Won } else { Ending::Lost }),
            score: self.score(),
            ticks: self.ticks,
            assisted: self.lineup[0].handicap != Handicap::NONE,
        })
    }

    fn validate(&self) -> Result<(), Invalid> {
        Invalid::unless(self.lineup.len() == SEATS, "a duel has two seats")?;
        Invalid::unless(LENGTHS.contains(&self.length()), "a duel's words have 4 to 6 letters")?;
        Invalid::unless(self.verdicts.len() <= ROUNDS, "there are more than three verdicts")?;
        for board in self.boards.iter().flatten() {
            board.validate()?;
            let is_plain = board.difficulty() == Difficulty::Normal && !board.is_meaning_shown();
            Invalid::unless(is_plain, "a duel has no hard mode and no hints")?;
            Invalid::unless(board.answer().len() == self.length(), "the words are not equally long")?;
        }
        for (boards, verdict) in self.finished_rounds() {
            let is_earned = verdict.winner().is_none_or(|seat| boards.get(seat).is_some_and(Round::is_won));
            Invalid::unless(is_earned, "a round was won without finding the word")?;
        }
        self.validate_phase()?;
        let mut to_come = self.boards.iter().skip(self.round() + 1).flatten();
        Invalid::unless(to_come.all(|board| board.guesses().is_empty()), "a round to come has guesses")
    }
}
