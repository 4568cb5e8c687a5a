//! The race's rules, its fairness and its bots.

use serde_json::{Value, json};

use super::{
    Action, Bot, CourseDealer, Event, FREEZE_TICKS, Move, Phase, Race, SEEKING_TICKS, Way, action::Refusal,
    course::middle, state::PAUSE_TICKS,
};
use crate::rules::{Ending, Entrant, Lineup, Rules, Strength, shades::Vision};

fn deal(seed: u64, lineup: Lineup, goal: u8) -> Race {
    let mut dealer = CourseDealer::new(seed, &lineup, goal);
    Race::new(seed, lineup, goal, std::iter::repeat_with(|| dealer.step()).flatten().next().unwrap())
}

/// A race to 5, with its first board in view.
fn started(seats: &str) -> Race {
    let mut race = deal(1, seats.parse().unwrap(), 5);
    show_next(&mut race);
    race
}

fn show_next(race: &mut Race) {
    while !race.tick().contains(&Event::Shown) {}
}

fn find(race: &mut Race, seat: usize) {
    while let Some(&way) = race.ways_to(seat, race.stage().tile).first() {
        race.apply(&Action::By(seat, Move::Step(way))).unwrap();
    }
    race.apply(&Action::By(seat, Move::Pick)).unwrap();
}

fn take_stage(race: &mut Race, seats: &[usize]) {
    seats.iter().for_each(|&seat| find(race, seat));
    if !race.tick().contains(&Event::Ended) {
        show_next(race);
    }
}

fn run_bots(mut race: Race) -> Race {
    let mut bots = Vec::new();
    while race.outcome().is_none() {
        for (seat, bot) in bots.iter_mut().enumerate() {
            for chosen in Bot::tick(bot, &race) {
                race.apply(&Action::By(seat, chosen)).unwrap();
            }
        }
        if race.tick().contains(&Event::Shown) {
            let seats = race.lineup().iter().enumerate();
            bots = seats.map(|(seat, entrant)| Bot::new(seat, entrant.bot.unwrap(), &race)).collect();
        }
    }
    race
}

#[test]
fn every_stage_starts_all_cursors_on_one_tile_that_is_not_the_odd_one() {
    let mut race = started("person,person,person,person");
    for seat in (0..4).cycle().take(17) {
        assert!(race.cursors().iter().all(|cursor| cursor.tile == middle(race.side())));
        assert_ne!(race.stage().tile, middle(race.side()));
        take_stage(&mut race, &[seat]);
        assert_eq!(race.validate(), Ok(()));
    }
    assert_eq!((race.leader(), race.outcome().map(|outcome| outcome.ending)), (Some(0), Some(Ending::Won)));
}

#[test]
fn a_miss_freezes_only_that_cursor_for_two_seconds() {
    let mut race = started("person,person");
    assert_eq!(race.apply(&Action::By(1, Move::Pick)), Ok(vec![Event::Missed { seat: 1 }]));
    for _ in 1..FREEZE_TICKS {
        assert_eq!(race.tick(), []);
        assert_eq!(race.apply(&Action::By(1, Move::Step(Way::Up))), Err(Refusal::Held));
        assert!(race.can_move(0));
    }
    assert_eq!(race.tick(), [Event::Released { seat: 1 }]);
}

#[test]
fn picks_in_one_tick_share_the_stage_and_a_win_needs_a_lead() {
    let mut race = started("person,person");
    (0..5).for_each(|_| take_stage(&mut race, &[1, 0]));
    assert_eq!((race.points(0), race.points(1), race.outcome()), (5, 5, None));
    take_stage(&mut race, &[1]);
    assert_eq!(race.outcome().map(|outcome| outcome.ending), Some(Ending::Lost));
}

#[test]
fn a_race_that_nobody_plays_runs_out_of_stages_and_is_tied() {
    let mut race = started("person,person");
    let events = Vec::from_iter((0..11 * SEEKING_TICKS).flat_map(|_| race.tick()));
    assert_eq!(events.iter().filter(|&&event| event == Event::NobodyFound).count(), 10);
    assert_eq!((race.outcome().map(|outcome| outcome.ending), race.validate()), (Some(Ending::Tied), Ok(())));
}

#[test]
fn each_level_of_handicap_is_a_second_before_the_others_can_move() {
    let mut race = started("person+3,person,person+1");
    assert!(race.can_move(0));
    let releases = (1..=200).flat_map(|tick| race.tick().into_iter().map(move |event| (tick, event)));
    assert_eq!(Vec::from_iter(releases), [(120, Event::Released { seat: 2 }), (180, Event::Released { seat: 1 })]);
}

#[test]
fn a_pause_starts_the_stage_again_but_thaws_nobody() {
    let mut race = started("person,person");
    race.apply(&Action::By(0, Move::Pick)).unwrap();
    race.apply(&Action::By(1, Move::Step(Way::Left))).unwrap();
    let places = Vec::from_iter((0..6).map(|_| {
        race.apply(&Action::Resume).unwrap();
        assert!(matches!(race.phase(), Phase::Hidden { .. }));
        show_next(&mut race);
        race.stage().tile
    }));
    assert!(places.iter().any(|&place| place != places[0]));
    assert_eq!((race.cursors()[0].frozen, race.cursors()[1].tile), (FREEZE_TICKS, middle(race.side())));
}

