//! Its event in the Pentathlon: a minute of ultra. Everyone gets the same pieces, since there is no answer to see.

use super::{help, layout::stage::EVENT_CLOCK};
use crate::{
    games::{Contender, EventCard, PentathlonEvent, PointsTable, dealt, event},
    rules::{
        Rng, Rules, Strength, TICKS_PER_SECOND,
        blocks::{
            Action, Blocks, Move,
            bot::{Effort, Search, Situation, Weights, inputs},
        },
    },
    text::{blocks as text, thousands},
};

const LIMIT: u32 = 60 * TICKS_PER_SECOND;

pub const EVENT: PentathlonEvent<Blocks> = PentathlonEvent {
    card: EventCard {
        mode: event::mode(text::EVENT_RULE),
        goal: text::EVENT_GOAL,
        picture: help::PAGES[0].picture,
        limit: LIMIT,
        measure: text::EVENT_MEASURE,
        show: |score| thousands(score.unsigned_abs()),
        unpenalised: text::EVENT_MEASURE,
        table: PointsTable([0, 1650, 4100, 18_000, 28_000]),
        clock: EVENT_CLOCK,
        advice: text::ADVICE_EVENT,
    },
    deal: |seed, lineup| dealt(vec![Blocks::short_ultra(LIMIT, seed); lineup.len()]),
    result: |game, _| game.score().try_into().unwrap_or(i64::MAX),
    penalties: |_, _| Vec::new(),
    remark: |game| text::EventRemark { lines: game.players()[0].lines() }.text(),
    contender: |strength| Box::new(Stacker { skill: &SKILLS[strength as usize], search: None }),
};

struct Skill {
    ticks_a_piece: u32,
    effort: Effort,
    weights: &'static Weights,
}

const SKILLS: [Skill; Strength::ALL.len()] = [
    Skill { ticks_a_piece: 170, effort: Effort::GLANCE, weights: &Weights::PLAIN },
    Skill { ticks_a_piece: 115, effort: Effort { width: 2, depth: 2 }, weights: &Weights::PLAIN },
    Skill { ticks_a_piece: 80, effort: Effort { width: 3, depth: 2 }, weights: &Weights::PLAIN },
    Skill { ticks_a_piece: 58, effort: Effort { width: 3, depth: 2 }, weights: &Weights::TUNED },
    Skill { ticks_a_piece: 40, effort: Effort { width: 4, depth: 3 }, weights: &Weights::TUNED },
];

struct Stacker {
    skill: &'static Skill,
    search: Option<Search>,
}

impl Contender<Blocks> for Stacker {
    fn pause(&self, _: &Blocks) -> u32 {
        self.skill.ticks_a_piece
    }

    fn moves(&mut self, game: &Blocks, _: &mut Rng) -> Option<Vec<Action>> {
        let Some(situation) = Situation::of(&game.players()[0]) else { return Some(Vec::new()) };
        let search = self.search.get_or_insert_with(|| Search::new(&situation, self.skill.effort, self.skill.weights));
        if !search.advance(Search::BOARDS_A_TICK) {
            return None;
        }
        let (target, mut game, mut moves) = (self.search.take()?.best(), game.clone(), Vec::new());
        // Twice, because a hold comes alone.
        for _ in 0..2 {
            let steps = target.and_then(|target| inputs(&game.players()[0], target)).unwrap_or_default().concat();
            moves.extend(steps.into_iter().map(Action::One).filter(|step| game.apply(step).is_ok()));
        }
        moves.push(Action::One(Move::HardDrop));
        Some(moves)
    }
}
