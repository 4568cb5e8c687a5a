use std::collections::BTreeSet;

mod play;

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::{
    hard::Demands,
    lexicon::{Edition, Lexicon, meaning},
    marks::pattern,
    pool::Pool,
    solver::{Position, Solver},
    splitter::{Probe, Splitter},
    thought::Thought,
    *,
};
use crate::rules::{Ending, Rng, Rules};

pub(super) fn word(text: &str) -> Word {
    text.parse().unwrap()
}

pub(super) fn words(text: &str) -> Vec<Word> {
    text.split(' ').map(word).collect()
}

/// Submits a guess, and clears the row if it is refused.
pub(super) fn guess(round: &mut Round, text: &str) -> Result<(), Refusal> {
    for letter in text.chars() {
        round.apply(&Action::Type(letter))?;
    }
    let submitted = round.apply(&Action::Submit).map(drop);
    while round.apply(&Action::Erase).is_ok() {}
    submitted
}

pub(super) fn played(answer: &str, difficulty: Difficulty, guesses: &str) -> Round {
    let mut round = Round::new(word(answer), difficulty).unwrap();
    guesses.split_whitespace().for_each(|text| guess(&mut round, text).unwrap());
    round
}

fn plan(position: Position, breadth: usize, work_per_step: usize) -> (Word, u64, usize) {
    let mut thought = Thought::new(async move { Solver::new(breadth, work_per_step).plan(&position).await });
    (1..).find_map(|steps| thought.step().map(|plan| (plan.guess, plan.cost, steps))).unwrap()
}

#[test]
fn exact_letters_are_matched_first_and_the_rest_left_to_right() {
    for (guess, answer, expected) in [
        ("steer", "terse", "YYYYY"),
        ("speed", "abide", "--Y-Y"),
        ("geese", "those", "---GG"),
        ("allay", "label", "YYY--"),
        ("eerie", "melee", "YG--G"),
    ] {
        let marks = played(answer, Difficulty::Normal, guess).marks(0);
        assert_eq!(marks.iter().map(|&mark| ['-', 'Y', 'G'][mark as usize]).collect::<String>(), expected);
    }
}

#[test]
fn hard_mode_names_the_letter_and_counts_repeats() {
    let refusal =
        |answer, first, next| guess(&mut played(answer, Difficulty::Hard, first), next).map_err(|no| no.to_string());
    assert_eq!(refusal("print", "train", "point").unwrap_err(), "Letter 2 must be R");
    assert_eq!(refusal("print", "train", "brink").unwrap_err(), "The guess must use T");
    assert_eq!(refusal("terse", "steer", "store").unwrap_err(), "The guess must use E twice");
    assert_eq!(refusal("abide", "speed", "dealt"), Ok(()), "one E was revealed, and absent letters may return");
    assert_eq!(guess(&mut played("print", Difficulty::Normal, "train"), "mould"), Ok(()));
}

#[test]
fn six_misses_lose_and_a_sixth_guess_can_win() {
    let five = "cat dog pig hen cow";
    let ending = |last| {
        played("owl", Difficulty::Normal, &format!("{five} {last}")).outcome().map(|end| (end.ending, end.score))
    };
    assert_eq!([ending(""), ending("bat"), ending("owl")], [None, Some((Ending::Lost, 0)), Some((Ending::Won, 1600))]);
}

#[test]
fn speed_never_outweighs_a_try() {
    let mut slow = played("owl", Difficulty::Normal, "cat");
    (0..60 * 60 * 10).for_each(|_| drop(slow.tick()));
    guess(&mut slow, "owl").unwrap();
    assert_eq!((slow.score(), played("owl", Difficulty::Normal, "cat dog owl").score()), (5000, 4600));
}

#[test]
fn hints_give_the_meaning_then_an_unknown_place_and_halve_the_score() {
    let mut round = played("print", Difficulty::Normal, "proud");
    let hints = [(); 3].map(|()| round.apply(&Action::Hint));
    assert_eq!(hints, [Ok(vec![Event::MeaningShown]), Ok(vec![Event::PlaceShown(2)]), Err(Refusal::NoMoreHints)]);
    guess(&mut round, "print").unwrap();
    assert_eq!(round.outcome().map(|end| (end.score, end.assisted)), Some((1400, true)));
}

