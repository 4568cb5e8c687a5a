//! Plays the search's choices through the same moves as a person, at a set pace.

use super::{Effort, Search, Situation, Weights};
use crate::rules::blocks::{
    Blocks, Move, Player,
    game::Phase,
    piece::Turn,
    reach::Placement,
    route::{Step, route},
    terms::STRENGTHS,
};

/// From this level a piece falls too fast to be steered a move at a time.
const HURRIED_LEVEL: u32 = 9;
/// At a set pace, the inputs that are left this many ticks before the drop are made all at once.
const LAST_TICKS: u32 = 2;
/// At a set pace, a piece is not lowered until this many ticks before the drop, or it would lock too soon.
const LOWERING_TICKS: u32 = 20;
const SLOWEST_INPUT: u32 = 14;

/// How well and how fast the bot plays.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    effort: Effort,
    weights: &'static Weights,
    /// The boards judged in a tick.
    budget: usize,
    /// Ticks between one input and the next.
    input_ticks: u32,
    /// The least time that a piece takes.
    piece_ticks: u32,
    /// That is also the most: it cuts its thinking short, and hurries its inputs.
    is_punctual: bool,
    /// It is [told](Pilot::steer_to) where each piece goes.
    is_told: bool,
}

impl Style {
    /// Light enough for the lobby, and slow enough to follow.
    pub const DEMO: Self = Self::new(10, 4, &Weights::TUNED, 3, 26).thinking(800);

    /// The opponents, weakest first.
    const LADDER: [Self; STRENGTHS as usize] = [
        Self::new(1, 1, &Weights::PLAIN, 14, 130),
        Self::new(4, 2, &Weights::PLAIN, 8, 66),
        Self::new(6, 3, &Weights::TUNED, 5, 48),
        Self::new(30, 5, &Weights::TUNED, 3, 31),
        Self::new(150, 6, &Weights::TUNED, 1, 18),
    ];

    const fn new(width: usize, depth: usize, weights: &'static Weights, input_ticks: u32, piece_ticks: u32) -> Self {
        Self {
            effort: Effort { width, depth },
            weights,
            budget: Search::BOARDS_A_TICK,
            input_ticks,
            piece_ticks,
            is_punctual: false,
            is_told: false,
        }
    }

    const fn thinking(self, budget: usize) -> Self {
        Self { budget, ..self }
    }

    /// The opponent of a strength from 1 to 5.
    pub fn of_strength(strength: u8) -> Self {
        Self::LADDER[usize::from(strength.clamp(1, STRENGTHS)) - 1]
    }
}

impl Search {
    /// About a millisecond and a half of work.
    pub const BOARDS_A_TICK: usize = 7000;
}

enum Plan {
    None,
    Thinking(Box<Search>),
    Steering(Placement),
}

pub struct Pilot {
    style: Style,
    plan: Plan,
    /// The count of pieces that the plan was made at.
    piece: u32,
    /// Ticks spent on this piece, and when the next input is due.
    age: u32,
    next_input: u32,
}

impl Pilot {
    pub fn new(style: Style) -> Self {
        Self { style, plan: Plan::None, piece: 0, age: 0, next_input: 0 }
    }

    /// Takes over a piece that may have been in play for a while, so it does not wait out its time again.
    pub(crate) fn taking_over(style: Style, player: &Player) -> Self {
        Self { piece: player.figures.pieces, age: style.piece_ticks, ..Self::new(style) }
    }

    /// Makes the present piece take so many ticks, whatever its style.
    pub(crate) fn keep_pace(&mut self, piece_ticks: u32) {
        let input_ticks = (piece_ticks / 10).clamp(1, SLOWEST_INPUT);
        self.style = Style { piece_ticks, input_ticks, is_punctual: true, ..self.style };
    }

    pub(crate) fn piece_ticks(&self) -> u32 {
        self.style.piece_ticks
    }

