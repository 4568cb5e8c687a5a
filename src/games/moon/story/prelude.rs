//! What comes before a level's first card: the eclipsed Moon's entrance, or the lesson of a new idea.

use crate::{
    games::moon::{
        assets::{self, SOUNDS},
        layout::{card, stage, story as layout},
        sky,
        view::pieces,
        wording,
    },
    raster::{Canvas, Point, ease, palette::*},
    rules::moon::{Board, Idea, MASTER_LEVEL, Opponent, Round},
    text::{moon as moon_text, sky as text},
    ui::{
        Feedback, STAGE,
        theme::{self, BODY, HEADING, Look, TITLE},
    },
};

/// The Moon takes this long to cover the sun, and the whole entrance this long.
const TOTALITY: u32 = 90;
const ENTRANCE_TICKS: u32 = 400;
const JOLT_TICKS: u32 = 18;

pub enum Prelude {
    /// It ends by itself, or at a press.
    Entrance(Entrance),
    /// It waits for a press.
    Idea(Idea),
}

pub struct Entrance {
    level: u8,
    age: u32,
}

impl Prelude {
    pub fn of(round: &Round) -> Option<Self> {
        if let (Opponent::Voyage(_), 0) = (round.terms.opponent, round.moves()) {
            // A voyage brings each idea alone before it mixes them.
            let mut ideas = Idea::ALL.into_iter().filter(|&idea| round.board.has(idea));
            return ideas.next().filter(|_| ideas.next().is_none()).map(Self::Idea);
        }
        let (opponent @ Opponent::Level(level), 0) = (round.terms.opponent, round.moves()) else { return None };
        if sky::is_eclipsed(opponent) {
            return Some(Self::Entrance(Entrance { level, age: 0 }));
        }
        Idea::ALL.into_iter().find(|idea| idea.first_level() == level).map(Self::Idea)
    }

    /// Moves on, and says whether it is still showing.
    pub fn tick(&mut self, feedback: &mut Feedback) -> bool {
        let Self::Entrance(Entrance { age, .. }) = self else { return true };
        *age = if feedback.calm { TOTALITY.max(*age + 1) } else { *age + 1 };
        match *age {
            1 => feedback.play(SOUNDS.get("approach")),
            TOTALITY => {
                feedback.play(SOUNDS.get("totality"));
                feedback.rumble(255);
            }
            _ => {}
        }
        *age < ENTRANCE_TICKS
    }
}

impl Entrance {
    /// Covers the stage.
    pub fn draw(&self, is_calm: bool, canvas: &mut Canvas) {
        if self.age < TOTALITY && !is_calm {
            return self.draw_approach(canvas);
        }
        theme::scenery(canvas, &sky::ECLIPSE, STAGE);
        let since = self.age.saturating_sub(TOTALITY);
        let jolt = if since < JOLT_TICKS && !is_calm { stage::SHAKE[since as usize / 3] } else { 0 };
        canvas.sprite_centered(assets::GREAT_MOON.whole(), layout::GREAT_MOON.offset(2 * jolt, 0));
        let (title, line) = match self.level {
            MASTER_LEVEL => (text::FIRST_ENTRANCE, text::FIRST_ENTRANCE_LINE),
            _ => (text::LAST_ENTRANCE, text::LAST_ENTRANCE_LINE),
        };
        let level = moon_text::LevelHeading { level: self.level }.text();
        canvas.text(&level, layout::ENTRANCE_LEVEL, HEADING.color(BLUSH).centered());
        canvas.text(&title, layout::ENTRANCE_TITLE, TITLE.color(GOLD));
        theme::dialog(canvas, layout::ENTRANCE_PANEL, REDS);
        pieces::centred_lines(canvas, &line, layout::ENTRANCE_PANEL.inset(12), BODY.color(WHITE).centered());
    }

    fn draw_approach(&self, canvas: &mut Canvas) {
        let covered = ease::smooth(ease::progress(self.age, TOTALITY));
        let ground = NAVY.mix(VOID, ease::mix(0, 255, covered) as u8);
        canvas.fill(STAGE, ground);
        for (margin, color) in [(7, ORANGE), (3, GOLD), (0, CREAM)] {
            canvas.disc(layout::SUN, layout::SUN_RADIUS + margin, color);
        }
        canvas.disc(layout::SUN.offset(-ease::mix(layout::APPROACH, 0, covered), 0), layout::SUN_RADIUS + 2, VOID);
    }
}

/// Over the stage: an arrow at each place where the board has the idea, and its rule.
pub fn draw_idea(idea: Idea, board: &Board, canvas: &mut Canvas) {
    let over_star = |node: usize| card::lesson_arrow_tip(stage::star(board, node)).offset(0, 6);
    let over_link = |&[a, b]: &[usize; 2]| stage::link_middle(board, [a, b]).offset(0, -9);
    let tips: Vec<Point> = match idea {
        Idea::LaidCards => board.ideas.laid.iter().map(|&(node, _)| over_star(node)).collect(),
        Idea::DoubleStars => board.ideas.doubled.iter().map(|&node| over_star(node)).collect(),
        Idea::LateLinks => board.ideas.late.iter().map(over_link).collect(),
    };
    tips.into_iter().for_each(|tip| pieces::arrow(canvas, tip));
    theme::panel(canvas, layout::STRIP, GOLDS);
    canvas.text(&wording::idea(idea).title, layout::IDEA_TITLE, HEADING.color(GOLD));
    canvas.paragraph(&wording::idea(idea).detail, layout::IDEA_TEXT, BODY.color(WHITE));
    theme::button(canvas, layout::IDEA_BUTTON, &text::GO_ON, Look::Focused, VIOLETS);
}
