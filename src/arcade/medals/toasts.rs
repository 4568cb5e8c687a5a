//! News of medals, shown in turn in the bottom bar. It covers no game, and takes no input.

use std::collections::VecDeque;

use super::{awarding::Award, gifts::GIFTS, picture};
use crate::{
    arcade::world::World,
    games::Metal,
    raster::{Canvas, Point, Rect, TextStyle, ease, palette::*},
    text::medals as text,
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

struct Toast {
    words: String,
    /// News of the lobby has none.
    metal: Option<Metal>,
}

#[derive(Default)]
pub struct Toasts {
    waiting: VecDeque<Toast>,
    /// Of the first. At 0 it is not on show yet.
    age: u32,
}

impl Toasts {
    /// In a match, it says whose medal it is.
    pub fn add(&mut self, Award { person, medal, total }: Award, world: &World) {
        let words = match world.data.player(person).filter(|_| world.seats.is_match()) {
            Some(player) => {
                text::ToastFor { name: name::fit(player.name(), NAME_WIDTH, STYLE), medal: medal.title }.text()
            }
            None => text::Toast { medal: medal.title }.text(),
        };
        self.waiting.push_back(Toast { words, metal: Some(medal.metal) });
        let gift = GIFTS.iter().find(|gift| gift.medals == total && person == world.data.person());
        self.waiting
            .extend(gift.map(|gift| Toast { words: text::ToastOfGift { gift: gift.name }.text(), metal: None }));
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
        match toast.metal {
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
        let width = MARGINS.0 + STYLE.width(&toast.words) + MARGINS.1;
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
        match toast.metal {
            Some(_) => canvas.sprite_centered(picture::small(toast.metal), emblem),
            None => theme::icon(canvas, Icon::House, emblem, GOLD),
        }
        canvas.label(&toast.words, plate.offset(MARGINS.0, 0), STYLE);
    }
}
