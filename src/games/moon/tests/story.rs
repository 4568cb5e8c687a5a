//! The campaign's pictures, and whether its lines fit.

use crate::{
    games::moon::{
        cues::speech::{AT_A_STEAL, GREETINGS, WELCOMES},
        layout::{map, stage, story},
        sky::{self, SKIES, SMALL_FIGURE},
        story::ending::{FIRST_ENDING, LAST_ENDING},
        view::{lesson::LESSONS, pieces},
        wording,
    },
    raster::{Color, Frame, Point, Rect, contrast, palette::NIGHT},
    rules::moon::{Idea, LEVELS, Phase, atlas, stars::Star},
    text::sky as text,
    ui::theme::{BODY, HEADING},
};

fn fits(text: &str, area: Rect) -> bool {
    BODY.wrap(text, area.w).len() as i32 * BODY.line_height() <= area.h + 2
}

#[test]
fn every_line_fits_its_place() {
    let farewells = SKIES.iter().flat_map(|sky| [sky.concession, sky.boast]);
    let others = [text::AT_A_TIE, text::ECLIPSE_BOAST, text::ECLIPSE_CONCESSION];
    let lines = GREETINGS.into_iter().chain(WELCOMES).chain(AT_A_STEAL.concat()).chain(farewells).chain(others);
    let above_the_button = Rect { h: stage::LESSON_BUTTON.y - stage::LESSON_TEXT.y, ..stage::LESSON_TEXT };
    let placed = lines
        .map(|line| (line, story::BUBBLE_TEXT))
        .chain(FIRST_ENDING.iter().chain(&LAST_ENDING).map(|page| (page.text, story::ENDING_TEXT)))
        .chain(Idea::ALL.map(|idea| (wording::idea(idea).detail, story::IDEA_TEXT)))
        .chain(
            [text::FIRST_ENTRANCE_LINE, text::LAST_ENTRANCE_LINE].map(|line| (line, story::ENTRANCE_PANEL.inset(12))),
        )
        .chain(LESSONS[..LESSONS.len() - 1].iter().map(|lesson| (lesson.comment, above_the_button)));
    let overflowing =
        Vec::from_iter(placed.filter(|(line, area)| !fits(line, *area)).map(|(line, _)| line.to_string()));
    assert_eq!(overflowing, [""; 0]);
}

#[test]
fn every_levels_name_and_tasks_fit_the_map_and_the_stage() {
    for level in 1..=LEVELS {
        assert!(HEADING.width(&wording::campaign_board_name(level)) <= map::NOTE.w, "level {level}");
        let widths = Star::ALL.map(|star| BODY.width(&wording::star_task(level, star)));
        assert!(widths.iter().all(|&width| width <= map::task(0).1.w), "level {level}: {widths:?}");
        assert!(
            widths.iter().sum::<i32>() + 3 * 16 + 2 * story::GOAL_GAP <= story::GOALS.w,
            "level {level}: {widths:?}"
        );
    }
}

#[test]
fn every_board_of_the_campaign_has_a_figure_of_its_own() {
    let figures = atlas::CAMPAIGN.iter().map(|sketch| sky::figure(&sketch.board()).unwrap().decoded().to_rgba());
    assert_eq!(std::collections::BTreeSet::from_iter(figures).len(), usize::from(LEVELS));
    assert!(sky::figure(&atlas::generate(1)).is_none());
    for level in 1..=LEVELS {
        let figure = sky::small_figure(level);
        assert_eq!([figure.width(), figure.height()], SMALL_FIGURE);
    }
}

#[test]
fn the_new_moon_stands_out_from_its_card() {
    let (mut frame, center) = (Frame::default(), Point::new(30, 30));
    pieces::unowned_card(&mut frame.canvas(), Phase::ALL[0], center);
    let light = |(dx, dy): (i32, i32)| contrast::luminance(Color(frame.pixels()[((30 + dy) * 640 + 30 + dx) as usize]));
    let square = (-13..13).flat_map(|dx| (-13..13).map(move |dy| (dx, dy)));
    let disc = Vec::from_iter(
        square.filter(|(dx, dy)| (2 * dx + 1) * (2 * dx + 1) + (2 * dy + 1) * (2 * dy + 1) < 655).map(light),
    );
    let ratio = (disc.iter().sum::<f32>() / disc.len() as f32 + 0.05) / (contrast::luminance(NIGHT) + 0.05);
    assert!(ratio >= 3.0, "{ratio}");
}
