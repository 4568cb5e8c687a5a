//! The music fills out with the grid, and grows tense if the finish is close.

use crate::{
    rules::sudoku::duel::Duel,
    synth::{Drive, Intensity, Mood},
};

const HOME_STRAIGHT: usize = 8;
/// About two cells and their bonuses.
const CLOSE_POINTS: u32 = 40;

pub fn intensity(duel: &Duel) -> Intensity {
    let (claimed, left) = (duel.claims().len(), duel.cells_left());
    let (is_ending, is_close) = (left <= HOME_STRAIGHT, duel.points(0).abs_diff(duel.points(1)) <= CLOSE_POINTS);
    Intensity {
        drive: Drive::of_progress(claimed as u32, (claimed + left) as u32),
        mood: Mood::of(is_ending && is_close, is_ending),
    }
}
