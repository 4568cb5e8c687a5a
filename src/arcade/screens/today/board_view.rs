//! The picture of a day's board: a ticket for each daily, with its stamp, and the others' results on its stub.

use super::{
    dates,
    day::{Daily, Day},
    header,
    landing::Landing,
    layout,
    rivals::{Rival, Who},
    stamp_art,
};
use crate::{
    arcade::{data::Stamp, world::World},
    raster::{Canvas, Point, Rect, Sheet, palette::*, sheet},
    text::{records, today as text},
    ui::{
        portrait::Size,
        theme::{self, BODY, HEADING, LABEL, Look},
    },
};

static TICKET: Sheet = sheet!("console/ticket.png");
static PIN: Sheet = sheet!("console/pin.png");

/// How far the ticket with the focus is raised.
const LIFT: i32 = 3;
/// This far in, a ticket's place is under its paper, even while that is raised or jolted.
const SOLID_FROM: i32 = 8;
const INITIALS_WIDTH: i32 = 26;

pub fn draw(day: &Day, focus: usize, landing: Option<&Landing>, world: &World, canvas: &mut Canvas) {
    let places = layout::tickets(day.dailies.len());
    header::draw_board(&title(day, world), &Vec::from_iter(places.iter().map(|place| place.inset(SOLID_FROM))), canvas);
    header::draw_date(day.date, canvas);
    if let Some(streak) = day.streak {
        header::draw_streak(streak, world, canvas);
    } else if let Some(daily) = day.dailies.first() {
        let price = text::Price { credits: world.pricing().price_of(daily.listing.mode) }.text();
        let at = Point::new(layout::PORTRAIT.right(), layout::STREAK.y);
        header::draw_lines(&price, &text::ONE_TRY, at, [HEADING.color(GOLD).right(), BODY.right()], canvas);
    }
    for (index, (daily, place)) in day.dailies.iter().zip(places).enumerate() {
        let landing = landing.filter(|landing| landing.place == index);
        let lift = if index == focus && !world.is_calm() { LIFT } else { 0 };
        let place = place.offset(0, landing.map_or(0, Landing::jolt) - lift);
        draw_paper(place, canvas);
        let covered = landing.filter(|landing| !landing.has_landed()).map(|landing| landing.old);
        let ticket = &mut canvas.shifted(place.center().x - layout::TICKET_WIDTH / 2, place.y);
        draw_face(daily, covered, Look::focused_if(index == focus), ticket);
        draw_stub(daily, world, ticket);
        if index == focus {
            theme::focus(canvas, place, daily.listing.info().accent);
        }
    }
    if let Some(extra) = &day.extra {
        let landing = landing.filter(|landing| landing.place == day.dailies.len());
        let covered = landing.filter(|landing| !landing.has_landed()).map(|landing| landing.old);
        draw_slip(extra, covered, focus == day.dailies.len(), world, canvas);
    }
    header::draw_plate(&progress(day, world), if day.is_complete() { GOLD } else { CLOUD }, canvas);
    if let Some((landing, area)) = landing.and_then(|landing| Some((landing, landing.falling()?)))
        && let Some(daily) = day.tickets().nth(landing.place)
    {
        canvas.sprite_stretched(stamp_art::large(daily.listing, daily.stamp), area);
    }
}

fn title(day: &Day, world: &World) -> String {
    match day.date {
        date if date == world.today => records::TODAY.into(),
        date if date.tomorrow().ok() == Some(world.today) => records::YESTERDAY.into(),
        date => dates::day_and_month(date),
    }
}

fn progress(day: &Day, world: &World) -> String {
    let (stamped, dailies) = (day.stamped(), day.dailies.len());
    // A harder sibling of a daily keeps the streak, and earns no stamp.
    let lasts_until_tomorrow = world.today.tomorrow().is_ok_and(|tomorrow| world.data.daily_streak(tomorrow).now > 0);
    match day.streak.map_or(0, |streak| streak.now) {
        _ if day.date != world.today => text::PAST_IS_PRACTICE.into(),
        _ if day.is_complete() => text::ALL_STAMPED.into(),
        _ if day.next_to_play(0).is_none() => text::NONE_LEFT.into(),
        _ if stamped > 0 => text::Stamped { stamped, dailies }.text(),
        _ if day.stamped_extra().is_some() => text::EXTRA_STAMPED.into(),
        0 => text::INVITATION.into(),
        _ if lasts_until_tomorrow => text::STREAK_KEPT.into(),
        _ => text::KEEP_STREAK.into(),
    }
}

