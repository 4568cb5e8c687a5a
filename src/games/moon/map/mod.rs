//! The star map, which is the campaign's own screen: the player walks along the levels, and starts one.

mod view;

use view::{Chart, Showing};

use super::{
    assets::SOUNDS,
    cues::shown::STARS,
    info::{CAMPAIGN, LEVEL},
    layout::map as layout,
    memory::Campaign,
    sky::{self, LEVELS_A_SKY},
};
use crate::{
    games::{Context, Entrance, MenuScreen, OwnScreen, Visit, Wish},
    input::{Pointer, Signal, menu},
    raster::{Burst, Canvas, Particles, Point, ease},
    rules::moon::LEVELS,
    text::{menu as menu_text, sky as text},
    ui::{Feedback, Hint},
};

pub const STAR_MAP: MenuScreen<Campaign> =
    MenuScreen { entrance: Entrance::Card(&CAMPAIGN), open: |visit| Box::new(StarMap::new(visit)) };

/// A level that has gained a star is dwelt on for this long, before the marker goes on to the next.
const CHEER_TICKS: u32 = 80;
/// The marker hops for this long when it reaches a level.
const HOP_TICKS: u32 = 14;

struct StarMap {
    chart: Chart,
    chosen: u8,
    /// The level that has just gained a star.
    cheered: Option<u8>,
    /// Ticks since the marker last moved.
    age: u32,
    particles: Particles,
    is_still: bool,
}

impl StarMap {
    fn new(Visit { memory, before, settings }: Visit<Campaign>) -> Self {
        let has_gained = |&level: &u8| before.is_some_and(|before| before.stars(level) != memory.stars(level));
        Self {
            chart: Chart::new(memory.clone()),
            chosen: memory.level(settings),
            cheered: (1..=LEVELS).rfind(has_gained),
            age: 0,
            particles: Particles::default(),
            is_still: false,
        }
    }

    fn marked(&self) -> u8 {
        self.cheered.unwrap_or(self.chosen)
    }

    /// Goes as near to `level` as the player has got.
    fn go_to(&mut self, level: i32, feedback: &mut Feedback) -> Option<Wish> {
        let (from, to) = (self.marked(), level.clamp(1, self.chart.campaign.highest_level().into()) as u8);
        if to == from && self.cheered.is_none() {
            feedback.beep("refuse");
            return None;
        }
        feedback.beep(if sky::index_of(to) == sky::index_of(from) { "move" } else { "page" });
        (self.chosen, self.cheered, self.age, self.particles) = (to, None, 0, Particles::default());
        Some(Wish::Choose(&LEVEL, to.into()))
    }

    fn step(&mut self, levels: i32, feedback: &mut Feedback) -> Option<Wish> {
        self.go_to(i32::from(self.marked()) + levels, feedback)
    }

    /// A press during the cheer ends it, so that no level starts but the one that is marked.
    fn play(&mut self, feedback: &mut Feedback) -> Option<Wish> {
        feedback.beep("confirm");
        if self.cheered.take().is_some_and(|cheered| cheered != self.chosen) {
            (self.age, self.particles) = (0, Particles::default());
            return None;
        }
        Some(Wish::Play(&CAMPAIGN))
    }

    fn click(&mut self, point: Point, feedback: &mut Feedback) -> Option<Wish> {
        if let Some(turn) = layout::TURNS.iter().position(|button| button.contains(point)) {
            return self.step([-1, 1][turn] * i32::from(LEVELS_A_SKY), feedback);
        }
        match sky::levels_under(sky::index_of(self.marked())).find(|&level| layout::target(level).contains(point)) {
            Some(level) if level > self.chart.campaign.highest_level() => feedback.beep("refuse"),
            Some(level) if level != self.chosen => return self.go_to(level.into(), feedback),
            Some(_) => return self.play(feedback),
            None if layout::PLAY.contains(point) => return self.play(feedback),
            None => {}
        }
        None
    }
}

impl OwnScreen for StarMap {
    fn name(&self) -> &'static str {
        "map"
    }

    fn handle(&mut self, signal: &Signal, feedback: &mut Feedback) -> Option<Wish> {
        match *signal {
            Signal::Pointer(Pointer::Down(point)) => self.click(point, feedback),
            Signal::Pointer(Pointer::Wheel(notches)) => self.step(notches.signum(), feedback),
            _ if matches!(signal.pressed(), Some(menu::CONFIRM | menu::PAUSE)) => self.play(feedback),
            _ => {
                let (across, down) = signal.stepped()?.direction()?;
                self.step(across - down * i32::from(LEVELS_A_SKY), feedback)
            }
        }
    }

    fn tick(&mut self, feedback: &mut Feedback) {
        self.is_still = self.age > HOP_TICKS && self.cheered.is_none() && self.particles.is_empty();
        self.particles.tick();
        self.age = self.age.saturating_add(1);
        match (self.cheered, self.age) {
            (Some(level), HOP_TICKS) => {
                feedback.burst(&mut self.particles, &Burst { count: 70, ..STARS }, layout::figure(level).inset(14));
                feedback.play(SOUNDS.get("star"));
            }
            (Some(_), CHEER_TICKS) => (self.cheered, self.age) = (None, 0),
            _ => {}
        }
    }

    fn hidden(&mut self) {
        self.chart.drop_picture();
    }

    fn is_still(&self) -> bool {
        self.is_still
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let arrival = if context.is_calm() { 1.0 } else { ease::progress(self.age, HOP_TICKS) };
        self.chart.draw(Showing { level: self.marked(), arrival }, canvas);
        self.particles.draw(canvas);
    }

    fn hints(&self) -> Vec<Hint> {
        let (won, skies) = (self.chart.campaign.levels_won(), Hint::new(&[menu::UP, menu::DOWN], text::HINT_SKY));
        let hints = [
            (won > 0).then_some(Hint::new(&[menu::LEFT, menu::RIGHT], text::HINT_LEVEL)),
            (won >= LEVELS_A_SKY).then_some(skies),
            Some(Hint::new(&[menu::CONFIRM], menu_text::HINT_PLAY)),
        ];
        hints.into_iter().flatten().collect()
    }
}
