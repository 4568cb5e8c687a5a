//! The illustrated help.

use super::tiles::{self, Grid, Paint, Size};
use crate::{
    games::HelpPage,
    raster::{Canvas, Point, Rect, palette::*},
    rules::blocks::{Facing, Kind, Piece, stack::Stack},
    ui::theme::{self, BODY, CAPTION, Icon},
};

pub const PAGES: &[HelpPage] = &[
    HelpPage {
        title: crate::text::Message::todo("Fill the rows"),
        text: crate::text::Message::todo(
            "Move and turn the falling pieces. A full row clears, and the game ends if the stack reaches the top.\n\n\
               The outline shows where a piece will land. Once down, it can still be moved for half a second.\n\n\
               Hold puts a piece aside for later. With only two buttons, press both together.",
        ),
        picture: draw_basics,
    },
    HelpPage {
        title: crate::text::Message::todo("T-spins and chains"),
        text: crate::text::Message::todo(
            "Turn a T into a slot with three of its corners filled: that is a T-spin.\n\n\
               Quads and T-spins with no lesser clear between them are back to back, and score half as much \
               again. Clears by one piece after another make a combo.\n\n\
               Empty the whole field for a perfect clear. All points are multiplied by the level.",
        ),
        picture: draw_spin,
    },
    HelpPage {
        title: crate::text::Message::todo("Attack"),
        text: crate::text::Message::todo(
            "In a match, clears send rows of garbage to your rival. Back to back adds a row, long combos add up \
               to five, and a perfect clear adds ten.\n\n\
               The meter beside your field shows what is coming. Attack to cancel it, or it rises when a piece \
               clears nothing.\n\nThe first to win two rounds takes the match.",
        ),
        picture: draw_attack,
    },
    HelpPage {
        title: crate::text::Message::todo("Getting faster"),
        text: crate::text::Message::todo(
            "PPS is pieces a second, KPP keys a piece, and APM attack a minute.\n\n\
               A finesse fault is a piece that took more presses than it needed. Sliding to a wall counts as one.\n\n\
               Practise in Zen, which has undo and hints. With only two buttons, hold both down and push left \
               to undo, or right for a hint.",
        ),
        picture: draw_finesse,
    },
];

/// Draws a well `rows` high, with a stack in it.
fn example(canvas: &mut Canvas, corner: Point, size: Size, rows: i32, stack: &[&str]) -> Grid {
    let grid = Grid { corner, size };
    let field = Rect { y: corner.y - rows * size.side(), h: rows * size.side(), ..grid.row_area(0) };
    canvas.fill(Rect { y: field.y, h: field.h + 2, ..field.inset(-2) }, TEAL);
    canvas.fill(field, VOID);
    grid.stack(canvas, Stack::parse(stack).expect("the example is a stack").rows());
    grid
}

fn draw_basics(canvas: &mut Canvas) {
    let stack = ["J.......OO", "JJJS....OO", "LLLSS...ZZ", "LIIIIS.TTZ"];
    let grid = example(canvas, Point::new(62, 208), Size::Large, 13, &stack);
    let piece = Piece { kind: Kind::T, facing: Facing::South, x: 6, y: 10 };
    grid.piece(canvas, piece, Paint::of(Kind::T));
    grid.piece(canvas, Piece { y: 1, ..piece }, Paint::Ghost(Kind::T));
    for y in [7, 5] {
        theme::icon(canvas, Icon::Down, grid.cell(6, y).center(), MIST);
    }
    canvas.text("HOLD", Point::new(31, 16), CAPTION.centered());
    tiles::preview(canvas, Kind::I, Point::new(31, 36), Size::Small, Paint::of(Kind::I));
    canvas.text("2 LINES", Point::new(31, 189), CAPTION.color(ICE).centered());
}

fn draw_spin(canvas: &mut Canvas) {
    let stack = ["JJSS.....L", "JSS...ZLLL", "JIII.ZZOOI"];
    let slot = Piece { kind: Kind::T, facing: Facing::South, x: 4, y: 1 };
    for (bottom, facing) in [(88, Facing::East), (192, Facing::South)] {
        let grid = example(canvas, Point::new(40, bottom), Size::Large, 5, &stack);
        grid.piece(canvas, Piece { facing, ..slot }, Paint::of(Kind::T));
        if facing == slot.facing {
            for (x, y) in [(3, 0), (5, 0), (3, 2)] {
                canvas.disc(grid.cell(x, y).center(), 6, VOID);
                theme::icon(canvas, Icon::Check, grid.cell(x, y).center(), WHITE);
            }
        }
    }
    canvas.text("Drop it in, then turn", Point::new(115, 99), BODY.centered());
    canvas.text("T-spin double: 1,200", Point::new(115, 202), BODY.color(PINK).centered());
}

fn draw_attack(canvas: &mut Canvas) {
    let attacks =
        [("Double", 1), ("Triple", 2), ("Quad", 4), ("T-spin single", 2), ("T-spin double", 4), ("T-spin triple", 6)];
    for (index, (name, rows)) in (0..).zip(attacks) {
        let line = Rect::new(14, 8 + 19 * index, 202, 19);
        canvas.label(name, line, BODY);
        canvas.label(&rows.to_string(), line, BODY.color(WHITE).right());
        let grid = Grid { corner: Point::new(108, line.bottom() - 2), size: Size::Large };
        (0..rows).for_each(|x| grid.tile(canvas, x, 0, Paint::of(Kind::Z)));
    }
    let stack = ["..T....OO.", "JTTT.SSOOL", "###.######", "###.######", "#######.##"];
    let grid = example(canvas, Point::new(46, 210), Size::Large, 5, &stack);
    for y in 0..4 {
        canvas.fill(Rect { x: 34, w: 7, ..grid.cell(0, y) }.inset(1), RED);
    }
}

fn draw_finesse(canvas: &mut Canvas) {
    let ways = [(84, "←  ←  ←", "3 presses: a fault", BLUSH), (190, "hold ←", "1 press", LIME)];
    for (bottom, presses, verdict, color) in ways {
        let grid = example(canvas, Point::new(40, bottom), Size::Large, 5, &[]);
        let start = Piece { y: 3, ..Piece::spawned(Kind::L) };
        grid.piece(canvas, start, Paint::Ghost(Kind::L));
        grid.piece(canvas, Piece { x: 1, y: 0, ..start }, Paint::of(Kind::L));
        canvas.text(presses, Point::new(142, bottom - 22), BODY.color(WHITE).centered());
        canvas.text(verdict, Point::new(115, bottom + 9), BODY.color(color).centered());
    }
}
