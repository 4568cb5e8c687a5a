//! Chooses guesses, for the coach, the demo and `words solve`.
//!
//! A guess splits the possible answers into groups by the marks that it would
//! get. The more groups, the fewer guesses can be needed, so the solver shortlists
//! by that bound, plays each shortlisted guess out against every answer, and keeps
//! the one that takes the fewest guesses in all. An answer counts as often as its weight.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use super::{
    Difficulty, TRIES, Word,
    hard::Demands,
    marks::{Pattern, pattern},
    splitter::{FAMILIAR, Probe, Splitter, Spread, Weight},
    thought::Effort,
};

/// A guess past the last try counts as this many, so that a safe line beats a quick one.
const OVERRUN_COST: u64 = 10;
/// Work is counted in answers sorted. These jobs take about as long as this many.
pub(super) const WORK_PER_GROUPING: usize = 40;
const WORK_PER_HARD_CHECK: usize = 15;

/// What a player knows before a guess.
#[derive(Clone)]
pub(crate) struct Position {
    /// The answers that are still possible, the likeliest first: never none, and each is a legal guess.
    answers: Vec<Word>,
    weights: Vec<Weight>,
    /// The other guesses to consider.
    guesses: Arc<[Probe]>,
    difficulty: Difficulty,
    /// How many guesses have been made.
    row: usize,
}

/// Answers that a guess cannot tell apart, the likeliest first.
#[derive(Default)]
pub(crate) struct Group {
    pub answers: Vec<Word>,
    weights: Vec<Weight>,
}

impl Group {
    pub(super) fn weight(&self) -> u64 {
        total(&self.weights)
    }

    /// The least that it can cost: the likeliest is guessed at once, and the rest next.
    /// For one or two answers, that is just what they cost.
    fn least_cost(&self, row: usize) -> u64 {
        price(self.weight(), row) + price(total(&self.weights[1..]), row + 1)
    }
}

impl Extend<(Word, Weight)> for Group {
    fn extend<Answers: IntoIterator<Item = (Word, Weight)>>(&mut self, answers: Answers) {
        for (answer, weight) in answers {
            self.answers.push(answer);
            self.weights.push(weight);
        }
    }
}

fn total(weights: &[Weight]) -> u64 {
    weights.iter().copied().map(u64::from).sum()
}

impl Position {
    /// Every answer is as likely as another. All words must be equally long, and `answers` must be distinct.
    pub fn new(answers: Vec<Word>, guesses: &[Word], difficulty: Difficulty) -> Self {
        let guesses = guesses.iter().map(|&word| Probe::new(word, 1)).collect();
        Self { weights: vec![1; answers.len()], answers, guesses, difficulty, row: 0 }
    }

    /// The same with `answers` that have weights above 0, the heaviest first.
    pub(super) fn weighted(
        answers: impl Iterator<Item = (Word, Weight)>,
        guesses: Arc<[Probe]>,
        difficulty: Difficulty,
    ) -> Self {
        let (answers, weights) = answers.unzip();
        Self { answers, weights, guesses, difficulty, row: 0 }
    }

    pub fn answers(&self) -> &[Word] {
        &self.answers
    }

    pub(super) fn weights(&self) -> &[Weight] {
        &self.weights
    }

    fn weighted_answers(&self) -> impl Iterator<Item = (Word, Weight)> {
        self.answers.iter().copied().zip(self.weights.iter().copied())
    }

    pub(super) fn weight(&self) -> u64 {
        total(&self.weights)
    }

    /// The answers that are worth suggesting: no rare one, while a familiar one is left.
    pub(super) fn favourites(&self) -> impl Iterator<Item = Probe> {
        let least = self.weights[0].min(FAMILIAR);
        self.weighted_answers()
            .take_while(move |&(_, weight)| weight >= least)
            .map(|(word, weight)| Probe::new(word, weight))
    }

    /// 0 if it cannot be the answer.
    pub(super) fn weight_of(&self, word: Word) -> Weight {
        self.weighted_answers().find(|&(answer, _)| answer == word).map_or(0, |(_, weight)| weight)
    }

    pub(super) fn guesses(&self) -> &[Probe] {
        &self.guesses
    }

    /// The same knowledge, after a try that taught nothing.
    pub(super) fn a_row_later(&self) -> Self {
        Self { row: self.row + 1, ..self.clone() }
    }

