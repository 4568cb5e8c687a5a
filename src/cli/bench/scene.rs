//! One thing that is timed.

use crate::{
    arcade::{Arcade, Setup},
    cli::{io::Failure, options::Options},
    store::Folders,
};

pub const SEED: u64 = 1;

type Step = Box<dyn Fn(&mut Arcade, u32)>;

pub struct Scene<'a> {
    pub name: String,
    pub kind: Kind,
    /// Gives the same start each time that it is called.
    pub start: Box<dyn FnMut() -> Result<Arcade, Failure> + 'a>,
    /// Runs the tick of that number.
    pub step: Step,
    /// Whether it has done what it is named for, at its end.
    pub has_run_its_course: fn(&Arcade) -> bool,
}

/// Which limits a scene is held to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Playing,
    /// Its launch, what it writes and the memory that it needs are measured too.
    Saving,
    /// Each tick jumps to another place in a replay, and may take a whole frame.
    Seeking,
    /// Its start is a launch, and is timed too.
    Launching,
}

impl<'a> Scene<'a> {
    /// A scene that plays itself.
    pub fn new(name: String, start: impl FnMut() -> Result<Arcade, Failure> + 'a) -> Self {
        let step = |arcade: &mut Arcade, _| drop(arcade.tick(&[]));
        Self { name, kind: Kind::Playing, start: Box::new(start), step: Box::new(step), has_run_its_course: |_| true }
    }
}

pub fn lobby(options: &Options, folders: Option<Folders>) -> Arcade {
    Arcade::new(Setup { seed: SEED, kiosk: false, ..options.setup(folders) })
}
