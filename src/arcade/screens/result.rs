//! The result of a finished round. The game draws the pages; the rest is here.

use super::{
    entry::EntryScreen,
    match_result,
    replay::ReplayScreen,
    shared::{MOVE_HINT, SELECT_HINT, is_back},
    starting::{restart, start_or_ask},
};
use crate::{
    arcade::{
        input::PressGuard,
        navigation::{Edit, PlatformRequest, Reply, RoundRequest, Screen},
        round::CurrentRound,
        world::World,
    },
    games::{Audience, Motion, Picture, RESULT_PAGE, Role, Summary},
    input::{Command, Signal, menu},
    raster::{Canvas, Point, Rect, palette::*},
    text::{Message, console as text},
    ui::{
        Feedback, Hint, Picker, row_of,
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

pub struct ResultScreen {
    guard: PressGuard,
    picker: Picker,
    page: usize,
    again: Message,
}

impl ResultScreen {
    /// A score that has made its table unsigned puts the focus on Initials.
    pub fn open(world: &World, arrival: Arrival) -> Reply {
        let Some((round, summary)) = finished_round(world) else { return Reply::Nothing };
        let again = match round.session.mode().role {
            Role::Tutorial => text::AFTER_TUTORIAL,
            Role::Daily => text::PRACTISE_DAILY,
            _ if round.session.retry().is_some() => text::TRY_AGAIN,
            _ => summary.again,
        };
        let guard = PressGuard::lasting(if arrival == Arrival::Hurried { GUARD } else { 0 });
        let mut screen = Self { guard, picker: Picker::default(), page: 0, again };
        let buttons = screen.buttons(round, summary, world);
        let Some(initials) = buttons.iter().position(|&(button, _)| button == Button::Initials) else {
            return Reply::open(screen);
        };
        screen.picker.focus = if world.data.known_initials().is_none() { initials } else { 0 };
        if round.header.ranked { Reply::Beep("record").then(Reply::open(screen)) } else { Reply::open(screen) }
    }

    fn next_page(&self, summary: &Summary) -> usize {
        (self.page + 1) % summary.pages.len()
    }

    fn buttons(&self, round: &CurrentRound, summary: &Summary, world: &World) -> Vec<(Button, Message)> {
        let mode = round.session.mode();
        let rank = world.data.records(round.game.info()).rank_of(mode, round.header.id);
        let buttons = [
            (Button::Again, self.again, true),
            (Button::NextPage, summary.pages[self.next_page(summary)], summary.pages.len() > 1),
            (Button::Copy, text::COPY, world.policy().has_clipboard && summary.share_text.is_some()),
            (Button::Replay, text::REPLAY, mode.role != Role::Tutorial),
            (Button::Initials, text::INITIALS, rank.is_some()),
            (Button::Leave, way_out(world), true),
        ];
        buttons.into_iter().filter_map(|(button, label, is_offered)| is_offered.then_some((button, label))).collect()
    }

    fn press(&mut self, button: Button, round: &CurrentRound, summary: &Summary, world: &World) -> Reply {
        let (info, mode) = (round.game.info(), round.session.mode());
        match button {
            Button::Again => {
                start_or_ask(world, round.game, if mode.role == Role::Tutorial { &info.modes[0] } else { mode })
            }
            Button::NextPage => {
                self.page = self.next_page(summary);
                Reply::Nothing
            }
            Button::Copy => Reply::Platform(PlatformRequest::Copy(summary.share_text.clone().unwrap_or_default()))
                .then(Reply::done(text::COPIED)),
            Button::Replay => {
                ReplayScreen::open(round.replay(world.today).ok_or_else(|| text::TOO_LONG_TO_RECORD.into()))
            }
            Button::Initials => {
                self.picker.focus = 0;
                let round = round.header.id;
                Reply::open(EntryScreen::initials(info.accent, move |_, initials| match initials {
                    "" => Reply::Nothing,
                    _ => Reply::Edit(Edit::Initials { game: info, round, initials: initials.into() }),
                }))
            }
            Button::Leave => Reply::LeaveRound,
        }
    }
}

fn way_out(world: &World) -> Message {
    if world.leaving_exits() { text::QUIT } else { text::MENU }
}

fn finished_round(world: &World) -> Option<(&CurrentRound, &Summary)> {
    let round = world.round()?;
    Some((round, round.summary.as_ref()?))
}

/// What means something once a round is over.
pub fn commands(world: &World) -> Vec<Command> {
    menu::ALL.iter().copied().chain(world.restart_command().copied()).collect()
}

pub fn is_restart(signal: &Signal, world: &World) -> bool {
    world.restart_command().is_some_and(|&restart| signal.pressed() == Some(restart))
}

pub fn restart_hint(world: &World) -> Option<Hint> {
    world.restart_command().map(|command| Hint::new(std::slice::from_ref(command), text::RESTART))
}

fn places(buttons: usize) -> Vec<Rect> {
    row_of(buttons, BUTTONS, 104, 8)
}

/// What the console knows of a result: its mode, seed, rank and daily streak.
fn facts(round: &CurrentRound, world: &World) -> String {
    let (header, mode, info) = (&round.header, round.session.mode(), round.game.info());
    let records = world.data.records(info);
    let streak = || text::DailyStreak { days: round.daily_streak.now }.text();
    let standing = |rank: usize| {
        let initials = records.table(mode)[rank].initials.trim_matches('-');
        if rank == 0 && header.ranked {
            text::TopOfTable { initials }.text()
        } else {
            text::Standing { rank: rank + 1, initials }.text()
        }
    };
    let rank = records.rank_of(mode, header.id);
    let facts = [
        Some(
            header
                .day
                .map_or(mode.title.into(), |day| text::ModeOfDay { mode: mode.title, day: day.to_string() }.text()),
        ),
        header.seed.filter(|_| mode.role != Role::Tutorial).map(|seed| text::Seed { seed: seed.to_string() }.text()),
        if header.ranked { header.day.map(|_| streak()) } else { Some(text::UNRANKED.into()) },
        round.session.rules().outcome().filter(|outcome| outcome.assisted).map(|_| text::ASSISTED.into()),
        (round.is_new_best() && rank != Some(0)).then(|| text::OWN_BEST.into()),
        rank.map(standing),
        match_result::series(world),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}

impl Screen for ResultScreen {
    fn name(&self) -> &'static str {
        "result"
    }

    fn commands(&self, world: &World) -> Vec<Command> {
        commands(world)
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if is_restart(signal, world) {
            return restart(world);
        }
        if self.guard.stops(signal) {
            return Reply::Nothing;
        }
        if is_back(signal, feedback) {
            return Reply::LeaveRound;
        }
        let Some((round, summary)) = finished_round(world) else { return Reply::Close };
        let buttons = self.buttons(round, summary, world);
        let Some(chosen) = self.picker.handle(signal, &places(buttons.len()), feedback) else { return Reply::Nothing };
        feedback.beep("confirm");
        self.press(buttons[chosen].0, round, summary, world)
    }

    fn tick(&mut self, _: &World, _: &mut Feedback) -> Reply {
        self.guard.tick();
        Reply::Round(RoundRequest::Animate)
    }

    fn is_still(&self, world: &World) -> bool {
        world.round_status().is_some_and(|status| status.motion == Motion::Still)
    }

    fn covers(&self) -> Rect {
        WINDOW.inset(8)
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let Some((round, summary)) = finished_round(world) else { return };
        let accent = round.game.info().accent;
        theme::dialog(canvas, WINDOW, accent);
        canvas.text(&match_result::verdict(summary, world), HEADLINE, TITLE.color(accent.light).shadow(accent.dark));
        canvas.label(&facts(round, world), FACTS, CAPTION.color(CLOUD).centered());
        round.session.draw(
            Picture::Result { page: self.page },
            world.context(round, Audience::Player),
            &mut canvas.within(PAGE),
        );
        let buttons = self.buttons(round, summary, world);
        for (index, (place, (_, label))) in places(buttons.len()).into_iter().zip(buttons).enumerate() {
            theme::button(canvas, place, &label, Look::focused_if(index == self.picker.focus), accent);
        }
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        let choosing = [Hint { commands: &[menu::LEFT, menu::RIGHT], ..MOVE_HINT }, SELECT_HINT];
        choosing.into_iter().chain(restart_hint(world)).chain([Hint::new(&[menu::BACK], way_out(world))]).collect()
    }
}
