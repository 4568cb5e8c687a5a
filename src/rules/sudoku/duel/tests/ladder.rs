//! How the bots fare against each other, and against scripted people.

use super::{dealt, play_out, write, wrong_digits};
use crate::rules::{
    Rng, Rules, Strength, TICKS_PER_SECOND,
    sudoku::{
        Cell, Digits, Grade, Grid,
        duel::{Action, Bot, Duel},
        logic::Board,
    },
};

/// Alone, a beginner would take ten minutes or more over the thirty blanks of an easy grid.
const BEGINNERS_TICKS: usize = 20 * TICKS_PER_SECOND as usize;
/// One of a beginner's digits in this many is wrong.
const BEGINNERS_SLIPS: usize = 6;

/// The first seat's percentage of `games` duels, counting a tie as a half.
fn percent_won(games: u64, duel: impl Fn(u64) -> Duel) -> u64 {
    (0..games).map(|seed| duel(seed).leader().map_or(50, |seat| [100, 0][seat])).sum::<u64>() / games
}

fn bots(lineup: &str, grade: Grade) -> impl Fn(u64) -> Duel {
    move |seed| play_out(dealt(grade, seed, lineup).0)
}

/// `person` has the first seat, and is asked on each tick on which they may write.
fn against(strength: Strength, seed: u64, mut person: impl FnMut(&mut Duel, &Grid)) -> Duel {
    let (mut duel, solution) = dealt(Grade::Easy, seed, "person,person");
    let mut bot = Bot::new(&duel, 1, strength);
    while !duel.is_over() {
        if duel.lockout_left(0) == 0 {
            person(&mut duel, &solution);
        }
        if let Some(deed) = bot.step(&duel) {
            duel.apply(&Action { seat: 1, deed }).ok();
        }
        duel.tick();
    }
    duel
}

/// Works slowly at the easiest cell, and starts afresh if the rival takes it meanwhile.
fn beginner_against(strength: Strength, seed: u64) -> Duel {
    let (mut rng, mut task) = (Rng::new(seed, "beginner"), None::<(Cell, usize)>);
    against(strength, seed, |duel, solution| {
        task = match task {
            Some((cell, _)) if duel.claims().last().is_some_and(|claim| claim.cell == cell) => None,
            Some((cell, 0)) => {
                let slip = wrong_digits(solution, cell).find(|&digit| !duel.tried(cell).has(digit));
                let digit = slip.filter(|_| rng.chance(1, BEGINNERS_SLIPS)).or(solution.get(cell));
                write(duel, 0, cell, digit.unwrap()).unwrap();
                None
            }
            Some((cell, left)) => Some((cell, left - 1)),
            None => {
                let ticks = BEGINNERS_TICKS / 2 + rng.below(BEGINNERS_TICKS);
                Board::new(&duel.entries()).easiest_blank().map(|cell| (cell, ticks))
            }
        }
    })
}

/// Never reasons: every two seconds, tries in any blank a digit that its box lacks.
fn guesser_against(strength: Strength, seed: u64) -> Duel {
    let mut rng = Rng::new(seed, "guesser");
    against(strength, seed, |duel, _| {
        if duel.ticks().is_multiple_of(2 * TICKS_PER_SECOND) {
            let cell = *rng.pick(&Vec::from_iter(duel.entries().blanks())).unwrap();
            let in_box = cell.units()[0].cells().filter_map(|other| duel.entries().get(other)).collect();
            let digit = *rng.pick(&Vec::from_iter(Digits::ALL - in_box - duel.tried(cell))).unwrap();
            write(duel, 0, cell, digit).unwrap();
        }
    })
}

#[test]
fn each_bot_beats_the_one_below_and_a_handicap_turns_that_round() {
    for pair in Strength::ALL.windows(2) {
        let lineup = format!("{},{}", pair[1].id(), pair[0].id());
        assert!(percent_won(6, bots(&lineup, Grade::Easy)) > 60, "{lineup}");
    }
    assert!(percent_won(4, bots("master,expert+3", Grade::Easy)) < 30);
}

#[test]
fn a_beginner_beats_the_weakest_bot_and_guessing_does_not_beat_a_middling_one() {
    assert!(percent_won(10, |seed| beginner_against(Strength::Rookie, seed)) > 50);
    assert!(percent_won(6, |seed| guesser_against(Strength::Skilled, seed)) < 50);
}

/// Prints the table of `docs/dev/sudoku.md`.
#[test]
#[ignore = "a measurement"]
fn table() {
    const GAMES: u64 = 100;
    let percent = |lineup: String, grade| percent_won(GAMES, bots(&lineup, grade));
    for (rung, strength) in Strength::ALL.into_iter().enumerate() {
        let (id, below) = (strength.id(), Strength::ALL[rung.saturating_sub(1)].id());
        let ticks: u32 = (0..GAMES).map(bots(&format!("{id},{id}"), Grade::Easy)).map(|duel| duel.ticks()).sum();
        let seconds = ticks / TICKS_PER_SECOND / GAMES as u32;
        let [easy, medium] = [Grade::Easy, Grade::Medium].map(|grade| percent(format!("{id},{below}"), grade));
        let [beginner, guesser] =
            [beginner_against, guesser_against].map(|person| percent_won(GAMES, |seed| person(strength, seed)));
        let helped = [1, 2, 3].map(|level| format!("{}%", percent(format!("{below}+{level},{id}"), Grade::Easy)));
        println!("| {id} | {seconds} s | {easy}%, {medium}% | {} | {beginner}% | {guesser}% |", helped.join(", "));
    }
}
