//! Blocks on the console.

mod commands;
mod controls;
mod cues;
mod effects;
mod hands;
mod help;
mod layout;
mod modes;
mod panels;
mod readout;
mod repeat;
mod result;
mod seats;
mod settings;
#[cfg(test)]
mod tests;
mod tiles;
mod trial;
mod view;
mod well;

use serde::{Deserialize, Serialize};

use super::{Deal, Dealer, Game, Info, Mode, Pace, PlayOf, Scene, ViewOf, dealt};
use crate::settings::Settings;
use crate::{
    input::{Command, Device, Input, Source},
    raster::{Canvas, Sheet, palette::CYANS, sheet},
    rules::{
        Rules,
        blocks::{
            Blocks, Event, Goal, Terms,
            game::{Phase, SPLITS},
            terms::STRENGTHS,
        },
    },
    synth::{Music, tune},
    ui::{Feedback, Hint},
};
use commands::{HARD_DROP, HOLD, LEFT, RESTART, RIGHT, SOFT_DROP, SUGGEST, TURN_LEFT, TURN_RIGHT, UNDO};
use controls::Controls;
use cues::Show;

static LOGO: Sheet = sheet!("blocks/logo.png");
static MARQUEE: Sheet = sheet!("blocks/marquee.png");
static BACKDROP: Sheet = sheet!("blocks/backdrop.png");
static TUNE: Music = tune!("blocks/tune.txt");

pub struct BlocksGame {
    controls: Controls,
    show: Show,
    goal: Goal,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// The ticks at each ten lines of the fastest sprint.
    best_splits: Vec<u32>,
}

impl Game for BlocksGame {
    type Rules = Blocks;
    type Memory = Memory;

