//! The coach's own word for a row, and the skill of the one that was played.

use super::{
    board::Board,
    estimate::{Estimator, TRY},
};
use crate::rules::words::{
    Difficulty, LENGTHS, Round, Variant, Word,
    everyday::Everyday,
    solver::{Plan, Position, Solver},
};

/// How many guesses the coach plays out at each turn.
pub(super) const BREADTH: usize = 3;

/// The least skill that has each name.
pub(super) const GOOD: u8 = 80;
pub(super) const FAIR: u8 = 50;
pub(super) const WEAK: u8 = 20;

/// What the search finds before any clue, which takes it too long. A test that is run by hand checks them.
const OPENERS: [&str; 6] = ["pat", "tale", "trace", "satire", "certain", "doctrine"];
const HARD_OPENERS: [&str; 6] = ["pat", "tale", "slate", "satire", "realist", "doctrine"];
const QUAD_OPENER: &str = "slate";
const EVASIVE_OPENER: &str = "raise";

/// A guess, and how the round stood before it.
pub(super) struct Turn<'a> {
    pub round: &'a Round,
    pub row: usize,
    /// Those that were still to be found: never none.
    pub boards: &'a [Board],
}

impl Turn<'_> {
    pub fn guess(&self) -> Word {
        self.round.guesses()[self.row]
    }

    pub fn earlier(&self) -> &[Word] {
        &self.round.guesses()[..self.row]
    }

    pub fn has_clues(&self) -> bool {
        self.row > 0 || self.round.given_letter().is_some()
    }

    /// Whether `word` agrees with every clue on some board.
    pub fn fits(&self, word: Word) -> bool {
        self.round.given_letter().is_none_or(|given| word.letter(0) == Some(given))
            && self.boards.iter().any(|board| board.fits(word, self.earlier()))
    }

    /// Whether `word` was the only one left on some board.
    pub fn is_sure(&self, word: Word) -> bool {
        self.boards.iter().any(|board| board.position.answers() == [word])
    }

    /// Whether there was no try to spare for a word that cannot win.
    pub fn must_win(&self) -> bool {
        self.round.tries().is_some_and(|tries| tries - self.row <= self.boards.len())
    }

    /// In parts of a [`TRY`].
    pub fn chance_of(&self, word: Word) -> u64 {
        self.boards.iter().map(|board| board.chance_of(word, TRY)).sum()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Advice {
    pub best: Word,
    pub skill: u8,
}

/// The coach's plan, with the costs of the guess played and of one that only uses up a try.
struct Costs {
    plan: Plan,
    played: u64,
    waste: u64,
}

pub(super) async fn on(turn: &Turn<'_>, solver: &mut Solver) -> Advice {
    let (guess, variant) = (turn.guess(), turn.round.variant());
    let Costs { plan, played, waste } = if turn.must_win() {
        by_chance_of_winning(turn)
    } else if variant.is_single() && turn.has_clues() {
        played_out(&turn.boards[0].position, guess, solver).await
    } else {
        estimated(turn, solver).await
    };
    let share_of_the_gain = (100 * waste.saturating_sub(played)).checked_div(waste.saturating_sub(plan.cost));
    let is_unbeaten = played <= plan.cost;
    let skill = if is_unbeaten { 100 } else { share_of_the_gain.unwrap_or(0) as u8 };
    // The coach adopts a guess that is as good as its own, but never shows a word that is not in its vocabulary.
    let is_adopted = is_unbeaten && Everyday::of(guess.len()).has(guess);
    Advice { best: if is_adopted { guess } else { plan.guess }, skill: skill.max(least_skill(turn, skill)) }
}

/// A guess that could be the answer, for all that the player knows, is never wasted.
fn least_skill(turn: &Turn, skill: u8) -> u8 {
    match turn.guess() {
        _ if !turn.has_clues() => WEAK,
        guess if turn.is_sure(guess) => GOOD,
        // The better of two such guesses still scores more.
        guess if turn.fits(guess) => FAIR + skill / 4,
        _ => 0,
    }
}

fn by_chance_of_winning(turn: &Turn) -> Costs {
    let waste = TRY * turn.boards.len() as u64;
    let plan_of = |guess| Plan { guess, cost: waste - turn.chance_of(guess) };
    let likeliest = turn.boards.iter().map(|board| plan_of(board.position.answers()[0]));
    let played = plan_of(turn.guess());
    Costs { plan: likeliest.min_by_key(|plan| plan.cost).unwrap_or(played), played: played.cost, waste }
}

async fn played_out(position: &Position, guess: Word, solver: &mut Solver) -> Costs {
    let plan = solver.plan(position).await;
    if guess == plan.guess {
        return Costs { plan, played: plan.cost, waste: plan.cost };
    }
    let waste = position.weight() + solver.cost(&position.a_row_later(), plan.guess, u64::MAX).await;
    let tells_nothing = position.weight_of(guess) == 0 && position.groups(guess).len() == 1;
    Costs { plan, played: if tells_nothing { waste } else { solver.cost(position, guess, waste).await }, waste }
}

async fn estimated(turn: &Turn<'_>, solver: &mut Solver) -> Costs {
    let mut estimator = Estimator::new(turn.round.variant(), turn.boards);
    let plan = match opener(turn.round).filter(|_| !turn.has_clues()) {
        Some(guess) => Plan { guess, cost: estimator.cost(guess) },
        None => estimator.plan(solver).await,
    };
    Costs { plan, played: estimator.cost(turn.guess()), waste: estimator.cost_of_waste() }
}

pub(super) fn opener(round: &Round) -> Option<Word> {
    let by_length = round.answer().len() - LENGTHS.start();
    let opener = match (round.variant(), round.difficulty()) {
        (Variant::Single, Difficulty::Normal) => OPENERS[by_length],
        (Variant::Single, Difficulty::Hard) => HARD_OPENERS[by_length],
        (Variant::Quad { .. }, _) => QUAD_OPENER,
        (Variant::Evasive { .. }, _) => EVASIVE_OPENER,
    };
    opener.parse().ok()
}
