//! What stands where there are no records yet: a picture, a sentence, and a button that starts a game.

use super::{
    layout, row,
    scope::{Page, Scope, Target},
    surround,
};
use crate::{
    arcade::{data::Entry, screens::badges::Badge, seats::portrait_of},
    raster::{Canvas, Point, Rect, palette::*},
    text::records as text,
    ui::{
        portrait::{Portrait, Size},
        theme::{self, Icon, Look},
    },
};

/// Under more rows than this there is no room for one.
const MOST_ROWS: usize = 7;
/// The height of the sentence and the button, and of the picture over them.
const WORDS_HEIGHT: i32 = 44;
const PICTURE_HEIGHT: i32 = 104;

/// None if there is no room under the `rows`, or a cabinet does not offer the mode.
pub fn target(scope: Scope, rows: usize) -> Option<Target> {
    (rows <= MOST_ROWS && scope.world.offers(scope.info(), scope.subject.mode)).then_some(Target::Play { under: rows })
}

fn has_picture(rows: usize) -> bool {
    layout::under_rows(rows).h >= PICTURE_HEIGHT + WORDS_HEIGHT + 10
}

/// The middle of the top of the sentence.
fn sentence_place(rows: usize) -> Point {
    let picture = if has_picture(rows) { PICTURE_HEIGHT } else { 0 };
    layout::under_rows(rows).center().offset(0, (picture - WORDS_HEIGHT) / 2 + 4)
}

pub fn button(rows: usize) -> Rect {
    Rect::around(sentence_place(rows).offset(0, 30), 150, 23)
}

/// The picture and the sentence, under so many `rows`.
pub fn draw(canvas: &mut Canvas, scope: Scope, page: Page, rows: usize, sentence: &str) {
    if rows > MOST_ROWS {
        return;
    }
    let at = sentence_place(rows);
    canvas.text(sentence, at, scope.body().centered());
    if has_picture(rows) {
        let floor = at.offset(0, -12);
        match page {
            Page::TopTen => draw_podium(canvas, scope, floor),
            Page::Statistics => draw_stairs(canvas, scope, floor),
            Page::Recent => canvas.sprite_centered(scope.info().logo.whole(), floor.offset(0, -42)),
        }
    }
}

pub fn draw_button(canvas: &mut Canvas, scope: Scope, rows: usize, has_focus: bool) {
    let (label, accent) = (text::PlayMode { mode: scope.subject.mode.title }.text(), scope.info().accent);
    if has_focus {
        surround::draw_tab(canvas, button(rows), &label, accent);
        surround::draw_focus(canvas, button(rows).inset(-2), scope.info());
    } else {
        theme::button(canvas, button(rows), &label, Look::Normal, accent);
    }
}

/// Who stands on each step, from the top one down. An empty podium invites the player on to its top.
pub fn on_podium(scope: Scope) -> Vec<Portrait> {
    let (data, table) = (&scope.world.data, scope.table());
    let holder = |entry: &Entry| entry.player.and_then(|id| data.past_or_present(id));
    let portraits = table.iter().copied().filter(|entry| !entry.practice).map(holder);
    let holders = Vec::from_iter(portraits.map(|player| player.map_or(Portrait::GUEST, |player| player.portrait())));
    if table.is_empty() { vec![portrait_of(data.person(), data)] } else { holders }
}

fn draw_podium(canvas: &mut Canvas, scope: Scope, floor: Point) {
    let standing = on_podium(scope);
    for (place, (dx, height)) in [(0, 56), (-53, 42), (53, 32)].into_iter().enumerate() {
        let step = draw_step(canvas, scope, floor.offset(dx, 0), 54, height);
        row::draw_medal(canvas, place, step.center().offset(0, 2));
        if let Some(&portrait) = standing.get(place) {
            draw_player(canvas, portrait, step);
        }
    }
}

fn draw_stairs(canvas: &mut Canvas, scope: Scope, floor: Point) {
    let steps = [10, 22, 34, 48, 62, 78].into_iter().zip(0..);
    let steps: Vec<Rect> =
        steps.map(|(height, index)| draw_step(canvas, scope, floor.offset(index * 38 - 95, 0), 36, height)).collect();
    draw_player(canvas, portrait_of(scope.world.data.person(), &scope.world.data), steps[0]);
    if let Some(top) = steps.last() {
        Badge::Trophy.draw(canvas, Point::new(top.center().x, top.y - 10));
        theme::icon(canvas, Icon::Star, top.center(), GOLD);
    }
}

/// A block whose bottom has its middle at `floor`.
fn draw_step(canvas: &mut Canvas, scope: Scope, floor: Point, width: i32, height: i32) -> Rect {
    let (step, accent) = (Rect::new(floor.x - width / 2, floor.y - height, width, height), scope.info().accent);
    let face = step.inset(1);
    canvas.fill_rounded(step, VOID);
    canvas.fill(face, accent.dark);
    canvas.fill(Rect { x: face.right() - 3, w: 3, ..face }, accent.deep);
    canvas.fill(Rect { h: 4, ..face }, accent.base);
    canvas.fill(Rect { h: 1, ..face }, accent.light);
    step
}

fn draw_player(canvas: &mut Canvas, portrait: Portrait, step: Rect) {
    let side = Size::Large.side();
    let tile = Rect::new(step.center().x - side / 2, step.y - side, side, side);
    canvas.fill_rounded(tile.inset(-1), VOID);
    portrait.draw(canvas, tile.origin(), Size::Large);
}
