//! Each game's table of cards is complete, and its words fit.

use super::super::layout::{self, BLURB, CHOICES, PANEL, SUBTITLE, TITLE};
use crate::{
    arcade::game_list::GAMES,
    games::{Info, MENU_CARD, MENU_PANEL},
    raster::SCREEN,
    settings::Kind,
    ui::theme::{BODY, HEADING},
};

/// With Continue.
const MOST_CARDS: usize = 6;

fn games() -> impl Iterator<Item = &'static Info> {
    GAMES.iter().map(|game| game.info())
}

#[test]
fn every_mode_is_on_exactly_one_card() {
    for game in games() {
        let mut on_cards: Vec<&str> = game.menu.cards.iter().flat_map(|card| card.modes).copied().collect();
        let variants = game.modes.iter().flat_map(|mode| mode.variants.iter().filter(|&&id| id != mode.id));
        on_cards.extend(variants);
        let mut modes: Vec<&str> = game.modes.iter().map(|mode| mode.id).collect();
        on_cards.sort_unstable();
        modes.sort_unstable();
        assert_eq!(on_cards, modes, "{}", game.id);
    }
}

#[test]
fn a_row_has_at_most_six_cards_each_with_a_face() {
    for game in games() {
        let (count, faces, panel) = (game.menu.cards.len() + 1, game.menu.faces.whole(), game.menu.panel.whole());
        assert!(count <= MOST_CARDS, "{}", game.id);
        assert_eq!((faces.width(), faces.height()), (count as i32 * MENU_CARD.w, MENU_CARD.h), "{}", game.id);
        assert_eq!((panel.width(), panel.height()), (MENU_PANEL.w, MENU_PANEL.h), "{}", game.id);
    }
    assert!(layout::cards(MOST_CARDS).iter().all(|card| card.intersect(SCREEN).w == MENU_CARD.w));
}

#[test]
fn titles_blurbs_and_options_fit_their_places() {
    for game in games() {
        for card in game.menu.cards {
            assert!(HEADING.width(&card.title) <= TITLE.w, "{}", card.title);
        }
        for mode in game.modes {
            assert!(BODY.width(&mode.title) <= SUBTITLE.w, "{}", mode.title);
            let room = if mode.options.is_empty() { CHOICES.h } else { BLURB.h };
            assert!(BODY.wrap(&mode.blurb, BLURB.w).len() as i32 * BODY.line_height() <= room, "{}", mode.blurb);
            for (index, option) in mode.options.iter().enumerate() {
                let row = layout::option(index);
                assert!(row.bottom() < PANEL.bottom(), "{} has too many options", mode.id);
                assert!(BODY.width(&option.label) < layout::value_of(row).x - row.x - 4, "{}", option.label);
                option.helps().for_each(|help| assert!(BODY.width(&help) <= BLURB.w, "{help}"));
                if let Kind::Choice(choices) = option.kind {
                    let room = layout::value_of(row).w - 30;
                    assert!(choices.iter().all(|choice| BODY.width(&choice.label) <= room), "{}", option.id);
                }
            }
        }
    }
}

#[test]
fn a_long_list_of_modes_shows_the_chosen_one_inside_its_column() {
    for (count, chosen) in (1..=12).flat_map(|count| (0..count).map(move |chosen| (count, chosen))) {
        let rows: Vec<_> = layout::choices(count, chosen).collect();
        assert!(rows.iter().any(|&(index, _)| index == chosen), "{chosen} of {count}");
        assert!(rows.iter().all(|&(index, row)| index < count && row.intersect(CHOICES) == row), "{chosen} of {count}");
    }
}
