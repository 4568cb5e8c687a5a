//! The icons in the corner of a game's menu: scores, help and settings.

use super::layout;
use crate::{
    arcade::{
        game_list::GameRef,
        navigation::Reply,
        screens::{badges::Badge, help::Help, records::RecordsScreen, settings},
        world::World,
    },
    raster::{Canvas, Ramp, Rect, palette::*},
    text::{Message, console as text},
    ui::theme::{self, BODY, Look},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Scores,
    Help,
    Settings,
}

impl Shortcut {
    pub const ALL: [Self; 3] = [Self::Scores, Self::Help, Self::Settings];

    fn look(self) -> (Badge, Message) {
        match self {
            Self::Scores => (Badge::Trophy, text::TOP_TEN),
            Self::Help => (Badge::Book, text::HELP),
            Self::Settings => (Badge::Gear, text::SETTINGS),
        }
    }

    pub fn open(self, game: GameRef, world: &World) -> Reply {
        match self {
            Self::Scores => Reply::open(RecordsScreen::of_game(game.info(), world)),
            Self::Help => Reply::open(Help::new(game, world)),
            Self::Settings => settings::of_game(game),
        }
    }
}

/// Only the one that has the `focus` is named.
pub fn draw(canvas: &mut Canvas, focus: Option<usize>, accent: Ramp) {
    // Some backdrops are busy in this corner.
    theme::well(canvas, layout::ICONS.inset(-5));
    for (index, (shortcut, area)) in Shortcut::ALL.into_iter().zip(layout::icons(Shortcut::ALL.len())).enumerate() {
        let (badge, name) = shortcut.look();
        theme::button(canvas, area, "", Look::focused_if(focus == Some(index)), accent);
        badge.draw(canvas, area.center().offset(0, -1));
        if focus == Some(index) {
            let width = BODY.width(&name) + 12;
            let left = (area.center().x - width / 2).min(layout::ICON_LABEL.x - width);
            let plate = Rect::new(left, layout::ICON_LABEL.y, width, 17);
            canvas.fill_rounded(plate, accent.base);
            canvas.fill_rounded(plate.inset(1), VOID);
            canvas.label(&name, plate, BODY.color(WHITE).centered());
        }
    }
}
