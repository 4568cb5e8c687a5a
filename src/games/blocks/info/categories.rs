//! Matches against the bot have a page of statistics for each strength.

use super::modes::CPU;
use crate::{
    games::Category,
    rules::blocks::{Goal, terms::STRENGTHS},
    text::blocks as text,
};

/// From the weakest up.
pub const ALL: [Category; STRENGTHS as usize] = [
    Category::new("versus-rookie", text::CATEGORY_ROOKIE, &CPU),
    Category::new("versus-casual", text::CATEGORY_CASUAL, &CPU),
    Category::new("versus-skilled", text::CATEGORY_SKILLED, &CPU),
    Category::new("versus-expert", text::CATEGORY_EXPERT, &CPU),
    Category::new("versus-master", text::CATEGORY_MASTER, &CPU),
];

pub fn of(goal: Goal) -> Option<Category> {
    let Goal::Cpu(strength) = goal else { return None };
    Some(ALL[usize::from(strength) - 1])
}
