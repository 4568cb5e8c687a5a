//! What the console says of a finished round.

use super::advice::ADVICE;
use crate::{
    games::{
        Deal, Fact, Figure, Summary,
        shades::{titles, wording},
    },
    rules::{
        Rules,
        shades::{STAGES, Shades},
    },
    text::{result, shades as text},
    ui::format,
};

/// Each bar of the statistics' histogram stands for this many stages.
const STAGES_A_BAR: u32 = 10;

pub fn of(rules: &Shades, deal: &Deal) -> Summary {
    Summary {
        share_text: Some(format!("{}\n{}", shared_heading(rules, deal), shared_figures(rules))),
        bucket: Some(rules.stages_cleared() as u32 / STAGES_A_BAR * STAGES_A_BAR),
        ..Summary::new(wording::verdict(rules), Figure::points(rules.score()), ADVICE.on(rules), facts(rules))
    }
}

fn facts(rules: &Shades) -> Vec<Fact> {
    let cleared = rules.stages_cleared();
    let next = titles::next_after(cleared).map(|next| text::StagesToGo { stages: next.stages - cleared }.text());
    let mut facts = vec![
        Fact::new(text::RESULT_STAGE, text::ResultStageReached { stage: rules.stage_number(), stages: STAGES }.text()),
        Fact::new(text::RESULT_TITLE, titles::earned_by(cleared).name),
    ];
    facts.extend(next.map(|stages| Fact::new(text::RESULT_NEXT_TITLE, stages)));
    facts.extend([
        Fact::new(text::RESULT_MISSES, rules.misses().to_string()),
        Fact::new(result::TIME, format::clock(rules.outcome().map_or(0, |outcome| outcome.ticks))),
        Fact::new(text::RESULT_VISION, wording::vision(rules)),
    ]);
    let finds = Vec::from_iter(rules.efforts().take(cleared).map(|effort| effort.ticks));
    if let Some(&fastest) = finds.iter().min() {
        let each =
            format::seconds_each(finds.iter().fold(0, |sum, &ticks| ticks.saturating_add(sum)), finds.len() as u64);
        facts.extend([
            Fact::new(text::RESULT_FASTEST, format::seconds_each(fastest, 1)),
            Fact::new(text::RESULT_SECONDS_A_STAGE, each),
        ]);
    }
    facts.extend(rules.last_found().map(|stage| Fact::new(text::RESULT_FINEST, wording::closeness(rules, stage))));
    facts
}

/// All that someone needs to be dealt the same round.
fn shared_heading(rules: &Shades, deal: &Deal) -> String {
    // The seed goes as text, since a number would have its thousands marked.
    let (mode, seed) = (deal.mode.title, deal.seed.to_string());
    match wording::shared_vision(rules) {
        Some(vision) => text::ShareHeadingWithVision { mode, seed, vision }.text(),
        None => text::ShareHeading { mode, seed }.text(),
    }
}

fn shared_figures(rules: &Shades) -> String {
    let (cleared, stages, points) = (rules.stages_cleared(), STAGES, rules.score());
    match finest_difference(rules) {
        Some(difference) => text::ShareFigures { cleared, stages, points, difference }.text(),
        None => text::ShareFiguresNoneFound { cleared, stages, points }.text(),
    }
}

fn finest_difference(rules: &Shades) -> Option<String> {
    rules.last_found().map(|stage| wording::difference(rules, stage))
}
