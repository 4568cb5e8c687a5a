//! The whole stage, from the back to the front.

use super::{audience, board, caption, lesson, moments, pieces, ring, sides};
use crate::{
    games::{
        View,
        moon::{
            controls::cursor::{Cursor, Focus},
            cues::{effects::Effects, steps::Step},
            layout::{stage, story},
            memory::Campaign,
            wildcards::{animation, marks, tray},
        },
    },
    raster::{Canvas, ease, palette::*},
    rules::moon::{Opponent, Round},
    text::{moon as text, sky},
    ui::theme::{self, HEADING, Icon, LABEL},
};

/// Goes over the [scenery](super::scenery).
pub fn draw(view: &View<Round, Campaign>, cursor: &Cursor, effects: &Effects, board_name: &str, canvas: &mut Canvas) {
    match effects.shown.speech.line().filter(|_| audience::sees_cards(view)) {
        Some(line) => moments::draw_bubble(&line, canvas),
        None => draw_headings(view, board_name, canvas),
    }
    draw_counts(view, effects, canvas);
    draw_ring_panel(view, cursor, canvas);
    caption::draw(view, cursor, effects, canvas);
    sides::draw(view, cursor, effects, canvas);
    tray::draw(view.rules, cursor.wildcard().filter(|_| audience::sees_cursor(view)), canvas);
    let shake = if view.is_calm() { 0 } else { shake(effects) };
    if effects.shown.light == 0 {
        board::draw(view, cursor, effects, &mut canvas.shifted(shake, 0));
    } else {
        moments::draw_awards(view, &effects.shown, canvas);
    }
    if view.rules.terms.opponent == Opponent::Tutor {
        lesson::draw(view.rules, effects, canvas);
    }
    if audience::sees_cards(view) {
        draw_overlays(view, cursor, effects, canvas);
    }
}

fn draw_headings(view: &View<Round, Campaign>, board_name: &str, canvas: &mut Canvas) {
    let (round, label) = (view.rules, LABEL.color(PINK).shadow(VOID));
    match round.terms.opponent {
        Opponent::Level(level) | Opponent::Quick(level) | Opponent::Voyage(level) => {
            canvas.text(&text::LevelHeading { level }.text(), stage::MODE_LABEL, label)
        }
        _ => canvas.text(&view.mode.title, stage::MODE_LABEL, label),
    }
    canvas.text(board_name, stage::BOARD_NAME, HEADING);
}

/// The cards left to draw, and those left to play before the late links open.
fn draw_counts(view: &View<Round, Campaign>, effects: &Effects, canvas: &mut Canvas) {
    let (round, label) = (view.rules, LABEL.color(PINK).shadow(VOID));
    if let Some(cards) = round.cards_until_links_open().or(effects.shown.has_shut_links.then_some(0)) {
        let count = sky::LinksOpenIn { cards }.text();
        canvas.text(&count, story::LATE_COUNT, label.right());
        theme::icon(canvas, Icon::Lock, story::LATE_COUNT.offset(-label.width(&count) - 9, 4), PINK);
    }
    canvas.text(&text::DECK, stage::DECK_LABEL, label.right());
    canvas.text(&round.cards_in_deck().to_string(), stage::DECK_COUNT, HEADING.right());
}

fn draw_ring_panel(view: &View<Round, Campaign>, cursor: &Cursor, canvas: &mut Canvas) {
    let is_card_chosen = audience::sees_cursor(view) && !matches!(cursor.focus, Focus::Wildcard(_));
    if is_card_chosen {
        ring::draw_choice(canvas, stage::RING_PANEL.center(), cursor.chosen_phase(view.rules));
    }
}

/// The board is jolted sideways as a Chain Steal begins.
fn shake(effects: &Effects) -> i32 {
    match effects.current_step() {
        Some((Step::Steal { .. }, progress @ ..0.2)) => stage::SHAKE[(progress * 30.0) as usize % stage::SHAKE.len()],
        _ => 0,
    }
}

/// What moves over everything else: a card in the air, particles, a banner and points.
fn draw_overlays(view: &View<Round, Campaign>, cursor: &Cursor, effects: &Effects, canvas: &mut Canvas) {
    let (round, shown) = (view.rules, &effects.shown);
    if let Some((&Step::Fly { side, slot, node, phase }, progress)) = effects.current_step() {
        let progress = if view.is_calm() { 1.0 } else { ease::smooth(progress) };
        let center = stage::hand_card(side, slot).towards(stage::star(&round.board, node), progress);
        pieces::unowned_card(canvas, phase, center);
    }
    if let Some(point) = cursor.dragged_to().filter(|_| !cursor.is_aiming(round)) {
        pieces::unowned_card(canvas, cursor.chosen_phase(round), point);
    }
    marks::draw_clouds(round, effects, canvas);
    if audience::sees_cursor(view) {
        marks::draw_aim(round, cursor, canvas);
    }
    if let Some((Step::Cast(casting), progress)) = effects.current_step() {
        animation::draw(round, casting, &shown.lifted, (!view.is_calm()).then_some(progress), canvas);
    }
    shown.particles.draw(canvas);
    if let Some((&Step::Steal { side }, progress)) = effects.current_step() {
        moments::draw_steal(view, shown, side, progress, canvas);
    }
    if let Some((banner, center)) = &shown.banner {
        banner.draw(canvas, *center);
    }
    if !view.is_calm() {
        shown.flying_points.iter().for_each(|points| points.text.draw(canvas));
    }
}
