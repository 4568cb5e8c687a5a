//! The pages of the result, and the grid that is shared.

use std::iter::repeat;

use super::{
    Words,
    tiles::{self, Face},
    view::{Frame, SLIP_TEXT},
};
use crate::settings::Settings;
use crate::{
    games::{Game, Mode, RESULT_PAGE, Role, Tally, ViewOf},
    raster::{Canvas, Point, Ramp, Rect, palette::*},
    rules::{
        Rules,
        words::{
            Mark, Round, TRIES,
            coach::{Coach, Review},
        },
    },
    ui::{
        chart::{self, Bar},
        format, row_of,
        theme::{self, BODY, CAPTION, HEADING, Icon},
    },
};

const WORD: Rect = Rect::new(0, 0, 296, 52);
const MEANING: Rect = Rect::new(0, 58, WORD.w, 54);
const FIGURES: Rect = Rect::new(0, 120, WORD.w, 44);
const HINTS: Rect = Rect::new(0, 170, WORD.w, 30);
const STATISTICS: Rect = Rect::new(306, 0, RESULT_PAGE.w - 306, RESULT_PAGE.h);

/// The left edges of the coach's columns.
const GUESS_X: i32 = 7;
const COUNTS_X: i32 = 142;
const PICK_X: i32 = 224;
const SKILL_X: i32 = 296;
const LUCK_X: i32 = 350;
const VERDICT_X: i32 = 404;
const REVIEW_HEIGHT: i32 = 25;

pub fn draw_summary(view: &ViewOf<Words>, meaning: &str, canvas: &mut Canvas) {
    let round = view.rules;
    Frame::Chase.draw(canvas, Rect::around(WORD.center(), super::layout::board(round.answer().len()).w + 20, WORD.h));
    let face = Face::of(round.is_won().then_some(Mark::Exact), view.settings);
    tiles::draw_word(canvas, round.answer(), repeat(face), Point::new(WORD.center().x, WORD.y + 10));

    Frame::Slip.draw(canvas, MEANING);
    let text = MEANING.inset(8);
    let height = SLIP_TEXT.wrap(meaning, text.w).len() as i32 * SLIP_TEXT.line_height() - 2;
    canvas.paragraph(meaning, Rect::around(text.center(), text.w, height), SLIP_TEXT);

    let ticks = round.outcome().map_or(0, |outcome| outcome.ticks);
    let figures = [
        ("SCORE", format::thousands(round.score()), GOLD),
        ("TRIES", format!("{} / {TRIES}", tries(round)), WHITE),
        ("TIME", format::clock(ticks), WHITE),
    ];
    for (place, (caption, figure, color)) in row_of(figures.len(), FIGURES, WORD.w, 4).into_iter().zip(figures) {
        theme::well(canvas, place);
        theme::stat(canvas, place, caption, &figure, color);
    }

    let (hints, color) = match (round.is_meaning_shown(), round.place_shown()) {
        (false, _) => ("No hints".to_owned(), MIST),
        (true, None) => ("One hint: the meaning".to_owned(), GOLD),
        (true, Some(place)) => (format!("Two hints: the meaning and letter {}", place + 1), GOLD),
    };
    theme::well(canvas, HINTS);
    theme::icon(canvas, Icon::Bulb, HINTS.center().offset(-BODY.width(&hints) / 2 - 3, 0), color);
    canvas.label(&hints, HINTS.offset(8, 0), BODY.centered());
    draw_statistics(view, view.tally.unwrap_or(&Tally::default()), canvas);
}

fn tries(round: &Round) -> String {
    if round.is_won() { round.guesses().len().to_string() } else { "X".to_owned() }
}

fn draw_statistics(view: &ViewOf<Words>, tally: &Tally, canvas: &mut Canvas) {
    theme::well(canvas, STATISTICS);
    let inside = STATISTICS.inset(8);
    canvas.text(
        &Words::category(view.rules, view.mode).unwrap_or(view.mode.category()).title,
        Point::new(inside.center().x, inside.y),
        HEADING.centered(),
    );
    let count = |count: u32| format::thousands(count.into());
    let figures = [
        ("PLAYED", count(tally.played)),
        ("WON", format!("{}%", tally.win_percent())),
        ("STREAK", count(tally.streak)),
        ("BEST STREAK", count(tally.best_streak)),
    ];
    for (index, (caption, figure)) in (0..).zip(figures) {
        let place = Rect::new(inside.x + index % 2 * inside.w / 2, inside.y + 18 + index / 2 * 30, inside.w / 2, 26);
        theme::stat(canvas, place, caption, &figure, WHITE);
    }
    canvas.text("WINS BY GUESSES", Point::new(inside.x, inside.y + 86), CAPTION);
    let bar = |guesses: u32| Bar {
        label: guesses.to_string(),
        value: tally.histogram.get(&guesses).copied().unwrap_or(0).into(),
        ramp: if Words::tally_bucket(view.rules) == Some(guesses) { GREENS } else { SLATES },
    };
    chart::bars(canvas, Rect::new(inside.x, inside.y + 98, inside.w, 90), &Vec::from_iter((1..=TRIES as u32).map(bar)));
}

