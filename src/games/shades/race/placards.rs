//! What hangs on the walls in a race: the stage, the clock, and a placard for each seat.

use super::cues::Effects;
use crate::{
    games::{
        SEAT_COLOURS, View,
        shades::{
            layout::{
                placards::HOP_HEIGHT,
                race::{self as layout, PLACARDS, Placard},
            },
            view::{
                cursors::draw_badge,
                placards::{draw_entry, draw_placard},
            },
        },
    },
    raster::{Canvas, Ramp, ease, palette::*},
    rules::{
        Rules, TICKS_PER_SECOND,
        shades::{
            WARNING_SECONDS,
            race::{FREEZE_TICKS, Phase, Race, SEEKING_TICKS},
        },
    },
    text::{Message, shades as text},
    ui::{
        name,
        theme::{self, BODY, HEADING, TITLE},
    },
};

const UNLIT: Ramp = Ramp::new(NIGHT, INDIGO, DUSK, DUSK);

/// Each with its title, for the last two places on the walls.
const TIPS: [(Message, Message); 2] =
    [(text::PLACARD_RACE, text::RACE_INSTRUCTION), (text::PLACARD_CAREFUL, text::RACE_WARNING)];

pub fn draw(effects: &Effects, view: &View<Race>, canvas: &mut Canvas) {
    let (race, seats) = (view.rules, view.rules.lineup().len());
    theme::panel(canvas, layout::STAGE_STRIP, REDS);
    let (stage, goal) = (text::RaceStage { stage: race.stage_index() + 1 }, text::RaceGoal { goal: race.goal() });
    draw_entry(canvas, layout::STAGE_LINE, &stage.text(), &goal.text());
    draw_clock(race, canvas);
    (0..seats).for_each(|seat| draw_seat(seat, effects, view, canvas));
    for (&place, (title, tip)) in PLACARDS[seats..].iter().rev().zip(TIPS.into_iter().rev()) {
        draw_placard(canvas, place, &title);
        canvas.paragraph(&tip, layout::tip(place), BODY.centered());
    }
}

fn draw_clock(race: &Race, canvas: &mut Canvas) {
    let spent = match race.phase() {
        Phase::Hidden { .. } => 0,
        Phase::Seeking { ticks } => ticks,
        Phase::Showing { .. } => race.heats().last().map_or(0, |heat| heat.ticks),
    };
    let (left, seconds) = (SEEKING_TICKS - spent, (SEEKING_TICKS - spent).div_ceil(TICKS_PER_SECOND));
    let (ink, ramp) = if seconds <= WARNING_SECONDS { (BLUSH, REDS) } else { (WHITE, GOLDS) };
    theme::panel(canvas, layout::CLOCK_STRIP, REDS);
    canvas.label(&seconds.to_string(), layout::CLOCK_FIGURE, HEADING.color(ink).centered());
    theme::meter(canvas, layout::CLOCK_METER, ease::progress(left, SEEKING_TICKS), ramp);
}

fn draw_seat(seat: usize, effects: &Effects, view: &View<Race>, canvas: &mut Canvas) {
    let (race, place, colours) = (view.rules, layout::placard(seat), SEAT_COLOURS[seat]);
    theme::panel(canvas, PLACARDS[seat], colours);
    canvas.fill_rounded(place.plate, colours.deep);
    draw_badge(canvas, seat, place.badge);
    name::draw(canvas, view.name_at(race.lineup(), seat), place.name, HEADING);
    canvas.fill_rounded(place.portrait.inset(-1), colours.base);
    view.portrait_at(race.lineup(), seat).draw_enlarged(canvas, place.portrait);
    if race.cursors()[seat].frozen > 0 {
        canvas.blend(place.portrait, ICE, 150);
        canvas.outline(place.portrait.inset(-1), WHITE);
    }

    let (points, goal) = (effects.points_shown(seat, race), race.goal().into());
    let hop = ease::mix(0, HOP_HEIGHT, ease::hop(effects.hops[seat].progress()));
    canvas.label(&points.to_string(), place.points.offset(0, -hop), TITLE.scale(3).color(colours.light));
    for index in 0..goal {
        theme::meter(canvas, layout::pip(place.pips, index, goal), 1.0, if index < points { colours } else { UNLIT });
    }
    draw_status(seat, race, &place, canvas);
}

fn draw_status(seat: usize, race: &Race, place: &Placard, canvas: &mut Canvas) {
    let has_taken = race.heats().get(race.stage_index()).is_some_and(|heat| heat.takers.contains(&seat));
    let (line, ink) = match (race.cursors()[seat].frozen, race.wait(seat)) {
        (frozen @ 1.., _) => {
            theme::meter(canvas, place.status_meter, ease::progress(frozen, FREEZE_TICKS), CYANS);
            return canvas.label(&text::RACE_FROZEN, place.status, BODY.color(ICE));
        }
        (_, wait @ 1..) => (text::RaceWait { seconds: wait.div_ceil(TICKS_PER_SECOND) }.text(), CREAM),
        _ if has_taken => (text::RACE_GOT_IT.into(), GOLD),
        _ if race.outcome().is_none() && race.is_on_match_point(seat) => (text::RACE_ONE_MORE.into(), WHITE),
        _ => return,
    };
    canvas.label(&line, place.status, BODY.color(ink).centered());
}
