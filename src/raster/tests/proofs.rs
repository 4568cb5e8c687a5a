//! Notes each line of text as it is drawn, with the ground under it, for tests of legibility.

use std::cell::RefCell;

use crate::raster::{Color, Font};

#[derive(Clone, Debug)]
pub struct Proof {
    pub text: String,
    pub font: Font,
    pub scale: i32,
    pub ink: Color,
    pub ground: Color,
}

thread_local! {
    static PROOFS: RefCell<Option<Vec<Proof>>> = const { RefCell::new(None) };
}

/// All the text that `draw` draws.
pub fn of(draw: impl FnOnce()) -> Vec<Proof> {
    PROOFS.set(Some(Vec::new()));
    draw();
    PROOFS.take().unwrap()
}

pub fn note(proof: impl FnOnce() -> Option<Proof>) {
    PROOFS.with_borrow_mut(|proofs| proofs.as_mut().map(|proofs| proofs.extend(proof())));
}
