//! What wildcards put on the board: clouds, and the marks for aiming one.

use crate::{
    games::moon::{
        assets,
        controls::{
            aiming,
            cursor::{Cursor, Focus},
        },
        cues::{effects::Effects, steps::Step},
        layout::{card, stage},
        view::pieces,
    },
    raster::{Canvas, Point, palette::*},
    rules::moon::{Card, HAND, Round, Side, Wildcard, wildcards::Reach},
    ui::theme,
};

pub fn draw_clouds(round: &Round, effects: &Effects, canvas: &mut Canvas) {
    for side in Side::BOTH {
        let gathers = |step: &Step| matches!(step, Step::Cast(casting) if (casting.wildcard, casting.side) == (Wildcard::Clouds, side));
        let is_gathering = effects.current_step().is_some_and(|(step, _)| gathers(step));
        if let Some(node) = round.position.boons[side.index()].clouds.filter(|_| !is_gathering) {
            canvas.sprite_centered(assets::cloud(side), stage::star(&round.board, node));
        }
    }
}

/// Outlines all that the wildcard could be aimed at, and shows what it would make of the one under the cursor.
pub fn draw_aim(round: &Round, cursor: &Cursor, canvas: &mut Canvas) {
    let Focus::Target { index, first } = cursor.focus else { return };
    let wildcard = round.wildcards(Side::Player)[index];
    if wildcard.reach() == Reach::Hand {
        (0..HAND).for_each(|slot| mark(canvas, stage::hand_card(Side::Player, slot)));
        let center = stage::hand_card(Side::Player, cursor.slot);
        pieces::unowned_card(canvas, cursor.chosen_phase(round).next(), card::above(center));
        return theme::focus(canvas, card::outline(center), GOLDS);
    }
    let (star, open) = (|node| stage::star(&round.board, node), aiming::nodes(round, wildcard, first));
    open.iter().for_each(|&node| mark(canvas, star(node)));
    if let Some(first) = first {
        canvas.outline(card::outline(star(first)), GOLD);
        canvas.sprite_centered(assets::wildcard(Some(wildcard)), card::corner(star(first)));
    }
    let (center, is_open) = (star(cursor.node), open.contains(&cursor.node));
    match round.cards()[cursor.node] {
        Some(card) if wildcard == Wildcard::Mirror => {
            pieces::card(canvas, Card { phase: card.phase.opposite(), ..card }, center, pieces::AT_REST);
        }
        None if wildcard == Wildcard::Clouds && is_open => canvas.sprite_centered(assets::cloud(Side::Player), center),
        _ => {}
    }
    theme::focus(canvas, card::outline(center), if is_open { GOLDS } else { SLATES });
    canvas.sprite_centered(assets::wildcard(Some(wildcard)), card::corner(center));
}

fn mark(canvas: &mut Canvas, center: Point) {
    canvas.outline(card::outline(center), PINK);
}
