//! Five lessons on the first board, from a stacked deck.

use crate::rules::moon::{Action, Opponent, Phase, Round, Side};

const fn phase(index: usize) -> Phase {
    Phase::ALL[index]
}

/// The two hands, then the draws.
pub const DECK: [Phase; 16] = {
    let [new, crescent, half, gibbous, full, waning, last_half, old] = Phase::ALL;
    [
        last_half, full, last_half, new, gibbous, half, crescent, full, waning, old, half, new, old, crescent, gibbous,
        waning,
    ]
};

pub struct Lesson {
    pub title: &'static str,
    pub task: &'static str,
    /// Shown from the player's move until the Moon has answered.
    pub moral: &'static str,
}

pub const LESSONS: [Lesson; 5] = [
    Lesson {
        title: "Play a card",
        task: "You and the Moon take turns to lay cards on the stars.\n\nTake the marked card and play it on the marked star.",
        moral: "You draw a new card each time.\n\nCards score with their neighbours, along the lines.",
    },
    Lesson {
        title: "Phase Pair",
        task: "Two of the same phase, side by side, score 1.\n\nPlay your matching card next to the first.",
        moral: "Cards that score become yours, and take your round frame.\n\nEach is worth 1 more at the end.",
    },
    Lesson {
        title: "Full Moon Pair",
        task: "Phases that face each other on the ring make a whole moon, and score 2.\n\nPlay the full moon next to the new one.",
        moral: "Now watch the Moon.\n\nThree or more phases in the ring's order are a Lunar Cycle: 1 for each card.",
    },
    Lesson {
        title: "Chain Steal",
        task: "The Moon's cycle took your card. Its frames are spiked.\n\nAdd the phase that comes before, and take the whole chain.",
        moral: "The whole chain scores again, and all of it is yours.\n\nThe Moon keeps the points that it had.",
    },
    Lesson {
        title: "Branches",
        task: "One card can finish many cycles, and each of them scores.\n\nFill the middle, and see.",
        moral: "The board is full, so each owned card scores 1 more.\n\nMost points wins!",
    },
];

/// Both sides' cards and nodes, in turn.
const MOVES: [(Phase, usize); 9] = [
    (phase(6), 0),
    (phase(0), 6),
    (phase(6), 3),
    (phase(3), 8),
    (phase(4), 7),
    (phase(2), 5),
    (phase(1), 2),
    (phase(4), 1),
    (phase(5), 4),
];

/// The move that the tutorial calls for now, if this is the tutorial.
pub fn scripted(round: &Round) -> Option<Action> {
    let &(phase, node) = MOVES.get(round.moves()).filter(|_| round.terms.opponent == Opponent::Tutor)?;
    let slot = round.hand(round.turn()).iter().position(|&held| held == phase)?;
    round.cards().get(node)?.is_none().then_some(Action::Place { slot, node })
}

/// The card and the node that the player is asked for.
pub fn task(round: &Round) -> Option<(Phase, usize)> {
    scripted(round).filter(|_| round.turn() == Side::Player).map(|_| MOVES[round.moves()])
}
