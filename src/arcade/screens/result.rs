//! The result of a finished round. The game draws the pages; the rest is here.

use super::{
    DealingScreen, Go, MOVE_HINT, SELECT_HINT, Screen, entry::EntryScreen, guard::Guard, is_back, replay::ReplayScreen,
};
use crate::{
    arcade::{
        machine::{Errand, Machine},
        round::Round,
    },
    games::{Audience, Driver, RESULT_PAGE, Role},
    input::{Command, Signal, menu},
    raster::{Canvas, Point, Rect, palette::*},
    ui::{
        Hint, Picker, row_of,
        theme::{self, CAPTION, Look, TITLE},
    },
};

const WINDOW: Rect = Rect::new(54, 14, 532, 318);
const HEADLINE: Point = Point::new(WINDOW.center().x, WINDOW.y + 16);
const PAGE: Rect = RESULT_PAGE.offset(WINDOW.x + 16, WINDOW.y + 64);
const FACTS: Rect = Rect::new(PAGE.x, WINDOW.y + 46, PAGE.w, 11);
const BUTTONS: Rect = Rect::new(PAGE.x, PAGE.bottom() + 14, PAGE.w, 24);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Button {
    Again,
    NextPage,
    Copy,
    Replay,
    Initials,
    Leave,
}

/// Ticks for which a hurried result takes no presses.
const GUARD: u32 = 45;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    InTime,
    /// Amid presses, which may have been meant for the game.
    Hurried,
}

#[derive(Default)]
pub struct ResultScreen {
    guard: Guard,
    picker: Picker,
    page: usize,
}

impl ResultScreen {
    /// A score that has made its table unsigned puts the focus on Initials.
    pub fn open(machine: &mut Machine, arrival: Arrival) -> Go {
        let mut screen =
            Self { guard: Guard::lasting(if arrival == Arrival::Hurried { GUARD } else { 0 }), ..Self::default() };
        let buttons = machine.round.as_ref().map(|round| screen.buttons(round, machine)).unwrap_or_default();
        if let Some(initials) = buttons.iter().position(|&(button, _)| button == Button::Initials) {
            machine.feedback.beep("record");
            screen.picker.focus = if machine.known_initials().is_none() { initials } else { 0 };
        }
        Go::open(screen)
    }

