//! A later page: the race between the two sides.

use crate::{
    games::{
        View,
        moon::{assets, layout::result::scores as layout, memory::Campaign, wording},
    },
    raster::{Canvas, Point, Rect, palette::*},
    rules::moon::{Round, Side, review::Turn},
    text::moon as text,
    ui::{
        chart::{Plot, Series},
        format, name,
        theme::{self, BODY, Icon, LABEL},
    },
};

pub fn draw(view: &View<Round, Campaign>, turns: &[Turn], canvas: &mut Canvas) {
    draw_chart(view.rules, turns, canvas);
    draw_legend(view, canvas);
}

fn draw_chart(round: &Round, turns: &[Turn], canvas: &mut Canvas) {
    let totals = Side::BOTH.map(|side| {
        let before_each = turns.iter().map(|turn| turn.before.points[side.index()]);
        before_each.chain([round.points(side)]).map(u64::from).collect::<Vec<_>>()
    });
    let top = totals.iter().flatten().copied().max().unwrap_or(0).max(1);
    let plot = Plot::new(canvas, layout::CHART, top, &format::thousands(top));
    for side in [Side::Moon, Side::Player] {
        let values = &totals[side.index()];
        plot.line(canvas, &Series { values, ramp: assets::ramp(side) });
        (0..values.len()).for_each(|index| draw_marker(canvas, side, plot.point(index, values.len(), values[index])));
    }
    for (after, turn) in (1..).zip(turns).filter(|(_, turn)| turn.is_steal) {
        let values = &totals[turn.side().index()];
        theme::icon(canvas, Icon::Star, plot.point(after, values.len(), values[after]), GOLD);
    }
}

fn draw_legend(view: &View<Round, Campaign>, canvas: &mut Canvas) {
    for side in Side::BOTH {
        let key = layout::side_key(side);
        draw_marker(canvas, side, key.marker);
        let player = name::fit(wording::player_name(view, side), layout::NAME_WIDTH, BODY);
        canvas.text(&player, key.label, BODY.color(assets::ramp(side).light));
    }
    theme::icon(canvas, Icon::Star, layout::STEAL_KEY.marker, GOLD);
    canvas.text(&text::CHAIN_STEAL, layout::STEAL_KEY.label, BODY);
    canvas.text(&text::CHART_AXIS, layout::AXIS_LABEL, LABEL.right());
}

/// Round for the player and square for the Moon, like their frames.
fn draw_marker(canvas: &mut Canvas, side: Side, center: Point) {
    let color = assets::ramp(side).light;
    match side {
        Side::Player => canvas.disc(center, layout::MARKER_SIZE / 2, color),
        Side::Moon => {
            let square = Rect::around(center, layout::MARKER_SIZE, layout::MARKER_SIZE);
            canvas.fill(square, color);
            canvas.fill(square.inset(1), NIGHT);
        }
    }
}