/// A narrow ticket loses the middle of its paper.
fn draw_paper(place: Rect, canvas: &mut Canvas) {
    if place.w == layout::TICKET_WIDTH {
        return canvas.sprite(TICKET.whole(), place.origin());
    }
    let (width, height) = (place.w + layout::SHADOW.0, place.h + layout::SHADOW.1);
    let (left, right) = (width / 2, width - width / 2);
    canvas.sprite(TICKET.part(Rect::new(0, 0, left, height)), place.origin());
    let right_half = Rect::new(TICKET.whole().width() - right, 0, right, height);
    canvas.sprite(TICKET.part(right_half), place.origin().offset(left, 0));
}

/// Until a new stamp has landed, the ticket shows the one that it will cover.
fn draw_face(daily: &Daily, covered: Option<Stamp>, look: Look, canvas: &mut Canvas) {
    let info = daily.listing.info();
    let marquee = info.marquee.whole();
    canvas.fill_rounded(Rect::around(layout::MARQUEE, marquee.width(), marquee.height()).inset(-1), VOID);
    canvas.sprite_centered(marquee, layout::MARQUEE);
    canvas.sprite_centered(PIN.whole(), layout::PIN);
    canvas.sprite_centered(stamp_art::large(daily.listing, covered.unwrap_or(daily.stamp)), layout::STAMP);
    if covered.is_none() {
        let (name, bold) = (stamp_art::name(daily.stamp), HEADING.color(COCOA).plain());
        match daily.figure() {
            Some(figure) if BODY.width(&name) + bold.width(&figure) < layout::VERDICT.w => {
                canvas.label(&name, layout::VERDICT.offset(0, 1), BODY.color(WALNUT));
                canvas.label(&figure, layout::VERDICT, bold.right());
            }
            Some(figure) => canvas.label(&bold.shorten(&figure, layout::VERDICT.w), layout::VERDICT, bold.centered()),
            None => canvas.label(&name, layout::VERDICT, BODY.color(WALNUT).centered()),
        }
    }
    theme::button(canvas, layout::OFFER, &daily.offer.label(), look, info.accent);
}

/// The others' results, and the best to beat in whatever room they leave.
fn draw_stub(daily: &Daily, world: &World, canvas: &mut Canvas) {
    let caption = if world.data.keeps_saves() { records::YOUR_BEST } else { text::BEST_HERE };
    match (best_of(daily, world), daily.rivals.len()) {
        (Some(best), 0) => theme::stat(canvas, layout::STUB, &caption, &HEADING.shorten(&best, layout::STUB.w), GOLD),
        (None, 0) => canvas.label(&text::NO_BEST, layout::STUB, LABEL.centered()),
        (Some(best), ..layout::RIVAL_ROWS) => draw_best(&best, layout::rival_row(layout::RIVAL_ROWS - 1), canvas),
        _ => {}
    }
    let is_crowded = daily.rivals.len() > layout::RIVAL_ROWS && world.data.keeps_saves();
    let rows = daily.rivals.len().min(layout::RIVAL_ROWS - usize::from(is_crowded));
    for (row, rival) in daily.rivals[..rows].iter().enumerate() {
        let area = layout::rival_row(row);
        let end = draw_rival(daily, rival, area, canvas);
        let figure = daily.listing.figure(rival.outcome).unwrap_or_else(|| stamp_art::name(rival.stamp).into());
        canvas.label(&BODY.shorten(&figure, area.right() - end), area, BODY.right());
    }
    // The rest of a large household share the last row, without their figures.
    let mut area = layout::rival_row(rows);
    for rival in daily.rivals[rows..].iter().filter(|_| is_crowded) {
        area.x = draw_rival(daily, rival, area, canvas);
    }
}

