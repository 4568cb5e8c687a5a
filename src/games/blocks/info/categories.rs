//! Matches against the bot have a page of statistics for each strength.

use crate::{
    games::Category,
    rules::blocks::{Goal, terms::STRENGTHS},
    text::blocks as text,
};

/// From the weakest up.
pub const ALL: [Category; STRENGTHS as usize] = [
    Category::new("versus-rookie", text::CATEGORY_ROOKIE),
    Category::new("versus-casual", text::CATEGORY_CASUAL),
    Category::new("versus-skilled", text::CATEGORY_SKILLED),
    Category::new("versus-expert", text::CATEGORY_EXPERT),
    Category::new("versus-master", text::CATEGORY_MASTER),
];

pub fn of(goal: Goal) -> Option<Category> {
    let Goal::Cpu(strength) = goal else { return None };
    Some(ALL[usize::from(strength) - 1])
}
