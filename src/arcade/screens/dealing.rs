//! The moment in which a game is dealt, a little each tick.

use super::{BACK_HINT, Go, Layer, PlayScreen, Screen, ask_about_save, is_back};
use crate::{
    arcade::{catalogue::GameRef, machine::Machine, round::Ticket},
    games::{Dealing, Info, Mode},
    input::Signal,
    raster::{Canvas, Point, Rect, ease},
    ui::{Hint, STAGE, theme},
};

/// A deal quicker than this many ticks shows no sign of waiting.
const PATIENCE: u32 = 8;

pub struct DealingScreen {
    game: GameRef,
    ticket: Ticket,
    dealing: Dealing,
    age: u32,
}

impl DealingScreen {
    /// Leaves any round being played, and starts a new one.
    pub fn start(machine: &mut Machine, game: GameRef, mode: &'static Mode) -> Go {
        if !machine.admits(mode) {
            return Go::Stay;
        }
        let (ticket, dealing) = machine.order(game, mode);
        Go::open(Self::new(game, ticket, dealing)).after_leaving_round()
    }

    /// The same, but asks first if that would replace any save but the present round's own.
    pub fn start_or_ask(machine: &mut Machine, game: GameRef, mode: &'static Mode) -> Go {
        let slot = Ticket::save_name(game.info().id, mode.id, machine.day_of(mode));
        let is_own = machine
            .round
            .as_ref()
            .is_some_and(|round| round.ticket.slot() == slot && round.session.outcome().is_none());
        match ask_about_save(machine, game, mode).filter(|_| !is_own) {
            Some(question) => question.after_leaving_round(),
            None => Self::start(machine, game, mode),
        }
    }

    /// Deals the present round's mode again.
    pub fn restart(machine: &mut Machine) -> Go {
        let present = machine.round.as_ref().map(|round| (round.game, round.session.mode()));
        present.map_or(Go::Stay, |(game, mode)| Self::start(machine, game, mode))
    }

    pub fn new(game: GameRef, ticket: Ticket, dealing: Dealing) -> Self {
        Self { game, ticket, dealing, age: 0 }
    }
}

impl Screen for DealingScreen {
    fn name(&self) -> &'static str {
        "dealing"
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn game(&self, _: &Machine) -> Option<&'static Info> {
        Some(self.game.info())
    }

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go {
        if is_back(signal, machine) { Go::Close } else { Go::Stay }
    }

    fn opened(&mut self, machine: &mut Machine) -> Go {
        self.tick(machine)
    }

    fn tick(&mut self, machine: &mut Machine) -> Go {
        self.age += 1;
        let Some(session) = (self.dealing)() else { return Go::Stay };
        machine.begin(self.game, self.ticket.clone(), session);
        Go::open(PlayScreen::after_countdown(self.game.info(), machine)).after_closing()
    }

    fn is_still(&self, _: &Machine) -> bool {
        false
    }

    fn draw(&self, _: &Machine, canvas: &mut Canvas) {
        let info = self.game.info();
        canvas.sprite(info.backdrop.whole(), Point::default());
        if self.age > PATIENCE {
            let panel = Rect::around(STAGE.center(), 64, 30);
            theme::panel(canvas, panel, info.accent);
            for dot in 0..3 {
                let lift = ease::mix(0, 5, ease::pulse(self.age + 30 - 6 * dot as u32, 30));
                canvas.disc(panel.center().offset(14 * (dot - 1), 2 - lift), 3, info.accent.base);
            }
        }
    }

    fn hints(&self, _: &Machine) -> Vec<Hint> {
        vec![BACK_HINT]
    }
}
