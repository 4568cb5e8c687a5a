//! Opening a kept replay, unless it would give today's daily away.

use crate::{
    arcade::{data::RoundHeader, navigation::Reply, round::seed_of, screens::replay::ReplayScreen, world::World},
    games::{Info, Role},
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

pub fn would_spoil_daily(round: &RoundHeader, world: &World) -> bool {
    round.seed == Some(seed_of(world.today)) && round.look_up().is_ok_and(|(game, _)| has_try_left(game.info(), world))
}

/// Whether the ranked try at today's daily is still to come, or waits in a save.
fn has_try_left(info: &Info, world: &World) -> bool {
    let (progress, today) = (world.data.progress(info), world.today);
    let slot = info.mode_with(Role::Daily).map(|daily| RoundHeader::save_name(info.id, daily.id, Some(today)));
    let is_under_way = slot.is_some_and(|slot| world.data.saves.in_slot(&slot).is_some_and(|save| save.header.ranked));
    progress.may_rank(today) && (is_under_way || !progress.days_tried.contains(&today))
}
