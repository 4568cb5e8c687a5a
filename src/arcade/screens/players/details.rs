//! The menu of what can be changed about one player.

use super::{
    card::{self, CARD},
    editor::{Editor, Step},
};
use crate::{
    arcade::{
        data::{Person, Player, PlayerId},
        navigation::{PlayerRequest, Reply, Screen},
        screens::dialog::{Dialog, Item},
        world::World,
    },
    input::Signal,
    raster::{Canvas, Point, WIDTH, palette::VIOLETS},
    text::{Message, console, faces as text, players},
    ui::{Feedback, Hint, Row, name, theme::BODY},
};

const WIDEST_NAME: i32 = 160;
const CARD_AT: Point = Point::new((WIDTH - CARD.w) / 2, 36);

/// The menu, under the card that it changes.
struct Details {
    id: PlayerId,
    dialog: Dialog,
}

impl Screen for Details {
    fn name(&self) -> &'static str {
        self.dialog.name()
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        self.dialog.handle(signal, world, feedback)
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        self.dialog.draw(world, canvas);
        if let Some(player) = world.data.player(Person::Player(self.id)) {
            card::draw_plain(&mut canvas.shifted(CARD_AT.x, CARD_AT.y), player);
        }
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        self.dialog.hints(world)
    }
}

pub fn open(id: PlayerId) -> Reply {
    let items = move |world: &World| world.data.player(Person::Player(id)).map(items).unwrap_or_default();
    Reply::open(Details { id, dialog: Dialog::new("player", text::CHANGE_PLAYER, VIOLETS, items).width(300) })
}

fn items(player: &Player) -> Vec<Item> {
    let row = |label: Message, value: &str, step: &'static [Step], help: Message| {
        let player = player.clone();
        Item::new(Row::noted(label, name::fit(value, WIDEST_NAME, BODY)), move |_, _| Editor::change(&player, step))
            .help(help)
    };
    let leaver = player.clone();
    vec![
        row(text::NAME, player.name(), &[Step::Name], text::NAME_HELP),
        row(text::PORTRAIT, &player.portrait().name(), &[Step::Portrait], text::PORTRAIT_HELP),
        row(
            console::INITIALS,
            player.identity.initials.as_deref().unwrap_or_default(),
            &[Step::Initials],
            text::INITIALS_HELP,
        ),
        Item::link(console::REMOVE, text::REMOVE_HELP, move |world| ask_to_remove(&leaver, world)),
    ]
}

fn ask_to_remove(player: &Player, world: &World) -> Reply {
    if world.data.players().len() == 1 {
        return Reply::refuse(players::LAST_PLAYER_STAYS);
    }
    let id = player.id;
    let message = text::RemoveMessage { name: name::fit(player.name(), WIDEST_NAME, BODY) }.text();
    let remove = move |_: &World| Reply::Close.then(Reply::Player(PlayerRequest::Remove(id)));
    Dialog::confirm(text::REMOVE_TITLE, message, console::REMOVE, remove)
}
