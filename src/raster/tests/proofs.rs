//! Notes each line of text as it is drawn, with the ground under it, for tests of legibility and fit.

use std::cell::RefCell;

use crate::raster::{Canvas, Color, Font, Point, Rect};

#[derive(Clone, Debug)]
pub struct Proof {
    pub text: String,
    pub font: Font,
    pub scale: i32,
    pub ink: Color,
    pub ground: Color,
    /// On the frame: the point that it hangs from, its box, and a pixel of each dot of its ink.
    pub anchor: Point,
    pub bounds: Rect,
    pub dots: Vec<Point>,
    /// Whether nothing changes along its length beneath it, so that it crosses no rim.
    pub is_on_plain_ground: bool,
    pub misfit: Option<Misfit>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Misfit {
    /// One of its ends is cut off. Rows that scroll out of view are not.
    Clipped,
    /// It is wider or taller than the area that it was given.
    Spills,
    /// It touches this text, which can still be seen.
    Overlaps(String),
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

/// The characters of `text` that any font lacks.
pub fn lacking_glyphs(text: &str) -> String {
    let fonts = [Font::Small, Font::Body, Font::Large, Font::Bold];
    text.chars().filter(|&character| fonts.iter().any(|font| !font.has(character))).collect()
}

/// `proof` is in the coordinates of `canvas`, and is not drawn yet.
pub fn note(canvas: &Canvas, proof: impl FnOnce() -> Option<Proof>) {
    PROOFS.with_borrow_mut(|proofs| {
        let Some((proofs, proof)) = proofs.as_mut().and_then(|proofs| Some((proofs, proof()?))) else { return };
        let (origin, clip, pixels) = canvas.parts();
        let bounds = proof.bounds.offset(origin.x, origin.y);
        let color = |at: Point| Color(pixels[(at.y * crate::raster::WIDTH + at.x) as usize]);
        let seen = bounds.intersect(clip.offset(origin.x, origin.y));
        let is_plain = |y| (seen.x..seen.right()).all(|x| color(Point::new(x, y)) == color(Point::new(seen.x, y)));
        let shows = |earlier: &&Proof| {
            let shared = earlier.bounds.intersect(seen);
            let mut points =
                (shared.y..shared.bottom()).flat_map(|y| (shared.x..shared.right()).map(move |x| Point::new(x, y)));
            let mut under = earlier.dots.iter().filter(|&&dot| seen.contains(dot)).peekable();
            let is_inked = under.peek().is_some() && under.all(|&dot| color(dot) == earlier.ink);
            // A cover may be of the ink's own colour, and the same words again are a shadow or a glow.
            is_inked && points.any(|point| color(point) != earlier.ink) && earlier.text != proof.text
        };
        let overlap = proofs.iter().filter(|earlier| !earlier.bounds.intersect(seen).is_empty()).find(shows);
        let misfit = overlap.map(|earlier| Misfit::Overlaps(earlier.text.clone()));
        proofs.push(Proof {
            anchor: proof.anchor.offset(origin.x, origin.y),
            bounds,
            dots: proof
                .dots
                .iter()
                .map(|dot| dot.offset(origin.x, origin.y))
                .filter(|&dot| seen.contains(dot))
                .collect(),
            is_on_plain_ground: (seen.y..seen.bottom()).all(is_plain),
            misfit: misfit.or((seen.w < bounds.w).then_some(Misfit::Clipped)),
            ..proof
        });
    });
}

/// Marks `line`, if it has just been noted, as too large for its area.
pub fn note_spill(line: &str) {
    PROOFS.with_borrow_mut(|proofs| {
        let last = proofs.as_mut().and_then(|proofs| proofs.last_mut()).filter(|last| last.text == line);
        last.into_iter().for_each(|proof| proof.misfit = Some(Misfit::Spills));
    });
}
