//! What the result says of a match between people.

use crate::{
    arcade::{seats::name_at, world::World},
    games::Summary,
    text::seats as text,
    ui::{name, theme::TITLE},
};

/// What the winner's name is cut to.
const NAME_WIDTH: i32 = 380;

/// The game's own verdict, unless a match has been won by someone with a name.
pub fn verdict(summary: &Summary, world: &World) -> String {
    let winner = summary.winner.and_then(|seat| name_at(seat, &world.seats, &world.data));
    winner.map_or(summary.verdict.clone(), |winner| text::Winner { name: name::fit(winner, NAME_WIDTH, TITLE) }.text())
}

/// The wins of each seat, in a match.
pub fn series(world: &World) -> Option<String> {
    let wins = (0..world.seats.all().len()).map(|seat| Some(world.seats.series.wins_of(seat)?.to_string()));
    let wins: Vec<String> = wins.collect::<Option<_>>().filter(|_| world.seats.is_match())?;
    Some(text::Series { tally: wins.join(" – ") }.text())
}
