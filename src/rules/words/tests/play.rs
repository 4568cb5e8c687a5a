//! Gaps, repeats, the given letter, quads and evasive rounds.

use serde_json::{Value, json};

use super::word;
use crate::rules::{
    Ending, Rng, Rules,
    words::{Action, Difficulty, Event, Refusal, Round, lexicon::Lexicon, marks::pattern},
};

/// `_` is a gap, `<` erases, `>` selects the next place, a digit selects that place, and a space guesses.
fn press(round: &mut Round, keys: &str) -> Result<(), Refusal> {
    let action = |key: char| match key {
        '_' => Action::Gap,
        '<' => Action::Erase,
        '>' => Action::NextPlace,
        ' ' => Action::Submit,
        _ => key.to_digit(10).map_or(Action::Type(key), |place| Action::Select(place as usize)),
    };
    keys.chars().try_for_each(|key| round.apply(&action(key)).map(drop))
}

fn after(mut round: Round, keys: &str) -> Round {
    press(&mut round, keys).unwrap();
    assert_eq!(serde_json::from_value::<Round>(json!(round)).unwrap(), round);
    assert_eq!(round.validate(), Ok(()));
    round
}

fn single(answer: &str) -> Round {
    Round::new(word(answer), Difficulty::Normal).unwrap()
}

fn quad() -> Round {
    Round::quad(["print", "cloud", "trade", "motor"].map(word)).unwrap()
}

fn evasive() -> Round {
    Round::evasive(Vec::from(["fight", "light", "might", "night", "right"].map(word))).unwrap()
}

#[test]
fn gaps_are_left_selected_and_filled() {
    for (keys, row, caret) in [
        ("p_i", "p_i", Some(3)),
        ("p_i_t", "p_i_t", Some(1)),
        ("p_i_trn", "print", None),
        ("p_i_t3n", "p_int", Some(1)),
        ("p_i_>r", "pri_", Some(3)),
        ("3n", "___n", Some(4)),
        ("paint1r", "print", None),
        ("paint1<", "p_int", Some(1)),
        ("paint1__", "p__nt", Some(3)),
        ("p_i<<", "p", Some(1)),
        ("p_i1<", "p_", Some(2)),
        ("print>>>>>", "print", Some(4)),
        ("print>>>>>>", "print", None),
        ("pr_nt>>>", "pr_nt", Some(0)),
    ] {
        let round = after(single("print"), keys);
        assert_eq!((&json!(round)["typed"], round.caret()), (&json!(row), caret), "{keys}");
    }
}

#[test]
fn a_row_with_a_gap_is_no_guess() {
    for (keys, refusal) in [("pr_nt ", Refusal::HasGap), ("pr_nt_", Refusal::RowFull), ("5", Refusal::NoSuchPlace)] {
        let mut round = single("print");
        assert_eq!((press(&mut round, keys), round.guesses()), (Err(refusal), &[][..]));
    }
}

#[test]
fn only_a_round_with_the_term_refuses_a_repeat() {
    assert_eq!(after(single("owl"), "cat cat ").guesses().len(), 2);
    let mut round = after(single("owl").refusing_repeats(), "cat dog cat");
    assert_eq!((press(&mut round, " "), round.guesses().len()), (Err(Refusal::Repeated), 2));
}

#[test]
fn a_given_letter_is_free_and_is_not_sold_again() {
    let mut round = single("owl").giving_first_letter();
    assert_eq!(after(round.clone(), "owl ").outcome().map(|end| (end.score, end.assisted)), Some((6600, false)));
    round.apply(&Action::Hint).unwrap();
    assert_eq!((round.given_letter(), round.apply(&Action::Hint)), (Some('o'), Ok(vec![Event::PlaceShown(1)])));
}

#[test]
fn a_quad_is_won_by_four_words_in_nine_tries() {
    let five = "aaaaa bbbbb ccccc ddddd eeeee ";
    let ending = |keys: &str| after(quad(), keys).outcome().map(|end| (end.ending, end.score));
    assert_eq!(ending("motor print trade "), None);
    assert_eq!(ending("motor print trade cloud "), Some((Ending::Won, 6600)));
    assert_eq!(ending(&format!("{five}motor print trade cloud ")), Some((Ending::Won, 1600)));
    assert_eq!(ending(&format!("{five}motor print trade fffff ")), Some((Ending::Lost, 0)));
}

#[test]
fn each_board_marks_a_guess_for_its_own_word_until_that_is_found() {
    let round = after(quad(), "cloud train ");
    let marks =
        |answer| String::from_iter(round.marks_against(answer, 1).iter().map(|&mark| ['-', 'Y', 'G'][mark as usize]));
    assert_eq!(Vec::from_iter(round.answers().map(marks)), ["YG-YY", "", "GGG--", "YY---"]);
}

#[test]
fn an_evasive_round_keeps_a_largest_group_and_never_changes_a_mark() {
    let (listed, mut rng) = (Lexicon::of(5).answers(), Rng::new(1, "test"));
    for _ in 0..3 {
        let (mut round, mut shown) = (Round::evasive(listed.to_vec()).unwrap(), Vec::new());
        while !round.is_over() {
            let before = round.words_left().unwrap().to_vec();
            let guess = *rng.pick(&before).unwrap();
            let mut sizes = [0; 243];
            before.iter().for_each(|&word| sizes[usize::from(pattern(guess, word))] += 1);
            round = after(round, &format!("{guess} "));
            assert_eq!(round.words_left().map(<[_]>::len), sizes.into_iter().max());
            assert_eq!(round.is_won(), before.len() == 1);
            shown.push(round.marks(shown.len()));
        }
        assert!((0..shown.len()).map(|row| round.marks(row)).eq(shown.clone()));
        assert_eq!(round.score(), shown.len() as u64);
    }
}

#[test]
fn an_evasive_round_goes_on_past_six_tries_and_gives_no_hint() {
    let misses = String::from_iter(('a'..='z').map(|letter| format!("zzzz{letter} ")));
    let mut round = after(evasive(), &misses);
    assert_eq!((round.outcome(), round.apply(&Action::Hint)), (None, Err(Refusal::NoMoreHints)));
}

#[test]
fn a_strangers_broken_terms_are_refused() {
    let left = |words: Value| json!({"evasive": {"left": words}});
    for (round, field, value) in [
        (quad(), "variant", json!({"quad": {"others": ["print", "trade", "motor"]}})),
        (quad(), "variant", json!({"quad": {"others": ["cat", "trade", "motor"]}})),
        (quad(), "guesses", json!(["print", "cloud", "trade", "motor", "slate"])),
        (quad(), "guesses", json!(["slate", "slate"])),
        (quad(), "difficulty", json!("hard")),
        (quad(), "meaning_shown", json!(true)),
        (quad(), "selected", json!(5)),
        (quad(), "typed", json!("______")),
        (quad(), "typed", json!("a-")),
        (evasive(), "variant", left(json!([]))),
        (evasive(), "variant", left(json!(["light", "might"]))),
        (evasive(), "variant", left(json!(["fight", "fight"]))),
        (evasive(), "guesses", json!(["light"])),
    ] {
        let mut state = json!(round);
        state[field] = value;
        assert!(!serde_json::from_value::<Round>(state.clone()).is_ok_and(|round| round.validate().is_ok()), "{state}");
    }
}
