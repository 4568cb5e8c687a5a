//! Drawing the gallery.

use crate::{
    games::{
        Inks, page_board as board,
        shades::{
            assets::{GALLERY, PAINTING_PIPS},
            layout::{eye, paintings as layout},
            paintings::{MASTERPIECE, PAINTINGS, Work},
            view::{paintings, readings, wheel},
            wording,
        },
    },
    raster::{Canvas, Rect, palette::*},
    rules::shades::eye::Reading,
    text::shades as text,
    ui::{
        STAGE,
        theme::{self, BODY, HEADING},
    },
};

/// Somewhere to stop. The paintings come first, in their order.
pub enum Place {
    Painting(Work),
    /// The latest reading, if there has been one.
    Wheel(Option<Reading>),
    History(Vec<Reading>),
}

/// The paintings on either side of the one in hand, each with its side: 0 for the left.
pub fn neighbours(places: &[Place], in_hand: usize) -> impl Iterator<Item = (usize, Work)> {
    let work = |index: usize| if let Some(&Place::Painting(work)) = places.get(index) { Some(work) } else { None };
    let sides = [in_hand.checked_sub(1), Some(in_hand + 1)].into_iter().enumerate();
    sides.filter_map(move |(side, index)| work(in_hand).and(Some((side, work(index?)?))))
}

pub fn draw(places: &[Place], in_hand: usize, canvas: &mut Canvas) {
    theme::scenery(canvas, &GALLERY, STAGE);
    for (side, work) in neighbours(places, in_hand) {
        paintings::draw_framed(canvas, work, layout::NEIGHBOURS[side]);
    }
    match &places[in_hand] {
        &Place::Painting(work) => draw_painting(work, canvas),
        &Place::Wheel(Some(reading)) => readings::draw_wheel(reading, &mut hang_board(canvas)),
        Place::Wheel(None) => draw_invitation(&mut hang_board(canvas)),
        Place::History(history) => readings::draw_history(history, &mut hang_board(canvas)),
    }
    for (index, place) in places.iter().enumerate() {
        draw_pip(place, layout::pip(index as i32, places.len() as i32), index == in_hand, canvas);
    }
}

fn draw_painting(work: Work, canvas: &mut Canvas) {
    paintings::draw_framed(canvas, work, layout::IN_HAND);
    paintings::draw_card(canvas, layout::CARD);
    canvas.label(&work.painting().name, layout::CARD_NAME, HEADING.color(CRIMSON).plain().centered());
    canvas.label(&work.painting().note, layout::CARD_NOTE, BODY.color(WALNUT).centered());
    theme::meter(canvas, layout::CARD_METER, work.fraction(), REDS);
    let state = match work {
        Work { index: MASTERPIECE, done: 0 } => text::MASTERPIECE_WAITS.into(),
        Work { index: 0, done: 0 } => text::FIRST_PAINTING_WAITS.into(),
        _ => wording::restoration(work),
    };
    canvas.label(&state, layout::CARD_STATE, BODY.color(COCOA).centered());
}

/// Gives a canvas on which the board lies as it does on a result's page.
fn hang_board<'a>(canvas: &'a mut Canvas) -> Canvas<'a> {
    canvas.fill(layout::EYE_BOARD, PAPER);
    paintings::draw_frame(canvas, layout::EYE_BOARD);
    canvas.shifted(layout::EYE_ORIGIN.x, layout::EYE_ORIGIN.y)
}

fn draw_invitation(canvas: &mut Canvas) {
    board::caption(canvas, Inks::ON_PAPER, &text::WHEEL_WAITS_TITLE, &text::EYE_NOTICE_IN_FULL);
    wheel::draw(canvas, eye::ON_PAGE, Reading::BLANK);
    canvas.paragraph(&text::WHEEL_WAITS, eye::EXPLANATION, BODY.color(COCOA));
}

/// A finished painting's has its picture and a gilt frame, and any other's is empty.
fn draw_pip(place: &Place, pip: Rect, is_in_hand: bool, canvas: &mut Canvas) {
    let cell = match place {
        Place::Painting(work) if work.is_finished() => work.index,
        Place::Painting(_) => PAINTINGS.len(),
        Place::Wheel(_) => PAINTINGS.len() + 1,
        Place::History(_) => PAINTINGS.len() + 2,
    };
    canvas.sprite(PAINTING_PIPS.cell(pip.w, pip.h, cell as i32, 0), pip.origin());
    if is_in_hand {
        [1, 2].into_iter().for_each(|distance| canvas.outline(pip.inset(-distance), WHITE));
    }
}
