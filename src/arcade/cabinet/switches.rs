//! A cabinet's coin switches and its operator's keys, which work on every screen.

use super::typed_coins::TypedCoins;
use crate::{
    arcade::input::SelectAndStart,
    input::{Button, InputEvent, Key, KeySet, Pointer, Source, Switch},
    raster::Rect,
    rules::TICKS_PER_SECOND,
};

const OPERATOR_HOLD: u32 = 5 * TICKS_PER_SECOND;
/// A finger held here does what Select and Start do.
const CORNER: Rect = Rect::new(0, 0, 48, 48);
/// A coin switch that closes again in fewer ticks than this has bounced.
const COIN_GAP: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    Coin,
    ServiceCredit,
    OperatorMenu,
}

/// What has just been held for long enough to ask for the operator's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    SelectAndStart,
    Corner,
}

#[derive(Default)]
pub struct Switches {
    pub typed_coins: TypedCoins,
    select_and_start: SelectAndStart,
    last_coin: Option<(Source, u64)>,
    /// For how many ticks a finger has stayed in the corner.
    corner_held: Option<u32>,
}

impl Switches {
    /// `button` is the pad or panel control that `event` moves, on tick `now`.
    pub fn observe(
        &mut self,
        event: &InputEvent,
        button: Option<(Source, Button, Switch)>,
        keys: KeySet,
        now: u64,
    ) -> Option<Pressed> {
        let pressed = match (event, button) {
            (_, Some((source, Button::Select, Switch::Down))) => self.is_new_coin(source, now).then_some(Pressed::Coin),
            (_, Some((_, Button::Select | Button::Start, _))) => None,
            (InputEvent::Key { key: Key::Digit9, switch: Switch::Down, .. }, _) if keys == KeySet::Cabinet => {
                Some(Pressed::ServiceCredit)
            }
            (InputEvent::Key { key: Key::F2, switch: Switch::Down, .. }, _) => Some(Pressed::OperatorMenu),
            _ => None,
        };
        self.select_and_start.observe(event, button);
        self.corner_held = match *event {
            InputEvent::Pointer(Pointer::Down(at)) => CORNER.contains(at).then_some(0),
            InputEvent::Pointer(Pointer::Moved(at)) => self.corner_held.filter(|_| CORNER.contains(at)),
            InputEvent::Pointer(Pointer::Up(_)) | InputEvent::FocusLost => None,
            _ => self.corner_held,
        };
        pressed
    }

    /// In place of `observe`, for a key that has typed `character`.
    pub fn note_typed(&mut self, character: char, button: Option<(Source, Button, Switch)>, now: u64) {
        let may_be_coin = matches!(button, Some((slot, Button::Select, _)) if self.is_new_coin(slot, now));
        self.typed_coins.note(character, may_be_coin);
    }

    fn is_new_coin(&mut self, slot: Source, now: u64) -> bool {
        let is_bounce = self.last_coin.is_some_and(|(last_slot, tick)| last_slot == slot && now < tick + COIN_GAP);
        let is_new = !is_bounce && !self.select_and_start.holds_select(slot);
        if is_new {
            self.last_coin = Some((slot, now));
        }
        is_new
    }

    pub fn tick(&mut self) -> Option<Held> {
        self.corner_held = self.corner_held.map(|ticks| ticks.saturating_add(1));
        let by_buttons = (self.select_and_start.tick() == OPERATOR_HOLD).then_some(Held::SelectAndStart);
        by_buttons.or((self.corner_held == Some(OPERATOR_HOLD)).then_some(Held::Corner))
    }
}
