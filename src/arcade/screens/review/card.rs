//! The card that explains the move in hand.

use super::layout::{self, CARD, EXPLANATION, GRADE, HEADING, MOVE_TITLE};
use crate::{
    games::review::{Account, Grade, Note, Review, Topic},
    raster::{Canvas, Point, Ramp, Rect, palette::*},
    text::{Message, review as text},
    ui::{
        Glow,
        theme::{self, BODY, Icon, LABEL},
    },
};

pub fn look_of(grade: Grade) -> (Icon, Ramp) {
    match grade {
        Grade::Best => (Icon::Star, GREENS),
        Grade::Good => (Icon::Check, GREENS),
        Grade::Slip => (Icon::Down, GOLDS),
        Grade::Mistake => (Icon::Warning, ORANGES),
        Grade::Blunder => (Icon::Cross, REDS),
    }
}

pub fn draw(canvas: &mut Canvas, account: &Account, grade: Option<Grade>, review: &dyn Review, accent: Ramp) {
    theme::panel(canvas, CARD, accent);
    canvas.label(&account.title, MOVE_TITLE, LABEL.color(CLOUD));
    if let Some((grade, (heading, explanation))) = grade.zip(account.reason.as_ref()) {
        let (name, (icon, ramp)) = (review.terms().grades[grade as usize], look_of(grade));
        let (center, rest) = layout::after_icon(Rect { x: GRADE.x + 3, w: GRADE.w - 6, ..GRADE });
        canvas.fill_rounded(GRADE, ramp.base);
        theme::icon(canvas, icon, center, VOID);
        canvas.label(&name, rest, BODY.color(VOID).centered());
        canvas.label(heading, HEADING, theme::HEADING.color(ramp.light));
        canvas.paragraph(explanation, EXPLANATION, BODY.color(WHITE));
    } else {
        canvas.label(&text::THINKING, HEADING, theme::HEADING.color(CLOUD));
    }
    for (index, note) in account.notes.iter().enumerate() {
        draw_note(canvas, note, review.topics()[note.topic], layout::note(index), accent);
    }
}

/// Keys that do not fit are left out.
fn draw_note(canvas: &mut Canvas, note: &Note, topic: Topic, line: Rect, accent: Ramp) {
    let (center, rest) = layout::after_icon(line);
    theme::icon(canvas, topic.icon, center, topic.color);
    canvas.label(&BODY.shorten(&note.text, rest.w), rest, BODY.color(topic.color));
    let mut x = rest.x + BODY.width(&note.text) + 6;
    for key in &note.keys {
        if x + key.width() <= rest.right() {
            key.draw(canvas, Point::new(x, line.y), Glow::Plain, accent);
        }
        x += key.width() + 2;
    }
}

/// In place of a move.
pub fn draw_notice(canvas: &mut Canvas, notice: Message, accent: Ramp) {
    theme::panel(canvas, CARD, accent);
    canvas.label(&notice, CARD, BODY.centered());
}
