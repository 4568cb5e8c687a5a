//! The operator's menu.

use super::{bookkeeping::Bookkeeping, pin, test_cards};
use crate::{
    arcade::{
        cabinet::Presence,
        navigation::{CabinetRequest, Edit, PlatformRequest, Reply},
        options::{
            RUMBLE, SCALING, SCANLINES,
            operator::{
                ABANDON_AFTER, ATTRACT_AFTER, ATTRACT_SOUND, DIM_AFTER, MARGIN, OFFERS, PRICE, ROTATION, VOLUME,
            },
        },
        screens::{
            controls,
            dialog::{Dialog, Item},
            records::RecordsScreen,
        },
        world::World,
    },
    raster::palette::BLUES,
    settings::Setting,
    text::{
        Message, cabinet as text,
        controls::{CONTROLS, CONTROLS_HELP},
    },
    ui::Row,
};

/// Opens the menu, after the PIN if there is one.
pub fn open(world: &World) -> Reply {
    pin::guard(world, || page(text::OPERATOR, items))
}

fn page(title: Message, items: impl Fn(&World) -> Vec<Item> + 'static) -> Reply {
    Reply::open(Dialog::new("operator", title, BLUES, items).presence(Presence::Operator))
}

fn settings_page(title: Message, help: Message, settings: &'static [Setting]) -> Item {
    Item::link(title, help, move |_| {
        page(title, |world| settings.iter().map(|setting| Item::setting(world, setting)).collect())
    })
}

fn items(world: &World) -> Vec<Item> {
    let service_credit = Row::noted(text::SERVICE_CREDIT, world.credits().to_string());
    let ask_to_exit = |_: &World| {
        Dialog::confirm(text::EXIT_TITLE, text::EXIT_MESSAGE, text::EXIT, |_| Reply::Platform(PlatformRequest::Quit))
    };
    vec![
        Item::setting(world, &PRICE),
        settings_page(text::SOUND_PAGE, text::SOUND_PAGE_HELP, &[VOLUME, ATTRACT_SOUND, RUMBLE]),
        settings_page(text::TIME_OUTS_PAGE, text::TIME_OUTS_PAGE_HELP, &[ATTRACT_AFTER, ABANDON_AFTER, DIM_AFTER]),
        settings_page(text::GAMES_PAGE, text::GAMES_PAGE_HELP, &OFFERS),
        settings_page(text::PICTURE_PAGE, text::PICTURE_PAGE_HELP, &[ROTATION, MARGIN, SCALING, SCANLINES]),
        Item::link(CONTROLS, CONTROLS_HELP, |_| controls::open()),
        Item::link(text::TESTS_PAGE, text::TESTS_PAGE_HELP, |_| page(text::TESTS_PAGE, test_cards::items)),
        Item::link(text::BOOKKEEPING, text::BOOKKEEPING_HELP, |_| Reply::open(Bookkeeping)),
        Item::link(text::SCORES_PAGE, text::SCORES_PAGE_HELP, |_| page(text::SCORES_PAGE, score_items)),
        pin::item(world),
        Item::new(service_credit, |_, _| Reply::Cabinet(CabinetRequest::GiveServiceCredit))
            .help(text::SERVICE_CREDIT_HELP),
        Item::button(text::EXIT_ROW, ask_to_exit).help(text::EXIT_ROW_HELP),
    ]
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
