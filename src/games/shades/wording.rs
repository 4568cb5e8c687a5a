//! The rules' values as a player reads them.

use crate::{
    rules::shades::{STAGES, Shades, Stage, Variant, Vision},
    settings::shared::COLOUR_VISION,
    text::{Message, shades as text},
};

/// How far apart a stage's two colours are to the round's vision, with enough digits to tell it from the next stage.
pub fn difference(rules: &Shades, stage: &Stage) -> String {
    let difference = stage.difference(rules.vision());
    if difference < 2.0 { format!("{difference:.2}") } else { format!("{difference:.1}") }
}

/// The same, in words.
pub fn closeness(rules: &Shades, stage: &Stage) -> Message {
    let bands = [(10.0, text::CLOSENESS_FAR), (5.0, text::CLOSENESS_CLOSE), (2.0, text::CLOSENESS_VERY_CLOSE)];
    let band = bands.into_iter().find(|&(least, _)| stage.difference(rules.vision()) >= least);
    band.map_or(text::CLOSENESS_ALMOST_THE_SAME, |(_, words)| words)
}

/// The round's vision, as the setting names it.
pub fn vision(rules: &Shades) -> String {
    COLOUR_VISION.show(rules.vision() as i32)
}

/// The headline of a round that has ended.
pub fn verdict(rules: &Shades) -> Message {
    match rules.variant() {
        _ if rules.stages_cleared() == STAGES => text::VERDICT_WON,
        Variant::Classic => text::VERDICT_OUT_OF_TIME,
        Variant::Zen => text::VERDICT_OUT_OF_LIVES,
    }
}

/// The round's vision as the shared text names it. The typical one goes without saying.
pub fn shared_vision(rules: &Shades) -> Option<Message> {
    match rules.vision() {
        Vision::Typical => None,
        Vision::Protan => Some(text::SHARE_PROTAN),
        Vision::Deutan => Some(text::SHARE_DEUTAN),
        Vision::Tritan => Some(text::SHARE_TRITAN),
    }
}