pub fn draw_coach(view: &ViewOf<Words>, coach: &Coach, canvas: &mut Canvas) {
    let headings =
        [(GUESS_X, "YOUR GUESS"), (COUNTS_X, "ANSWERS LEFT"), (PICK_X, "COACH"), (SKILL_X, "SKILL"), (LUCK_X, "LUCK")];
    for (x, heading) in headings {
        canvas.text(heading, Point::new(x, 2), CAPTION);
    }
    for row in 0..TRIES {
        let area = Rect::new(0, 14 + row as i32 * (REVIEW_HEIGHT + 1), RESULT_PAGE.w, REVIEW_HEIGHT);
        theme::well(canvas, area);
        if let Some(review) = coach.reviews().get(row) {
            tiles::draw_small_word(
                canvas,
                review.guess,
                &view.rules.marks(row),
                Point::new(GUESS_X, area.y + 5),
                view.settings,
            );
            draw_review(review, review.guess == view.rules.answer(), area, canvas);
        }
    }
    let key = "Skill is 100 for a guess as good as the coach's, and 0 for a wasted try.\n\
               Luck is how often other answers would have left you more to do: 50 is even.";
    canvas.paragraph(key, Rect::new(0, 177, RESULT_PAGE.w, 22), CAPTION.centered());
}

fn draw_review(review: &Review, is_win: bool, area: Rect, canvas: &mut Canvas) {
    let column = |x| Rect { x, ..area };
    let after = if is_win { "found".to_owned() } else { format::thousands(review.after as u64) };
    canvas.label(
        &format!("{} → {after}", format::thousands(review.before as u64)),
        column(COUNTS_X),
        BODY.color(WHITE),
    );
    draw_rating(review.luck, GOLDS, column(LUCK_X), canvas);
    let (Some(advice), Some(verdict)) = (review.advice, review.verdict()) else {
        return canvas.label("thinking…", column(PICK_X), BODY.color(MIST));
    };
    let color = if advice.guess == review.guess { LIME } else { CREAM };
    canvas.label(&advice.guess.to_string().to_uppercase(), column(PICK_X), BODY.color(color));
    draw_rating(advice.skill, GREENS, column(SKILL_X), canvas);
    canvas.label(verdict, column(VERDICT_X), BODY);
}

fn draw_rating(percent: u64, ramp: Ramp, area: Rect, canvas: &mut Canvas) {
    canvas.text(&percent.to_string(), area.origin().offset(1, 5), CAPTION.color(WHITE));
    let meter = Rect::new(area.x, area.y + 14, 44, 7);
    canvas.fill_rounded(meter.inset(-1), DUSK);
    theme::meter(canvas, meter, percent as f32 / 100.0, ramp);
}

/// The marks without the letters, under a line that names the deal.
pub fn share_text(round: &Round, mode: &Mode, seed: u64, settings: &Settings) -> String {
    let deal = match mode.role {
        Role::Daily => format!("{}-{:02}-{:02}", seed / 10_000, seed / 100 % 100, seed % 100),
        _ => format!("seed {seed}"),
    };
    let hints = "💡".repeat(usize::from(round.is_meaning_shown()) + usize::from(round.place_shown().is_some()));
    let heading = format!("Pentacade Words, {} {deal}: {}/{TRIES} {hints}", mode.title, tries(round));
    let square = |mark| Face::of(Some(mark), settings).square();
    let rows = (0..round.guesses().len()).map(|row| round.marks(row).into_iter().map(square).collect::<String>());
    format!("{}\n\n{}", heading.trim_end(), rows.collect::<Vec<_>>().join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::words::info::{CLASSIC, DAILY, HIGH_CONTRAST},
        raster::WIDTH,
        rules::words::{Action, Difficulty, LENGTHS, lexicon::Lexicon},
    };

    #[test]
    fn the_shared_grid_names_the_deal_and_no_letter() {
        let mut round = Round::new("owl".parse().unwrap(), Difficulty::Normal).unwrap();
        round.apply(&Action::Hint).unwrap();
        for guess in ["cow", "owl"] {
            guess.chars().map(Action::Type).chain([Action::Submit]).for_each(|key| drop(round.apply(&key)));
        }
        let mut settings = Settings::default();
        assert_eq!(
            share_text(&round, &CLASSIC, 7, &settings),
            "Pentacade Words, Classic seed 7: 2/6 💡\n\n⬛🟨🟨\n🟩🟩🟩"
        );
        settings.set(&HIGH_CONTRAST, 1);
        let daily = share_text(&round, &DAILY, 20_270_105, &settings);
        assert_eq!(daily, "Pentacade Words, Daily 2027-01-05: 2/6 💡\n\n⬛🟦🟦\n🟧🟧🟧");
    }

    #[test]
    fn every_meaning_is_whole_and_fits_the_hints_one_line_and_the_results_panel() {
        for (answer, meaning) in LENGTHS.flat_map(|length| Lexicon::of(length).entries()) {
            assert!(!meaning.contains("___"), "{answer} needs a meaning that does not name it");
            assert!(meaning.is_ascii() && SLIP_TEXT.width(meaning) < WIDTH - 40, "{answer}");
            assert!(SLIP_TEXT.wrap(meaning, MEANING.inset(8).w).len() <= 3, "{answer}");
        }
    }
}
