//! What happens when a card is opened or played.

use super::cards::{Card, Choice};
use crate::{
    arcade::{
        data::RoundHeader,
        game_list::GameRef,
        navigation::{Edit, Reply, RoundRequest},
        screens::{
            own_screen::Hosted,
            starting::{self, start_or_ask},
        },
        world::World,
    },
    games::Entrance,
};

pub fn open(choice: Choice, game: GameRef, world: &World) -> Reply {
    after_welcome(choice, game, world, |_| Reply::Nothing)
}

/// Whether a screen of the game's own opens in place of `card`.
pub fn has_own_screen(card: &Card, game: GameRef) -> bool {
    matches!(game.entrance(), Some(Entrance::Card(mode)) if card.choices == [Choice::New(mode)])
}

pub fn open_own_screen(choice: Choice, game: GameRef, world: &World) -> Reply {
    after_welcome(choice, game, world, move |world| Hosted::from_menu(game, world))
}

pub fn play(choice: Choice, game: GameRef, world: &World) -> Reply {
    after_welcome(choice, game, world, move |world| play_unasked(choice, game, world))
}

/// The same, without the offer of a tutorial.
pub fn play_unasked(choice: Choice, game: GameRef, world: &World) -> Reply {
    let info = game.info();
    let mode = choice.settled(info, world);
    Reply::Edit(Edit::ModeChosen(info, mode)).then(match choice {
        Choice::Saved(_, day) => Reply::Round(RoundRequest::Resume(RoundHeader::save_name(info.id, mode.id, day))),
        Choice::Finished(_, day) => Reply::Round(RoundRequest::Reopen(game, mode, day)),
        Choice::New(_) => start_or_ask(world, game, mode),
    })
}

/// Somebody who has a save or a result needs no welcome.
fn after_welcome(
    choice: Choice,
    game: GameRef,
    world: &World,
    go_on: impl Fn(&World) -> Reply + Copy + 'static,
) -> Reply {
    match choice {
        Choice::New(mode) => starting::after_welcome(game, mode, world, go_on),
        Choice::Finished(..) | Choice::Saved(..) => go_on(world),
    }
}
