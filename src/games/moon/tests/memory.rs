//! Where each result leaves the campaign, and what it makes of stored values.

use serde_json::{Value, json};

use crate::{
    games::{
        Deal, Memory, Offer, erased,
        moon::{
            MoonGame,
            info::{CAMPAIGN, LEVEL},
            memory::Campaign,
        },
    },
    rules::{
        Ending, Rules,
        moon::{
            Board, LEVELS, Opponent, Round, Terms,
            bot::Bot,
            stars::{self, Star},
            trials,
        },
    },
    settings::Settings,
};

fn dealt(opponent: Opponent, seed: u64) -> Round {
    Round::on_terms(Board::named("3x3").unwrap(), Terms::against(opponent, seed), &[])
}

fn finished(opponent: Opponent, ending: Ending) -> Round {
    let play_out = |seed| {
        let mut round = dealt(opponent, seed);
        while round.outcome().is_none() {
            round.apply(&Bot::GREEDY.choose(&round)).unwrap();
        }
        round
    };
    (0..1000).map(play_out).find(|round| round.outcome().unwrap().ending == ending).unwrap()
}

fn offer_after(rounds: &[Round]) -> Offer {
    let (mut campaign, settings) = (Campaign::default(), Settings::default());
    rounds.iter().for_each(|round| campaign.note_result(round, &settings));
    campaign.offer(&LEVEL, &settings).unwrap()
}

#[test]
fn a_win_leads_to_the_next_level_and_a_loss_or_a_tie_to_the_same() {
    for (ending, value) in [(Ending::Won, 3), (Ending::Lost, 2), (Ending::Tied, 2)] {
        let rounds = [finished(Opponent::Level(4), Ending::Won), finished(Opponent::Level(2), ending)];
        assert_eq!(offer_after(&rounds), Offer { value, highest: 5 }, "{ending:?}");
    }
}

#[test]
fn a_win_at_the_last_level_stays_there() {
    assert_eq!(offer_after(&[finished(Opponent::Level(LEVELS), Ending::Won)]), Offer { value: 30, highest: 30 });
}

#[test]
fn other_modes_and_unfinished_rounds_leave_the_campaign_alone() {
    let rounds = [
        finished(Opponent::Level(4), Ending::Won),
        finished(Opponent::Master, Ending::Won),
        dealt(Opponent::Level(1), 1),
    ];
    assert_eq!(offer_after(&rounds), Offer { value: 5, highest: 5 });
}

#[test]
fn any_stored_memory_deals_the_level_that_it_offers() {
    let next = |level: i64, chosen: i64| json!({"levels_won": 4, "next": {"level": level, "chosen": chosen}});
    let (game, settings) = (erased::<MoonGame>(), Settings::default());
    for (stored, value, highest) in [
        (Value::Null, 1, 1),
        (json!("three"), 1, 1),
        (json!({"levels_won": -1}), 1, 1),
        (json!({"levels_won": 255}), 1, 30),
        (json!({"levels_won": 255, "next": {"level": 255, "chosen": 1}}), 30, 30),
        (json!({"levels_won": 4, "next": []}), 1, 1),
        (json!({"levels_won": 4, "stars": "many", "taken": ["tide"]}), 1, 5),
        (next(0, 1), 1, 5),
        (next(3, 1), 3, 5),
        (next(255, 1), 5, 5),
        (next(256, 1), 1, 1),
        (next(3, i32::MIN.into()), 1, 5),
    ] {
        assert_eq!(game.read_memory(&stored).offer(&LEVEL, &settings), Some(Offer { value, highest }), "{stored}");
        let dealing = game.deal(&Deal::new(&CAMPAIGN, 1, &settings), &stored);
        let session = std::iter::repeat_with(dealing).flatten().next().unwrap();
        let round: Round = serde_json::from_str(session.rules().to_json().get()).unwrap();
        assert_eq!((round.terms.opponent, round.validate().is_ok()), (Opponent::Level(value as u8), true), "{stored}");
    }
}

#[test]
fn stars_add_up_over_games_and_a_level_won_before_them_has_one() {
    let mut campaign: Campaign = serde_json::from_value(json!({"levels_won": 3, "stars": [0, 5, 0, 7]})).unwrap();
    assert_eq!([1, 2, 3, 4].map(|level| campaign.stars(level).count()), [1, 2, 1, 0]);
    let rout = (0..100).map(|seed| trials::play_out(dealt(Opponent::Level(2), seed), [Bot::GREEDY, Bot::RANDOM]));
    let rout = rout.into_iter().find(|round| stars::earned(round).has(Star::Margin)).unwrap();
    for round in [rout, finished(Opponent::Level(2), Ending::Lost)] {
        campaign.note_result(&round, &Settings::default());
        assert_eq!(campaign.stars(2).count(), 3);
    }
}
