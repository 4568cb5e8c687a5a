//! What each mode deals, and the benchmark's scenes.

pub mod constellation;
pub mod finale;
pub mod tutorial;

use constellation::StarSimulation;

use super::{
    info::{BOARD, CAMPAIGN, DAILY, DUEL, ENDLESS, LENGTH, LEVEL, QUICK, RIVAL, VOYAGE},
    memory::Campaign,
};
use crate::{
    games::{Choices, Deal, Dealer, Scene},
    rules::{
        Entrant, Lineup, Rng, Rules,
        moon::{
            Board, LEVELS, MASTER_LEVEL, Opponent, Phase, Round, Side, Terms, Wildcard,
            atlas::{self, KnownName},
            bot::Bot,
            length::Length,
            levels,
            voyage::{self, Voyage},
        },
    },
};

pub const SCENES: &[Scene<Round>] = &[
    Scene { name: "endless", mode: &ENDLESS, start: None },
    Scene { name: "27-cards", mode: &CAMPAIGN, start: Some(late_in_the_last_level) },
    Scene { name: "wildcards", mode: &QUICK, start: Some(with_six_wildcards) },
    Scene { name: "voyage", mode: &VOYAGE, start: Some(late_in_a_voyage) },
    Scene { name: "steals", mode: &CAMPAIGN, start: Some(finale::before_the_last_steals) },
    Scene { name: "ending", mode: &CAMPAIGN, start: Some(finale::before_the_last_win) },
];

pub fn dealer(deal: &Deal, campaign: &Campaign) -> Dealer<Round> {
    let (board, terms) = board_and_terms(deal, campaign);
    let top_cards: &[Phase] = if terms.opponent == Opponent::Tutor { &tutorial::DECK } else { &[] };
    let voyage = (*deal.mode == VOYAGE).then(|| Voyage::new(deal.seed));
    let mut simulation = StarSimulation::new(board, deal.seed);
    Box::new(move || Some(Round::on_terms(simulation.step()?, terms.clone(), top_cards).on(voyage)))
}

pub fn choices(start: &Round) -> Choices<Campaign> {
    let level = start.terms.opponent.level().map_or(LEVEL.default, i32::from);
    let board = match atlas::look_up(&start.board.name) {
        Some(KnownName::Campaign { index }) => index as i32 + 1,
        Some(KnownName::Generated { .. }) | None => BOARD.default,
    };
    let memory = Campaign::behind(&start.terms);
    let length = start.terms.length.map_or(LENGTH.default, |length| length as i32 + 1);
    Choices { memory, ..Choices::of(&[(LEVEL, level), (RIVAL, level), (BOARD, board), (LENGTH, length)]) }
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
    } else if *mode == VOYAGE {
        Voyage::new(seed).next_board(Vec::new())
    } else if *mode == QUICK {
        let board = match settings.get(&BOARD) as u8 {
            0 => atlas::generate(seed),
            level => campaign_board(level),
        };
        let level = settings.get(&RIVAL) as u8;
        (board, Terms::with_wildcards(Opponent::Quick(level), seed, levels::wildcards_after(level - 1)))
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

/// The last level, at which both sides hold three wildcards and the board has every idea.
fn with_six_wildcards() -> Round {
    let terms = Terms::with_wildcards(Opponent::Quick(LEVELS), 1, Wildcard::ALL.to_vec());
    Round::on_terms(campaign_board(LEVELS), terms, &[])
}

/// One win from the last board, on the last life.
fn late_in_a_voyage() -> Round {
    let voyage = Voyage { boards_won: voyage::BOARDS - 2, lives: 1, ..Voyage::new(1) };
    let (board, terms) = voyage.next_board(Wildcard::ALL[..6].to_vec());
    Round::on_terms(board, terms, &[]).on(Some(voyage))
}
