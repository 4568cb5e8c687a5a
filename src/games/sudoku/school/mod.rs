//! The school: Sudoku's course of lessons, one for each technique.

mod buttons;
mod controls;
mod correction;
mod cues;
mod desk;
mod legend;
mod lessons;
mod page;
#[cfg(test)]
mod tests;
mod tutor;
mod view;

use desk::Desk;
use lessons::Learning;

use super::{
    cues::effects::Effects,
    info::{self, modes::SCHOOL},
    layout::school::INPUTS,
    notation::written,
    result::picture,
    view::{miniature, paper::Kept},
};
use crate::{
    games::{
        Checks, Choices, Deal, Dealer, Figure, Game, Headway, Info, Motion, Notation, Page, PlayOf, Scene, Status,
        Summary, ViewOf, course::Teaching, dealt,
    },
    input::Inputs,
    raster::Canvas,
    rules::{
        Rules,
        sudoku::school::{School, SchoolAction, SchoolEvent, Subject},
    },
    settings::Settings,
    synth::Intensity,
    text::sudoku_school as text,
    ui::{Chip, Feedback, Hint, Sign},
};

pub(crate) struct SchoolGame {
    desk: Desk,
    effects: Effects,
    kept: Kept,
}

impl Game for SchoolGame {
    type Rules = School;
    type Memory = Learning;

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<School>] = &[Scene { name: "school", mode: &SCHOOL, start: None }];
    const CHECKS: Checks<School, Learning> = Checks::new(|_| Choices::of(&[]));
    const NOTATION: Notation<School> = Notation {
        input: |_, action| match *action {
            SchoolAction::Answer(cell, digit) => Some((0, written(cell, digit))),
            SchoolAction::Retry => Some((0, Chip::sign(Sign::Undo))),
            SchoolAction::Clue | SchoolAction::Show => Some((0, Chip::sign(Sign::Hint))),
            _ => None,
        },
        move_ended: |event| {
            matches!(event, SchoolEvent::Solved(_) | SchoolEvent::Sidestepped | SchoolEvent::Missed).then_some(0)
        },
        places: |_| &[INPUTS],
    };
    const TEACHING: Option<Teaching<School>> =
        Some(Teaching { mode: &SCHOOL, open: |id, seed| Some(School::new(seed, Some(Subject::from_id(id)?))) });

    fn deal(deal: &Deal, _: &Learning) -> Dealer<School> {
        dealt(School::new(deal.seed, None))
    }

    fn new(school: &School) -> Self {
        Self { desk: Desk::new(school), effects: Effects::default(), kept: Kept::default() }
    }

    fn control(&mut self, [input, ..]: &Inputs, play: &mut PlayOf<Self>) {
        controls::handle(input, &mut self.desk, play);
        // A tick that has had an answer to judge does no searching as well.
        if input.signals.is_empty() || self.desk.is_waiting {
            self.desk.supply(play);
        }
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        tutor::demonstrate(&mut self.desk, play);
        self.desk.supply(play);
    }

    fn cue(&mut self, event: &SchoolEvent, view: &ViewOf<Self>, feedback: &mut Feedback) {
        cues::cue(*event, &mut self.effects, view, feedback);
    }

    fn animate(&mut self, view: &ViewOf<Self>, _: &mut Feedback) {
        self.desk.follow(view.rules);
        self.effects.tick();
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw(&self.kept, &self.desk, &self.effects, view, canvas);
    }

    fn draw_miniature(&self, _: &ViewOf<Self>, canvas: &mut Canvas) {
        miniature::draw(self.desk.cursor, &self.effects, &self.desk.page.game, canvas);
    }

    fn draw_result(&self, _: &ViewOf<Self>, canvas: &mut Canvas) {
        picture::draw(&self.desk.page.game, canvas);
    }

    fn result_pages<'a>(&'a self, _: &'a ViewOf<Self>) -> Vec<Page<'a>> {
        Vec::new()
    }

    fn hints(&self, view: &ViewOf<Self>) -> Vec<Hint> {
        controls::hints(&self.desk, view.rules, view.device)
    }

    fn status(&self, view: &ViewOf<Self>) -> Status {
        let is_still = self.effects.is_still() && !self.effects.is_running() && !self.desk.is_waiting;
        controls::status(&self.desk, view.rules, if is_still { Motion::Still } else { Motion::Moving })
    }

    fn intensity(_: &School) -> Intensity {
        Intensity::default()
    }

    fn summary(school: &School, _: &Deal) -> Summary {
        Summary::new(text::VERDICT, Figure::points(school.score()), text::ADVICE, Vec::new())
    }

    fn remember(school: &School, _: &Settings, memory: &mut Learning) {
        *memory = memory.after(school);
    }

    /// A visit has no end, so leaving one is no loss.
    fn is_under_way(_: &School) -> bool {
        false
    }

    fn headway(school: &School) -> Option<Headway> {
        Some(Headway { caption: text::HEADWAY, done: school.score() as usize, total: None })
    }
}
