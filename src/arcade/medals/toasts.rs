//! News of medals, in the bottom bar. What is waiting is gathered, so that it does not trail on.
//! It covers no game, and takes no input.

use std::collections::VecDeque;

use super::{awarding::Award, gifts::GIFTS, picture};
use crate::{
    arcade::{data::Person, world::World},
    games::{Medal, Metal},
    raster::{Canvas, Point, Rect, TextStyle, ease, palette::*},
    text::{Message, all_of, medals as text},
    ui::{
        BAR, Feedback, name,
        theme::{self, BODY, Icon},
    },
};

/// It ends short of Back or Pause, at the bar's right.
const AREA: Rect = Rect::new(0, BAR.y, BAR.w - 88, BAR.h);
/// Before and after its words.
const MARGINS: (i32, i32) = (23, 8);
const NAME_WIDTH: i32 = 120;
const STYLE: TextStyle = BODY.color(CREAM);
const SLIDE: u32 = 8;
const GLEAM: u32 = 40;
const GLEAM_WIDTH: i32 = 16;
const TICKS: u32 = 170;

enum Toast {
    /// In a match it has a `name`, to say whose they are.
    Medals {
        person: Person,
        name: Option<String>,
        finest: &'static Medal,
        others: usize,
    },
    Gifts(Vec<Message>),
}

impl Toast {
    /// Takes in `other` if it is news of the same kind, and otherwise gives it back.
    fn gather(&mut self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Medals { person, finest, others, .. }, Self::Medals { person: whose, finest: medal, .. })
                if *person == whose =>
            {
                *others += 1;
                if medal.metal > finest.metal {
                    *finest = medal;
                }
            }
            (Self::Gifts(gifts), Self::Gifts(more)) => gifts.extend(more),
            (_, other) => return Some(other),
        }
        None
    }

    fn words(&self) -> String {
        match *self {
            Self::Medals { name: None, finest, others, .. } => text::Toast { medal: finest.title, others }.text(),
            Self::Medals { name: Some(ref name), finest, others, .. } => {
                text::ToastFor { name, medal: finest.title, others }.text()
            }
            Self::Gifts(ref gifts) => {
                text::ToastOfGift { gift: all_of(gifts.iter().map(|&gift| String::from(gift))) }.text()
            }
        }
    }

    /// News of the lobby has none.
    fn metal(&self) -> Option<Metal> {
        if let Self::Medals { finest, .. } = self { Some(finest.metal) } else { None }
    }
}

#[derive(Default)]
pub struct Toasts {
    waiting: VecDeque<Toast>,
    /// Of the first. At 0 it is not on show yet.
    age: u32,
}

impl Toasts {
    pub fn add(&mut self, Award { person, medal, total }: Award, world: &World) {
        let player = world.data.player(person).filter(|_| world.seats.is_match());
        let name = player.map(|player| name::fit(player.name(), NAME_WIDTH, STYLE));
        self.queue(Toast::Medals { person, name, finest: medal, others: 0 });
        if let Some(gift) = GIFTS.iter().find(|gift| gift.medals == total && person == world.data.person()) {
            self.queue(Toast::Gifts(vec![gift.name]));
        }
    }

    /// The one on show is left as it is.
    fn queue(&mut self, toast: Toast) {
        let shown = usize::from(self.is_showing());
        let ungathered = self.waiting.iter_mut().skip(shown).try_fold(toast, |toast, waiting| waiting.gather(toast));
        self.waiting.extend(ungathered);
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn is_showing(&self) -> bool {
        self.age > 0
    }

    /// Moves on, and says whether the picture changed. None begins while it would give away what a game is still showing.
    pub fn tick(&mut self, is_in_suspense: bool, feedback: &mut Feedback) -> bool {
        let Some(toast) = self.waiting.front().filter(|_| self.is_showing() || !is_in_suspense) else { return false };
        match toast.metal() {
            _ if self.is_showing() => {}
            Some(metal) => feedback.beep_higher("medal", 2 * metal as i32),
            None => feedback.beep("gift"),
        }
        self.age += 1;
        if self.age == TICKS {
            self.waiting.pop_front();
            self.age = 0;
        }
        self.age <= GLEAM || self.age >= TICKS - SLIDE
    }

    pub fn draw(&self, is_calm: bool, canvas: &mut Canvas) {
        let Some(toast) = self.waiting.front().filter(|_| self.is_showing()) else { return };
        let risen = if is_calm { 1.0 } else { ease::ease_out(ease::progress(self.age.min(TICKS - self.age), SLIDE)) };
        let words = toast.words();
        let width = MARGINS.0 + STYLE.width(&words) + MARGINS.1;
        let plate = Rect { x: AREA.right() - width, y: AREA.y + ease::mix(AREA.h, 0, risen), w: width, h: AREA.h };
        let canvas = &mut canvas.clipped(AREA);
        canvas.fill(Rect { x: plate.x - 3, w: plate.w + 3, ..plate }, VOID);
        canvas.fill_rounded(plate, GOLD);
        canvas.fill_rounded(plate.inset(1), PLUM);
        if self.age < GLEAM && !is_calm {
            let x = ease::mix(plate.x - GLEAM_WIDTH, plate.right(), ease::progress(self.age, GLEAM));
            canvas.blend(Rect { x, w: GLEAM_WIDTH, ..plate }.intersect(plate.inset(1)), GOLD, 40);
        }
        let emblem = Point::new(plate.x + MARGINS.0 / 2, plate.center().y);
        match toast.metal() {
            metal @ Some(_) => canvas.sprite_centered(picture::small(metal), emblem),
            None => theme::icon(canvas, Icon::House, emblem, GOLD),
        }
        canvas.label(&words, plate.offset(MARGINS.0, 0), STYLE);
    }
}
