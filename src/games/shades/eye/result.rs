//! What the console says of a finished sitting, its picture and its later pages.

use crate::{
    games::{
        Advice, Fact, Figure, Page, Summary,
        shades::{
            assets::LATER_PAGE,
            layout::{eye as layout, paintings::RESULT_CARD, result::BOARD},
            memory::Collection,
            view::{readings, tiles, wheel},
            wording,
        },
    },
    raster::{Canvas, palette::COCOA},
    rules::{
        Rules,
        shades::{
            SURROUND,
            eye::{Axis, BOARDS, Eye, Reading},
        },
    },
    text::{menu, result, shades as text},
    ui::{format, theme::BODY},
};

/// Below this, even plain differences were missed.
const BLUNT: u64 = 20;
/// From here, the screen's own steps are near.
const KEEN: u64 = 140;

const ADVICE: Advice<Reading> = Advice {
    tips: &[
        (|reading| reading.weak_pair().is_some(), text::ADVICE_EYE_WEAK_PAIR),
        (|reading| reading.sharpness() < BLUNT, text::ADVICE_EYE_SLOWLY),
        (|reading| reading.sharpness() >= KEEN, text::ADVICE_EYE_KEEN),
    ],
    otherwise: text::ADVICE_EYE_AGAIN,
};

pub fn summary(eye: &Eye) -> Summary {
    let reading = eye.reading();
    let mut facts = extremes(reading);
    facts.extend([
        Fact::new(result::TIME, format::clock(eye.outcome().map_or(0, |outcome| outcome.ticks))),
        Fact::new(text::RESULT_FOUND, menu::DoneOutOf { done: eye.found(), total: BOARDS }.text()),
        Fact::new(text::AXIS_LIGHTNESS, reading.sharpness_on(Axis::Lightness).to_string()),
    ]);
    let figure = Figure::Count { caption: text::RESULT_SHARPNESS.into(), count: reading.sharpness() };
    Summary::new(text::VERDICT_EYE, figure, ADVICE.on(&reading), facts)
}

/// The easiest hue and the hardest, which an even wheel does not have.
pub(super) fn extremes(reading: Reading) -> Vec<Fact> {
    let hues = reading.ranked_hues();
    let (easiest, hardest) = (hues[0], hues[hues.len() - 1]);
    if reading.sharpness_on(easiest) == reading.sharpness_on(hardest) {
        return Vec::new();
    }
    vec![
        Fact::new(text::RESULT_EASIEST, wording::axis(easiest)),
        Fact::new(text::RESULT_HARDEST, wording::axis(hardest)),
    ]
}

pub fn draw_picture(reading: Reading, canvas: &mut Canvas) {
    canvas.fill(BOARD, tiles::paint(SURROUND));
    wheel::draw(canvas, layout::ON_RESULT, reading);
    canvas.label(&text::EYE_NOTICE_IN_SHORT, RESULT_CARD, BODY.color(COCOA).centered());
}

/// `before` is the collection without this reading.
pub fn pages(reading: Reading, before: &Collection) -> Vec<Page<'static>> {
    let mut after = before.clone();
    after.note_reading(reading);
    let pages = [
        Page::of(text::PAGE_WHEEL, Some(reading), readings::draw_wheel),
        Page::comparing(text::PAGE_HISTORY, after.readings().to_vec(), readings::draw_history),
    ];
    pages.into_iter().flatten().map(|page| page.on(&LATER_PAGE)).collect()
}
