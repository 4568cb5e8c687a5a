//! The Moon's bubble, the bands of a Chain Steal, and the stars of a win.

use super::pieces;
use crate::{
    games::{
        View,
        moon::{
            assets::{self, Mood},
            cues::shown::Shown,
            layout::{stage, story as layout},
            memory::Campaign,
            wording,
        },
    },
    raster::{Canvas, Ramp, Rect, ease, palette::*},
    rules::moon::{Opponent, Round, Side, stars::Star},
    text::{moon as moon_text, sky as text},
    ui::theme::{self, BODY, HEADING, TITLE},
};

/// The shares of a steal in which its bands come in, in which they leave, and in which a card flies.
const SWEEP: f32 = 0.12;
const FLIGHT: f32 = 0.25;
/// The row and the length of each streak in a band.
const STREAKS: [(i32, i32); 6] = [(5, 90), (13, 40), (21, 120), (30, 60), (38, 100), (44, 50)];

pub fn draw_bubble(line: &str, canvas: &mut Canvas) {
    canvas.fill_rounded(layout::BUBBLE.inset(-1), VOID);
    canvas.fill_rounded(layout::BUBBLE, PAPER);
    canvas.fill(Rect { y: layout::BUBBLE.bottom() - 2, h: 2, ..layout::BUBBLE.inset(1) }, TAN);
    for x in layout::BUBBLE_TAIL.x..layout::BUBBLE.x {
        let height = x - layout::BUBBLE_TAIL.x + 1;
        canvas.fill(Rect::new(x, layout::BUBBLE_TAIL.y - height, 1, height), PAPER);
    }
    pieces::centred_lines(canvas, line, layout::BUBBLE_TEXT, BODY.color(COCOA));
}

/// Two bands cut in from opposite sides, with the thief and the victim, and the stolen phases fly into the lower.
pub fn draw_steal(view: &View<Round, Campaign>, shown: &Shown, thief: Side, progress: f32, canvas: &mut Canvas) {
    let progress = if view.is_calm() { 1.0 - SWEEP } else { progress };
    let off = |share: f32| ease::mix(0, layout::STEAL_BANDS[0].w, ease::ease_in((share / SWEEP).max(0.0)));
    let shift = off(progress - (1.0 - SWEEP)) - off(SWEEP - progress);
    let face = |side, mood| assets::face(view.rules.terms.opponent, side, mood);
    let [upper, lower] = layout::STEAL_BANDS;
    {
        let mut clipped = canvas.clipped(upper);
        let band = &mut clipped.shifted(shift, 0);
        draw_band(upper, assets::ramp(thief), progress, band);
        band.sprite_centered(face(thief, Mood::Smug), layout::THIEF);
        band.label(&moon_text::CHAIN_STEAL_BANNER, layout::STEAL_TITLE, TITLE.scale(3));
    }
    {
        let mut clipped = canvas.clipped(lower);
        let band = &mut clipped.shifted(-shift, 0);
        draw_band(lower, assets::ramp(thief), 1.0 - progress, band);
        band.sprite_centered(face(thief.other(), Mood::Shocked), layout::VICTIM);
        band.text(&text::CardsStolen { cards: shown.taken.len() }.text(), layout::STEAL_COUNT, HEADING);
    }
    let loot = shown.taken.iter().filter_map(|&node| Some((node, shown.cards[node]?.phase))).take(layout::MOST_LOOT);
    for (index, (node, phase)) in loot.enumerate() {
        let start = SWEEP + FLIGHT * index as f32 / shown.taken.len() as f32;
        let flown = ease::smooth(((progress - start) / FLIGHT).clamp(0.0, 1.0));
        let place = stage::star(&view.rules.board, node).towards(layout::loot(index).offset(-shift, 0), flown);
        if place.x > lower.x {
            canvas.sprite_centered(assets::small_moon(phase), place);
        }
    }
}

fn draw_band(area: Rect, ramp: Ramp, progress: f32, canvas: &mut Canvas) {
    let row = |y: i32| Rect::new(area.x - y / 2, area.y + y, area.w + area.h / 2, 1);
    for y in 0..area.h {
        let is_rim = y < 2 || y >= area.h - 2;
        canvas.fill(row(y), if is_rim { ramp.light } else { ramp.deep });
    }
    for (y, length) in STREAKS {
        let x = (ease::mix(0, 3 * area.w, progress) + 13 * y * y) % area.w;
        canvas.fill(Rect { x: area.x + x, w: length, h: 2, ..row(y) }.intersect(Rect { h: 2, ..row(y) }), ramp.dark);
    }
}

/// Each of the level's stars, full if it was held already or has now been awarded.
pub fn draw_awards(view: &View<Round, Campaign>, shown: &Shown, canvas: &mut Canvas) {
    let Opponent::Level(level) = view.rules.terms.opponent else { return };
    theme::panel(canvas, layout::STRIP, GOLDS);
    for (index, star) in Star::ALL.into_iter().enumerate() {
        let (center, room) = layout::award(index);
        let is_held = shown.awarded.contains(&star) || view.memory.stars(level).has(star);
        canvas.sprite_centered(assets::large_star(is_held), center);
        pieces::centred_lines(
            canvas,
            &wording::star_task(level, star),
            room,
            BODY.color(if is_held { CREAM } else { CLOUD }),
        );
    }
}
