//! A reviewed card, in words.

use super::moves::{self, Move};
use crate::{
    games::{
        moon::wording,
        review::{Account, Grade, Note},
    },
    rules::moon::bot::appraisal::Appraisal,
    text::{Message, moon as text},
};

pub fn of(played: &Move, turn: usize) -> Account {
    let (side, round) = (played.round.turn(), &played.round);
    let sentences = [
        Some(text::NoteRobbed { points: played.reply }.text()),
        Some(text::NOTE_STEAL.into()),
        played.wildcard.map(|wildcard| text::NoteWildcard { wildcard: wording::wildcard(wildcard).title }.text()),
    ];
    let notes = sentences.into_iter().enumerate().filter(|&(topic, _)| played.topics()[topic]);
    Account {
        title: text::ReviewTurn { turn, own: round.points(side), rival: round.points(side.other()) }.text(),
        reason: played.appraisal.map(|appraisal| reason(played, appraisal)),
        notes: notes.filter_map(|(topic, text)| Some(Note { topic, text: text?, keys: Vec::new() })).take(2).collect(),
    }
}

fn reason(played: &Move, appraisal: Appraisal) -> (Message, String) {
    let [scored, possible] = [appraisal.played, appraisal.best].map(|prospect| played.haul(prospect).points);
    // To the nearest point, and never none, since there was a loss.
    let points = ((appraisal.best.lead - appraisal.played.lead + 5) / 10).max(1);
    match moves::grade(appraisal) {
        Grade::Best => (text::REASON_BEST, text::REASON_BEST_TEXT.into()),
        Grade::Good => (text::REASON_GOOD, text::REASON_GOOD_TEXT.into()),
        _ if possible > scored => (text::REASON_MISSED, text::ReasonMissedText { possible, scored, points }.text()),
        _ if possible < scored => (text::REASON_HASTY, text::ReasonHastyText { points }.text()),
        _ => (text::REASON_PLACE, text::ReasonPlaceText { points }.text()),
    }
}
