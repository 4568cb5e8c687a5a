//! What each mode deals, and the benchmark's scenes.

pub mod constellation;
pub mod tutorial;

use constellation::StarSimulation;

use super::{
    info::{BOARD, CAMPAIGN, DAILY, DUEL, ENDLESS, LENGTH, LEVEL},
    memory::Campaign,
};
use crate::{
    games::{Choices, Deal, Dealer, Scene},
    rules::{
        Entrant, Lineup, Rng, Rules,
        moon::{
            Board, MASTER_LEVEL, Opponent, Phase, Round, Side, Terms, Wildcard,
            atlas::{self, KnownName},
            bot::Bot,
            length::Length,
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
    let memory = Campaign::behind(&start.terms);
    let length = start.terms.length.map_or(LENGTH.default, |length| length as i32 + 1);
    Choices { memory, ..Choices::of(&[(LEVEL, level), (BOARD, board), (LENGTH, length)]) }
}

/// Outside a duel, the Moon has no seat.
pub fn lineup(round: &Round) -> Option<Lineup> {
    let [first, second] = round.terms.handicaps.map(|handicap| Entrant { handicap, ..Entrant::PERSON });
    match round.terms.opponent {
        Opponent::Person => Some(Lineup::of(&[first, second])),
        Opponent::Bot(strength) => Some(Lineup::of(&[first, Entrant { bot: Some(strength), ..second }])),
        _ => None,
    }
}

fn board_and_terms(&Deal { mode, seed, settings, lineup }: &Deal, campaign: &Campaign) -> (Board, Terms) {
    let with_random_opener = |opponent| {
        let opener = Side::BOTH[Rng::new(seed, "moon.opener").below(2)];
        Terms { opener, ..Terms::against(opponent, seed) }
    };
    if *mode == CAMPAIGN {
        let level = campaign.level(settings);
        (campaign_board(level), campaign.terms(level, seed))
    } else if *mode == ENDLESS {
        (atlas::generate(seed), with_random_opener(Opponent::Master))
    } else if *mode == DAILY {
        (atlas::generate(seed % Deal::DATE_SEEDS), Terms::against(Opponent::Daily, seed))
    } else if *mode == DUEL {
        let length = (settings.get(&LENGTH) as usize).checked_sub(1).map(|index| Length::ALL[index]);
        let (board, length) = match settings.get(&BOARD) as u8 {
            0 => (atlas::generate_for(length, seed), length),
            level => (campaign_board(level), None),
        };
        let (opponent, handicaps) =
            (lineup[1].bot.map_or(Opponent::Person, Opponent::Bot), [lineup[0].handicap, lineup[1].handicap]);
        (board, Terms { length, handicaps, ..with_random_opener(opponent) })
    } else {
        (campaign_board(1), Terms::against(Opponent::Tutor, seed))
    }
}

fn campaign_board(level: u8) -> Board {
    atlas::CAMPAIGN[usize::from(level) - 1].board()
}

fn late_in_the_last_level() -> Round {
    let terms = Terms::with_wildcards(Opponent::Level(MASTER_LEVEL), 1, Wildcard::ALL[..3].to_vec());
    let mut round = Round::on_terms(campaign_board(MASTER_LEVEL), terms, &[]);
    // Two greedy players leave the longest chains.
    for _ in 0..20 {
        round.apply(&Bot::GREEDY.choose(&round)).expect("bots make legal moves");
    }
    round
}
