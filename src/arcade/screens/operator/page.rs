//! What the operator's pages are made of.

use crate::{
    arcade::{
        cabinet::Presence,
        navigation::Reply,
        screens::dialog::{Dialog, Item},
        world::World,
    },
    raster::palette::BLUES,
    settings::Setting,
    text::Message,
};

pub fn dialog(title: Message, items: impl Fn(&World) -> Vec<Item> + 'static) -> Dialog {
    Dialog::new("operator", title, BLUES, items).presence(Presence::Operator)
}

pub fn page(title: Message, items: impl Fn(&World) -> Vec<Item> + 'static) -> Reply {
    Reply::open(dialog(title, items))
}

pub fn link(title: Message, help: Message, items: fn(&World) -> Vec<Item>) -> Item {
    Item::link(title, help, move |_| page(title, items))
}

pub fn rows_of(settings: impl IntoIterator<Item = &'static Setting>, world: &World) -> Vec<Item> {
    settings.into_iter().map(|setting| Item::setting(world, setting)).collect()
}
