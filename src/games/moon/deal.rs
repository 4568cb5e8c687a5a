//! What each mode deals, and how far the campaign has got.

use super::{
    constellation::Settling,
    info::{BOARD, CAMPAIGN, DAILY, DUEL, ENDLESS},
    tutorial,
};
use crate::{
    games::{Deal, Dealer},
    rules::{
        Rng, Rules,
        moon::{Board, LEVELS, Opponent, Phase, Round, Side, Terms, Wildcard, atlas, bot::Bot},
    },
};

use super::memory::Campaign;
pub use super::memory::{is_won, prize};
fn campaign_board(level: u8) -> Board {
    atlas::CAMPAIGN[usize::from(level) - 1].board()
}

pub fn dealer(&Deal { mode, seed, settings }: &Deal, progress: &Campaign) -> Dealer<Round> {
    let by_lot = |opponent| {
        let opener = Side::BOTH[Rng::new(seed, "moon.opener").below(2)];
        Terms { opener, ..Terms::against(opponent, seed) }
    };
    let (board, terms) = if *mode == CAMPAIGN {
        let level = progress.level(settings);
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

pub fn late() -> Round {
    let terms = Terms { wildcards: Wildcard::ALL.to_vec(), ..Terms::against(Opponent::Level(LEVELS), 1) };
    let mut late = Round::on_terms(campaign_board(LEVELS), terms, &[]);
    // Two greedy players leave the longest chains.
    for _ in 0..20 {
        late.apply(&Bot::GREEDY.choose(&late)).expect("bots make legal moves");
    }
    late
}
