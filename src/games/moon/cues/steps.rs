//! The steps by which an event is shown, and how long each lasts.

use crate::{
    games::moon::{
        sky,
        wording::{self, Caption},
    },
    rules::{
        Ending,
        moon::{
            Casting, Combo, Event, Opponent, Pattern, Phase, Round, Side, Wildcard,
            stars::{self, Star},
        },
    },
    text::{Message, moon as text},
};

const FLY_TICKS: u32 = 20;
const LAND_TICKS: u32 = 12;
const STEAL_TICKS: u32 = 90;
const OPEN_LINKS_TICKS: u32 = 60;
pub const WILDCARD_TICKS: u32 = 50;
const CAST_TICKS: u32 = 66;
const REMOVE_TICKS: u32 = 8;

const PAIR_TICKS: u32 = 30;
/// The ticks that a turn's pairs share.
const PAIRS_BUDGET: u32 = 72;

/// From one card of a cycle to the next: 400 ms, or less when there are many cycles.
const CYCLE_PACE: u32 = 24;
const FASTEST_PACE: u32 = 4;
/// The ticks that a turn's cycles share. Those that do not fit are lit all at once.
const CYCLES_BUDGET: u32 = 264;
const LEFTOVER_CYCLES_TICKS: u32 = 42;
/// The last card of the last cycle is given time to settle.
const SETTLE_TICKS: u32 = 16;

const BONUS_TITLE_TICKS: u32 = 16;
const BONUS_PACE: u32 = 4;
const BONUS_AWARD_TICKS: u32 = 30;
const BEFORE_VERDICT_TICKS: u32 = 24;
const VERDICT_TICKS: u32 = 80;
/// A figure is lit in this many steps. Each paints the scenery again.
pub const LIGHTS: usize = 3;
const LIGHT_TICKS: u32 = 8;
const STAR_TICKS: u32 = 22;
/// Time to read the Moon's last line, and to look at the figure.
const LINGER_TICKS: u32 = 80;

/// What the caption says while a side scores or spends a wildcard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Announcement {
    pub side: Side,
    pub title: String,
    pub detail: Message,
}

