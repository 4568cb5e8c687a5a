//! Looks back over a round: what each guess did, and whether by skill or luck.

use std::cmp::Ordering;

use super::{
    Round, Word,
    solver::{Position, Solver},
    thought::Thought,
};

const BREADTH: usize = 3;
/// About a millisecond's work.
const WORK_PER_STEP: usize = 100_000;

const SKILFUL: u64 = 75;
const LUCKY: u64 = 70;
const UNLUCKY: u64 = 30;

/// What the coach makes of one guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    pub guess: Word,
    /// How many answers were possible before it, and after.
    pub before: usize,
    pub after: usize,
    /// The share of those answers, out of 100, that would have left more. Ties count half.
    pub luck: u64,
    /// None while the coach is still thinking.
    pub advice: Option<Advice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    /// What the coach would have played.
    pub guess: Word,
    /// 100 for a guess as good as the coach's, down to 0 for one that costs a whole try more on average.
    pub skill: u64,
}

impl Advice {
    pub fn is_skilful(self) -> bool {
        self.skill >= SKILFUL
    }
}

/// Whether a guess was well chosen, and how it turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    SkilfulAndLucky,
    Skilful,
    SkilfulButUnlucky,
    WeakButLucky,
    Weak,
    WeakAndUnlucky,
}

impl Review {
    pub fn verdict(&self) -> Option<Verdict> {
        Some(match (self.advice?.is_skilful(), self.luck) {
            (true, LUCKY..) => Verdict::SkilfulAndLucky,
            (true, ..=UNLUCKY) => Verdict::SkilfulButUnlucky,
            (true, _) => Verdict::Skilful,
            (false, LUCKY..) => Verdict::WeakButLucky,
            (false, ..=UNLUCKY) => Verdict::WeakAndUnlucky,
            (false, _) => Verdict::Weak,
        })
    }
}

pub(crate) struct Coach {
    reviews: Vec<Review>,
    /// One for each review that lacks its advice, with that review's row.
    thoughts: Vec<(usize, Thought<Advice>)>,
}

impl Coach {
    pub fn new(round: &Round) -> Self {
        let mut coach = Self { reviews: Vec::new(), thoughts: Vec::new() };
        let mut position = Position::opening(round);
        for (row, &guess) in round.guesses().iter().enumerate() {
            let next = position.after(guess, round.answer());
            let (before, after) = (position.answers().len(), next.answers().len());
            let luck = luck(&position, guess, if guess == round.answer() { 0 } else { after });
            coach.reviews.push(Review { guess, before, after, luck, advice: None });
            coach.thoughts.push((row, Thought::new(advise(std::mem::replace(&mut position, next), guess))));
        }
        coach
    }

    pub fn reviews(&self) -> &[Review] {
        &self.reviews
    }

    pub fn is_thinking(&self) -> bool {
        !self.thoughts.is_empty()
    }

    /// Thinks for one step. The last guesses go first, since they take no time.
    pub fn step(&mut self) {
        let Some((row, thought)) = self.thoughts.last_mut() else { return };
        if let Some(advice) = thought.step() {
            self.reviews[*row].advice = Some(advice);
            self.thoughts.pop();
        }
    }
}

/// `left` is how many answers remained to find: none after a win.
fn luck(position: &Position, guess: Word, left: usize) -> u64 {
    let groups = position.groups(guess);
    let win = position.answers().contains(&guess).then_some((0, 1));
    let outcomes = groups.iter().map(|group| (group.len(), group.len())).chain(win);
    let share = |(would_leave, answers): (usize, usize)| match would_leave.cmp(&left) {
        Ordering::Greater => 100 * answers,
        Ordering::Equal => 50 * answers,
        Ordering::Less => 0,
    };
    (outcomes.map(share).sum::<usize>() / position.answers().len()) as u64
}

async fn advise(position: Position, played: Word) -> Advice {
    let mut solver = Solver::new(BREADTH, WORK_PER_STEP);
    let (plan, answers) = (solver.plan(&position).await, position.answers());
    let one_try_more = plan.cost + answers.len() as u64;
    let cost = if played == plan.guess { plan.cost } else { solver.cost(&position, played, one_try_more).await };
    let skill = (100 * one_try_more.saturating_sub(cost) / answers.len() as u64).min(100);
    // The coach adopts a guess that is as good as its own, but only from its own vocabulary.
    let agrees = cost <= plan.cost && answers.contains(&played);
    Advice { guess: if agrees { played } else { plan.guess }, skill }
}
