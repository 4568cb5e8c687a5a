//! An event's opening picture: its goal, its controls, its points, and whose turn it is.

use super::parts;
use crate::{
    arcade::pentathlon::{
        arena::Arena,
        assets,
        layout::briefing as layout,
        programme::{EVENTS, Listing},
        rules::{Pentathlon, Runner},
        wording,
    },
    games::{Context, EventCard, POINTS, View},
    input::Device,
    raster::{Canvas, Rect, palette::*},
    text::pentathlon as text,
    ui::{
        Legend, format, name,
        theme::{self, BODY, HEADING, LABEL, Look, TITLE},
    },
};

/// What a name is cut to, in a sentence.
const NAME_WIDTH: i32 = 140;

pub fn draw(arena: &dyn Arena, view: &View<Pentathlon>, canvas: &mut Canvas) {
    let event = view.rules.event();
    let Listing { game, card, .. } = &EVENTS[event];
    draw_progress(event, canvas);
    theme::dialog(canvas, layout::WINDOW, game.accent);
    theme::well(canvas, layout::PICTURE);
    (card.picture)(&mut canvas.within(layout::PICTURE));
    canvas.label(&game.title, Rect { w: TITLE.width(&game.title), ..layout::TITLE }, TITLE.color(game.accent.light));
    let number = text::EventNumber { number: event + 1, count: EVENTS.len(), limit: format::clock(card.limit) };
    canvas.label(&number.text(), layout::TITLE, BODY.right());
    canvas.paragraph(&card.goal, layout::GOAL, BODY.color(WHITE));
    draw_controls(arena, view, canvas);
    draw_table(card, canvas);
    canvas.label(&card.mode.blurb, layout::RULE, BODY.centered());
    draw_call(view, canvas);
    theme::button(canvas, layout::BUTTON, &text::START, Look::Focused, game.accent);
}

/// The five badges, lit as far as this event.
fn draw_progress(current: usize, canvas: &mut Canvas) {
    for event in 1..EVENTS.len() {
        canvas.line(layout::badge(event - 1), layout::badge(event), 2, if event <= current { GOLD } else { IRIS });
    }
    for event in 0..EVENTS.len() {
        canvas.sprite_centered(assets::badge(event, event <= current), layout::badge(event));
    }
    let side = assets::badge(current, true).width();
    theme::focus(canvas, Rect::around(layout::badge(current), side, side), GOLDS);
}

/// The game's own hints, as its bar will show them. A pointer is told of its gestures, or else of the keys.
fn draw_controls(arena: &dyn Arena, view: &View<Pentathlon>, canvas: &mut Canvas) {
    let Some(legend) = view.legend else { return };
    let gestures = Vec::from_iter(arena.hints(view).into_iter().filter(|hint| hint.commands.is_empty()));
    if legend.device == Device::Pointer && !gestures.is_empty() {
        return (0..).zip(gestures).for_each(|(index, hint)| canvas.label(&hint.label, layout::control(index), BODY));
    }
    let device = if legend.device == Device::Pointer { Device::Keyboard } else { legend.device };
    let hints = arena.hints(&View { context: Context { device, ..view.context }, ..*view });
    let explained = hints.into_iter().filter_map(|hint| Legend { device, ..legend }.explain(hint));
    for (index, (hint, glyphs)) in explained.take(layout::MOST_CONTROLS).enumerate() {
        let place = layout::control(index);
        glyphs.draw(canvas, place.origin());
        canvas.label(&hint.label, place.offset(glyphs.width() + 5, -1), BODY);
    }
}

fn draw_table(card: &EventCard, canvas: &mut Canvas) {
    theme::well(canvas, layout::TABLE);
    canvas.label(&card.measure, layout::cell(0, 0), LABEL);
    canvas.label(&text::POINTS_CAPTION, layout::cell(0, 1), LABEL);
    for (column, (mark, points)) in card.table.0.into_iter().zip(POINTS).enumerate().skip(1) {
        canvas.label(&(card.show)(mark), layout::cell(column, 0), BODY.color(WHITE).centered());
        canvas.label(&format::thousands(points.into()), layout::cell(column, 1), HEADING.color(GOLD).centered());
    }
}

fn draw_call(view: &View<Pentathlon>, canvas: &mut Canvas) {
    let (rules, runner) = (view.rules, Runner::Seat(view.rules.seat()));
    parts::face(runner, layout::FACE, view, canvas);
    let name = name::fit(wording::name(runner, rules, view), NAME_WIDTH, HEADING);
    let call = if rules.is_solo() { text::CALL_ALONE.into() } else { text::Call { name }.text() };
    canvas.label(&call, layout::CALL, HEADING.color(parts::colours(runner).light));
    canvas.label(&target(view), layout::TARGET, BODY);
}

/// What there is to play for: the best mark in this event so far, or else how the player stands.
fn target(view: &View<Pentathlon>) -> String {
    let (rules, seat) = (view.rules, view.rules.seat());
    let results = (0..rules.lineup().len()).filter_map(|seat| Some((seat, rules.result(rules.event(), seat)?)));
    if let Some((rival, best)) = results.max_by_key(|(_, heat)| heat.points()) {
        let name = name::fit(wording::name(Runner::Seat(rival), rules, view), NAME_WIDTH, BODY);
        return text::MarkToBeat { name, mark: (best.card().show)(best.mark()) }.text();
    }
    match rules.event() {
        0 => text::FIRST_EVENT.into(),
        _ => text::SoFar { place: wording::ordinal(rules.place_of(seat)), points: rules.total(Runner::Seat(seat)) }
            .text(),
    }
}
