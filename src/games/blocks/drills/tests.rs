//! The table of lessons.

use serde_json::json;

use super::lessons::{example_of, lesson_of};
use crate::{
    games::{blocks::layout::drills::CARD, course::LESSON_PICTURE},
    rules::blocks::{COLUMNS, drills::Drill},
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
