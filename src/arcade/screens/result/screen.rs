//! The result's buttons, and which of its pages is on show.

use super::{
    first_page, later_pages, layout,
    show::{Cheer, Show},
};
use crate::{
    arcade::{
        input::{PressGuard, is_push},
        navigation::{Edit, Layer, Reply, RoundRequest, Screen},
        round::CurrentRound,
        screens::{
            entry::EntryScreen,
            replay::ReplayScreen,
            review::review_round,
            shared::{MOVE_HINT, SELECT_HINT, is_back},
            starting::{restart, start_or_ask},
        },
        world::World,
    },
    games::{Audience, Info, Motion, Role, Summary},
    input::{Command, Signal, menu},
    raster::Canvas,
    text::{Message, console as text, records, review, seats},
    ui::{
        Feedback, Hint, Picker,
        theme::{self, Look},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Button {
    GoOn,
    Again,
    Seats,
    NextPage,
    Copy,
    Replay,
    Initials,
    Review,
    Leave,
}

/// Ticks for which a hurried result takes no presses.
const GUARD: u32 = 45;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    InTime,
    /// Amid presses, which may have been meant for the game.
    Hurried,
    /// It has been seen before, so there is no count and no confetti.
    Again,
}

pub struct ResultScreen {
    guard: PressGuard,
    picker: Picker,
    /// Which of the later pages is on show, if the first is not.
    later_page: Option<usize>,
    again: Message,
    show: Show,
}

impl ResultScreen {
    /// A score that has made its table unsigned puts the focus on Initials.
    pub fn open(world: &World, arrival: Arrival) -> Reply {
        let Some((round, summary)) = finished_round(world) else { return Reply::Nothing };
        let again = match round.session.mode().role {
            Role::Tutorial => text::AFTER_TUTORIAL,
            _ if round.session.retry().is_some() => text::TRY_AGAIN,
            Role::Daily if world.cabinet.is_some() && round.header.ranked => text::PLAY_AGAIN,
            Role::Daily => text::PRACTISE_DAILY,
            _ => summary.again,
        };
        let guard = PressGuard::lasting(if arrival == Arrival::Hurried { GUARD } else { 0 });
        let is_calm = arrival == Arrival::Again || world.context(round, Audience::Player).is_calm();
        let show = Show::new(Cheer::of(round), &summary.figure, is_calm);
        let mut screen = Self { guard, picker: Picker::default(), later_page: None, again, show };
        let initials = screen.buttons(round, summary, world).iter().position(|&(button, _)| button == Button::Initials);
        let initials = initials.filter(|_| world.data.known_initials().is_none() && arrival != Arrival::Again);
        screen.picker.focus = initials.unwrap_or_else(|| screen.usual_focus(round, summary, world));
        Reply::open(screen)
    }

    /// On the first button, or on the way back to a board of dailies, which has the next to play.
    fn usual_focus(&self, round: &CurrentRound, summary: &Summary, world: &World) -> usize {
        if world.is_at_board { self.buttons(round, summary, world).len() - 1 } else { 0 }
    }

    /// The next of the later pages, with its title. After the last comes the first page again.
    fn next_page(&self, round: &CurrentRound, world: &World) -> Option<(usize, Message)> {
        let next = self.later_page.map_or(0, |page| page + 1);
        later_pages::titles(round, world).get(next).map(|&title| (next, title))
    }

    fn buttons(&self, round: &CurrentRound, summary: &Summary, world: &World) -> Vec<(Button, Message)> {
        let mode = round.session.mode();
        let rank = world.data.records(round.game.info()).listing_of(mode, round.header.id, world.today);
        let buttons = [
            (Button::GoOn, text::GO_ON, round.session.has_reprieve()),
            (Button::Again, self.again, true),
            (Button::Seats, seats::CHANGE_SEATS, mode.seating.has_choices()),
            (Button::NextPage, self.next_page(round, world).map_or(text::RESULT, |(_, title)| title), true),
            (Button::Copy, text::COPY, world.policy().has_clipboard && summary.share_text.is_some()),
            (Button::Replay, text::REPLAY, mode.role != Role::Tutorial),
            (Button::Initials, text::INITIALS, rank.is_some()),
            (Button::Review, review::REVIEW, round.game.has_review(mode)),
            (Button::Leave, way_out(world), true),
        ];
        buttons.into_iter().filter_map(|(button, label, is_offered)| is_offered.then_some((button, label))).collect()
    }

    fn press(&mut self, button: Button, round: &CurrentRound, summary: &Summary, world: &World) -> Reply {
        let (info, mode) = (round.game.info(), round.session.mode());
        match button {
            Button::GoOn => Reply::Round(RoundRequest::GoOn),
            Button::Again => {
                start_or_ask(world, round.game, if mode.role == Role::Tutorial { &info.modes[0] } else { mode })
            }
            // The rematch then opens on the join screen, with everyone where they were.
            Button::Seats => {
                let mut seats = world.seats.clone();
                seats.start_lining_up();
                Reply::Round(RoundRequest::Seat(seats)).then(start_or_ask(world, round.game, mode))
            }
            Button::NextPage => {
                self.later_page = self.next_page(round, world).map(|(page, _)| page);
                Reply::Nothing
            }
            Button::Copy => Reply::copy(summary.share_text.clone().unwrap_or_default()),
            Button::Replay => {
                ReplayScreen::open(round.replay(world.today).ok_or_else(|| text::TOO_LONG_TO_RECORD.into()))
            }
            Button::Review => review_round(world),
            Button::Initials => {
                self.picker.focus = self.usual_focus(round, summary, world);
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
    match world.round().and_then(|round| round.header.day) {
        _ if world.round().is_some_and(|round| round.session.is_retake()) => text::BACK,
        Some(day) if world.is_at_board && day == world.today => records::TODAY,
        _ if world.is_at_board => text::BACK,
        _ if world.leaving_exits() => text::QUIT,
        _ => text::MENU,
    }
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

impl Screen for ResultScreen {
    fn name(&self) -> &'static str {
        "result"
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    /// One that has been opened again has no game beneath it.
    fn belongs_to_round(&self) -> bool {
        true
    }

    fn has_blinds(&self) -> bool {
        true
    }

    fn game(&self, world: &World) -> Option<&'static Info> {
        world.round().map(|round| round.game.info())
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
        // The press still does what it would have done.
        if is_push(signal) || signal.pressed().is_some() {
            self.show.skip_count();
        }
        if is_back(signal, feedback) {
            return Reply::LeaveRound;
        }
        let Some((round, summary)) = finished_round(world) else { return Reply::Close };
        let buttons = self.buttons(round, summary, world);
        let Some(chosen) = self.picker.handle(signal, &layout::buttons(buttons.len()), feedback) else {
            return Reply::Nothing;
        };
        feedback.beep("confirm");
        self.press(buttons[chosen].0, round, summary, world)
    }

    fn tick(&mut self, _: &World, feedback: &mut Feedback) -> Reply {
        self.guard.tick();
        self.show.tick(feedback);
        Reply::Round(RoundRequest::Animate)
    }

    fn is_still(&self, world: &World) -> bool {
        self.show.is_still() && world.round_status().is_some_and(|status| status.motion == Motion::Still)
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        self.draw_covered(world, canvas);
        if self.later_page.is_none() {
            self.show.draw_particles(canvas);
        }
    }

    /// Without the confetti, which would hang in the air.
    fn draw_covered(&self, world: &World, canvas: &mut Canvas) {
        let Some((round, summary)) = finished_round(world) else { return };
        let info = round.game.info();
        match self.later_page {
            None => first_page::draw(round, summary, &self.show, world, canvas),
            Some(page) => later_pages::draw(page, round, summary, world, canvas),
        }
        let buttons = self.buttons(round, summary, world);
        for (index, (place, (_, label))) in layout::buttons(buttons.len()).into_iter().zip(buttons).enumerate() {
            theme::button(canvas, place, &label, Look::focused_if(index == self.picker.focus), info.accent);
        }
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        let would_go_on = self.picker.focus == 0 && world.round().is_some_and(|round| round.session.has_reprieve());
        let select = if would_go_on { Hint { label: text::GO_ON_UNRANKED, ..SELECT_HINT } } else { SELECT_HINT };
        let choosing = [Hint { commands: &[menu::LEFT, menu::RIGHT], ..MOVE_HINT }, select];
        choosing.into_iter().chain(restart_hint(world)).chain([Hint::new(&[menu::BACK], way_out(world))]).collect()
    }
}
