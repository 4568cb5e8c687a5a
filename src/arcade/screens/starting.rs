//! Starting a round, after asking about any save that it would replace.

use super::dialog::{Dialog, Item};
use crate::{
    arcade::{
        data::RoundHeader,
        game_list::GameRef,
        navigation::{Reply, RoundRequest},
        round::day_of,
        world::World,
    },
    games::Mode,
    raster::palette::REDS,
    text::console as text,
};

pub fn start(game: GameRef, mode: &'static Mode) -> Reply {
    Reply::Round(RoundRequest::Start(game, mode))
}

/// Deals the present round's mode again.
pub fn restart(world: &World) -> Reply {
    world.round().map_or(Reply::Nothing, |_| Reply::Round(RoundRequest::Restart))
}

/// Asks first if a new round would replace any save but the present round's own.
pub fn start_or_ask(world: &World, game: GameRef, mode: &'static Mode) -> Reply {
    let is_own =
        world.round().is_some_and(|round| round.header.slot() == slot_of(world, game, mode) && !round.is_over());
    match ask_about_save(world, game, mode).filter(|_| !is_own) {
        Some(question) => Reply::LeaveRound.then(question),
        None => start(game, mode),
    }
}

/// The question to ask before a new round replaces a save, if it would.
pub fn ask_about_save(world: &World, game: GameRef, mode: &'static Mode) -> Option<Reply> {
    let slot = slot_of(world, game, mode);
    world.data.saves.in_slot(&slot)?;
    let items = move |_: &World| {
        let slot = slot.clone();
        vec![
            Item::button(text::CONTINUE_THAT_GAME, move |_| {
                Reply::Close.then(Reply::Round(RoundRequest::Resume(slot.clone())))
            }),
            Item::button(text::START_ANEW, move |_| Reply::Close.then(start(game, mode))),
        ]
    };
    let message = text::ReplacesSave { mode: mode.title }.text();
    Some(Reply::open(Dialog::new("confirm", text::START_ANEW_TITLE, REDS, items).message(message).width(280)))
}

fn slot_of(world: &World, game: GameRef, mode: &Mode) -> std::path::PathBuf {
    RoundHeader::save_name(game.info().id, mode.id, day_of(mode, world.today))
}
