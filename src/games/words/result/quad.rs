//! A quad's picture, and its page of meanings.

use super::owl;
use crate::{
    games::{
        Page, View, page_board,
        words::{
            assets::LATER_PAGE,
            layout::{quad as layout, result::MEANING_TEXT},
            meaning::Meaning,
            memory::Memory,
            menu_cards::MENU,
            view::{
                cards::PRINT,
                panels::draw_meaning,
                tiles::{Face, draw_word_on},
            },
            wording,
        },
    },
    raster::{Canvas, Point, palette::*},
    rules::words::{Mark, Round, Variant, Word},
    text::words_play as text,
};

pub fn draw_picture(meanings: &[Meaning], view: &View<Round, Memory>, canvas: &mut Canvas) {
    let round = view.rules;
    for (board, answer) in round.answers().enumerate() {
        draw_answer(answer, layout::result_word(board), view, canvas);
        canvas.text(&wording::try_that_found(round, answer), layout::result_tries(board), PRINT.color(CREAM));
        canvas.fill_rounded(layout::result_board(board), VOID);
        for row in 0..round.guesses().len() {
            for (place, mark) in round.marks_against(answer, row).into_iter().enumerate() {
                Face::of(Some(mark), view.settings).draw_pip(canvas, layout::result_pip(board, row, place));
            }
        }
    }
    let (board, answer) = hardest(round);
    let entry = text::WordAndMeaning { word: wording::in_capitals(answer), meaning: &*meanings[board] };
    draw_meaning(canvas, &entry.text(), MEANING_TEXT);
}

pub fn meanings_page<'a>(meanings: &'a [Meaning], view: &'a View<Round, Memory>) -> Option<Page<'a>> {
    let shown = matches!(view.rules.variant(), Variant::Quad { .. }).then_some(meanings);
    let page = Page::of(text::MEANINGS_PAGE, shown, |meanings, canvas| draw_meanings(meanings, view, canvas))?;
    Some(page.on(&LATER_PAGE))
}

fn draw_meanings(meanings: &[Meaning], view: &View<Round, Memory>, canvas: &mut Canvas) {
    page_board::caption(canvas, MENU.inks, &text::MEANINGS_TITLE, "");
    for (board, (answer, meaning)) in view.rules.answers().zip(meanings).enumerate() {
        let (word, area, rule) = layout::entry(board);
        draw_answer(answer, word, view, canvas);
        draw_meaning(canvas, meaning, area);
        canvas.fill(rule, TAN);
    }
    owl::say(canvas, &text::OwlHardest { word: wording::in_capitals(hardest(view.rules).1) }.text());
}

/// A word that was missed, or else the last to be found, with its board.
fn hardest(round: &Round) -> (usize, Word) {
    let boards = round.answers().enumerate();
    boards.max_by_key(|&(_, answer)| round.row_of(answer).unwrap_or(usize::MAX)).unwrap_or_default()
}

fn draw_answer(answer: Word, at: Point, view: &View<Round, Memory>, canvas: &mut Canvas) {
    let face = Face::of(view.rules.row_of(answer).map(|_| Mark::Exact), view.settings);
    draw_word_on(canvas, answer, face, at);
}
