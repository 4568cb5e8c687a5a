//! The credit's clock: on a plate beside a solo game, and otherwise in the bar.

use super::challenge::challenge_on_offer;
use crate::{
    arcade::{
        cabinet::{Credit, Kind},
        world::World,
    },
    games::CREDIT_PLATE,
    raster::{Canvas, Color, Point, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    text::coin_op as text,
    ui::{
        BAR, format,
        theme::{self, BODY, FIGURE, Icon},
    },
};

/// Just before Pause.
const IN_BAR: Rect = Rect::new(BAR.right() - 150, BAR.y + 1, 58, BAR.h - 1);
const LINE: i32 = 12;
const LOW: u32 = 10 * TICKS_PER_SECOND;
/// The plate's last line takes turns with the invitation to a challenger.
const SPELL: u64 = 3 * TICKS_PER_SECOND as u64;

fn plate_of(credit: &Credit) -> Option<Rect> {
    credit.game.arcade_form().plate.filter(|_| !matches!(credit.kind, Kind::Match(_)))
}

/// The credit whose round is on show.
fn on_show(world: &World) -> Option<&Credit> {
    world.credit().filter(|_| world.round().is_some() && !world.seats.are_being_filled())
}

/// The part of the bar that hints must keep out of.
pub fn room_in_bar(world: &World) -> Option<Rect> {
    on_show(world).filter(|credit| plate_of(credit).is_none()).map(|_| IN_BAR)
}

pub fn draw(world: &World, is_paused: bool, canvas: &mut Canvas) {
    let Some(credit) = on_show(world) else { return };
    let Some(plate) = plate_of(credit) else {
        canvas.fill_rounded(IN_BAR.inset(1), INDIGO);
        return draw_time(credit, IN_BAR.offset(6, 0), 1, canvas);
    };
    let (accent, inside) = (credit.game.info().accent, plate.inset(4));
    canvas.fill_rounded(plate, VOID);
    canvas.fill_rounded(plate.inset(1), if credit.clock.left() <= LOW { REDS.base } else { GOLD });
    canvas.fill_rounded(plate.inset(2), NIGHT);
    let is_large = plate.h >= CREDIT_PLATE.h;
    let time = Rect { h: if is_large { 2 * LINE + 3 } else { LINE }, ..inside };
    let last = Rect { y: inside.bottom() - LINE, h: LINE, ..inside };
    draw_time(credit, time, if is_large { 2 } else { 1 }, canvas);
    theme::meter(canvas, Rect { y: time.bottom() + 1, h: 5, ..inside }, credit.clock.fullness(), accent);

    let gain = credit.gain().map(|ticks| text::SecondsGained { seconds: ticks.div_ceil(TICKS_PER_SECOND) }.text());
    if let Some(gain) = &gain {
        canvas.label(gain, time, FIGURE.color(GREEN).right());
    }
    // The small plate has the score where the gain goes.
    if let Some(run) = credit.run().filter(|_| is_large || gain.is_none()) {
        let line = if is_large { last.offset(0, -LINE - 1) } else { time };
        let style = if is_large { FIGURE.centered() } else { BODY.right() };
        canvas.label(&format::thousands(run.score), line, style.color(GOLD));
    }
    match message(credit, is_paused, world) {
        Some(message) => canvas.label(&BODY.shorten(&message, last.w), last, BODY.color(WHITE).centered()),
        None => {
            let stage = credit.run().map(|run| (credit.game.arcade_form().stage_name)(run.stage));
            canvas.label(&stage.unwrap_or_default(), last, BODY);
            canvas.label(&text::Credits { credits: world.credits() }.text(), last, BODY.color(MIST).right());
        }
    }
}

fn message(credit: &Credit, is_paused: bool, world: &World) -> Option<String> {
    let is_inviting = world.cabinet.as_ref().is_some_and(|cabinet| cabinet.now() / SPELL % 2 == 1);
    match credit.pause_left() {
        0 if is_paused => Some(text::PAUSES_USED.into()),
        left if is_paused => Some(text::PauseLeft { time: whole_seconds(left) }.text()),
        _ => (is_inviting && challenge_on_offer(world).is_some()).then(|| text::INVITATION.into()),
    }
}

/// Rounded up, so that 0:00 is the end.
fn whole_seconds(ticks: u32) -> String {
    format::clock(ticks.next_multiple_of(TICKS_PER_SECOND))
}

fn draw_time(credit: &Credit, area: Rect, scale: i32, canvas: &mut Canvas) {
    let (icon, ink): (Icon, Color) =
        if credit.clock.left() <= LOW { (Icon::Warning, REDS.light) } else { (Icon::Clock, WHITE) };
    theme::icon(canvas, icon, Point::new(area.x + 6, area.center().y), ink);
    canvas.label(&whole_seconds(credit.clock.left()), area.offset(14, 0), FIGURE.color(ink).scale(scale));
}
