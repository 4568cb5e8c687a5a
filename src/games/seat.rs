//! What a game may know of someone who is playing it.

use crate::{
    input::{Bindings, Device},
    settings::Settings,
    ui::portrait::Portrait,
};

#[derive(Clone, Copy)]
pub struct Seat<'a> {
    pub settings: &'a Settings,
    pub bindings: &'a Bindings,
    /// None where a name would not tell the sides apart, as among a cabinet's guests. The game then uses its own.
    pub name: Option<&'a str>,
    pub portrait: Option<Portrait>,
    /// The kind of controller that it has. None until one takes it.
    pub device: Option<Device>,
    /// It has half of the keyboard, whose keys stand for a pad's buttons.
    pub shares_keyboard: bool,
    /// The matches that it has won in this series. None until one has been played.
    pub series_wins: Option<u32>,
}

impl Seat<'_> {
    /// For a game whose sides have names and looks of their own, which a player's replace together.
    pub fn portrait_if_named(&self) -> Option<Portrait> {
        self.name.and(self.portrait)
    }
}
