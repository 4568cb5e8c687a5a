//! The endings of levels 10 and 30: the figures that were won come out, and the Moon has its say.

use super::going_on::{GO_ON, is_push};
use crate::{
    games::{
        Album, Context, OwnScreen, Wish,
        moon::{
            assets::{self, SOUNDS},
            cues::shown::STARS,
            layout::story as layout,
            memory::{self, Campaign},
            music,
            sky::{self, LEVELS_A_SKY, SKIES},
        },
    },
    input::Signal,
    raster::{Canvas, Particles, Rect, palette::*},
    rules::moon::{
        LEVELS, MASTER_LEVEL, Opponent, Round,
        stars::{self, Star},
    },
    text::{Message, sky as text},
    ui::{
        Feedback, Hint,
        theme::{self, BODY, HEADING, Look},
    },
};

/// Two skies' figures are on show at once, and one comes out this often.
const FIGURES: u32 = 2 * LEVELS_A_SKY as u32;
const FIGURE_TICKS: u32 = 14;
/// Presses that were meant for the last move must not turn the first page.
const GUARD_TICKS: u32 = 30;

/// The cells of the sheet of actors.
#[derive(Clone, Copy)]
enum Actor {
    Star,
    CrownedStar,
    ShockedMoon,
    GladMoon,
    SlyMoon,
    SleepingMoon,
}

pub struct Page {
    title: Message,
    pub text: Message,
    /// Which of [`SKIES`] is behind it, and the first of the two whose figures are out.
    sky: usize,
    figures: usize,
    actors: [Actor; 2],
}

const fn page(title: Message, text: Message, [sky, figures]: [usize; 2], actors: [Actor; 2]) -> Page {
    Page { title, text, sky, figures, actors }
}

pub static FIRST_ENDING: [Page; 3] = [
    page(text::SKY_WON, text::SKY_WON_TEXT, [1, 0], [Actor::Star, Actor::ShockedMoon]),
    page(text::CROWNED, text::CROWNED_TEXT, [1, 0], [Actor::CrownedStar, Actor::GladMoon]),
    page(text::ONWARD, text::ONWARD_TEXT, [1, 0], [Actor::CrownedStar, Actor::SlyMoon]),
];
pub static LAST_ENDING: [Page; 4] = [
    page(text::NIGHT_WON, text::NIGHT_WON_TEXT, [1, 0], [Actor::Star, Actor::ShockedMoon]),
    page(text::LOOKING_BACK, text::LOOKING_BACK_TEXT, [2, 2], [Actor::Star, Actor::GladMoon]),
    page(text::DAYBREAK, text::DAYBREAK_TEXT, [5, 4], [Actor::CrownedStar, Actor::GladMoon]),
    page(text::THE_END, text::THE_END_TEXT, [5, 4], [Actor::CrownedStar, Actor::SleepingMoon]),
];

pub fn of(round: &Round, before: &Campaign) -> Option<Box<dyn OwnScreen>> {
    let (pages, level): (&[Page], u8) = match round.terms.opponent {
        Opponent::Level(MASTER_LEVEL) => (&FIRST_ENDING, MASTER_LEVEL),
        Opponent::Level(LEVELS) => (&LAST_ENDING, LEVELS),
        _ => return None,
    };
    let earlier: usize = (1..level).map(|level| before.stars(level).count()).sum();
    let stars =
        [earlier + before.stars(level).with(stars::earned(round)).count(), usize::from(level) * Star::ALL.len()];
    let ending = Ending { pages, stars, age: 0, particles: Particles::default() };
    memory::is_won(round).then(|| Box::new(ending) as Box<dyn OwnScreen>)
}

struct Ending {
    /// Those that are left. The first is on show.
    pages: &'static [Page],
    /// Those held, and all that the levels so far have.
    stars: [usize; 2],
    /// Ticks since the figures began to come out.
    age: u32,
    particles: Particles,
}

impl Ending {
    fn figures_out(&self) -> usize {
        (self.age / FIGURE_TICKS).min(FIGURES) as usize
    }
}

impl OwnScreen for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn handle(&mut self, signal: &Signal, feedback: &mut Feedback) -> Option<Wish> {
        if !is_push(signal) || self.age < GUARD_TICKS {
            return None;
        }
        feedback.beep("page");
        let [shown, next, ..] = self.pages else { return Some(Wish::Close) };
        if next.figures != shown.figures {
            self.age = 0;
        }
        self.pages = &self.pages[1..];
        None
    }

    fn tick(&mut self, feedback: &mut Feedback) {
        let index = self.figures_out();
        self.age = self.age.saturating_add(1);
        self.particles.tick();
        if self.figures_out() > index {
            feedback.burst(&mut self.particles, &STARS, Rect::around(layout::ending_figure(index), 70, 40));
            feedback.play(SOUNDS.get("count").semitones([0, 2, 4, 7, 9][index % 5] + 12 * (index as i32 / 5)));
        }
    }

    fn is_still(&self) -> bool {
        self.age > FIGURES * FIGURE_TICKS + STARS.life + 2
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        let page = &self.pages[0];
        theme::scenery_around(canvas, &SKIES[page.sky].picture, &[theme::solid_part(layout::ENDING_PANEL)]);
        for (index, level) in (0..self.figures_out()).zip(page.figures as u8 * LEVELS_A_SKY + 1..) {
            canvas.sprite_centered(sky::small_figure(level), layout::ending_figure(index));
        }
        self.particles.draw(canvas);
        for (actor, place) in page.actors.into_iter().zip(layout::ACTORS) {
            let [width, height] = layout::ACTOR_SIZE;
            canvas.sprite_centered(assets::ACTORS.cell(width, height, actor as i32, 0), place);
        }
        theme::titled_dialog(canvas, layout::ENDING_PANEL, &page.title, VIOLETS);
        canvas.paragraph(&page.text, layout::ENDING_TEXT, BODY.color(WHITE));
        let [stars, all] = self.stars;
        canvas.sprite_centered(assets::star(true), layout::ENDING_STARS);
        canvas.text(&text::StarsHeld { stars, all }.text(), layout::ENDING_STARS.offset(11, -5), HEADING.color(GOLD));
        theme::button(canvas, layout::ENDING_BUTTON, &text::GO_ON, Look::Focused, VIOLETS);
    }

    fn hints(&self) -> Vec<Hint> {
        vec![GO_ON]
    }

    fn album(&self) -> Option<&'static Album> {
        Some(music::ending())
    }
}
