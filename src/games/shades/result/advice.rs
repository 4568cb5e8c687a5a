//! What to try next, from how the round went.

use crate::{
    games::Advice,
    rules::shades::{STAGES, Shades, Variant, Vision},
    text::shades as text,
};

/// Up to this stage, the odd tile is plain to an eye that the colours were dealt for.
const LAST_PLAIN_STAGE: usize = 8;
/// From this stage on, the screen matters as much as the eye.
const FIRST_FAINT_STAGE: usize = 40;

pub const ADVICE: Advice<Shades> = Advice {
    tips: &[
        (|rules| rules.stages_cleared() == 0, text::ADVICE_PICK),
        (|rules| rules.stages_cleared() == STAGES && is_zen(rules), text::ADVICE_TRY_CLASSIC),
        (|rules| rules.stages_cleared() == STAGES, text::ADVICE_FASTER),
        (is_zen, text::ADVICE_TAKE_TIME),
        (|rules| rules.efforts().last().is_some_and(|effort| effort.misses > 0), text::ADVICE_BE_SURE),
        (|rules| rules.stage_number() <= LAST_PLAIN_STAGE && rules.vision() == Vision::Typical, text::ADVICE_VISION),
        (|rules| rules.stage_number() >= FIRST_FAINT_STAGE, text::ADVICE_FAINT),
    ],
    otherwise: text::ADVICE_SWEEP,
};

fn is_zen(rules: &Shades) -> bool {
    rules.variant() == Variant::Zen
}
