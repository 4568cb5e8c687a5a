//! Walking along the gallery.

use super::view::{self, Place};
use crate::{
    games::{
        Context, OwnScreen, Wish,
        shades::{
            info::{CLASSIC, EYE},
            layout::paintings::{NEIGHBOURS, pip},
            memory::Collection,
        },
    },
    input::{Pointer, Signal, menu},
    raster::{Canvas, Point},
    text::shades as text,
    ui::{Feedback, Hint},
};

pub struct Gallery {
    places: Vec<Place>,
    in_hand: usize,
}

impl Gallery {
    /// It opens on the latest painting to be finished.
    pub fn new(collection: &Collection) -> Self {
        let (works, readings) = (collection.works(), collection.readings());
        let in_hand = works.iter().rposition(|work| work.is_finished()).unwrap_or(0);
        let wheel = Place::Wheel(readings.last().copied());
        let history = (readings.len() > 1).then(|| Place::History(readings.to_vec()));
        Self { places: works.into_iter().map(Place::Painting).chain([wheel]).chain(history).collect(), in_hand }
    }

    fn beside(&self, step: isize) -> usize {
        (self.in_hand as isize + step).rem_euclid(self.places.len() as isize) as usize
    }

    fn place_at(&self, point: Point) -> Option<usize> {
        let count = self.places.len();
        let pips = (0..count).map(|index| (index, pip(index as i32, count as i32).inset(-2)));
        let neighbours =
            view::neighbours(&self.places, self.in_hand).map(|(side, work)| (work.index, NEIGHBOURS[side]));
        pips.chain(neighbours).find(|(_, area)| area.contains(point)).map(|(index, _)| index)
    }

    fn is_at_painting(&self) -> bool {
        matches!(self.places[self.in_hand], Place::Painting(_))
    }
}

impl OwnScreen for Gallery {
    fn name(&self) -> &'static str {
        "gallery"
    }

    fn handle(&mut self, signal: &Signal, feedback: &mut Feedback) -> Option<Wish> {
        self.in_hand = match (signal, signal.stepped()) {
            (&Signal::Pointer(Pointer::Down(point)), _) => self.place_at(point)?,
            (_, Some(menu::LEFT)) => self.beside(-1),
            (_, Some(menu::RIGHT)) => self.beside(1),
            _ if signal.pressed() == Some(menu::CONFIRM) => {
                return Some(Wish::Play(if self.is_at_painting() { &CLASSIC } else { &EYE }));
            }
            _ => return None,
        };
        feedback.beep("move");
        None
    }

    fn draw(&self, _context: &Context, canvas: &mut Canvas) {
        view::draw(&self.places, self.in_hand, canvas);
    }

    fn hints(&self) -> Vec<Hint> {
        let play = if self.is_at_painting() { text::BAR_PLAY_CLASSIC } else { text::BAR_PLAY_EYE };
        vec![Hint::new(&[menu::LEFT, menu::RIGHT], text::BAR_WALK), Hint::new(&[menu::CONFIRM], play)]
    }
}
