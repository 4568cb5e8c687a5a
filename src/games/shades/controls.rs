//! Turns keys, sticks and clicks into moves of the cursor, and into picks.

use super::{
    assets::SOUNDS,
    holds::Holds,
    layout::{grid::Grid, stage::BOARD},
};
use crate::{
    games::Play,
    input::{Input, Pointer, Signal, menu},
    raster::Point,
    rules::{
        Rules,
        shades::{
            Action, Event, Shades,
            eye::{self, Eye},
        },
    },
    text::shades as text,
    ui::Hint,
};

pub const HINTS: &[Hint] = &[Hint::new(menu::DIRECTIONS, text::BAR_MOVE), Hint::new(&[menu::CONFIRM], text::BAR_PICK)];

/// A miss within this many ticks and pixels of a pick that changed the board is the rest of a double click, and is ignored.
const DOUBLE_CLICK_TICKS: u32 = 12;
const DOUBLE_CLICK_PIXELS: i32 = 2;

/// Rules that are played with one cursor on one grid.
pub trait Board: Rules {
    /// Whether a wrong tile brings the next board too.
    const MISS_MOVES_ON: bool;

    fn grid(&self) -> Grid;
    fn odd_tile(&self) -> usize;
    fn pick_of(tile: usize) -> Self::Action;
}

impl Board for Shades {
    const MISS_MOVES_ON: bool = false;

    fn grid(&self) -> Grid {
        Grid::of(self)
    }

    fn odd_tile(&self) -> usize {
        self.stage().tile
    }

    fn pick_of(tile: usize) -> Action {
        Action::Pick(tile)
    }
}

impl Board for Eye {
    const MISS_MOVES_ON: bool = true;

    fn grid(&self) -> Grid {
        Grid::new(BOARD, eye::SIDE)
    }

    fn odd_tile(&self) -> usize {
        self.board().tile
    }

    fn pick_of(tile: usize) -> eye::Action {
        eye::Action::Pick(tile)
    }
}

/// Takes an action, or beeps if the rules refuse it.
fn act<R: Rules>(action: R::Action, play: &mut Play<R>) {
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
    recent_pick: Option<RecentPick>,
}

impl Cursor {
    /// On the middle tile.
    pub fn new(rules: &impl Board) -> Self {
        let grid = rules.grid();
        let halfway = (grid.side - 1) / 2;
        let aim = grid.rect(grid.beside(0, (halfway, halfway))).center();
        Self { aim, holds: Holds::default(), recent_pick: None }
    }

    pub fn aim(&self) -> Point {
        self.aim
    }

    pub fn control(&mut self, input: &Input, play: &mut Play<impl Board>) {
        self.recent_pick = self.recent_pick.and_then(RecentPick::a_tick_later);
        for signal in &input.signals {
            self.handle(signal, play);
        }
        for direction in self.holds.tick(input, play.rules().grid()).into_iter().filter_map(|held| held.direction()) {
            self.step(direction, play);
        }
    }

    pub fn follow(&mut self, event: &Event) {
        if let Event::Found { stage, tile, .. } | Event::Missed { stage, tile } = *event {
            self.go_to(tile, Grid::of_stage(stage));
        }
    }

    /// Goes to a tile that was picked. Only in a replay is it not there already.
    pub fn go_to(&mut self, tile: usize, grid: Grid) {
        if grid.nearest(self.aim) != tile {
            self.aim = grid.rect(tile).center();
        }
    }

    /// For a bot: takes a step towards `tile` or, once there, picks it. Says whether it has picked.
    pub fn go_and_pick<B: Board>(&mut self, tile: usize, play: &mut Play<B>) -> bool {
        let grid = play.rules().grid();
        let (from, to) = (grid.place(grid.nearest(self.aim)), grid.place(tile));
        if from == to {
            act(B::pick_of(tile), play);
        } else {
            self.step(((to.x - from.x).signum(), (to.y - from.y).signum()), play);
        }
        from == to
    }

    /// Moves by one tile, wrapping at the edges.
    fn step(&mut self, direction: (i32, i32), play: &mut Play<impl Board>) {
        let grid = play.rules().grid();
        self.aim = grid.rect(grid.beside(grid.nearest(self.aim), direction)).center();
        play.feedback.play(SOUNDS.get("step"));
    }

    fn handle(&mut self, signal: &Signal, play: &mut Play<impl Board>) {
        let grid = play.rules().grid();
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

    fn pick<B: Board>(&mut self, tile: usize, play: &mut Play<B>) {
        let is_odd = tile == play.rules().odd_tile();
        // Where a miss moves on, a lucky second click would pass for something seen.
        if (!is_odd || B::MISS_MOVES_ON) && self.recent_pick.is_some_and(|pick| pick.is_near(self.aim)) {
            return;
        }
        if is_odd || B::MISS_MOVES_ON {
            self.recent_pick = Some(RecentPick { at: self.aim, ticks_left: DOUBLE_CLICK_TICKS });
        }
        act(B::pick_of(tile), play);
    }
}

/// Where a pick has just changed the board, for as long as another click there could be part of the same one.
#[derive(Clone, Copy)]
struct RecentPick {
    at: Point,
    ticks_left: u32,
}

impl RecentPick {
    fn a_tick_later(self) -> Option<Self> {
        Some(Self { ticks_left: self.ticks_left.checked_sub(1)?, ..self })
    }

    fn is_near(self, point: Point) -> bool {
        (self.at.x - point.x).abs().max((self.at.y - point.y).abs()) <= DOUBLE_CLICK_PIXELS
    }
}
