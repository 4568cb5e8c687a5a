//! A cabinet's coin switches and its operator's keys, which work on every screen.

use crate::{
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
    /// The Select and Start buttons that are down.
    held: Vec<(Source, Button)>,
    /// For how many ticks one pad or panel has held both.
    both_held_for: u32,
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
        match (event, button) {
            (_, Some((source, button @ (Button::Select | Button::Start), switch))) => {
                let was_held = self.held.contains(&(source, button));
                self.held.retain(|&held| held != (source, button));
                self.held.extend((switch == Switch::Down).then_some((source, button)));
                let is_bounce = self.last_coin.is_some_and(|(slot, tick)| slot == source && now < tick + COIN_GAP);
                if (button, switch) == (Button::Select, Switch::Down) && !was_held && !is_bounce {
                    self.last_coin = Some((source, now));
                    return Some(Pressed::Coin);
                }
            }
            (InputEvent::Key { key: Key::Digit9, switch: Switch::Down, .. }, _) if keys == KeySet::Cabinet => {
                return Some(Pressed::ServiceCredit);
            }
            (InputEvent::Key { key: Key::F2, switch: Switch::Down, .. }, _) => return Some(Pressed::OperatorMenu),
            (&InputEvent::PadLost { seat }, _) => self.held.retain(|&(source, _)| source != Source::Pad(seat)),
            (InputEvent::FocusLost, _) => self.held.clear(),
            _ => {}
        }
        None
    }

    /// Lets a tick pass, and says whether Select and Start have now been held long enough for the operator's menu.
    pub fn tick(&mut self) -> bool {
        let has_start = |source| self.held.contains(&(source, Button::Start));
        let holds_both = self.held.iter().any(|&(source, button)| button == Button::Select && has_start(source));
        self.both_held_for = if holds_both { self.both_held_for.saturating_add(1) } else { 0 };
        self.both_held_for == OPERATOR_HOLD
    }
}