    fn status(&self, view: &ViewOf<Self>) -> Status {
        let motion = if self.is_busy() {
            Motion::Busy
        } else if self.is_still(view) {
            Motion::Still
        } else {
            Motion::Moving
        };
        Status { joined: self.joined(view.rules), ..Status::new(self.commands(), motion) }
    }
    fn summary(rules: &Self::Rules, deal: &Deal) -> Summary {
        let _ = deal;
        Summary { again: Message::todo(Self::again_label(rules)), ..Summary::new(Self::verdict(rules)) }
    }
    const SCENES: &'static [Scene<Blocks>] = &[
        Scene {
            name: "marathon",
            mode: &modes::MARATHON,
            start: Some(|| Blocks::new(Terms { level: 12, ..Terms::new(Goal::Marathon) }, 1)),
        },
        Scene { name: "cpu", mode: &modes::CPU, start: Some(|| Blocks::new(Terms::new(Goal::Cpu(STRENGTHS)), 1)) },
    ];
    fn remember(rules: &Blocks, _: &Settings, memory: &mut Memory) {
        Self::note_finish(rules, &modes::CPU, memory, &mut Settings::default())
    }
    fn category(rules: &Blocks, _: &Mode) -> Option<Category> {
        if let Goal::Cpu(strength) = rules.terms().goal {
            Some(Self::INFO.categories[usize::from(strength) - 1])
        } else {
            None
        }
    }

    const INFO: &'static Info = &Info {
        id: "blocks",
        title: crate::text::Message::todo("Blocks"),
        tagline: crate::text::Message::todo("Stack, spin and clear, alone or head to head"),
        accent: CYANS,
        logo: &LOGO,
        marquee: &MARQUEE,
        backdrop: &BACKDROP,
        tune: &TUNE,
        pace: Pace::RealTime,
        exact_colours: false,
        modes: modes::ALL,
        demo: &modes::MARATHON,
        commands: commands::ALL,
        settings: settings::ALL,
        help: help::PAGES,
        histogram: None,
        restart: Some(&RESTART),
        try_out: Some(|| Box::new(trial::SmallField::new(0))),
        categories: &[
            crate::games::Category::new("versus-rookie", crate::text::Message::todo("Versus Rookie")),
            crate::games::Category::new("versus-casual", crate::text::Message::todo("Versus Casual")),
            crate::games::Category::new("versus-skilled", crate::text::Message::todo("Versus Skilled")),
            crate::games::Category::new("versus-expert", crate::text::Message::todo("Versus Expert")),
            crate::games::Category::new("versus-master", crate::text::Message::todo("Versus Master")),
        ],
    };

    fn deal(deal: &Deal, _: &Memory) -> Dealer<Blocks> {
        dealt(Blocks::new(modes::terms(deal), deal.seed))
    }

    fn new(rules: &Blocks) -> Self {
        Self { controls: Controls::new(rules), show: Show::default(), goal: rules.terms().goal }
    }

    fn control(&mut self, input: &Input, play: &mut PlayOf<Self>) {
        self.controls.control(input, play);
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        self.controls.autoplay(play);
    }

    fn resumed(&mut self, play: &mut PlayOf<Self>) {
        self.controls.resumed(play);
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.show.cue(event, view, &self.controls.seats, feedback);
    }

    fn animate(&mut self, view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.show.animate(view, feedback);
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw(view, &self.show, &self.controls.seats, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw_miniature(view.rules, canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, _: usize, canvas: &mut Canvas) {
        result::draw(view, canvas);
    }

    fn hints(&self, view: &ViewOf<Self>) -> Vec<Hint> {
        if view.rules.phase() == Phase::Waiting {
            return vec![Hint::new(&[LEFT, RIGHT], crate::text::Message::todo("Join a side"))];
        }
        let mut hints = vec![
            Hint::new(&[LEFT, RIGHT], crate::text::Message::todo("Move")),
            Hint::new(&[TURN_LEFT, TURN_RIGHT], crate::text::Message::todo("Turn")),
            Hint::new(&[SOFT_DROP], crate::text::Message::todo("Lower")),
            Hint::new(&[HARD_DROP], crate::text::Message::todo("Drop")),
            // Every panel has two buttons; not every one has a fifth.
            if view.device == Device::Panel {
                Hint::new(&[TURN_LEFT, TURN_RIGHT], crate::text::Message::todo("Together: hold"))
            } else {
                Hint::new(&[HOLD], crate::text::Message::todo("Hold"))
            },
        ];
        if self.goal == Goal::Zen {
            hints.extend([
                Hint::new(&[UNDO], crate::text::Message::todo("Undo")),
                Hint::new(&[SUGGEST], crate::text::Message::todo("Hint")),
            ]);
        } else if view.can_restart {
            hints.push(Hint::new(&[RESTART], crate::text::Message::todo("Restart")));
        }
        hints
    }
}

impl BlocksGame {
    fn verdict(rules: &Blocks) -> String {
        result::verdict(rules)
    }

    fn commands(&self) -> &'static [Command] {
        match self.goal {
            Goal::Zen => commands::IN_ZEN,
            Goal::Versus => commands::IN_VERSUS,
            _ => commands::ALL,
        }
    }

    fn joined(&self, rules: &Blocks) -> Option<Vec<Source>> {
        (rules.phase() == Phase::Waiting).then(|| (0..2).filter_map(|seat| self.controls.seats.source(seat)).collect())
    }

    fn is_busy(&self) -> bool {
        self.show.is_busy()
    }

    fn is_still(&self, view: &ViewOf<Self>) -> bool {
        view.rules.outcome().is_some() && self.show.has_settled()
    }

    fn note_finish(rules: &Blocks, _: &Mode, memory: &mut Memory, _: &mut Settings) {
        let Some(time) = rules.splits().get(SPLITS - 1) else { return };
        if memory.best_splits.get(SPLITS - 1).is_none_or(|best| time < best) {
            memory.best_splits = rules.splits().to_vec();
        }
    }

    fn again_label(rules: &Blocks) -> &'static str {
        if rules.terms().goal.is_match() { "Rematch" } else { "Play again" }
    }
}

use crate::{
    games::{Category, Motion, Status, Summary},
    text::Message,
};

impl super::Memory for Memory {
    fn is_personal(&self) -> bool {
        false
    }
}
