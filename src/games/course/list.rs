//! The list of a course's lessons, with the one in hand explained beside it.

use super::{
    card::draw_stars,
    layout::{self, ROWS_IN_VIEW, SCROLL_BAR, STAR_PITCH},
    lesson::{Course, Lesson, STARS},
    marks::Marks,
};
use crate::{
    input::{Pointer, Signal, menu},
    raster::{Canvas, Point, Ramp, Rect, palette::*},
    text::{Message, course as text},
    ui::{
        Feedback, Hint, row_of,
        theme::{self, BODY, HEADING, Icon, LABEL},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Chapter(Message),
    Lesson(usize),
}

pub struct LessonList {
    course: &'static Course,
    rows: Vec<Row>,
    /// Which lesson is in hand.
    focus: usize,
    /// The first row in view.
    top: usize,
}

impl LessonList {
    pub const HINTS: [Hint; 2] =
        [Hint::new(&[menu::UP, menu::DOWN], text::BAR_CHOOSE), Hint::new(&[menu::CONFIRM], text::BAR_START)];

    pub fn new(course: &'static Course, focus: usize) -> Self {
        let mut rows = Vec::new();
        for (index, lesson) in course.lessons.iter().enumerate() {
            let heading = Row::Chapter(lesson.chapter);
            rows.extend((!rows.contains(&heading)).then_some(heading));
            rows.push(Row::Lesson(index));
        }
        let mut list = Self { course, rows, focus, top: 0 };
        list.scroll_to_focus();
        list
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    /// Gives the lesson that was confirmed or clicked.
    pub fn handle(&mut self, signal: &Signal, feedback: &mut Feedback) -> Option<usize> {
        let (before, count) = (self.focus, self.course.lessons.len());
        match (signal, signal.stepped()) {
            (&Signal::Pointer(Pointer::Down(point)), _) => return self.point_at(point),
            (&Signal::Pointer(Pointer::Moved(point)), _) => _ = self.point_at(point),
            (&Signal::Pointer(Pointer::Wheel(notches)), _) => {
                self.move_to(before.saturating_add_signed(notches as isize).min(count - 1));
            }
            (_, Some(menu::UP)) => self.move_to((before + count - 1) % count),
            (_, Some(menu::DOWN)) => self.move_to((before + 1) % count),
            (_, Some(menu::LEFT)) => self.move_to(self.openings().rfind(|&first| first < before).unwrap_or(0)),
            (_, Some(menu::RIGHT)) => self.move_to(self.openings().find(|&first| first > before).unwrap_or(before)),
            _ => {}
        }
        if self.focus != before {
            feedback.beep("move");
        }
        (signal.pressed() == Some(menu::CONFIRM)).then_some(self.focus)
    }

    /// The first lesson of each chapter.
    fn openings(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        let lessons = self.course.lessons;
        (0..lessons.len()).filter(move |&index| index == 0 || lessons[index - 1].chapter != lessons[index].chapter)
    }

    fn move_to(&mut self, lesson: usize) {
        self.focus = lesson;
        self.scroll_to_focus();
    }

    /// A finger has no wheel, so a touch on the scroll bar goes to that part of the list.
    fn point_at(&mut self, point: Point) -> Option<usize> {
        if self.rows.len() > ROWS_IN_VIEW && SCROLL_BAR.inset(-5).contains(point) {
            let down = (point.y - SCROLL_BAR.y).clamp(0, SCROLL_BAR.h - 1) as usize;
            self.move_to(down * self.course.lessons.len() / SCROLL_BAR.h as usize);
        }
        let (_, Row::Lesson(lesson)) = self.in_view().find(|(area, _)| area.contains(point))? else { return None };
        self.focus = lesson;
        Some(lesson)
    }

    /// The row above stays in view too, since it may be the chapter's heading.
    fn scroll_to_focus(&mut self) {
        let row = self.rows.iter().position(|&row| row == Row::Lesson(self.focus)).unwrap_or_default();
        self.top = self.top.clamp((row + 1).saturating_sub(ROWS_IN_VIEW), row.saturating_sub(1));
    }

    fn in_view(&self) -> impl Iterator<Item = (Rect, Row)> {
        (0..ROWS_IN_VIEW).map(layout::row).zip(self.rows[self.top..].iter().copied())
    }

    /// `why_locked` gives the reason if a lesson cannot be taken yet. `picture` draws that of the lesson in hand.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        marks: &Marks,
        accent: Ramp,
        why_locked: impl Fn(usize) -> Option<Message>,
        picture: impl FnOnce(&mut Canvas),
    ) {
        theme::titled_dialog(canvas, layout::WINDOW, &self.course.title, accent);
        for (area, row) in self.in_view() {
            match row {
                Row::Chapter(title) => draw_heading(canvas, area, title, accent),
                Row::Lesson(index) => {
                    let lesson = &self.course.lessons[index];
                    let stars = why_locked(index).is_none().then(|| marks.stars(lesson));
                    draw_row(canvas, area, lesson, stars, (index == self.focus).then_some(accent));
                }
            }
        }
        self.draw_scroll_bar(canvas, accent);
        let lesson = &self.course.lessons[self.focus];
        canvas.label(&lesson.title, layout::TITLE, HEADING.centered());
        theme::well(canvas, layout::PICTURE);
        picture(&mut canvas.within(layout::PICTURE));
        canvas.paragraph(&lesson.about, layout::ABOUT, BODY);
        draw_runs(canvas, lesson, marks.best(lesson));
        let standing = why_locked(self.focus).map_or_else(|| standing(lesson, marks.best(lesson)), String::from);
        canvas.label(&standing, layout::STANDING, LABEL.color(CREAM).centered());
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas, accent: Ramp) {
        if self.rows.len() > ROWS_IN_VIEW {
            let down = |rows: usize| SCROLL_BAR.h * rows as i32 / self.rows.len() as i32;
            canvas.fill(SCROLL_BAR, VOID);
            canvas.fill(Rect { y: SCROLL_BAR.y + down(self.top), h: down(ROWS_IN_VIEW), ..SCROLL_BAR }, accent.base);
        }
    }
}

fn draw_heading(canvas: &mut Canvas, area: Rect, title: Message, accent: Ramp) {
    let indent = LABEL.width(&title) + 6;
    canvas.label(&title, area, LABEL.color(accent.base));
    canvas.fill(Rect::new(area.x + indent, area.center().y, area.w - indent, 1), DUSK);
}

/// With no `stars`, it is locked.
fn draw_row(canvas: &mut Canvas, area: Rect, lesson: &Lesson, stars: Option<usize>, focus: Option<Ramp>) {
    let marks = Point::new(area.right() - 2 * STAR_PITCH, area.center().y);
    if let Some(accent) = focus {
        canvas.fill_rounded(area, accent.deep);
        theme::icon(canvas, Icon::Right, Point::new(area.x + 7, marks.y), accent.light);
    }
    let ink = if focus.is_some() { WHITE } else { stars.map_or(MIST, |_| CLOUD) };
    canvas.label(&lesson.title, area.offset(16, 0), BODY.color(ink));
    match stars {
        Some(stars) => draw_stars(canvas, marks, stars, STARS),
        None => theme::icon(canvas, Icon::Lock, marks, MIST),
    }
}

/// What each star takes.
fn draw_runs(canvas: &mut Canvas, lesson: &Lesson, best: u16) {
    for (index, (area, run)) in row_of(STARS, layout::RUNS, layout::RUNS.w, 4).into_iter().zip(lesson.runs).enumerate()
    {
        let (is_earned, center) = (best >= run, area.center());
        theme::panel(canvas, area, if is_earned { GOLDS } else { SLATES });
        draw_stars(canvas, center.offset(0, -7), if is_earned { index + 1 } else { 0 }, index + 1);
        let style = LABEL.color(if is_earned { CREAM } else { MIST }).centered();
        canvas.text(&text::InARow { run }.text(), center.offset(0, 3), style);
    }
}

fn standing(lesson: &Lesson, best: u16) -> String {
    match best {
        0 => text::HOW_TO_EARN.into(),
        _ if lesson.is_mastered_by(best) => text::BestMastered { best }.text(),
        _ => text::BestRun { best }.text(),
    }
}
