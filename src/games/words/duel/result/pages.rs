//! The later pages: both boards of each round.

use crate::{
    games::{
        Page, SEAT_COLOURS, View,
        words::{
            assets::LATER_PAGE,
            duel::cues::Meanings,
            layout::{
                duel::{recap, small_row, small_slots},
                result::BUBBLE,
            },
            memory::Memory,
            result::owl,
            view::tiles,
            wording,
        },
    },
    raster::{Canvas, palette::*},
    rules::words::{
        Round, TRIES,
        duel::{Duel, ROUNDS, Verdict},
    },
    text::{Message, words_duel as text},
    ui::{
        name,
        theme::{self, BODY, HEADING, Icon},
    },
};

const TITLES: [Message; ROUNDS] = [text::PAGE_ROUND_ONE, text::PAGE_ROUND_TWO, text::PAGE_ROUND_THREE];

pub fn of<'a>(meanings: &'a Meanings, view: &'a View<Duel, Memory>) -> Vec<Page<'a>> {
    let page = |round: usize| {
        Page::of(TITLES[round], view.rules.finished_rounds().nth(round), move |(boards, verdict), canvas| {
            for (seat, board) in boards.iter().enumerate() {
                draw_side(seat, board, verdict, &meanings[round][seat], view, canvas);
            }
            let name = verdict.winner().map(|seat| name::fit(view.name_at(&view.rules.lineup(), seat), BUBBLE.w, BODY));
            owl::say(canvas, &name.map_or(text::OWL_DRAWN.into(), |name| text::OwlRoundWon { name }.text()));
        })
    };
    (0..ROUNDS).filter_map(page).map(|page| page.on(&LATER_PAGE)).collect()
}

fn draw_side(
    seat: usize,
    board: &Round,
    verdict: Verdict,
    meaning: &str,
    view: &View<Duel, Memory>,
    canvas: &mut Canvas,
) {
    let (at, ramp, lineup) = (recap(seat), SEAT_COLOURS[seat], view.rules.lineup());
    theme::panel(canvas, at.name, ramp);
    name::draw(canvas, view.name_at(&lineup, seat), at.name.inset(1), HEADING.color(ramp.light).centered());
    if verdict.winner() == Some(seat) {
        theme::icon(canvas, Icon::Star, at.star, GOLD);
    }
    for (row, &guess) in board.guesses().iter().enumerate() {
        tiles::draw_small_word(canvas, guess, &board.marks(row), small_row(at.board, row as i32), view.settings);
    }
    for row in board.guesses().len()..TRIES {
        small_slots(small_row(at.board, row as i32), board.answer().len()).for_each(|slot| canvas.outline(slot, DUSK));
    }
    canvas.label(&wording::in_capitals(board.answer()), at.answer, HEADING.color(COCOA).plain());
    let tries =
        if board.is_won() { text::FoundIn { tries: board.guesses().len() }.text() } else { text::NOT_FOUND.into() };
    canvas.label(&tries, at.tries, BODY.color(if board.is_won() { PINE } else { CRIMSON }));
    canvas.paragraph(meaning, at.meaning, BODY.color(WALNUT));
}
