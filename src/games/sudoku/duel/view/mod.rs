//! Draws the duel: the paper, each seat's card and keypad, and the notice of how it stands.

mod notice;
pub mod paper;
mod side;
pub mod small;

use paper::Paper;

use super::{controls::Hands, cues::Show};
use crate::{
    games::{
        Audience, View,
        sudoku::{
            assets::{BACKDROP, Shade},
            info::settings::HIGHLIGHTS,
            view::{look::Look, paper::draw_covers},
        },
    },
    raster::{Backdrop, Canvas},
    rules::sudoku::{
        Cells,
        duel::{Duel, SEATS},
    },
    ui::{STAGE, theme},
};

/// The room and the printed paper, for a shade and its givens.
pub type Kept = Backdrop<(Shade, Cells)>;

pub fn draw(kept: &Kept, hands: &Hands, show: &Show, view: &View<Duel>, canvas: &mut Canvas) {
    let (look, previews) = (Look::of(view.settings), hands.each_ref().map(|hand| hand.focused_digit()));
    let paper =
        Paper { duel: view.rules, look, lit_seat: lit_seat(view), previews, nudge: show.nudge, effects: &show.effects };
    kept.draw((look.shade, view.rules.givens().blanks()), &mut canvas.clipped(STAGE), |canvas| {
        theme::scenery(canvas, &BACKDROP, STAGE);
        paper.draw_printed(canvas);
    });
    notice::draw(view, canvas);
    (0..SEATS).for_each(|seat| side::draw(seat, &hands[seat], &show.sides[seat], view, canvas));
    if view.audience == Audience::Paused {
        return draw_covers(look, canvas);
    }
    paper.draw_written(canvas);
    show.flights.iter().for_each(|flight| flight.draw(canvas));
    show.effects.draw(canvas);
}

/// Two sets of highlights would only confuse, so they are for someone who plays a bot.
fn lit_seat(view: &View<Duel>) -> Option<usize> {
    let lineup = view.rules.lineup();
    let mut people = (0..SEATS).filter(|&seat| lineup[seat].bot.is_none());
    people.next().filter(|&seat| people.next().is_none() && view.seat(seat).settings.is_on(&HIGHLIGHTS))
}
