//! The panel that says what is happening, what to do next, or why a press did nothing.

use super::audience;
use crate::{
    games::{
        View,
        moon::{
            assets,
            controls::cursor::{Cursor, Focus, Objection, controlled_side},
            cues::effects::Effects,
            layout::stage,
            memory::Campaign,
            wording::{self, Caption},
        },
    },
    raster::{Canvas, Color, palette::*},
    rules::{
        Rules,
        moon::{Opponent, Refusal, Round, Side},
    },
    text::{Message, moon as text},
    ui::theme::{self, HEADING, LABEL},
};

pub fn draw(view: &View<Round, Campaign>, cursor: &Cursor, effects: &Effects, canvas: &mut Canvas) {
    let round = view.rules;
    theme::panel(canvas, stage::CAPTION_PANEL, SLATES);
    if let Some(objection) = cursor.objection {
        let Caption { title, detail } = explain(objection);
        draw_with_detail(&title, detail, ORANGE, canvas);
    } else if let Some(announcement) = &effects.shown.announcement {
        draw_with_detail(&announcement.title, announcement.detail, assets::ramp(announcement.side).light, canvas);
    } else if let Focus::Wildcard(index) = cursor.focus {
        let Caption { title, detail } = wording::wildcard(round.terms.wildcards[index]);
        draw_with_detail(&title, detail, GOLD, canvas);
    } else if audience::sees_cursor(view) && round.turn() == controlled_side(round) {
        let prompt = if cursor.holds_card() { text::PROMPT_PLAY_CARD } else { text::PROMPT_TAKE_CARD };
        draw_with_detail(&whose_turn(round), prompt, WHITE, canvas);
    } else {
        let title = if round.outcome().is_some() { text::BOARD_FULL } else { whose_turn(round) };
        canvas.label(&title, stage::CAPTION_INSIDE, HEADING.color(WHITE));
    }
}

fn draw_with_detail(title: &str, detail: Message, color: Color, canvas: &mut Canvas) {
    canvas.label(title, stage::CAPTION_TITLE, HEADING.color(color));
    canvas.text(&detail, stage::CAPTION_DETAIL, LABEL.color(CLOUD));
}

fn whose_turn(round: &Round) -> Message {
    match (round.terms.opponent, round.turn()) {
        (Opponent::Person, Side::Player) => text::TURN_DUEL_STAR,
        (Opponent::Person, Side::Moon) => text::TURN_DUEL_MOON,
        (_, Side::Player) => text::TURN_YOURS,
        (_, Side::Moon) => text::TURN_THE_MOON,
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
        Objection::Refused(Refusal::Over | Refusal::NoSuchCard | Refusal::NoSuchNode | Refusal::Occupied) => {
            Caption::new(text::NOT_THERE, text::STAR_NOT_EMPTY)
        }
    }
}