impl Announcement {
    pub fn new(side: Side, caption: Caption) -> Self {
        Self { side, title: caption.title.into(), detail: caption.detail }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A card flies from a hand to the board.
    Fly { side: Side, slot: usize, node: usize, phase: Phase },
    /// The card arrives.
    Land { node: usize, phase: Phase },
    /// Names what comes next.
    Announce(Announcement),
    /// Lights the card that is `index` in its cycle, and draws a line on to the `next`.
    LightCard { side: Side, node: usize, index: usize, next: Option<usize> },
    /// Lights whole paths at once.
    LightPaths { side: Side, pattern: Pattern, paths: Vec<Vec<usize>> },
    /// Lights a card for the end bonus.
    CountCard { side: Side, node: usize, index: usize },
    /// Sends points from a node to a side's total.
    Award { side: Side, node: usize, points: u32 },
    /// Puts the lights out.
    Dim,
    /// Marks the cycles just lit as a Chain Steal.
    Steal { side: Side },
    /// Names the wildcard that the player has used.
    Spend(Wildcard),
    /// A wildcard takes a card off the board.
    Remove { node: usize },
    /// A wildcard is seen at work. What it does to the board is shown as it ends.
    Cast(Casting),
    /// Says who has won.
    Verdict,
    /// Unlocks the board's late links.
    OpenLinks,
    /// Turns the cards to stars, and lights the figure a step more.
    LightFigure,
    /// Gives one of the level's stars.
    AwardStar(Star),
}

/// A step, and the ticks until the next.
pub type TimedStep = (Step, u32);

pub fn for_event(event: &Event) -> Vec<TimedStep> {
    match *event {
        Event::Placed { side, slot, node, phase } => {
            vec![(Step::Fly { side, slot, node, phase }, FLY_TICKS), (Step::Land { node, phase }, LAND_TICKS)]
        }
        Event::Scored { side, ref combos, is_steal } => scoring(side, combos, is_steal),
        Event::Spent { wildcard, ref removed } => {
            let removals = removed.iter().map(|&node| (Step::Remove { node }, REMOVE_TICKS));
            [(Step::Spend(wildcard), WILDCARD_TICKS)].into_iter().chain(removals).collect()
        }
        Event::Bonus { side, ref nodes } => end_bonus(side, nodes),
        Event::Cast(ref casting) => {
            let award = |&(node, _): &(usize, _)| (Step::Award { side: casting.side, node, points: casting.gained }, 0);
            let award = casting.changes.last().filter(|_| casting.gained > 0).map(award);
            [(Step::Cast(casting.clone()), CAST_TICKS)].into_iter().chain(award).collect()
        }
        Event::LinksOpened => vec![(Step::OpenLinks, OPEN_LINKS_TICKS), (Step::Dim, 0)],
        Event::Taken | Event::Dealt => Vec::new(),
        Event::Ended => vec![(Step::Dim, BEFORE_VERDICT_TICKS), (Step::Verdict, VERDICT_TICKS)],
    }
}

/// What follows the verdict. The tutorial keeps its cards, which its last lesson is about.
pub fn finale(round: &Round) -> Vec<TimedStep> {
    let is_won = round.board_ending() == Some(Ending::Won) || wording::duels_winner(round).is_some();
    let is_lit = is_won && round.terms.opponent != Opponent::Tutor && sky::figure(&round.board).is_some();
    let mut steps = vec![(Step::LightFigure, LIGHT_TICKS); if is_lit { LIGHTS } else { 0 }];
    let earned = stars::earned(round);
    steps
        .extend(Star::ALL.into_iter().filter(|&star| earned.has(star)).map(|star| (Step::AwardStar(star), STAR_TICKS)));
    steps.extend((is_lit || round.terms.opponent.level().is_some()).then_some((Step::Dim, LINGER_TICKS)));
    steps
}

fn scoring(side: Side, combos: &[Combo], is_steal: bool) -> Vec<TimedStep> {
    let (pairs, cycles) = combos.split_at(combos.partition_point(|combo| combo.pattern != Pattern::LunarCycle));
    let mut steps = Vec::new();
    for pair in pairs.chunks(1) {
        steps.push((Step::Announce(Announcement::new(side, wording::pattern(pair[0].pattern))), 0));
        steps.extend(light_at_once(side, pair, PAIR_TICKS.min(PAIRS_BUDGET / pairs.len() as u32)));
    }
    if !cycles.is_empty() {
        steps.push((Step::Announce(announce_cycles(side, cycles.len())), 0));
        steps.extend(light_card_by_card(side, cycles));
    }
    steps.extend(is_steal.then_some((Step::Steal { side }, STEAL_TICKS)));
    steps.push((Step::Dim, 0));
    steps
}

fn announce_cycles(side: Side, cycles: usize) -> Announcement {
    let one = Announcement::new(side, wording::pattern(Pattern::LunarCycle));
    if cycles == 1 { one } else { Announcement { title: text::SeveralCycles { cycles }.text(), ..one } }
}

/// Lights all of `combos`, and awards their points together.
fn light_at_once(side: Side, combos: &[Combo], ticks: u32) -> Vec<TimedStep> {
    let Some(first) = combos.first() else { return Vec::new() };
    let paths = combos.iter().map(|combo| combo.nodes.clone()).collect();
    let points = combos.iter().map(|combo| combo.points).sum();
    vec![
        (Step::Dim, 0),
        (Step::LightPaths { side, pattern: first.pattern, paths }, ticks / 3),
        (Step::Award { side, node: first.nodes[0], points }, ticks - ticks / 3),
    ]
}

fn light_card_by_card(side: Side, cycles: &[Combo]) -> Vec<TimedStep> {
    let cards: u32 = cycles.iter().map(|cycle| cycle.nodes.len() as u32).sum();
    let pace = if cycles.len() == 1 { CYCLE_PACE } else { (CYCLES_BUDGET / cards).clamp(FASTEST_PACE, CYCLE_PACE) };
    let (mut steps, mut ticks_spent) = (Vec::new(), 0);
    for (number, Combo { nodes, points, .. }) in cycles.iter().enumerate() {
        ticks_spent += nodes.len() as u32 * pace;
        if number > 0 && ticks_spent > CYCLES_BUDGET {
            steps.extend(light_at_once(side, &cycles[number..], LEFTOVER_CYCLES_TICKS));
            return steps;
        }
        steps.push((Step::Dim, 0));
        for (index, &node) in nodes.iter().enumerate() {
            steps.push((Step::LightCard { side, node, index, next: nodes.get(index + 1).copied() }, pace));
        }
        let rest = if number + 1 == cycles.len() { SETTLE_TICKS } else { 0 };
        steps.push((Step::Award { side, node: nodes[nodes.len() - 1], points: *points }, rest));
    }
    steps
}

fn end_bonus(side: Side, nodes: &[usize]) -> Vec<TimedStep> {
    let title = Announcement::new(side, Caption::new(text::END_BONUS, text::END_BONUS_RULE));
    let mut steps = vec![(Step::Announce(title), BONUS_TITLE_TICKS)];
    steps.extend(nodes.iter().enumerate().map(|(index, &node)| (Step::CountCard { side, node, index }, BONUS_PACE)));
    steps.extend(nodes.last().map(|&node| (Step::Award { side, node, points: nodes.len() as u32 }, BONUS_AWARD_TICKS)));
    steps.push((Step::Dim, 0));
    steps
}
