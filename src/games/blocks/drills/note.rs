//! The note beside the field: how the attempt is going, and the keys to press.

use crate::{
    games::{
        Audience, View,
        blocks::{
            layout::drills::{KEY_GAP, KEYS, NOTE},
            memory::Memory,
            notation::{named_chip, sign_of},
        },
        course::{NextSteps, Tone, draw_note},
    },
    input::Device,
    raster::{Canvas, palette::CYANS},
    rules::blocks::{
        Move,
        drills::{Aim, Attempt, Drills, Help, Miss, Progress, keys_to},
    },
    text::{Message, blocks_drills as text, course},
    ui::{Chip, Glow, theme::LABEL},
};

pub fn draw(view: &View<Drills, Memory>, choices: Option<&NextSteps>, canvas: &mut Canvas) {
    let attempt = view.rules.attempt();
    let (words, tone) = attempt.map_or((String::new(), Tone::Plain), |attempt| wording(attempt, choices.is_some()));
    draw_note(canvas, NOTE, &words, tone, CYANS);
    if let Some(choices) = choices {
        return choices.draw(canvas, NOTE, CYANS);
    }
    let keys =
        attempt.filter(|_| view.audience != Audience::Paused).and_then(|attempt| keys_on_show(attempt, view.rules));
    match keys {
        Some(keys) => draw_keys(canvas, &keys),
        None if matches!(view.device, Device::Panel | Device::Pad) => {
            canvas.paragraph(&text::NOTE_STICK, KEYS, LABEL);
        }
        None => {}
    }
}

fn wording(attempt: &Attempt, is_choosing: bool) -> (String, Tone) {
    let is_finesse = attempt.exercise.aim == Aim::FewestKeys;
    let (words, tone) = match (attempt.progress, attempt.help) {
        (Progress::Missed(miss, _), _) => (reason(miss, attempt.exercise.aim), Tone::Wrong),
        _ if is_choosing => (course::WHAT_NEXT, Tone::Plain),
        (_, Help::Shown) => (course::WATCH, Tone::Plain),
        (Progress::Solved(_), Help::FirstTry) => (course::WELL_DONE, Tone::Right),
        (Progress::Solved(_), Help::Again) => (course::WELL_DONE_AGAIN, Tone::Right),
        (Progress::Going, Help::FirstTry) if is_finesse => (text::NOTE_FINESSE, Tone::Plain),
        (Progress::Going, Help::Again) if is_finesse => (text::NOTE_KEYS, Tone::Plain),
        (Progress::Going, _) => return (text::NoteLeft { pieces: attempt.pieces_left() }.text(), Tone::Plain),
    };
    (words.into(), tone)
}

fn reason(miss: Miss, aim: Aim) -> Message {
    match miss {
        Miss::OffOutline => text::MISS_OFF_OUTLINE,
        Miss::TooManyKeys => text::MISS_TOO_MANY_KEYS,
        Miss::TooHigh => text::MISS_TOO_HIGH,
        Miss::ComboBroken => text::MISS_COMBO_BROKEN,
        Miss::OutOfPieces if matches!(aim, Aim::Spin(_)) => text::MISS_NO_SPIN,
        Miss::OutOfPieces => text::MISS_OUT_OF_PIECES,
        Miss::NotTheBest => text::MISS_NOT_THE_BEST,
    }
}

/// They show from a fault of finesse until it is put right, and while a solution is played.
fn keys_on_show(attempt: &Attempt, drills: &Drills) -> Option<Vec<Move>> {
    let has_slipped = attempt.help != Help::FirstTry || matches!(attempt.progress, Progress::Missed(..));
    if attempt.exercise.aim == Aim::FewestKeys && has_slipped {
        return Some(keys_to(attempt.exercise.start.stack.board(), *attempt.exercise.solution.first()?));
    }
    let target = attempt.next_placement().filter(|_| attempt.help == Help::Shown)?;
    Some(keys_to(drills.player().board(), target))
}

fn draw_keys(canvas: &mut Canvas, keys: &[Move]) {
    let mut at = KEYS.origin();
    for chip in keys.iter().copied().filter_map(sign_of).map(named_chip) {
        if at.x + chip.width() > KEYS.right() {
            at = at.offset(KEYS.x - at.x, Chip::HEIGHT + KEY_GAP);
        }
        chip.draw(&mut canvas.clipped(KEYS.inset(-1)), at, Glow::Lit, CYANS);
        at.x += chip.width() + KEY_GAP;
    }
}
