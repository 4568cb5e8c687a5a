//! Clicking and dragging.

use super::{Controls, Focus, seat};
use crate::{
    games::{
        PlayOf,
        moon::{HalfMoon, layout, show::Show, words},
    },
    input::Pointer,
    raster::Point,
    rules::moon::{HAND, Round},
};

/// A press becomes a drag once it has moved this many pixels.
const DRAG_FROM: i32 = 6;

/// What a pointer's button is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Open,
    Pressing,
    /// It went down here, on a card in the hand.
    Holding(Point),
    Dragging(Point),
}

fn node_at(round: &Round, point: Point) -> Option<usize> {
    (0..round.board.size()).find(|&node| layout::target(layout::star(&round.board, node)).contains(point))
}

fn slot_at(round: &Round, point: Point) -> Option<usize> {
    (0..HAND).find(|&slot| layout::target(layout::hand(seat(round), slot)).contains(point))
}

fn wildcard_at(round: &Round, point: Point) -> Option<usize> {
    (0..round.terms.wildcards.len()).find(|&index| layout::wildcard(index).inset(-3).contains(point))
}

impl Controls {
    /// Where the card in the pointer's grip is.
    pub fn dragged(&self) -> Option<Point> {
        if let Grip::Dragging(point) = self.grip { Some(point) } else { None }
    }

    /// Whether the card that was taken up is over [`node`](Self::node).
    pub fn is_aiming(&self, round: &Round) -> bool {
        self.focus == Focus::Board && self.dragged().is_none_or(|point| node_at(round, point).is_some())
    }

    pub fn let_go(&mut self) {
        self.grip = Grip::Open;
    }

    pub(super) fn point(&mut self, pointer: Pointer, show: &mut Show, play: &mut PlayOf<HalfMoon>) {
        match pointer {
            Pointer::Down(point) => self.click(point, show, play),
            Pointer::Moved(point) => self.hover(point, play),
            Pointer::Up(point) => {
                self.hover_if_gripping(point, play);
                if self.dragged().is_some() && self.is_aiming(play.rules()) {
                    self.place(show, play);
                }
                self.let_go();
            }
            Pointer::Secondary(_) if self.focus == Focus::Board => self.put_back(play),
            Pointer::Secondary(_) | Pointer::Wheel(_) => {}
        }
    }

    /// A finger may lift somewhere new without having been seen to move.
    fn hover_if_gripping(&mut self, point: Point, play: &mut PlayOf<HalfMoon>) {
        if matches!(self.grip, Grip::Holding(_) | Grip::Dragging(_)) {
            self.hover(point, play);
        }
    }

    fn hover(&mut self, point: Point, play: &mut PlayOf<HalfMoon>) {
        match self.grip {
            Grip::Holding(from) if (point.x - from.x).abs() + (point.y - from.y).abs() < DRAG_FROM => {}
            Grip::Holding(_) | Grip::Dragging(_) => self.grip = Grip::Dragging(point),
            Grip::Open | Grip::Pressing => {}
        }
        let round = play.rules();
        if self.focus == Focus::Board {
            self.aim(node_at(round, point), play);
        } else if let Some(place) = slot_at(round, point).or(wildcard_at(round, point).map(|index| HAND + index)) {
            self.choose(place, play);
        }
    }

    fn click(&mut self, point: Point, show: &mut Show, play: &mut PlayOf<HalfMoon>) {
        let round = play.rules();
        self.grip = Grip::Pressing;
        if let Some(slot) = slot_at(round, point) {
            self.take(slot, show, play);
            self.grip = Grip::Holding(point);
        } else if let Some(index) = wildcard_at(round, point) {
            // A finger cannot hover, so its first tap only asks what the wildcard does.
            if self.focus == Focus::Wildcard(index) { self.spend(index, play) } else { self.choose(HAND + index, play) }
        } else if let Some(node) = node_at(round, point) {
            if self.focus == Focus::Board {
                self.node = node;
                self.place(show, play);
            } else if !show.is_playing() {
                self.object(words::NO_CARD, play);
            }
        }
    }
}
