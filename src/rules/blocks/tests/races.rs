//! Sprints and digs of each length, and their ghosts.

use serde_json::json;

use crate::rules::{
    Rules,
    blocks::{
        Action, Blocks, Goal, Terms,
        bot::{Pilot, Style},
        ghost::Trail,
        terms::Length,
    },
};

const LENGTHS: [Length; 3] = [Length::Short, Length::Usual, Length::Long];

fn race(goal: Goal, length: Length) -> Blocks {
    Blocks::new(Terms { length, ..Terms::new(goal) }, 7)
}

#[test]
fn each_length_has_its_own_finish() {
    let sprints = LENGTHS.map(|length| {
        let mut game = race(Goal::Sprint, length);
        while game.outcome().is_none() {
            game.clear(1);
        }
        (game.players()[0].lines(), game.splits().len())
    });
    assert_eq!(sprints, [(20, 2), (40, 4), (100, 10)]);
    let digs = LENGTHS.map(|length| race(Goal::Dig, length));
    assert_eq!(digs.map(|dig| (dig.rows_to_dig(), dig.players()[0].rows().len())), [(10, 10), (18, 10), (100, 10)]);
}

#[test]
fn a_ghost_has_the_field_that_its_run_had_at_every_tick() {
    for (goal, length) in [(Goal::Sprint, Length::Short), (Goal::Dig, Length::Usual)] {
        let (mut game, mut pilot, mut seen) = (race(goal, length), Pilot::new(Style::DEMO), Vec::new());
        while game.outcome().is_none() {
            for step in pilot.tick(&game, 0) {
                game.apply(&Action::One(step)).unwrap();
            }
            seen.push((game.ticks(), *game.players()[0].board(), game.race_progress().0));
            assert_eq!(game.finished_trail().is_some(), game.outcome().is_some());
            game.tick();
        }
        let (seed, trail) = game.finished_trail().unwrap();
        for (clock, board, done) in seen {
            let ghost = trail.moment(clock, seed, game.terms().dig_rows());
            assert_eq!((ghost.board, if goal == Goal::Dig { ghost.rows_dug } else { ghost.lines }), (board, done));
        }
    }
}

#[test]
fn a_damaged_trail_stops_where_it_makes_no_sense() {
    // An O in the bottom left corner.
    let sound = 1 << 12;
    for damage in [sound, sound | 15 << 6, sound | 63, 9 << 12, u64::MAX] {
        let trail: Trail = serde_json::from_value(json!([sound, damage, sound | 4 << 6])).unwrap();
        assert_eq!(trail.moment(u32::MAX, 1, 0).board.heights(), [2, 2, 0, 0, 0, 0, 0, 0, 0, 0]);
    }
}
