use super::{
    advice::{BREADTH, FAIR, opener},
    board,
    estimate::Estimator,
    *,
};
use crate::rules::{
    TICKS_PER_SECOND,
    words::{
        Difficulty, LENGTHS, Round, Word,
        everyday::Everyday,
        hard::Demands,
        is_word,
        lexicon::Lexicon,
        pool,
        solver::Solver,
        tests::{guess, played, word, words},
        thought::Thought,
    },
};

fn rows(round: &Round) -> Vec<Row> {
    Coach::new(round).finished().rows().to_vec()
}

fn last_row(answer: &str, guesses: &str) -> Row {
    rows(&played(answer, Difficulty::Normal, guesses)).pop().unwrap()
}

fn quad() -> Round {
    Round::quad(words("crane moist lingo tiger").try_into().unwrap()).unwrap()
}

fn evasive() -> Round {
    Round::evasive(Lexicon::of(5).answers().to_vec()).unwrap()
}

fn after(mut round: Round, guesses: &str) -> Round {
    guesses.split(' ').for_each(|text| guess(&mut round, text).unwrap());
    round
}

fn every_start() -> impl Iterator<Item = Round> {
    let of_length =
        |length| [Difficulty::Normal, Difficulty::Hard].map(|it| Round::new(pool::answer(length, 1), it).unwrap());
    LENGTHS.flat_map(of_length).chain([quad(), evasive()])
}

#[test]
fn every_answer_is_weighed_among_accepted_words_that_all_have_meanings() {
    for length in LENGTHS {
        let (everyday, answers) = (Everyday::of(length), Lexicon::of(length).answers());
        assert!(answers.iter().all(|&answer| everyday.has(answer)));
        for &(listed, _) in everyday.ranked() {
            assert!(listed.len() == length && is_word(listed), "{listed}");
            assert_ne!(everyday.meaning(listed), Some(""), "{listed}: run scripts/build-everyday.py");
        }
    }
    assert!(Everyday::of(5).has(word("dingo")) && Everyday::of(5).has(word("baked")));
    assert!(!Everyday::of(5).has(word("cakes")));
}

#[test]
fn a_word_that_fits_every_clue_is_never_wasted_listed_or_not() {
    assert_eq!(last_row("lingo", "crane moist bingo").band(), Band::Best);
    for (answer, guesses) in
        [("lingo", "crane moist pingo"), ("light", "crane moist fight"), ("duo", "tea oil jog duo")]
    {
        assert!(last_row(answer, guesses).skill >= FAIR, "{guesses}");
    }
    assert_ne!(last_row("mummy", "mummy").band(), Band::Wasted);
}

#[test]
fn skill_tells_good_from_fair_from_wasted() {
    let bands = ["crane", "audio", "fuzzy"].map(|opener| last_row("tiger", opener).band());
    assert_eq!(bands, [Band::Good, Band::Fair, Band::Weak]);
    assert_eq!(last_row("duo", "tea oil").band(), Band::Fair);
    let repeated = last_row("tiger", "crane crane");
    assert_eq!((repeated.skill, repeated.luck, repeated.after()), (0, Some(50), repeated.before()));
}

#[test]
fn the_coach_tells_skill_from_luck() {
    let fluke = last_row("fuzzy", "fuzzy");
    assert_eq!((fluke.before(), fluke.after()), (Everyday::of(5).ranked().len(), 1));
    assert_eq!((fluke.band(), fluke.luck.map(Fortune::of)), (Band::Weak, Some(Fortune::Lucky)));
    let followed = last_row("fuzzy", &fluke.best.to_string());
    assert_eq!(
        (followed.best, followed.skill, followed.luck.map(Fortune::of)),
        (fluke.best, 100, Some(Fortune::Unlucky))
    );
}

#[test]
fn the_reason_names_what_the_player_could_have_seen() {
    use Fault::*;
    for (answer, guesses, reason) in [
        ("tiger", "crane", Reason::Merit(Merit::Tests(5))),
        ("tiger", "pizza", Reason::Fault(Doubled('z'))),
        ("tiger", "crane crane", Reason::Fault(Repeated)),
        ("moist", "crane eagle", Reason::Fault(Overlooked(Oversight::RuledOut('e')))),
        ("tiger", "crane tribe", Reason::Fault(Overlooked(Oversight::NotThere { letter: 'r', place: 1 }))),
        ("tiger", "audio", Reason::Fault(Vowels)),
        ("night", "coast right light", Reason::Fault(OneAtATime)),
        ("tiger", "crane tired timer tiger", Reason::Merit(Merit::OnlyWord)),
        ("tiger", "crane tired timer glows", Reason::Fault(PassedOver(word("tiger")))),
        ("offer", "soare fuzzy eerie", Reason::Fault(PassedOver(word("offer")))),
    ] {
        assert_eq!(last_row(answer, guesses).reason, reason, "{guesses}");
    }
}

