//! The words that were left before a guess, with their meanings: a few under the picture, and more on later sheets.

use crate::{
    games::words::{layout::review as layout, meaning::Meaning, wording},
    raster::{Canvas, Rect, palette::*},
    rules::words::{
        Round, Word,
        coach::{Row, Sight},
    },
    text::words_coach as text,
    ui::theme::{self, BODY, HEADING, Icon, LABEL},
};

/// Nobody reads thousands of words, and the sheets only turn one way.
const MOST_SHEETS: usize = 20;

struct Entry {
    word: Word,
    board: usize,
    /// Whether it fits this guess's marks too.
    survives: bool,
}

pub fn sheets(row: &Row) -> usize {
    (1 + row.before().saturating_sub(layout::entries(0)).div_ceil(layout::entries(1))).min(MOST_SHEETS)
}

/// Those that the guess left come first. Boards take turns, so that each has its likeliest near the top.
fn entries(row: &Row) -> impl Iterator<Item = Entry> {
    let of_kind = move |survives: bool| {
        let nth = move |sight: &Sight, rank: usize| {
            let (left, ruled_out) = sight.words.split_at(sight.after);
            Some(Entry { word: *if survives { left } else { ruled_out }.get(rank)?, board: sight.board, survives })
        };
        let longest = row.sights.iter().map(|sight| sight.words.len()).max().unwrap_or(0);
        (0..longest).flat_map(move |rank| row.sights.iter().filter_map(move |sight| nth(sight, rank)))
    };
    [true, false].into_iter().flat_map(of_kind)
}

pub fn draw(canvas: &mut Canvas, round: &Round, row: &Row, sheet: usize) {
    let (panel, heading) = (layout::list(sheet), layout::list_heading(sheet));
    theme::panel(canvas, panel, GREENS);
    let title = text::WordsLeft { before: row.before(), after: row.after() }.text();
    canvas.label(&title, heading, HEADING.color(GREENS.light));
    if sheets(row) > 1 {
        let place = text::Sheet { number: sheet + 1, count: sheets(row) }.text();
        canvas.label(&place, heading.offset(-theme::ICON_SIDE, 0), LABEL.color(CLOUD).right());
        theme::icon(canvas, Icon::Right, layout::list_arrow(sheet), CLOUD);
    }
    let earlier = (0..sheet).map(layout::entries).sum();
    for (index, entry) in entries(row).skip(earlier).take(layout::entries(sheet)).enumerate() {
        draw_entry(canvas, &entry, round, layout::entry(sheet, index));
    }
}

fn draw_entry(canvas: &mut Canvas, entry: &Entry, round: &Round, area: Rect) {
    let (icon, word, rest) = layout::parts_of_entry(area, entry.word.len());
    canvas.fill(Rect { h: 1, ..area }, DUSK);
    let (sign, color, ink) = if entry.survives { (Icon::Check, LIME, WHITE) } else { (Icon::Cross, MIST, CLOUD) };
    theme::icon(canvas, sign, icon, color);
    canvas.label(&wording::in_capitals(entry.word), word, BODY.color(ink));
    let meaning = if round.answers().count() > 1 {
        let (meaning, board) = layout::meaning_and_board(rest);
        canvas.label(&text::Board { board: entry.board + 1 }.text(), board, LABEL.right());
        meaning
    } else {
        rest
    };
    let said = Meaning::of_everyday(entry.word);
    match &BODY.wrap(&said, meaning.w)[..] {
        [line] => canvas.label(line, meaning, BODY),
        lines => lines.iter().zip(layout::two_lines(meaning)).for_each(|(line, place)| canvas.label(line, place, BODY)),
    }
}