    /// From now on it only steers, to where it is told.
    pub(crate) fn await_orders(&mut self) {
        (self.style.is_told, self.plan) = (true, Plan::None);
    }

    pub(crate) fn steer_to(&mut self, target: Placement) {
        self.plan = Plan::Steering(target);
    }

    /// Thinks for a tick, and gives the moves to make in it.
    pub fn tick(&mut self, game: &Blocks, seat: usize) -> Vec<Move> {
        let player = &game.players()[seat];
        let situation = Situation::of(player).filter(|_| game.phase() == Phase::Playing);
        if situation.is_none() || player.figures.pieces != self.piece {
            *self = Self { piece: player.figures.pieces, ..Self::new(self.style) };
        }
        let Some(situation) = situation else { return Vec::new() };
        self.age += 1;
        let Style { effort, weights, budget, piece_ticks, is_punctual, is_told, .. } = self.style;
        if matches!(self.plan, Plan::None) && !is_told {
            self.plan = Plan::Thinking(Box::new(Search::new(&situation, effort, weights)));
        }
        if let Plan::Thinking(search) = &mut self.plan
            && (search.advance(budget) || (is_punctual && 2 * self.age >= piece_ticks && search.best().is_some()))
        {
            let Some(target) = search.best() else { return vec![Move::HardDrop] };
            self.plan = Plan::Steering(target);
        }
        let Plan::Steering(target) = self.plan else { return Vec::new() };
        let is_hurried = game.level() >= HURRIED_LEVEL || (is_punctual && self.age + LAST_TICKS >= piece_ticks);
        if self.age < self.next_input && !is_hurried {
            return Vec::new();
        }
        let Some(mut inputs) = inputs(player, target) else {
            // Gravity has carried the piece past its turning, so it must make the best of where it is.
            self.plan = Plan::Thinking(Box::new(Search::new(&situation, Effort::GLANCE, weights)));
            return Vec::new();
        };
        if inputs.is_empty() {
            return Vec::from_iter((self.age >= piece_ticks).then_some(Move::HardDrop));
        }
        if is_punctual && !is_hurried && inputs[0].contains(&Move::Down) && self.age + LOWERING_TICKS < piece_ticks {
            return Vec::new();
        }
        self.next_input = self.age + self.style.input_ticks;
        inputs.truncate(if is_hurried { usize::MAX } else { 1 });
        inputs.concat()
    }
}

/// The moves of each input that leads to `target`, short of the hard drop. A hold is given alone.
pub fn inputs(player: &Player, target: Placement) -> Option<Vec<Vec<Move>>> {
    const STEPS: [Step; 6] =
        [Step::Turn(Turn::Right), Step::Turn(Turn::Left), Step::Shift(-1), Step::Shift(1), Step::Sink, Step::Down];
    let (falling, board) = (player.falling?, player.board());
    if falling.piece.kind != target.piece.kind {
        return (!falling.swapped).then(|| vec![vec![Move::Hold]]);
    }
    // Few placements need a stop in mid-air, and the search for one is far wider.
    let find = |steps| route(board, falling.placement(), target, steps);
    let steps = find(&STEPS[..STEPS.len() - 1]).or_else(|| find(&STEPS))?;
    let mut piece = falling.piece;
    let moves = |step: Step| {
        let row = piece.y;
        piece = step.take(board, piece)?.piece;
        Some(match step {
            Step::Turn(Turn::Left) => vec![Move::TurnLeft],
            Step::Turn(Turn::Right) => vec![Move::TurnRight],
            Step::Turn(Turn::Half) => vec![Move::TurnHalf],
            Step::Shift(dx) | Step::Slide(dx) => vec![if dx < 0 { Move::Left } else { Move::Right }],
            Step::Sink | Step::Down => vec![Move::Down; (row - piece.y) as usize],
        })
    };
    steps.into_iter().map(moves).collect()
}
