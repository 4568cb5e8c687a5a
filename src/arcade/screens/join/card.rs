//! Drawing one seat: its player in the spotlight, its controller, and what it is waiting for.

use super::{
    focus::{Row, can_change},
    layout::{BOOTH, CONTROLLER, Card, arrow_icons},
    seating::Seating,
};
use crate::{
    arcade::{
        data::Person,
        seats::{Claim, portrait_at},
        world::World,
    },
    games::{Audience, Context, SEAT_COLOURS, strength_name},
    input::{Command, Device, Half, KeySet, MAX_SEATS, SPLIT_KEYBOARD, Source, menu},
    raster::{Canvas, Point, Rect, Sheet, TextStyle, ease, palette::*, sheet},
    rules::{Handicap, Strength},
    text::seats as text,
    ui::{
        Glyphs, Legend, name,
        theme::{self, BODY, HEADING, ICON_SIDE, Icon, LABEL},
    },
};

/// A row for each seat, and a last for a seat whose lights are off. The two columns light alternate bulbs.
static BOOTHS: Sheet = sheet!("console/booths.png");
/// A row for each seat, and a column for each kind of [`Device`].
static CONTROLLERS: Sheet = sheet!("console/controllers.png");

const BULB_TICKS: u32 = 24;
const HOP_TICKS: u32 = 14;
const HOP_HEIGHT: i32 = 7;
const PULSE_TICKS: u32 = 80;
const GLYPH_GAP: i32 = 4;

pub struct SeatCard {
    pub seat: usize,
    pub place: Card,
    /// The screen's, in ticks.
    pub age: u32,
    pub since_change: Option<u32>,
}

pub fn draw(card: &SeatCard, seating: &Seating, world: &World, canvas: &mut Canvas) {
    let claim = world.seats.all()[card.seat].claim;
    let is_called = seating.called() == Some(card.seat);
    let is_waiting = seating.called().is_some() && !is_called && claim == Claim::Open;
    let frame = if is_lit(claim) || is_called { SEAT_COLOURS[card.seat] } else { SLATES };
    theme::dialog(canvas, card.place.area, frame);
    draw_player(card, seating, world, canvas);
    claim.bot().into_iter().for_each(|strength| draw_stars(card.place, strength, canvas));
    draw_handicap(card, seating, canvas);
    let title =
        claim.bot().map_or_else(|| text::SeatTitle { number: card.seat + 1 }.text(), |_| text::BOT_TITLE.into());
    theme::draw_title_plate(canvas, card.place.area, &title, frame);
    theme::well(canvas, card.place.controls);
    match claim.source() {
        None if !world.seats.is_vacant(card.seat) => {
            canvas.label(&text::BOT_PLAYS, card.place.controls, BODY.centered())
        }
        None if is_waiting => {}
        None => draw_offers(card, seating, world, canvas),
        Some(source @ Source::Half(_)) => draw_keys(card.place, source, world, canvas),
        Some(source) => draw_controller(card, source, world, canvas),
    }
    draw_status(card, claim, is_waiting, world, canvas);
}

fn is_lit(claim: Claim) -> bool {
    claim.source().is_some() || claim.bot().is_some()
}

fn draw_player(card: &SeatCard, seating: &Seating, world: &World, canvas: &mut Canvas) {
    let (seat, place) = (world.seats.all()[card.seat], card.place);
    let is_lit = is_lit(seat.claim);
    let bulbs = if world.is_calm() { 0 } else { card.age / BULB_TICKS % 2 };
    let booth = BOOTHS.cell(BOOTH.w, BOOTH.h, bulbs as i32, if is_lit { card.seat } else { MAX_SEATS } as i32);
    canvas.clipped(place.booth).sprite_centered(booth, place.booth.center());

    let hop =
        card.since_change.filter(|_| is_lit && !world.is_calm()).map_or(0.0, |age| ease::progress(age, HOP_TICKS));
    let portrait = place.portrait.offset(0, -ease::mix(0, HOP_HEIGHT, ease::hop(hop)));
    canvas.fill_rounded(portrait.inset(-2), VOID);
    if seat.claim == Claim::Empty {
        theme::icon(canvas, Icon::Plus, portrait.center(), WHITE);
    } else {
        portrait_at(card.seat, &world.seats, &world.data).draw_enlarged(canvas, portrait);
    }
    if !is_lit {
        canvas.blend(portrait, NIGHT, 130);
    }

    let name = match (seat.claim, world.data.player(seat.person)) {
        (Claim::Bot(strength), _) => strength_name(strength).as_str(),
        (Claim::Empty, _) => &text::NOBODY,
        (_, Some(player)) => player.name(),
        _ if seat.person == Person::Guest && !is_lit && seating.candidates(card.seat).len() > 1 => &text::ANYONE,
        _ => &text::GUEST,
    };
    name::draw(canvas, name, place.name, HEADING.color(if is_lit { WHITE } else { MIST }).centered());
    if can_change(Row::Who(card.seat), seating) {
        draw_arrows(place.name_row(), canvas);
    }
}

