//! Who drives the Pentathlon in each phase: a heat's own game, a bot, or a press that moves things on.

use super::{
    arena::Arena,
    bots::{self, Bot},
    cues::Effects,
    rules::{Action, Pentathlon, Phase},
};
use crate::{
    games::{Motion, Play, Status, View},
    input::{Input, Inputs, Pointer, Signal, menu},
    text::pentathlon as text,
    ui::Hint,
};

/// A bot's heat goes by about this many times faster than a person's.
const BOT_SPEED: u32 = 40;
/// How long a demo looks at each thing that waits for a press.
const DEMO_PAUSE: u32 = 150;

/// It serves one heat.
#[derive(Default)]
pub struct Controls {
    bot: Option<Bot>,
    /// Ticks until the bot's next step.
    rest: u32,
}

impl Controls {
    pub fn control(
        &mut self,
        inputs: &Inputs,
        arena: &mut dyn Arena,
        effects: &mut Effects,
        play: &mut Play<Pentathlon>,
    ) {
        let own = &inputs[play.rules().seat()];
        match play.rules().phase() {
            Phase::Playing => arena.control(own, play),
            Phase::Simulating => self.drive_bot(play),
            Phase::Briefing if is_press(own) => attempt(Action::Proceed, play),
            // What was meant for the game must not sweep its result away.
            Phase::Finished if effects.is_too_soon_to_press() => {}
            Phase::Finished if inputs.iter().any(is_press) && !effects.is_result_up() => effects.put_result_up(),
            Phase::Finished | Phase::Standings if inputs.iter().any(is_press) => attempt(Action::Proceed, play),
            _ => {}
        }
    }

    pub fn autoplay(&mut self, arena: &mut dyn Arena, effects: &Effects, play: &mut Play<Pentathlon>) {
        match play.rules().phase() {
            Phase::Playing => arena.autoplay(play),
            Phase::Simulating => self.drive_bot(play),
            Phase::Finished if effects.result_age() < Some(DEMO_PAUSE) => {}
            Phase::Briefing | Phase::Finished | Phase::Standings if effects.age() >= DEMO_PAUSE => {
                attempt(Action::Proceed, play);
            }
            _ => {}
        }
    }

    fn drive_bot(&mut self, play: &mut Play<Pentathlon>) {
        self.rest = self.rest.saturating_sub(1);
        let Some(strength) = play.rules().bot().filter(|_| self.rest == 0) else { return };
        let heat = play.rules().heat_number();
        for action in self.bot.get_or_insert_with(|| bots::of(play.rules(), strength))(play.rules()) {
            if let Action::Elapse(ticks) = action {
                self.rest = ticks / BOT_SPEED;
            }
            // A move that ends the heat leaves the rest unplayed.
            if play.rules().heat_number() == heat {
                attempt(action, play);
            }
        }
    }
}

/// The stage stays hidden for the count, so that a pause buys no time to think.
pub fn resume(arena: &mut dyn Arena, play: &mut Play<Pentathlon>) {
    if play.rules().phase() == Phase::Playing {
        arena.resumed(play);
        attempt(Action::Recount, play);
    }
}

/// A refused action changes nothing, and is no fault of the player's.
fn attempt(action: Action, play: &mut Play<Pentathlon>) {
    play.act(action).ok();
}

/// There is only ever one button, so a click anywhere is for it.
fn is_press(input: &Input) -> bool {
    let presses = |signal: &Signal| {
        signal.pressed() == Some(menu::CONFIRM) || matches!(signal, Signal::Pointer(Pointer::Down(_)))
    };
    input.signals.iter().any(presses)
}

pub fn hints(arena: &dyn Arena, effects: &Effects, view: &View<Pentathlon>) -> Vec<Hint> {
    match view.rules.phase() {
        Phase::Countdown(_) | Phase::Playing => arena.hints(view),
        Phase::Briefing => vec![Hint::new(&[menu::CONFIRM], text::START)],
        Phase::Finished if effects.is_too_soon_to_press() => Vec::new(),
        Phase::Finished | Phase::Standings => vec![Hint::new(&[menu::CONFIRM], text::GO_ON)],
        Phase::Simulating | Phase::Over => Vec::new(),
    }
}

pub fn status(arena: &dyn Arena, effects: &Effects, view: &View<Pentathlon>) -> Status {
    let rules = view.rules;
    let status = match rules.phase() {
        Phase::Countdown(_) | Phase::Playing => Status { motion: Motion::Moving, ..arena.status(view) },
        _ => Status::new(&[menu::CONFIRM], effects.motion(rules)),
    };
    let person = if rules.bot().is_some() { 0 } else { rules.seat() };
    Status { counts_itself_in: true, turn: Some(person), ..status }
}