#[test]
fn no_letter_is_sold_when_every_place_is_known() {
    let mut round = played("cat", Difficulty::Normal, "cab hat");
    round.apply(&Action::Hint).unwrap();
    assert_eq!(round.apply(&Action::Hint), Err(Refusal::NoMoreHints));
}

#[test]
fn the_rules_and_the_coach_need_no_dictionary() {
    let round = played("zzzqx", Difficulty::Normal, "qqqqq zzzqx");
    assert!(round.is_won() && !is_word(round.answer()));
    assert_eq!(coach::Coach::new(&round).finished().rows()[1].after(), 1);
}

#[test]
fn the_stored_forms_do_not_change() {
    let stored = json!({"answer": "print", "difficulty": "hard", "guesses": ["train"], "typed": "",
        "meaning_shown": false, "place_shown": null, "ticks": 0});
    assert_eq!(json!(played("print", Difficulty::Hard, "train")), stored);
    let actions = [Action::Type('a'), Action::Erase, Action::Submit, Action::Hint];
    assert_eq!(json!(actions), json!([{"type": "a"}, "erase", "submit", "hint"]));
}

#[test]
fn a_strangers_broken_state_is_refused() {
    for (field, value) in [
        ("answer", json!("ab")),
        ("answer", json!("pr1nt")),
        ("answer", json!("printable")),
        ("guesses", json!(["cat"])),
        ("guesses", json!(["print", "print"])),
        ("guesses", json!(["train", "mould"])),
        ("guesses", json!(vec!["train"; 7])),
        ("typed", json!("prints")),
        ("place_shown", json!(5)),
    ] {
        let mut state = json!(played("print", Difficulty::Hard, "train"));
        (state["meaning_shown"], state[field]) = (json!(true), value);
        assert!(!serde_json::from_value::<Round>(state.clone()).is_ok_and(|round| round.validate().is_ok()), "{state}");
    }
}

#[test]
fn each_length_has_500_sorted_answers_that_can_be_guessed() {
    for length in LENGTHS {
        let (answers, guesses) = (Lexicon::of(length).answers(), Lexicon::of(length).guesses_in(Edition::LATEST));
        assert!((500..10_000).contains(&answers.len()) && answers.is_sorted_by(|one, next| one < next));
        assert!(answers.iter().all(|&answer| answer.len() == length && is_word(answer)));
        assert!(guesses.iter().all(|line| line.len() == length && is_word(word(line))));
        assert!(guesses.is_sorted_by(|one, next| one < next));
    }
    assert!(words("admin cyber intro leant morph colour color cats").into_iter().all(is_word));
    assert!(!words("aaaaa zzzzz london ab").into_iter().any(is_word));
}

#[test]
fn no_answer_or_meaning_holds_an_offensive_word_and_no_meaning_its_own() {
    let listed = include_str!("../../../../words/edits/offensive.txt").lines().filter(|line| !line.starts_with('#'));
    let offensive: BTreeSet<&str> = listed.flat_map(str::split_whitespace).collect();
    for (answer, meaning) in LENGTHS.flat_map(|length| Lexicon::of(length).entries()) {
        let lower = meaning.to_lowercase();
        let mut used = lower.split(|character: char| !character.is_alphabetic());
        assert!(
            !offensive.contains(answer) && used.all(|used| used != answer && !offensive.contains(used)),
            "{answer}"
        );
    }
    assert!(meaning(word("tiger")).unwrap().contains("feline"));
}

#[test]
fn no_answer_repeats_until_the_pool_is_used_up() {
    let (mut pool, mut seeds) = (Pool::default(), Rng::new(1, "test"));
    let mut deal = || {
        let answer = pool::answer(3, pool.fresh_seed(3, seeds.below(1_000_000_000) as u64));
        pool.note_dealt(answer);
        answer
    };
    let all = Lexicon::of(3).answers();
    let [first, second]: [Vec<Word>; 2] = [(); 2].map(|()| all.iter().map(|_| deal()).collect());
    assert!(first != second && first.last() != second.first());
    for mut cycle in [first, second] {
        cycle.sort();
        assert_eq!(cycle, all);
    }
}

