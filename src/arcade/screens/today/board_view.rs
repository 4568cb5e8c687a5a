//! The picture of a day's board: a ticket for each daily, with its stamp, and the others' results on its stub.

use super::{
    dates,
    day::{Daily, Day, Offer},
    header,
    landing::Landing,
    layout,
    rivals::{Rival, Who},
    stamp_art,
};
use crate::{
    arcade::{data::Stamp, world::World},
    raster::{Canvas, Point, Rect, Sheet, palette::*, sheet},
    text::{Message, records, today as text},
    ui::{
        portrait::Size,
        theme::{self, BODY, HEADING, LABEL, Look},
    },
};

static TICKET: Sheet = sheet!("console/ticket.png");
static PIN: Sheet = sheet!("console/pin.png");

/// How far the ticket with the focus is raised.
const LIFT: i32 = 3;

pub fn label(offer: Offer) -> Message {
    match offer {
        Offer::Play => text::PLAY,
        Offer::Continue => text::CONTINUE,
        Offer::Result => text::SEE_RESULT,
        Offer::Practice => text::PRACTICE,
    }
}

pub fn draw(day: &Day, focus: usize, landing: Option<&Landing>, world: &World, canvas: &mut Canvas) {
    header::draw_board(&title(day, world), canvas);
    header::draw_date(day.date, canvas);
    if let Some(streak) = day.streak {
        header::draw_streak(streak, world, canvas);
    } else if let Some(daily) = day.dailies.first() {
        let price = text::Price { credits: world.pricing().price_of(daily.listing.mode) }.text();
        let at = Point::new(layout::PORTRAIT.right(), layout::STREAK.y);
        header::draw_lines(&price, &text::ONE_TRY, at, [HEADING.color(GOLD).right(), BODY.right()], canvas);
    }
    for (index, (daily, place)) in day.dailies.iter().zip(layout::tickets(day.dailies.len())).enumerate() {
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
    canvas.label(&progress(day, world), layout::FOOT, BODY.color(if day.is_complete() { GOLD } else { CLOUD }));
    if let Some((landing, area)) = landing.and_then(|landing| Some((landing, landing.falling()?))) {
        let daily = &day.dailies[landing.place];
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
    match day.streak.map_or(0, |streak| streak.now) {
        _ if day.date != world.today => text::PAST_IS_PRACTICE.into(),
        _ if day.is_complete() => text::ALL_STAMPED.into(),
        _ if day.next_to_play(0).is_none() => text::NONE_LEFT.into(),
        _ if stamped > 0 => text::Stamped { stamped, dailies }.text(),
        0 => text::INVITATION.into(),
        _ => text::KEEP_STREAK.into(),
    }
}

/// A narrow ticket loses the middle of its paper.
fn draw_paper(place: Rect, canvas: &mut Canvas) {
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
    theme::button(canvas, layout::OFFER, &label(daily.offer), look, info.accent);
}

/// The others' results, and the best to beat in whatever room they leave.
fn draw_stub(daily: &Daily, world: &World, canvas: &mut Canvas) {
    let best = world.data.records(daily.listing.info()).best(daily.listing.mode, world.data.person());
    let caption = if world.data.keeps_saves() { records::YOUR_BEST } else { text::BEST_HERE };
    match (daily.listing.figure(best.copied()), daily.rivals.len()) {
        (Some(best), 0) => theme::stat(canvas, layout::STUB, &caption, &HEADING.shorten(&best, layout::STUB.w), GOLD),
        (None, 0) => canvas.label(&text::NO_BEST, layout::STUB, LABEL.centered()),
        (Some(best), ..layout::RIVAL_ROWS) => {
            let row = layout::rival_row(layout::RIVAL_ROWS - 1);
            canvas.label(&text::BEST, row, LABEL);
            canvas.label(&BODY.shorten(&best, row.w - LABEL.width(&text::BEST) - 2), row, BODY.color(GOLD).right());
        }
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

/// Who they are and their stamp, from the left of `area`. Gives where that ends.
fn draw_rival(daily: &Daily, rival: &Rival, area: Rect, canvas: &mut Canvas) -> i32 {
    const INITIALS_WIDTH: i32 = 26;
    let width = match &rival.who {
        Who::Player { portrait, .. } => {
            portrait.draw(canvas, area.origin().offset(0, 1), Size::Small);
            Size::Small.side()
        }
        Who::Guest(initials) => {
            canvas.label(&BODY.shorten(initials, INITIALS_WIDTH), area, BODY.color(GOLD));
            INITIALS_WIDTH
        }
    };
    let center = Point::new(area.x + width + 1 + stamp_art::SMALL / 2, area.center().y);
    stamp_art::draw_small(canvas, daily.listing, rival.stamp, center);
    area.x + width + 1 + stamp_art::SMALL
}