    /// What is known once `guess` has been marked against `answer`.
    pub fn after(&self, guess: Word, answer: Word) -> Self {
        let (seen, mut left) = (pattern(guess, answer), Group::default());
        left.extend(self.weighted_answers().filter(|&(other, _)| pattern(guess, other) == seen));
        self.narrowed(guess, left)
    }

    /// The answers other than `guess`, in groups that it cannot tell apart.
    pub fn groups(&self, guess: Word) -> Vec<Group> {
        let mut groups: BTreeMap<Pattern, Group> = BTreeMap::new();
        for (answer, weight) in self.weighted_answers().filter(|&(answer, _)| answer != guess) {
            groups.entry(pattern(guess, answer)).or_default().extend([(answer, weight)]);
        }
        groups.into_values().collect()
    }

    /// What is known once `guess` has left one of its groups.
    pub fn narrowed(&self, guess: Word, Group { answers, weights }: Group) -> Self {
        let guesses = match self.difficulty {
            Difficulty::Normal => Arc::clone(&self.guesses),
            Difficulty::Hard => {
                let demands = Demands::of(guess, answers[0]);
                self.guesses.iter().copied().filter(|probe| demands.check(probe.word).is_ok()).collect()
            }
        };
        Self { answers, weights, guesses, difficulty: self.difficulty, row: self.row + 1 }
    }
}

/// What it costs for answers of this weight to need a guess in `row`.
fn price(weight: u64, row: usize) -> u64 {
    weight * if row < TRIES { 1 } else { OVERRUN_COST }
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
    /// The sum of the squares of its groups' weights.
    confusion: u64,
    commonness: Reverse<Weight>,
    guess: Word,
}

pub(crate) struct Solver {
    /// How many guesses are played out at each turn.
    breadth: usize,
    effort: Effort,
    splitter: Splitter,
}

impl Solver {
    /// `work_per_step` is about how many answers it sorts before it yields.
    pub fn new(breadth: usize, work_per_step: usize) -> Self {
        Self { breadth, effort: Effort::new(work_per_step), splitter: Splitter::default() }
    }

    /// Lets other thinking share its steps.
    pub(super) fn effort(&mut self) -> &mut Effort {
        &mut self.effort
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
        let mut cost = price(position.weight(), position.row);
        cost += groups.iter().map(|group| group.least_cost(next_row)).sum::<u64>();
        for group in groups.into_iter().filter(|group| group.answers.len() > 2) {
            if cost >= limit {
                break;
            }
            if position.difficulty == Difficulty::Hard {
                self.effort.spend(position.guesses.len() * WORK_PER_HARD_CHECK).await;
            }
            cost -= group.least_cost(next_row);
            cost += Box::pin(self.plan(&position.narrowed(guess, group))).await.cost;
        }
        cost
    }

    /// The most promising guesses, best first.
    async fn shortlist(&mut self, position: &Position) -> Vec<Split> {
        // Past the last try the game is lost, and a wide search could only waste time.
        let breadth = if position.row < TRIES { self.breadth } else { 1 };
        let (weight, row, count) = (position.weight(), position.row, position.answers.len());
        let least_cost_of_a_miss = price(weight, row) + price(weight, row + 1);
        let mut shortlist: Vec<Split> = Vec::new();
        self.splitter.load(&position.answers, &position.weights);
        // Possible answers go first: of two guesses that tell all apart, the one that can win is better.
        let favourites = position.favourites().map(|probe| (probe, true));
        for (probe, is_answer) in favourites.chain(position.guesses.iter().map(|&probe| (probe, false))) {
            if !is_answer && shortlist.get(breadth - 1).is_some_and(|last| last.least_cost < least_cost_of_a_miss) {
                break;
            }
            if self.effort.is_spent_by(self.splitter.take_work()) {
                self.effort.rest().await;
            }
            let Spread { parts: groups, likeliest, won, confusion } = self.splitter.spread(&probe);
            // It would teach nothing, or it is a possible answer and has had its turn.
            if !is_answer && (won > 0 || groups == 1) {
                continue;
            }
            let least_cost = price(weight, row) + price(weight - won, row + 1) + price(weight - likeliest, row + 2);
            let split = Split { least_cost, confusion, commonness: Reverse(probe.weight), guess: probe.word };
            if shortlist.get(breadth - 1).is_none_or(|last| split < *last) {
                shortlist.truncate(breadth - 1);
                shortlist.insert(shortlist.partition_point(|listed| *listed < split), split);
            }
            if groups == count {
                break;
            }
        }
        shortlist
    }
}
