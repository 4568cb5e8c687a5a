//! The drills: Blocks' course of lessons.

mod controls;
mod cues;
pub mod learning;
mod lessons;
mod note;
mod supply;
#[cfg(test)]
mod tests;
mod tutor;
mod view;

use super::{
    cues::effects::Effects,
    info::{self, modes::DRILLS},
    layout::drills::INPUTS,
    memory::Memory,
    notation::sign_of,
    result::picture,
    view::miniature,
};
use crate::{
    games::{
        Checks, Choices, Deal, Dealer, Figure, Game, Headway, Info, Notation, Page, PlayOf, Scene, Status, Summary,
        ViewOf, dealt,
    },
    input::Inputs,
    raster::Canvas,
    rules::{
        Rules,
        blocks::{
            Happening,
            drills::{DrillAction, DrillEvent, Drills},
        },
    },
    settings::Settings,
    synth::Intensity,
    text::blocks_drills as text,
    ui::{Chip, Feedback, Hint, Sign},
};
use controls::Controls;
use supply::Supply;

pub(crate) struct DrillsGame {
    controls: Controls,
    supply: Supply,
    effects: Effects,
}

impl Game for DrillsGame {
    type Rules = Drills;
    type Memory = Memory;

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<Drills>] = &[Scene { name: "drills", mode: &DRILLS, start: None }];
    const CHECKS: Checks<Drills, Memory> = Checks::new(|_| Choices::of(&[]));
    const NOTATION: Notation<Drills> = Notation {
        input: |_, action| match *action {
            DrillAction::Move(step) => Some((0, Chip::sign(sign_of(step)?))),
            DrillAction::Retry => Some((0, Chip::sign(Sign::Undo))),
            DrillAction::Show => Some((0, Chip::sign(Sign::Hint))),
            _ => None,
        },
        move_ended: |event| matches!(event, DrillEvent::Field(Happening::Locked(_))).then_some(0),
        places: |_| &[INPUTS],
    };

    fn deal(deal: &Deal, _: &Memory) -> Dealer<Drills> {
        dealt(Drills::new(deal.seed))
    }

    fn new(rules: &Drills) -> Self {
        Self { controls: Controls::new(rules), supply: Supply::default(), effects: Effects::default() }
    }

    fn control(&mut self, inputs: &Inputs, play: &mut PlayOf<Self>) {
        self.controls.control(&inputs[0], &self.supply, play);
        if self.controls.choices.is_none() {
            self.supply.tick(play);
        }
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        tutor::demonstrate(play);
        self.supply.tick(play);
    }

    fn cue(&mut self, event: &DrillEvent, view: &ViewOf<Self>, feedback: &mut Feedback) {
        cues::cue(event, &mut self.effects, view, feedback);
    }

    fn animate(&mut self, view: &ViewOf<Self>, _: &mut Feedback) {
        self.supply.learn(view.memory);
        self.effects.tick();
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw(view, &self.controls, &self.effects, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        miniature::draw(view.rules.game(), canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        picture::draw(view.rules.game(), canvas);
    }

    fn result_pages<'a>(&'a self, _: &'a ViewOf<Self>) -> Vec<Page<'a>> {
        Vec::new()
    }

    fn hints(&self, view: &ViewOf<Self>) -> Vec<Hint> {
        self.controls.hints(view.rules, &view.context)
    }

    fn status(&self, view: &ViewOf<Self>) -> Status {
        self.controls.status(view.rules)
    }

    fn intensity(_: &Drills) -> Intensity {
        Intensity::default()
    }

    fn summary(rules: &Drills, _: &Deal) -> Summary {
        Summary::new(text::VERDICT, Figure::points(rules.score()), text::ADVICE, Vec::new())
    }

    fn resumed(&mut self, _: &mut PlayOf<Self>) {
        self.controls.resumed();
    }

    fn remember(rules: &Drills, _: &Settings, memory: &mut Memory) {
        memory.learning = memory.learning.after(rules);
    }

    /// A visit has no end, so leaving one is no loss.
    fn is_under_way(_: &Drills) -> bool {
        false
    }

    fn headway(rules: &Drills) -> Option<Headway> {
        Some(Headway { caption: text::HEADWAY, done: rules.served() as usize, total: None })
    }
}