#[test]
fn the_last_try_is_judged_by_its_chance_of_winning_alone() {
    let row = last_row("light", "sight night right tight might flows");
    assert_eq!(row.skill, 0);
    assert!(row.sights[0].words.contains(&row.best));
}

#[test]
fn a_rows_groups_hold_every_word_once_and_one_of_them_is_what_was_left() {
    for row in rows(&played("goody", Difficulty::Normal, "slate crony goody")) {
        let sight = &row.sights[0];
        for shares in [&sight.played, &sight.best] {
            assert_eq!(shares.iter().map(|share| share.words).sum::<usize>(), row.before());
            assert_eq!(shares.iter().filter(|share| share.has_answer).count(), 1);
        }
        assert_eq!(sight.played.iter().find(|share| share.has_answer).unwrap().words, row.after());
        assert!(sight.words[..sight.after].contains(&word("goody")));
    }
}

#[test]
fn the_coach_obeys_hard_mode_at_every_length() {
    for length in LENGTHS {
        let mut round = Round::new(pool::answer(length, 5), Difficulty::Hard).unwrap();
        for legal in Lexicon::of(length).answers().iter().step_by(3) {
            guess(&mut round, &legal.to_string()).ok();
        }
        let rows = rows(&round);
        assert!(rows.len() > 1);
        for pair in rows.windows(2) {
            assert_eq!(Demands::of(pair[0].guess, round.answer()).check(pair[1].best), Ok(()));
            assert!(pair[0].after() == pair[1].before() && Everyday::of(length).has(pair[1].best));
        }
    }
}

#[test]
fn a_given_letter_is_a_clue_and_an_unlisted_answer_is_weighed_too() {
    let given = rows(&after(played("duo", Difficulty::Normal, "").giving_first_letter(), "oil"));
    assert!(given[0].sights[0].words.iter().all(|word| word.letter(0) == Some('d')));
    let unlisted = last_row("qzxvj", "crane qzxvj");
    assert!(unlisted.after() == 1 && unlisted.skill >= FAIR);
}

#[test]
fn a_quad_is_judged_on_the_boards_that_are_left() {
    let rows = rows(&after(quad(), "slate round might tiger moist plumb crane lingo"));
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.sights.len())), [4, 4, 4, 4, 3, 2, 2, 1]);
    assert_eq!((rows[3].reason, rows[5].band()), (Reason::Merit(Merit::OnlyWord), Band::Wasted));
    assert!(words("crane lingo").contains(&rows[5].best));
}

#[test]
fn an_evasive_round_has_skill_but_no_luck() {
    let skills = ["raise", "fuzzy"].map(|opener| {
        let figures = Coach::new(&after(evasive(), opener)).finished().figures().unwrap();
        assert_eq!(figures.luck, None);
        Band::of(figures.skill)
    });
    assert!(skills[0] <= Band::Good && skills[1] >= Band::Weak, "{skills:?}");
}

#[test]
fn an_evasive_guess_is_not_praised_for_a_chance_of_winning() {
    assert_eq!(rows(&after(evasive(), "crane moist"))[1].reason, Reason::Merit(Merit::Tests(5)));
}

#[test]
fn the_first_row_takes_a_small_part_of_a_second() {
    for start in every_start().chain([played("duo", Difficulty::Normal, "").giving_first_letter()]) {
        let first = Lexicon::of(start.answer().len()).answers()[0];
        let mut coach = Coach::new(&after(start, &first.to_string()));
        (0..TICKS_PER_SECOND / 4).for_each(|_| coach.step());
        assert_eq!(coach.rows().len(), 1, "{first}");
    }
}

#[test]
#[ignore = "it searches for every opener; run it when the everyday words change"]
fn the_stored_openers_are_what_the_search_finds() {
    let search = |round: Round| -> Option<Word> {
        Thought::new(async move {
            let (boards, mut solver) =
                (board::all_of(&round, Everyday::of(round.answer().len())), Solver::new(BREADTH, usize::MAX));
            if round.variant().is_single() {
                solver.plan(&boards[0].position).await.guess
            } else {
                Estimator::new(round.variant(), &boards).plan(&mut solver).await.guess
            }
        })
        .step()
    };
    assert_eq!(Vec::from_iter(every_start().map(|round| opener(&round))), Vec::from_iter(every_start().map(search)));
}
