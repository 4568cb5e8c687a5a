//! The panel that says what is happening, what to do next, or why a press did nothing.

use super::audience;
use crate::{
    games::{
        View,
        moon::{
            assets,
            controls::cursor::{Cursor, Objection, controlled_side},
            cues::effects::Effects,
            layout::stage,
            memory::Campaign,
            wildcards::tray,
            wording::{self, Caption},
        },
    },
    input::Device,
    raster::{Canvas, Color, palette::*},
    rules::moon::{Opponent, Refusal, Round, Side},
    text::{Message, moon as text, sky},
    ui::theme::{HEADING, LABEL},
};

pub fn draw(view: &View<Round, Campaign>, cursor: &Cursor, effects: &Effects, canvas: &mut Canvas) {
    let round = view.rules;
    if view.is_stopped && round.board_ending().is_none() {
        canvas.label(&sky::PLAY_STOPPED, stage::CAPTION_INSIDE, HEADING.color(WHITE));
    } else if let Some(objection) = cursor.objection {
        let Caption { title, detail } = explain(objection);
        draw_with_detail(&title, detail, ORANGE, canvas);
    } else if let Some(announcement) = &effects.shown.announcement {
        draw_with_detail(&announcement.title, announcement.detail, assets::ramp(announcement.side).light, canvas);
    } else if let Some(Caption { title, detail }) = tray::caption(round, cursor) {
        draw_with_detail(&title, detail, GOLD, canvas);
    } else if let Some(mover) = effects.shown.mover.filter(|&mover| is_awaited(round, mover, effects)) {
        canvas.label(&wording::whose_turn(view, mover), stage::CAPTION_INSIDE, HEADING.color(WHITE));
    } else if audience::sees_cursor(view) && round.turn() == controlled_side(round) {
        draw_with_detail(&wording::whose_turn(view, round.turn()), prompt(view, cursor), WHITE, canvas);
    } else {
        let title = if round.board_ending().is_some() {
            text::BOARD_FULL.into()
        } else {
            wording::whose_turn(view, round.turn())
        };
        canvas.label(&title, stage::CAPTION_INSIDE, HEADING.color(WHITE));
    }
}

/// A person's card is on its star at once. Anyone else's turn lasts until their move has been shown.
fn is_awaited(round: &Round, mover: Side, effects: &Effects) -> bool {
    let is_showing = effects.is_playing() && effects.shown.cards.contains(&None);
    is_showing && mover == Side::Moon && round.terms.opponent != Opponent::Person
}

fn draw_with_detail(title: &str, detail: Message, color: Color, canvas: &mut Canvas) {
    canvas.label(title, stage::CAPTION_TITLE, HEADING.color(color));
    canvas.text(&detail, stage::CAPTION_DETAIL, LABEL.color(CLOUD));
}

fn prompt(view: &View<Round, Campaign>, cursor: &Cursor) -> Message {
    let is_vacant = |side: Side| view.seat(side.index()).device.is_none();
    let (turn, has_stick) = (view.rules.turn(), matches!(view.device, Device::Pad | Device::Panel));
    if cursor.holds_card()
        && view.rules.board.ideas.doubled.contains(&cursor.node)
        && view.rules.cards()[cursor.node].is_none()
    {
        sky::DOUBLE_STAR_RULE
    } else if cursor.holds_card() {
        text::PROMPT_PLAY_CARD
    } else if has_stick && is_vacant(turn) && !Side::BOTH.into_iter().all(is_vacant) {
        text::PROMPT_JOIN
    } else {
        text::PROMPT_TAKE_CARD
    }
}

/// Why a press did nothing, and what to do instead.
pub const fn explain(objection: Objection) -> Caption {
    match objection {
        Objection::NoCardTaken => Caption::new(text::NOT_YET, text::NO_CARD_TAKEN),
        Objection::OutOfTurn => Caption::new(text::NOT_YET, text::OUT_OF_TURN),
        Objection::NotTheLesson => Caption::new(text::NOT_THAT_ONE, text::NOT_THE_LESSON),
        Objection::Refused(Refusal::NoSuchWildcard) => Caption::new(text::SPENT, text::WILDCARD_SPENT),
        Objection::Refused(Refusal::NothingToRemove) => Caption::new(text::NOT_YET, text::NOTHING_TO_REMOVE),
        Objection::Refused(Refusal::TooFewPoints) => Caption::new(text::NOT_YET, text::TOO_FEW_POINTS),
        Objection::Refused(Refusal::OneAtATime) => Caption::new(text::NOT_YET, text::ONE_AT_A_TIME),
        Objection::Refused(Refusal::NoEffect | Refusal::StillChoosing | Refusal::NotOnOffer) => {
            Caption::new(text::NOT_YET, text::NO_EFFECT)
        }
        Objection::Refused(Refusal::BadTarget) => Caption::new(text::NOT_THAT_ONE, text::BAD_TARGET),
        Objection::Refused(Refusal::Clouded) => Caption::new(text::NOT_THERE, text::STAR_CLOUDED),
        Objection::Refused(Refusal::Over | Refusal::NoSuchCard | Refusal::NoSuchNode | Refusal::Occupied) => {
            Caption::new(text::NOT_THERE, text::STAR_NOT_EMPTY)
        }
    }
}
