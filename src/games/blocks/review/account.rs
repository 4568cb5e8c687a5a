//! A reviewed piece, in words.

use crate::{
    games::{
        blocks::notation::named_chip,
        review::{Account, Note},
    },
    rules::blocks::{
        piece::Turn as Rotation,
        review::{Analysis, Fault, Flag, Reason, Turn, Verdict},
        route::Step,
    },
    text::{Message, blocks_review as text},
    ui::{Sign, format},
};

pub fn of(analysis: &Analysis, index: usize) -> Account {
    let turn = &analysis.turns()[index];
    let (number, count, time) = (index + 1, analysis.turns().len(), format::clock(turn.sight.clock));
    let hesitation = analysis.has(index, Flag::Hesitation).then(|| {
        let [seconds, usual] = [turn.ticks_taken, analysis.usual_ticks()].map(|ticks| format::seconds_each(ticks, 1));
        Note {
            topic: Flag::Hesitation as usize,
            text: text::HesitationNote { seconds, usual }.text(),
            keys: Vec::new(),
        }
    });
    Account {
        title: if analysis.is_timed() {
            text::PieceTitle { number, count, time }.text()
        } else {
            text::PieceTitleUntimed { number, count }.text()
        },
        reason: analysis.verdict(index).map(|verdict| explain(turn, verdict)),
        notes: turn.fault.iter().map(note_of_fault).chain(hesitation).collect(),
    }
}

fn explain(turn: &Turn, verdict: Verdict) -> (Message, String) {
    let ((heading, why), in_hand) = (words(verdict.reason), turn.sight.situation.piece.kind);
    let other_piece = verdict.better.map(|better| better.piece.kind).filter(|&kind| kind != turn.played.piece.kind);
    let explanation = match other_piece.filter(|_| verdict.reason != Reason::NearlyBest) {
        None => why.into(),
        Some(kind) if kind == in_hand => text::WithoutHold { why }.text(),
        Some(kind) => text::WithHold { why, piece: kind.letter().to_string() }.text(),
    };
    (heading, explanation)
}

fn words(reason: Reason) -> (Message, Message) {
    match reason {
        Reason::Best => (text::BEST, text::BEST_WHY),
        Reason::NearlyBest => (text::NEARLY_BEST, text::NEARLY_BEST_WHY),
        Reason::TopsOut => (text::TOPS_OUT, text::TOPS_OUT_WHY),
        Reason::MissesPerfectClear => (text::MISSES_PERFECT_CLEAR, text::MISSES_PERFECT_CLEAR_WHY),
        Reason::MissesSpin => (text::MISSES_SPIN, text::MISSES_SPIN_WHY),
        Reason::SpoilsSlot => (text::SPOILS_SLOT, text::SPOILS_SLOT_WHY),
        Reason::CoversHole => (text::COVERS_HOLE, text::COVERS_HOLE_WHY),
        Reason::MissesQuad => (text::MISSES_QUAD, text::MISSES_QUAD_WHY),
        Reason::BuriesHole => (text::BURIES_HOLE, text::BURIES_HOLE_WHY),
        Reason::BreaksChain => (text::BREAKS_CHAIN, text::BREAKS_CHAIN_WHY),
        Reason::MissesClear => (text::MISSES_CLEAR, text::MISSES_CLEAR_WHY),
        Reason::TooHigh => (text::TOO_HIGH, text::TOO_HIGH_WHY),
        Reason::DeepGap => (text::DEEP_GAP, text::DEEP_GAP_WHY),
        Reason::MissesSlot => (text::MISSES_SLOT, text::MISSES_SLOT_WHY),
        Reason::SmallClear => (text::SMALL_CLEAR, text::SMALL_CLEAR_WHY),
        Reason::WastesT => (text::WASTES_T, text::WASTES_T_WHY),
        Reason::Bumpy => (text::BUMPY, text::BUMPY_WHY),
        Reason::PoorFit => (text::POOR_FIT, text::POOR_FIT_WHY),
    }
}

fn note_of_fault(fault: &Fault) -> Note {
    let keys = fault.shortest.iter().copied().map(sign_of).chain([Sign::Drop]).map(named_chip).collect();
    let text = text::FaultNote { presses: u32::from(fault.presses) }.text();
    Note { topic: Flag::FinesseFault as usize, text, keys }
}

fn sign_of(key: Step) -> Sign {
    match key {
        Step::Shift(..0) => Sign::Left,
        Step::Shift(_) => Sign::Right,
        Step::Slide(..0) => Sign::SlideLeft,
        Step::Slide(_) => Sign::SlideRight,
        Step::Turn(Rotation::Left) => Sign::TurnLeft,
        Step::Turn(Rotation::Right) => Sign::TurnRight,
        Step::Turn(Rotation::Half) => Sign::TurnHalf,
        Step::Sink | Step::Down => Sign::Lower,
    }
}