#[test]
fn a_pool_from_another_word_list_still_avoids_what_it_has_dealt() {
    let (last, dealt) = Lexicon::of(3).answers().split_last().unwrap();
    let pool: Pool = serde_json::from_value(json!({"dealt": {"3": ([dealt, &words("qqq zz")].concat())}})).unwrap();
    assert_eq!(pool::answer(3, pool.fresh_seed(3, 77)), *last);
}

#[test]
fn no_daily_repeats_within_a_year() {
    let days = (1..=12).flat_map(|month| (1..=31).map(move |day| 20_270_000 + 100 * month + day));
    assert_eq!(days.map(|seed| pool::answer(5, seed)).collect::<BTreeSet<_>>().len(), 12 * 31);
}

#[test]
fn the_solver_spends_a_guess_to_tell_rhymes_apart_unless_hard_mode_forbids_it() {
    let start = |difficulty| Position::new(words("bill fill hill mill till"), &words("bath moth"), difficulty);
    assert_eq!(plan(start(Difficulty::Normal), 3, 1000), (word("bath"), 11, 1));
    let after_till = |difficulty| start(difficulty).after(word("till"), word("bill"));
    assert_eq!(plan(after_till(Difficulty::Normal), 3, 1000).1, 9);
    assert_eq!(plan(after_till(Difficulty::Hard), 3, 1000).1, 10);
}

#[test]
fn the_size_of_the_solvers_steps_changes_nothing_but_their_number() {
    let listed = Lexicon::of(5).answers();
    let position = Position::new(listed.to_vec(), listed, Difficulty::Normal).after(word("mould"), word("print"));
    let (whole, sliced) = (plan(position.clone(), 2, usize::MAX), plan(position, 2, 5000));
    assert_eq!((whole.0, whole.1, whole.2), (sliced.0, sliced.1, 1));
    assert!(sliced.2 > 100);
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        12 => proptest::char::range('a', 'c').prop_map(Action::Type),
        1 => any::<char>().prop_map(Action::Type),
        4 => Just(Action::Submit),
        2 => Just(Action::Erase),
        1 => Just(Action::Hint),
        1 => Just(Action::Gap),
        1 => Just(Action::NextPlace),
        1 => (0..9_usize).prop_map(Action::Select),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(1000) })]

    #[test]
    fn the_solvers_marks_are_the_players(one in "[abcz]{8}", other in "[abcz]{8}", length in LENGTHS) {
        let (one, other) = (word(&one[..length]), word(&other[..length]));
        let expected = mark(one.bytes(), other.bytes()).into_iter().fold(0, |code, mark| 3 * code + mark as u16);
        prop_assert_eq!(pattern(one, other), expected);
    }

    #[test]
    fn the_splitters_groups_are_the_players(guess in "[abcz]{8}", answers in vec("[abcz]{8}", 1..30), length in LENGTHS) {
        let answers = Vec::from_iter(BTreeSet::from_iter(answers.iter().map(|answer| word(&answer[..length]))));
        let (guess, mut splitter, mut sizes) = (word(&guess[..length]), Splitter::default(), Vec::new());
        splitter.load(&answers, &vec![1; answers.len()]);
        splitter.for_each_part(&Probe::new(guess, 1), |part| sizes.extend((!part.is_win).then_some(part.weight)));
        let groups = Position::new(answers, &[], Difficulty::Normal).groups(guess);
        let mut expected = Vec::from_iter(groups.iter().map(|group| group.answers.len() as u64));
        [&mut sizes, &mut expected].into_iter().for_each(|sizes| sizes.sort());
        prop_assert_eq!(sizes, expected);
    }

    #[test]
    fn play_stays_valid_and_a_refusal_changes_nothing(answer in "[abc]{3,8}", hard: bool, actions in vec(any_action(), 0..120)) {
        let mut round = played(&answer, if hard { Difficulty::Hard } else { Difficulty::Normal }, "");
        for action in actions {
            let before = round.clone();
            prop_assert!(round.apply(&action).is_ok() || round == before);
            prop_assert_eq!(round.validate(), Ok(()));
            if hard && let Some(&last) = round.guesses().last() {
                let mut earlier = round.guesses().iter().map(|&guess| Demands::of(guess, round.answer()));
                prop_assert!(earlier.all(|demands| demands.check(last).is_ok()));
            }
        }
        prop_assert_eq!(serde_json::from_value::<Round>(json!(round)).unwrap(), round);
    }
}
