//! The settings of the console and of each game.

use super::{
    controls,
    dialog::{Dialog, Item},
    name_tag::Owner,
    players::Chooser,
    try_out,
};
use crate::{
    arcade::{
        game_list::{GAMES, GameRef},
        navigation::Reply,
        options::{EFFECTS, FULLSCREEN, HIGH_CONTRAST, LANGUAGE, MUSIC, RUMBLE, SCALING, SCANLINES, is_personal},
        world::World,
    },
    games::SettingsPage,
    raster::palette::VIOLETS,
    settings::{
        Setting,
        shared::{COLOUR_VISION, REDUCED_MOTION},
    },
    text::{console as text, controls::CONTROLS, controls::CONTROLS_HELP, faces},
};

const ALL: &[Setting] =
    &[MUSIC, EFFECTS, FULLSCREEN, SCALING, SCANLINES, REDUCED_MOTION, COLOUR_VISION, HIGH_CONTRAST, RUMBLE];
/// Those that a passer-by may need. The rest are the operator's.
const FOR_ANYONE: &[Setting] = &[REDUCED_MOTION, COLOUR_VISION, HIGH_CONTRAST];

fn console_items(world: &World) -> Vec<Item> {
    let item = |setting| {
        Item::setting(world, setting).owned_by(if is_personal(setting) { Owner::Player } else { Owner::Everyone })
    };
    if world.policy().may_configure { ALL } else { FOR_ANYONE }.iter().map(item).collect()
}

pub fn of_console() -> Reply {
    Reply::open(Dialog::new("settings", text::SETTINGS, VIOLETS, |world| {
        let mut items = console_items(world);
        if world.policy().may_configure {
            items.push(Item::link(CONTROLS, CONTROLS_HELP, |_| controls::open()).owned_by(Owner::Player));
        }
        // Only here, over the lobby, since a round keeps some of its words.
        items.push(Item::setting(world, &LANGUAGE).owned_by(Owner::Player));
        for &game in GAMES {
            let info = game.info();
            if info.settings.iter().any(|own| own.id.starts_with(info.id)) {
                items.push(
                    Item::link(info.title, text::GAME_SETTINGS_HELP, move |_| of_game(game)).owned_by(Owner::Player),
                );
            }
        }
        if !world.data.players().is_empty() {
            items.push(Item::link(faces::PLAYERS, faces::PLAYERS_HELP, Chooser::open));
        }
        items
    }))
}

/// The rows of one page of a game's settings, and the way to try them out.
fn game_items(game: GameRef, settings: &[&'static Setting], world: &World) -> Vec<Item> {
    let listed = settings.to_vec();
    let try_them = Item::link(text::TRY_THEM, text::TRY_THEM_HELP, move |_| try_out::open(game, listed.clone()));
    let rows = settings.iter().map(|&setting| Item::setting(world, setting));
    rows.chain(game.info().try_out.map(|_| try_them)).collect()
}

fn of_page(game: GameRef, page: &'static SettingsPage) -> Reply {
    let items = move |world: &World| game_items(game, &Vec::from_iter(page.settings), world);
    try_out::open_beside(Dialog::new("settings", page.title, game.info().accent, items).personal(), game)
}

pub fn of_game(game: GameRef) -> Reply {
    let info = game.info();
    let fine = info.fine_settings.as_ref();
    let is_plain = |setting: &&Setting| fine.is_none_or(|page| !page.settings.contains(setting));
    let plain = Vec::from_iter(info.settings.iter().filter(is_plain));
    let items = move |world: &World| {
        let mut items = game_items(game, &plain, world);
        items.extend(fine.map(|page| Item::link(page.title, page.help, move |_| of_page(game, page))));
        if world.policy().may_configure {
            let rebind = move |_: &World| controls::of_commands(info.title, info.accent, info.commands);
            items.push(Item::link(CONTROLS, text::GAME_CONTROLS_HELP, rebind));
        }
        let shared =
            move |_: &World| Reply::open(Dialog::new("settings", text::SOUND_AND_DISPLAY, info.accent, console_items));
        items.push(Item::link(text::SOUND_AND_DISPLAY, text::SOUND_AND_DISPLAY_HELP, shared));
        items
    };
    try_out::open_beside(
        Dialog::new("settings", text::GameSettings { game: info.title }.text(), info.accent, items).personal(),
        game,
    )
}
