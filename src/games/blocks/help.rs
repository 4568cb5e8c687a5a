//! The illustrated help.

use super::{
    layout::{
        grid::{Grid, TileSize},
        help::{attack, basics, finesse, spin},
    },
    view::tiles::{self, Paint},
};
use crate::{
    games::HelpPage,
    raster::{Canvas, Rect, palette::*},
    rules::blocks::{Facing, Kind, Piece, classic, stack::Stack},
    text::{blocks as text, review, thousands},
    ui::theme::{self, BODY, Icon},
};

pub const PAGES: &[HelpPage] = &[
    HelpPage { title: text::HELP_BASICS_TITLE, text: text::HELP_BASICS, picture: draw_basics },
    HelpPage { title: text::HELP_SPIN_TITLE, text: text::HELP_SPIN, picture: draw_spin },
    HelpPage { title: text::HELP_ATTACK_TITLE, text: text::HELP_ATTACK, picture: draw_attack },
    HelpPage { title: text::HELP_FINESSE_TITLE, text: text::HELP_FINESSE, picture: draw_finesse },
    HelpPage { title: text::HELP_REVIEW_TITLE, text: text::HELP_REVIEW, picture: draw_review },
    HelpPage { title: text::HELP_PRACTICE_TITLE, text: text::HELP_PRACTICE, picture: draw_practice },
    HelpPage { title: text::HELP_MASTER_TITLE, text: text::HELP_MASTER, picture: draw_master },
    HelpPage { title: text::HELP_CLASSIC_TITLE, text: text::HELP_CLASSIC, picture: draw_classic },
];

/// Draws a well with a stack in it, and returns its cells.
fn draw_example(canvas: &mut Canvas, field: Rect, stack: &[&str]) -> Grid {
    let grid = Grid::over(field, TileSize::Large);
    tiles::draw_plain_well(canvas, field);
    tiles::draw_stack(canvas, grid, Stack::parse(stack).expect("the example is a stack").rows());
    grid
}

fn draw_basics(canvas: &mut Canvas) {
    let grid = draw_example(canvas, basics::FIELD, &["J.......OO", "JJJS....OO", "LLLSS...ZZ", "LIIIIS.TTZ"]);
    let piece = Piece { kind: Kind::T, facing: Facing::South, x: 6, y: 10 };
    tiles::draw_piece(canvas, grid, piece, Paint::of(Kind::T));
    tiles::draw_piece(canvas, grid, Piece { y: 1, ..piece }, Paint::Ghost(Kind::T));
    for y in [7, 5] {
        theme::icon(canvas, Icon::Down, grid.cell(piece.x, y).center(), MIST);
    }
    canvas.text(&text::PANEL_HOLD, basics::HOLD_CAPTION, BODY.centered());
    tiles::draw_preview(canvas, Kind::I, basics::HELD_PIECE, TileSize::Small, Paint::of(Kind::I));
    canvas.text(&text::HELP_BASICS_TWO_LINES, basics::LINES_CAPTION, BODY.color(ICE).centered());
}

fn draw_spin(canvas: &mut Canvas) {
    let stack = ["JJSS.....L", "JSS...ZLLL", "JIII.ZZOOI"];
    let turned = Piece { kind: Kind::T, facing: Facing::South, x: 4, y: 1 };
    let before = draw_example(canvas, spin::BEFORE, &stack);
    tiles::draw_piece(canvas, before, Piece { facing: Facing::East, ..turned }, Paint::of(Kind::T));
    let after = draw_example(canvas, spin::AFTER, &stack);
    tiles::draw_piece(canvas, after, turned, Paint::of(Kind::T));
    for filled_corner in [(3, 0), (5, 0), (3, 2)].map(|(x, y)| after.cell(x, y).center()) {
        canvas.disc(filled_corner, spin::MARK_RADIUS, VOID);
        theme::icon(canvas, Icon::Check, filled_corner, WHITE);
    }
    canvas.text(&text::HELP_SPIN_BEFORE, spin::BEFORE_CAPTION, BODY.centered());
    canvas.text(&text::HELP_SPIN_AFTER, spin::AFTER_CAPTION, BODY.color(PINK).centered());
}

fn draw_attack(canvas: &mut Canvas) {
    let rows_sent = [
        (text::HELP_ATTACK_DOUBLE, 1),
        (text::HELP_ATTACK_TRIPLE, 2),
        (text::HELP_ATTACK_QUAD, 4),
        (text::HELP_ATTACK_SPIN_SINGLE, 2),
        (text::HELP_ATTACK_SPIN_DOUBLE, 4),
        (text::HELP_ATTACK_SPIN_TRIPLE, 6),
    ];
    for (index, (clear, rows)) in (0..).zip(rows_sent) {
        let (line, grid) = (attack::line(index), attack::tiles(index));
        canvas.label(&clear, line, BODY);
        canvas.label(&rows.to_string(), line, BODY.color(WHITE).right());
        (0..rows).for_each(|x| tiles::draw_tile(canvas, grid.cell(x, 0), grid.size, Paint::of(Kind::Z)));
    }
    draw_example(canvas, attack::FIELD, &["..T....OO.", "JTTT.SSOOL", "###.######", "###.######", "#######.##"]);
    for row in 0..4 {
        canvas.fill(attack::garbage_mark(row), RED);
    }
}

