//! The small field beside the settings.

use super::{
    cues,
    hands::{Handling, Hands, Table},
    settings::{GHOST, HALF_TURN},
    tiles::{self, Grid, Paint, Size},
    well,
};
use crate::settings::Settings;
use crate::{
    games::TryOut,
    input::{Bindings, Input},
    raster::{Canvas, Point, Rect, palette::*},
    rules::{
        Rules,
        blocks::{Action, Blocks, Event, Goal, Move, Terms},
    },
    ui::{Feedback, theme::CAPTION},
};

/// The twenty visible rows and the one above.
const FIELD: Rect = Rect::new(3, 6, 90, 189);
const QUEUE_X: i32 = 119;

pub struct SmallField {
    game: Blocks,
    hands: Hands,
}

/// The game for the length of one tick.
struct Bench<'a> {
    game: &'a mut Blocks,
    events: Vec<Event>,
    half_turn: bool,
}

impl Table for Bench<'_> {
    fn game(&self) -> &Blocks {
        self.game
    }

    fn attempt(&mut self, action: Action) -> bool {
        (self.half_turn || action != Action::One(Move::TurnHalf))
            && self.game.apply(&action).map(|events| self.events.extend(events)).is_ok()
    }
}

impl SmallField {
    /// An endless game, because it has the wait after a clear in which early presses can be tried.
    pub fn new(seed: u64) -> Self {
        Self { game: Blocks::new(Terms::new(Goal::Endless), seed), hands: Hands::new(0) }
    }
}

impl TryOut for SmallField {
    fn tick(&mut self, input: &Input, settings: &Settings, bindings: &Bindings, feedback: &mut Feedback) {
        let mut bench = Bench { game: &mut self.game, events: Vec::new(), half_turn: settings.is_on(&HALF_TURN) };
        self.hands.tick(input, &Handling::new(settings, bindings), &mut bench);
        for event in bench.events.into_iter().chain(self.game.tick()) {
            match event {
                Event::Field(_, happening) => cues::sound(&happening, feedback),
                Event::Over(_) => *self = Self::new(feedback.rng.next_u64()),
                _ => {}
            }
        }
    }

    fn draw(&self, settings: &Settings, canvas: &mut Canvas) {
        let player = &self.game.players()[0];
        canvas.fill(Rect { y: FIELD.y, h: FIELD.h + 2, ..FIELD.inset(-2) }, TEAL);
        canvas.fill(FIELD, VOID);
        let grid = Grid { corner: Point::new(FIELD.x, FIELD.bottom()), size: Size::Small };
        grid.stack(&mut canvas.clipped(FIELD), player.rows());
        well::draw_falling(player, settings.is_on(&GHOST), grid, &mut canvas.clipped(FIELD));
        canvas.text("NEXT", Point::new(QUEUE_X, 6), CAPTION.centered());
        canvas.text("HOLD", Point::new(QUEUE_X, 160), CAPTION.centered());
        for (kind, y) in player.previews().iter().copied().zip((28..).step_by(25)).chain(player.hold().zip(Some(182))) {
            tiles::preview(canvas, kind, Point::new(QUEUE_X, y), Size::Small, Paint::of(kind));
        }
    }
}
