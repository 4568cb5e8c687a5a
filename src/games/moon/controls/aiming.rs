//! Spending a wildcard, and choosing what it acts on.

use super::cursor::{self, Cursor, Focus, Objection};
use crate::{
    games::{
        Play,
        moon::{assets::SOUNDS, layout::stage},
    },
    rules::moon::{Action, Refusal, Round, Side, Target, Wildcard, wildcards::Reach},
};

/// The nodes that may be chosen now. Of two neighbours, the `first` may have been chosen already.
pub fn nodes(round: &Round, wildcard: Wildcard, first: Option<usize>) -> Vec<usize> {
    let node = |target| match (target?, first) {
        (Target::Node(node) | Target::Neighbours([node, _]), None) => Some(node),
        (Target::Neighbours([one, other]), Some(first)) => (one == first).then_some(other),
        _ => None,
    };
    round.position.targets(&round.board, wildcard).into_iter().filter_map(node).collect()
}

/// Spends the player's wildcard, or starts to aim it.
pub fn begin(cursor: &mut Cursor, index: usize, play: &mut Play<Round>) {
    let (round, wildcard) = (play.rules(), play.rules().wildcards(Side::Player)[index]);
    if round.terms.edition.is_first() || wildcard.reach() == Reach::Nothing {
        spend(cursor, Action::Wildcard(wildcard), play);
    } else if round.turn() != Side::Player {
        cursor.object(Objection::OutOfTurn, play);
    } else if let Err(refusal) = round.check_cast(wildcard) {
        cursor.object(Objection::Refused(refusal), play);
    } else {
        aim(cursor, index, None, play);
    }
}

/// Chooses the card or the star that the cursor is on.
pub fn confirm(cursor: &mut Cursor, play: &mut Play<Round>) {
    let Focus::Target { index, first } = cursor.focus else { return };
    let (round, wildcard) = (play.rules(), play.rules().wildcards(Side::Player)[index]);
    let target = match (wildcard.reach(), first) {
        (Reach::Hand, _) => Target::Slot(cursor.slot),
        (Reach::TwoCards, Some(first)) if first == cursor.node => return back(cursor, play),
        (Reach::TwoCards, Some(first)) => Target::Neighbours([first, cursor.node]),
        (Reach::TwoCards, None) if nodes(round, wildcard, None).contains(&cursor.node) => {
            return aim(cursor, index, Some(cursor.node), play);
        }
        (Reach::TwoCards, None) => return cursor.object(Objection::Refused(Refusal::BadTarget), play),
        (Reach::Card | Reach::EmptyNode | Reach::Nothing, _) => Target::Node(cursor.node),
    };
    spend(cursor, Action::Aim { wildcard, target }, play);
}

/// Undoes the last choice.
pub fn back(cursor: &mut Cursor, play: &mut Play<Round>) {
    let Focus::Target { index, first } = cursor.focus else { return };
    cursor.focus = first.map_or(Focus::Wildcard(index), |_| Focus::Target { index, first: None });
    cursor.objection = None;
    play.feedback.beep("back");
}

/// Whether the wildcard that is being aimed acts on a card in the hand.
pub fn is_at_hand(cursor: &Cursor, round: &Round) -> bool {
    matches!(cursor.focus, Focus::Target { index, .. } if round.wildcards(Side::Player)[index].reach() == Reach::Hand)
}

fn aim(cursor: &mut Cursor, index: usize, first: Option<usize>, play: &mut Play<Round>) {
    let round = play.rules();
    let open = nodes(round, round.wildcards(Side::Player)[index], first);
    cursor.node = cursor::nearest(round, open, stage::star(&round.board, cursor.node)).unwrap_or(cursor.node);
    (cursor.focus, cursor.objection) = (Focus::Target { index, first }, None);
    play.feedback.play(SOUNDS.get("take"));
}

fn spend(cursor: &mut Cursor, action: Action, play: &mut Play<Round>) {
    match cursor::act(action, play) {
        Ok(()) => cursor.focus = Focus::Hand,
        Err(objection) => cursor.object(objection, play),
    }
}
