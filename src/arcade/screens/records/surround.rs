//! What stands round every page: the tabs, the games' signs, the mode's card, the player's plate and the board.

use super::{
    layout::{self, BOARD, CARD, HEADING, HEADING_ARROWS, PLATE},
    scope::{Scope, Tab},
};
use crate::{
    arcade::{game_list::GameRef, seats::portrait_of, world::World},
    games::{Info, MENU_CARD, RECORDS_BOARD, RECORDS_PLATE},
    raster::{Canvas, Point, Ramp, Rect, palette::*},
    text::{Message, faces},
    ui::{
        name,
        portrait::Size,
        theme::{self, Icon, Look},
    },
};

const PIP_PITCH: i32 = 7;

pub fn draw_tabs(canvas: &mut Canvas, tabs: &[Tab], open: Tab, has_focus: bool, accent: Ramp, world: &World) {
    for (&tab, area) in tabs.iter().zip(layout::tabs(tabs.len())) {
        if tab == open {
            draw_tab(canvas, area, &tab.title(world), accent);
        } else {
            theme::button(canvas, area, &tab.title(world), Look::Normal, accent);
        }
        if tab == open && has_focus {
            theme::focus(canvas, area, accent);
        }
    }
}

/// The tab of the page that is open.
pub fn draw_tab(canvas: &mut Canvas, area: Rect, title: &str, accent: Ramp) {
    canvas.fill_rounded(area, VOID);
    canvas.fill_rounded(area.inset(1), accent.light);
    canvas.fill_rounded(area.inset(2), accent.dark);
    canvas.label(title, area, theme::HEADING.centered().shadow(accent.deep));
}

/// Only the chosen game's sign is lit.
pub fn draw_marquees(canvas: &mut Canvas, games: &[GameRef], chosen: usize, has_focus: bool) {
    for (index, (game, area)) in games.iter().zip(layout::marquees(games.len())).enumerate() {
        let (info, is_lit) = (game.info(), index == chosen);
        canvas.fill_rounded(area.inset(-2), VOID);
        canvas.outline(area.inset(-1), if is_lit { info.accent.light } else { DUSK });
        canvas.clipped(area).sprite(info.marquee.whole(), area.origin());
        if !is_lit {
            canvas.halve(area);
        } else if has_focus {
            theme::focus(canvas, area.inset(-2), info.accent);
        }
    }
}

/// The menu's card for the subject's mode.
pub fn draw_card(canvas: &mut Canvas, scope: Scope) {
    let menu = &scope.info().menu;
    let card = scope.info().card_of(scope.subject.mode).unwrap_or(0);
    draw_shadow(canvas, CARD);
    // The first face is Continue's.
    canvas.sprite(menu.faces.cell(MENU_CARD.w, MENU_CARD.h, card as i32 + 1, 0), CARD.origin());
    canvas.label(&scope.info().title, layout::CARD_TITLE, scope.heading().centered());
    name::draw(canvas, &scope.subject.title, layout::CARD_SUBTITLE, scope.body().centered());
}

/// Whoever is playing, over two figures of theirs.
pub fn draw_plate(canvas: &mut Canvas, scope: Scope, figures: [(Message, String); 2]) {
    let data = &scope.world.data;
    draw_shadow(canvas, PLATE);
    canvas.sprite(scope.info().menu.boards.part(RECORDS_PLATE), PLATE.origin());
    let (at, side) = (layout::PORTRAIT, Size::Large.side());
    canvas.fill_rounded(Rect::new(at.x, at.y, side, side).inset(-2), scope.info().accent.base);
    canvas.fill(Rect::new(at.x, at.y, side, side).inset(-1), VOID);
    portrait_of(data.person(), data).draw(canvas, at, Size::Large);
    let own_name = data.player(data.person()).map_or(faces::PORTRAIT_GUEST.as_str(), |player| player.name());
    name::draw(canvas, own_name, layout::NAME, scope.heading().centered());
    for (index, (caption, figure)) in figures.into_iter().enumerate() {
        let (at, style) = (layout::plate_figure(index), scope.body().centered());
        canvas.text(&caption, at, scope.quiet().centered());
        canvas.text(&style.shorten(&figure, layout::NAME.w), at.offset(0, 12), style);
    }
}

/// The board, headed by the subject.
pub fn draw_board(canvas: &mut Canvas, scope: Scope) {
    draw_shadow(canvas, BOARD);
    canvas.sprite(scope.info().menu.boards.part(RECORDS_BOARD), BOARD.origin());
    canvas.label(&scope.subject.title, HEADING, scope.heading().scale(2).centered());
    scope.rule(canvas, layout::RULE);
}

/// The arrows beside the heading, and a pip for each subject.
pub fn draw_subjects(canvas: &mut Canvas, info: &Info, chosen: usize, count: usize, has_focus: bool) {
    let inks = info.menu.inks;
    if count > 1 {
        for (area, icon) in HEADING_ARROWS.into_iter().zip([Icon::Left, Icon::Right]) {
            let look = if has_focus { info.accent } else { SLATES };
            canvas.fill_rounded(area.inset(3), look.deep);
            canvas.fill_rounded(area.inset(4), look.dark);
            theme::icon(canvas, icon, area.center(), WHITE);
        }
        // Those that would reach the arrow go on in further rows.
        let right = layout::HEADING_LINE.right();
        let rows = count.div_ceil(((right - HEADING.right()) / PIP_PITCH).max(1) as usize);
        let (in_row, top) = (count.div_ceil(rows), HEADING.center().y - PIP_PITCH * (rows as i32 - 1) / 2);
        for pip in 0..count {
            let (row, from_right) = ((pip / in_row) as i32, (in_row - pip % in_row) as i32);
            let at = Point::new(right - PIP_PITCH * from_right, top + PIP_PITCH * row);
            let (radius, color) = if pip == chosen { (2, inks.heading) } else { (1, inks.quiet) };
            canvas.disc(at, radius, color);
        }
    }
    if has_focus {
        draw_focus(canvas, HEADING.inset(-1), info);
    }
}

/// White brackets would be lost on paper.
pub fn draw_focus(canvas: &mut Canvas, area: Rect, info: &Info) {
    canvas.outline(area.inset(-1), info.menu.inks.body);
    canvas.outline(area, info.accent.base);
}

fn draw_shadow(canvas: &mut Canvas, area: Rect) {
    canvas.blend(Rect::new(area.x + 3, area.bottom() - 2, area.w - 3, 5), VOID, 120);
    canvas.blend(Rect::new(area.right(), area.y + 4, 2, area.h - 2), VOID, 120);
}
