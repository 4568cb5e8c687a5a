//! The words beside the well that name a clear.

use crate::{
    raster::{Color, palette::*},
    rules::blocks::{Blocks, Goal, Lock, Spin},
    text::{Message, blocks as text, thousands},
};

/// By the number of lines, from one up.
const CLEAR_NAMES: [Message; 4] = [text::CALL_SINGLE, text::CALL_DOUBLE, text::CALL_TRIPLE, text::CALL_QUAD];

pub enum CallOutLine {
    Large(String, Color),
    Small(String, Color),
}

/// Names a chain that is alive, with its length once it has earned a bonus. A match has little room for it.
pub fn back_to_back(game: &Blocks, seat: usize) -> String {
    match game.players()[seat].figures.back_to_back {
        0 => text::CALL_BACK_TO_BACK.into(),
        count if game.terms().goal.is_match() => text::CallChainShort { count }.text(),
        count => text::CallChain { count }.text(),
    }
}

pub fn lines(&Lock { clear, points, .. }: &Lock, game: &Blocks, seat: usize) -> Vec<CallOutLine> {
    use CallOutLine::{Large, Small};
    let goal = game.terms().goal;
    let name = usize::from(clear.lines).checked_sub(1).map(|index| CLEAR_NAMES[index]);
    let is_for_points = matches!(goal, Goal::Ultra | Goal::Zen) || goal.has_levels();
    let lines = [
        clear.back_to_back.then(|| Small(back_to_back(game, seat), GOLD)),
        (clear.spin == Spin::Mini).then(|| Small(text::CALL_MINI.into(), PINK)),
        (clear.spin != Spin::None).then(|| Large(text::CALL_T_SPIN.into(), PINK)),
        name.map(|name| Large(name.into(), if clear.lines == 4 { CYAN } else { WHITE })),
        (clear.combo > 0).then(|| Small(text::CallCombo { combo: clear.combo }.text(), LIME)),
        is_for_points.then(|| Small(format!("+{}", thousands(points)), CREAM)),
    ];
    lines.into_iter().flatten().collect()
}
