//! The wildcards beside each hand, and the signs of those that are in force.

use super::{emblem, voyage_view};
use crate::{
    games::moon::{
        assets,
        controls::cursor::{Cursor, Focus},
        layout::wildcards as layout,
        wording::{self, Caption},
    },
    raster::{Canvas, palette::*},
    rules::moon::{
        Opponent, Round, Side, Wildcard,
        wildcards::{Reach, TAKEN},
    },
    text::moon as text,
    ui::theme::{self, BODY, Icon},
};

/// A spent wildcard stays in sight, this faintly.
const SPENT_ALPHA: u8 = 70;
const LASTING_ALPHA: u8 = 150;

/// `focus` is one of the player's.
pub fn draw(round: &Round, focus: Option<usize>, canvas: &mut Canvas) {
    for side in Side::BOTH {
        for (index, &wildcard) in round.wildcards(side).iter().enumerate() {
            draw_one(round, side, index, wildcard, canvas);
        }
        draw_sign(round, side, canvas);
    }
    if matches!(round.terms.opponent, Opponent::Level(_) | Opponent::Voyage(_)) {
        for place in (round.wildcards(Side::Player).len()..TAKEN).map(|index| layout::in_tray(Side::Player, index)) {
            canvas.sprite(assets::wildcard(None), place.origin());
            theme::icon(canvas, Icon::Lock, place.center(), DUSK);
        }
    }
    focus.into_iter().for_each(|index| theme::focus(canvas, layout::in_tray(Side::Player, index), GOLDS));
    round.voyage.into_iter().for_each(|voyage| voyage_view::draw_panel(voyage, canvas));
}

/// The power of the wildcard in focus, or what to choose for it.
pub fn caption(round: &Round, cursor: &Cursor) -> Option<Caption> {
    let wildcard = round.wildcards(Side::Player)[cursor.wildcard()?];
    let caption = wording::wildcard_in(round, wildcard);
    let Focus::Target { first, .. } = cursor.focus else { return Some(caption) };
    let detail = match wildcard.reach() {
        Reach::Hand => text::AIM_HAND,
        Reach::EmptyNode => text::STAR_NOT_EMPTY,
        Reach::TwoCards if first.is_some() => text::AIM_NEIGHBOUR,
        Reach::TwoCards | Reach::Card | Reach::Nothing => text::AIM_CARD,
    };
    Some(Caption { detail, ..caption })
}

fn draw_one(round: &Round, side: Side, index: usize, wildcard: Wildcard, canvas: &mut Canvas) {
    let place = layout::in_tray(side, index);
    if !round.holds(side, wildcard) {
        let alpha = if round.position.lasts(wildcard) { LASTING_ALPHA } else { SPENT_ALPHA };
        canvas.sprite(assets::wildcard(None), place.origin());
        canvas.sprite_faded(assets::wildcard(Some(wildcard)), place.origin(), alpha);
        theme::icon(canvas, Icon::Check, place.center(), WHITE);
    } else if round.terms.edition.is_first() {
        canvas.sprite(assets::wildcard(Some(wildcard)), place.origin());
    } else {
        emblem::draw(canvas, wildcard, place);
    }
}

/// What will become of a side's next card.
fn draw_sign(round: &Round, side: Side, canvas: &mut Canvas) {
    let boons = round.position.boons[side.index()];
    let (words, ramp) = if round.position.is_full() {
        return;
    } else if boons.is_eclipsed {
        (text::SIGN_ECLIPSED.into(), REDS)
    } else if boons.has_wish {
        (text::SIGN_WISH.into(), GOLDS)
    } else if boons.has_extra_card {
        (text::SIGN_EXTRA_CARD.into(), BLUES)
    } else if boons.supermoon_cards > 0 {
        (text::SignSupermoon { cards: boons.supermoon_cards }.text(), GOLDS)
    } else {
        return;
    };
    let sign = layout::hand_sign(side);
    canvas.fill_rounded(sign, ramp.base);
    canvas.fill_rounded(sign.inset(1), VOID);
    canvas.label(&words, sign, BODY.color(WHITE).centered());
}