fn draw_arrows(row: Rect, canvas: &mut Canvas) {
    for (icon, center) in [Icon::Left, Icon::Right].into_iter().zip(arrow_icons(row)) {
        theme::icon(canvas, icon, center, GOLD);
    }
}

fn draw_stars(place: Card, strength: Strength, canvas: &mut Canvas) {
    canvas.fill_rounded(place.stars(), VOID);
    for (index, star) in Strength::ALL.into_iter().enumerate() {
        theme::icon(
            canvas,
            Icon::Star,
            place.star(index, Strength::ALL.len()),
            if star <= strength { GOLD } else { DUSK },
        );
    }
}

/// Once it can no longer change, it is shown only if there is one.
fn draw_handicap(card: &SeatCard, seating: &Seating, canvas: &mut Canvas) {
    let (handicap, plate) = (seating.seats.all()[card.seat].handicap, card.place.handicap);
    let (is_given, can_change) = (handicap != Handicap::NONE, can_change(Row::Handicap(card.seat), seating));
    if is_given || can_change {
        canvas.fill_rounded(plate, if is_given { GOLD } else { DUSK });
        canvas.fill_rounded(plate.inset(1), VOID);
        let style = if is_given { BODY.color(CREAM) } else { LABEL };
        canvas.label(&seating.seats.seating().handicap_name(handicap), plate, style.centered());
    }
    if can_change {
        draw_arrows(plate, canvas);
    }
}

fn draw_controller(card: &SeatCard, source: Source, world: &World, canvas: &mut Canvas) {
    let (picture, label) = card.place.controller();
    canvas.sprite(CONTROLLERS.cell(CONTROLLER.w, CONTROLLER.h, source.device() as i32, card.seat as i32), picture);
    let name = match source {
        Source::Keyboard | Source::Half(_) => text::KEYBOARD.into(),
        Source::Pointer => text::POINTER.into(),
        Source::Pad(number) => text::Pad { number: number + 1 }.text(),
        Source::Panel(number) => text::Stick { number: number + 1 }.text(),
    };
    let is_shared = world.seats.all().iter().filter(|seat| seat.claim.source() == Some(source)).count() > 1;
    canvas.label(&name, label.offset(0, if is_shared { -6 } else { 0 }), BODY.color(WHITE));
    if is_shared {
        canvas.label(&text::SHARED, label.offset(0, 8), LABEL);
    }
}

/// The game's own controls, on one half of the keyboard. That stands in for a pad, but lacks some of its buttons.
fn draw_keys(place: Card, half: Source, world: &World, canvas: &mut Canvas) {
    let Some(round) = world.round() else { return };
    let hints = round.session.hints(Context { device: Device::Pad, ..world.context(round, Audience::Player) });
    let legend = Legend { device: Device::Keyboard, pad: world.pad_face(), keymap: world.keymap_of(half) };
    let shown = Vec::from_iter(hints.into_iter().filter_map(|hint| legend.explain(hint)).take(6));
    for (index, (hint, glyphs)) in shown.iter().enumerate() {
        draw_beside(canvas, glyphs, &hint.label, place.key_place(index, shown.len()), BODY);
    }
}

/// How to hold a match that is about to start unasked.
pub fn draw_offer_to_wait(area: Rect, seating: &Seating, world: &World, canvas: &mut Canvas) {
    let style = BODY.color(CREAM).outline(VOID);
    match world.devices.last_used() {
        Source::Pointer => canvas.label(&text::CLICK_TO_WAIT, area, style.centered()),
        source => {
            draw_centered(
                canvas,
                &glyphs_of(&[menu::PAUSE], seating.speaker(source), world),
                &text::TO_WAIT,
                area,
                style,
            );
        }
    }
}

