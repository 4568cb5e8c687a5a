//! Which modes are on offer: by the price, by the operator's choice, and by the controllers that there are.

use super::{
    options::operator::{CONTROLS, mode_offers},
    world::World,
};
use crate::{
    games::{Info, Mode},
    input::Device,
    settings::Setting,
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

    /// Whether menus list `mode`.
    pub fn offers(&self, game: &Info, mode: &Mode) -> bool {
        self.offering(game)(mode)
    }

    /// The same, to ask of many modes. If the operator has switched off all that could be played, none counts as off.
    pub fn offering(&self, game: &Info) -> impl Fn(&Mode) -> bool {
        let (pricing, sticks, settings) = (self.pricing(), self.sticks(), self.settings());
        let can_be_played =
            move |mode: &Mode| pricing.offers(mode) && (sticks == Sticks::Two || !mode.needs_second_controller());
        let has_switches = self.cabinet.is_some()
            && mode_offers(game.id).any(|(own, offer)| settings.is_on(offer) && can_be_played(own));
        move |mode| {
            let is_switched_off = |(own, offer): (&Mode, &Setting)| own.covers(mode.id) && !settings.is_on(offer);
            can_be_played(mode) && !(has_switches && mode_offers(game.id).any(is_switched_off))
        }
    }
}
