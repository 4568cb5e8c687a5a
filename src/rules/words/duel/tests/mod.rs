//! The duel's rules, the fairness of its pairs, and what its bots may know.

mod ladder;

use serde_json::{Value, json};

use super::{
    Action, Bot, Duel, Event, LENGTHS, Phase, ROUNDS, Refusal, SEATS, Verdict, pair_words, pairing::total_guesses,
};
use crate::rules::{
    Ending, Rng, Rules, Strength, TICKS_PER_SECOND,
    words::{
        self, Word,
        lexicon::{Edition, Lexicon},
        thought::Thought,
    },
};

type Words = [[Word; SEATS]; ROUNDS];

const WRONG: [&str; 6] = ["fuzzy", "dizzy", "jazzy", "fizzy", "pizza", "buzzy"];

fn finish<T>(mut thought: Thought<T>) -> T {
    std::iter::repeat_with(|| thought.step()).flatten().next().unwrap()
}

fn duel_of(lineup: &str) -> Duel {
    let words = [["print", "cloud"], ["frown", "abide"], ["those", "match"]];
    Duel::new(words.map(|pair| pair.map(|word| word.parse().unwrap())), lineup.parse().unwrap(), 1)
}

/// Gives the events of the Enter.
fn guess(duel: &mut Duel, seat: usize, word: &str) -> Vec<Event> {
    let keys = word.chars().map(words::Action::Type).chain([words::Action::Submit]);
    keys.fold(Vec::new(), |_, key| duel.apply(&Action { seat, key }).unwrap())
}

/// Finds the word at this try. At a seventh, it runs out of them.
fn find_in(duel: &mut Duel, seat: usize, tries: usize) {
    WRONG[..tries - 1].iter().for_each(|word| drop(guess(duel, seat, word)));
    if duel.is_guessing(seat) {
        guess(duel, seat, &duel.board(seat).answer().to_string());
    }
}

fn seconds_until(duel: &mut Duel, event: Event) -> u32 {
    (1..10_000).find(|_| duel.tick().contains(&event)).unwrap() / TICKS_PER_SECOND
}

#[test]
fn the_first_to_find_their_word_takes_the_round_when_the_clock_runs_out() {
    let mut duel = duel_of("person,person");
    find_in(&mut duel, 1, 3);
    assert_eq!((duel.verdict(), duel.useful_tries(0)), (None, 2));
    let key = words::Action::Type('a');
    assert_eq!(duel.apply(&Action { seat: 1, key }), Err(Refusal::Board(words::Refusal::Over)));
    assert_eq!((seconds_until(&mut duel, Event::RoundEnded), duel.verdict()), (30, Some(Verdict::First(1))));
    assert_eq!(duel.apply(&Action { seat: 0, key }), Err(Refusal::RoundOver));
    assert_eq!((seconds_until(&mut duel, Event::RoundBegan), duel.round(), duel.phase()), (6, 1, Phase::Racing));
}

#[test]
fn only_fewer_tries_steal_a_round_and_it_ends_as_soon_as_they_cannot() {
    let mut duel = duel_of("person,person");
    find_in(&mut duel, 0, 3);
    let mut level = duel.clone();
    find_in(&mut duel, 1, 2);
    assert_eq!(duel.verdict(), Some(Verdict::Stolen(1)));
    find_in(&mut level, 1, 3);
    assert_eq!((level.verdict(), level.board(1).guesses().len()), (Some(Verdict::First(0)), 2));

    let mut behind = duel_of("person,person");
    guess(&mut behind, 1, "fuzzy");
    find_in(&mut behind, 0, 2);
    assert_eq!(behind.verdict(), Some(Verdict::First(0)));
}

#[test]
fn running_out_of_tries_leaves_the_rival_a_longer_clock_and_all_six() {
    let mut duel = duel_of("person,person");
    find_in(&mut duel, 0, 7);
    let (mut late, mut out) = (duel.clone(), duel.clone());
    find_in(&mut duel, 1, 6);
    assert_eq!(duel.verdict(), Some(Verdict::First(1)));
    assert_eq!((seconds_until(&mut late, Event::RoundEnded), late.verdict()), (90, Some(Verdict::Drawn)));
    find_in(&mut out, 1, 7);
    assert_eq!(out.verdict(), Some(Verdict::Drawn));
}

