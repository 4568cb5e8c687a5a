//! Clicking and dragging.

use super::{
    aiming,
    cursor::{Cursor, Focus, Objection, Press, controlled_side, node_at},
};
use crate::{
    games::{
        Play,
        moon::{
            cues::effects::Effects,
            layout::{card, stage, wildcards},
        },
    },
    input::Pointer,
    raster::Point,
    rules::moon::{HAND, Round, Side},
};

/// A press becomes a drag once it has moved this many pixels.
const DRAG_DISTANCE: i32 = 6;

pub fn handle(cursor: &mut Cursor, gesture: Pointer, effects: &mut Effects, play: &mut Play<Round>) {
    match gesture {
        _ if cursor.aims_wildcard() => aim_wildcard(cursor, gesture, play),
        Pointer::Down(point) => click(cursor, point, effects, play),
        Pointer::Moved(point) => hover(cursor, point, play),
        Pointer::Up(point) => lift(cursor, point, effects, play),
        Pointer::Secondary(_) if cursor.holds_card() => cursor.put_card_back(play),
        Pointer::Secondary(_) | Pointer::Wheel(_) => {}
    }
}

/// A click on nothing that could be a target puts the wildcard back, since a finger has no other button.
fn aim_wildcard(cursor: &mut Cursor, gesture: Pointer, play: &mut Play<Round>) {
    let (Pointer::Moved(point) | Pointer::Down(point) | Pointer::Secondary(point)) = gesture else { return };
    let (round, is_at_hand) = (play.rules(), aiming::is_at_hand(cursor, play.rules()));
    let place = if is_at_hand { slot_at(round, point) } else { node_at(round, point) };
    if is_at_hand {
        cursor.aim_at_slot(place, play);
    } else {
        cursor.aim(place, play);
    }
    match gesture {
        Pointer::Moved(_) => {}
        Pointer::Down(_) if place.is_some() => aiming::confirm(cursor, play),
        _ => aiming::back(cursor, play),
    }
}

fn click(cursor: &mut Cursor, point: Point, effects: &mut Effects, play: &mut Play<Round>) {
    let round = play.rules();
    cursor.press = Press::Elsewhere;
    if let Some(slot) = slot_at(round, point) {
        cursor.take_card(slot, effects, play);
        cursor.press = Press::OnCard(point);
    } else if let Some(index) = wildcard_at(round, point) {
        // A finger cannot hover, so its first tap only asks what the wildcard does.
        if cursor.focus == Focus::Wildcard(index) {
            aiming::begin(cursor, index, play);
        } else {
            cursor.choose(HAND + index, play);
        }
    } else if let Some(node) = node_at(round, point) {
        if cursor.holds_card() {
            cursor.node = node;
            cursor.play_card(effects, play);
        } else if !effects.is_playing() {
            cursor.object(Objection::NoCardTaken, play);
        }
    }
}

fn hover(cursor: &mut Cursor, point: Point, play: &mut Play<Round>) {
    match cursor.press {
        Press::OnCard(from) if (point.x - from.x).abs() + (point.y - from.y).abs() < DRAG_DISTANCE => {}
        Press::OnCard(_) | Press::Dragging(_) => cursor.press = Press::Dragging(point),
        Press::Released | Press::Elsewhere => {}
    }
    let round = play.rules();
    if cursor.holds_card() {
        cursor.aim(node_at(round, point), play);
    } else if let Some(place) = slot_at(round, point).or(wildcard_at(round, point).map(|index| HAND + index)) {
        cursor.choose(place, play);
    }
}

fn lift(cursor: &mut Cursor, point: Point, effects: &mut Effects, play: &mut Play<Round>) {
    // A finger may lift somewhere new without having been seen to move.
    if matches!(cursor.press, Press::OnCard(_) | Press::Dragging(_)) {
        hover(cursor, point, play);
    }
    if cursor.dragged_to().is_some() && cursor.is_aiming(play.rules()) {
        cursor.play_card(effects, play);
    }
    cursor.release();
}

fn slot_at(round: &Round, point: Point) -> Option<usize> {
    (0..HAND).find(|&slot| card::target(stage::hand_card(controlled_side(round), slot)).contains(point))
}

fn wildcard_at(round: &Round, point: Point) -> Option<usize> {
    (0..round.wildcards(Side::Player).len()).find(|&index| wildcards::target(index).contains(point))
}
