//! The pages of Help, drawn with the real cards.

use super::{
    art,
    view::{ring, sky},
    words,
};
use crate::{
    games::{HELP_PICTURE, HelpPage},
    raster::{Canvas, Point, palette::*},
    rules::moon::{Card, Phase, Side, Wildcard},
    ui::theme::{self, CAPTION, HEADING, Icon},
};

const MIDDLE: i32 = HELP_PICTURE.w / 2;

pub const PAGES: &[HelpPage] = &[
    HelpPage {
        title: crate::text::Message::todo("Pairs"),
        text: crate::text::Message::todo(
            "You and the Moon take turns to play a card on any empty star. A card scores with its neighbours, along the lines.\n\n\
               A Phase Pair is two of the same phase. It scores 1.\n\n\
               A Full Moon Pair is two phases that face each other on the ring, and together make a whole moon. It scores 2.",
        ),
        picture: pairs,
    },
    HelpPage {
        title: crate::text::Message::todo("Lunar Cycles"),
        text: crate::text::Message::todo(
            "Three or more cards in the order of the ring are a Lunar Cycle. It scores 1 for each card.\n\n\
               Your card may lie anywhere in it, and the ring has no end: the new moon follows the old.\n\n\
               Where the path forks, every branch scores.",
        ),
        picture: cycles,
    },
    HelpPage {
        title: crate::text::Message::todo("Chain Steals"),
        text: crate::text::Message::todo(
            "Cards that score go to the scorer, whoever held them. Yours have round frames; the Moon's are spiked.\n\n\
               Extend the Moon's chain, and all of it is yours: a Chain Steal. Points already won stay.\n\n\
               When the board is full, each card that you own scores 1 more. Most points wins.",
        ),
        picture: steals,
    },
    HelpPage {
        title: crate::text::Message::todo("Wildcards"),
        text: crate::text::Message::todo(
            "Levels 2, 4, 6 and 8 of the campaign each hold a wildcard for their winner. They wait to the right of your hand.\n\n\
               Each works once a level, and does not cost your turn.\n\n\
               The deck has two of each phase, and is refilled when empty. The Moon never sees your hand, but it does count cards.",
        ),
        picture: wildcards,
    },
];

/// A row of joined cards around `center`.
fn chain(canvas: &mut Canvas, center: Point, phases: &[usize], owner: Option<Side>) {
    const PITCH: i32 = 52;
    let place = |index: usize| center.offset(PITCH * (2 * index as i32 + 1 - phases.len() as i32) / 2, 0);
    (1..phases.len()).for_each(|index| sky::lit_edge(canvas, place(index - 1), place(index)));
    for (index, &phase) in phases.iter().enumerate() {
        art::card(canvas, Card { phase: Phase::ALL[phase], owner }, place(index), 100);
    }
}

fn pairs(canvas: &mut Canvas) {
    ring::draw(canvas, Point::new(MIDDLE, 62), Some(Phase::ALL[1]));
    for (x, phases, name, points) in [(58, [1, 1], "Phase Pair", 1), (172, [1, 5], "Full Moon Pair", 2)] {
        chain(canvas, Point::new(x, 148), &phases, None);
        canvas.text(name, Point::new(x, 174), CAPTION.color(CLOUD).centered());
        sky::badge(canvas, Point::new(x, 197), points);
    }
}

fn cycles(canvas: &mut Canvas) {
    chain(canvas, Point::new(MIDDLE, 32), &[6, 7, 0, 1], None);
    sky::badge(canvas, Point::new(MIDDLE, 66), 4);
    let fork = Point::new(MIDDLE - 20, 148);
    for end in [fork.offset(56, -32), fork.offset(56, 32)] {
        sky::lit_edge(canvas, fork, end);
        art::unowned(canvas, Phase::ALL[4], end);
        sky::badge(canvas, end.offset(40, 0), 3);
    }
    chain(canvas, fork.offset(-26, 0), &[2, 3], None);
}

fn steals(canvas: &mut Canvas) {
    canvas.text("The Moon's chain", Point::new(MIDDLE, 18), CAPTION.color(BLUSH).centered());
    chain(canvas, Point::new(MIDDLE - 26, 56), &[1, 2, 3], Some(Side::Moon));
    canvas.sprite_centered(art::SOCKET.whole(), Point::new(MIDDLE + 78, 56));
    theme::icon(canvas, Icon::Down, Point::new(MIDDLE + 78, 98), GOLD);
    canvas.text("is now yours", Point::new(MIDDLE, 104), CAPTION.color(ICE).centered());
    chain(canvas, Point::new(MIDDLE, 142), &[1, 2, 3, 4], Some(Side::Player));
    sky::badge(canvas, Point::new(MIDDLE, 184), 4);
}

fn wildcards(canvas: &mut Canvas) {
    for (row, wildcard) in (0..).zip(Wildcard::ALL) {
        let (at, (name, power)) = (Point::new(14, 20 + 50 * row), words::wildcard(wildcard));
        canvas.sprite(art::wildcard(Some(wildcard)), at);
        canvas.text(name, at.offset(38, 2), HEADING.color(GOLD));
        canvas.text(power, at.offset(38, 19), CAPTION.color(CLOUD));
    }
}
