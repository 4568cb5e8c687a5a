//! A later page: the race between the two sides, drawn as two constellations.

use crate::{
    games::{
        View,
        moon::{
            assets::{self, Mood},
            layout::result::scores as layout,
            memory::Campaign,
            menu_cards::MENU,
            wording,
        },
        page_board::{self as board, Scale},
    },
    raster::{Canvas, Point, Rect, palette::*},
    rules::moon::{Round, Side, review::Turn},
    text::{moon as text, result},
    ui::{
        format, name,
        theme::{self, BODY, HEADING, Icon},
    },
};

pub fn draw(view: &View<Round, Campaign>, turns: &[Turn], canvas: &mut Canvas) {
    board::caption(canvas, MENU.inks, &text::CHART_TITLE, &text::CHART_EXPLAINED);
    board::name_ends(canvas, MENU.inks, &result::CHART_START, &result::CHART_END);
    draw_chart(view.rules, turns, canvas);
    Side::BOTH.into_iter().for_each(|side| draw_key(view, side, canvas));
    theme::icon(canvas, Icon::Star, layout::STEAL_KEY, GOLD);
    canvas.text(&text::CHAIN_STEAL, layout::STEAL_LABEL, BODY.color(WHITE));
}

fn draw_chart(round: &Round, turns: &[Turn], canvas: &mut Canvas) {
    let totals = Side::BOTH.map(|side| {
        let before_each = turns.iter().map(|turn| turn.before.points[side.index()]);
        before_each.chain([round.points(side)]).map(u64::from).collect::<Vec<_>>()
    });
    let scale = Scale::reaching(totals.iter().flatten().copied().max().unwrap_or(0), 1);
    scale.draw(canvas, MENU.inks, format::thousands);
    for side in [Side::Moon, Side::Player] {
        let points = scale.draw_line(canvas, &totals[side.index()], assets::ramp(side).base);
        points.iter().for_each(|&point| draw_marker(canvas, side, point));
        for (&after, _) in points[1..].iter().zip(turns).filter(|(_, turn)| turn.is_steal && turn.side() == side) {
            canvas.disc(after, layout::STEAL_RADIUS, NIGHT);
            theme::icon(canvas, Icon::Star, after, GOLD);
        }
    }
}

/// A side's face, name and score, over a piece of its line.
fn draw_key(view: &View<Round, Campaign>, side: Side, canvas: &mut Canvas) {
    let (key, ramp, points) = (layout::key(side), assets::ramp(side), view.rules.points(side));
    let mood = if points > view.rules.points(side.other()) { Mood::Glad } else { Mood::Calm };
    theme::panel(canvas, key.panel, ramp);
    canvas.sprite(assets::face(view.rules.terms.opponent, side, mood), key.portrait);
    canvas.label(&format::thousands(points.into()), key.score, HEADING.centered());
    name::draw(canvas, wording::player_name(view, side), key.name, BODY.color(ramp.light).centered());
    canvas.line(key.line[0], key.line[1], 2, ramp.base);
    key.line.into_iter().for_each(|end| draw_marker(canvas, side, end));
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
