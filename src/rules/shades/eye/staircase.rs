//! One axis's staircase: which difference to show next, and what the answers say of the eye.

/// The range of the stairs. Below it, a screen has no step left that keeps to an axis.
pub(crate) const FINEST: f64 = 0.5;
pub(crate) const COARSEST: f64 = 16.0;
/// Plain to most, so that the first boards teach the game.
const FIRST_DIFFERENCE: f64 = 6.0;
/// A board is a little plainer than the threshold, so that most picks are right.
const KINDNESS: f64 = 1.15;

/// How sharply seeing sets in as a difference grows: the slope of a Weibull curve.
const STEEPNESS: f64 = 2.5;
/// How often a tile that was seen is missed all the same.
const SLIPS: f64 = 0.04;
/// Before any answer, a threshold is expected near this, give or take so many doublings.
const USUAL: f64 = 2.0;
const USUAL_SPREAD: f64 = 1.8;
/// The thresholds that are weighed are this many to a doubling, and reach a doubling past each end of the stairs.
const CANDIDATES_A_DOUBLING: i32 = 6;
const CANDIDATES: std::ops::RangeInclusive<i32> = -3 * CANDIDATES_A_DOUBLING..=4 * CANDIDATES_A_DOUBLING;

/// The difference to show next, given the [`threshold`] so far. It so falls after a right answer and rises after a
/// wrong one, by less and less as the answers add up.
pub(super) fn next_difference(threshold: Option<f64>) -> f64 {
    threshold.map_or(FIRST_DIFFERENCE, |threshold| COARSEST.min(threshold * KINDNESS))
}

/// The difference that is seen half of the time, from each one shown and whether it was found among so many `tiles`.
/// It is the mean of all thresholds, on a scale of doublings, each weighed by how well it explains the answers.
pub(super) fn threshold(answers: &[(f64, bool)], tiles: usize) -> f64 {
    let luck = 1.0 / tiles as f64;
    let (mut weights, mut sum) = (0.0, 0.0);
    for candidate in CANDIDATES {
        let doublings = f64::from(candidate) / f64::from(CANDIDATES_A_DOUBLING);
        let threshold = USUAL * libm::exp2(doublings);
        let likelihood = |&(difference, is_right): &(f64, bool)| {
            let seen = 1.0 - libm::exp2(-libm::pow(difference / threshold, STEEPNESS));
            let right = luck + (1.0 - luck - SLIPS) * seen;
            if is_right { right } else { 1.0 - right }
        };
        let unusualness = doublings / USUAL_SPREAD;
        let weight = libm::exp(-unusualness * unusualness / 2.0) * answers.iter().map(likelihood).product::<f64>();
        (weights, sum) = (weights + weight, sum + weight * doublings);
    }
    (USUAL * libm::exp2(sum / weights)).clamp(FINEST, COARSEST)
}
