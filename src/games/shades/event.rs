//! Its event in the Pentathlon: a minute of zen. Each seat climbs the same rungs, in colours dealt for its own eyes.

use super::{deal::stages, help, layout::placards::SCORE};
use crate::{
    games::{Contender, Dealer, EventCard, PentathlonEvent, PointsTable, event},
    rules::{
        Lineup, Rng, Strength, TICKS_PER_SECOND,
        shades::{Action, Bot, Shades, Variant},
    },
    text::shades as text,
};

pub const EVENT: PentathlonEvent<Shades> = PentathlonEvent {
    card: EventCard {
        mode: event::mode(text::EVENT_RULE),
        goal: text::EVENT_GOAL,
        picture: help::PAGES[0].picture,
        limit: 60 * TICKS_PER_SECOND,
        measure: text::EVENT_MEASURE,
        show: |found| found.to_string(),
        unpenalised: text::EVENT_MEASURE,
        table: PointsTable([0, 13, 22, 35, 48]),
        // The game's own score does not count here.
        clock: SCORE,
        advice: text::ADVICE_EVENT,
    },
    deal,
    result: |rules, _| rules.stages_cleared() as i64,
    penalties: |_, _| Vec::new(),
    remark: |rules| text::EventRemark { misses: rules.misses() }.text(),
    contender: |strength| Box::new(SKILLS[strength as usize]),
};

fn deal(seed: u64, lineup: Lineup) -> Dealer<Vec<Shades>> {
    let mut rng = Rng::new(seed, "shades.event");
    let mut dealers = Vec::from_iter(lineup.iter().map(|entrant| stages(rng.next_u64(), Variant::Zen, entrant.vision)));
    event::seat_by_seat(lineup, move |seat| dealers[seat]())
}

#[derive(Clone, Copy)]
struct Spotter {
    /// To see a plain tile and get to it.
    ticks: u32,
    /// Each stage adds this many, since its tiles are more, and more alike.
    ticks_a_stage: u32,
    /// It picks the tile before the odd one so many times in a hundred.
    slips: usize,
}

const SKILLS: [Spotter; Strength::ALL.len()] = [
    Spotter { ticks: 150, ticks_a_stage: 14, slips: 6 },
    Spotter { ticks: 110, ticks_a_stage: 9, slips: 5 },
    Spotter { ticks: 80, ticks_a_stage: 6, slips: 4 },
    Spotter { ticks: 60, ticks_a_stage: 4, slips: 3 },
    Spotter { ticks: 42, ticks_a_stage: 3, slips: 2 },
];

impl Contender<Shades> for Spotter {
    fn pause(&self, rules: &Shades) -> u32 {
        self.ticks + self.ticks_a_stage * rules.stage_number() as u32
    }

    fn moves(&mut self, rules: &Shades, rng: &mut Rng) -> Option<Vec<Action>> {
        let (mut bot, tiles) = (Bot::default(), rules.side().pow(2));
        let spotted = (0..rules.side()).find_map(|_| {
            bot.glance(rules);
            bot.spotted()
        });
        let aimed = |tile| if rng.chance(self.slips, 100) { (tile + tiles - 1) % tiles } else { tile };
        Some(Vec::from_iter(spotted.map(aimed).map(Action::Pick)))
    }
}
