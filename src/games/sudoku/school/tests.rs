//! The words of every lesson, and that they fit.

use super::{
    lessons::{how_to_spot, lesson_of},
    page::{Bookmark, Page},
};
use crate::{
    games::{
        course::{LESSON_PICTURE, note_buttons},
        sudoku::layout::school::{CARD, NOTE, SPOTTING, WORDS},
    },
    rules::{
        Rules,
        sudoku::school::{School, SchoolAction, Subject},
    },
    ui::theme::{BODY, HEADING},
};

fn assert_every_leaf_fits(subject: Subject, school: &School) {
    let page = |leaf| Page::new(Bookmark::new(subject, school, leaf, None), school);
    for words in (0..page(0).leaves).map(|leaf| page(leaf).words) {
        let height = BODY.wrap(&words, WORDS.w).len() as i32 * BODY.line_height();
        assert!(!words.contains(" a 8"), "{words}");
        assert!(!words.is_empty() && WORDS.y + height <= note_buttons(NOTE)[0].y, "{}: {words}", subject.id());
    }
}

#[test]
fn each_lesson_has_words_of_its_own_that_fit_the_list_and_the_card() {
    for subject in Subject::all() {
        let (lesson, spotting) = (lesson_of(subject), how_to_spot(subject.technique()));
        assert!(HEADING.width(&lesson.title) <= CARD.w - 20 && BODY.wrap(&lesson.goal, CARD.w - 20).len() <= 2);
        assert!(BODY.wrap(&lesson.about, LESSON_PICTURE.w).len() <= 5, "{}", lesson.id);
        assert!(BODY.wrap(&spotting, SPOTTING.w).len() as i32 * BODY.line_height() <= SPOTTING.h, "{}", lesson.id);
        assert_eq!(Subject::all().filter(|&other| lesson_of(other).about == lesson.about).count(), 1);
    }
}

#[test]
fn the_example_the_task_and_what_is_said_of_answers_fit_the_note() {
    for subject in Subject::all() {
        let (mut school, position) = (School::new(1, Some(subject)), subject.example());
        assert_every_leaf_fits(subject, &school);
        school.apply(&SchoolAction::Serve(Box::new(position.clone()))).unwrap();
        assert_every_leaf_fits(subject, &school);
        let board = position.board();
        let notes = board.blanks().flat_map(|cell| board.digits(cell).map(move |digit| (cell, digit)));
        let answers = notes.step_by(25).chain([position.key]).map(|(cell, digit)| SchoolAction::Answer(cell, digit));
        for action in answers.chain([SchoolAction::Clue, SchoolAction::Show]) {
            let mut school = school.clone();
            school.apply(&action).unwrap();
            assert_every_leaf_fits(subject, &school);
        }
    }
}
