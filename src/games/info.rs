//! The facts about a game that the console's screens are built from.

use super::{
    albums::Album,
    arcade_form::RUN,
    medal::Medals,
    menu::Menu,
    mode::{Category, Mode, Pace, Role},
    result::ResultArt,
    try_out::TryOut,
};
use crate::{
    input::Command,
    raster::{Canvas, Ramp, Rect, Sheet},
    settings::{Setting, Settings},
    text::Message,
};

/// The sizes of the canvases that the console hands to a game.
pub const MINIATURE: Rect = Rect::new(0, 0, 88, 72);
pub const HELP_PICTURE: Rect = Rect::new(0, 0, 230, 220);

pub struct Info {
    /// Its name on the command line and on disk.
    pub id: &'static str,
    pub title: Message,
    /// A few words for the lobby.
    pub tagline: Message,
    /// One of the palette's ramps.
    pub accent: Ramp,
    /// At most 260×72.
    pub logo: &'static Sheet,
    /// 96×26, the lit sign on its cabinet.
    pub marquee: &'static Sheet,
    /// What its daily is stamped with, from `scripts/art/stamps.py`.
    pub stamps: &'static Sheet,
    /// 640×360, also shown behind its menus.
    pub backdrop: &'static Sheet,
    /// The first is its usual music. A round may ask for [another](super::Game::album).
    pub albums: &'static [Album],
    /// That of any mode that has none of its own.
    pub pace: Pace,
    /// Nothing may tint, fade or filter its picture.
    pub exact_colours: bool,
    /// The first is the default.
    pub modes: &'static [Mode],
    pub menu: Menu,
    pub medals: Medals,
    /// It is written on in the menu's inks.
    pub result: ResultArt,
    /// The mode that demos play, with the default settings.
    pub demo: &'static Mode,
    /// Every command, for the help and for rebinding.
    pub commands: &'static [Command],
    /// The one of them that deals again at once, during play or after it.
    pub restart: Option<&'static Command>,
    /// The rows of its settings screen.
    pub settings: &'static [Setting],
    /// Those of them that only an expert needs, which are one level down.
    pub fine_settings: Option<SettingsPage>,
    pub try_out: Option<fn() -> Box<dyn TryOut>>,
    pub help: &'static [HelpPage],
    /// The pages of statistics that are not simply one of its modes.
    pub categories: &'static [Category],
    /// The caption of its statistics' histogram, in capitals, such as "GUESSES".
    pub histogram: Option<Message>,
}

impl Info {
    pub fn mode(&self, id: &str) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.id == id)
    }

    /// The one of `mode`'s [variants](Mode::variants) that its first option chooses, or else itself.
    pub fn variant_of(&self, mode: &'static Mode, settings: &Settings) -> &'static Mode {
        let id = mode.options.first().and_then(|option| mode.variants.get(settings.get(option) as usize));
        id.and_then(|id| self.mode(id)).unwrap_or(mode)
    }

    /// Which of the menu's cards leads to `mode`.
    pub fn card_of(&self, mode: &Mode) -> Option<usize> {
        let leads_there = |id: &&str| self.mode(id).is_some_and(|listed| listed.covers(mode.id));
        self.menu.cards.iter().position(|card| card.modes.iter().any(leads_there))
    }

    /// All that may have a table of scores: a cabinet's arcade runs, and then the modes.
    pub fn tabled_modes(&self) -> impl Iterator<Item = &'static Mode> + use<> {
        [&RUN].into_iter().chain(self.modes)
    }

    /// The daily that is on the board, and then its siblings.
    pub fn dailies(&self) -> impl Iterator<Item = &'static Mode> + Clone + use<> {
        self.modes.iter().filter(|mode| mode.role == Role::Daily)
    }

    pub fn mode_with(&self, role: Role) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.role == role)
    }

    /// Everything that rounds can be counted under, in the order of the modes.
    pub fn all_categories(&self) -> impl Iterator<Item = Category> {
        self.modes.iter().flat_map(|mode| {
            self.categories.iter().copied().filter(|category| category.mode.id == mode.id).chain([mode.category()])
        })
    }

    #[cfg(test)]
    pub fn category(&self, id: &str) -> Option<Category> {
        self.all_categories().find(|category| category.id == id)
    }
}

pub struct SettingsPage {
    pub title: Message,
    pub help: Message,
    pub settings: &'static [Setting],
}

pub struct HelpPage {
    pub title: Message,
    /// Wrapped to 260 pixels; 16 lines fit.
    pub text: Message,
    /// Draws within [`HELP_PICTURE`], on a dark well.
    pub picture: fn(&mut Canvas),
}
