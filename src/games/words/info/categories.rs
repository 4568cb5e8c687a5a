//! The pages of statistics: one for each length of word.

use super::modes::CLASSIC;
use crate::{
    games::{Category, Mode, Role},
    rules::words::{LENGTHS, Round},
    text::words as text,
};

/// One for each of [`LENGTHS`], in order.
pub const BY_LENGTH: &[Category] = &[
    Category::new("3-letters", text::CATEGORY_THREE_LETTERS, &CLASSIC),
    Category::new("4-letters", text::CATEGORY_FOUR_LETTERS, &CLASSIC),
    Category::new("5-letters", text::CATEGORY_FIVE_LETTERS, &CLASSIC),
    Category::new("6-letters", text::CATEGORY_SIX_LETTERS, &CLASSIC),
    Category::new("7-letters", text::CATEGORY_SEVEN_LETTERS, &CLASSIC),
    Category::new("8-letters", text::CATEGORY_EIGHT_LETTERS, &CLASSIC),
];

/// None for the daily, a quad and an evasive round, which are counted under their modes.
pub fn of(round: &Round, mode: &Mode) -> Option<Category> {
    (mode.role != Role::Daily && round.variant().is_single()).then(|| BY_LENGTH[round.answer().len() - LENGTHS.start()])
}