#[test]
fn a_rival_who_throws_their_tries_away_leaves_a_whole_clock_for_each_try() {
    let mut duel = duel_of("person,person");
    find_in(&mut duel, 0, 7);
    for word in WRONG[..5].iter().chain(&["cloud"]) {
        (0..89 * TICKS_PER_SECOND).for_each(|_| drop(duel.tick()));
        guess(&mut duel, 1, word);
        assert_eq!(duel.validate(), Ok(()));
    }
    assert_eq!(duel.verdict(), Some(Verdict::First(1)));
}

#[test]
fn a_guess_does_not_wind_up_the_clock_of_a_steal() {
    let mut duel = duel_of("person,person");
    find_in(&mut duel, 0, 4);
    (0..20 * TICKS_PER_SECOND).for_each(|_| drop(duel.tick()));
    guess(&mut duel, 1, "fuzzy");
    assert_eq!(seconds_until(&mut duel, Event::RoundEnded), 10);
}

#[test]
fn a_word_that_a_seat_has_tried_is_refused_and_costs_no_try() {
    let mut duel = duel_of("person,person");
    (0..SEATS).for_each(|seat| drop(guess(&mut duel, seat, "fuzzy")));
    "fuzzy".chars().for_each(|letter| drop(duel.apply(&Action { seat: 0, key: words::Action::Type(letter) })));
    let before = duel.clone();
    assert_eq!((duel.apply(&Action { seat: 0, key: words::Action::Submit }), duel), (Err(Refusal::Repeated), before));
}

#[test]
fn a_duel_ends_once_no_round_could_change_who_wins() {
    let (first, second) = (Some(0), Some(1));
    let cases: [(&[Option<usize>], Ending); 5] = [
        (&[first, first], Ending::Won),
        (&[first, second, second], Ending::Lost),
        (&[first, None, None], Ending::Won),
        (&[first, None, second], Ending::Tied),
        (&[None, None, None], Ending::Tied),
    ];
    for (winners, ending) in cases {
        let mut duel = duel_of("person,person");
        for (round, winner) in winners.iter().enumerate() {
            if round > 0 {
                seconds_until(&mut duel, Event::RoundBegan);
            }
            match *winner {
                Some(seat) => find_in(&mut duel, seat, 1),
                None => (0..SEATS).for_each(|seat| find_in(&mut duel, seat, 7)),
            }
            assert_eq!(duel.validate(), Ok(()));
        }
        assert_eq!(duel.outcome().map(|outcome| outcome.ending), Some(ending), "{winners:?}");
    }
}

#[test]
fn a_handicap_shows_its_own_seat_a_letter_for_each_level_and_there_are_no_hints() {
    let mut duel = duel_of("person+1,person+3");
    assert_eq!([0, 1].map(|seat| duel.given_letters(seat)), [vec![(0, 'p')], vec![(0, 'c'), (2, 'o'), (3, 'u')]]);
    assert_eq!(duel_of("person,person").given_letters(0), []);
    assert_eq!(duel.apply(&Action { seat: 0, key: words::Action::Hint }), Err(Refusal::NoHints));
    assert_eq!(duel.apply(&Action { seat: 2, key: words::Action::Erase }), Err(Refusal::NoSuchSeat));
}

#[test]
fn a_forged_state_is_refused_with_its_fault() {
    let forgeries: [(&str, Value, &str); 7] = [
        ("/verdicts", json!([{"first": 0}]), "a round was won without finding the word"),
        ("/verdicts", json!(vec!["drawn"; 4]), "there are more than three verdicts"),
        ("/verdicts", json!(vec!["drawn"; 3]), "the phase does not fit the boards"),
        ("/phase", json!({"interval": {"left": 5}}), "the phase does not fit the boards"),
        ("/phase", json!({"last_chance": {"seat": 2, "left": 5}}), "the phase does not fit the boards"),
        ("/boards/1/0/answer", json!("four"), "the words are not equally long"),
        ("/boards/2/1/guesses", json!(["match"]), "a round to come has guesses"),
    ];
    for (field, value, fault) in forgeries {
        let mut forged = json!(duel_of("person,person"));
        *forged.pointer_mut(field).unwrap() = value;
        assert_eq!(serde_json::from_value::<Duel>(forged).unwrap().validate().unwrap_err().to_string(), fault);
    }
}

