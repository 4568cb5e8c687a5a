//! The stack of screens, and the way from one to the next.

use super::{
    machine::Machine,
    screens::{Go, Layer, Screen},
};
use crate::{
    games::Info,
    raster::{Canvas, ease},
    ui::STAGE,
};

/// Ticks in which a dialog rises into place. It takes input from the first.
const ENTRANCE: u32 = 7;

/// The lobby at the bottom, and what has been opened over it.
pub struct Stack {
    lobby: Box<dyn Screen>,
    opened: Vec<Box<dyn Screen>>,
    /// Ticks since the top screen came to the top.
    age: u32,
}

impl Stack {
    pub fn new(lobby: Box<dyn Screen>) -> Self {
        Self { lobby, opened: Vec::new(), age: 0 }
    }

    pub fn top(&self) -> &dyn Screen {
        self.opened.last().unwrap_or(&self.lobby).as_ref()
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.opened.last_mut().unwrap_or(&mut self.lobby).as_mut()
    }

    /// The highest screen that covers the stage.
    fn scenery(&self) -> &dyn Screen {
        self.opened.iter().rfind(|screen| screen.layer() != Layer::Dialog).unwrap_or(&self.lobby).as_ref()
    }

    /// The game that is on show.
    pub fn game(&self, machine: &Machine) -> Option<&'static Info> {
        self.scenery().game(machine)
    }

    pub fn follow(&mut self, go: Go, machine: &mut Machine) {
        self.age = 0;
        match go {
            Go::Stay => self.top_mut().uncovered(machine),
            Go::Open(mut screen) => {
                let next = screen.opened(machine);
                self.opened.push(screen);
                if !matches!(next, Go::Stay) {
                    self.follow(next, machine);
                }
            }
            Go::Close => self.follow(Go::Stay.after_closing(), machine),
            Go::CloseAnd(next) => {
                self.opened.pop();
                self.follow(*next, machine);
            }
            Go::LeaveRound(next) => {
                if let Some(round) = self.opened.iter().position(|screen| screen.layer() == Layer::Round) {
                    self.opened.truncate(round);
                }
                machine.put_away();
                self.follow(*next, machine);
            }
        }
    }

    /// Saves any round and closes everything but the lobby.
    pub fn go_home(&mut self, machine: &mut Machine) {
        self.opened.clear();
        self.follow(Go::Stay.after_leaving_round(), machine);
    }

    /// Moves on, and says whether an entrance is under way.
    pub fn tick(&mut self) -> bool {
        self.age = self.age.saturating_add(1);
        self.age <= ENTRANCE
    }

    pub fn draw(&self, machine: &Machine, canvas: &mut Canvas) {
        let (top, mut stage) = (self.top(), canvas.clipped(STAGE));
        if top.layer() != Layer::Dialog {
            return top.draw(machine, &mut stage);
        }
        self.scenery().draw_covered(machine, &mut stage);
        stage.dim(STAGE);
        let rise = if machine.feedback.calm {
            0
        } else {
            ease::mix(10, 0, ease::ease_out(ease::progress(self.age, ENTRANCE)))
        };
        top.draw(machine, &mut stage.shifted(0, rise));
    }
}
