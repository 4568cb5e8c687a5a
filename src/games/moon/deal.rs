//! What each mode deals, and how far the campaign has got.

use serde::{Deserialize, Serialize};

use super::{
    constellation::Settling,
    info::{BOARD, CAMPAIGN, DAILY, DUEL, ENDLESS, LEVEL},
    tutorial,
};
use crate::{
    games::{Deal, Dealer, Scene},
    rules::{
        Ending, Rng, Rules,
        moon::{Board, LEVELS, Opponent, Phase, Round, Side, Terms, Wildcard, atlas, bot::Bot},
    },
    ui::Settings,
};

/// A wildcard is won with every second level.
const LEVELS_A_WILDCARD: u8 = 2;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    levels_won: u8,
}

impl Progress {
    pub fn level_reached(self) -> u8 {
        self.levels_won.min(LEVELS - 1) + 1
    }

    fn wildcards(self) -> Vec<Wildcard> {
        Wildcard::ALL.into_iter().take((self.levels_won / LEVELS_A_WILDCARD).into()).collect()
    }

    /// A win moves on to the next level; a loss or a tie stays.
    pub fn note(&mut self, round: &Round, settings: &mut Settings) {
        if let Opponent::Level(level) = round.terms.opponent {
            if is_won(round) {
                self.levels_won = self.levels_won.max(level);
            }
            settings.set(&LEVEL, i32::from(level) + i32::from(is_won(round)));
        }
    }
}

pub fn is_won(round: &Round) -> bool {
    round.outcome().is_some_and(|outcome| outcome.ending == Ending::Won)
}

/// The wildcard that a finished round has unlocked.
pub fn prize(round: &Round) -> Option<Wildcard> {
    let Opponent::Level(levels_won) = round.terms.opponent else { return None };
    Progress { levels_won }.wildcards().pop().filter(|prize| is_won(round) && !round.terms.wildcards.contains(prize))
}

fn campaign_board(level: u8) -> Board {
    atlas::CAMPAIGN[usize::from(level) - 1].board()
}

pub fn dealer(&Deal { mode, seed, settings }: &Deal, progress: &Progress) -> Dealer<Round> {
    let by_lot = |opponent| {
        let opener = Side::BOTH[Rng::new(seed, "moon.opener").below(2)];
        Terms { opener, ..Terms::against(opponent, seed) }
    };
    let (board, terms) = if *mode == CAMPAIGN {
        let level = progress.level_reached().min(settings.get(&LEVEL) as u8);
        (
            campaign_board(level),
            Terms { wildcards: progress.wildcards(), ..Terms::against(Opponent::Level(level), seed) },
        )
    } else if *mode == ENDLESS {
        (atlas::generate(seed), by_lot(Opponent::Master))
    } else if *mode == DAILY {
        (atlas::generate(seed), Terms::against(Opponent::Daily, seed))
    } else if *mode == DUEL {
        let level = settings.get(&BOARD) as u8;
        (if level == 0 { atlas::generate(seed) } else { campaign_board(level) }, by_lot(Opponent::Person))
    } else {
        (campaign_board(1), Terms::against(Opponent::Tutor, seed))
    };
    let top: &[Phase] = if terms.opponent == Opponent::Tutor { &tutorial::DECK } else { &[] };
    let mut settling = Settling::new(board, seed);
    Box::new(move || Some(Round::on_terms(settling.step()?, terms.clone(), top)))
}

pub fn scenes() -> Vec<Scene<Round>> {
    let terms = Terms { wildcards: Wildcard::ALL.to_vec(), ..Terms::against(Opponent::Level(LEVELS), 1) };
    let mut late = Round::on_terms(campaign_board(LEVELS), terms, &[]);
    // Two greedy players leave the longest chains.
    for _ in 0..20 {
        late.apply(&Bot::GREEDY.choose(&late)).expect("bots make legal moves");
    }
    vec![
        Scene { name: "endless", mode: &ENDLESS, start: None },
        Scene { name: "27-cards", mode: &CAMPAIGN, start: Some(late) },
    ]
}
