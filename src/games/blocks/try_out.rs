//! The practice field beside the settings.

use super::{
    controls::{handling::Handling, playable::Playable, steering::Steering},
    cues::sounds,
    info::settings::{GHOST, HALF_TURN},
    layout::try_out::{self as layout, FIELD, GRID},
    view::tiles::{self, Paint},
};
use crate::{
    games::{Context, TryOut},
    input::Input,
    raster::Canvas,
    rules::{
        Rules,
        blocks::{Action, Blocks, Event, Goal, Move, Terms},
    },
    settings::Settings,
    text::blocks as text,
    ui::{Feedback, theme::LABEL},
};

pub struct PracticeField {
    game: Blocks,
    steering: Steering,
}

impl PracticeField {
    /// An endless game, because it has the wait after a clear in which early presses can be tried.
    pub fn new(seed: u64) -> Self {
        Self { game: Blocks::new(Terms::new(Goal::Endless), seed), steering: Steering::new(0) }
    }
}

impl TryOut for PracticeField {
    fn tick(&mut self, input: &Input, context: &Context, feedback: &mut Feedback) {
        let allows_half_turn = context.settings.is_on(&HALF_TURN);
        let mut play = PracticePlay { game: &mut self.game, events: Vec::new(), allows_half_turn };
        self.steering.tick(input, &Handling::of_seat(0, context), &mut play);
        for event in play.events.into_iter().chain(self.game.tick()) {
            match event {
                Event::Field(_, happening) => sounds::play(&happening, feedback),
                Event::Over(_) => *self = Self::new(feedback.rng.next_u64()),
                _ => {}
            }
        }
    }

    fn draw(&self, settings: &Settings, canvas: &mut Canvas) {
        let player = &self.game.players()[0];
        tiles::draw_plain_well(canvas, FIELD);
        let field = &mut canvas.clipped(FIELD);
        tiles::draw_stack(field, GRID, player.rows());
        if settings.is_on(&GHOST) {
            tiles::draw_ghost(field, GRID, player);
        }
        tiles::draw_falling(field, GRID, player);
        canvas.text(&text::PANEL_NEXT, layout::NEXT_CAPTION, LABEL.centered());
        canvas.text(&text::PANEL_HOLD, layout::HOLD_CAPTION, LABEL.centered());
        let next = player.previews().iter().copied().zip((0..).map(layout::next_piece));
        for (kind, center) in next.chain(player.hold().map(|kind| (kind, layout::HELD_PIECE))) {
            tiles::draw_preview(canvas, kind, center, GRID.size, Paint::of(kind));
        }
    }
}

/// Applies one tick's actions to the practice game, and gathers their events.
struct PracticePlay<'a> {
    game: &'a mut Blocks,
    events: Vec<Event>,
    /// A game's terms are fixed when it is dealt, but here the setting must work at once.
    allows_half_turn: bool,
}

impl Playable for PracticePlay<'_> {
    fn game(&self) -> &Blocks {
        self.game
    }

    fn attempt(&mut self, action: Action) -> bool {
        (self.allows_half_turn || action != Action::One(Move::TurnHalf))
            && self.game.apply(&action).map(|events| self.events.extend(events)).is_ok()
    }
}
