//! All that a learner has in hand besides the rules state: the list, the page, the cursor and the next position.

use super::{
    buttons::{Button, Phase},
    lessons::COURSE,
    page::{Bookmark, LEAVES_OF_INTRODUCTION, Page},
};
use crate::{
    games::{
        Play,
        course::{LessonList, NextSteps},
    },
    raster::Rect,
    rules::sudoku::{
        Cell, Digit,
        school::{School, SchoolAction, Subject, Supply},
    },
    ui::Picker,
};

pub struct Desk {
    pub list: LessonList,
    pub page: Page,
    pub leaf: usize,
    pub cursor: Cell,
    /// The digit whose places are lit.
    pub lit: Option<Digit>,
    /// None while the stick is on the grid.
    pub focus: Option<Picker>,
    /// While they are open.
    pub choices: Option<NextSteps>,
    /// A position has been asked for, and has not yet come.
    pub is_waiting: bool,
    supply: Option<Supply>,
    /// The phase and the position that all this was set up for.
    set_for: Option<(Phase, u32)>,
}

impl Desk {
    pub fn new(school: &School) -> Self {
        let subject = school.lesson().unwrap_or(Subject::FIRST);
        let mut desk = Self {
            list: LessonList::new(&COURSE, subject.index()),
            page: Page::new(Bookmark::new(subject, school, 0, None), school),
            leaf: 0,
            cursor: Cell::default(),
            lit: None,
            focus: None,
            choices: None,
            is_waiting: false,
            supply: None,
            set_for: None,
        };
        desk.follow(school);
        desk
    }

    /// The lesson that is open, or else the one in hand in the list.
    pub fn subject(&self, school: &School) -> Subject {
        school.lesson().or_else(|| Subject::all().nth(self.list.focus())).unwrap_or(Subject::FIRST)
    }

    pub fn buttons(&self, school: &School) -> Vec<(Button, Rect)> {
        Phase::of(school).buttons(self.page.leaves)
    }

    /// Whether the leaf on show has the whole of a step.
    pub fn is_at_explanation(&self, school: &School) -> bool {
        self.leaf == if Phase::of(school) == Phase::Example { LEAVES_OF_INTRODUCTION } else { 0 }
    }

    pub fn focus_on(&mut self, wanted: Button, school: &School) {
        self.focus =
            self.buttons(school).iter().position(|&(button, _)| button == wanted).map(|focus| Picker { focus });
    }

    /// Brings everything into step with the rules state and the leaf.
    pub fn follow(&mut self, school: &School) {
        let (phase, before) = (Phase::of(school), self.set_for);
        self.set_for = Some((phase, school.served()));
        let is_new_position = before.is_none_or(|(_, served)| served != school.served());
        if before != self.set_for {
            (self.leaf, self.is_waiting) = (0, false);
            self.choices = (phase == Phase::Missed).then(NextSteps::default);
            self.lit.take_if(|_| is_new_position);
        }
        let bookmark = Bookmark::new(self.subject(school), school, self.leaf, self.lit);
        if bookmark != self.page.bookmark {
            self.page = Page::new(bookmark, school);
        }
        if before != self.set_for {
            self.focus_on(if phase == Phase::Example { Button::Later } else { Button::Another }, school);
        }
        if is_new_position {
            self.cursor = Cell::at(4, 4);
        }
    }

    /// Does a tick's work on the next position, and sets it if the learner is waiting.
    pub fn supply(&mut self, play: &mut Play<School>) {
        let school = play.rules();
        self.supply.take_if(|supply| Some(supply.subject()) != school.lesson());
        let Some(subject) = school.lesson() else { return };
        let supply = self.supply.get_or_insert_with(|| Supply::new(subject, school.next_seed()));
        if !self.is_waiting {
            supply.look_ahead();
        } else if let Some(position) = supply.take() {
            play.act(SchoolAction::Serve(Box::new(position))).ok();
        }
    }
}
