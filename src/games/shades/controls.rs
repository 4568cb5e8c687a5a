//! The cursor, moved by a person or by the bot.

use super::{OddShade, assets::SOUNDS, layout::Grid};
use crate::{
    games::PlayOf,
    input::{Input, Pointer, Signal, menu},
    raster::Point,
    rules::shades::{Action, Bot, Shades},
};

/// The ticks between the steps of a held direction. The last one goes on.
const STEP_WAITS: [u32; 8] = [13, 6, 5, 5, 4, 4, 4, 3];
/// A lap of a small grid takes at least this many ticks, so that the cursor can be stopped.
const SHORTEST_LAP: u32 = 40;

/// A second pick within this many ticks and pixels of a find is the rest of a double click. No eye is so quick.
const DOUBLE_CLICK_TICKS: u32 = 12;
const DOUBLE_CLICK_PIXELS: i32 = 2;

/// The bot's pace, in ticks.
const BOT_REACTION: u32 = 36;
const BOT_STEP: u32 = 6;

pub fn act(play: &mut PlayOf<OddShade>, action: Action) {
    if play.act(action).is_err() {
        play.feedback.beep("refuse");
    }
}

fn grid(play: &PlayOf<OddShade>) -> Grid {
    Grid::of_stage(play.rules().stage_number())
}

/// How long a direction has been held.
#[derive(Clone, Copy, Default)]
struct Hold {
    repeats: usize,
    ticks_since_step: u32,
}

impl Hold {
    /// Counts a tick, and says whether a step is due.
    fn tick(&mut self, grid: Grid) -> bool {
        let wait = STEP_WAITS[self.repeats.min(STEP_WAITS.len() - 1)].max(SHORTEST_LAP / grid.side as u32);
        self.ticks_since_step += 1;
        let is_due = self.ticks_since_step >= wait;
        if is_due {
            *self = Self { repeats: self.repeats + 1, ticks_since_step: 0 };
        }
        is_due
    }
}

pub struct Cursor {
    /// A point rather than a tile, so that it stays put when the grid grows.
    pub aim: Point,
    /// One for each of [`menu::DIRECTIONS`].
    holds: [Hold; 4],
    /// Where the odd tile was just found, and the ticks left in which a pick there is no miss.
    found: Option<(Point, u32)>,
}

impl Cursor {
    pub fn new(rules: &Shades) -> Self {
        let grid = Grid::of_stage(rules.stage_number());
        let halfway = (grid.side - 1) / 2;
        Self { aim: grid.rect(grid.beside(0, (halfway, halfway))).center(), holds: Default::default(), found: None }
    }

    pub fn control(&mut self, input: &Input, play: &mut PlayOf<OddShade>) {
        self.found = self.found.and_then(|(at, ticks)| Some((at, ticks.checked_sub(1)?)));
        for signal in &input.signals {
            self.handle(signal, play);
        }
        for (index, &command) in menu::DIRECTIONS.iter().enumerate() {
            let is_fresh = input.signals.iter().any(|signal| signal.pressed() == Some(command));
            if is_fresh || !input.is_held(command) {
                self.holds[index] = Hold::default();
            } else if let Some(direction) = command.direction()
                && self.holds[index].tick(grid(play))
            {
                self.step(direction, play);
            }
        }
    }

    /// Goes to a tile that was picked. Only in a replay is it not there already.
    pub fn follow(&mut self, stage: usize, tile: usize) {
        let grid = Grid::of_stage(stage);
        if grid.nearest(self.aim) != tile {
            self.aim = grid.rect(tile).center();
        }
    }

    fn handle(&mut self, signal: &Signal, play: &mut PlayOf<OddShade>) {
        match (signal, signal.pressed()) {
            (&Signal::Pointer(Pointer::Moved(point)), _) => self.aim = point,
            (&Signal::Pointer(Pointer::Down(point)), _) => {
                self.aim = point;
                if let Some(tile) = grid(play).tile_at(point) {
                    self.pick(tile, play);
                }
            }
            (_, Some(menu::CONFIRM)) => self.pick(grid(play).nearest(self.aim), play),
            (_, command) => {
                if let Some(direction) = command.and_then(|command| command.direction()) {
                    self.step(direction, play);
                }
            }
        }
    }

    fn pick(&mut self, tile: usize, play: &mut PlayOf<OddShade>) {
        let is_near =
            |(at, _): (Point, u32)| (at.x - self.aim.x).abs().max((at.y - self.aim.y).abs()) <= DOUBLE_CLICK_PIXELS;
        if tile == play.rules().stage().tile {
            self.found = Some((self.aim, DOUBLE_CLICK_TICKS));
        } else if self.found.is_some_and(is_near) {
            return;
        }
        act(play, Action::Pick(tile));
    }

    fn step(&mut self, direction: (i32, i32), play: &mut PlayOf<OddShade>) {
        let grid = grid(play);
        self.aim = grid.rect(grid.beside(grid.nearest(self.aim), direction)).center();
        play.feedback.play(SOUNDS.get("step"));
    }
}

/// The bot's hand: it waits for its eye, then walks the cursor over. It starts afresh on each grid.
#[derive(Default)]
pub struct Autopilot {
    bot: Bot,
    ticks: u32,
}

impl Autopilot {
    pub fn drive(&mut self, cursor: &mut Cursor, play: &mut PlayOf<OddShade>) {
        self.ticks += 1;
        if self.ticks < BOT_REACTION || !self.ticks.is_multiple_of(BOT_STEP) {
            return;
        }
        let Some(tile) = self.bot.spotted() else { return self.bot.glance(play.rules()) };
        let grid = grid(play);
        let (from, to) = (grid.place(grid.nearest(cursor.aim)), grid.place(tile));
        if from == to {
            act(play, Action::Pick(tile));
        } else {
            cursor.step(((to.x - from.x).signum(), (to.y - from.y).signum()), play);
        }
    }
}
