//! Dealing a round, and the benchmark's scenes.

use super::{
    info::{CLASSIC, ZEN},
    memory::Collection,
};
use crate::{
    games::{Choices, Deal, Dealer, Scene},
    rules::{
        Rules,
        shades::{Action, Ladder, STAGES, Shades, Variant, Vision},
    },
    settings::shared::COLOUR_VISION,
};

/// Finding the colours of all the stages at once would take longer than a tick allows.
const STAGES_DEALT_A_TICK: usize = 10;

pub const SCENES: &[Scene<Shades>] = &[
    Scene { name: "classic", mode: &CLASSIC, start: None },
    Scene { name: "last-stages", mode: &CLASSIC, start: Some(last_stages) },
];

pub fn dealer(deal: &Deal) -> Dealer<Shades> {
    let (seed, vision) = (deal.seed, Vision::ALL[deal.settings.get(&COLOUR_VISION) as usize]);
    let variant = if *deal.mode == ZEN { Variant::Zen } else { Variant::Classic };
    stages(seed, variant, vision)
}

/// Deals the stages of a round, a few at a time.
pub fn stages(seed: u64, variant: Variant, vision: Vision) -> Dealer<Shades> {
    let (mut ladder, mut stages) = (Ladder::new(seed, vision), Vec::new());
    Box::new(move || {
        stages.extend(ladder.by_ref().take(STAGES_DEALT_A_TICK));
        (stages.len() == STAGES).then(|| Shades::from_stages(stages.clone(), seed, variant, vision))
    })
}

pub fn choices(start: &Shades) -> Choices<Collection> {
    Choices::of(&[(COLOUR_VISION, start.vision() as i32)])
}

/// A round with five stages to go, where the grids have the most tiles to draw.
fn last_stages() -> Shades {
    let mut rules = Shades::new(1, Variant::Classic, Vision::Typical);
    while rules.stage_number() < STAGES - 4 {
        rules.apply(&Action::Pick(rules.stage().tile)).expect("the odd tile can be picked");
    }
    rules
}
