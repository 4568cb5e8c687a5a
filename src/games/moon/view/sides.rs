//! Each side's portrait, total and hand, and the player's wildcards.

use super::is_choosing;
use crate::{
    games::{
        Audience, ViewOf,
        moon::{
            HalfMoon,
            art::{self, Mood},
            controls::{self, Focus},
            layout,
            show::{BUMP_TICKS, DRAW_TICKS},
            words,
        },
    },
    raster::{Canvas, Rect, ease, palette::*},
    rules::{
        Rules,
        moon::{Opponent, Side, Wildcard},
    },
    ui::{
        format,
        theme::{self, CAPTION, HEADING, Icon},
    },
};

/// How far a card stands out of the hand once it is taken up.
const LIFT: i32 = 4;

pub fn draw(game: &HalfMoon, view: &ViewOf<HalfMoon>, canvas: &mut Canvas) {
    for side in Side::BOTH {
        draw_plate(game, view, side, canvas);
        draw_hand(game, view, side, canvas);
    }
    draw_wildcards(game, view, canvas);
}

fn draw_plate(game: &HalfMoon, view: &ViewOf<HalfMoon>, side: Side, canvas: &mut Canvas) {
    let (round, seat) = (view.rules, game.show.seats[side.index()]);
    let (plate, ramp) = (layout::plate(side), art::ramp(side));
    let is_to_move = round.turn() == side && round.outcome().is_none() && !game.show.is_playing();
    theme::panel(canvas, plate, ramp);
    let mood = if is_to_move && side != controls::seat(round) { Mood::Thinking } else { seat.mood };
    canvas.sprite(art::face(side, mood), plate.origin().offset(5, 21));
    canvas.text(words::name(round, side), plate.origin().offset(8, 8), HEADING.color(ramp.light));
    if is_to_move {
        theme::icon(canvas, Icon::Star, plate.origin().offset(plate.w - 13, 13), GOLD);
    }
    let total = seat.points.to_string();
    let jump = if view.is_calm() { 0 } else { ease::mix(0, 4, ease::hop(ease::progress(seat.bump, BUMP_TICKS))) };
    let style =
        HEADING.centered().color(if seat.bump > 0 { GOLD } else { WHITE }).scale(if total.len() > 3 { 1 } else { 2 });
    canvas.label(&total, Rect::around(layout::total(side).offset(0, -jump), 0, 22), style);
    let owned = game.show.cards.iter().flatten().filter(|card| card.owner == Some(side)).count();
    let bonus =
        if round.position.has_bonus(side) { format::count_todo(owned as u64, "card") } else { "Eclipsed".into() };
    canvas.text(&bonus, layout::total(side).offset(0, 19), CAPTION.color(CLOUD).centered());
}

fn draw_hand(game: &HalfMoon, view: &ViewOf<HalfMoon>, side: Side, canvas: &mut Canvas) {
    let (round, controls) = (view.rules, &game.controls);
    let is_open =
        view.audience != Audience::Paused && (side == Side::Player || round.terms.opponent == Opponent::Person);
    let outwards = if side == Side::Player { 1 } else { -1 };
    let (drawn_slot, ticks_left) = game.show.seats[side.index()].drawing;
    for (slot, phase) in round.hand(side).into_iter().enumerate() {
        let mut center = layout::hand(side, slot);
        if slot == drawn_slot && !view.is_calm() {
            center.y += outwards * ease::mix(0, 46, ease::ease_in(ease::progress(ticks_left, DRAW_TICKS)));
        }
        let is_chosen = is_choosing(view) && side == controls::seat(round) && slot == controls.slot;
        if is_chosen && controls.focus == Focus::Board {
            center.y -= outwards * LIFT;
            art::glow(canvas, center, 100, 255);
        }
        if is_open {
            art::unowned(canvas, phase, center)
        } else {
            art::back(canvas, center)
        }
        if is_chosen && controls.focus == Focus::Hand {
            theme::focus(canvas, layout::card(layout::hand(side, slot)), GOLDS);
        }
    }
}

fn draw_wildcards(game: &HalfMoon, view: &ViewOf<HalfMoon>, canvas: &mut Canvas) {
    let round = view.rules;
    if !matches!(round.terms.opponent, Opponent::Level(_)) {
        return;
    }
    for (index, wildcard) in Wildcard::ALL.into_iter().enumerate() {
        let (place, is_unlocked) = (layout::wildcard(index), index < round.terms.wildcards.len());
        let is_lasting = is_unlocked && matches!(wildcard, Wildcard::Supermoon | Wildcard::Eclipse);
        canvas.sprite(art::wildcard(round.holds(wildcard).then_some(wildcard)), place.origin());
        if !round.holds(wildcard) {
            if is_lasting {
                canvas.sprite_faded(art::wildcard(Some(wildcard)), place.origin(), 110);
            }
            let (icon, color) = if is_unlocked { (Icon::Check, WHITE) } else { (Icon::Lock, DUSK) };
            theme::icon(canvas, icon, place.center(), color);
        }
        if is_choosing(view) && game.controls.focus == Focus::Wildcard(index) {
            theme::focus(canvas, place, GOLDS);
        }
    }
}
