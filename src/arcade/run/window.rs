//! What only a real window has a use for.

#![cfg_attr(not(feature = "platform"), allow(dead_code))]

use jiff::civil::Date;

use super::state::Arcade;
use crate::{
    arcade::{
        navigation::Notice,
        options::{
            FULLSCREEN, SCALING, SCANLINES,
            operator::{MARGIN, ROTATION},
        },
    },
    settings::Setting,
    store,
    text::files as text,
};

/// How large the picture is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scaling {
    /// `Whole` where that is nearly as large as `Fit`.
    #[default]
    Auto,
    /// As large as there is room for.
    Fit,
    /// A whole number of times the frame's size.
    Whole,
}

impl Scaling {
    /// In the order of the setting's choices.
    pub const ALL: [Self; 3] = [Self::Auto, Self::Fit, Self::Whole];
}

/// How the frame should be put on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presentation {
    pub fullscreen: bool,
    pub scaling: Scaling,
    pub scanlines: bool,
    /// Clockwise.
    pub quarter_turns: u8,
    /// The percentage of the screen kept clear at each edge.
    pub margin: u8,
}

impl Arcade {
    pub fn presentation(&self) -> Presentation {
        let (settings, is_cabinet) = (self.settings(), self.world.cabinet.is_some());
        let of_cabinet = |setting| if is_cabinet { settings.get(setting) as u8 } else { 0 };
        let needs_exact_colours = self.stack.game(&self.world).is_some_and(|game| game.exact_colours);
        Presentation {
            fullscreen: is_cabinet || settings.is_on(&FULLSCREEN),
            scaling: Scaling::ALL[settings.get(&SCALING) as usize],
            scanlines: settings.is_on(&SCANLINES) && !needs_exact_colours,
            quarter_turns: of_cabinet(&ROTATION),
            margin: of_cabinet(&MARGIN),
        }
    }

    pub fn set(&mut self, setting: &Setting, value: i32) {
        self.world.data.set(setting, value);
    }

    /// A cabinet hears its pads whatever has the focus.
    pub fn set_focused(&mut self, is_focused: bool) {
        self.world.devices.hears_pads = is_focused || self.world.cabinet.is_some();
    }

    pub fn set_date(&mut self, today: Date) {
        self.world.today = today;
    }

    /// Tells the player that something went wrong, and logs it.
    pub fn report(&mut self, problem: String) {
        self.notify(Notice::Problem(problem));
    }

    pub fn inform(&mut self, message: String) {
        self.notify(Notice::Done(message));
    }

    /// Opens a file that was dropped on the window: a replay, or a game's own.
    pub fn open_file(&mut self, name: &str, file: &[u8]) {
        let is_ours = String::from_utf8_lossy(&file[..file.len().min(256)]).replace('\0', "").contains("\"pentacade-");
        if is_ours {
            self.show_replay(store::decode(file).map_err(|fault| fault.to_string()));
        } else if let Err(reason) = self.import(file) {
            self.report(text::FileRefused { file: name, reason }.text());
        }
    }
}
