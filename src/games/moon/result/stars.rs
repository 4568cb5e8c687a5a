//! A later page: the level's three stars, what each takes, and which this round has earned.

use crate::{
    games::{
        View,
        moon::{assets, layout::result::stars as layout, memory::Campaign, menu_cards::MENU, wording},
        page_board as board,
    },
    raster::{Canvas, palette::*},
    rules::moon::{
        Round,
        stars::{self, Star},
    },
    text::moon as text,
    ui::theme::{self, BODY, HEADING},
};

pub fn draw(view: &View<Round, Campaign>, level: u8, canvas: &mut Canvas) {
    board::caption(canvas, MENU.inks, &text::StarsTitle { level }.text(), &text::STARS_EXPLAINED);
    let (earned, before) = (stars::earned(view.rules), view.memory.stars(level));
    for (index, star) in Star::ALL.into_iter().enumerate() {
        let (row, is_held) = (layout::row(index), earned.has(star) || before.has(star));
        let (standing, ink) = match (before.has(star), earned.has(star)) {
            (true, _) => (text::STAR_HELD, CLOUD),
            (false, true) => (text::STAR_NEW, GOLD),
            (false, false) => (text::STAR_LACKING, MIST),
        };
        theme::panel(canvas, row, if is_held { GOLDS } else { SLATES });
        canvas.sprite_centered(assets::large_star(is_held), layout::star(row));
        canvas.label(&wording::star_task(level, star), layout::words(row), BODY.color(WHITE));
        canvas.label(&standing, layout::words(row), HEADING.color(ink).right());
    }
}
