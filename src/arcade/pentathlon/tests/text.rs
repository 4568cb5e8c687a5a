//! What the games supply fits where it is shown.

use crate::{
    arcade::pentathlon::{layout::briefing, programme::EVENTS},
    ui::{STAGE, theme::BODY},
};

#[test]
fn every_goal_rule_and_clock_fits() {
    for card in EVENTS.iter().map(|event| event.card) {
        let lines = BODY.wrap(&card.goal, briefing::GOAL.w).len() as i32;
        assert!(lines * BODY.line_height() <= briefing::GOAL.h, "{}", card.goal);
        assert!(BODY.width(&card.mode.blurb) <= briefing::RULE.w, "{}", card.mode.blurb);
        assert!(
            card.clock.intersect(STAGE) == card.clock && card.clock.w >= 104 && card.clock.h >= 72,
            "{}",
            card.goal
        );
    }
}
