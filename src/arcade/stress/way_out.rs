//! Driving the console with a stick, two buttons and Start, and failing on a panic.

use crate::{
    arcade::run::Arcade,
    input::{Command, InputEvent, Keymap, Source, Switch, menu},
};

/// Enough presses to close the deepest stack of screens.
const WAY_OUT: usize = 40;

/// Is shown the console after every tick.
type Watch<'a> = &'a mut dyn FnMut(&Arcade);

impl Arcade {
    /// A tick that fails if a game panicked in it.
    pub(in crate::arcade) fn checked_tick(&mut self, events: &[InputEvent]) -> Result<bool, String> {
        let changed = self.tick(events).changed;
        self.take_crash().map_or(Ok(changed), |message| Err(format!("panic: {message}")))
    }

    /// A controller that the console will hear: a pad if any will do, or else the first seated one that has buttons.
    /// A match of the pointer against bots admits no pad, but the keyboard is always heard.
    fn controller(&self) -> Source {
        let pad = Source::Pad(u8::from(!self.is_waiting_to_take_over(Source::Pad(1))));
        let seats = &self.world.seats;
        let spare = if seats.admit(pad) { pad } else { Source::Keyboard };
        let own = seats.controllers().into_iter().find(|&own| own != Source::Pointer);
        own.filter(|_| seats.seat_of(pad).is_none()).unwrap_or(spare)
    }

    /// Presses whichever button or key gives `command`, for so many ticks.
    pub(in crate::arcade) fn hold(&mut self, command: Command, ticks: u32) -> Result<(), String> {
        self.watched_hold(&mut |_| {}, command, ticks)
    }

    fn watched_tick(&mut self, watch: Watch, events: &[InputEvent]) -> Result<(), String> {
        self.checked_tick(events).map(|_| watch(self))
    }

    fn watched_hold(&mut self, watch: Watch, command: Command, ticks: u32) -> Result<(), String> {
        let source = self.controller();
        let keymap = Keymap { half: None, ..self.world.keymap_of(source) };
        let button = *keymap.buttons(command).first().ok_or("a menu command has no button")?;
        let key = match source {
            Source::Panel(number) => keymap.bindings.panel_key(number, button),
            _ => *keymap.keys(command).first().ok_or("a menu command has no key")?,
        };
        let event = |switch| match source {
            Source::Pad(seat) => InputEvent::Pad { seat, button, switch },
            _ => InputEvent::Key { key, switch, text: None },
        };
        self.watched_tick(watch, &[event(Switch::Down)])?;
        (1..ticks).try_for_each(|_| self.watched_tick(watch, &[]))?;
        self.watched_tick(watch, &[event(Switch::Up)])
    }

    /// Gets to the lobby from wherever this is, with a stick, two buttons and Start.
    pub(in crate::arcade) fn find_way_out(&mut self) -> Result<(), String> {
        self.find_watched_way_out(&mut |_| {})
    }

    pub(super) fn find_watched_way_out(&mut self, watch: Watch) -> Result<(), String> {
        self.watched_tick(watch, &[InputEvent::FocusLost])?;
        for _ in 0..WAY_OUT {
            match self.screen_name() {
                "lobby" => return Ok(()),
                "play" | "trial" => self.watched_hold(watch, menu::PAUSE, 20)?,
                "paused" => {
                    // Reopened, its focus is on Resume; Quit is the last row, and a kiosk then asks.
                    [menu::BACK, menu::PAUSE, menu::UP, menu::CONFIRM]
                        .into_iter()
                        .try_for_each(|command| self.watched_hold(watch, command, 1))?;
                    if self.screen_name() == "confirm" {
                        [menu::DOWN, menu::CONFIRM]
                            .into_iter()
                            .try_for_each(|command| self.watched_hold(watch, command, 1))?;
                    }
                }
                // The pad in hand may be the one that these are waiting for, so they time out.
                "capture" | "wizard" => (0..300).try_for_each(|_| self.watched_tick(watch, &[]))?,
                // At a person's pace, since a flurry is ignored here for some seconds.
                "result" | "continue" | "challenge" | "next-round" | "winner" | "game-over" | "unseated" => {
                    self.watched_hold(watch, menu::BACK, 30)?
                }
                "dealing" if self.world.credit().is_some() => {
                    while self.screen_name() == "dealing" {
                        self.watched_tick(watch, &[])?;
                    }
                }
                "operator" => self.watched_hold(watch, menu::BACK, 130)?,
                _ => self.watched_hold(watch, menu::BACK, 1)?,
            }
        }
        Err(format!("there is no way out of `{}`", self.screen_name()))
    }
}
