//! The whole round at a glance: how it stood move by move, and its marks.

use super::{
    card::look_of,
    findings::Findings,
    layout::{self, GRAPH_FRAME, GRAPH_TITLE, PLOT},
};
use crate::{
    games::review::{Grade, Judgement, Review},
    raster::{Canvas, Point, Ramp, Rect, palette::*},
    ui::{
        format,
        theme::{self, BODY, LABEL},
    },
};

pub fn draw(canvas: &mut Canvas, review: &dyn Review, findings: &Findings, cursor: usize, accent: Ramp) {
    theme::well(canvas, GRAPH_FRAME);
    let column = |index| layout::column(index, findings.moves);
    // The worst are drawn last, so that they show where moves share a column.
    for grade in [Grade::Best, Grade::Good, Grade::Slip, Grade::Mistake, Grade::Blunder] {
        for (index, judgement) in findings.judgements.iter().enumerate().filter(|(_, it)| it.grade == grade) {
            let is_costly = grade >= Grade::Slip && judgement.is_final;
            let (face, top) = if is_costly { (look_of(grade).1.base, WHITE) } else { (accent.deep, accent.base) };
            let bar = bar(column(index), judgement);
            canvas.fill(bar, face);
            canvas.fill(Rect { h: 2, ..bar }.intersect(bar), top);
        }
    }
    let topics = review.topics().iter().zip(&findings.by_topic).enumerate();
    for (place, (topic, marked)) in topics.filter(|&(place, _)| review.looks_for(place)) {
        let lane = layout::lane(place);
        canvas.fill(lane, NIGHT);
        for mark in marked.iter().map(|&index| column(index)) {
            canvas.fill(Rect { x: mark.x, w: (mark.w - 1).max(2), ..lane }, topic.color);
        }
        let (center, rest) = layout::after_icon(layout::key(place));
        theme::icon(canvas, topic.icon, center, topic.color);
        canvas.label(&topic.name, rest, LABEL.color(CLOUD));
        let count = layout::after_name(rest, LABEL.width(&topic.name));
        canvas.label(&format::thousands(marked.len() as u64), count, BODY.color(topic.color));
    }
    if findings.moves > 0 {
        draw_cursor(canvas, column(cursor).center().x, review.topics().len());
    }
    canvas.label(&review.graph_title(), GRAPH_TITLE, LABEL.centered());
    for (rank, (index, pin)) in (1..).zip(pins(findings)) {
        let (judgement, place) = (&findings.judgements[index], column(index));
        let color = look_of(judgement.grade).1.base;
        let foot = Point::new(place.center().x, bar(place, judgement).y);
        canvas.line(Point::new(pin.center().x, pin.bottom()), foot, 1, if index == cursor { WHITE } else { color });
        if index == cursor {
            canvas.disc(pin.center(), pin.w / 2 + 1, WHITE);
        }
        canvas.disc(pin.center(), pin.w / 2, color);
        canvas.label(&format::thousands(rank), pin, BODY.color(VOID).centered());
    }
}

fn bar(column: Rect, judgement: &Judgement) -> Rect {
    let height = (i32::from(judgement.standing.min(100)) * PLOT.h / 100).max(2);
    let gap = i32::from(column.w >= layout::WIDE_COLUMN);
    Rect { x: column.x + gap, y: PLOT.bottom() - height, w: column.w - 2 * gap, h: height }
}

fn draw_cursor(canvas: &mut Canvas, x: i32, lanes: usize) {
    canvas.fill(Rect::new(x, PLOT.y, 1, layout::lane(lanes).y - PLOT.y), WHITE);
    for row in 0..3 {
        canvas.fill(Rect::new(x - 2 + row, PLOT.y + row, 5 - 2 * row, 1), WHITE);
    }
}

/// Each of the costliest moves, and its numbered pin.
pub fn pins(findings: &Findings) -> impl Iterator<Item = (usize, Rect)> {
    let xs = Vec::from_iter(findings.costliest.iter().map(|&index| layout::column(index, findings.moves).center().x));
    findings.costliest.iter().copied().zip(layout::pins(&xs))
}
