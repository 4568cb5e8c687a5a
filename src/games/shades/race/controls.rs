//! Turns one seat's keys, stick and clicks into moves of its cursor.

use crate::{
    games::{
        Play,
        shades::{
            holds::Holds,
            layout::{grid::Grid, stage::BOARD},
        },
    },
    input::{Command, Input, Pointer, Signal, menu},
    rules::shades::race::{Action, Move, Phase, Race, Way},
};

const WAYS: [(Command, Way); 4] =
    [(menu::UP, Way::Up), (menu::DOWN, Way::Down), (menu::LEFT, Way::Left), (menu::RIGHT, Way::Right)];
/// A clicked tile is walked to at about the pace of a held stick, or a pointer would always win.
const TICKS_A_WALKED_STEP: u32 = 8;

/// Says whether the rules allowed it. They do not while a cursor is frozen, nor between stages.
pub fn make(seat: usize, chosen: Move, play: &mut Play<Race>) -> bool {
    play.act(Action::By(seat, chosen)).is_ok()
}

/// Between stages it spoils nothing, and costs nothing.
pub fn pause(seat: usize, play: &mut Play<Race>) {
    _ = play.act(Action::Pause(seat));
}

/// Starts the stage again, so that pausing buys no time to look. Between stages there is nothing to see.
pub fn resume(play: &mut Play<Race>) {
    _ = play.act(Action::Resume);
}

#[derive(Default)]
pub struct Steering {
    holds: Holds,
    /// The tile that was clicked, which the cursor picks when it gets there.
    errand: Option<usize>,
    ticks_since_step: u32,
}

impl Steering {
    pub fn control(&mut self, seat: usize, input: &Input, play: &mut Play<Race>) {
        if !matches!(play.rules().phase(), Phase::Seeking { .. }) {
            return;
        }
        let grid = Grid::for_race(BOARD, play.rules().side());
        for signal in &input.signals {
            if let &Signal::Pointer(Pointer::Down(point)) = signal {
                self.errand = grid.tile_at(point).or(self.errand);
            } else if let Some(chosen) = signal.pressed().and_then(move_of) {
                self.errand = None;
                if !make(seat, chosen, play) {
                    play.feedback.beep("refuse");
                }
            }
        }
        for chosen in self.holds.tick(input, grid).into_iter().filter_map(move_of) {
            make(seat, chosen, play);
        }
        self.run_errand(seat, play);
    }

    fn run_errand(&mut self, seat: usize, play: &mut Play<Race>) {
        self.ticks_since_step = self.ticks_since_step.saturating_add(1);
        let is_due = self.ticks_since_step >= TICKS_A_WALKED_STEP && play.rules().can_move(seat);
        let Some(tile) = self.errand.filter(|_| is_due) else { return };
        self.ticks_since_step = 0;
        let ways = play.rules().ways_to(seat, tile);
        if ways.is_empty() {
            self.errand = None;
            make(seat, Move::Pick, play);
        }
        for way in ways {
            make(seat, Move::Step(way), play);
        }
    }
}

fn move_of(command: Command) -> Option<Move> {
    let step = WAYS.into_iter().find(|&(direction, _)| direction == command).map(|(_, way)| Move::Step(way));
    step.or((command == menu::CONFIRM).then_some(Move::Pick))
}