/// The extra's ticket lies on its side, with its stub at the right.
fn draw_slip(extra: &Daily, covered: Option<Stamp>, has_focus: bool, world: &World, canvas: &mut Canvas) {
    let (info, stub) = (extra.listing.info(), layout::SLIP_STUB);
    let paper = Rect { w: stub.x - layout::SLIP.x, ..layout::SLIP };
    canvas.fill_rounded(layout::SLIP.inset(-1), VOID);
    for (area, edge, face) in [(stub, DUSK, NIGHT), (paper, TAN, PAPER)] {
        canvas.fill_rounded(area, edge);
        canvas.fill_rounded(area.inset(1), face);
    }
    (stub.y + 2..stub.bottom() - 2).step_by(4).for_each(|y| canvas.fill(Rect::new(stub.x - 1, y, 2, 2), VOID));
    if has_focus {
        theme::focus(canvas, layout::SLIP, info.accent);
    }
    let stamp = covered.unwrap_or(extra.stamp);
    canvas.sprite_centered(stamp_art::large(extra.listing, stamp), layout::SLIP_STAMP);
    canvas.label(&info.title, layout::SLIP_TITLE, HEADING.color(NAVY).plain());
    let (verdict, style) = match extra.figure().filter(|_| covered.is_none()) {
        Some(figure) => (figure, HEADING.color(COCOA).plain()),
        None => (stamp_art::name(stamp).into(), BODY.color(WALNUT)),
    };
    canvas.label(&style.shorten(&verdict, layout::SLIP_VERDICT.w), layout::SLIP_VERDICT, style.centered());
    theme::button(canvas, layout::SLIP_OFFER, &extra.offer.label(), Look::focused_if(has_focus), info.accent);
    draw_slips_stub(extra, world, canvas);
}

/// The others in a row, with as many of their figures as there is room for; or else the best to beat.
fn draw_slips_stub(extra: &Daily, world: &World, canvas: &mut Canvas) {
    const GAP: i32 = 3;
    let mut area = layout::SLIP_STUB.inset(4);
    let (end, rivals) = (area.right(), &extra.rivals);
    if rivals.is_empty() {
        return match best_of(extra, world) {
            Some(best) => draw_best(&best, area, canvas),
            None => canvas.label(&text::EXTRA, area, LABEL.centered()),
        };
    }
    for (place, rival) in rivals.iter().enumerate() {
        if area.x + width_of(rival) > end {
            break;
        }
        area.x = draw_rival(extra, rival, area, canvas) + 1;
        let figure = extra.listing.figure(rival.outcome).unwrap_or_default();
        let rest: i32 = rivals[place + 1..].iter().map(|rival| width_of(rival) + 1).sum();
        if area.x + BODY.width(&figure) + GAP + rest <= end {
            canvas.label(&figure, area, BODY);
            area.x += BODY.width(&figure) + GAP;
        }
    }
}

fn best_of(daily: &Daily, world: &World) -> Option<String> {
    let best = world.data.records(daily.listing.info()).best(daily.listing.mode, world.data.person());
    daily.listing.figure(best.copied())
}

fn draw_best(best: &str, row: Rect, canvas: &mut Canvas) {
    canvas.label(&text::BEST, row, LABEL);
    canvas.label(&BODY.shorten(best, row.w - LABEL.width(&text::BEST) - 2), row, BODY.color(GOLD).right());
}

fn width_of(rival: &Rival) -> i32 {
    let who = if matches!(rival.who, Who::Guest(_)) { INITIALS_WIDTH } else { Size::Small.side() };
    who + 1 + stamp_art::SMALL
}

/// Who they are and their stamp, from the left of `area`. Gives where that ends.
fn draw_rival(daily: &Daily, rival: &Rival, area: Rect, canvas: &mut Canvas) -> i32 {
    match &rival.who {
        Who::Player { portrait, .. } => portrait.draw(canvas, area.origin().offset(0, 1), Size::Small),
        Who::Guest(initials) => canvas.label(&BODY.shorten(initials, INITIALS_WIDTH), area, BODY.color(GOLD)),
    }
    let end = area.x + width_of(rival);
    let center = Point::new(end - stamp_art::SMALL + stamp_art::SMALL / 2, area.center().y);
    stamp_art::draw_small(canvas, daily.listing, rival.stamp, center);
    end
}
