//! The practice room on the console.

mod controls;
mod editor;
mod reading;
mod remark;
mod targets;
#[cfg(test)]
mod tests;
mod tools;
mod view;

use super::{
    cues::{self, effects::Effects},
    headway,
    info::{
        self,
        practice::{FEED, GRAVITY, PRACTICE},
        settings::HALF_TURN,
    },
    layout::stage::SOLO_INPUTS,
    memory::Memory,
    notation::sign_of,
    result,
    review::REVIEWING_PRACTICE,
    view::miniature,
};
use crate::{
    games::{
        Checks, Choices, Deal, Dealer, Game, Headway, Info, Notation, Page, PlayOf, Scene, Status, Summary, ViewOf,
        dealt, review::Reviewing,
    },
    input::Inputs,
    raster::Canvas,
    rules::blocks::{
        Event, Happening,
        bot::{Pilot, Style},
        practice::{Feed, Practice, PracticeAction, PracticeEvent},
    },
    synth::Intensity,
    ui::{Chip, Feedback, Hint, Sign},
};
use controls::Controls;

pub(crate) struct PracticeGame {
    controls: Controls,
    pilot: Pilot,
    effects: Effects,
}

impl Game for PracticeGame {
    type Rules = Practice;
    type Memory = Memory;

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<Practice>] =
        &[Scene { name: "practice", mode: &PRACTICE, start: Some(|| Practice::new(0, Feed::Steady, true, 1)) }];
    const CHECKS: Checks<Practice, Memory> = Checks::new(|start: &Practice| {
        let half_turn = start.game().terms().half_turn;
        Choices::of(&[(GRAVITY, start.gravity().into()), (FEED, start.feed() as i32), (HALF_TURN, half_turn.into())])
    });
    const REVIEW: Option<Reviewing<Practice, Memory>> = Some(REVIEWING_PRACTICE);
    const NOTATION: Notation<Practice> = Notation {
        input: |_, action| Some((0, Chip::sign(sign(action)?))),
        move_ended: |event| match event {
            PracticeEvent::Field(Happening::Locked(_) | Happening::Undone) | PracticeEvent::Rearranged => Some(0),
            PracticeEvent::Field(_) => None,
        },
        places: |_| &[SOLO_INPUTS],
    };

    fn deal(&Deal { settings, seed, .. }: &Deal, _: &Memory) -> Dealer<Practice> {
        let (gravity, feed) = (settings.get(&GRAVITY) as u8, Feed::ALL[settings.get(&FEED) as usize]);
        dealt(Practice::new(gravity, feed, settings.is_on(&HALF_TURN), seed))
    }

    fn new(_: &Practice) -> Self {
        Self { controls: Controls::new(), pilot: Pilot::new(Style::DEMO), effects: Effects::default() }
    }

    fn control(&mut self, inputs: &Inputs, play: &mut PlayOf<Self>) {
        self.controls.control(&inputs[0], play);
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        let room = play.rules();
        let actions = match (room.is_editing(), room.player().topped_out) {
            (true, _) => vec![PracticeAction::Editing(false)],
            (false, true) => vec![PracticeAction::Reshuffle],
            (false, false) => self.pilot.tick(room.game(), 0).into_iter().map(PracticeAction::Move).collect(),
        };
        for action in actions {
            play.act(action).ok();
        }
    }

    fn cue(&mut self, event: &PracticeEvent, view: &ViewOf<Self>, feedback: &mut Feedback) {
        match event {
            PracticeEvent::Field(happening) => {
                cues::cue(&Event::Field(0, happening.clone()), &mut self.effects, &view::of_game(view), feedback);
            }
            PracticeEvent::Rearranged => {
                self.effects.fields = Default::default();
                feedback.beep("adjust");
            }
        }
    }

    fn animate(&mut self, _: &ViewOf<Self>, _: &mut Feedback) {
        self.effects.tick();
        self.controls.desk.remark.tick();
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw(view, &self.controls, &self.effects, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        miniature::draw(view.rules.game(), canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        result::picture::draw(view.rules.game(), canvas);
    }

    fn result_pages<'a>(&'a self, _: &'a ViewOf<Self>) -> Vec<Page<'a>> {
        Vec::new()
    }

    fn hints(&self, view: &ViewOf<Self>) -> Vec<Hint> {
        self.controls.hints(view.rules, &view.context)
    }

    fn status(&self, view: &ViewOf<Self>) -> Status {
        controls::status(view.rules)
    }

    fn intensity(_: &Practice) -> Intensity {
        Intensity::default()
    }

    fn summary(rules: &Practice, deal: &Deal) -> Summary {
        result::summary::of(rules.game(), deal)
    }

    fn resumed(&mut self, _: &mut PlayOf<Self>) {
        self.controls.let_go();
    }

    /// There is nothing to win, so leaving is no loss.
    fn is_under_way(_: &Practice) -> bool {
        false
    }

    fn headway(rules: &Practice) -> Option<Headway> {
        Some(headway::of(rules.game()))
    }
}

fn sign(action: &PracticeAction) -> Option<Sign> {
    match *action {
        PracticeAction::Move(step) => sign_of(step),
        PracticeAction::Suggest(_) => Some(Sign::Hint),
        PracticeAction::Undo | PracticeAction::Retry | PracticeAction::Reshuffle => Some(Sign::Undo),
        PracticeAction::Redo => Some(Sign::Redo),
        PracticeAction::Edit(_) | PracticeAction::Open(_) | PracticeAction::Page(_) => Some(Sign::Pencil),
        PracticeAction::Gravity(_) | PracticeAction::Feed(_) | PracticeAction::Editing(_) => None,
    }
}
