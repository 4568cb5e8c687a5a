//! The board of one day's dailies: what has the focus, and what a press does.

use jiff::civil::Date;
use serde_json::Value;

use super::{
    board_view,
    day::{Daily, Day, Offer},
    landing::Landing,
    layout,
    listing::Listing,
    report, share, stamp_art,
};
use crate::{
    arcade::{
        navigation::{Landmark, Layer, Reply, RoundRequest, Screen},
        screens::{
            name_tag::one_of_several,
            players::{Chooser, PLAYERS},
            shared::{BACK_HINT, MOVE_HINT, SELECT_HINT, draw_credit_line, is_back},
            starting::after_welcome,
        },
        world::World,
    },
    input::{Command, Pointer, Signal, menu},
    raster::{Canvas, Point, Rect, palette::VIOLETS},
    text::{Message, faces, today as text},
    ui::{
        Feedback, Hint, Picker,
        theme::{self, Look},
    },
};

/// The calendar opens boards, so the way to it is handed in and not imported.
type Opener = fn(&World) -> Reply;

/// Which day a board is of.
#[derive(Clone, Copy)]
enum Subject {
    /// Whichever day it is, with the way to the calendar.
    Today {
        open_calendar: Opener,
    },
    Past(Date),
}

#[derive(Clone, Copy)]
enum Button {
    Copy,
    Calendar(Opener),
}

pub struct Board {
    subject: Subject,
    day: Day,
    /// Over the tickets, and then the buttons.
    picker: Picker,
    landing: Option<Landing>,
    is_still: bool,
}

impl Board {
    pub(super) fn of_today(open_calendar: Opener, world: &World) -> Self {
        Self::new(Subject::Today { open_calendar }, world)
    }

    pub(super) fn of_past(day: Date, world: &World) -> Self {
        Self::new(Subject::Past(day), world)
    }

    fn new(subject: Subject, world: &World) -> Self {
        let date = if let Subject::Past(date) = subject { date } else { world.today };
        let day = Day::of(date, world);
        let mut board = Self { subject, day, picker: Picker::default(), landing: None, is_still: false };
        let is_begun = |daily: &Daily| daily.is_to_play() && daily.offer == Offer::Continue;
        let begun = board.day.dailies.iter().position(is_begun);
        board.focus_on_next(begun.unwrap_or(0), world);
        // On a past day it is then the only one that still counts.
        if date != world.today && begun.is_none() && board.day.extra.as_ref().is_some_and(is_begun) {
            board.picker.focus = board.day.dailies.len();
        }
        board
    }

    /// What starts or continues the next daily, if one is left to play.
    pub(super) fn play_next(&self, world: &World) -> Reply {
        let next = self.day.dailies.get(self.picker.focus).filter(|daily| daily.is_to_play());
        next.map_or(Reply::Nothing, |daily| self.take_offer(daily, world))
    }

    /// With none left to play it goes to the first button, if there is one.
    fn focus_on_next(&mut self, from: usize, world: &World) {
        let otherwise = if self.buttons(world).is_empty() { from } else { self.day.tickets().count() };
        self.picker.focus = self.day.next_to_play(from).unwrap_or(otherwise);
    }

    fn buttons(&self, world: &World) -> Vec<(Button, Message)> {
        let calendar = match self.subject {
            // A cabinet's guest has no past.
            Subject::Today { open_calendar } if world.data.keeps_saves() => Some(Button::Calendar(open_calendar)),
            _ => None,
        };
        let has_a_stamp = self.day.tickets().any(|daily| daily.stamp.counts());
        let buttons = [
            (world.policy().has_clipboard && has_a_stamp).then_some((Button::Copy, text::COPY_DAY)),
            calendar.map(|button| (button, text::CALENDAR)),
        ];
        buttons.into_iter().flatten().collect()
    }

    fn targets(&self, world: &World) -> Vec<Rect> {
        let slip = Vec::from_iter(self.day.extra.as_ref().map(|_| layout::SLIP));
        [layout::tickets(self.day.dailies.len()), slip, layout::buttons(self.buttons(world).len())].concat()
    }

    /// Starts afresh if midnight has passed. A clock that was put back can make a past day one that is to come.
    fn follow_date(&mut self, world: &World) -> Option<Reply> {
        match self.subject {
            Subject::Past(date) if date >= world.today => Some(Reply::Close),
            Subject::Today { .. } if self.day.date != world.today => {
                *self = Self::new(self.subject, world);
                Some(Reply::done(text::NEW_DAY))
            }
            _ => None,
        }
    }

    fn press(&self, button: Button, world: &World) -> Reply {
        match button {
            Button::Copy => Reply::copy(share::text(&self.day, world.today)),
            Button::Calendar(open) => open(world),
        }
    }

    fn take_offer(&self, &Daily { listing, offer, .. }: &Daily, world: &World) -> Reply {
        let (Listing { game, mode, .. }, day) = (listing, self.day.date);
        match offer {
            Offer::Play | Offer::Practice => {
                after_welcome(game, mode, world, move |_| Reply::Round(RoundRequest::StartDaily(game, mode, day)))
            }
            Offer::Continue => Reply::Round(RoundRequest::Resume(listing.slot(day))),
            Offer::Result => Reply::Round(RoundRequest::Reopen(game, mode, day)),
        }
    }

