//! What a script cannot reach: that what the duel says is true, and fits.

use crate::{
    games::sudoku::{info::modes::DUEL, layout::duel as layout},
    rules::{Handicap, sudoku::duel::cell_points},
    text::sudoku_duel as text,
    ui::theme::BODY,
};

#[test]
fn each_handicap_gives_the_points_that_it_promises() {
    for (promise, &handicap) in DUEL.seating.handicaps.unwrap().iter().zip(&Handicap::ALL[1..]) {
        assert_eq!(promise.as_str(), text::CellWorth { points: cell_points(handicap) }.text());
    }
}

#[test]
fn every_remark_fits_its_one_line() {
    let finished = (1..=3_u32).map(|units| text::RemarkFinished { units, points: 15 }.text());
    for remark in finished.chain([text::REMARK_WRONG, text::REMARK_FILLED, text::REMARK_TRIED].map(String::from)) {
        assert!(BODY.width(&remark) <= layout::card(0).remark.w, "{remark}");
    }
}
