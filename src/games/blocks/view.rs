//! The whole screen, and the lobby's miniature of it.

use super::{
    BACKDROP, BlocksGame,
    cues::Show,
    layout::{MATCH_CLOCK, Side},
    panels::{self, TEAMS},
    seats::Seats,
    tiles::{self, Grid, Paint, Size},
    well,
};
use crate::{
    games::{Audience, MINIATURE, ViewOf},
    input::Source,
    raster::{Canvas, Point, Ramp, Rect, palette::*},
    rules::{
        Ending,
        blocks::{
            Blocks, Goal,
            game::{BEAT, Phase},
        },
    },
    ui::{
        STAGE, format,
        theme::{self, BODY, CAPTION, FIGURE, HEADING, TITLE},
    },
};

pub fn draw(view: &ViewOf<BlocksGame>, show: &Show, seats: &Seats, canvas: &mut Canvas) {
    let game = view.rules;
    canvas.sprite(BACKDROP.part(STAGE), Point::default());
    for (seat, effects) in show.fields.iter().enumerate().take(game.players().len()) {
        well::draw(view, seat, effects, canvas);
        panels::queue(view, seat, canvas);
        panels::figures(view, seat, effects, canvas);
        if game.terms().goal.is_match() {
            panels::rivalry(view, seat, canvas);
        }
    }
    if game.terms().goal.is_match() {
        theme::panel(canvas, MATCH_CLOCK, SLATES);
        canvas.label(&format::clock(game.ticks()), MATCH_CLOCK, FIGURE.centered());
    } else {
        panels::scoreboard(view, canvas);
    }
    if view.audience == Audience::Paused {
        return;
    }
    for (seat, effects) in show.fields.iter().enumerate().take(game.players().len()) {
        let side = Side::of(game, seat);
        if let Some(call_out) = &effects.call_out {
            panels::call_out(call_out, side.call_out, view.is_calm(), canvas);
        } else if game.players()[seat].chain().back_to_back {
            canvas.text("BACK TO BACK", side.call_out, CAPTION.centered().outline(VOID));
        }
        draw_notice(view, seat, seats, canvas);
    }
    show.particles.draw(canvas);
    show.flying.iter().for_each(|text| text.draw(canvas));
}

/// What is written over a well when it is not in play.
fn draw_notice(view: &ViewOf<BlocksGame>, seat: usize, seats: &Seats, canvas: &mut Canvas) {
    let (game, field) = (view.rules, Side::of(view.rules, seat).field);
    let center = Point::new(field.center().x, field.y + 110);
    match game.phase() {
        Phase::Playing => {}
        Phase::Waiting => draw_invitation(seat, seats, center, canvas),
        Phase::Countdown(left) => {
            let plate = Rect::around(center, 56, 56);
            theme::dialog(canvas, plate, TEAMS[seat]);
            canvas.label(&(left / BEAT + 1).min(3).to_string(), plate, TITLE.scale(3).color(TEAMS[seat].light));
        }
        Phase::Interval(_) | Phase::Over(_) => {
            let (words, ramp) = last_words(game, seat);
            let plate = Rect::around(center, field.w - 4, 44);
            theme::dialog(canvas, plate, ramp);
            canvas.label(words, plate, TITLE.color(ramp.light));
        }
    }
}

fn last_words(game: &Blocks, seat: usize) -> (&'static str, Ramp) {
    let players = game.players();
    match (game.terms().goal, game.phase()) {
        (goal, _) if goal.is_match() && players.iter().all(|player| player.topped_out) => ("DRAW", SLATES),
        (goal, _) if goal.is_match() && !players[seat].topped_out => ("WIN", GOLDS),
        (Goal::Ultra, Phase::Over(Ending::Won)) => ("TIME", GOLDS),
        (_, Phase::Over(Ending::Won)) if players.len() == 1 => ("CLEAR", GOLDS),
        _ => ("OUT", REDS),
    }
}

fn draw_invitation(seat: usize, seats: &Seats, center: Point, canvas: &mut Canvas) {
    let (source, plate) = (seats.source(seat), Rect::around(center, 138, 92));
    theme::dialog(canvas, plate, if source.is_some() { TEAMS[seat] } else { SLATES });
    canvas.text(["PLAYER 1", "PLAYER 2"][seat], center.offset(0, -30), HEADING.color(TEAMS[seat].light).centered());
    let (what, how) = match source {
        None if seats.source(1 - seat).is_some() => ("Press to join", "on a second device".into()),
        None => ("Press to join", format!("{} takes this side", ["←", "→"][seat])),
        Some(Source::Pad(number)) => ("Ready", format!("Pad {}", u32::from(number) + 1)),
        Some(Source::Panel(number)) => ("Ready", format!("Stick {}", u32::from(number) + 1)),
        Some(Source::Keyboard | Source::Pointer) => ("Ready", "Keyboard".into()),
    };
    canvas.text(what, center.offset(0, -4), BODY.color(WHITE).centered());
    canvas.text(&how, center.offset(0, 18), CAPTION.centered());
}

pub fn draw_miniature(game: &Blocks, canvas: &mut Canvas) {
    const FIELD: Rect = Rect::new(24, 0, 40, 70);
    let player = &game.players()[0];
    canvas.sprite(BACKDROP.part(MINIATURE.offset(20, 196)), Point::default());
    canvas.fill(Rect::new(FIELD.x - 2, 0, FIELD.w + 4, MINIATURE.h), TEAL);
    canvas.fill(Rect::new(FIELD.x - 1, 0, FIELD.w + 2, FIELD.h + 1), CYAN);
    canvas.fill(FIELD, VOID);
    let grid = Grid { corner: Point::new(FIELD.x, FIELD.bottom()), size: Size::Tiny };
    grid.stack(canvas, player.rows());
    well::draw_falling(player, true, grid, canvas);
    canvas.fill_rounded(Rect::new(2, 3, 18, 14), VOID);
    canvas.fill_rounded(Rect::new(68, 3, 18, 38), VOID);
    let places = [(11, 10), (77, 10), (77, 22), (77, 34)].map(|(x, y)| Point::new(x, y));
    for (kind, at) in [player.hold()].into_iter().chain(player.previews().iter().copied().map(Some)).zip(places) {
        if let Some(kind) = kind {
            tiles::preview(canvas, kind, at, Size::Tiny, Paint::of(kind));
        }
    }
}
