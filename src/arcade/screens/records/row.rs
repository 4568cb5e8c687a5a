//! One game's line in a top ten or among the recent games.

use super::{layout, scope::Scope, surround};
use crate::{
    raster::{Canvas, Point, Ramp, Rect, TextStyle, palette::*},
    rules::Ending,
    text::{Message, records as text},
    ui::{
        name,
        portrait::{Portrait, Size},
        theme::{self, BODY, Icon},
    },
};

/// Each column's left edge and width.
const LEAD: (i32, i32) = (2, 22);
const PORTRAIT: i32 = 28;
const NAME: (i32, i32) = (46, 108);
const DETAIL: (i32, i32) = (160, 72);
const DAY: (i32, i32) = (236, 68);
const TAG: i32 = 306;
const FIGURE: (i32, i32) = (386, 96);

const MEDALS: [Ramp; 3] = [GOLDS, Ramp::new(IRIS, MIST, CLOUD, WHITE), Ramp::new(WALNUT, RUST, TAN, PAPER)];

pub enum Lead {
    /// A place from 0, with a medal if it is high enough.
    Place(usize),
    /// The same, with never a medal.
    Rank(usize),
    Icon(Icon),
}

pub struct Row {
    pub lead: Lead,
    pub portrait: Option<Portrait>,
    pub name: String,
    /// Initials, or a mode.
    pub detail: String,
    pub day: String,
    /// Why it does not count as others do.
    pub tag: Option<Message>,
    pub is_assisted: bool,
    pub is_purist: bool,
    /// Won or lost, where the figure does not say.
    pub ending: Option<Message>,
    pub figure: String,
}

/// The inks of a line: for what matters, and for the rest.
fn draw_ground(canvas: &mut Canvas, scope: Scope, index: usize, has_focus: bool) -> (TextStyle, TextStyle) {
    let area = layout::row(index);
    if has_focus {
        canvas.fill(area, scope.info().accent.dark);
        surround::draw_focus(canvas, area, scope.info());
        return (BODY.color(WHITE), BODY.color(WHITE));
    }
    if index.is_multiple_of(2) {
        scope.tint(canvas, area);
    }
    (scope.body(), scope.quiet())
}

fn column(index: usize, (x, w): (i32, i32)) -> Rect {
    let area = layout::row(index);
    Rect { x: area.x + x, w, ..area }
}

pub fn draw(canvas: &mut Canvas, scope: Scope, index: usize, row: &Row, has_focus: bool) {
    let (strong, quiet) = draw_ground(canvas, scope, index, has_focus);
    let (lead, ink) = (column(index, LEAD), if has_focus { WHITE } else { scope.inks().heading });
    match row.lead {
        Lead::Place(place) if place < MEDALS.len() => draw_medal(canvas, place, lead.center()),
        Lead::Place(place) | Lead::Rank(place) => canvas.label(&(place + 1).to_string(), lead, quiet.centered()),
        Lead::Icon(icon) => theme::icon(canvas, icon, lead.center(), ink),
    }
    if let Some(portrait) = row.portrait {
        let at = layout::row(index).origin().offset(PORTRAIT, 4);
        canvas.fill_rounded(Rect::new(at.x, at.y, Size::Small.side(), Size::Small.side()).inset(-1), VOID);
        portrait.draw(canvas, at, Size::Small);
    }
    name::draw(canvas, &row.name, column(index, NAME), strong);
    name::draw(canvas, &row.detail, column(index, DETAIL), quiet);
    canvas.label(&row.day, column(index, DAY), quiet);
    if let Some(tag) = row.tag {
        let plate = column(index, (TAG, BODY.width(&tag) + 10));
        let plate = Rect { y: plate.y + 3, h: plate.h - 5, ..plate };
        canvas.fill_rounded(plate, SKY);
        canvas.fill_rounded(plate.inset(1), NAVY);
        canvas.label(&tag, plate, BODY.color(WHITE).centered());
    }
    if row.is_assisted {
        theme::icon(canvas, Icon::Bulb, column(index, (FIGURE.0 - 14, 12)).center(), ink);
    }
    if row.is_purist {
        theme::icon(canvas, Icon::Star, column(index, (FIGURE.0 - 26, 12)).center(), ink);
    }
    let style = if row.tag.is_some() { quiet } else { scope.heading().color(ink) };
    row.ending.iter().for_each(|ending| canvas.label(ending, column(index, FIGURE).offset(4, 0), strong));
    name::draw(canvas, &row.figure, column(index, FIGURE), style.right());
}

/// Gold, silver or bronze, for a `place` from 0 to 2.
pub fn draw_medal(canvas: &mut Canvas, place: usize, center: Point) {
    let metal = MEDALS[place];
    for (dy, radius, color) in [(0, 9, VOID), (0, 8, metal.dark), (-1, 7, metal.light), (0, 7, metal.base)] {
        canvas.disc(center.offset(0, dy), radius, color);
    }
    canvas.text(&(place + 1).to_string(), center.offset(1, -5), theme::HEADING.plain().color(COCOA).centered());
}

/// A line that says why a game cannot be shown.
pub fn draw_notice(canvas: &mut Canvas, scope: Scope, index: usize, icon: Icon, notice: &str, has_focus: bool) {
    let (_, quiet) = draw_ground(canvas, scope, index, has_focus);
    theme::icon(canvas, icon, column(index, LEAD).center(), if has_focus { WHITE } else { scope.inks().quiet });
    name::draw(canvas, notice, column(index, (PORTRAIT, FIGURE.0 + FIGURE.1 - PORTRAIT)), quiet);
}

/// What the bulb means, in the footer.
pub fn draw_assisted_legend(canvas: &mut Canvas, scope: Scope) {
    let footer = layout::FOOTER;
    theme::icon(canvas, Icon::Bulb, footer.origin().offset(13, 6), scope.inks().heading);
    canvas.label(&text::ASSISTED_LEGEND, footer.offset(PORTRAIT, 0), scope.quiet());
}

/// What the star means, in the middle of the footer.
pub fn draw_purist_legend(canvas: &mut Canvas, scope: Scope) {
    let place = layout::FOOTER.offset(DETAIL.0 + 24, 0);
    theme::icon(canvas, Icon::Star, place.origin().offset(0, 6), scope.inks().heading);
    canvas.label(&text::PURIST_LEGEND, place.offset(10, 0), scope.quiet());
}

pub fn word_for(ending: Ending) -> Message {
    match ending {
        Ending::Won => text::WON,
        Ending::Lost => text::LOST,
        Ending::Tied => text::DRAWN,
    }
}
