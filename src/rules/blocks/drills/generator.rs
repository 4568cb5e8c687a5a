//! Finding the next position of a drill, a little in each tick. Only what the solver has solved is ever given.

use super::{
    carving,
    drill::Drill,
    exercise::{Aim, Exercise},
    finesse,
    openers::Form,
};
use crate::rules::{
    Rng,
    blocks::{
        Kind, Spin,
        board::Board,
        faults::Faults,
        reach::Placement,
        solver::{Answer, Prospect, Solver, Trial, towards_perfect_clear},
    },
};

/// About a millisecond and a half of work.
const BOARDS_A_TICK: usize = 160;
const BOARDS_A_STEP: usize = 10;
/// A sketch takes about as long as this many boards.
const SKETCH_COST: usize = 20;
/// A search that has gone on this long is given up for another sketch.
const MOST_BOARDS: usize = 500;

/// What the player brings to a drill.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sources {
    pub faults: Faults,
    /// From their reviews.
    pub own: Vec<Exercise>,
    /// The next is never the same, if there is any other.
    pub last: Option<Exercise>,
}

/// A board and a queue that are being tried.
struct Candidate {
    board: Board,
    queue: Vec<Kind>,
    form: Option<Form>,
    solver: Solver,
    boards_searched: usize,
}

pub(crate) struct Generator {
    drill: Drill,
    sources: Sources,
    rng: Rng,
    /// The last is tried first.
    candidates: Vec<Candidate>,
}

impl Generator {
    pub fn new(drill: Drill, sources: Sources, rng: Rng) -> Self {
        Self { drill, sources, rng, candidates: Vec::new() }
    }

    /// Does a tick's work. [`Drill::Own`] never gives a position if the player has none.
    pub fn advance(&mut self) -> Option<Exercise> {
        match self.drill {
            Drill::Finesse => finesse::exercise(&self.sources.faults, self.sources.last.as_ref(), &mut self.rng),
            Drill::Own => {
                let Sources { own, last, .. } = &self.sources;
                let after_last = own.iter().position(|exercise| Some(exercise) == last.as_ref());
                own.get(after_last.map_or_else(|| self.rng.below(own.len()), |index| (index + 1) % own.len())).cloned()
            }
            _ => self.search(),
        }
    }

    fn search(&mut self) -> Option<Exercise> {
        let mut spent = 0;
        while spent < BOARDS_A_TICK {
            let Some(mut candidate) = self.candidates.pop() else {
                self.candidates = self.sketch();
                spent += SKETCH_COST;
                continue;
            };
            (spent, candidate.boards_searched) = (spent + BOARDS_A_STEP, candidate.boards_searched + BOARDS_A_STEP);
            match candidate.solver.advance(BOARDS_A_STEP) {
                Some(Answer::Solved(solution)) => {
                    if let Some(exercise) = self.exercise_of(candidate, solution) {
                        return Some(exercise);
                    }
                }
                None if candidate.boards_searched < MOST_BOARDS => self.candidates.push(candidate),
                None | Some(Answer::Impossible) => {}
            }
        }
        None
    }

    /// Nothing if the solution is shorter than the drill asks for.
    fn exercise_of(&self, candidate: Candidate, solution: Vec<Placement>) -> Option<Exercise> {
        let (Candidate { board, mut queue, form, .. }, (aim, pieces)) = (candidate, self.drill.task());
        let outlined = match form {
            None if solution.len() < pieces => return None,
            None => 0,
            Some(form) if aim == Aim::PerfectClear => form.pieces(),
            Some(_) => solution.len(),
        };
        queue.truncate(solution.len() + 1);
        Some(Exercise { outlined, ..Exercise::new(&board, queue, aim, solution) }).filter(|found| found.prove().is_ok())
    }

    fn sketch(&mut self) -> Vec<Candidate> {
        let ((aim, pieces), forms, rng) = (self.drill.task(), Form::all_of(self.drill), &mut self.rng);
        if !forms.is_empty() {
            let queue = opening_bags(pieces, rng);
            return forms.into_iter().rev().map(|form| opener(form, queue.clone(), aim, pieces)).collect();
        }
        let disguise = |(board, order), rng: &mut Rng| (board, carving::disguised(order, rng));
        let sketch = match aim {
            Aim::PerfectClear => carving::perfect_clear(pieces, rng).map(|sketch| disguise(sketch, rng)),
            Aim::Spin(lines) if pieces == 1 => carving::spin(lines + u8::from(rng.chance(1, 3)), pieces, rng),
            Aim::Spin(lines) => carving::spin(lines, pieces, rng).map(|sketch| disguise(sketch, rng)),
            _ => Some((carving::four_wide(pieces, rng), bags(pieces + 1, rng))),
        };
        let candidate = |(board, queue): (Board, Vec<Kind>)| {
            let solver = Solver::new(board, &queue, move |trial| towards(aim, trial, pieces));
            Candidate { board, queue, form: None, solver, boards_searched: 0 }
        };
        Vec::from_iter(sketch.map(candidate))
    }
}

/// So many pieces, as a game deals them.
fn bags(count: usize, rng: &mut Rng) -> Vec<Kind> {
    let bag = || {
        let mut seven = Kind::ALL;
        rng.shuffle(&mut seven);
        seven
    };
    std::iter::repeat_with(bag).flatten().take(count).collect()
}

/// An opener that needs the third bag's T gets it early, so that no piece has to be put out of the way.
fn opening_bags(pieces: usize, rng: &mut Rng) -> Vec<Kind> {
    let mut queue = bags(3 * Kind::ALL.len(), rng);
    queue[2 * Kind::ALL.len()..].sort_by_key(|&kind| kind != Kind::T);
    queue.truncate(pieces + 1);
    queue
}

/// Builds the form, and then clears the field or spins each T.
fn opener(form: Form, queue: Vec<Kind>, aim: Aim, pieces: usize) -> Candidate {
    let (board, built) = (Board::default(), form.pieces());
    let judge = move |trial: &Trial| match aim {
        _ if trial.depth < built && form.has(trial.placement.piece) => {
            Prospect::Open(trial.placement.piece.bottom() as u32)
        }
        _ if trial.depth < built => Prospect::Hopeless,
        Aim::Spin(_) if trial.placement.spin != Spin::Full || trial.lines < 2 => Prospect::Hopeless,
        _ => towards(aim, trial, pieces),
    };
    Candidate { board, solver: Solver::new(board, &queue, judge), queue, form: Some(form), boards_searched: 0 }
}

fn towards(aim: Aim, trial: &Trial, pieces: usize) -> Prospect {
    if aim == Aim::PerfectClear {
        return towards_perfect_clear(trial, pieces);
    }
    let left = pieces.saturating_sub(trial.depth + 1);
    let has_tee = trial.spare.iter().chain(trial.queue).any(|&kind| kind == Kind::T);
    match aim.judge(trial.placement.spin, trial.lines, trial.after, left) {
        Some(Ok(())) => Prospect::Reached,
        None if aim == Aim::Combo || has_tee => Prospect::Open(untidiness(trial.after)),
        None | Some(Err(_)) => Prospect::Hopeless,
    }
}

/// Low, solid stacks are tried first, so that the solution shown is one worth copying.
fn untidiness(board: &Board) -> u32 {
    let heights = board.heights().map(|height| height as u32);
    let covered: u32 = heights.iter().zip(board.0).map(|(height, column)| height - column.count_ones()).sum();
    8 * covered + heights.iter().map(|height| height * height).sum::<u32>() / 4
}
