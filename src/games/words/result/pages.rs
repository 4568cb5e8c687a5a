//! The later pages: the coach's, the wins by their number of guesses, and the player's progress.

use super::{coach, owl, progress, summary::histogram_bar};
use crate::{
    games::{
        Page, Tally, View, page_board as board,
        words::{
            assets::LATER_PAGE,
            coaching::Coaching,
            info::categories,
            layout::result as layout,
            memory::Memory,
            menu_cards::MENU,
            view::tiles::{Face, Size},
        },
    },
    raster::{Canvas, palette::*},
    rules::words::{Mark, Round, TRIES},
    text::{words as text, words_coach},
    ui::{
        format,
        theme::{self, BODY, HEADING, Icon},
    },
};

pub fn of<'a>(coaching: &'a Coaching, view: &'a View<Round, Memory>) -> Vec<Page<'a>> {
    let pages = [
        Page::comparing(words_coach::COACH_PAGE, view.rules.guesses().to_vec(), |_, canvas| {
            coach::draw(coaching, view, canvas)
        }),
        Page::of(
            text::WINS_PAGE,
            view.tally.filter(|tally| tally.won > 1 && view.rules.tries().is_some()),
            |tally, canvas| draw_wins(tally, view, canvas),
        ),
    ];
    pages.into_iter().chain(progress::pages(coaching.journal())).flatten().map(|page| page.on(&LATER_PAGE)).collect()
}

/// A tile for each win, until a row is too short for that.
fn draw_wins(tally: &Tally, view: &View<Round, Memory>, canvas: &mut Canvas) {
    let (kind, now) =
        (categories::of(view.rules, view.mode).unwrap_or(view.mode.category()).title, histogram_bar(view.rules));
    let foot = if now.is_some() { text::WINS_EXPLAINED_AFTER_A_WIN } else { text::WINS_EXPLAINED };
    board::caption(canvas, MENU.inks, &text::WinsByGuesses { kind }.text(), &foot);
    let wins = |guesses| u64::from(tally.histogram.get(&guesses).copied().unwrap_or(0));
    // No win takes fewer guesses than there are words.
    let fewest = view.rules.answers().count() as u32;
    let usual = (fewest..fewest + TRIES as u32).rev().max_by_key(|&guesses| wins(guesses)).unwrap_or(1);
    for guesses in fewest..fewest + TRIES as u32 {
        let (row, is_now) = (layout::wins_row(guesses + 1 - fewest), now == Some(guesses));
        let tiles = (wins(guesses) * layout::MOST_WIN_TILES).div_ceil(wins(usual).max(layout::MOST_WIN_TILES)) as i32;
        let face = Face::of(Some(if is_now { Mark::Exact } else { Mark::Present }), view.settings);
        canvas.fill(row.rule, TAN);
        canvas.label(&text::WinsGuesses { guesses }.text(), row.label, BODY.color(COCOA));
        (0..tiles).for_each(|tile| face.draw(canvas, Size::Small, None, row.tile(tile)));
        canvas.text(&format::thousands(wins(guesses)), row.tile(tiles).offset(4, 2), HEADING.color(COCOA).plain());
        if is_now {
            theme::icon(canvas, Icon::Right, row.arrow, CRIMSON);
        }
    }
    owl::say(canvas, &text::OwlUsual { guesses: usual }.text());
}
