//! The rules' values as a player reads them.

use super::paintings::Work;
use crate::{
    rules::shades::{STAGES, Shades, Stage, Variant, Vision, eye::Axis},
    settings::shared::COLOUR_VISION,
    text::{Message, shades as text},
};

/// How far apart a stage's two colours are to the round's vision, with enough digits to tell it from the next stage.
pub fn difference(rules: &Shades, stage: &Stage) -> String {
    let difference = stage.difference(rules.vision());
    if difference < 2.0 { format!("{difference:.2}") } else { format!("{difference:.1}") }
}

/// For each band of differences: its least, its words in a sentence, and its words on the placard.
const CLOSENESS: [(f64, Message, Message); 4] = [
    (10.0, text::CLOSENESS_FAR, text::SHADES_FAR),
    (5.0, text::CLOSENESS_CLOSE, text::SHADES_CLOSE),
    (2.0, text::CLOSENESS_VERY_CLOSE, text::SHADES_VERY_CLOSE),
    (0.0, text::CLOSENESS_ALMOST_THE_SAME, text::SHADES_ALMOST_THE_SAME),
];

fn band(rules: &Shades, stage: &Stage) -> (f64, Message, Message) {
    let difference = stage.difference(rules.vision());
    CLOSENESS.into_iter().find(|&(least, ..)| difference >= least).unwrap_or(CLOSENESS[CLOSENESS.len() - 1])
}

/// The same, in words for a sentence.
pub fn closeness(rules: &Shades, stage: &Stage) -> Message {
    band(rules, stage).1
}

/// The same for the placard, of the stage being played.
pub fn closeness_now(rules: &Shades) -> Message {
    band(rules, rules.stage()).2
}

pub fn restoration(work: Work) -> String {
    match work.painting().stages {
        _ if work.is_finished() => text::RESTORED.into(),
        stages => text::StagesOfPainting { done: work.done, stages }.text(),
    }
}

pub fn axis(axis: Axis) -> Message {
    match axis {
        Axis::Red => text::AXIS_RED,
        Axis::Orange => text::AXIS_ORANGE,
        Axis::Yellow => text::AXIS_YELLOW,
        Axis::Green => text::AXIS_GREEN,
        Axis::Teal => text::AXIS_TEAL,
        Axis::Blue => text::AXIS_BLUE,
        Axis::Violet => text::AXIS_VIOLET,
        Axis::Pink => text::AXIS_PINK,
        Axis::Lightness => text::AXIS_LIGHTNESS,
    }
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
