//! Draws the card left of the paper: the mode, the figures so far, and a remark.

use super::parts;
use crate::{
    games::{
        Ranking, View, event,
        sudoku::{
            assets::Plate,
            controls::selection::{Pen, Selection, Spotlight},
            info::{
                modes,
                settings::{DIGIT_FIRST, TIMER},
            },
            layout::status as layout,
            wording,
        },
    },
    raster::{Canvas, Font, TextStyle, palette::*},
    rules::{
        Rules,
        sudoku::{Cells, Checking, LIVES, Rating, Sudoku},
    },
    text::{Message, sudoku as text, sudoku_tools as tools},
    ui::{
        format,
        theme::{self, Icon},
    },
};

const HEADING: TextStyle = TextStyle::new(Font::Bold, RUST);
const LARGE_FIGURE: TextStyle = TextStyle::new(Font::Large, COCOA);
const CAPTION: TextStyle = TextStyle::new(Font::Body, WALNUT);
const FIGURE: TextStyle = CAPTION.color(COCOA).right();

pub fn draw_blank(canvas: &mut Canvas) {
    parts::plate(canvas, Plate::Card, layout::CARD);
}

/// A `remark` takes the place of the usual line at the foot of the card.
pub fn draw(selection: &Selection, remark: Option<&str>, view: &View<Sudoku>, canvas: &mut Canvas) {
    let game = view.rules;
    canvas.label(&view.mode.title, layout::HEADING, HEADING);
    canvas.fill(layout::HEADING_RULE, TAN);
    let (foot, usual) = match game.rating() {
        Some(rating) => {
            draw_timer(view, canvas);
            draw_mistakes(game, canvas);
            draw_progress(game, canvas);
            canvas.fill(layout::REMARK_RULE, TAN);
            (layout::REMARK, tool_remark(selection, view).map_or_else(|| usual_remark(rating, view), String::from))
        }
        None => {
            let count = (Cells::ALL - game.entries().blanks()).size();
            canvas.label(&text::StatusGivens { count }.text(), layout::GIVENS, LARGE_FIGURE);
            let advice = if view.has_clipboard { text::STATUS_SET_UP } else { text::STATUS_SET_UP_WITHOUT_CLIPBOARD };
            (layout::SET_UP_REMARK, advice.into())
        }
    };
    let height = match remark {
        Some(remark) => canvas.paragraph(remark, foot, CAPTION.color(CRIMSON)),
        None => canvas.paragraph(&usual, foot, CAPTION),
    };
    // A long remark needs its line.
    if game.rating().is_some_and(wording::is_worth_a_number) && foot.y + height <= layout::DIFFICULTY.y {
        canvas.label(&text::STATUS_DIFFICULTY, layout::DIFFICULTY, CAPTION);
        canvas.label(&wording::rating(game), layout::DIFFICULTY, FIGURE);
    }
}

/// What the tool in hand does, or what keeps a full grid from being solved.
fn tool_remark(selection: &Selection, view: &View<Sudoku>) -> Option<Message> {
    let game = view.rules;
    Some(match (selection.spotlight, selection.pen) {
        _ if game.outcome().is_some() => return None,
        (Spotlight::Waiting, _) => tools::STATUS_LOCK_WAITING,
        _ if game.is_purist() && game.entries().blanks().is_none() => tools::STATUS_FULL_BUT_WRONG,
        (_, Pen::Pencil) => text::STATUS_NOTES_ON,
        (_, Pen::Corner) => tools::STATUS_CORNER,
        (_, Pen::Crayon) => tools::STATUS_CRAYON,
        (_, Pen::Link { .. }) if selection.link_start.is_none() => tools::STATUS_LINK_START,
        (_, Pen::Link { .. }) => tools::STATUS_LINK_END,
        _ if selection.cells().size() > 1 => tools::STATUS_SEVERAL,
        (Spotlight::Pairs, _) => tools::STATUS_PAIRS,
        (Spotlight::Digit(_), _) => tools::STATUS_LOCKED,
        _ if selection.is_toolbox_open => tools::STATUS_TOOLBOX,
        _ if view.settings.is_on(&DIGIT_FIRST) && selection.digit.is_none() => tools::STATUS_DIGIT_FIRST,
        _ => return None,
    })
}

fn usual_remark(rating: Rating, view: &View<Sudoku>) -> String {
    match (view.mode.ranking, rating.grade(), view.best) {
        (Ranking::Unranked, Some(grade), _) => text::StatusGraded { grade: modes::of(grade).title }.text(),
        (Ranking::Unranked, None, _) => text::STATUS_BEYOND_HINTS.into(),
        (_, _, Some(ticks)) => text::StatusBestTime { time: format::clock(ticks as u32) }.text(),
        (_, _, None) => view.mode.blurb.into(),
    }
}

fn draw_timer(view: &View<Sudoku>, canvas: &mut Canvas) {
    let large = TextStyle::new(Font::Bold, COCOA).centered();
    if event::is_heat(view.mode) {
        // A heat has the Pentathlon's clock.
        let count = view.rules.right_entries().blanks().size();
        canvas.label(&text::EventToGo { count }.text(), layout::TIMER, large.scale(2));
    } else if view.settings.is_on(&TIMER) {
        let time = format::clock(view.rules.ticks());
        let scale = if time.len() <= "0:00:00".len() { 2 } else { 1 };
        canvas.label(&time, layout::TIMER, large.scale(scale));
    } else {
        theme::icon(canvas, Icon::Clock, layout::TIMER.center(), TAN);
    }
}

fn draw_mistakes(game: &Sudoku, canvas: &mut Canvas) {
    if game.is_purist() {
        let checking =
            if game.checking() == Checking::Clashes { tools::CHECKING_CLASHES } else { tools::CHECKING_WHEN_FULL };
        canvas.label(&tools::SETTING_CHECKING, layout::MISTAKES, CAPTION);
        return canvas.label(&checking, layout::MISTAKES, FIGURE);
    }
    let count = game.mistakes().len() as u32;
    canvas.label(&text::STATUS_MISTAKES, layout::MISTAKES, CAPTION);
    if !game.is_strict() {
        return canvas.label(&text::StatusMistakesRelaxed { count }.text(), layout::MISTAKES, FIGURE);
    }
    for index in 0..LIVES {
        let square = layout::mistake(index);
        canvas.outline(square, TAN);
        if index < count {
            canvas.fill(square, CRIMSON);
            theme::icon(canvas, Icon::Cross, square.center(), WHITE);
        }
    }
}

fn draw_progress(game: &Sudoku, canvas: &mut Canvas) {
    let blanks = game.givens().blanks().size();
    let solved = if game.is_purist() { blanks - game.entries().blanks().size() } else { game.cells_done() };
    canvas.label(&if game.is_purist() { tools::STATUS_FILLED } else { text::STATUS_SOLVED }, layout::SOLVED, CAPTION);
    canvas.label(&text::StatusSolvedCount { solved, blanks }.text(), layout::SOLVED, FIGURE);
    theme::meter(canvas, layout::SOLVED_METER, solved as f32 / blanks as f32, ORANGES);
}
