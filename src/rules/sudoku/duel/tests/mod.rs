//! The duel's rules, and what its bots may know.

mod ladder;

use serde_json::{Value, json};

use super::{Action, Bot, Deed, Duel, Event, Refusal, SEATS};
use crate::rules::{
    Ending, Lineup, Rules, Strength, TICKS_PER_SECOND,
    sudoku::{Cell, Digit, Generator, Grade, Grid, Unit},
};

fn dealt(grade: Grade, seed: u64, lineup: &str) -> (Duel, Grid) {
    let puzzle = Generator::new(grade, seed).finish();
    (Duel::new(puzzle, lineup.parse::<Lineup>().unwrap()), puzzle.solution)
}

fn write(duel: &mut Duel, seat: usize, cell: Cell, digit: Digit) -> Result<Vec<Event>, Refusal> {
    duel.apply(&Action { seat, deed: Deed::MoveTo(cell) }).ok();
    duel.apply(&Action { seat, deed: Deed::Write(digit) })
}

fn wrong_digits(solution: &Grid, cell: Cell) -> impl Iterator<Item = Digit> {
    Digit::all().filter(move |&digit| solution.get(cell) != Some(digit))
}

fn play_out(mut duel: Duel) -> Duel {
    let mut bots = [0, 1].map(|seat| Bot::new(&duel, seat, duel.lineup()[seat].bot.unwrap()));
    while !duel.is_over() {
        assert!(duel.ticks() < 90 * 60 * TICKS_PER_SECOND, "the bots are stuck");
        for (seat, bot) in bots.iter_mut().enumerate() {
            if let Some(deed) = bot.step(&duel) {
                duel.apply(&Action { seat, deed }).ok();
            }
        }
        duel.tick();
    }
    duel
}

#[test]
fn a_right_digit_claims_its_cell_and_the_last_of_a_unit_scores_extra() {
    let (mut duel, solution) = dealt(Grade::Easy, 1, "person,person");
    let blanks = Vec::from_iter(duel.givens().blanks());
    let (&last, others) = blanks.split_last().unwrap();
    for &cell in others {
        let digit = solution.get(cell).unwrap();
        assert_eq!(write(&mut duel, 0, cell, digit).unwrap()[0], Event::Claimed { seat: 0, cell, digit });
        assert_eq!(write(&mut duel, 1, cell, digit), Err(Refusal::Filled));
    }
    let events = write(&mut duel, 1, last, solution.get(last).unwrap()).unwrap();
    assert_eq!(events.iter().filter(|event| matches!(event, Event::UnitFinished { seat: 1, .. })).count(), 3);
    assert_eq!(events.last(), Some(&Event::Ended));

    let open_units = Unit::all().filter(|unit| !(unit.cells() & duel.givens().blanks()).is_none());
    assert_eq!([duel.points(0), duel.points(1)], [29 * 10 + 5 * (open_units.count() as u32 - 3), 10 + 3 * 5]);
    assert_eq!(duel.outcome().unwrap().ending, Ending::Won);
    assert_eq!(duel.apply(&Action { seat: 0, deed: Deed::MoveTo(Cell::default()) }), Err(Refusal::Over));
}

#[test]
fn each_miss_locks_out_its_own_seat_for_longer_and_stays_crossed_out() {
    let (mut duel, solution) = dealt(Grade::Easy, 1, "person,person");
    let mut blanks = duel.givens().blanks();
    let cell = blanks.next().unwrap();
    for (digit, seconds) in wrong_digits(&solution, cell).zip([3, 5, 7, 9, 12, 15, 15]) {
        assert_eq!(write(&mut duel, 1, cell, digit), Ok(vec![Event::Missed { seat: 1, cell, digit }]));
        assert_eq!(write(&mut duel, 1, cell, solution.get(cell).unwrap()), Err(Refusal::LockedOut));
        assert_eq!(write(&mut duel, 0, cell, digit), Err(Refusal::Tried));
        let free = blanks.next().unwrap();
        assert!(write(&mut duel, 0, free, solution.get(free).unwrap()).is_ok());
        let waited = (1..).find(|_| duel.tick() == [Event::Freed { seat: 1 }]);
        assert_eq!(waited, Some(seconds * TICKS_PER_SECOND));
    }
    assert_eq!((duel.points(1), duel.lockout_left(0), duel.validate()), (0, 0, Ok(())));
}

#[test]
fn a_handicap_makes_only_its_own_seats_cells_worth_more() {
    for (lineup, worth) in [("person,person+1", 15), ("person,person+2", 25), ("person,person+3", 40)] {
        let (mut duel, solution) = dealt(Grade::Medium, 1, lineup);
        for (seat, cell) in (0..SEATS).zip(duel.givens().blanks()) {
            write(&mut duel, seat, cell, solution.get(cell).unwrap()).unwrap();
        }
        assert_eq!([duel.points(0), duel.points(1)], [10, worth]);
    }
}

#[test]
fn a_forged_state_is_refused_with_its_fault() {
    let honest = json!(play_out(dealt(Grade::Easy, 2, "rookie,master").0));
    let given = json!(Cell::all().find(|&cell| dealt(Grade::Easy, 2, "person,person").0.givens().get(cell).is_some()));
    let forgeries: [(&str, Value, &str); 6] = [
        ("/lockouts/0", json!(901), "a lockout is too long"),
        ("/claims/0/seat", json!(2), "a claim is not a seat's, or not of a blank"),
        ("/claims/0/cell", given, "a claim is not a seat's, or not of a blank"),
        ("/claims/29/units", json!(0), "a claim counts units that it did not finish"),
        ("/ticks", json!(0), "the claims are out of order"),
        ("/solution", json!("1".repeat(81)), "the solution does not solve the puzzle"),
    ];
    for (field, value, fault) in forgeries {
        let mut forged = honest.clone();
        *forged.pointer_mut(field).unwrap() = value;
        assert_eq!(serde_json::from_value::<Duel>(forged).unwrap().validate().unwrap_err().to_string(), fault);
    }
}

#[test]
fn a_bot_that_cannot_reason_its_way_on_guesses_and_still_finishes() {
    let duel = play_out(dealt(Grade::Hard, 1, "master,master").0);
    assert_eq!((duel.cells_left(), duel.validate()), (0, Ok(())));
}

#[test]
fn a_bot_plays_the_same_whatever_the_hidden_solution_is() {
    let first_write = |duel: &mut Duel| {
        let mut bot = Bot::new(duel, 0, Strength::Skilled);
        (0..).find_map(|tick| match bot.step(duel)? {
            Deed::Write(digit) => Some((tick, duel.cursor(0), digit)),
            deed => duel.apply(&Action { seat: 0, deed }).map(|_| None).unwrap(),
        })
    };
    let mut honest = dealt(Grade::Medium, 3, "skilled,person").0;
    let mut other = json!(honest);
    other["solution"] = json!(dealt(Grade::Easy, 4, "person,person").1);
    assert_eq!(first_write(&mut serde_json::from_value(other).unwrap()), first_write(&mut honest));
}
