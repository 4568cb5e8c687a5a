//! A game's own stage, with the Pentathlon's clock, its countdown and the heat's result over it.

use super::parts;
use crate::{
    arcade::pentathlon::{
        arena::Arena,
        cues::Effects,
        layout::heat as layout,
        programme::EVENTS,
        rules::{BEAT, COUNTDOWN, Pentathlon, Phase, Runner},
        wording,
    },
    games::{Audience, Context, View},
    raster::{Canvas, Ramp, Rect, ease, palette::*},
    rules::TICKS_PER_SECOND,
    text::pentathlon as text,
    ui::{
        format, name,
        theme::{self, BODY, HEADING, LABEL, Look, TITLE},
    },
};

/// The clock turns red with less than this left.
const LAST_TICKS: u32 = 10 * TICKS_PER_SECOND;

pub fn draw(arena: &dyn Arena, effects: &Effects, view: &View<Pentathlon>, canvas: &mut Canvas) {
    let (phase, accent) = (view.rules.phase(), EVENTS[view.rules.event()].game.accent);
    // Nothing can be studied until the clock runs.
    let audience = if matches!(phase, Phase::Countdown(_)) { Audience::Paused } else { view.audience };
    arena.draw(&View { context: Context { audience, ..view.context }, ..*view }, canvas);
    draw_clock(view, canvas);
    match phase {
        _ if view.audience == Audience::Paused => {}
        Phase::Countdown(left) => draw_count(left, accent, view, canvas),
        Phase::Finished if effects.is_result_up() => draw_result(effects, accent, view, canvas),
        _ => {}
    }
}

fn draw_clock(view: &View<Pentathlon>, canvas: &mut Canvas) {
    let (rules, heat, runner) = (view.rules, view.rules.heat(), Runner::Seat(view.rules.seat()));
    let (card, left) = (heat.card(), heat.ticks_left());
    let (clock, ramp) = (layout::clock(card.clock), if left < LAST_TICKS { REDS } else { GOLDS });
    theme::panel(canvas, card.clock, GOLDS);
    let heading = if rules.is_solo() { &text::TIME_LEFT } else { wording::name(runner, rules, view) };
    name::draw(canvas, heading, clock.name, HEADING.color(parts::colours(runner).light).centered());
    let shown = format::clock(left.next_multiple_of(TICKS_PER_SECOND));
    canvas.label(&shown, clock.time, TITLE.color(if left < LAST_TICKS { BLUSH } else { WHITE }));
    theme::meter(canvas, clock.meter, ease::progress(left, card.limit), ramp);
    // Without this heat, whose points the result is about to reveal.
    let earlier: u32 = (0..rules.event()).filter_map(|event| rules.points(event, runner)).sum();
    canvas.label(&text::TOTAL, clock.total, LABEL);
    canvas.label(&format::thousands(earlier.into()), clock.total, BODY.color(GOLD).right());
}

fn draw_count(left: u32, accent: Ramp, view: &View<Pentathlon>, canvas: &mut Canvas) {
    let grown = if view.is_calm() { 1.0 } else { ease::overshoot(ease::progress((COUNTDOWN - left) % BEAT, 10)) };
    let side = ease::mix(44, 60, grown);
    let plate = Rect::around(layout::COUNT, side, side);
    theme::dialog(canvas, plate, accent);
    canvas.label(&left.div_ceil(BEAT).to_string(), plate, TITLE.scale(3).color(accent.light));
}

fn draw_result(effects: &Effects, accent: Ramp, view: &View<Pentathlon>, canvas: &mut Canvas) {
    let (heat, head_start) = (view.rules.heat(), view.rules.head_start(view.rules.seat()));
    let (card, title) = (heat.card(), if heat.ticks_left() == 0 { text::TIME_UP } else { text::FINISHED });
    let sum = wording::sum(view.rules);
    let place = layout::card(sum.len());
    theme::titled_dialog(canvas, place.window, &title, accent);
    if !sum.is_empty() {
        theme::well(canvas, place.sum);
    }
    for (index, (name, figure)) in sum.iter().enumerate() {
        let line = layout::sum_line(place.sum, index);
        canvas.label(name, line, BODY);
        canvas.label(figure, line, BODY.color(if index == 0 { WHITE } else { BLUSH }).right());
    }
    let mark = text::Mark { measure: card.measure, mark: (card.show)(heat.mark()) };
    canvas.label(&mark.text(), place.mark, HEADING.centered());
    canvas.label(&heat.remark(), place.remark, BODY.centered());
    let points = ease::mix(0, (heat.points() + head_start) as i32, effects.counted()) as u64;
    canvas.label(&format::thousands(points), place.points, TITLE.scale(3).color(GOLD));
    let caption = if head_start == 0 { text::POINTS_WON.into() } else { text::PointsWithHelp { head_start }.text() };
    canvas.label(&caption, place.points_caption, BODY.color(CREAM).centered());
    theme::button(canvas, place.button, &text::GO_ON, Look::Focused, accent);
}
