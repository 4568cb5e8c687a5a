//! Starting a round, after offering the tutorial and asking about any save that it would replace.

use jiff::civil::Date;

use super::dialog::{Dialog, Item};
use crate::{
    arcade::{
        data::RoundHeader,
        game_list::GameRef,
        navigation::{Edit, Reply, RoundRequest},
        round::{CurrentRound, day_of},
        world::World,
    },
    games::{Mode, Role},
    raster::palette::REDS,
    text::console as text,
};

pub fn start(game: GameRef, mode: &'static Mode) -> Reply {
    Reply::Round(RoundRequest::Start(game, mode))
}

/// On a first visit, offers the tutorial before going on to `mode`.
pub fn after_welcome(
    game: GameRef,
    mode: &Mode,
    world: &World,
    go_on: impl Fn(&World) -> Reply + Copy + 'static,
) -> Reply {
    let info = game.info();
    let is_first_visit = !world.data.progress(info).welcomed;
    let Some(tutorial) = info.mode_with(Role::Tutorial).filter(|_| is_first_visit) else { return go_on(world) };
    let offered = Reply::Edit(Edit::TutorialOffered(info));
    if mode == tutorial {
        return offered.then(go_on(world));
    }
    let items = move |_: &World| {
        vec![
            Item::button(text::TEACH_ME, move |_| Reply::Close.then(start(game, tutorial))),
            Item::button(text::I_KNOW_THE_RULES, move |world| Reply::Close.then(go_on(world))),
        ]
    };
    let welcome = Dialog::new("welcome", text::Welcome { game: info.title }.text(), info.accent, items);
    offered.then(Reply::open(welcome.message(tutorial.blurb).width(280)))
}

/// Deals the present round's mode again.
pub fn restart(world: &World) -> Reply {
    world.round().map_or(Reply::Nothing, |_| Reply::Round(RoundRequest::Restart))
}

/// Asks first if a new round would replace any save but the present round's own.
pub fn start_or_ask(world: &World, game: GameRef, mode: &'static Mode) -> Reply {
    if world.round().is_some_and(|round| round.session.is_retake() && round.session.mode() == mode) {
        return start(game, mode);
    }
    let is_own =
        world.round().is_some_and(|round| round.header.slot() == slot_of(world, game, mode) && !round.is_over());
    match ask_about_save(world, game, mode).filter(|_| !is_own) {
        Some(question) => Reply::LeaveRound.then(question),
        None => start_on(day_kept_to(world, mode), game, mode),
    }
}

/// The question to ask before a new round replaces a save, if it would.
pub fn ask_about_save(world: &World, game: GameRef, mode: &'static Mode) -> Option<Reply> {
    let (slot, day) = (slot_of(world, game, mode), day_kept_to(world, mode));
    let save = world.data.saves.in_slot(&slot)?;
    let items = move |_: &World| {
        let slot = slot.clone();
        vec![
            Item::button(text::CONTINUE_THAT_GAME, move |_| {
                Reply::Close.then(Reply::Round(RoundRequest::Resume(slot.clone())))
            }),
            Item::button(text::START_ANEW, move |_| Reply::Close.then(start_on(day, game, mode))),
        ]
    };
    let message = with_stake(text::ReplacesSave { mode: mode.title }.text(), game, &save.header, world);
    Some(Reply::open(Dialog::new("confirm", text::START_ANEW_TITLE, REDS, items).message(message).width(280)))
}

/// Adds to a `warning` what else is lost with the round, if it is a daily's ranked try.
pub fn with_stake(warning: String, game: GameRef, header: &RoundHeader, world: &World) -> String {
    let tries = game.info().mode(&header.mode).map(|mode| world.data.progress(game.info()).tries(mode));
    match header
        .day
        .filter(|&day| header.ranked && world.cabinet.is_none() && tries.is_some_and(|tries| tries.may_rank(day)))
    {
        Some(day) if day == world.today => text::LosesTodaysTry { warning }.text(),
        Some(_) => text::LosesPastTry { warning }.text(),
        None => warning,
    }
}

/// Whether a new round of its mode would leave `round` in its save, as today's daily does yesterday's.
pub fn outlasts_restart(round: &CurrentRound, world: &World) -> bool {
    world.data.keeps_saves() && round.header.slot() != slot_of(world, round.game, round.session.mode())
}

fn slot_of(world: &World, game: GameRef, mode: &Mode) -> std::path::PathBuf {
    RoundHeader::save_name(game.info().id, mode.id, day_kept_to(world, mode).or(day_of(mode, world.today)))
}

/// A daily that was chosen on a board is played again as that day's. Any other is played again as today's.
fn day_kept_to(world: &World, mode: &Mode) -> Option<Date> {
    world.round().filter(|round| world.is_at_board && round.session.mode() == mode)?.header.day
}

fn start_on(day: Option<Date>, game: GameRef, mode: &'static Mode) -> Reply {
    day.map_or_else(|| start(game, mode), |day| Reply::Round(RoundRequest::StartDaily(game, mode, day)))
}
