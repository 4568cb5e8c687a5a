//! What each mode deals, and the benchmark's scenes.

pub mod constellation;
pub mod tutorial;

use constellation::StarSimulation;

use super::{
    info::{BOARD, CAMPAIGN, DAILY, DUEL, ENDLESS, LEVEL},
    memory::Campaign,
};
use crate::{
    games::{Choices, Deal, Dealer, Scene},
    rules::{
        Rng, Rules,
        moon::{
            Board, LEVELS, Opponent, Phase, Round, Side, Terms, Wildcard,
            atlas::{self, KnownName},
            bot::Bot,
        },
    },
};

pub const SCENES: &[Scene<Round>] = &[
    Scene { name: "endless", mode: &ENDLESS, start: None },
    Scene { name: "27-cards", mode: &CAMPAIGN, start: Some(late_in_the_last_level) },
];

pub fn dealer(deal: &Deal, campaign: &Campaign) -> Dealer<Round> {
    let (board, terms) = board_and_terms(deal, campaign);
    let top_cards: &[Phase] = if terms.opponent == Opponent::Tutor { &tutorial::DECK } else { &[] };
    let mut simulation = StarSimulation::new(board, deal.seed);
    Box::new(move || Some(Round::on_terms(simulation.step()?, terms.clone(), top_cards)))
}

pub fn choices(start: &Round) -> Choices<Campaign> {
    let level = if let Opponent::Level(level) = start.terms.opponent { level.into() } else { LEVEL.default };
    let board = match atlas::look_up(&start.board.name) {
        Some(KnownName::Campaign { index }) => index as i32 + 1,
        Some(KnownName::Generated { .. }) | None => BOARD.default,
    };
    let memory = Campaign::furthest_with(start.terms.wildcards.len());
    Choices { memory, ..Choices::of(&[(LEVEL, level), (BOARD, board)]) }
}

fn board_and_terms(&Deal { mode, seed, settings, .. }: &Deal, campaign: &Campaign) -> (Board, Terms) {
    let with_random_opener = |opponent| {
        let opener = Side::BOTH[Rng::new(seed, "moon.opener").below(2)];
        Terms { opener, ..Terms::against(opponent, seed) }
    };
    if *mode == CAMPAIGN {
        let level = campaign.level(settings);
        let terms = Terms { wildcards: campaign.wildcards(), ..Terms::against(Opponent::Level(level), seed) };
        (campaign_board(level), terms)
    } else if *mode == ENDLESS {
        (atlas::generate(seed), with_random_opener(Opponent::Master))
    } else if *mode == DAILY {
        (atlas::generate(seed), Terms::against(Opponent::Daily, seed))
    } else if *mode == DUEL {
        let board = match settings.get(&BOARD) as u8 {
            0 => atlas::generate(seed),
            level => campaign_board(level),
        };
        (board, with_random_opener(Opponent::Person))
    } else {
        (campaign_board(1), Terms::against(Opponent::Tutor, seed))
    }
}

fn campaign_board(level: u8) -> Board {
    atlas::CAMPAIGN[usize::from(level) - 1].board()
}

fn late_in_the_last_level() -> Round {
    let terms = Terms { wildcards: Wildcard::ALL.to_vec(), ..Terms::against(Opponent::Level(LEVELS), 1) };
    let mut round = Round::on_terms(campaign_board(LEVELS), terms, &[]);
    // Two greedy players leave the longest chains.
    for _ in 0..20 {
        round.apply(&Bot::GREEDY.choose(&round)).expect("bots make legal moves");
    }
    round
}
