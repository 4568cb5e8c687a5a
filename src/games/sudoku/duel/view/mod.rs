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
            assets::BACKDROP,
            info::settings::HIGHLIGHTS,
            view::{look::Look, paper::draw_covered},
        },
    },
    raster::Canvas,
    rules::sudoku::duel::{Duel, SEATS},
    ui::{STAGE, theme},
};

pub fn draw(hands: &Hands, show: &Show, view: &View<Duel>, canvas: &mut Canvas) {
    theme::scenery(canvas, &BACKDROP, STAGE);
    notice::draw(view, canvas);
    (0..SEATS).for_each(|seat| side::draw(seat, &hands[seat], &show.sides[seat], view, canvas));
    let look = Look::of(view.settings);
    if view.audience == Audience::Paused {
        return draw_covered(look, canvas);
    }
    let previews = hands.each_ref().map(|hand| hand.focused_digit());
    Paper { duel: view.rules, look, lit_seat: lit_seat(view), previews, nudge: show.nudge, effects: &show.effects }
        .draw(canvas);
    show.flights.iter().for_each(|flight| flight.draw(canvas));
    show.effects.draw(canvas);
}

/// Two sets of highlights would only confuse, so they are for someone who plays a bot.
fn lit_seat(view: &View<Duel>) -> Option<usize> {
    let lineup = view.rules.lineup();
    let mut people = (0..SEATS).filter(|&seat| lineup[seat].bot.is_none());
    people.next().filter(|&seat| people.next().is_none() && view.seat(seat).settings.is_on(&HIGHLIGHTS))
}
