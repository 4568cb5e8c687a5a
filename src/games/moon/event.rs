//! Its event in the Pentathlon: one small board against the Moon, from a deck that favours neither side.
//!
//! The rules care only how far apart two phases are. So each seat has the same deck, turned by another number of phases.

use super::{help, layout::stage::EVENT_CLOCK};
use crate::{
    games::{Contender, Dealer, EventCard, Penalty, PentathlonEvent, PointsTable, event},
    rules::{
        Lineup, Rng, Rules, Strength, TICKS_PER_SECOND,
        moon::{
            Action, HAND, Opponent, Phase, Round, Side, Terms, atlas,
            bot::{Bot, Thought},
            levels::DAILY_LEVEL,
        },
    },
    text::moon as text,
};

/// What the Moon gets for each star that is still empty when time is up, so that stalling with a lead does not pay.
const EMPTY_STAR: i64 = 3;
/// A deck is measured in this many games between two greedy players.
const TRIALS: u64 = 12;
/// It is dealt if neither leads by more than this in all: a point a game.
const EVEN: i64 = 12;

pub const EVENT: PentathlonEvent<Round> = PentathlonEvent {
    card: EventCard {
        mode: event::mode(text::EVENT_RULE),
        goal: text::EVENT_GOAL,
        picture: help::PAGES[0].picture,
        limit: 120 * TICKS_PER_SECOND,
        measure: text::EVENT_MEASURE,
        show: |lead| if lead == 0 { lead.to_string() } else { format!("{lead:+}").replace('-', "−") },
        unpenalised: text::EVENT_UNPENALISED,
        table: PointsTable([-28, -17, -7, 2, 14]),
        clock: EVENT_CLOCK,
        advice: text::ADVICE_EVENT,
    },
    deal,
    result: |round, _| lead(round),
    penalties: |round, _| {
        let count = round.cards().iter().filter(|card| card.is_none()).count();
        vec![Penalty { count, each: -EMPTY_STAR, name: |count| text::EventEmptyStars { count }.text() }]
    },
    remark: |round| text::EventRemark { own: round.points(Side::Player), moon: round.points(Side::Moon) }.text(),
    contender: |strength| Box::new(Duellist { skill: SKILLS[strength as usize], thought: None }),
};

fn deal(seed: u64, lineup: Lineup) -> Dealer<Vec<Round>> {
    let (mut rng, mut turns) = (Rng::new(seed, "moon.event"), [0, 1, 2, 3, 4, 5, 6, 7]);
    rng.shuffle(&mut turns);
    let (mut deck, mut is_even) = ([Phase::ALL; 2].concat(), false);
    event::seat_by_seat(lineup, move |seat| {
        if !is_even {
            rng.shuffle(&mut deck);
            is_even = advantage(&deck).abs() <= EVEN;
            return None;
        }
        let mut turned: Vec<Phase> = deck.iter().map(|phase| phase.after(turns[seat])).collect();
        // Or a watcher could copy the first moves, slot for slot.
        rng.shuffle(&mut turned[..HAND]);
        Some(round_from(&turned, rng.next_u64()))
    })
}

fn round_from(deck: &[Phase], seed: u64) -> Round {
    Round::on_terms(atlas::SMALL.board(), Terms::against(Opponent::Daily, seed), deck)
}

/// The sum of the player's leads in [`TRIALS`] games from `deck`.
fn advantage(deck: &[Phase]) -> i64 {
    let played_out = |seed| {
        let mut round = round_from(deck, seed);
        while round.outcome().is_none() {
            round.apply(&Bot::GREEDY.choose(&round)).expect("bots make legal moves");
        }
        lead(&round)
    };
    (0..TRIALS).map(played_out).sum()
}

fn lead(round: &Round) -> i64 {
    i64::from(round.points(Side::Player)) - i64::from(round.points(Side::Moon))
}

#[derive(Clone, Copy)]
struct Skill {
    /// The level of the campaign whose Moon it plays like.
    level: u8,
    seconds_a_card: u32,
}

const SKILLS: [Skill; Strength::ALL.len()] = [
    Skill { level: 1, seconds_a_card: 11 },
    Skill { level: 2, seconds_a_card: 10 },
    Skill { level: 4, seconds_a_card: 9 },
    Skill { level: 6, seconds_a_card: 8 },
    Skill { level: 9, seconds_a_card: 7 },
];
/// About how long the screen takes to show a card and the Moon's reply.
const REPLY_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// It makes the Moon's replies too, as the screen does for a person.
struct Duellist {
    skill: Skill,
    thought: Option<Thought>,
}

impl Contender<Round> for Duellist {
    fn pause(&self, round: &Round) -> u32 {
        if round.turn() == Side::Moon { REPLY_TICKS } else { self.skill.seconds_a_card * TICKS_PER_SECOND }
    }

    fn moves(&mut self, round: &Round, _: &mut Rng) -> Option<Vec<Action>> {
        let bot = Bot::level(if round.turn() == Side::Moon { DAILY_LEVEL } else { self.skill.level });
        let action = self.thought.get_or_insert_with(|| bot.consider(round)).step()?;
        self.thought = None;
        Some(vec![action])
    }
}
