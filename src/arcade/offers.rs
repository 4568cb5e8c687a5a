//! Which modes are on offer: by the price, by the operator's choice, and by the controllers that there are.

use super::{
    options::operator::{CONTROLS, mode_offers},
    world::World,
};
use crate::{
    games::{Info, Mode},
    input::Device,
    text::{Message, cabinet, touch},
};

/// What there is to play with, besides a touch screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sticks {
    None,
    One,
    Two,
}

impl World {
    /// A desktop has a keyboard, which two can share.
    fn sticks(&self) -> Sticks {
        if self.cabinet.is_none() {
            return Sticks::Two;
        }
        let pads = self.devices.pads().connected().count();
        let (has_keys, is_touched) = (self.devices.has_heard_keys(), self.devices.in_hand() == Device::Pointer);
        // In the order of the setting's choices.
        let stated = [None, Some(Sticks::None), Some(Sticks::One), Some(Sticks::Two)];
        match (stated[self.settings().get(&CONTROLS) as usize], pads) {
            (_, 2..) => Sticks::Two,
            // The one stick sends keys, so this pad is a second.
            (Some(Sticks::One), 1) if has_keys => Sticks::Two,
            (Some(Sticks::None), 1) => Sticks::One,
            (Some(sticks), _) => sticks,
            (None, _) if has_keys => Sticks::Two,
            (None, 1) => Sticks::One,
            (None, _) if is_touched => Sticks::None,
            (None, _) => Sticks::Two,
        }
    }

    pub fn has_second_controller(&self) -> bool {
        self.sticks() == Sticks::Two
    }

    pub fn is_touch_only(&self) -> bool {
        self.sticks() == Sticks::None
    }

    /// Whether the visitor to a cabinet is likely to use a finger.
    pub fn is_by_touch(&self) -> bool {
        self.cabinet.is_some() && (self.is_touch_only() || self.devices.in_hand() == Device::Pointer)
    }

    pub fn start_prompt(&self) -> Message {
        if self.is_by_touch() { touch::TOUCH_TO_PLAY } else { cabinet::PRESS_START }
    }

    /// Whether menus list `mode`. If the operator has switched off all that could be played, none counts as off.
    pub fn offers(&self, game: &Info, mode: &Mode) -> bool {
        let can_be_played = |mode: &Mode| {
            self.pricing().offers(mode) && (self.has_second_controller() || !mode.needs_second_controller())
        };
        let is_switched_off =
            || mode_offers(game.id).any(|(own, offer)| own.covers(mode.id) && !self.settings().is_on(offer));
        let leaves_another =
            || mode_offers(game.id).any(|(own, offer)| self.settings().is_on(offer) && can_be_played(own));
        can_be_played(mode) && !(self.cabinet.is_some() && is_switched_off() && leaves_another())
    }
}
