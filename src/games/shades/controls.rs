//! Turns keys, sticks and clicks into moves of the cursor, and into picks.

use super::{assets::SOUNDS, holds::Holds, layout::grid::Grid};
use crate::{
    games::Play,
    input::{Input, Pointer, Signal, menu},
    raster::Point,
    rules::shades::{Action, Event, Shades},
    text::shades as text,
    ui::Hint,
};

pub const HINTS: &[Hint] = &[Hint::new(menu::DIRECTIONS, text::BAR_MOVE), Hint::new(&[menu::CONFIRM], text::BAR_PICK)];

/// A miss within this many ticks and pixels of a find is the rest of a double click, and is ignored.
const DOUBLE_CLICK_TICKS: u32 = 12;
const DOUBLE_CLICK_PIXELS: i32 = 2;

/// Takes an action, or beeps if the rules refuse it.
pub fn act(action: Action, play: &mut Play<Shades>) {
    if play.act(action).is_err() {
        play.feedback.beep("refuse");
    }
}

/// Lets the rules move the odd tile, so that pausing buys no time to look for it.
pub fn resume(play: &mut Play<Shades>) {
    act(Action::Resume, play);
}

pub struct Cursor {
    /// A point rather than a tile, so that it stays put when the grid grows.
    aim: Point,
    holds: Holds,
    recent_find: Option<RecentFind>,
}

impl Cursor {
    /// On the middle tile.
    pub fn new(rules: &Shades) -> Self {
        let grid = Grid::of(rules);
        let halfway = (grid.side - 1) / 2;
        let aim = grid.rect(grid.beside(0, (halfway, halfway))).center();
        Self { aim, holds: Holds::default(), recent_find: None }
    }

    pub fn aim(&self) -> Point {
        self.aim
    }

    pub fn control(&mut self, input: &Input, play: &mut Play<Shades>) {
        self.recent_find = self.recent_find.and_then(RecentFind::a_tick_later);
        for signal in &input.signals {
            self.handle(signal, play);
        }
        for direction in self.holds.tick(input, Grid::of(play.rules())).into_iter().filter_map(|held| held.direction())
        {
            self.step(direction, play);
        }
    }

    /// Goes to a tile that was picked. Only in a replay is it not there already.
    pub fn follow(&mut self, event: &Event) {
        let (Event::Found { stage, tile, .. } | Event::Missed { stage, tile }) = *event else { return };
        let grid = Grid::of_stage(stage);
        if grid.nearest(self.aim) != tile {
            self.aim = grid.rect(tile).center();
        }
    }

    /// Moves by one tile, wrapping at the edges.
    pub fn step(&mut self, direction: (i32, i32), play: &mut Play<Shades>) {
        let grid = Grid::of(play.rules());
        self.aim = grid.rect(grid.beside(grid.nearest(self.aim), direction)).center();
        play.feedback.play(SOUNDS.get("step"));
    }

    fn handle(&mut self, signal: &Signal, play: &mut Play<Shades>) {
        let grid = Grid::of(play.rules());
        match (signal, signal.pressed()) {
            (&Signal::Pointer(Pointer::Moved(point)), _) => self.aim = point,
            (&Signal::Pointer(Pointer::Down(point)), _) => {
                self.aim = point;
                if let Some(tile) = grid.tile_at(point) {
                    self.pick(tile, play);
                }
            }
            (_, Some(menu::CONFIRM)) => self.pick(grid.nearest(self.aim), play),
            (_, command) => {
                if let Some(direction) = command.and_then(|command| command.direction()) {
                    self.step(direction, play);
                }
            }
        }
    }

    fn pick(&mut self, tile: usize, play: &mut Play<Shades>) {
        if tile == play.rules().stage().tile {
            self.recent_find = Some(RecentFind { at: self.aim, ticks_left: DOUBLE_CLICK_TICKS });
        } else if self.recent_find.is_some_and(|find| find.is_near(self.aim)) {
            return;
        }
        act(Action::Pick(tile), play);
    }
}

/// Where the odd tile was just found, for as long as another click there could be part of the same one.
#[derive(Clone, Copy)]
struct RecentFind {
    at: Point,
    ticks_left: u32,
}

impl RecentFind {
    fn a_tick_later(self) -> Option<Self> {
        Some(Self { ticks_left: self.ticks_left.checked_sub(1)?, ..self })
    }

    fn is_near(self, point: Point) -> bool {
        (self.at.x - point.x).abs().max((self.at.y - point.y).abs()) <= DOUBLE_CLICK_PIXELS
    }
}
