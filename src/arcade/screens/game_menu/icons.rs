//! The icons in the corner of a game's menu: scores, help, medals, settings, and any of the game's own.

use super::layout;
use crate::{
    arcade::{
        game_list::GameRef,
        navigation::Reply,
        screens::{
            badges::Badge, help::Help, medal_case::MedalCase, own_screen::Hosted, records::RecordsScreen, settings,
        },
        world::World,
    },
    games::{Entrance, Mode},
    raster::{Canvas, Point, Rect, palette::*},
    text::{Message, console as text, medals},
    ui::theme::{self, BODY, Look},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Scores,
    Help,
    Medals,
    Settings,
    /// The game's [`Entrance::Icon`].
    Own,
}

impl Shortcut {
    /// A guest has no medals.
    pub fn offered(game: GameRef, world: &World) -> &'static [Self] {
        let with_own: &[Self] = if world.data.keeps_medals() {
            &[Self::Scores, Self::Help, Self::Medals, Self::Settings, Self::Own]
        } else {
            &[Self::Scores, Self::Help, Self::Settings, Self::Own]
        };
        &with_own[..with_own.len() - usize::from(!matches!(game.entrance(), Some(Entrance::Icon(..))))]
    }

    /// Draws its picture, and gives its name.
    fn draw(self, game: GameRef, center: Point, canvas: &mut Canvas) -> Message {
        if let (Self::Own, Some(Entrance::Icon(name, picture))) = (self, game.entrance()) {
            canvas.sprite_centered(picture.whole(), center);
            return name;
        }
        let (badge, name) = match self {
            Self::Scores => (Badge::Trophy, text::SCORES),
            Self::Help | Self::Own => (Badge::Book, text::HELP),
            Self::Settings => (Badge::Gear, text::SETTINGS),
            Self::Medals => (Badge::Medal, medals::MEDALS),
        };
        badge.draw(canvas, center);
        name
    }

    pub fn open(self, game: GameRef, chosen: &Mode, world: &World) -> Reply {
        match self {
            Self::Scores => Reply::open(RecordsScreen::of_game(game.info(), chosen, world)),
            Self::Help => Reply::open(Help::new(game, world)),
            Self::Settings => settings::of_game(game),
            Self::Medals => Reply::open(MedalCase::new(game.info(), world)),
            Self::Own => Hosted::from_menu(game, world),
        }
    }
}

/// Only the one that has the `focus` is named.
pub fn draw(canvas: &mut Canvas, shortcuts: &[Shortcut], focus: Option<usize>, game: GameRef) {
    let accent = game.info().accent;
    // Some backdrops are busy in this corner.
    theme::well(canvas, layout::icon_row(shortcuts.len()).inset(-5));
    for (index, (shortcut, area)) in shortcuts.iter().zip(layout::icons(shortcuts.len())).enumerate() {
        theme::button(canvas, area, "", Look::focused_if(focus == Some(index)), accent);
        let name = shortcut.draw(game, area.center().offset(0, -1), canvas);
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
