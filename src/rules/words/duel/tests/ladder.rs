//! How the bots fare against each other, and against a scripted beginner.

use super::{Words, duel_of, finish, guess, play_out};
use crate::rules::{
    Rng, Rules, Strength, TICKS_PER_SECOND,
    words::{
        Round, Word,
        duel::{Action, Bot, Duel, pair_words},
        lexicon::{Edition, Lexicon},
        marks::pattern,
    },
};

/// What a beginner takes over a guess, typing included, and over the first of a round.
const BEGINNERS_TICKS: usize = 50 * TICKS_PER_SECOND as usize;
const BEGINNERS_OPENING_TICKS: usize = 15 * TICKS_PER_SECOND as usize;

/// The first seat's percentage of the duels, counting a tie as a half.
fn percent_won(deals: &[Words], duel: impl Fn(Words, u64) -> Duel) -> usize {
    let won = |(seed, &words)| duel(words, seed).leader().map_or(50, |seat| [100, 0][seat]);
    (0..).zip(deals).map(won).sum::<usize>() / deals.len()
}

fn bots(lineup: &str) -> impl Fn(Words, u64) -> Duel {
    move |words, seed| play_out(words, lineup, seed)
}

/// Any new word that fits the latest row, whatever the earlier ones said.
fn beginners_guess(board: &Round, rng: &mut Rng) -> Word {
    let fits = |word: &&Word| {
        let agrees = |&latest: &Word| pattern(latest, **word) == pattern(latest, board.answer());
        !board.guesses().contains(word) && board.guesses().last().is_none_or(agrees)
    };
    **rng
        .pick(&Vec::from_iter(Lexicon::of(board.answer().len()).answers_in(Edition::First).iter().filter(fits)))
        .unwrap()
}

fn beginner_against(strength: Strength) -> impl Fn(Words, u64) -> Duel {
    move |words, seed| {
        let (mut duel, mut rng) =
            (Duel::new(words, "person,person".parse().unwrap(), seed), Rng::new(seed, "beginner"));
        let (mut bot, mut pause) = (Bot::new(&duel, 1, strength), None);
        while !duel.is_over() {
            pause = match pause {
                _ if !duel.is_guessing(0) => None,
                None => {
                    let is_opening = duel.board(0).guesses().is_empty();
                    let usual = if is_opening { BEGINNERS_OPENING_TICKS } else { BEGINNERS_TICKS };
                    Some(usual / 2 + rng.below(usual))
                }
                Some(0) => {
                    let word = beginners_guess(duel.board(0), &mut rng);
                    guess(&mut duel, 0, &word.to_string());
                    None
                }
                Some(left) => Some(left - 1),
            };
            if let Some(key) = bot.step(&duel) {
                duel.apply(&Action { seat: 1, key }).unwrap();
            }
            duel.tick();
        }
        duel
    }
}

#[test]
fn each_bot_beats_the_one_below_and_a_handicap_turns_that_round() {
    let deals = [duel_of("person,person").answers(); 16];
    for lineup in ["casual,rookie", "skilled,casual", "expert,skilled", "master,expert", "expert+3,master"] {
        assert!(percent_won(&deals, bots(lineup)) > 55, "{lineup}");
    }
}

#[test]
fn a_beginner_beats_the_weakest_bot_but_not_a_middling_one() {
    let deals = [duel_of("person,person").answers(); 16];
    assert!(percent_won(&deals, beginner_against(Strength::Rookie)) > 50);
    assert!(percent_won(&deals, beginner_against(Strength::Skilled)) < 50);
}

/// Prints the second table of `docs/dev/words.md`'s duel.
#[test]
#[ignore = "a measurement"]
fn table() {
    const DUELS: u64 = 100;
    let deals = Vec::from_iter((0..DUELS).map(|seed| finish(pair_words(5, seed))));
    let percent = |lineup: String| percent_won(&deals, bots(&lineup));
    for (rung, strength) in Strength::ALL.into_iter().enumerate() {
        let (id, below) = (strength.id(), Strength::ALL[rung.saturating_sub(1)].id());
        let mirror = |(seed, &words)| play_out(words, &format!("{id},{id}"), seed).ticks();
        let seconds = (0..).zip(&deals).map(mirror).sum::<u32>() / TICKS_PER_SECOND / DUELS as u32;
        let (won, beginner) = (percent(format!("{id},{below}")), percent_won(&deals, beginner_against(strength)));
        let helped = [1, 2, 3].map(|level| format!("{}%", percent(format!("{below}+{level},{id}"))));
        println!("| {id} | {seconds} s | {won}% | {} | {beginner}% |", helped.join(", "));
    }
}
