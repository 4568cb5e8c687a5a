//! The standings: a row for each runner, and a column for each event.

use super::parts;
use crate::{
    arcade::pentathlon::{
        assets,
        cues::{Effects, Row},
        layout::board as layout,
        programme::EVENTS,
        rules::{Pentathlon, Phase, Runner, Standing},
        wording,
    },
    games::View,
    raster::{Canvas, ease, palette::*},
    text::pentathlon as text,
    ui::{
        format, name,
        theme::{self, BODY, HEADING, LABEL, Look},
    },
};

pub fn draw(effects: &Effects, view: &View<Pentathlon>, canvas: &mut Canvas) {
    let (rules, table) = (view.rules, layout::table(effects.rows.len()));
    let title = text::Standings { done: rules.event() + 1, count: EVENTS.len() };
    theme::titled_dialog(canvas, layout::window(table), &title.text(), BLUES);
    draw_table(&effects.rows, view, &mut canvas.shifted(table.x, table.y));
    if rules.phase() == Phase::Simulating {
        let playing = text::BotIsPlaying { name: wording::name(Runner::Seat(rules.seat()), rules, view) };
        return canvas.label(&playing.text(), layout::button(table), BODY.centered());
    }
    let next = EVENTS.get(rules.event() + 1).map(|next| text::NextEvent { game: next.game.title }.text());
    theme::button(canvas, layout::button(table), next.as_deref().unwrap_or(&text::TO_THE_PODIUM), Look::Focused, BLUES);
}

pub fn draw_table(rows: &[Row], view: &View<Pentathlon>, canvas: &mut Canvas) {
    for event in 0..EVENTS.len() {
        canvas.sprite_centered(assets::badge(event, event <= view.rules.event()), layout::badge(event));
    }
    canvas.label(&text::TOTAL, layout::TOTAL_HEADING, BODY.centered());
    // Backwards, so that a row passes in front of those that it overtakes.
    for standing in Standing::rank(rows.iter().map(|row| (row.runner, row.total)).collect()).into_iter().rev() {
        let drop = rows.iter().find(|row| row.runner == standing.runner).map_or(0, |row| row.drop);
        let area = layout::row(drop);
        theme::panel(canvas, area, parts::colours(standing.runner));
        draw_row(standing, view, &mut canvas.shifted(area.x, area.y));
    }
}

fn draw_row(Standing { runner, total, place }: Standing, view: &View<Pentathlon>, canvas: &mut Canvas) {
    parts::place(place, layout::PLACE, canvas);
    parts::face(runner, layout::FACE, view, canvas);
    let head_start = if let Runner::Seat(seat) = runner { view.rules.head_start(seat) } else { 0 };
    let area = if head_start == 0 { layout::NAME } else { layout::NAME_OVER_NOTE };
    name::draw(canvas, wording::name(runner, view.rules, view), area, HEADING);
    if head_start > 0 {
        canvas.label(&text::HeadStart { head_start }.text(), layout::NOTE, BODY.color(LIME));
    }
    (0..EVENTS.len()).for_each(|event| draw_cell(event, runner, view.rules, canvas));
    canvas.label(&format::thousands(total.into()), layout::TOTAL, HEADING.color(GOLD).centered());
}

fn draw_cell(event: usize, runner: Runner, rules: &Pentathlon, canvas: &mut Canvas) {
    let (cell, is_latest) = (layout::cell(event), event == rules.event() && rules.phase() != Phase::Over);
    canvas.fill_rounded(cell, if is_latest { NAVY } else { VOID });
    let Some(points) = rules.points(event, runner) else {
        if is_latest && runner == Runner::Seat(rules.seat()) {
            let heat = rules.heat();
            theme::meter(canvas, layout::meter(cell), ease::progress(heat.ticks(), heat.card().limit), GOLDS);
        }
        return;
    };
    let is_best = rules.runners().all(|other| rules.points(event, other).is_some_and(|others| others <= points));
    let (points, style) =
        (format::thousands(points.into()), HEADING.color(if is_best { GOLD } else { WHITE }).centered());
    let heat = if let Runner::Seat(seat) = runner { rules.result(event, seat) } else { None };
    let Some(heat) = heat else { return canvas.label(&points, cell, style) };
    let [upper, lower] = layout::cell_lines(cell);
    canvas.label(&points, upper, style);
    canvas.label(&(heat.card().show)(heat.mark()), lower, LABEL.color(CLOUD).centered());
}