/// The presses that would take a vacant seat.
fn draw_offers(card: &SeatCard, seating: &Seating, world: &World, canvas: &mut Canvas) {
    let is_free = |source| world.seats.seat_of(source).is_none();
    let offer = |command, source, label: &str| (glyphs_of(&[command], source, world), label.to_owned());
    let mut offers = Vec::new();
    if world.devices.keys() == KeySet::Cabinet {
        let number = [card.seat as u8, 0, 1].into_iter().find(|&number| number < 2 && is_free(Source::Panel(number)));
        let label = |number: u8| text::OfferStick { number: number + 1 }.text();
        offers.extend(number.map(|number| offer(menu::CONFIRM, Source::Panel(number), &label(number))));
    } else if seating.can_split_keyboard() {
        offers.push(if is_free(Source::Keyboard) {
            offer(menu::CONFIRM, Source::Keyboard, &text::OFFER_KEYBOARD)
        } else {
            offer(SPLIT_KEYBOARD, Source::Keyboard, &text::OFFER_HALF)
        });
    } else {
        let half = Half::BOTH.map(Source::Half).into_iter().find(|&half| is_free(half));
        offers.extend(half.map(|half| offer(menu::CONFIRM, half, &text::OFFER_OTHER_HALF)));
    }
    let mut pads = world.devices.pads().connected().map(|(number, ..)| Source::Pad(number));
    let free_pad = pads.find(|&pad| is_free(pad));
    // A desktop says that a pad would do, even when it has none.
    if free_pad.is_some() || offers.is_empty() || world.devices.keys() == KeySet::Desktop {
        offers.push(offer(menu::CONFIRM, free_pad.unwrap_or(Source::Pad(u8::MAX)), &text::OFFER_PAD));
    }
    for (index, (glyphs, label)) in offers.iter().enumerate() {
        draw_centered(canvas, glyphs, label, card.place.line(index, offers.len()), BODY);
    }
}

fn draw_status(card: &SeatCard, claim: Claim, is_waiting: bool, world: &World, canvas: &mut Canvas) {
    let (area, ramp) = (card.place.status, SEAT_COLOURS[card.seat]);
    let glow = if world.is_calm() { 255 } else { ease::mix(90, 255, ease::pulse(card.age, PULSE_TICKS)) as u8 };
    let calling = BODY.color(MIST.mix(CREAM, glow));
    match claim {
        _ if is_waiting => canvas.label(&text::WAIT_YOUR_TURN, area, LABEL.centered()),
        Claim::Open | Claim::Bot(_) | Claim::Empty if world.seats.is_vacant(card.seat) => {
            let is_pointing = world.devices.in_hand() == Device::Pointer;
            let style = if claim == Claim::Open { calling } else { LABEL };
            canvas.label(&if is_pointing { text::CLICK_TO_JOIN } else { text::PRESS_TO_JOIN }, area, style.centered());
        }
        Claim::Unplugged(_) => canvas.label(&text::UNPLUGGED, area, calling.centered()),
        Claim::Choosing(Source::Pointer) => canvas.label(&text::CLICK_WHEN_READY, area, calling.centered()),
        Claim::Choosing(source) => {
            draw_centered(canvas, &glyphs_of(&[menu::CONFIRM], source, world), &text::WHEN_READY, area, calling);
        }
        Claim::Taken(_) | Claim::Open | Claim::Bot(_) | Claim::Empty => {
            let row = Rect::around(area.center(), ICON_SIDE + GLYPH_GAP + HEADING.width(&text::READY), area.h);
            theme::icon(canvas, Icon::Check, Point::new(row.x + ICON_SIDE / 2, row.center().y), ramp.light);
            canvas.label(&text::READY, row, HEADING.color(ramp.light).right());
        }
    }
}

fn glyphs_of(commands: &[Command], source: Source, world: &World) -> Glyphs {
    let face = world.devices.face_of(source, world.bindings());
    Glyphs::of(commands, source.device(), face, world.keymap_of(source))
}

fn draw_centered(canvas: &mut Canvas, glyphs: &Glyphs, label: &str, area: Rect, style: TextStyle) {
    let width = glyphs.width() + GLYPH_GAP + style.width(label);
    draw_beside(canvas, glyphs, label, Rect::around(area.center(), width, Glyphs::HEIGHT), style);
}

fn draw_beside(canvas: &mut Canvas, glyphs: &Glyphs, label: &str, area: Rect, style: TextStyle) {
    let indent = glyphs.width() + GLYPH_GAP;
    glyphs.draw(&mut canvas.clipped(area), area.origin());
    name::draw(canvas, label, Rect { x: area.x + indent, w: area.w - indent, ..area }, style);
}
