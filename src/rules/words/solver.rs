//! Chooses guesses, for the coach, the demo and `words solve`.
//!
//! A guess splits the possible answers into groups by the marks that it would
//! get. The more groups, the fewer guesses can be needed, so the solver shortlists
//! by that bound, plays each shortlisted guess out against every answer, and keeps
//! the one that takes the fewest guesses in all.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    Difficulty, Round, TRIES, Word,
    hard::Demands,
    lexicon::Lexicon,
    marks::{PATTERNS, Pattern, pattern},
    thought::Effort,
};

/// A guess past the last try counts as this many, so that a safe line beats a quick one.
const OVERRUN_COST: u64 = 10;
/// Work is counted in guesses marked. These jobs take about as long as this many.
const WORK_PER_GUESS: usize = 3;
const WORK_PER_GROUPING: usize = 12;
const WORK_PER_HARD_CHECK: usize = 3;

/// What a player knows before a guess.
#[derive(Clone)]
pub(crate) struct Position {
    /// The answers that are still possible: never none, and each is a legal guess.
    answers: Vec<Word>,
    /// The other guesses to consider.
    guesses: Rc<[Word]>,
    difficulty: Difficulty,
    /// How many guesses have been made.
    row: usize,
}

impl Position {
    /// All words must be equally long, and `answers` must be distinct.
    pub fn new(answers: Vec<Word>, guesses: &[Word], difficulty: Difficulty) -> Self {
        Self { answers, guesses: guesses.into(), difficulty, row: 0 }
    }

    /// The start of `round`, with the embedded answers as both lists.
    pub fn opening(round: &Round) -> Self {
        let listed = Lexicon::of(round.answer().len()).answers();
        let mut answers = listed.to_vec();
        // A saved round may be older than the list.
        if let Err(place) = answers.binary_search(&round.answer()) {
            answers.insert(place, round.answer());
        }
        Self::new(answers, listed, round.difficulty())
    }

    pub fn answers(&self) -> &[Word] {
        &self.answers
    }

    /// What is known once `guess` has been marked against `answer`.
    pub fn after(&self, guess: Word, answer: Word) -> Self {
        let seen = pattern(guess, answer);
        self.narrowed(guess, self.answers.iter().copied().filter(|&other| pattern(guess, other) == seen).collect())
    }

    /// The answers other than `guess`, in groups that it cannot tell apart.
    pub fn groups(&self, guess: Word) -> Vec<Vec<Word>> {
        let mut groups: BTreeMap<Pattern, Vec<Word>> = BTreeMap::new();
        for &answer in self.answers.iter().filter(|&&answer| answer != guess) {
            groups.entry(pattern(guess, answer)).or_default().push(answer);
        }
        groups.into_values().collect()
    }

    /// What is known once `guess` has left one of its groups.
    pub fn narrowed(&self, guess: Word, answers: Vec<Word>) -> Self {
        let guesses = match self.difficulty {
            Difficulty::Normal => Rc::clone(&self.guesses),
            Difficulty::Hard => {
                let demands = Demands::of(guess, answers[0]);
                self.guesses.iter().copied().filter(|&word| demands.check(word).is_ok()).collect()
            }
        };
        Self { answers, guesses, difficulty: self.difficulty, row: self.row + 1 }
    }
}

/// What it costs for `answers` to need a guess in `row`.
fn price(answers: usize, row: usize) -> u64 {
    answers as u64 * if row < TRIES { 1 } else { OVERRUN_COST }
}

/// The least that a group can cost: one is guessed at once, and the rest next.
/// For one or two answers, that is just what they cost.
fn least_cost(answers: usize, row: usize) -> u64 {
    price(answers, row) + price(answers - 1, row + 1)
}

/// A guess, and the guesses that all the answers then take in total, counting it.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub guess: Word,
    pub cost: u64,
}

/// How well a guess splits the answers. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Split {
    least_cost: u64,
    /// The pairs of answers that it cannot tell apart.
    confusions: u64,
    guess: Word,
}

