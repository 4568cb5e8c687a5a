//! Odd Shade's screen: a framed grid on a gallery wall.
//!
//! While a game is on, nothing is ever drawn over a tile. Cursors and marks keep
//! to the gaps, and whatever flies keeps to the wall.

mod assets;
mod board;
mod controls;
mod cues;
mod help;
mod layout;
mod placards;
mod result;
#[cfg(test)]
mod tests;
mod view;

use super::{Deal, Dealer, Game, Info, Mode, Pace, Play, Role, Scene, View, common::COLOUR_VISION};
use crate::{
    input::{Input, menu},
    raster::{Canvas, Point, palette::REDS},
    rules::{
        Rules,
        shades::{Action, Event, Ladder, STAGES, Shades, Variant, Vision},
    },
    ui::{Feedback, Hint, Settings},
};
use controls::{Autopilot, Cursor};
use cues::Effects;

const CLASSIC: Mode =
    Mode::new("classic", "Classic", "Find the odd tile in 15 seconds, 60 times over. A wrong tile costs 3 seconds.");
const ZEN: Mode = Mode::new("zen", "Zen", "No clock: look for as long as you like. The third miss ends the game.");
const DAILY: Mode = Mode {
    role: Role::Daily,
    ..Mode::new("daily", "Daily", "Today's 60 stages, the same for everyone. Only the first try is ranked.")
};

const STAGES_DEALT_A_TICK: usize = 10;

pub struct OddShade {
    cursor: Cursor,
    autopilot: Autopilot,
    effects: Effects,
    /// Where the cursor was when the last tick ended. None before the first.
    last_aim: Option<Point>,
    /// Whether that tick moved anything.
    stirred: bool,
}

impl Game for OddShade {
    type Rules = Shades;
    type Memory = ();

    const INFO: &'static Info = &Info {
        id: "shades",
        title: "Odd Shade",
        tagline: "One tile is not like the others",
        accent: REDS,
        logo: &assets::LOGO,
        marquee: &assets::MARQUEE,
        backdrop: &assets::GALLERY,
        tune: &assets::TUNE,
        pace: Pace::Turns,
        exact_colours: true,
        modes: &[CLASSIC, ZEN, DAILY],
        demo: &CLASSIC,
        commands: &[menu::UP, menu::DOWN, menu::LEFT, menu::RIGHT, menu::CONFIRM],
        settings: &[COLOUR_VISION],
        help: help::PAGES,
        histogram: Some("Stages cleared, by tens"),
    };

    fn deal(deal: &Deal, (): &()) -> Dealer<Shades> {
        let (seed, vision) = (deal.seed, Vision::ALL[deal.settings.get(&COLOUR_VISION) as usize]);
        let variant = if *deal.mode == ZEN { Variant::Zen } else { Variant::Classic };
        let (mut ladder, mut stages) = (Ladder::new(seed, vision), Vec::new());
        Box::new(move || {
            stages.extend(ladder.by_ref().take(STAGES_DEALT_A_TICK));
            (stages.len() == STAGES).then(|| Shades::from_stages(stages.clone(), seed, variant, vision))
        })
    }

    fn new(rules: &Shades) -> Self {
        Self {
            cursor: Cursor::new(rules),
            last_aim: None,
            autopilot: Autopilot::default(),
            effects: Effects::default(),
            stirred: true,
        }
    }

    fn control(&mut self, input: &Input, play: &mut Play<Self>) {
        self.cursor.control(input, play);
    }

    fn autoplay(&mut self, play: &mut Play<Self>) {
        self.autopilot.drive(&mut self.cursor, play);
    }

    fn resumed(&mut self, play: &mut Play<Self>) {
        controls::act(play, Action::Resume);
    }

    fn cue(&mut self, event: &Event, view: &View<Self>, feedback: &mut Feedback) {
        if let Event::Found { stage, tile, .. } | Event::Missed { stage, tile } = *event {
            self.cursor.follow(stage, tile);
        }
        if matches!(event, Event::Found { .. } | Event::Moved) {
            self.autopilot = Autopilot::default();
        }
        self.effects.cue(event, view.rules, feedback);
    }

    fn animate(&mut self, _: &View<Self>, feedback: &mut Feedback) {
        self.stirred = self.effects.is_moving() || self.last_aim != Some(self.cursor.aim);
        self.last_aim = Some(self.cursor.aim);
        self.effects.tick(feedback);
    }

    fn is_busy(&self) -> bool {
        self.effects.finale.is_running()
    }

    fn is_still(&self, view: &View<Self>) -> bool {
        let clock_runs = view.rules.variant() == Variant::Classic && view.rules.outcome().is_none();
        !self.stirred && !clock_runs
    }

    fn draw(&self, view: &View<Self>, canvas: &mut Canvas) {
        view::draw(self, view, canvas);
    }

    fn draw_miniature(&self, view: &View<Self>, canvas: &mut Canvas) {
        view::draw_miniature(self, view, canvas);
    }

    fn hints(&self, _: &View<Self>) -> Vec<Hint> {
        vec![Hint::new(menu::DIRECTIONS, "Move"), Hint::new(&[menu::CONFIRM], "Pick")]
    }

    fn verdict(rules: &Shades) -> String {
        result::verdict(rules).to_owned()
    }

    fn draw_result(&self, view: &View<Self>, _page: usize, canvas: &mut Canvas) {
        result::draw(view.rules, canvas);
    }

    fn share_text(rules: &Shades, mode: &Mode, seed: u64, _: &Settings) -> Option<String> {
        Some(result::share_text(rules, mode, seed))
    }

    fn tally_bucket(rules: &Shades) -> Option<u32> {
        Some(rules.stages_cleared() as u32 / 10 * 10)
    }

    fn scenes() -> Vec<Scene<Shades>> {
        let mut finest = Shades::new(1, Variant::Classic, Vision::Typical);
        while finest.stage_number() < STAGES - 4 && finest.apply(&Action::Pick(finest.stage().tile)).is_ok() {}
        vec![
            Scene { name: "classic", mode: &CLASSIC, start: None },
            Scene { name: "last-stages", mode: &CLASSIC, start: Some(finest) },
        ]
    }
}
