//! The icons in the corner of a game's menu: scores, help, medals and settings.

use super::layout;
use crate::{
    arcade::{
        game_list::GameRef,
        navigation::Reply,
        screens::{badges::Badge, help::Help, medal_case::MedalCase, records::RecordsScreen, settings},
        world::World,
    },
    games::Mode,
    raster::{Canvas, Ramp, Rect, palette::*},
    text::{Message, console as text, medals},
    ui::theme::{self, BODY, Look},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Scores,
    Help,
    Medals,
    Settings,
}

impl Shortcut {
    pub const ALL: &[Self] = &[Self::Scores, Self::Help, Self::Medals, Self::Settings];

    /// A guest has no medals.
    pub fn offered(world: &World) -> &'static [Self] {
        if world.data.keeps_medals() { Self::ALL } else { &[Self::Scores, Self::Help, Self::Settings] }
    }

    fn look(self) -> (Badge, Message) {
        match self {
            Self::Scores => (Badge::Trophy, text::SCORES),
            Self::Help => (Badge::Book, text::HELP),
            Self::Settings => (Badge::Gear, text::SETTINGS),
            Self::Medals => (Badge::Medal, medals::MEDALS),
        }
    }

    pub fn open(self, game: GameRef, chosen: &Mode, world: &World) -> Reply {
        match self {
            Self::Scores => Reply::open(RecordsScreen::of_game(game.info(), chosen, world)),
            Self::Help => Reply::open(Help::new(game, world)),
            Self::Settings => settings::of_game(game),
            Self::Medals => Reply::open(MedalCase::new(game.info(), world)),
        }
    }
}

/// Only the one that has the `focus` is named.
pub fn draw(canvas: &mut Canvas, shortcuts: &[Shortcut], focus: Option<usize>, accent: Ramp) {
    // Some backdrops are busy in this corner.
    theme::well(canvas, layout::icon_row(shortcuts.len()).inset(-5));
    for (index, (shortcut, area)) in shortcuts.iter().zip(layout::icons(shortcuts.len())).enumerate() {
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
