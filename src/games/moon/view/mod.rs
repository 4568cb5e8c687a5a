//! Drawing a round in play.

pub mod miniature;
pub mod ring;
mod sides;
pub mod sky;

use super::{
    HalfMoon, art,
    controls::{self, Focus},
    cues::Beat,
    layout, tutorial, words,
};
use crate::{
    games::{Audience, ViewOf},
    raster::{Canvas, Point, Rect, ease, palette::*},
    rules::{
        Rules,
        moon::{Opponent, Side},
    },
    ui::theme::{self, BODY, CAPTION, HEADING},
};

pub fn draw(game: &HalfMoon, view: &ViewOf<HalfMoon>, canvas: &mut Canvas) {
    let (round, show) = (view.rules, &game.show);
    canvas.sprite(art::BACKDROP.whole(), Point::default());
    draw_title(view, canvas);
    let chosen = is_choosing(view) && !matches!(game.controls.focus, Focus::Wildcard(_));
    theme::panel(canvas, layout::RING, VIOLETS);
    ring::draw(canvas, layout::RING.center(), chosen.then(|| round.hand(controls::seat(round))[game.controls.slot]));
    draw_caption(game, view, canvas);
    sides::draw(game, view, canvas);
    let shake = match show.beat() {
        Some((Beat::Steal { .. }, t @ ..0.3)) if !view.is_calm() => [3, -3, 2, -2, 1, -1][(t * 20.0) as usize % 6],
        _ => 0,
    };
    sky::draw(game, view, &mut canvas.shifted(shake, 0));
    if round.terms.opponent == Opponent::Tutor {
        draw_lesson(game, view, canvas);
    }
    if view.audience != Audience::Paused {
        draw_effects(game, view, canvas);
    }
}

/// Whether a person has cards to choose from.
fn is_choosing(view: &ViewOf<HalfMoon>) -> bool {
    view.audience == Audience::Player && view.rules.outcome().is_none()
}

fn draw_title(view: &ViewOf<HalfMoon>, canvas: &mut Canvas) {
    let round = view.rules;
    let occasion = match round.terms.opponent {
        Opponent::Level(level) => format!("Level {level}"),
        _ => view.mode.title.to_string(),
    };
    canvas.text(&occasion, layout::TITLE, CAPTION.color(PINK).shadow(VOID));
    canvas.text(&round.board.name, layout::TITLE.offset(0, 12), HEADING);
    canvas.text("Deck", layout::DECK, CAPTION.color(PINK).shadow(VOID).right());
    canvas.text(&round.cards_in_deck().to_string(), layout::DECK.offset(0, 12), HEADING.right());
}

fn draw_caption(game: &HalfMoon, view: &ViewOf<HalfMoon>, canvas: &mut Canvas) {
    let (round, controls) = (view.rules, &game.controls);
    let (side, is_duel) = (round.turn(), round.terms.opponent == Opponent::Person);
    let turn = if side == Side::Player && !is_duel {
        "Your turn".into()
    } else {
        format!("{}'s turn", words::name(round, side))
    };
    let (color, (title, detail)) = match (controls.objection, &game.show.caption, controls.focus) {
        (Some(objection), ..) => (ORANGE, objection),
        (_, None, Focus::Wildcard(index)) => (GOLD, words::wildcard(round.terms.wildcards[index])),
        (_, Some((side, title, detail)), _) => (art::ramp(*side).light, (title.as_str(), *detail)),
        _ if round.outcome().is_some() => (WHITE, ("The sky is full", "")),
        _ if side != controls::seat(round) || !is_choosing(view) => (WHITE, (turn.as_str(), "")),
        (.., Focus::Board) => (WHITE, (turn.as_str(), "Play it on an empty star.")),
        (.., Focus::Hand) => (WHITE, (turn.as_str(), "Take a card from your hand.")),
    };
    theme::panel(canvas, layout::CAPTION, SLATES);
    let inside = layout::CAPTION.inset(8);
    canvas.label(title, Rect { h: if detail.is_empty() { inside.h } else { 13 }, ..inside }, HEADING.color(color));
    canvas.text(detail, inside.origin().offset(0, 19), CAPTION.color(CLOUD));
}

fn draw_lesson(game: &HalfMoon, view: &ViewOf<HalfMoon>, canvas: &mut Canvas) {
    let round = view.rules;
    let task = tutorial::task(round).filter(|_| !game.show.is_playing());
    let number = round.moves().saturating_sub(usize::from(task.is_none())) / 2;
    let Some(lesson) = tutorial::LESSONS.get(number) else { return };
    theme::dialog(canvas, layout::LESSON, VIOLETS);
    let inside = layout::LESSON.inset(12);
    canvas.text(&format!("Lesson {} of {}", number + 1, tutorial::LESSONS.len()), inside.origin(), CAPTION);
    canvas.text(lesson.title, inside.origin().offset(0, 12), HEADING.color(GOLD));
    canvas.paragraph(if task.is_some() { lesson.task } else { lesson.moral }, inside.offset(0, 31), BODY);
    let Some((phase, node)) = task else { return };
    let slot = round.hand(Side::Player).iter().position(|&held| held == phase);
    for target in [Some(layout::star(&round.board, node)), slot.map(|slot| layout::hand(Side::Player, slot))]
        .into_iter()
        .flatten()
    {
        draw_arrow(canvas, target.offset(0, -layout::CARD / 2 - 8));
    }
}

/// A gold arrowhead that points down at `tip`.
fn draw_arrow(canvas: &mut Canvas, tip: Point) {
    for (margin, color) in [(1, VOID), (0, GOLD)] {
        for row in 0..8 {
            canvas.fill(Rect::new(tip.x - row, tip.y - row, 2 * row + 1, 1).inset(-margin), color);
        }
    }
    canvas.fill(Rect::new(tip.x - 7, tip.y - 7, 15, 1), CREAM);
}

fn draw_effects(game: &HalfMoon, view: &ViewOf<HalfMoon>, canvas: &mut Canvas) {
    let (round, show) = (view.rules, &game.show);
    if let Some((&Beat::Fly { side, slot, node, phase }, t)) = show.beat() {
        let t = if view.is_calm() { 1.0 } else { ease::smooth(t) };
        art::unowned(canvas, phase, layout::hand(side, slot).towards(layout::star(&round.board, node), t));
    }
    if let Some(point) = game.controls.dragged().filter(|_| !game.controls.is_aiming(round)) {
        art::unowned(canvas, round.hand(controls::seat(round))[game.controls.slot], point);
    }
    show.particles.draw(canvas);
    if let Some((banner, center)) = &show.banner {
        banner.draw(canvas, *center);
    }
    if !view.is_calm() {
        show.flights.iter().for_each(|(text, ..)| text.draw(canvas));
    }
}
