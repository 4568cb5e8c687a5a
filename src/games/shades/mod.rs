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

use super::{Deal, Dealer, Game, Info, Mode, Pace, PlayOf, Role, Scene, ViewOf};
use crate::settings::Settings;
use crate::settings::shared::COLOUR_VISION;
use crate::{
    input::{Input, menu},
    raster::{Canvas, Point, palette::REDS},
    rules::{
        Rules,
        shades::{Action, Event, Ladder, STAGES, Shades, Variant, Vision},
    },
    ui::{Feedback, Hint},
};
use controls::{Autopilot, Cursor};
use cues::Effects;

const CLASSIC: Mode = Mode::new(
    "classic",
    crate::text::Message::todo("Classic"),
    crate::text::Message::todo("Find the odd tile in 15 seconds, 60 times over. A wrong tile costs 3 seconds."),
);
const ZEN: Mode = Mode::new(
    "zen",
    crate::text::Message::todo("Zen"),
    crate::text::Message::todo("No clock: look for as long as you like. The third miss ends the game."),
);
const DAILY: Mode = Mode {
    role: Role::Daily,
    ..Mode::new(
        "daily",
        crate::text::Message::todo("Daily"),
        crate::text::Message::todo("Today's 60 stages, the same for everyone. Only the first try is ranked."),
    )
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

    fn status(&self, view: &ViewOf<Self>) -> Status {
        let motion = if self.is_busy() {
            Motion::Busy
        } else if self.is_still(view) {
            Motion::Still
        } else {
            Motion::Moving
        };
        Status { ..Status::new(Self::INFO.commands, motion) }
    }
    fn summary(rules: &Self::Rules, deal: &Deal) -> Summary {
        let _ = deal;
        Summary {
            share_text: Self::share_text(rules, deal.mode, deal.seed, deal.settings),
            bucket: Self::tally_bucket(rules),
            ..Summary::new(Self::verdict(rules))
        }
    }
    const SCENES: &'static [Scene<Shades>] = &[
        Scene { name: "classic", mode: &CLASSIC, start: None },
        Scene { name: "last-stages", mode: &CLASSIC, start: Some(|| Self::scenes()) },
    ];

    const INFO: &'static Info = &Info {
        id: "shades",
        title: crate::text::Message::todo("Odd Shade"),
        tagline: crate::text::Message::todo("One tile is not like the others"),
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
        restart: None,
        try_out: None,
        categories: &[],
        histogram: Some(crate::text::Message::todo("STAGES CLEARED, BY TENS")),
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

    fn control(&mut self, input: &Input, play: &mut PlayOf<Self>) {
        self.cursor.control(input, play);
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        self.autopilot.drive(&mut self.cursor, play);
    }

    fn resumed(&mut self, play: &mut PlayOf<Self>) {
        controls::act(play, Action::Resume);
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, feedback: &mut Feedback) {
        if let Event::Found { stage, tile, .. } | Event::Missed { stage, tile } = *event {
            self.cursor.follow(stage, tile);
        }
        if matches!(event, Event::Found { .. } | Event::Moved) {
            self.autopilot = Autopilot::default();
        }
        self.effects.cue(event, view.rules, feedback);
    }

    fn animate(&mut self, _: &ViewOf<Self>, feedback: &mut Feedback) {
        self.stirred = self.effects.is_moving() || self.last_aim != Some(self.cursor.aim);
        self.last_aim = Some(self.cursor.aim);
        self.effects.tick(feedback);
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw(self, view, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw_miniature(self, view, canvas);
    }

    fn hints(&self, _: &ViewOf<Self>) -> Vec<Hint> {
        vec![
            Hint::new(menu::DIRECTIONS, crate::text::Message::todo("Move")),
            Hint::new(&[menu::CONFIRM], crate::text::Message::todo("Pick")),
        ]
    }

    fn draw_result(&self, view: &ViewOf<Self>, _page: usize, canvas: &mut Canvas) {
        result::draw(view.rules, canvas);
    }
}

impl OddShade {
    fn is_busy(&self) -> bool {
        self.effects.finale.is_running()
    }

    fn is_still(&self, view: &ViewOf<Self>) -> bool {
        let clock_runs = view.rules.variant() == Variant::Classic && view.rules.outcome().is_none();
        !self.stirred && !clock_runs
    }

    fn verdict(rules: &Shades) -> String {
        result::verdict(rules).to_owned()
    }

    fn share_text(rules: &Shades, mode: &Mode, seed: u64, _: &Settings) -> Option<String> {
        Some(result::share_text(rules, mode, seed))
    }

    fn tally_bucket(rules: &Shades) -> Option<u32> {
        Some(rules.stages_cleared() as u32 / 10 * 10)
    }

    fn scenes() -> Shades {
        let mut finest = Shades::new(1, Variant::Classic, Vision::Typical);
        while finest.stage_number() < STAGES - 4 && finest.apply(&Action::Pick(finest.stage().tile)).is_ok() {}
        finest
    }
}

use crate::games::{Motion, Status, Summary};
