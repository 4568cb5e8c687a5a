//! What happens when a card is opened or played.

use super::cards::Choice;
use crate::{
    arcade::{
        data::RoundHeader,
        game_list::GameRef,
        navigation::{Edit, Reply, RoundRequest},
        screens::{
            dialog::{Dialog, Item},
            starting::{start, start_or_ask},
        },
        world::World,
    },
    games::Role,
    text::console as text,
};

pub fn open(choice: Choice, game: GameRef, world: &World) -> Reply {
    after_welcome(choice, game, world, |_| Reply::Nothing)
}

pub fn play(choice: Choice, game: GameRef, world: &World) -> Reply {
    let info = game.info();
    after_welcome(choice, game, world, move |world| {
        Reply::Edit(Edit::ModeChosen(info, choice.mode())).then(match choice {
            Choice::Saved(mode, day) => {
                Reply::Round(RoundRequest::Resume(RoundHeader::save_name(info.id, mode.id, day)))
            }
            Choice::New(mode) => start_or_ask(world, game, mode),
        })
    })
}

/// On a first visit, offers the tutorial before going on.
fn after_welcome(
    choice: Choice,
    game: GameRef,
    world: &World,
    go_on: impl Fn(&World) -> Reply + Copy + 'static,
) -> Reply {
    let info = game.info();
    let is_first_visit = matches!(choice, Choice::New(_)) && !world.data.progress(info).welcomed;
    let Some(tutorial) = info.mode_with(Role::Tutorial).filter(|_| is_first_visit) else { return go_on(world) };
    let offered = Reply::Edit(Edit::TutorialOffered(info));
    if choice.mode() == tutorial {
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
