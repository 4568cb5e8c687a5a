//! The board itself, and what is written along its top.

use jiff::civil::Date;

use super::{dates, layout};
use crate::{
    arcade::{
        screens::{badges::Badge, name_tag::one_of_several, players::draw_framed},
        world::World,
    },
    games::Streak,
    raster::{Canvas, Color, Font, Point, Rect, Sheet, TextStyle, palette::*, sheet},
    text::today as text,
    ui::theme::{self, BODY, HEADING, TITLE},
};

static BOARD: Sheet = sheet!("console/board.png");
static LEAF: Sheet = sheet!("console/leaf.png");

pub fn draw_board(title: &str, covered: &[Rect], canvas: &mut Canvas) {
    theme::scenery_around(canvas, &BOARD, covered);
    canvas.label(title, layout::TITLE, TITLE.color(CREAM).outline(VOID));
}

/// One sentence, on a plate as wide as it needs.
pub fn draw_plate(sentence: &str, ink: Color, canvas: &mut Canvas) {
    let plate = Rect::around(layout::PLATE, BODY.width(sentence) + 16, 16);
    for (inset, color) in [(-1, VOID), (0, ORANGE), (1, NIGHT)] {
        canvas.fill_rounded(plate.inset(inset), color);
    }
    canvas.label(sentence, plate, BODY.color(ink).centered());
}

pub fn draw_date(date: Date, canvas: &mut Canvas) {
    canvas.sprite(LEAF.whole(), layout::LEAF);
    let number = layout::DAY_NUMBER.offset(layout::LEAF.x, layout::LEAF.y);
    canvas.label(&date.day().to_string(), number, TextStyle::new(Font::Bold, COCOA).centered());
    draw_lines(&dates::weekday(date.weekday()), &dates::month(date), layout::DATE, [HEADING, BODY], canvas);
}

/// With the portrait of whose it is, if it could be another's.
pub fn draw_streak(streak: Streak, world: &World, canvas: &mut Canvas) {
    let player = one_of_several(world);
    player.iter().for_each(|player| draw_framed(canvas, player.portrait(), layout::PORTRAIT.origin()));
    let canvas = &mut canvas.shifted(if player.is_some() { 0 } else { layout::PORTRAIT.w + 6 }, 0);
    Badge::Flame.draw(canvas, layout::FLAME);
    let best = if streak.best > 0 { text::BestStreak { days: streak.best }.text() } else { text::START_ONE.into() };
    let styles = [HEADING.color(GOLD).right(), BODY.right()];
    draw_lines(&text::Streak { days: streak.now }.text(), &best, layout::STREAK, styles, canvas);
}

pub fn draw_lines(first: &str, second: &str, at: Point, [upper, lower]: [TextStyle; 2], canvas: &mut Canvas) {
    canvas.text(first, at, upper.outline(VOID));
    canvas.text(second, at.offset(0, layout::SECOND_LINE), lower.outline(VOID));
}
