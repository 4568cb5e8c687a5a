//! Short messages, shown in turn in the bottom bar, where they cover no game.
//! A passer-by needs the bar's controls, so a cabinet has them at the top instead.

use std::collections::VecDeque;

use crate::{
    raster::{Canvas, Point, Rect, palette::*},
    ui::{
        BAR,
        theme::{self, Icon, LABEL},
    },
};

/// More than this many waiting are dropped from the screen, though not from the log.
const MAX_WAITING: usize = 8;
/// The bar's right end stays free for Back or Pause.
const AREA: Rect = Rect::new(0, BAR.y + 1, BAR.w - 88, BAR.h - 1);
const TEXT: Rect = Rect::new(22, AREA.y, AREA.w - 26, AREA.h);

pub enum Notice {
    /// Something went as asked.
    Done(String),
    /// The player must do something else first.
    Advice(String),
    /// Something went wrong. It goes to the log and to stderr too.
    Problem(String),
}

#[derive(Default)]
pub struct Notices {
    is_at_top: bool,
    waiting: VecDeque<(Icon, String)>,
    age: usize,
    /// Problems that stderr has not been told of yet.
    unprinted: Vec<String>,
}

impl Notices {
    pub fn new(is_cabinet: bool) -> Self {
        Self { is_at_top: is_cabinet, ..Self::default() }
    }

    fn area_of(&self, message: &str) -> Rect {
        let width = TEXT.x + LABEL.width(message) + 8;
        if self.is_at_top { Rect::new((BAR.w - width) / 2, 0, width, AREA.h) } else { AREA }
    }

    /// Drops the answers to the player, which would be stale by the time that they could be shown.
    pub fn keep_only_warnings(&mut self) {
        self.waiting.retain(|(icon, _)| *icon == Icon::Warning);
    }

    pub fn add(&mut self, notice: Notice) {
        match notice {
            Notice::Done(message) => self.interject(Icon::Check, &message),
            Notice::Advice(message) => self.interject(Icon::Bulb, &message),
            Notice::Problem(message) => {
                self.queue(Icon::Warning, &message);
                self.unprinted.push(message);
            }
        }
    }

    /// An answer to the player comes at once, in place of earlier answers and before any warnings.
    fn interject(&mut self, icon: Icon, message: &str) {
        self.keep_only_warnings();
        self.waiting.push_front((icon, LABEL.shorten(message, TEXT.w)));
        self.age = 0;
    }

    fn queue(&mut self, icon: Icon, message: &str) {
        let room = MAX_WAITING.saturating_sub(self.waiting.len());
        self.waiting.extend(LABEL.wrap(message, TEXT.w).into_iter().take(room).map(|line| (icon, line.to_owned())));
    }

    pub fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unprinted)
    }

    /// Moves on, and says whether the picture changed.
    pub fn tick(&mut self) -> bool {
        let Some((_, message)) = self.waiting.front() else { return false };
        self.age += 1;
        // Long enough to read.
        if self.age > 90 + 3 * message.len() {
            self.waiting.pop_front();
            self.age = 0;
        }
        self.age <= 1
    }

    pub fn covers(&self, point: Point) -> bool {
        self.waiting.front().is_some_and(|(_, message)| self.area_of(message).contains(point))
    }

    pub fn dismiss(&mut self) {
        self.waiting.pop_front();
        self.age = 0;
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some((icon, message)) = self.waiting.front() {
            let area = self.area_of(message);
            canvas.fill(area, INDIGO);
            theme::icon(
                canvas,
                *icon,
                Point::new(area.x + 11, area.center().y),
                if *icon == Icon::Check { GREEN } else { GOLD },
            );
            canvas.label(message, Rect { x: area.x + TEXT.x, ..area }, LABEL.color(WHITE));
        }
    }
}
