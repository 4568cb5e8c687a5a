//! The list, with more lessons than fit on the screen.

use super::{Course, Lesson, LessonList, Marks, layout};
use crate::{
    input::{Command, Device, Edge, Pointer, Signal, menu},
    text::course as text,
    ui::Feedback,
};

const COUNT: usize = 30;

fn lesson(index: usize) -> Lesson {
    let chapter = [text::TRY_AGAIN, text::SHOW_ME, text::ANOTHER][index / 10];
    Lesson { id: index.to_string().leak(), chapter, title: chapter, about: chapter, goal: chapter, runs: [1, 3, 5] }
}

fn long_list() -> LessonList {
    let course = Course { title: text::LESSONS, lessons: Vec::from_iter((0..COUNT).map(lesson)).leak() };
    LessonList::new(Box::leak(Box::new(course)), 0)
}

fn press(list: &mut LessonList, command: Command) -> Option<usize> {
    list.handle(&Signal::Command { command, edge: Edge::Pressed, device: Device::Pad }, &mut Feedback::new(0))
}

fn point(list: &mut LessonList, pointer: Pointer) -> Option<usize> {
    list.handle(&Signal::Pointer(pointer), &mut Feedback::new(0))
}

#[test]
fn a_stick_reaches_every_lesson_and_jumps_by_chapters() {
    let mut list = long_list();
    for index in (0..COUNT).chain([0]) {
        assert_eq!(press(&mut list, menu::CONFIRM), Some(index));
        press(&mut list, menu::DOWN);
    }
    for (command, lesson) in [(menu::RIGHT, 10), (menu::RIGHT, 20), (menu::RIGHT, 20), (menu::UP, 19), (menu::LEFT, 10)]
    {
        press(&mut list, command);
        assert_eq!(list.focus(), lesson);
    }
}

#[test]
fn a_wheel_or_a_touch_on_the_scroll_bar_brings_the_last_lesson_under_the_pointer() {
    let (first, last) = (layout::row(0).center(), layout::row(layout::ROWS_IN_VIEW - 1).center());
    let foot_of_bar = layout::SCROLL_BAR.origin().offset(0, layout::SCROLL_BAR.h);
    for scroll in [Pointer::Wheel(99), Pointer::Down(foot_of_bar)] {
        let mut list = long_list();
        assert_eq!(point(&mut list, Pointer::Down(first)), None, "a heading is no lesson");
        assert_eq!(point(&mut list, scroll), None);
        assert_eq!(point(&mut list, Pointer::Down(last)), Some(COUNT - 1));
    }
}

#[test]
fn stars_follow_the_longest_run_and_are_never_lost() {
    let (mut marks, lesson) = (Marks::default(), lesson(0));
    for (run, stars) in [(0, 0), (2, 1), (3, 2), (1, 2), (9, 3)] {
        marks.note(&lesson, run);
        assert_eq!(marks.stars(&lesson), stars);
    }
}
