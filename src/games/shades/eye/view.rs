//! The eye game's board and placards. As in the solo game, nothing is drawn over a tile.

use super::cues::Effects;
use crate::{
    games::{
        Audience, View,
        shades::{
            assets::MINIATURE_WALL,
            controls::{Board, Cursor},
            layout::{eye as layout, grid::Grid, miniature, stage::BOARD},
            memory::Collection,
            view::{
                placards::{draw_entry, draw_figure, draw_placard, hop},
                stage::{draw_cursor, draw_curtain, draw_room},
                tiles, wheel,
            },
        },
    },
    raster::{Canvas, Point, palette::*},
    rules::{
        Rules,
        shades::{
            SURROUND,
            eye::{BOARDS, Eye, SIDE},
        },
    },
    text::shades as text,
    ui::theme::{self, BODY, LABEL},
};

pub fn draw(cursor: &Cursor, effects: &Effects, view: &View<Eye, Collection>, canvas: &mut Canvas) {
    let eye = view.rules;
    draw_room(canvas);
    draw_placards(eye, hop(effects.count_hop, view), canvas);
    if view.audience == Audience::Paused {
        draw_curtain(canvas);
    } else if eye.outcome().is_some() {
        canvas.fill(BOARD, tiles::paint(SURROUND));
        wheel::draw(canvas, layout::FINALE, eye.reading());
    } else {
        tiles::draw(canvas, BOARD, eye.grid(), eye.board());
        draw_cursor(cursor, view, eye.grid(), canvas);
    }
}

pub fn draw_miniature(eye: &Eye, canvas: &mut Canvas) {
    canvas.sprite(MINIATURE_WALL.whole(), Point::default());
    tiles::draw(canvas, miniature::BOARD, Grid::new(miniature::BOARD, SIDE), eye.board());
}

fn draw_placards(eye: &Eye, hop: i32, canvas: &mut Canvas) {
    draw_placard(canvas, layout::PROGRESS, &text::PLACARD_BOARD);
    canvas.label(&text::StageCount { stages: BOARDS }.text(), layout::COUNT_LINE, LABEL.right());
    draw_figure(canvas, layout::PROGRESS, &BOARDS.min(eye.answered() + 1).to_string(), WHITE, hop);
    theme::meter(canvas, layout::METER, eye.answered() as f32 / BOARDS as f32, REDS);
    if let Some(was_right) = eye.was_last_right() {
        let verdict = if was_right { text::LAST_PICK_RIGHT } else { text::LAST_PICK_WRONG };
        draw_entry(canvas, layout::LAST_PICK_LINE, &text::LAST_PICK, &verdict);
    }
    draw_placard(canvas, layout::HOW, &text::PLACARD_NO_CLOCK);
    canvas.paragraph(&text::EYE_INSTRUCTION, layout::HOW_TEXT, BODY.centered());
    draw_placard(canvas, layout::WHEEL_PLACARD, &text::PLACARD_WHEEL);
    wheel::draw(canvas, layout::IN_PLAY, eye.reading());
    draw_placard(canvas, layout::NOTICE, &text::PLACARD_NOTICE);
    canvas.paragraph(&text::EYE_NOTICE, layout::NOTICE_TEXT, BODY.centered());
}
