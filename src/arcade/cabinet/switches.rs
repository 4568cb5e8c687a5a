//! A cabinet's coin switches and its operator's keys, which work on every screen.

use crate::{
    arcade::input::SelectAndStart,
    input::{Button, InputEvent, Key, KeySet, Source, Switch},
    rules::TICKS_PER_SECOND,
};

const OPERATOR_HOLD: u32 = 5 * TICKS_PER_SECOND;
/// A coin switch that closes again in fewer ticks than this has bounced.
const COIN_GAP: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    Coin,
    ServiceCredit,
    OperatorMenu,
}

#[derive(Default)]
pub struct Switches {
    select_and_start: SelectAndStart,
    last_coin: Option<(Source, u64)>,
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
        pressed
    }

    fn is_new_coin(&mut self, slot: Source, now: u64) -> bool {
        let is_bounce = self.last_coin.is_some_and(|(last_slot, tick)| last_slot == slot && now < tick + COIN_GAP);
        let is_new = !is_bounce && !self.select_and_start.holds_select(slot);
        if is_new {
            self.last_coin = Some((slot, now));
        }
        is_new
    }

    /// Lets a tick pass, and says whether Select and Start have now been held long enough for the operator's menu.
    pub fn tick(&mut self) -> bool {
        self.select_and_start.tick() == OPERATOR_HOLD
    }
}
