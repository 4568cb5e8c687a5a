//! The later pages: the solution of a lost game, and a pencil for each recent game.

use super::picture;
use crate::{
    games::{
        Page, View, page_board as board,
        sudoku::{
            assets::{LATER_PAGE, PENCILS},
            layout::result as layout,
            menu_cards::MENU,
        },
    },
    raster::{Canvas, Rect, palette::*},
    rules::{Ending, Outcome, sudoku::Sudoku},
    text::{sudoku as text, sudoku_tools as tools},
    ui::{
        format,
        theme::{self, BODY, Icon},
    },
};

const CHARTED_GAMES: usize = 8;

pub fn of<'a>(view: &'a View<Sudoku>) -> Vec<Page<'a>> {
    let recent = view.tally.map_or(&[][..], |tally| &tally.recent);
    let charted = recent[recent.len().saturating_sub(CHARTED_GAMES)..].to_vec();
    let solution = Page::of(tools::PAGE_SOLUTION, view.rules.is_lost().then_some(view.rules), draw_solution);
    [solution, Page::comparing(text::PAGE_TIMES, charted, draw_times)]
        .into_iter()
        .flatten()
        .map(|page| page.on(&LATER_PAGE))
        .collect()
}

fn draw_solution(game: &Sudoku, canvas: &mut Canvas) {
    canvas.fill(layout::OVER_CHART, PAPER);
    let solution = game.solution().unwrap_or(game.entries());
    picture::draw_grid(game, solution, &mut canvas.shifted(layout::SOLUTION_ON_PAGE.x, layout::SOLUTION_ON_PAGE.y));
    canvas.paragraph(&tools::SOLUTION_EXPLAINED, layout::SOLUTION_KEY, BODY.color(MENU.inks.body));
}

/// A pencil's height is its speed, so that better is higher. A loss has a cross instead.
fn draw_times(recent: &[Outcome], canvas: &mut Canvas) {
    let time_of = |outcome: &Outcome| (outcome.ending == Ending::Won).then_some(outcome.ticks.max(1));
    let (fastest, inks) = (recent.iter().filter_map(time_of).min(), MENU.inks);
    board::caption(canvas, inks, &text::TimesTitle { games: recent.len() }.text(), &text::TIMES_EXPLAINED);
    canvas.fill(layout::FLOOR, inks.quiet);
    for (index, outcome) in recent.iter().enumerate() {
        let (ago, time) = (recent.len() - 1 - index, time_of(outcome));
        let speed = time.zip(fastest).map(|(ticks, fastest)| fastest as f32 / ticks as f32);
        let pencil = layout::pencil(index, recent.len(), speed);
        if time.is_some() {
            let sprite = PENCILS.part(Rect { x: i32::from(ago == 0) * pencil.w, y: 0, ..pencil });
            canvas.sprite(sprite, pencil.origin());
        } else {
            theme::icon(canvas, Icon::Cross, pencil.center(), CRIMSON);
        }
        if time.is_some() && time == fastest {
            theme::icon(canvas, Icon::Star, layout::star(pencil), CRIMSON);
        }
        let words = time.map_or(text::TIMES_LOST.into(), format::clock);
        let tag = layout::time(pencil, BODY.width(&words));
        canvas.fill(tag, PAPER);
        canvas.label(&words, tag, BODY.color(inks.body).centered());
        board::name_column(
            canvas,
            pencil,
            &text::TimesAgo { games: ago }.text(),
            if ago == 0 { NAVY } else { inks.quiet },
        );
    }
}
