//! The pages that say what is on offer, how each game starts, and what a bundle costs.

use super::page::{dialog, link, page, rows_of};
use crate::{
    arcade::{
        game_list::{GAMES, GameRef},
        navigation::Reply,
        options::operator::{BUNDLES, DIFFICULTY, OFFERS, mode_offers},
        screens::dialog::Item,
        world::World,
    },
    settings::Setting,
    text::{Message, operator as text},
};

/// Room for the name of a mode before that of its option.
const DEFAULTS_WIDTH: i32 = 400;

pub fn items(world: &World) -> Vec<Item> {
    let mut items = rows_of(OFFERS.iter(), world);
    items.extend([
        Item::setting(world, &DIFFICULTY),
        link(text::MODES_PAGE, text::MODES_PAGE_HELP, |_| by_game(GAMES.iter(), text::MODES_PAGE_HELP, modes_page)),
        link(text::DEFAULTS_PAGE, text::DEFAULTS_PAGE_HELP, |world| {
            let games = GAMES.iter().filter(|&&game| !defaults(game, world).is_empty());
            by_game(games, text::DEFAULTS_PAGE_HELP, defaults_page)
        }),
        link(text::BUNDLES_PAGE, text::BUNDLES_PAGE_HELP, bundle_items),
    ]);
    items
}

fn by_game(games: impl Iterator<Item = &'static GameRef>, help: Message, open: fn(GameRef) -> Reply) -> Vec<Item> {
    games.map(|&game| Item::link(game.info().title, help, move |_| open(game))).collect()
}

fn modes_page(game: GameRef) -> Reply {
    page(game.info().title, move |world| rows_of(mode_offers(game.info().id).map(|(_, offer)| offer), world))
}

fn defaults_page(game: GameRef) -> Reply {
    Reply::open(dialog(game.info().title, move |world| defaults(game, world)).width(DEFAULTS_WIDTH))
}

/// Each mode's options and then the game's settings, but for any that a player must earn.
fn defaults(game: GameRef, world: &World) -> Vec<Item> {
    let (info, memory) = (game.info(), world.data.memory(game));
    let options = info.modes.iter().flat_map(|mode| mode.options.iter().map(move |option| (Some(mode), option)));
    let (mut listed, mut items) = (Vec::<&Setting>::new(), Vec::new());
    for (mode, setting) in options.chain(info.settings.iter().map(|setting| (None, setting))) {
        if listed.contains(&setting) || memory.offer(setting, world.settings()).is_some() {
            continue;
        }
        listed.push(setting);
        let mut item = Item::default_of(world, setting);
        if let Some(mode) = mode {
            item.row.label = text::OptionOfMode { mode: mode.title, option: setting.label }.text();
        }
        items.push(item);
    }
    items
}

/// A bundle that is no cheaper does nothing, and its rows say so.
fn bundle_items(world: &World) -> Vec<Item> {
    let (settings, in_force) = (world.settings(), world.pricing().bundles());
    let mut items = Vec::new();
    for rows in &BUNDLES {
        let [coins, credits] = rows.map(|setting| settings.get(&setting).unsigned_abs());
        let is_idle = coins > 0 && !in_force.iter().any(|bundle| (bundle.coins, bundle.credits) == (coins, credits));
        let rows = rows_of(rows, world).into_iter();
        items.extend(rows.map(|item| if is_idle { item.help(text::BUNDLE_SAVES_NOTHING) } else { item }));
    }
    items
}
