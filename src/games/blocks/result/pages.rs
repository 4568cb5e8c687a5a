//! The later pages: a sprint's splits, and the chart of pace. Their bars are built of tiles.

use crate::{
    games::{
        Page, View,
        blocks::{
            assets::LATER_PAGE,
            info::settings::shows_readouts,
            layout::{grid::TileSize, result as layout},
            memory::Memory,
            menu_cards::MENU,
            view::tiles::{Paint, draw_tile},
            wording,
        },
        page_board::{self as board, Scale},
    },
    raster::{Canvas, Rect},
    rules::blocks::{Blocks, Goal, Kind, master, terms::LINES_A_LEVEL},
    text::{blocks as text, result},
    ui::{
        format, name,
        theme::{BODY, FIGURE},
    },
};

/// The bars' tiles take turns through these. The first two are also the colours of a match's sides.
const COLOURS: [Kind; 7] = [Kind::I, Kind::L, Kind::T, Kind::S, Kind::O, Kind::Z, Kind::J];
const MOST_TOWERS: usize = 16;

pub fn of<'a>(view: &'a View<Blocks, Memory>) -> Vec<Page<'a>> {
    let game = view.rules;
    let is_wanted = shows_readouts(game.terms().goal, view.mode, view.settings);
    let pace = if is_wanted { game.players()[0].figures.pace(game.ticks()) } else { Vec::new() };
    let pages = [
        Page::comparing(text::PAGE_SPLITS, game.splits().to_vec(), |splits, canvas| draw_splits(splits, view, canvas)),
        Page::comparing(text::PAGE_PACE, pace, |_, canvas| draw_pace(view, canvas)),
    ];
    pages.into_iter().flatten().map(|page| page.on(&LATER_PAGE)).collect()
}

/// A seat's pace in hundredths of a piece a second, averaged down to a few towers.
fn towers(game: &Blocks, seat: usize) -> Vec<u64> {
    let pace = game.players()[seat].figures.pace(game.ticks());
    let stretches = pace.chunks(pace.len().div_ceil(MOST_TOWERS).max(1));
    stretches.map(|stretch| stretch.iter().sum::<u64>() / stretch.len() as u64).collect()
}

fn draw_pace(view: &View<Blocks, Memory>, canvas: &mut Canvas) {
    let (game, seats) = (view.rules, view.rules.players().len());
    let paces = Vec::from_iter((0..seats).map(|seat| towers(game, seat)));
    let scale = Scale::reaching(paces.iter().flatten().copied().fold(100, u64::max), 10);
    board::caption(canvas, MENU.inks, &text::FIGURE_SPEED, &text::PACE_EXPLAINED);
    board::name_ends(canvas, MENU.inks, &result::CHART_START, &result::CHART_END);
    scale.draw(canvas, MENU.inks, |pace| format!("{}.{}", pace / 100, pace / 10 % 10));
    for (seat, towers) in paces.iter().enumerate() {
        for (index, &pace) in towers.iter().enumerate() {
            let kind = COLOURS[if seats > 1 { seat } else { index % COLOURS.len() }];
            draw_bar(
                canvas,
                layout::tower(index, towers.len(), seat, seats, scale.height(pace)),
                TileSize::Small,
                kind,
            );
        }
        if seats > 1 {
            let [tile, label] = board::key(seat, seats);
            draw_bar(canvas, tile, TileSize::Small, COLOURS[seat]);
            name::draw(canvas, wording::player_name(view, seat), label, BODY.color(MENU.inks.body));
        }
    }
}

/// Tiles from the top right of `area`, so that the end of a bar is a whole one.
fn draw_bar(canvas: &mut Canvas, area: Rect, size: TileSize, kind: Kind) {
    let (canvas, side) = (&mut canvas.clipped(area), size.side());
    for y in (area.y..area.bottom()).step_by(side as usize) {
        for right in (area.x + 1..=area.right()).rev().step_by(side as usize) {
            draw_tile(canvas, Rect::new(right - side, y, side, side), size, Paint::of(kind));
        }
    }
}

/// A row for each ten lines or each section, with a bar as long as they took.
fn draw_splits(splits: &[u32], view: &View<Blocks, Memory>, canvas: &mut Canvas) {
    let took = |index: usize| splits[index].saturating_sub(index.checked_sub(1).map_or(0, |before| splits[before]));
    let longest = (0..splits.len()).map(took).fold(1, u32::max);
    let terms = view.rules.terms();
    let (title, foot) = match view.memory.best_split(terms, 0) {
        _ if terms.goal == Goal::Master => (text::SECTIONS_TITLE, text::SECTIONS_EXPLAINED),
        Some(_) => (text::SPLITS_TITLE, text::SPLITS_AGAINST_BEST),
        None => (text::SPLITS_TITLE, text::SPLITS_EXPLAINED),
    };
    board::caption(canvas, MENU.inks, &title, &foot);
    for (index, &ticks) in splits.iter().enumerate() {
        let row = layout::split_row(index, splits.len());
        let lines = match terms.goal {
            Goal::Master => master::next_stop(index as u32 * master::SECTION).to_string(),
            _ => text::SplitLines { lines: (index as u32 + 1) * LINES_A_LEVEL }.text(),
        };
        canvas.label(&lines, row.lines, BODY.color(MENU.inks.body));
        canvas.label(&format::stopwatch(ticks), row.time, FIGURE.right());
        let length = (i64::from(row.bar.w) * i64::from(took(index)) / i64::from(longest)) as i32;
        let bar = Rect { w: length, ..row.bar };
        draw_bar(canvas, bar, row.size, COLOURS[index % COLOURS.len()]);
        canvas.label(&format::seconds_each(took(index), 1), layout::after_bar(bar), BODY.color(MENU.inks.body));
        if let Some((difference, color)) = wording::split_against_best(view, index) {
            canvas.label(&difference, row.against_best, FIGURE.color(color).right());
        }
    }
}
