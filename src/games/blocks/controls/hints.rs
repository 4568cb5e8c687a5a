//! The controls that the bar shows.

use crate::{
    games::{
        Context,
        blocks::info::commands::{
            HARD_DROP, HOLD, LEFT, RESTART, RIGHT, SOFT_DROP, SUGGEST, TURN_LEFT, TURN_RIGHT, UNDO,
        },
    },
    input::Device,
    rules::blocks::{Blocks, Goal},
    text::{blocks as text, touch},
    ui::Hint,
};

const HOLD_WITH_BOTH: Hint = Hint::new(&[TURN_LEFT, TURN_RIGHT], text::BAR_HOLD_WITH_BOTH);
/// The classic game has neither a hard drop nor a hold.
const CLASSIC_HINTS: usize = 3;

/// The classic game has all but the last.
const BY_POINTER: [Hint; 5] = [
    Hint::gesture(touch::DRAG_TO_MOVE),
    Hint::gesture(touch::TAP_TO_TURN),
    Hint::gesture(touch::FLICK_TO_DROP),
    Hint::new(&[TURN_LEFT], touch::TURN_BACK),
    Hint::new(&[HOLD], text::BAR_HOLD),
];

pub fn steering_hints(context: &Context, has_chord: bool) -> Vec<Hint> {
    if context.device == Device::Pointer {
        return BY_POINTER.into();
    }
    vec![
        Hint::new(&[LEFT, RIGHT], text::BAR_MOVE),
        Hint::new(&[TURN_LEFT, TURN_RIGHT], text::BAR_TURN),
        Hint::new(&[SOFT_DROP], text::BAR_LOWER),
        Hint::new(&[HARD_DROP], text::BAR_DROP),
        // Every panel has two buttons; not every one has a fifth.
        match (has_chord, context.device) {
            (true, Device::Panel) => HOLD_WITH_BOTH,
            (true, _) => Hint::new(&[HOLD], text::BAR_HOLD).or(&HOLD_WITH_BOTH),
            (false, _) => Hint::new(&[HOLD], text::BAR_HOLD),
        },
    ]
}

pub fn hints(game: &Blocks, context: &Context, has_chord: bool) -> Vec<Hint> {
    let mut hints = steering_hints(context, has_chord);
    if game.terms().goal == Goal::Classic {
        hints.truncate(if context.device == Device::Pointer { BY_POINTER.len() - 1 } else { CLASSIC_HINTS });
    }
    if game.terms().goal == Goal::Zen {
        hints.extend([Hint::new(&[UNDO], text::BAR_UNDO), Hint::new(&[SUGGEST], text::BAR_SUGGEST)]);
    } else if context.can_restart {
        hints.push(Hint::new(&[RESTART], text::BAR_RESTART));
    }
    hints
}
