//! Steering by finger or mouse. A gesture becomes the presses that it stands for, so every rule of handling holds for it.

use std::{borrow::Cow, collections::VecDeque};

use crate::{
    games::blocks::{
        info::commands::{HARD_DROP, HOLD, LEFT, RIGHT, SOFT_DROP, TURN_LEFT, TURN_RIGHT},
        layout::{grid::TileSize, stage::Side},
    },
    input::{Command, Device, Edge, Input, Pointer, Signal},
    raster::Point,
    rules::blocks::{Blocks, Goal, classic::REPEAT_RATE},
};

/// The piece keeps pace with the finger.
const CELL: i32 = TileSize::Large.side();
/// A touch that wanders no further, and lasts no longer, is a tap.
const TAP_REACH: i32 = 9;
const TAP_TICKS: u32 = 30;
/// A finger that lifts after going this far up or down in so few ticks has flicked.
const FLICK_REACH: i32 = 30;
const FLICK_TICKS: usize = 10;
/// The most cells that one movement can ask for, which is more than the field has.
const MOST_CELLS: i32 = 24;

/// From a finger's going down to its lifting.
struct Stroke {
    origin: Point,
    at: Point,
    /// Where it was at the start of each of the latest ticks.
    trail: VecDeque<Point>,
    /// Movement that has not yet made a whole cell.
    unspent: Point,
    age: u32,
    has_wandered: bool,
    /// How many pieces had locked when it began. It may move a later piece sideways, but never drops or turns it.
    pieces: u32,
}

impl Stroke {
    fn new(at: Point, pieces: u32) -> Self {
        Self { origin: at, at, trail: [at].into(), unspent: Point::default(), age: 0, has_wandered: false, pieces }
    }

    fn tick(&mut self) {
        self.age = self.age.saturating_add(1);
        self.trail.push_front(self.at);
        self.trail.truncate(FLICK_TICKS);
    }

    /// Each movement counts along one axis only, or a slanting flick would shift the piece as it dropped.
    fn drag(&mut self, to: Point) -> Vec<Command> {
        let (dx, dy) = (to.x - self.at.x, to.y - self.at.y);
        self.at = to;
        self.has_wandered |= (to.x - self.origin.x).abs().max((to.y - self.origin.y).abs()) > TAP_REACH;
        let moved = if dx.abs() >= dy.abs() { self.unspent.offset(dx, 0) } else { self.unspent.offset(0, dy) };
        let (columns, rows) = (moved.x / CELL, moved.y.max(0) / CELL);
        self.unspent = Point::new(moved.x % CELL, moved.y.max(0) % CELL);
        let repeat = |command, cells: i32| std::iter::repeat_n(command, cells.abs().min(MOST_CELLS) as usize);
        repeat(if columns < 0 { LEFT } else { RIGHT }, columns).chain(repeat(SOFT_DROP, rows)).collect()
    }

    fn lift(&self) -> Option<Command> {
        if !self.has_wandered {
            return (self.age <= TAP_TICKS).then_some(TURN_RIGHT);
        }
        // From the latest place that is far enough, so that a drag which runs straight into a flick still ends in one.
        let from = self.trail.iter().find(|from| (self.at.y - from.y).abs() >= FLICK_REACH)?;
        let (dx, dy) = (self.at.x - from.x, self.at.y - from.y);
        (dy.abs() > dx.abs()).then_some(if dy > 0 { HARD_DROP } else { HOLD })
    }
}

#[derive(Default)]
pub struct Gestures {
    stroke: Option<Stroke>,
    classic: ClassicPace,
}

impl Gestures {
    /// A tick's `input` from `seat`, with the presses that its pointer stands for.
    pub fn translate<'a>(&mut self, input: &'a Input, game: &Blocks, seat: usize) -> Cow<'a, Input> {
        self.stroke.iter_mut().for_each(Stroke::tick);
        let (mut commands, pieces) = (Vec::new(), game.players()[seat].figures.pieces);
        for signal in &input.signals {
            if let &Signal::Pointer(pointer) = signal {
                commands.extend(self.follow(pointer, pieces, Side::of(game, seat)));
            }
        }
        if game.terms().goal == Goal::Classic {
            self.classic.pace(&mut commands, pieces);
        }
        if commands.is_empty() {
            return Cow::Borrowed(input);
        }
        let mut input = input.clone();
        for command in commands {
            let edges = [Edge::Pressed, Edge::Released];
            input.signals.extend(edges.map(|edge| Signal::Command { command, edge, device: Device::Pointer }));
        }
        Cow::Owned(input)
    }

    fn follow(&mut self, pointer: Pointer, pieces: u32, side: Side) -> Vec<Command> {
        let (to, stroke) = match (pointer, &mut self.stroke) {
            (Pointer::Secondary(_), _) => return vec![TURN_LEFT],
            (Pointer::Down(at), _) => {
                self.stroke = Some(Stroke::new(at, pieces));
                return Vec::new();
            }
            (Pointer::Moved(to) | Pointer::Up(to), Some(stroke)) => (to, stroke),
            _ => return Vec::new(),
        };
        let (mut commands, is_same_piece) = (stroke.drag(to), stroke.pieces == pieces);
        if let Pointer::Up(_) = pointer {
            let on_hold_box = |command| if command == TURN_RIGHT && side.hold.contains(to) { HOLD } else { command };
            commands.extend(stroke.lift().map(on_hold_box));
            self.stroke = None;
        }
        commands.retain(|&command| is_same_piece || matches!(command, LEFT | RIGHT));
        commands
    }
}

/// The classic game shifts no faster than a held key does, and has no hard drop.
#[derive(Default)]
struct ClassicPace {
    /// Columns still to go; to the left is negative.
    columns: i32,
    wait: u8,
    /// A flick pushes the piece down until it locks.
    is_pushing: bool,
    pieces: u32,
}

impl ClassicPace {
    /// Leaves in `commands` those for this tick.
    fn pace(&mut self, commands: &mut Vec<Command>, pieces: u32) {
        if self.pieces != pieces {
            *self = Self { pieces, ..Self::default() };
        }
        let count = |wanted| commands.iter().filter(|&&command| command == wanted).count() as i32;
        let shift = count(RIGHT) - count(LEFT);
        self.columns = (self.columns + shift).clamp(-MOST_CELLS, MOST_CELLS);
        self.is_pushing = count(HARD_DROP) > 0 || (self.is_pushing && shift == 0);
        self.wait = self.wait.saturating_sub(1);
        commands.retain(|&command| {
            matches!(command, TURN_LEFT | TURN_RIGHT) || (command == SOFT_DROP && self.columns == 0)
        });
        if self.columns != 0 && self.wait == 0 {
            commands.push(if self.columns < 0 { LEFT } else { RIGHT });
            (self.columns, self.wait) = (self.columns - self.columns.signum(), REPEAT_RATE);
        } else if self.columns == 0 && self.is_pushing {
            commands.push(SOFT_DROP);
        }
    }
}