    fn buttons(&self, round: &Round, machine: &Machine) -> Vec<(Button, &'static str)> {
        let session = &round.session;
        let pages = session.result_pages();
        let can_copy = !machine.kiosk && session.share_text(0, machine.settings()).is_some();
        [
            Some((Button::Again, session.again_label())),
            (pages.len() > 1).then(|| (Button::NextPage, pages[(self.page + 1) % pages.len()])),
            can_copy.then_some((Button::Copy, "Copy")),
            (session.mode().role != Role::Tutorial).then_some((Button::Replay, "Replay")),
            machine
                .library
                .records(round.game.info())
                .rank_of(session.mode(), round.ticket.id)
                .map(|_| (Button::Initials, "Initials")),
            Some((Button::Leave, "Menu")),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

/// What means something once a game is over.
pub fn commands(machine: &Machine) -> Vec<Command> {
    menu::ALL.iter().copied().chain(machine.restart_command().copied()).collect()
}

pub fn restart_hint(machine: &Machine) -> Option<Hint> {
    machine.restart_command().map(|command| Hint::new(std::slice::from_ref(command), "Restart"))
}

fn places(buttons: usize) -> Vec<Rect> {
    row_of(buttons, BUTTONS, 104, 8)
}

/// What the console knows of a result: its mode, seed, rank and daily streak.
fn facts(round: &Round, machine: &Machine) -> String {
    let (ticket, mode, records) = (&round.ticket, round.session.mode(), machine.library.records(round.game.info()));
    let streak = || format!("Daily streak {}", machine.library.progress(round.game.info()).daily_streak(machine.today));
    let facts = [
        Some(ticket.day.map_or(mode.title.to_owned(), |day| format!("{} {day}", mode.title))),
        ticket.seed.filter(|_| mode.role != Role::Tutorial).map(|seed| format!("Seed {seed}")),
        if ticket.ranked { ticket.day.map(|_| streak()) } else { Some("Practice".into()) },
        round.session.outcome().filter(|outcome| outcome.assisted).map(|_| "Assisted".into()),
        records.rank_of(mode, ticket.id).map(|rank| {
            let standing = if rank == 0 { "New best!".into() } else { format!("Rank {}", rank + 1) };
            format!("{standing} {}", records.table(mode)[rank].initials.trim_matches('-'))
        }),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}

impl Screen for ResultScreen {
    fn name(&self) -> &'static str {
        "result"
    }

    fn commands(&self, machine: &Machine) -> Vec<Command> {
        commands(machine)
    }

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go {
        if machine.is_restart(signal) {
            return DealingScreen::restart(machine);
        }
        if self.guard.stops(signal) {
            return Go::Stay;
        }
        if is_back(signal, machine) {
            return Go::Stay.after_leaving_round();
        }
        let Some(round) = &machine.round else { return Go::Close };
        let buttons = self.buttons(round, machine);
        let Some(chosen) = self.picker.handle(signal, &places(buttons.len()), &mut machine.feedback) else {
            return Go::Stay;
        };
        machine.feedback.beep("confirm");
        let (game, mode) = (round.game, round.session.mode());
        match buttons[chosen].0 {
            Button::Again => {
                return DealingScreen::start_or_ask(
                    machine,
                    game,
                    if mode.role == Role::Tutorial { &game.info().modes[0] } else { mode },
                );
            }
            Button::NextPage => self.page = (self.page + 1) % round.session.result_pages().len(),
            Button::Copy => {
                let text = round.session.share_text(round.ticket.seed.unwrap_or_default(), machine.settings());
                machine.errands.extend(text.map(Errand::Copy));
                machine.notices.inform("Copied to the clipboard.");
            }
            Button::Replay => {
                return ReplayScreen::open(machine.replay().ok_or("the game was too long to record".into()), machine);
            }
            Button::Initials => {
                self.picker.focus = 0;
                return Go::open(EntryScreen::initials(game.info().accent, |machine, initials| {
                    machine.sign(initials);
                    Go::Stay
                }));
            }
            Button::Leave => return Go::Stay.after_leaving_round(),
        }
        Go::Stay
    }

    fn tick(&mut self, machine: &mut Machine) -> Go {
        self.guard.tick();
        machine.with_session(|session, context, feedback| session.tick(Driver::Nobody, context, feedback));
        Go::Stay
    }

    fn is_still(&self, machine: &Machine) -> bool {
        machine.round.as_ref().is_some_and(|round| round.session.is_still(machine.context(round, Audience::Player)))
    }

    fn covers(&self) -> Rect {
        WINDOW.inset(8)
    }

    fn draw(&self, machine: &Machine, canvas: &mut Canvas) {
        let Some(round) = &machine.round else { return };
        let accent = round.game.info().accent;
        theme::dialog(canvas, WINDOW, accent);
        canvas.text(&round.session.verdict(), HEADLINE, TITLE.color(accent.light).shadow(accent.dark));
        canvas.label(&facts(round, machine), FACTS, CAPTION.color(CLOUD).centered());
        round.session.draw_result(machine.context(round, Audience::Player), self.page, &mut canvas.within(PAGE));
        let buttons = self.buttons(round, machine);
        for (index, (place, (_, label))) in places(buttons.len()).into_iter().zip(buttons).enumerate() {
            theme::button(canvas, place, label, Look::focused_if(index == self.picker.focus), accent);
        }
    }

    fn hints(&self, machine: &Machine) -> Vec<Hint> {
        let choosing = [Hint { commands: &[menu::LEFT, menu::RIGHT], ..MOVE_HINT }, SELECT_HINT];
        choosing.into_iter().chain(restart_hint(machine)).chain([Hint::new(&[menu::BACK], "Menu")]).collect()
    }
}
