//! A learner's input: at the list, on the field, at the choices, and while being shown.

use super::{
    lessons::COURSE,
    supply::Supply,
    tutor::{self, TEACHING_PACE},
};
use crate::{
    games::{
        Context, Motion, Play, Request, Status,
        blocks::{
            controls::{
                gestures::Gestures, handling::Handling, hints::steering_hints, playable::Playable, steering::Steering,
            },
            info::{
                commands::{IN_DRILLS, RESTART, SUGGEST, UNDO},
                settings::HALF_TURN,
            },
            layout::drills::NOTE,
        },
        course::{LessonList, NextStep, NextSteps},
    },
    input::{Command, Input, Pointer, Signal, menu},
    rules::blocks::{
        Action, Blocks, Move,
        drills::{Aim, Attempt, Drill, DrillAction, Drills, Help, Progress},
    },
    text::course as text,
    ui::Hint,
};

const IN_MENUS: &[Command] =
    &[menu::UP, menu::DOWN, menu::LEFT, menu::RIGHT, menu::CONFIRM, menu::BACK, RESTART, SUGGEST];

/// What input goes to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    List,
    Choices,
    Watching,
    Field,
}

pub struct Controls {
    pub list: LessonList,
    /// While they are open.
    pub choices: Option<NextSteps>,
    /// It is dropped whenever input goes elsewhere, since it would miss releases.
    steering: Option<Steering>,
    gestures: Gestures,
}

impl Controls {
    pub fn new(drills: &Drills) -> Self {
        let list = LessonList::new(&COURSE, drills.drill().map_or(0, |drill| drill as usize));
        Self { list, choices: None, steering: None, gestures: Gestures::default() }
    }

    fn focus(&self, drills: &Drills) -> Focus {
        match drills.attempt() {
            _ if drills.drill().is_none() => Focus::List,
            _ if self.choices.is_some() => Focus::Choices,
            Some(attempt) if attempt.help == Help::Shown => Focus::Watching,
            _ => Focus::Field,
        }
    }

    pub fn status(&self, drills: &Drills) -> Status {
        let focus = self.focus(drills);
        let commands = if focus == Focus::Field { IN_DRILLS } else { IN_MENUS };
        // Nothing falls by itself, so there is nothing to count down to.
        Status { has_popup: focus == Focus::Choices, counts_itself_in: true, ..Status::new(commands, Motion::Moving) }
    }

    pub fn hints(&self, drills: &Drills, context: &Context) -> Vec<Hint> {
        match self.focus(drills) {
            Focus::List => LessonList::HINTS.into(),
            Focus::Choices => NextSteps::HINTS.into(),
            Focus::Watching => vec![Hint::new(&[menu::CONFIRM], text::BAR_MY_TURN)],
            Focus::Field => {
                let own = [Hint::new(&[SUGGEST], text::SHOW_ME), Hint::new(&[UNDO], text::BAR_CHOICES)];
                let has_chord =
                    self.steering.as_ref().unwrap_or(&Steering::new(0)).has_chord(&Handling::of_seat(0, context));
                steering_hints(context, has_chord).into_iter().chain(own).collect()
            }
        }
    }

    pub fn resumed(&mut self) {
        self.steering = None;
    }

    pub fn control(&mut self, input: &Input, supply: &Supply, play: &mut Play<Drills>) {
        match self.focus(play.rules()) {
            Focus::List => self.choose_lesson(input, supply, play),
            Focus::Choices => self.choose_step(input, play),
            Focus::Watching if input.signals.iter().any(is_go_ahead) => {
                play.act(DrillAction::Retry).ok();
            }
            Focus::Watching => tutor::show(play, TEACHING_PACE),
            Focus::Field => self.steer(input, play),
        }
        if play.rules().attempt().is_some_and(is_stuck) {
            self.choices.get_or_insert_default();
        }
        if self.focus(play.rules()) != Focus::Field {
            self.steering = None;
        }
    }

    fn choose_lesson(&mut self, input: &Input, supply: &Supply, play: &mut Play<Drills>) {
        let Some(index) = input.signals.iter().find_map(|signal| self.list.handle(signal, play.feedback)) else {
            return;
        };
        let is_open = supply.has(Drill::ALL[index]) && play.act(DrillAction::Open(Drill::ALL[index])).is_ok();
        play.feedback.beep(if is_open { "confirm" } else { "refuse" });
    }

    fn choose_step(&mut self, input: &Input, play: &mut Play<Drills>) {
        let asked_for = |signal: &Signal| match signal.pressed() {
            Some(RESTART) => Some(NextStep::TryAgain),
            Some(SUGGEST) => Some(NextStep::ShowMe),
            _ => self.choices.as_mut()?.handle(signal, NOTE, play.feedback),
        };
        let Some(step) = input.signals.iter().find_map(asked_for) else { return };
        self.choices = None;
        let action = match step {
            NextStep::TryAgain => DrillAction::Retry,
            NextStep::ShowMe => DrillAction::Show,
            NextStep::Another => DrillAction::Skip,
            NextStep::Dismiss if !play.rules().attempt().is_some_and(is_stuck) => return,
            NextStep::Lessons | NextStep::Dismiss => DrillAction::Close,
        };
        play.act(action).ok();
    }

    fn steer(&mut self, input: &Input, play: &mut Play<Drills>) {
        let (handling, was_going) = (Handling::of_seat(0, &play.context), is_going(play.rules()));
        let steering = self.steering.get_or_insert_with(|| {
            self.gestures = Gestures::default();
            // An empty first tick, or the button that confirmed would count as a turn held through a countdown.
            let mut steering = Steering::new(0);
            steering.tick(&Input::default(), &handling, play);
            steering
        });
        let input = self.gestures.translate(input, play.game(), 0);
        let asked = steering.tick(&input, &handling, play);
        if was_going && !is_going(play.rules()) {
            play.request(Request::Remember);
        }
        let shortcuts = [(SUGGEST, DrillAction::Show), (RESTART, DrillAction::Retry)];
        if shortcuts.into_iter().any(|(command, action)| asked.contains(&command) && play.act(action).is_ok()) {
            play.feedback.beep("confirm");
        } else if asked.contains(&UNDO) {
            play.feedback.beep("page");
            self.choices = Some(NextSteps::default());
        }
    }
}

fn is_go_ahead(signal: &Signal) -> bool {
    matches!(signal.pressed(), Some(menu::CONFIRM | menu::BACK)) || matches!(signal, Signal::Pointer(Pointer::Down(_)))
}

fn is_going(drills: &Drills) -> bool {
    drills.attempt().is_some_and(|attempt| attempt.progress == Progress::Going)
}

/// Whether it has failed, and will not start again by itself.
fn is_stuck(attempt: &Attempt) -> bool {
    matches!(attempt.progress, Progress::Missed(_, 0)) && attempt.exercise.aim != Aim::FewestKeys
}

impl Playable for Play<'_, Drills> {
    fn game(&self) -> &Blocks {
        self.rules().game()
    }

    fn attempt(&mut self, action: Action) -> bool {
        let Action::One(step) = action else { return false };
        (step != Move::TurnHalf || self.context.settings.is_on(&HALF_TURN)) && self.act(DrillAction::Move(step)).is_ok()
    }
}
