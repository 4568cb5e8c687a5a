//! The rules' values as a player reads them, where more than one part shows them.

use super::{info::settings::OPPONENTS, memory::Memory};
use crate::{
    games::View,
    raster::{Color, palette::*},
    rules::{
        TICKS_PER_SECOND,
        blocks::{Blocks, Forfeit, Goal, Program, master::Grade},
    },
    text::{Message, blocks as text},
    ui::format,
};

/// Stands in for a figure that does not exist.
pub const NO_FIGURE: &str = "–";

/// Who plays a side of a match.
pub fn player_name<'a>(view: &View<'a, Blocks, Memory>, seat: usize) -> &'a str {
    view.seat(seat).name.unwrap_or(own_name(view.rules, seat))
}

/// What a program calls itself, or else the name of the side.
fn own_name(game: &Blocks, seat: usize) -> &str {
    let given = match (game.program(), seat) {
        (Some(Program::Seated(name) | Program::Forfeited(name, _)), 1) => name.get(),
        _ => None,
    };
    given.unwrap_or(side_name(game, seat).as_str())
}

/// Why the outside program lost without being beaten, if it did.
pub fn forfeit(game: &Blocks) -> Option<Message> {
    let Program::Forfeited(_, forfeit) = game.program()? else { return None };
    Some(match forfeit {
        Forfeit::Hung => text::FORFEIT_HUNG,
        Forfeit::Died => text::FORFEIT_DIED,
        Forfeit::Garbled => text::FORFEIT_GARBLED,
        Forfeit::Refused => text::FORFEIT_REFUSED,
        Forfeit::Illegal => text::FORFEIT_ILLEGAL,
    })
}

/// What a side of a match is called when its player has no name.
pub fn side_name(game: &Blocks, seat: usize) -> Message {
    match (game.terms().goal, seat) {
        (_, 1) if game.program().is_some_and(|program| *program != Program::Replaced) => text::NAME_PROGRAM,
        (Goal::Cpu(strength), 1) => OPPONENTS[usize::from(strength) - 1].label,
        (Goal::Versus, _) => [text::NAME_PLAYER_ONE, text::NAME_PLAYER_TWO][seat],
        _ => text::NAME_YOU,
    }
}

/// How far split number `index` is behind the best sprint's, if both exist.
pub fn split_against_best(view: &View<Blocks, Memory>, index: usize) -> Option<(String, Color)> {
    let (ticks, best) = (*view.rules.splits().get(index)?, view.memory.best_split(view.rules.terms(), index)?);
    let seconds = f64::from(ticks.abs_diff(best)) / f64::from(TICKS_PER_SECOND);
    Some(if ticks <= best { (format!("–{seconds:.2}"), LIME) } else { (format!("+{seconds:.2}"), BLUSH) })
}

/// The last split against the best, or its own time on a first run.
pub fn latest_split(view: &View<Blocks, Memory>) -> (String, Color) {
    let splits = view.rules.splits();
    let Some(&ticks) = splits.last() else { return (NO_FIGURE.into(), CLOUD) };
    split_against_best(view, splits.len() - 1).unwrap_or_else(|| (format::stopwatch(ticks), WHITE))
}

pub fn grade(grade: Grade) -> String {
    match grade {
        Grade::Numbered(number) => number.to_string(),
        Grade::Senior(number) => text::GradeSenior { number }.text(),
        Grade::Master => text::GRADE_MASTER.into(),
    }
}

/// The share of a player's lines that quads cleared, in percent.
pub fn quad_share(game: &Blocks) -> String {
    let player = &game.players()[0];
    let percent = (400 * u64::from(player.figures.quads)).checked_div(player.lines().into());
    percent.map_or(NO_FIGURE.into(), |percent| format!("{}%", percent.min(100)))
}