    fn draw_with(&self, landing: Option<&Landing>, world: &World, canvas: &mut Canvas) {
        board_view::draw(&self.day, self.picker.focus, landing, world, canvas);
        let buttons = self.buttons(world);
        let places = (self.day.tickets().count()..).zip(layout::buttons(buttons.len()));
        for ((index, place), (_, label)) in places.zip(buttons) {
            theme::button(canvas, place, &label, Look::focused_if(index == self.picker.focus), VIOLETS);
        }
        landing.iter().for_each(|landing| landing.draw_particles(canvas));
    }
}

fn asks_for_players(signal: &Signal, world: &World) -> bool {
    let is_click = matches!(signal, &Signal::Pointer(Pointer::Down(at)) if layout::PORTRAIT.inset(-4).contains(at));
    (is_click || signal.pressed() == Some(PLAYERS)) && one_of_several(world).is_some()
}

impl Screen for Board {
    fn name(&self) -> &'static str {
        match self.subject {
            Subject::Today { .. } => "today",
            Subject::Past(_) => "past-day",
        }
    }

    fn uses_start(&self) -> bool {
        matches!(self.subject, Subject::Today { .. })
    }

    fn landmark(&self) -> Option<Landmark> {
        Some(Landmark::BoardOfDailies)
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn has_blinds(&self) -> bool {
        true
    }

    fn day_on_show(&self, world: &World) -> Option<Value> {
        Some(report::of(&self.day, world.today))
    }

    fn commands(&self, _: &World) -> Vec<Command> {
        [menu::ALL, &[PLAYERS]].concat()
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) {
            return Reply::Close;
        }
        // A press that was meant for yesterday's board must not use up one of today's tries.
        if let Some(reply) = self.follow_date(world) {
            return reply;
        }
        if asks_for_players(signal, world) {
            return Reply::Beep("page").then(Chooser::open(world));
        }
        let starts = (signal.pressed() == Some(menu::PAUSE)).then_some(self.picker.focus);
        let Some(chosen) = starts.or(self.picker.handle(signal, &self.targets(world), feedback)) else {
            return Reply::Nothing;
        };
        feedback.beep("confirm");
        match self.day.tickets().nth(chosen) {
            Some(daily) => self.take_offer(daily, world),
            None => self.press(self.buttons(world)[chosen - self.day.tickets().count()].0, world),
        }
    }

    fn tick(&mut self, world: &World, feedback: &mut Feedback) -> Reply {
        self.is_still = self.landing.is_none();
        self.landing.take_if(|landing| landing.is_over());
        self.landing.iter_mut().for_each(|landing| landing.tick(feedback));
        self.follow_date(world).unwrap_or(Reply::Nothing)
    }

    /// A daily may have been played, somebody else may be playing, and the operator may have changed what is offered.
    fn uncovered(&mut self, world: &World) -> Reply {
        let now = Day::of(self.day.date, world);
        let before = std::mem::replace(&mut self.day, now);
        let games = |day: &Day| Vec::from_iter(day.tickets().map(|daily| daily.listing.info().id));
        if before.person != self.day.person || games(&before) != games(&self.day) {
            *self = Self::new(self.subject, world);
            return Reply::Nothing;
        }
        self.landing = None;
        let is_new = |(_, (old, new)): &(usize, (&Daily, &Daily))| old.stamp != new.stamp && !new.is_to_play();
        let changed = before.tickets().zip(self.day.tickets()).enumerate().find(is_new);
        if let Some((place, old)) = changed.map(|(place, (old, _))| (place, old.stamp)) {
            let on_ticket = |ticket: &Rect| Point::new(ticket.center().x, ticket.y + layout::STAMP.y);
            let center = layout::tickets(self.day.dailies.len()).get(place).map_or(layout::SLIP_STAMP, on_ticket);
            let area = Rect::around(center, stamp_art::LARGE, stamp_art::LARGE);
            let completes_day = self.day.is_complete() && place < self.day.dailies.len();
            self.landing = Some(Landing::new(place, old, area, completes_day, world.is_calm()));
            self.focus_on_next(place, world);
        }
        self.picker.focus = self.picker.focus.min(self.targets(world).len().saturating_sub(1));
        self.follow_date(world).unwrap_or(Reply::Nothing)
    }

    fn is_still(&self, _: &World) -> bool {
        self.is_still
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        self.draw_with(self.landing.as_ref(), world, canvas);
    }

    /// A stamp would hang in the air.
    fn draw_covered(&self, world: &World, canvas: &mut Canvas) {
        self.draw_with(None, world, canvas);
    }

    fn draw_in_bar(&self, world: &World, canvas: &mut Canvas) {
        draw_credit_line(world, canvas);
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        let offer = self.day.tickets().nth(self.picker.focus).map(|daily| daily.offer.label());
        [MOVE_HINT, offer.map_or(SELECT_HINT, |label| Hint::new(&[menu::CONFIRM], label))]
            .into_iter()
            .chain(one_of_several(world).map(|_| Hint::new(&[PLAYERS], faces::SWITCH_PLAYER)))
            .chain([BACK_HINT])
            .collect()
    }
}
