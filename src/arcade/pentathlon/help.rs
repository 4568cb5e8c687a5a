//! The illustrated pages of How to play.

use super::{assets, layout::help as layout, programme::EVENTS, rules::Pacer, wording};
use crate::{
    games::{HelpPage, POINTS},
    raster::{Canvas, palette::*},
    text::pentathlon as text,
    ui::{
        format,
        theme::{BODY, HEADING},
    },
};

pub const PAGES: &[HelpPage] = &[
    HelpPage { title: text::HELP_EVENTS_TITLE, text: text::HELP_EVENTS, picture: draw_events },
    HelpPage { title: text::HELP_POINTS_TITLE, text: text::HELP_POINTS, picture: draw_tables },
    HelpPage { title: text::HELP_RIVALS_TITLE, text: text::HELP_RIVALS, picture: draw_pacers },
];

fn draw_events(canvas: &mut Canvas) {
    for (index, event) in EVENTS.iter().enumerate() {
        let row = layout::row(index, EVENTS.len(), 0);
        canvas.sprite_centered(assets::badge(index, true), layout::emblem(row));
        canvas.label(&event.game.title, layout::words(row), HEADING.color(event.game.accent.light));
        canvas.label(&format::clock(event.card.limit), layout::words(row), BODY.right());
    }
}

fn draw_tables(canvas: &mut Canvas) {
    for (column, &points) in POINTS[1..].iter().enumerate() {
        let place = layout::column(layout::TABLE_HEADING, column);
        canvas.label(&format::thousands(points.into()), place, HEADING.color(GOLD).centered());
    }
    for (index, event) in EVENTS.iter().enumerate() {
        let row = layout::row(index, EVENTS.len(), layout::TABLE_HEADING.h - 8);
        canvas.sprite_centered(assets::badge(index, true), layout::emblem(row));
        for (column, &mark) in event.card.table.0[1..].iter().enumerate() {
            canvas.label(&(event.card.show)(mark), layout::column(row, column), BODY.color(WHITE).centered());
        }
    }
}

fn draw_pacers(canvas: &mut Canvas) {
    for (index, pacer) in Pacer::ALL.into_iter().rev().enumerate() {
        let (row, total) = (layout::row(index, Pacer::ALL.len(), 0), pacer.points() * EVENTS.len() as u32);
        canvas.sprite_centered(assets::pacer(pacer), layout::emblem(row));
        canvas.label(&wording::pacer(pacer), layout::words(row), HEADING);
        canvas.label(&format::thousands(total.into()), layout::words(row), HEADING.color(GOLD).right());
    }
}
