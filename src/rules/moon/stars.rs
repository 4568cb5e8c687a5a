//! The three stars that each level of the campaign can earn.

use serde::{Deserialize, Serialize};

use super::{
    Combo, Opponent, Pattern, Round, Side,
    levels::{self, Feat},
    review::{self, Turn},
};
use crate::rules::Ending;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Star {
    Win,
    Margin,
    Feat,
}

impl Star {
    pub const ALL: [Self; 3] = [Self::Win, Self::Margin, Self::Feat];
}

/// Some of a level's stars, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stars(u8);

impl Stars {
    pub fn has(self, star: Star) -> bool {
        self.0 >> star as u8 & 1 == 1
    }

    pub fn count(self) -> usize {
        Star::ALL.into_iter().filter(|&star| self.has(star)).count()
    }

    /// Those that are in either.
    #[must_use]
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn those(is_held: impl Fn(Star) -> bool) -> Self {
        Self(Star::ALL.into_iter().map(|star| u8::from(is_held(star)) << star as u8).sum())
    }
}

/// What a round of the campaign has earned. Every star needs a win.
pub fn earned(round: &Round) -> Stars {
    let (Opponent::Level(level), Some(Ending::Won)) = (round.terms.opponent, round.board_ending()) else {
        return Stars::default();
    };
    Stars::those(|star| match star {
        Star::Win => true,
        Star::Margin => round.points(Side::Player) >= round.points(Side::Moon) + levels::of(level).margin,
        Star::Feat => is_done(levels::of(level).feat, round),
    })
}

pub(super) fn is_done(feat: Feat, round: &Round) -> bool {
    let (turns, ideas, owned) = (review::turns(round), &round.board.ideas, round.position.owned_by(Side::Player));
    let own: Vec<&Turn> = turns.iter().filter(|turn| turn.side() == Side::Player).collect();
    let count = |is_counted: &dyn Fn(&Turn) -> bool| own.iter().filter(|turn| is_counted(turn)).count();
    let made = |pattern| own.iter().flat_map(move |turn| combos(turn, pattern));
    match feat {
        Feat::LongCycle(cards) => own.iter().any(|turn| turn.longest_cycle >= cards),
        Feat::Fork(cycles) => own.iter().any(|turn| combos(turn, Pattern::LunarCycle).count() >= cycles),
        Feat::BigMove(points) => own.iter().any(|turn| turn.haul.points as usize >= points),
        Feat::Steals(steals) => count(&|turn| turn.is_steal) >= steals,
        Feat::Heist(cards) => own.iter().any(|turn| turn.cards_taken() >= cards),
        Feat::PhasePairs(pairs) => made(Pattern::PhasePair).count() >= pairs,
        Feat::FullMoonPairs(pairs) => made(Pattern::FullMoonPair).count() >= pairs,
        Feat::Own(cards) => owned.len() >= cards,
        Feat::Streak(cards) => own.split(|turn| turn.haul.points == 0).any(|run| run.len() >= cards),
        Feat::Comeback(gap) => turns.iter().any(|turn| turn.before.points[1] >= turn.before.points[0] + gap as u32),
        Feat::Unrobbed => !turns.iter().any(|turn| turn.side() == Side::Moon && turn.is_steal),
        Feat::Unaided => round.position.spent.is_empty(),
        Feat::OwnLaidCards => ideas.laid.iter().all(|(node, _)| owned.contains(node)),
        Feat::ScoreDoubles(cards) => count(&|turn| turn.haul.points > 0 && ideas.doubled.contains(&turn.node)) >= cards,
        Feat::CrossLateLink => {
            let is_late = |ends: &[usize]| ideas.late.iter().any(|link| link.iter().all(|end| ends.contains(end)));
            made(Pattern::LunarCycle).any(|cycle| cycle.nodes.windows(2).any(is_late))
        }
    }
}

fn combos(turn: &Turn, pattern: Pattern) -> impl Iterator<Item = &Combo> {
    turn.combos.iter().filter(move |combo| combo.pattern == pattern)
}
