//! The tags that say whose a menu or a setting is. Somebody who plays alone sees none.

use crate::{
    arcade::{data::Player, seats::portrait_of, world::World},
    raster::{Canvas, Point, Rect, TextStyle, palette::*},
    text::{faces as text, seats},
    ui::{
        name,
        portrait::Size,
        theme::{self, CAPTION, Icon},
    },
};

const HEIGHT: i32 = 18;
const WIDEST: i32 = 120;
/// From the tag's left edge to its name, and from the name to its right edge.
const MARGINS: (i32, i32) = (19, 6);
const STYLE: TextStyle = CAPTION.color(WHITE);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Everyone,
    /// Whoever is playing.
    Player,
}

/// Whoever is playing, if there is anyone else that it could be.
pub fn one_of_several(world: &World) -> Option<&Player> {
    world.data.player(world.data.person()).filter(|_| world.data.players().len() > 1)
}

/// In a match, even somebody who has the arcade to themselves has a guest.
fn could_be_anothers(world: &World) -> bool {
    one_of_several(world).is_some() || (world.seats.is_match() && !world.data.players().is_empty())
}

/// Puts the player's tag on the top edge of `window`, at the right, reaching no further left than `limit`.
pub fn draw_on(canvas: &mut Canvas, world: &World, window: Rect, limit: i32) {
    let end = Point::new(window.right() - 9, window.y + 1);
    draw(canvas, world, Owner::Player, end, WIDEST.min(end.x - limit - 2));
}

/// Brackets some `rows` to the left of a window that starts at `edge`, and tags them.
pub fn draw_beside(canvas: &mut Canvas, world: &World, owner: Owner, rows: Rect, edge: i32) {
    if !could_be_anothers(world) {
        return;
    }
    let bracket = Rect::new(edge - 9, rows.y + 2, 6, rows.h - 5);
    let color = if owner == Owner::Player { GOLD } else { MIST };
    canvas.clipped(Rect { w: bracket.w - 1, ..bracket }).outline(bracket, color);
    canvas.fill(Rect::new(bracket.x - 5, bracket.center().y, 5, 1), color);
    draw(canvas, world, owner, Point::new(bracket.x - 5, bracket.center().y), WIDEST);
}

/// The middle of the tag's right edge is at `end`.
fn draw(canvas: &mut Canvas, world: &World, owner: Owner, end: Point, widest: i32) {
    if !could_be_anothers(world) {
        return;
    }
    let person = world.data.owner_of_settings();
    let name = world.data.player(person).map_or(seats::GUEST.as_str(), Player::name);
    let (label, rim) = match owner {
        Owner::Everyone => (text::EVERYONE.into(), MIST),
        Owner::Player => (name::fit(name, widest - MARGINS.0 - MARGINS.1, STYLE), GOLD),
    };
    let width = MARGINS.0 + STYLE.width(&label) + MARGINS.1;
    let tag = Rect::new(end.x - width, end.y - HEIGHT / 2, width, HEIGHT);
    canvas.fill_rounded(tag.inset(-1), VOID);
    canvas.fill_rounded(tag, rim);
    canvas.fill_rounded(tag.inset(1), NIGHT);
    let picture = Rect::new(tag.x + 3, tag.y + 3, Size::Small.side(), Size::Small.side());
    match owner {
        Owner::Everyone => theme::icon(canvas, Icon::House, picture.center(), CLOUD),
        Owner::Player => portrait_of(person, &world.data).draw(canvas, picture.origin(), Size::Small),
    }
    canvas.label(&label, tag.offset(MARGINS.0, 1), STYLE);
}
