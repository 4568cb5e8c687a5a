//! Its arcade form: the classic ladder, in which each find earns time.

use super::{event::EVENT, layout::placards::PLATE_OF_CREDIT};
use crate::{
    games::{ArcadeForm, ArcadeGame, Contender, Earnings},
    rules::{
        Rng, Rules, Strength,
        shades::{Action, Shades},
    },
    text::coin_op as text,
};

/// A find earns this, and so much more for each stage, since later ones take longer to see.
const TICKS_A_FIND: u32 = 100;
const TICKS_A_STAGE: u32 = 7;

pub const ARCADE: ArcadeGame<Shades> = ArcadeGame {
    form: ArcadeForm {
        menu: &["classic", "race", "daily"],
        stages: &["classic"],
        challenge: Some("race"),
        blurb: text::SHADES_BLURB,
        opening: 45,
        plate: Some(PLATE_OF_CREDIT),
        ..ArcadeForm::PLAIN
    },
    earnings: |rules| Earnings {
        ticks: (1..=rules.stages_cleared() as u32).map(|stage| TICKS_A_FIND + stage * TICKS_A_STAGE).sum(),
        points: rules.score(),
    },
    stand_in: Some(|strength| {
        Box::new(Mortal { spotter: (EVENT.contender)(strength), sees_until: SEES_UNTIL[strength as usize] })
    }),
};

/// The last stage whose difference a scripted player of each strength is sure to see.
const SEES_UNTIL: [usize; Strength::ALL.len()] = [25, 33, 41, 49, 55];
/// Each stage past that, it has to guess so many more times in a hundred.
const GUESSES_A_STAGE: usize = 10;
/// It lingers this much longer on each stage than in the Pentathlon's one-minute dash.
const LINGERING: u32 = 3;

/// The event's player, with eyes that give out.
struct Mortal {
    spotter: Box<dyn Contender<Shades>>,
    sees_until: usize,
}

impl Contender<Shades> for Mortal {
    fn pause(&self, rules: &Shades) -> u32 {
        self.spotter.pause(rules) + LINGERING * rules.stage_number() as u32
    }

    fn moves(&mut self, rules: &Shades, rng: &mut Rng) -> Option<Vec<Action>> {
        let guesses = rules.stage_number().saturating_sub(self.sees_until) * GUESSES_A_STAGE;
        if rng.chance(guesses.min(100), 100) {
            return Some(vec![Action::Pick(rng.below(rules.side().pow(2)))]);
        }
        self.spotter.moves(rules, rng)
    }
}