#[test]
fn whoever_pauses_is_held_for_longer_on_top_of_any_freeze_or_head_start() {
    let held = |seats: &str, first: &[Action]| {
        let mut race = started(seats);
        first.iter().chain(&[Action::Pause(0), Action::Resume]).for_each(|action| drop(race.apply(action).unwrap()));
        assert_eq!(race.apply(&Action::Pause(1)), Err(Refusal::BetweenStages));
        show_next(&mut race);
        assert!(race.can_move(1) && race.validate().is_ok());
        (1..SEEKING_TICKS).find(|_| race.tick().contains(&Event::Released { seat: 0 }))
    };
    assert_eq!(held("person,person", &[]), Some(PAUSE_TICKS));
    assert_eq!(held("person,person", &[Action::By(0, Move::Pick)]), Some(FREEZE_TICKS + PAUSE_TICKS));
    assert_eq!(held("person,person+3", &[]), Some(180 + PAUSE_TICKS));
    assert_eq!(held("person,person", &vec![Action::Pause(0); 9]), None);
}

#[test]
fn new_colours_must_be_fair_and_come_while_the_board_is_hidden() {
    let (mut race, visions) = (started("person,person"), vec![Vision::Typical, Vision::Deutan]);
    take_stage(&mut race, &[0]);
    let recolour = |mut dealer: CourseDealer| {
        let stages = std::iter::repeat_with(|| dealer.step()).flatten().next().unwrap();
        Action::Recolour {
            visions: visions.clone(),
            colours: stages.iter().map(|stage| (stage.base, stage.odd)).collect(),
        }
    };
    let (fair, unfair) = (recolour(race.dealer_for(&visions)), recolour(race.dealer_for(&[Vision::Typical; 2])));
    assert_eq!(race.apply(&fair), Err(Refusal::BoardInView));
    race.apply(&Action::Resume).unwrap();
    let before = race.clone();
    for refused in [unfair, Action::Recolour { visions: Vec::new(), colours: Vec::new() }] {
        assert_eq!((race.apply(&refused), &race), (Err(Refusal::UnfairColours), &before));
    }
    race.apply(&fair).unwrap();
    assert_eq!((race.lineup()[1].vision, race.validate()), (Vision::Deutan, Ok(())));
    assert_eq!(json!(race)["stages"][0], json!(before)["stages"][0]);
}

#[test]
fn every_stage_is_within_four_percent_for_any_two_eyes_at_the_table() {
    for mix in 1..16_usize {
        let visions = Vec::from_iter(Vision::ALL.into_iter().filter(|&vision| mix >> vision as usize & 1 == 1));
        let mut entrants = Vec::from_iter(visions.iter().map(|&vision| Entrant { vision, ..Entrant::PERSON }));
        entrants.resize(4, Entrant::bot(Strength::Rookie));
        let race = deal(mix as u64, Lineup::of(&entrants), 5);
        for stage in serde_json::from_value::<Vec<crate::rules::shades::Stage>>(json!(race)["stages"].take()).unwrap() {
            let seen = || visions.iter().map(|vision| vision.difference(stage.base, stage.odd));
            assert!(seen().fold(0.0, f64::max) <= 1.04 * seen().fold(f64::MAX, f64::min), "{visions:?} {stage:?}");
        }
        assert_eq!(race.validate(), Ok(()));
    }
}

#[test]
fn a_broken_state_is_refused() {
    let whole = json!(started("person,expert"));
    let breaks: [(&str, Value); 8] = [
        ("/goal", json!(6)),
        ("/phase", json!({"showing": {"left": 1}})),
        ("/phase/seeking/ticks", json!(u32::MAX)),
        ("/cursors/1/tile", json!(25)),
        ("/cursors/0/has_found", json!(true)),
        ("/heats", json!([{"takers": [2], "ticks": 1}])),
        ("/lineup/0/handicap", json!(4)),
        ("/lineup/0/vision", json!("protan")),
    ];
    for (path, value) in breaks {
        let mut broken = whole.clone();
        *broken.pointer_mut(path).unwrap() = value;
        assert!(!serde_json::from_value::<Race>(broken).is_ok_and(|race| race.validate().is_ok()), "{path}");
    }
}

/// How many of so many races to 7 the first of two `seats` wins, and the share of the stages that it takes.
fn record(seats: &str, races: u64) -> (usize, f64) {
    let ends = Vec::from_iter((0..races).map(|seed| run_bots(deal(seed, seats.parse().unwrap(), 7))));
    let [own, other] = [0, 1].map(|seat| ends.iter().map(|race| race.points(seat)).sum::<usize>() as f64);
    (ends.iter().filter(|race| race.leader() == Some(0)).count(), own / (own + other))
}

#[test]
fn each_bot_beats_the_one_below_and_a_handicap_turns_that_round() {
    for pair in Strength::ALL.windows(2) {
        let (weaker, stronger) = (pair[0].id(), pair[1].id());
        assert!(record(&format!("{stronger},{weaker}"), 6).0 >= 4, "{stronger}");
    }
    assert!(record("skilled+3,expert", 6).0 >= 4);
}

#[test]
#[ignore = "it plays thousands of races, and only prints how they went"]
fn measure_the_race_bots() {
    let ids = Strength::ALL.map(Strength::id);
    let pairs = ids.windows(2).map(|pair| format!("{},{}", pair[1], pair[0]));
    let helped = (0..4).flat_map(|level| [format!("rookie+{level},skilled"), format!("casual+{level},expert")]);
    for seats in pairs.chain(["skilled,skilled".into()]).chain(helped) {
        let (wins, share) = record(&seats, 200);
        println!("{seats}: {wins} of 200 races, {:.0}% of stages", 100.0 * share);
    }
    for id in ids {
        let ends = (0..50).map(|seed| run_bots(deal(seed, format!("{id}+3,rookie").parse().unwrap(), 10)));
        let heats = Vec::from_iter(ends.flat_map(|race| race.heats().to_vec()).filter(|heat| heat.takers == [0]));
        println!(
            "{id}: {:.1} s a stage",
            heats.iter().map(|heat| f64::from(heat.ticks)).sum::<f64>() / heats.len() as f64 / 60.0
        );
    }
}
