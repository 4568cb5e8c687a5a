//! One axis's staircase: which difference to show next, and what the answers say of the eye.

/// The range of the stairs. Below it, a screen has no step left that keeps to an axis.
pub(crate) const FINEST: f64 = 0.5;
pub(crate) const COARSEST: f64 = 16.0;
const STAIRS_A_DOUBLING: i32 = 4;
const TOP_STAIR: i32 = 5 * STAIRS_A_DOUBLING;
/// Plain to most, so that the first boards teach the game.
const FIRST_STAIR: i32 = TOP_STAIR - STAIRS_A_DOUBLING;
/// The stairs that a right answer goes down, by how often the staircase has turned. A wrong one goes up twice as many.
const STRIDES: [i32; 3] = [STAIRS_A_DOUBLING, 2, 1];
const LONGEST_CLIMB: i32 = STAIRS_A_DOUBLING;

/// How sharply seeing sets in as a difference grows: the slope of a Weibull curve.
const STEEPNESS: f64 = 3.0;
/// How often a tile that was seen is missed all the same.
const SLIPS: f64 = 0.03;
/// The thresholds that are weighed are this many to a doubling, and reach a doubling past each end of the stairs.
const CANDIDATES_A_DOUBLING: i32 = 6;

/// The difference to show after these answers.
pub(super) fn next_difference(answers: impl Iterator<Item = bool>) -> f64 {
    let (mut stair, mut turns, mut was_right) = (FIRST_STAIR, 0, true);
    for is_right in answers {
        turns += usize::from(is_right != was_right);
        let stride = STRIDES[turns.min(STRIDES.len() - 1)];
        stair = (stair + if is_right { -stride } else { LONGEST_CLIMB.min(2 * stride) }).clamp(0, TOP_STAIR);
        was_right = is_right;
    }
    FINEST * libm::exp2(f64::from(stair) / f64::from(STAIRS_A_DOUBLING))
}

/// The difference that is seen half of the time, from each one shown and whether it was found among so many `tiles`.
/// It is the mean of all thresholds, on a scale of doublings, each weighed by how well it explains the answers.
pub(super) fn threshold(answers: &[(f64, bool)], tiles: usize) -> f64 {
    let luck = 1.0 / tiles as f64;
    let (mut weights, mut sum) = (0.0, 0.0);
    for candidate in -CANDIDATES_A_DOUBLING..=(TOP_STAIR / STAIRS_A_DOUBLING + 1) * CANDIDATES_A_DOUBLING {
        let doublings = f64::from(candidate) / f64::from(CANDIDATES_A_DOUBLING);
        let threshold = FINEST * libm::exp2(doublings);
        let likelihood = |&(difference, is_right): &(f64, bool)| {
            let seen = 1.0 - libm::exp2(-libm::pow(difference / threshold, STEEPNESS));
            let right = luck + (1.0 - luck - SLIPS) * seen;
            if is_right { right } else { 1.0 - right }
        };
        let weight: f64 = answers.iter().map(likelihood).product();
        (weights, sum) = (weights + weight, sum + weight * doublings);
    }
    (FINEST * libm::exp2(sum / weights)).clamp(FINEST, COARSEST)
}