fn draw_finesse(canvas: &mut Canvas) {
    let ways = [
        (finesse::TAPPING, "←  ←  ←", text::HELP_FINESSE_TAP_VERDICT, BLUSH),
        (finesse::SLIDING, text::HELP_FINESSE_SLIDE.as_str(), text::HELP_FINESSE_SLIDE_VERDICT, LIME),
    ];
    for (field, presses, verdict, color) in ways {
        let grid = draw_example(canvas, field, &[]);
        let start = Piece { y: 3, ..Piece::spawned(Kind::L) };
        tiles::draw_piece(canvas, grid, start, Paint::Ghost(Kind::L));
        tiles::draw_piece(canvas, grid, Piece { x: 1, y: 0, ..start }, Paint::of(Kind::L));
        canvas.text(presses, finesse::presses(field), BODY.color(WHITE).centered());
        canvas.text(&verdict, finesse::verdict(field), BODY.color(color).centered());
    }
}

fn draw_review(canvas: &mut Canvas) {
    let flat = Piece { y: 1, ..Piece::spawned(Kind::S) };
    let ways = [
        (finesse::TAPPING, Piece { x: 7, y: 2, ..flat }, review::PLAYED, BLUSH),
        (finesse::SLIDING, Piece { x: 4, ..flat }, review::BETTER, LIME),
    ];
    for (field, piece, verdict, color) in ways {
        let grid = draw_example(canvas, field, &["JOO..LLL..", "JOOIIIIZ.T"]);
        tiles::draw_piece(canvas, grid, piece, Paint::of(piece.kind));
        canvas.text(&verdict, finesse::verdict(field), BODY.color(color).centered());
    }
}

fn draw_practice(canvas: &mut Canvas) {
    let stack = ["##........", "#...######", "##.#######"];
    let painting = draw_example(canvas, spin::BEFORE, &stack);
    theme::focus(canvas, painting.cell(1, 2), GOLDS);
    let playing = draw_example(canvas, spin::AFTER, &stack);
    let piece = Piece { kind: Kind::T, facing: Facing::South, x: 2, y: 1 };
    tiles::draw_piece(canvas, playing, piece, Paint::of(Kind::T));
    canvas.text(&text::HELP_PRACTICE_PAINT, spin::BEFORE_CAPTION, BODY.color(GOLD).centered());
    canvas.text(&text::HELP_PRACTICE_TRY, spin::AFTER_CAPTION, BODY.centered());
}

fn draw_master(canvas: &mut Canvas) {
    let ways = [
        (finesse::TAPPING, ["LL......JJ", "LOO....SSJ", "LOOZZ.SSIJ"], 5, 1, text::HELP_MASTER_VALLEY, BLUSH),
        (finesse::SLIDING, ["....OO....", "..LLOOJJ..", "ZZLSSTTJI."], 4, 3, text::HELP_MASTER_HILL, LIME),
    ];
    for (field, stack, x, y, verdict, color) in ways {
        let grid = draw_example(canvas, field, &stack);
        tiles::draw_piece(canvas, grid, Piece { x, y, ..Piece::spawned(Kind::T) }, Paint::of(Kind::T));
        for (icon, dx) in [(Icon::Left, -2), (Icon::Right, 2)] {
            theme::icon(canvas, icon, grid.cell(x + dx, y + 1).center(), color);
        }
        canvas.text(&verdict, finesse::verdict(field), BODY.color(color).centered());
    }
}

fn draw_classic(canvas: &mut Canvas) {
    let clears =
        [text::HELP_CLASSIC_SINGLE, text::HELP_ATTACK_DOUBLE, text::HELP_ATTACK_TRIPLE, text::HELP_ATTACK_QUAD];
    for (lines, clear) in (1..).zip(clears) {
        let line = attack::line(lines.into());
        canvas.label(&clear, line, BODY);
        canvas.label(&thousands(classic::points(lines, 0)), line, BODY.color(WHITE).right());
    }
    canvas.label(&text::HELP_CLASSIC_POINTS, attack::line(0), BODY.color(ICE).centered());
    let grid = draw_example(canvas, attack::FIELD, &["JJJOOLLLS.", "ZZJOOLTSS.", "IZZJJTTTS.", "IOOJLLLZZ."]);
    tiles::draw_piece(canvas, grid, Piece { kind: Kind::I, facing: Facing::West, x: 9, y: 2 }, Paint::of(Kind::I));
}
