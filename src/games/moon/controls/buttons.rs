//! Keys, and a stick with its buttons.

use super::{
    aiming,
    cursor::{Cursor, Focus, controlled_side},
};
use crate::{
    games::{
        Play,
        moon::{
            cues::effects::Effects,
            info::{NEXT_CARD, TAKE_CARD},
            layout::{board::node_towards, stage},
        },
    },
    input::{Command, menu},
    rules::moon::{HAND, Round, Side},
};

pub fn step(cursor: &mut Cursor, (dx, dy): (i32, i32), effects: &Effects, play: &mut Play<Round>) {
    let round = play.rules();
    let place = match cursor.focus {
        Focus::Target { .. } if aiming::is_at_hand(cursor, round) => {
            return cursor.aim_at_slot(Some((cursor.slot as i32 + dx).rem_euclid(HAND as i32) as usize), play);
        }
        Focus::Board | Focus::Target { .. } => {
            return cursor.aim(node_towards(&round.board, cursor.node, (dx, dy)), play);
        }
        Focus::Hand if dy == stage::towards_board(controlled_side(round)) => {
            return cursor.take_card(cursor.slot, effects, play);
        }
        Focus::Hand => cursor.slot,
        Focus::Wildcard(index) => HAND + index,
    };
    // The cards and the wildcards are one row, which wraps.
    let places = (HAND + round.wildcards(Side::Player).len()) as i32;
    cursor.choose((place as i32 + dx).rem_euclid(places) as usize, play);
}

pub fn press(cursor: &mut Cursor, command: Command, effects: &mut Effects, play: &mut Play<Round>) {
    let next_slot = (cursor.slot + 1) % HAND;
    match (command, cursor.focus) {
        (menu::CONFIRM, Focus::Hand) => cursor.take_card(cursor.slot, effects, play),
        (menu::CONFIRM, Focus::Wildcard(index)) => aiming::begin(cursor, index, play),
        (menu::CONFIRM, Focus::Target { .. }) => aiming::confirm(cursor, play),
        (menu::BACK, Focus::Target { .. }) => aiming::back(cursor, play),
        (menu::CONFIRM, Focus::Board) => cursor.play_card(effects, play),
        (menu::BACK, Focus::Board) => cursor.put_card_back(play),
        (NEXT_CARD, Focus::Board) => cursor.take_card(next_slot, effects, play),
        (NEXT_CARD, _) => cursor.choose(next_slot, play),
        _ => {
            if let Some(slot) = TAKE_CARD.iter().position(|&take| take == command) {
                cursor.take_card(slot, effects, play);
            }
        }
    }
}
