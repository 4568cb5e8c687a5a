//! The Moon's levels, and the yardsticks that they are measured against.

pub mod appraisal;
mod gain;
mod knowledge;
mod scheme;
mod search;

use std::str::FromStr;

use gain::{Move, gain};
use knowledge::Knowledge;
use scheme::Scheme;
use search::Search;

use super::{Action, LEVELS, Round};
use crate::rules::{Rng, Strength};

/// How a bot chooses its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Random,
    /// Weighs each move once.
    Judge(Preference),
    /// Plays on from each move, over hands that the other side might hold.
    Search,
}

/// What a bot likes in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Preference {
    /// Scoring little, and leaving much for the other side.
    Generous,
    Points,
    /// Points, and the cards that it claims and steals.
    Greedy,
    /// The same, less what the other side is likely to gain in reply.
    Wary,
}

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    style: Style,
    /// How many moves in 300 are made at random instead.
    lapses: usize,
}

const fn judge(preference: Preference, percent_at_random: usize) -> Bot {
    Bot { style: Style::Judge(preference), lapses: 3 * percent_at_random }
}

const SEARCHER: Bot = Bot { style: Style::Search, lapses: 0 };

/// After level 10, the lapses offset how much each board and its wildcards favour the player. `moon ladder` measures them.
const MOONS: [Bot; LEVELS as usize] = [
    judge(Preference::Generous, 55),
    judge(Preference::Points, 85),
    judge(Preference::Points, 68),
    judge(Preference::Points, 48),
    judge(Preference::Points, 33),
    judge(Preference::Points, 19),
    judge(Preference::Wary, 22),
    judge(Preference::Wary, 11),
    judge(Preference::Wary, 0),
    SEARCHER,
    judge(Preference::Wary, 55),
    judge(Preference::Wary, 34),
    judge(Preference::Wary, 23),
    judge(Preference::Wary, 16),
    judge(Preference::Wary, 8),
    judge(Preference::Wary, 10),
    judge(Preference::Wary, 20),
    judge(Preference::Wary, 8),
    judge(Preference::Wary, 7),
    judge(Preference::Wary, 5),
    judge(Preference::Wary, 8),
    judge(Preference::Wary, 1),
    judge(Preference::Wary, 8),
    judge(Preference::Wary, 0),
    judge(Preference::Wary, 1),
    judge(Preference::Wary, 4),
    judge(Preference::Wary, 0),
    judge(Preference::Wary, 0),
    SEARCHER,
    SEARCHER,
];

impl Bot {
    pub const RANDOM: Self = Self { style: Style::Random, lapses: 0 };
    pub const GREEDY: Self = judge(Preference::Greedy, 0);
    pub const CASUAL: Self = Self { lapses: 100, ..Self::GREEDY };

    /// The Moon of a `level` from 1 to 30.
    pub fn level(level: u8) -> Self {
        MOONS[usize::from(level) - 1]
    }

    /// In a duel, the five strengths are every second level.
    pub fn of_strength(strength: Strength) -> Self {
        Self::level(2 * (strength as u8 + 1))
    }

    /// Starts on a move for the side whose turn it is, in a round that is not over.
    pub fn consider(self, round: &Round) -> Thought {
        match choice_between_boards(round) {
            Some(action) => Thought { scheme: None, progress: Progress::Decided(action) },
            None => Thought { scheme: Scheme::new(round), progress: self.consider_cards(round) },
        }
    }

    fn consider_cards(self, round: &Round) -> Progress {
        let knowledge = Knowledge::of(round);
        let mut rng = Rng::new(round.terms.seed, &format!("moon.bot.{}", round.moves()));
        let has_lapsed = rng.below(300) < self.lapses;
        let mut moves = knowledge.moves();
        // The first of the best wins, so this breaks ties at random.
        rng.shuffle(&mut moves);
        match self.style {
            // A wildcard was spent for the sake of a card, which it would be absurd to forget.
            Style::Judge(_) if round.has_just_cast() => {
                Progress::Judging(Judging { knowledge, preference: Preference::Wary, moves, best: None })
            }
            Style::Judge(preference) if !has_lapsed => {
                Progress::Judging(Judging { knowledge, preference, moves, best: None })
            }
            Style::Search => Progress::Searching(Search::new(round, knowledge, moves, rng)),
            Style::Judge(_) | Style::Random => Progress::Decided(moves[0].into()),
        }
    }

    /// Thinks a move through at once.
    pub fn choose(self, round: &Round) -> Action {
        let mut thought = self.consider(round);
        loop {
            if let Some(action) = thought.step() {
                return action;
            }
        }
    }
}

/// A bot takes its three newest wildcards, and the first prize on offer.
fn choice_between_boards(round: &Round) -> Option<Action> {
    if round.is_in_port() {
        return Some(Action::Sail { prize: round.prizes().first().copied() });
    }
    round.terms.wildcards.last_chunk().filter(|_| round.is_choosing()).copied().map(Action::Take)
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match (name, name.parse()) {
            ("random", _) => Ok(Self::RANDOM),
            ("greedy", _) => Ok(Self::GREEDY),
            ("casual", _) => Ok(Self::CASUAL),
            (_, Ok(level @ 1..=LEVELS)) => Ok(Self::level(level)),
            _ => Err("a player is a level from 1 to 30, `random`, `greedy` or `casual`".to_owned()),
        }
    }
}

/// A move in the making.
pub struct Thought {
    /// Whether to spend a wildcard is settled first.
    scheme: Option<Scheme>,
    progress: Progress,
}

enum Progress {
    Decided(Action),
    Judging(Judging),
    Searching(Search),
}

impl Thought {
    /// Does a tick's worth of thinking. Once it has the move, it gives that every time.
    pub fn step(&mut self) -> Option<Action> {
        if let Some(scheme) = &mut self.scheme {
            if !scheme.step() {
                return None;
            }
            if let Some(action) = self.scheme.take().and_then(|scheme| scheme.decision()) {
                self.progress = Progress::Decided(action);
            }
        }
        match &mut self.progress {
            Progress::Decided(action) => Some(*action),
            Progress::Judging(judging) => judging.step().map(Action::from),
            Progress::Searching(search) => search.step().map(Action::from),
        }
    }
}

struct Judging {
    knowledge: Knowledge,
    preference: Preference,
    /// Those not yet weighed.
    moves: Vec<Move>,
    best: Option<(i64, Move)>,
}

impl Judging {
    const MOVES_A_STEP: usize = 3;

    fn step(&mut self) -> Option<Move> {
        for _ in 0..Self::MOVES_A_STEP {
            let Some(choice) = self.moves.pop() else { return self.best.map(|(_, best)| best) };
            let merit = self.merit(choice);
            self.best = self.best.filter(|&(best, _)| best > merit).or(Some((merit, choice)));
        }
        None
    }

    fn merit(&self, choice: Move) -> i64 {
        let Knowledge { table, links, side, hand, .. } = &self.knowledge;
        let haul = table.haul(links, *side, choice.node, hand[choice.slot]);
        let gain = knowledge::CERTAIN * i64::from(gain(table, *side, haul));
        match self.preference {
            Preference::Generous => self.knowledge.likely_reply(choice) - 2 * gain,
            Preference::Points => haul.points.into(),
            Preference::Greedy => gain,
            Preference::Wary => self.knowledge.wary_gain(choice),
        }
    }
}
