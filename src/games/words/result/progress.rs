//! The later pages that look over many rounds: the trend of skill with the costliest habit, and each opener's record.

use super::{coach, owl};
use crate::{
    games::{
        Page,
        page_board::{self as board, Scale},
        words::{
            journal::{Journal, Opener},
            layout::coach as layout,
            menu_cards::MENU,
            view::tiles,
            wording::in_capitals,
        },
    },
    raster::{Canvas, Point, Rect, palette::*},
    text::{Message, words_coach as text},
    ui::{format, theme::BODY},
};

/// Fewer rounds than this show no trend, and are no record.
const FEWEST_ROUNDS: usize = 3;
/// The line is the mean of so many rounds.
const RUN: usize = 5;
const WIDEST_BAR: i32 = 24;

const HEADINGS: [(i32, Message); 5] = [
    (layout::GUESS_X, text::HEADING_OPENER),
    (layout::OPENER_COLUMNS_X[0], text::HEADING_PLAYED),
    (layout::OPENER_COLUMNS_X[1], text::HEADING_WON),
    (layout::OPENER_COLUMNS_X[2], text::HEADING_TRIES),
    (layout::LUCK_X, text::SKILL),
];

/// Which pages there are must not change as the coach thinks, so it goes by the rounds played, judged or not.
pub fn pages(journal: &Journal) -> [Option<Page<'_>>; 2] {
    let journal = Some(journal).filter(|journal| journal.rounds() >= FEWEST_ROUNDS);
    [
        Page::of(text::TREND_PAGE, journal, draw_trend),
        Page::of(text::OPENERS_PAGE, journal.filter(|journal| !journal.openers().is_empty()), draw_openers),
    ]
}

fn draw_trend(journal: &Journal, canvas: &mut Canvas) {
    let (skills, toll, scale) = (journal.skills(), journal.costliest_habit(), Scale::reaching(100, 25));
    let recent = |end: usize| {
        let run = &skills[end.saturating_sub(RUN)..end];
        run.iter().sum::<u64>() / run.len().max(1) as u64
    };
    let foot = toll.map_or(text::NO_HABIT.into(), |toll| {
        text::CostliestHabit { habit: toll.habit.words().0, guesses: toll.guesses, percent: toll.percent }.text()
    });
    board::caption(canvas, MENU.inks, &text::TREND_TITLE, &foot);
    scale.draw(canvas, MENU.inks, |skill| skill.to_string());
    let mut line = Vec::new();
    for (index, &skill) in skills.iter().enumerate() {
        let column = board::column(index, skills.len(), WIDEST_BAR, scale.height(skill));
        canvas.fill(
            Rect { w: column.w - 1 - column.w / 8, ..column },
            if index + 1 == skills.len() { GREEN } else { TAN },
        );
        line.push(Point::new(column.center().x - 1, board::CHART.bottom() - scale.height(recent(index + 1))));
    }
    line.windows(2).for_each(|ends| canvas.line(ends[0], ends[1], 2, CRIMSON));
    board::name_ends(canvas, MENU.inks, &text::OLDEST, &text::NEWEST);
    if !skills.is_empty() {
        let lately = text::Lately { rounds: skills.len().min(RUN), skill: recent(skills.len()) }.text();
        canvas.label(&lately, board::AXIS, BODY.color(CRIMSON).centered());
    }
    owl::say(canvas, &toll.map_or(text::OWL_NO_HABIT, |toll| toll.habit.words().1));
}

fn draw_openers(journal: &Journal, canvas: &mut Canvas) {
    let openers = journal.openers();
    let rows = openers.len().clamp(layout::FEWEST_ROWS, layout::MOST_ROWS);
    coach::draw_table(canvas, &HEADINGS, rows);
    for (index, opener) in openers.iter().take(rows).enumerate() {
        let line = layout::row(index, rows);
        tiles::draw_plain_word(canvas, opener.word, layout::guess(line));
        let [played, won] = [opener.played, opener.won].map(|rounds| format::thousands(rounds.into()));
        let tries = hundredths_of_tries(opener).map(|tries| format!("{}.{:02}", tries / 100, tries % 100));
        for (x, figure) in layout::OPENER_COLUMNS_X.into_iter().zip([played, won, tries.unwrap_or("–".into())]) {
            canvas.label(&figure, Rect { x, ..line }, BODY.color(COCOA));
        }
        opener.skill.into_iter().for_each(|skill| coach::draw_skill(skill, Rect { x: layout::LUCK_X, ..line }, canvas));
    }
    canvas.label(&text::OPENERS_EXPLAINED, layout::TOTALS.offset(0, 8), BODY.color(WALNUT).centered());
    let strongest = openers.iter().take(rows).rev().max_by_key(|opener| opener.skill);
    strongest
        .into_iter()
        .for_each(|opener| owl::say(canvas, &text::OwlOpener { word: in_capitals(opener.word) }.text()));
}

fn hundredths_of_tries(opener: &Opener) -> Option<u64> {
    (100 * u64::from(opener.tries) + u64::from(opener.won / 2)).checked_div(opener.won.into())
}
