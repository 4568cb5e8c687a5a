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

use super::{Deal, Dealer, Game, Info, Mode, Pace, Play, Scene, Trial, View, dealt};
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
    ui::{Feedback, Hint, Settings},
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

    const INFO: &'static Info = &Info {
        id: "blocks",
        title: "Blocks",
        tagline: "Stack, spin and clear, alone or head to head",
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
    };

    const RESTART: Option<&'static Command> = Some(&RESTART);

    fn deal(deal: &Deal, _: &Memory) -> Dealer<Blocks> {
        dealt(Blocks::new(modes::terms(deal), deal.seed))
    }

    fn new(rules: &Blocks) -> Self {
        Self { controls: Controls::new(rules), show: Show::default(), goal: rules.terms().goal }
    }

    fn control(&mut self, input: &Input, play: &mut Play<Self>) {
        self.controls.control(input, play);
    }

    fn autoplay(&mut self, play: &mut Play<Self>) {
        self.controls.autoplay(play);
    }

    fn resumed(&mut self, play: &mut Play<Self>) {
        self.controls.resumed(play);
    }

    fn cue(&mut self, event: &Event, view: &View<Self>, feedback: &mut Feedback) {
        self.show.cue(event, view, &self.controls.seats, feedback);
    }

    fn animate(&mut self, view: &View<Self>, feedback: &mut Feedback) {
        self.show.animate(view, feedback);
    }

    fn draw(&self, view: &View<Self>, canvas: &mut Canvas) {
        view::draw(view, &self.show, &self.controls.seats, canvas);
    }

    fn draw_miniature(&self, view: &View<Self>, canvas: &mut Canvas) {
        view::draw_miniature(view.rules, canvas);
    }

    fn draw_result(&self, view: &View<Self>, _: usize, canvas: &mut Canvas) {
        result::draw(view, canvas);
    }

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

    fn hints(&self, view: &View<Self>) -> Vec<Hint> {
        if view.rules.phase() == Phase::Waiting {
            return vec![Hint::new(&[LEFT, RIGHT], "Join a side")];
        }
        let mut hints = vec![
            Hint::new(&[LEFT, RIGHT], "Move"),
            Hint::new(&[TURN_LEFT, TURN_RIGHT], "Turn"),
            Hint::new(&[SOFT_DROP], "Lower"),
            Hint::new(&[HARD_DROP], "Drop"),
            // Every panel has two buttons; not every one has a fifth.
            if view.device == Device::Panel {
                Hint::new(&[TURN_LEFT, TURN_RIGHT], "Together: hold")
            } else {
                Hint::new(&[HOLD], "Hold")
            },
        ];
        if self.goal == Goal::Zen {
            hints.extend([Hint::new(&[UNDO], "Undo"), Hint::new(&[SUGGEST], "Hint")]);
        } else if view.mode.restarts_at_a_press(view.kiosk) {
            hints.push(Hint::new(&[RESTART], "Restart"));
        }
        hints
    }

    fn is_busy(&self) -> bool {
        self.show.is_busy()
    }

    fn is_still(&self, view: &View<Self>) -> bool {
        view.rules.outcome().is_some() && self.show.has_settled()
    }

    fn scenes() -> Vec<Scene<Blocks>> {
        let scene = |name, mode, terms| Scene { name, mode, start: Some(Blocks::new(terms, 1)) };
        vec![
            scene("marathon", &modes::MARATHON, Terms { level: 12, ..Terms::new(Goal::Marathon) }),
            scene("cpu", &modes::CPU, Terms::new(Goal::Cpu(STRENGTHS))),
        ]
    }

    fn note_finish(rules: &Blocks, _: &Mode, memory: &mut Memory, _: &mut Settings) {
        let Some(time) = rules.splits().get(SPLITS - 1) else { return };
        if memory.best_splits.get(SPLITS - 1).is_none_or(|best| time < best) {
            memory.best_splits = rules.splits().to_vec();
        }
    }

    /// Like the table of best times, the best splits belong to the machine.
    fn forget_player(_: &mut Memory) {}

    fn tally_group(rules: &Blocks, mode: &Mode) -> String {
        match rules.terms().goal {
            Goal::Cpu(strength) => format!("Versus {}", settings::strength_name(strength)),
            _ => mode.title.to_owned(),
        }
    }

    fn again_label(rules: &Blocks) -> &'static str {
        if rules.terms().goal.is_match() { "Rematch" } else { "Play again" }
    }

    fn trial() -> Option<Box<dyn Trial>> {
        Some(Box::new(trial::SmallField::new(0)))
    }
}
