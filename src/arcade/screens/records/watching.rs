//! Opening a kept replay, unless it would give today's daily away.

use crate::{
    arcade::{data::RoundHeader, navigation::Reply, round::seed_of, screens::replay::ReplayScreen, world::World},
    games::{Info, Mode, Role},
    text::records as text,
};

/// The error is why the file cannot be shown.
pub fn watch(file: Option<&str>, world: &World) -> Result<Reply, String> {
    let replay = world.data.replays.read(file)?;
    if would_spoil_daily(&replay.header, world) {
        return Ok(Reply::refuse(text::WOULD_SPOIL_DAILY));
    }
    Ok(Reply::open(ReplayScreen::new(replay)?))
}

/// A daily shows only its own deal. Any other round with the day's seed may show that of any.
pub fn would_spoil_daily(round: &RoundHeader, world: &World) -> bool {
    let Ok((game, mode)) = round.look_up() else { return false };
    let mut shown = game.info().dailies().filter(|&daily| daily == mode || mode.role != Role::Daily);
    round.seed == Some(seed_of(world.today)) && shown.any(|daily| has_try_left(game.info(), daily, world))
}

/// Whether the ranked try at today's daily is still to come, or waits in a save.
fn has_try_left(info: &Info, daily: &Mode, world: &World) -> bool {
    let (tries, today) = (world.data.progress(info).tries(daily), world.today);
    let save = world.data.saves.in_slot(&RoundHeader::save_name(info.id, daily.id, Some(today)));
    tries.may_rank(today) && (save.is_some_and(|save| save.header.ranked) || !tries.days_tried.contains(&today))
}
