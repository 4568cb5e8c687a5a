//! The table of lessons, and what they learn from ordinary games.

use serde_json::json;

use super::lessons::{example_of, lesson_of};
use crate::{
    games::{
        blocks::{layout::drills::CARD, memory::Memory},
        course::LESSON_PICTURE,
    },
    rules::{
        Rules,
        blocks::{Action, Blocks, COLUMNS, Goal, Kind, Move, Piece, Terms, drills::Drill},
    },
    ui::theme::{BODY, HEADING},
};

#[test]
fn each_drill_has_its_own_lesson_and_all_of_it_fits() {
    for drill in Drill::ALL {
        let (lesson, card) = (lesson_of(drill), CARD.w - 20);
        assert_eq!(json!(drill), lesson.id);
        assert!(lesson.runs.is_sorted() && HEADING.width(&lesson.title) <= card, "{drill:?}");
        assert!(BODY.wrap(&lesson.about, LESSON_PICTURE.w).len() <= 5, "{drill:?}");
        assert!(BODY.wrap(&lesson.goal, card).len() <= 4, "{drill:?}");
        assert!(example_of(drill).len() <= 7 && example_of(drill).iter().all(|row| row.len() == COLUMNS), "{drill:?}");
    }
}

#[test]
fn the_faults_of_an_ordinary_game_weigh_on_the_finesse_drill_and_fade() {
    let fumbling = |kind, moves: &[Move]| {
        let mut game = Blocks::new(Terms::new(Goal::Marathon), 1);
        for _ in 0..4 {
            game.set_piece(0, Piece::spawned(kind));
            moves.iter().chain(&[Move::HardDrop]).for_each(|&step| _ = game.apply(&Action::One(step)).unwrap());
        }
        game
    };
    let weights = |memory: &Memory| {
        let weights = json!(memory.learning.faults);
        Vec::from_iter(weights.as_object().unwrap().iter().map(|(name, weight)| format!("{}{weight}", &name[..1])))
    };
    let mut memory = Memory::default();
    // Turned twice, an S lies as it did, so this is the same placement as no turn at all.
    memory.remember(&fumbling(Kind::S, &[Move::TurnRight; 2]));
    assert_eq!(memory.learning.faults.weight(Piece::spawned(Kind::S)), 4);
    memory.remember(&fumbling(Kind::T, &[Move::Left]));
    assert_eq!(weights(&memory), ["S4"], "a clean game changes nothing");
    memory.remember(&fumbling(Kind::T, &[Move::Left; 3]));
    assert_eq!(weights(&memory), ["S3", "T4"]);
}