pub(crate) struct Solver {
    /// How many guesses are played out at each turn.
    breadth: usize,
    effort: Effort,
    /// Scratch space: the size of each pattern's group, and the patterns to clear from it.
    sizes: Vec<u32>,
    patterns: Vec<Pattern>,
}

impl Solver {
    /// `work_per_step` is about how many guesses it marks before it yields.
    pub fn new(breadth: usize, work_per_step: usize) -> Self {
        Self { breadth, effort: Effort::new(work_per_step), sizes: vec![0; PATTERNS], patterns: Vec::new() }
    }

    /// The guess that looks best before any is played out.
    pub async fn first_thought(&mut self, position: &Position) -> Word {
        self.shortlist(position).await[0].guess
    }

    pub async fn plan(&mut self, position: &Position) -> Plan {
        let mut best = Plan { guess: position.answers[0], cost: u64::MAX };
        for Split { least_cost, guess, .. } in self.shortlist(position).await {
            if least_cost >= best.cost {
                break;
            }
            let cost = self.cost(position, guess, best.cost).await;
            if cost < best.cost {
                best = Plan { guess, cost };
            }
        }
        best
    }

    /// Plays `guess` out. It gives up, with a cost of at least `limit`, once it cannot come in under that.
    pub async fn cost(&mut self, position: &Position, guess: Word, limit: u64) -> u64 {
        self.effort.spend(position.answers.len() * WORK_PER_GROUPING).await;
        let (groups, next_row) = (position.groups(guess), position.row + 1);
        let mut cost = price(position.answers.len(), position.row);
        cost += groups.iter().map(|group| least_cost(group.len(), next_row)).sum::<u64>();
        for group in groups.into_iter().filter(|group| group.len() > 2) {
            if cost >= limit {
                break;
            }
            if position.difficulty == Difficulty::Hard {
                self.effort.spend(position.guesses.len() * WORK_PER_HARD_CHECK).await;
            }
            cost -= least_cost(group.len(), next_row);
            cost += Box::pin(self.plan(&position.narrowed(guess, group))).await.cost;
        }
        cost
    }

    /// The most promising guesses, best first.
    async fn shortlist(&mut self, position: &Position) -> Vec<Split> {
        // Past the last try the game is lost, and a wide search could only waste time.
        let breadth = if position.row < TRIES { self.breadth } else { 1 };
        let mut shortlist: Vec<Split> = Vec::new();
        // Possible answers go first: of two guesses that tell all apart, the one that can win is better.
        for (index, &guess) in position.answers.iter().chain(position.guesses.iter()).enumerate() {
            self.effort.spend(position.answers.len() + WORK_PER_GUESS).await;
            let Some(split) = self.split(position, guess, index < position.answers.len()) else { continue };
            let rank = shortlist.partition_point(|listed| *listed < split);
            if rank < breadth {
                shortlist.truncate(breadth - 1);
                shortlist.insert(rank, split);
            }
            if split.confusions == 0 {
                break;
            }
        }
        shortlist
    }

    /// Nothing if `guess` would teach nothing, or if it is a possible answer that was not offered as one.
    fn split(&mut self, position: &Position, guess: Word, is_answer: bool) -> Option<Split> {
        let Position { answers, row, .. } = position;
        self.patterns.clear();
        self.patterns.extend(answers.iter().map(|&answer| pattern(guess, answer)));
        let (mut groups, mut confusions) = (0, 0);
        for &pattern in &self.patterns {
            let size = &mut self.sizes[usize::from(pattern)];
            groups += usize::from(*size == 0);
            confusions += u64::from(*size);
            *size += 1;
        }
        let wins = self.sizes[3_usize.pow(guess.len() as u32) - 1] as usize;
        self.patterns.iter().for_each(|&pattern| self.sizes[usize::from(pattern)] = 0);
        let count = answers.len();
        let least_cost = price(count, *row) + price(count - wins, row + 1) + price(count - groups, row + 2);
        (is_answer || (wins == 0 && groups > 1)).then_some(Split { least_cost, confusions, guess })
    }
}