/// The plain player's mean guesses for each word, in other games than those that paired them.
fn difficulties(words: Vec<Word>, games: usize) -> Vec<f64> {
    let listed = Lexicon::of(words[0].len()).answers_in(Edition::First);
    let totals =
        finish(Thought::new(async move { total_guesses(&words, listed, games, &mut Rng::new(7, "check")).await }));
    totals.into_iter().map(|total| f64::from(total) / games as f64).collect()
}

/// The mean and the greatest difference within each two of `words`.
fn gaps(words: Vec<Word>, games: usize) -> (f64, f64) {
    let gaps = Vec::from_iter(difficulties(words, games).chunks(2).map(|pair| (pair[0] - pair[1]).abs()));
    (gaps.iter().sum::<f64>() / gaps.len() as f64, gaps.into_iter().fold(0.0, f64::max))
}

fn paired(length: usize, seeds: u64) -> Vec<Word> {
    (0..seeds).flat_map(|seed| finish(pair_words(length, seed))).flatten().collect()
}

fn unpaired(length: usize, count: usize) -> Vec<Word> {
    let mut words = Lexicon::of(length).answers_in(Edition::First).to_vec();
    Rng::new(1, "unpaired").shuffle(&mut words);
    words[..count].to_vec()
}

#[test]
fn dealt_pairs_are_much_nearer_in_difficulty_than_any_two_words() {
    let (dealt, any) = (gaps(paired(5, 3), 200).0, gaps(unpaired(5, 30), 200).0);
    assert!(dealt < 0.15 && 2.0 * dealt < any, "{dealt} against {any}");
}

/// Prints the first table of `docs/dev/words.md`'s duel.
#[test]
#[ignore = "a measurement"]
fn table_of_pairs() {
    for length in LENGTHS {
        let ((dealt, worst), (any, worst_of_any)) = (gaps(paired(length, 30), 1000), gaps(unpaired(length, 180), 1000));
        println!("| {length} | {dealt:.2}, {worst:.2} | {any:.2}, {worst_of_any:.2} |");
    }
}

#[test]
fn a_word_with_many_neighbours_measures_harder() {
    let measured = difficulties(["match", "about"].map(|word| word.parse().unwrap()).into(), 60);
    assert!(measured[0] > measured[1] + 0.3, "{measured:?}");
}

fn play_out(words: Words, lineup: &str, seed: u64) -> Duel {
    let mut duel = Duel::new(words, lineup.parse().unwrap(), seed);
    let mut bots = [0, 1].map(|seat| Bot::new(&duel, seat, duel.lineup()[seat].bot.unwrap()));
    while !duel.is_over() {
        for (seat, bot) in bots.iter_mut().enumerate() {
            if let Some(key) = bot.step(&duel) {
                duel.apply(&Action { seat, key }).unwrap();
            }
        }
        duel.tick();
    }
    duel
}

#[test]
fn a_bot_types_the_same_whatever_the_hidden_word_is_until_the_marks_differ() {
    let keys_of_first_guess = |answer: &str| {
        let mut duel = Duel::new([[answer.parse().unwrap(); SEATS]; ROUNDS], "master,person".parse().unwrap(), 3);
        let (mut bot, mut keys) = (Bot::new(&duel, 0, Strength::Master), Vec::new());
        while duel.board(0).guesses().is_empty() {
            keys.push(bot.step(&duel).inspect(|&key| drop(duel.apply(&Action { seat: 0, key }))));
        }
        keys
    };
    assert_eq!(keys_of_first_guess("print"), keys_of_first_guess("match"));
}

#[test]
fn bots_finish_a_duel_whose_words_are_no_longer_listed() {
    let duel = play_out([["zzzz".parse().unwrap(); SEATS]; ROUNDS], "master,master+3", 1);
    assert_eq!(duel.verdicts(), [Verdict::Drawn; ROUNDS]);
}
