//! The operator's menu.

use super::{
    bookkeeping::Bookkeeping,
    games,
    page::{link, page, rows_of},
    pin, test_cards, text_entry,
};
use crate::{
    arcade::{
        navigation::{CabinetRequest, Edit, PlatformRequest, Reply},
        options::{
            LANGUAGE, RUMBLE, SCALING, SCANLINES,
            operator::{
                ABANDON_AFTER, ATTRACT_AFTER, ATTRACT_SOUND, DIM_AFTER, MARGIN, MESSAGE, PRICE, ROTATION, VENUE, VOLUME,
            },
        },
        screens::{
            controls,
            dialog::{Dialog, Item},
            entry::PinBy,
            records::RecordsScreen,
        },
        world::World,
    },
    settings::Setting,
    text::{
        Message, cabinet as text,
        controls::{CONTROLS, CONTROLS_HELP},
        operator,
    },
    ui::{Row, Value},
};

/// Opens the menu, after the PIN if there is one.
pub fn open(world: &World, pin_by: PinBy) -> Reply {
    pin::guard(world, pin_by, |_| page(text::OPERATOR, items))
}

fn settings_page(title: Message, help: Message, settings: &'static [Setting]) -> Item {
    Item::link(title, help, move |_| page(title, move |world| rows_of(settings, world)))
}

fn items(world: &World) -> Vec<Item> {
    let ask_to_exit = |_: &World| {
        Dialog::confirm(text::EXIT_TITLE, text::EXIT_MESSAGE, text::EXIT, |_| Reply::Platform(PlatformRequest::Quit))
    };
    vec![
        Item::setting(world, &PRICE),
        settings_page(text::SOUND_PAGE, text::SOUND_PAGE_HELP, &[VOLUME, ATTRACT_SOUND, RUMBLE]),
        settings_page(text::TIME_OUTS_PAGE, text::TIME_OUTS_PAGE_HELP, &[ATTRACT_AFTER, ABANDON_AFTER, DIM_AFTER]),
        link(text::GAMES_PAGE, text::GAMES_PAGE_HELP, games::items),
        link(text::PICTURE_PAGE, text::PICTURE_PAGE_HELP, picture_items),
        Item::link(CONTROLS, CONTROLS_HELP, |_| controls::open()),
        link(text::TESTS_PAGE, text::TESTS_PAGE_HELP, test_cards::items),
        Item::link(text::BOOKKEEPING, text::BOOKKEEPING_HELP, |_| Reply::open(Bookkeeping::default())),
        link(text::SCORES_PAGE, text::SCORES_PAGE_HELP, score_items),
        pin::item(world),
        service_credits(world),
        Item::button(text::EXIT_ROW, ask_to_exit).help(text::EXIT_ROW_HELP),
    ]
}

fn picture_items(world: &World) -> Vec<Item> {
    let mut items = rows_of(&[ROTATION, MARGIN, SCALING, SCANLINES], world);
    items.extend([&VENUE].into_iter().chain(&MESSAGE).map(|setting| text_entry::item(setting, world)));
    items.push(Item::default_of(world, &LANGUAGE));
    items
}

fn service_credits(world: &World) -> Item {
    let left = world.cabinet.as_ref().map_or(0, |cabinet| cabinet.accounts().removable_credits());
    let row = Row { label: operator::SERVICE_CREDITS.into(), value: Value::Adjustable(left.to_string()) };
    let request = |step| if step < 0 { CabinetRequest::RemoveServiceCredit } else { CabinetRequest::GiveServiceCredit };
    Item::new(row, move |_, step| Reply::Cabinet(request(step))).help(operator::SERVICE_CREDITS_HELP)
}

fn score_items(_: &World) -> Vec<Item> {
    let remove_all = |_: &World| Reply::Edit(Edit::RemoveAllScores).then(Reply::done(text::ALL_SCORES_REMOVED));
    vec![
        Item::button(text::REMOVE_ONE_SCORE, |world| Reply::open(RecordsScreen::for_removing(world))),
        Item::button(text::REMOVE_ALL_SCORES, move |_| {
            Dialog::confirm(text::REMOVE_ALL_TITLE, text::REMOVE_ALL_MESSAGE, text::REMOVE_ALL, remove_all)
        }),
    ]
}
