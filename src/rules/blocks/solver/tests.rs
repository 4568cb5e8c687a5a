//! The solver against a published figure, and against a search that takes no short cuts.

use super::{perfect_clear, rows_left};
use crate::rules::{
    Rng,
    blocks::{Kind, Piece, board::Board, reach::Reach, stack::Stack},
};

fn board(rows: &[&str]) -> Board {
    *Stack::parse(rows).unwrap().board()
}

fn queue(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| Kind::from_letter(letter).unwrap()).collect()
}

#[test]
fn the_perfect_clear_opener_succeeds_in_711_of_840_queues() {
    let opener = board(&["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"]);
    let choices = (0..7 * 7 * 7 * 7).map(|index| [1, 7, 49, 343].map(|place| Kind::ALL[index / place % 7]));
    let queues = Vec::from_iter(choices.filter(|four| (1..4).all(|at| !four[..at].contains(&four[at]))));
    let solved = queues.iter().filter(|four| perfect_clear(&opener, &[&[Kind::I], &four[..]].concat()).is_some());
    assert_eq!((solved.count(), queues.len()), (711, 840));
}

#[test]
fn the_clear_of_the_fewest_rows_is_given() {
    let pieces = |rows: &[&str], letters| perfect_clear(&board(rows), &queue(letters)).map(|found| found.len());
    assert_eq!(pieces(&[], "OOOOOOOOOO"), Some(5));
    assert_eq!(pieces(&["######...."], "OIOIOI"), Some(1));
    assert_eq!(pieces(&["######...."], "OOI"), None, "the hold reaches one piece ahead, and no further");
    assert_eq!(pieces(&["#########."; 5], "IIIIII"), None, "five rows are too many");
    assert_eq!(pieces(&["#........."], "IOTJLSZIOTJ"), None, "no number of pieces fills the rows");
}

/// Plays every placement of either piece at hand, with a real hold.
fn can_clear(board: &Board, hold: Option<Kind>, queue: &[Kind], pieces: usize) -> bool {
    let plays = |kind: Kind, hold, queue: &[Kind]| {
        let mut is_cleared = false;
        Reach::new(board, Piece::spawned(kind)).for_each(|placement| {
            let mut after = *board;
            after.place(placement.piece);
            let goes_on = pieces > 1 && rows_left(&after, pieces - 1).is_some();
            is_cleared = is_cleared || after.is_empty() || (goes_on && can_clear(&after, hold, queue, pieces - 1));
        });
        is_cleared
    };
    match (hold, queue) {
        (_, []) => hold.is_some_and(|held| plays(held, None, &[])),
        (Some(held), [first, rest @ ..]) => plays(*first, hold, rest) || plays(held, Some(*first), rest),
        (None, [first, rest @ ..]) => plays(*first, None, rest) || can_clear(board, Some(*first), rest, pieces),
    }
}

#[test]
fn pruning_loses_no_clear() {
    let (mut rng, mut solved) = (Rng::new(1, "pruning"), 0);
    for _ in 0..600 {
        // Sixteen gaps in six columns, some of them under overhangs.
        let (mut field, left) = (Board([0b1111; 10]), rng.below(5));
        while field.0.iter().map(|column| column.count_ones()).sum::<u32>() > 24 {
            let column = &mut field.0[left + rng.below(6)];
            let row = if rng.chance(1, 8) { rng.below(4) as u32 } else { (*column | 1).ilog2() };
            *column &= !(1 << row);
        }
        if field.0.iter().fold(0b1111, |full, column| full & column) != 0 {
            continue;
        }
        let queue = Vec::from_iter((0..4 + rng.below(2)).map(|_| Kind::ALL[rng.below(7)]));
        let is_solved = perfect_clear(&field, &queue).is_some();
        assert_eq!(is_solved, can_clear(&field, None, &queue, 4), "{field:?} {queue:?}");
        solved += u32::from(is_solved);
    }
    assert!(solved > 30, "{solved}");
}
