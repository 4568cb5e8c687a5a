//! The calendar: a cursor over past days, any of which opens its board.

use jiff::{Span, ToSpan, civil::Date};
use serde_json::Value;

use super::{board::Board, calendar_view, day::Day, layout, month::Month, report};
use crate::{
    arcade::{
        navigation::{Layer, Reply, Screen},
        round::FIRST_DAILY,
        screens::shared::{BACK_HINT, MOVE_HINT, is_back},
        world::World,
    },
    input::{Pointer, Signal, menu},
    raster::{Canvas, Point},
    text::today as text,
    ui::{Feedback, Hint, touch},
};

pub struct Calendar {
    month: Month,
    /// Always in `month`, and never after today.
    cursor: Date,
    /// The month's name has the focus, and Left and Right turn the page.
    is_at_heading: bool,
    is_still: bool,
}

impl Calendar {
    pub fn new(world: &World) -> Self {
        Self { month: Month::around(world.today, world), cursor: world.today, is_at_heading: false, is_still: false }
    }

    /// Goes as near to `date` as there are dailies, and says whether that was a move.
    fn go_to(&mut self, date: Date, world: &World) -> bool {
        let date = date.max(FIRST_DAILY).min(world.today);
        if date.first_of_month() != self.month.first || world.today != self.month.today {
            self.month = Month::around(date, world);
        }
        std::mem::replace(&mut self.cursor, date) != date
    }

    fn step(&mut self, span: Span, world: &World) -> Reply {
        let first = self.month.first;
        match self.go_to(self.cursor.saturating_add(span), world) {
            true if first != self.month.first => Reply::Beep("page"),
            true => Reply::Beep("move"),
            false => Reply::Beep("refuse"),
        }
    }

    fn turn_page(&mut self, months: i32, world: &World) -> Reply {
        if self.month.has_neighbour(months) { self.step(months.months(), world) } else { Reply::Beep("refuse") }
    }

    fn steer(&mut self, (dx, dy): (i32, i32), world: &World) -> Reply {
        let is_in_top_row = self.cursor.day() <= 7;
        match (self.is_at_heading, dy) {
            (true, 0) => self.turn_page(dx, world),
            (true, _) => {
                self.is_at_heading = false;
                Reply::Beep("move")
            }
            (false, -1) if is_in_top_row => {
                self.is_at_heading = true;
                Reply::Beep("move")
            }
            (false, _) => self.step((dx + 7 * dy).days(), world),
        }
    }

    /// Puts the cursor on the day at `point`, and says whether there is one.
    fn point_at(&mut self, point: Point, world: &World, feedback: &mut Feedback) -> bool {
        let leaf = self.month.leaves.iter().find(|leaf| leaf.place.contains(point) && leaf.date <= world.today);
        let Some(date) = leaf.map(|leaf| leaf.date) else { return false };
        if self.go_to(date, world) | std::mem::take(&mut self.is_at_heading) {
            feedback.beep("move");
        }
        true
    }

    /// Today's board is the one beneath.
    fn open_day(&self, world: &World) -> Reply {
        let is_today = self.cursor >= world.today;
        Reply::Beep("confirm").then(if is_today {
            Reply::Close
        } else {
            Reply::open(Board::of_past(self.cursor, world))
        })
    }
}

impl Screen for Calendar {
    fn name(&self) -> &'static str {
        "calendar"
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn has_blinds(&self) -> bool {
        true
    }

    fn day_on_show(&self, world: &World) -> Option<Value> {
        Some(report::of(&Day::of(self.cursor, world), world.today))
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) {
            return Reply::Close;
        }
        let is_confirm = matches!(signal.pressed(), Some(menu::CONFIRM | menu::PAUSE));
        match *signal {
            Signal::Pointer(Pointer::Down(at)) if touch::reaches(layout::EARLIER_MONTH, at) => {
                self.turn_page(-1, world)
            }
            Signal::Pointer(Pointer::Down(at)) if touch::reaches(layout::LATER_MONTH, at) => self.turn_page(1, world),
            Signal::Pointer(Pointer::Down(at)) if self.point_at(at, world, feedback) => self.open_day(world),
            Signal::Pointer(Pointer::Moved(at)) => {
                self.point_at(at, world, feedback);
                Reply::Nothing
            }
            Signal::Pointer(Pointer::Wheel(notches)) if notches != 0 => self.turn_page(notches.signum(), world),
            _ if is_confirm && self.is_at_heading => self.steer((0, 1), world),
            _ if is_confirm => self.open_day(world),
            _ => signal.stepped().and_then(|step| step.direction()).map_or(Reply::Nothing, |to| self.steer(to, world)),
        }
    }

    fn tick(&mut self, world: &World, _: &mut Feedback) -> Reply {
        self.is_still = self.month.today == world.today;
        self.go_to(self.cursor, world);
        Reply::Nothing
    }

    fn uncovered(&mut self, world: &World) -> Reply {
        self.month = Month::around(self.cursor, world);
        Reply::Nothing
    }

    fn is_still(&self, _: &World) -> bool {
        self.is_still
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        calendar_view::draw(&self.month, (!self.is_at_heading).then_some(self.cursor), world, canvas);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        if self.is_at_heading {
            let turn = Hint::new(&[menu::LEFT, menu::RIGHT], text::CHANGE_MONTH);
            vec![turn, Hint::new(&[menu::DOWN], text::CHOOSE_DAY), BACK_HINT]
        } else {
            vec![MOVE_HINT, Hint::new(&[menu::CONFIRM], text::OPEN_DAY), BACK_HINT]
        }
    }
}
