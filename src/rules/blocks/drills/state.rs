//! A visit to the drills: which is open, the attempt in hand, and the runs so far.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    action::{DrillAction, DrillEvent, DrillRefusal},
    drill::Drill,
    exercise::{Aim, Exercise, Miss, open_outlines},
    finesse::fewest_presses,
};
use crate::rules::{
    Invalid, Outcome, Rng, Rules,
    blocks::{
        Action, Blocks, Event, Goal, Happening, Kind, Lock, Move, Player, Refusal, Terms, faults::Faults,
        reach::Placement,
    },
};

/// Ticks for which a finished attempt stays on show. Finesse is quicker, to keep a rhythm.
const LOOK: u8 = 60;
const GLANCE: u8 = 12;

/// What the player has had before this attempt. Only a first try counts towards a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Help {
    FirstTry,
    /// They have tried it, or seen it done.
    Again,
    /// This attempt is the solution, being shown.
    Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Progress {
    Going,
    /// With the ticks for which it has yet to stay on show.
    Solved(u8),
    Missed(Miss, u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub exercise: Exercise,
    pub help: Help,
    pub progress: Progress,
    /// The placements of the solution that have not been made. It is as long as there are pieces left to play.
    left: Vec<Placement>,
    /// How many pieces have come out of the queue.
    drawn: usize,
}

impl Attempt {
    pub fn pieces_left(&self) -> usize {
        self.left.len()
    }

    /// The solution's next placement, which is only of use while it has been followed.
    pub fn next_placement(&self) -> Option<Placement> {
        self.left.first().copied()
    }

    pub fn previews(&self) -> &[Kind] {
        self.exercise.start.queue.get(self.drawn..).unwrap_or_default()
    }

    fn outlines_left(&self) -> usize {
        (self.exercise.outlined + self.left.len()).saturating_sub(self.exercise.solution.len()).min(self.left.len())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drills {
    seed: u64,
    /// How many positions there have been.
    served: u32,
    /// None at the list.
    drill: Option<Drill>,
    attempt: Option<Attempt>,
    /// The field. Nothing falls by itself, and only a hard drop locks a piece.
    game: Blocks,
    /// Positions in a row that were solved at the first try.
    run: u16,
    best_runs: BTreeMap<Drill, u16>,
    faults: Faults,
    ticks: u32,
}

impl Drills {
    pub fn new(seed: u64) -> Self {
        let (best_runs, faults) = Default::default();
        Self { seed, served: 0, drill: None, attempt: None, game: bare_field(), run: 0, best_runs, faults, ticks: 0 }
    }

    pub fn drill(&self) -> Option<Drill> {
        self.drill
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    pub fn game(&self) -> &Blocks {
        &self.game
    }

    pub fn player(&self) -> &Player {
        &self.game.players[0]
    }

    pub fn run(&self) -> u16 {
        self.run
    }

    pub fn best_runs(&self) -> &BTreeMap<Drill, u16> {
        &self.best_runs
    }

    pub fn faults(&self) -> &Faults {
        &self.faults
    }

    pub fn served(&self) -> u32 {
        self.served
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The stream for the next position.
    pub fn rng(&self) -> Rng {
        Rng::new(Rng::new(self.seed, "blocks.drills").next_u64() ^ u64::from(self.served), "blocks.position")
    }

    /// The outlines that may be filled now. The first is the one that the solution fills next.
    pub fn outlines(&self) -> &[Placement] {
        let left = self.attempt.as_ref().map_or(&[][..], |attempt| &attempt.left[..attempt.outlines_left()]);
        open_outlines(self.player().board(), left)
    }

    /// Whether [`DrillAction::Serve`] would be taken.
    pub fn wants_exercise(&self) -> bool {
        let is_done = |attempt: &Attempt| attempt.progress == Progress::Solved(0) && attempt.help != Help::Shown;
        self.drill.is_some() && self.attempt.as_ref().is_none_or(is_done)
    }

    fn serve(&mut self, exercise: &Exercise, weight: u8) -> Result<Vec<DrillEvent>, DrillRefusal> {
        let (aim, _) = self.drill.filter(|_| self.wants_exercise()).ok_or(DrillRefusal::NotNow)?.task();
        Invalid::unless(exercise.aim == aim, "the exercise is not one of this drill's")?;
        exercise.prove()?;
        if aim == Aim::FewestKeys {
            self.faults.set(exercise.solution[0].piece, weight);
        }
        self.served = self.served.saturating_add(1);
        Ok(self.begin(exercise.clone(), Help::FirstTry))
    }

    fn begin(&mut self, exercise: Exercise, help: Help) -> Vec<DrillEvent> {
        self.game = Blocks::from_position(Terms::new(Goal::Zen), &exercise.start, 0);
        let left = exercise.solution.clone();
        self.attempt = Some(Attempt { exercise, help, progress: Progress::Going, left, drawn: 1 });
        vec![DrillEvent::Began]
    }

    /// Gives up the attempt in hand. That ends a run, unless the position has been solved.
    fn abandon(&mut self) -> Result<Exercise, DrillRefusal> {
        let attempt = self.attempt.take().ok_or(DrillRefusal::NotNow)?;
        if attempt.progress == Progress::Going {
            self.run = 0;
        }
        self.game = bare_field();
        Ok(attempt.exercise)
    }

    fn make(&mut self, step: Move) -> Result<Vec<DrillEvent>, DrillRefusal> {
        let attempt = self.attempt.as_ref().filter(|attempt| attempt.progress == Progress::Going);
        let attempt = attempt.ok_or(Refusal::NoPiece)?;
        let draws = step == Move::HardDrop || (step == Move::Hold && self.player().hold().is_none());
        if step == Move::Hold && draws && attempt.previews().is_empty() {
            return Err(Refusal::NotInThisGame.into());
        }
        let before = (step == Move::HardDrop).then(|| (self.player().clone(), self.outlines().to_vec()));
        let mut events = field_events(self.game.apply(&Action::One(step))?);
        if let Some(attempt) = &mut self.attempt {
            attempt.drawn += usize::from(draws && !attempt.previews().is_empty());
        }
        let lock = events.iter().find_map(|event| match event {
            DrillEvent::Field(Happening::Locked(lock)) => Some(lock.clone()),
            _ => None,
        });
        if let (Some(lock), Some((player, outlines))) = (lock, before) {
            let verdict = self.judge(&lock, &player, &outlines);
            events.extend(verdict.and_then(|verdict| self.finish(verdict)));
        }
        Ok(events)
    }

    /// `player` and `outlines` are as they were before the piece was dropped.
    fn judge(&mut self, lock: &Lock, player: &Player, outlines: &[Placement]) -> Option<Result<(), Miss>> {
        let attempt = self.attempt.as_mut()?;
        let (aim, target) = (attempt.exercise.aim, attempt.next_placement()?);
        let filled = outlines.iter().position(|outline| outline.piece.covers(lock.piece));
        if filled.is_none() && !outlines.is_empty() {
            return Some(Err(Miss::OffOutline));
        }
        attempt.left.remove(filled.unwrap_or_default());
        let presses = player.falling.map_or(0, |falling| usize::from(falling.presses));
        match aim {
            Aim::FewestKeys if presses > fewest_presses(player.board(), target) => Some(Err(Miss::TooManyKeys)),
            Aim::BestPlace if !target.piece.covers(lock.piece) || lock.clear.spin < target.spin => {
                Some(Err(Miss::NotTheBest))
            }
            _ => aim.judge(lock.clear.spin, lock.clear.lines, self.game.players[0].board(), attempt.left.len()),
        }
    }

    fn finish(&mut self, verdict: Result<(), Miss>) -> Option<DrillEvent> {
        let (drill, attempt) = (self.drill?, self.attempt.as_mut()?);
        let (is_finesse, counts) = (attempt.exercise.aim == Aim::FewestKeys, attempt.help == Help::FirstTry);
        let is_brief = is_finesse && verdict.is_ok() && attempt.help != Help::Shown;
        let look = if is_brief { GLANCE } else { LOOK / (1 + u8::from(verdict.is_err())) };
        attempt.progress = verdict.map_or_else(|miss| Progress::Missed(miss, look), |()| Progress::Solved(look));
        self.game.players[0].falling = None;
        if counts {
            self.run = if verdict.is_ok() { self.run.saturating_add(1) } else { 0 };
        }
        let is_longest = self.run > self.best_runs.get(&drill).copied().unwrap_or_default();
        if is_longest {
            self.best_runs.insert(drill, self.run);
        }
        if counts && is_finesse {
            self.faults.note(attempt.exercise.solution.first()?.piece, verdict.is_ok());
        }
        Some(verdict.map_or_else(DrillEvent::Missed, |()| DrillEvent::Solved(is_longest.then_some(self.run))))
    }
}

/// Zen's, since it has no end, and a stick can ask for help in it.
fn bare_field() -> Blocks {
    let mut game = Blocks::new(Terms::new(Goal::Zen), 0);
    game.players[0].falling = None;
    game
}

fn field_events(events: Vec<Event>) -> Vec<DrillEvent> {
    let on_field =
        |event| if let Event::Field(_, happening) = event { Some(DrillEvent::Field(happening)) } else { None };
    events.into_iter().filter_map(on_field).collect()
}

impl Rules for Drills {
    type Action = DrillAction;
    type Event = DrillEvent;
    type Refusal = DrillRefusal;

    fn apply(&mut self, action: &DrillAction) -> Result<Vec<DrillEvent>, DrillRefusal> {
        match *action {
            DrillAction::Open(drill) if self.drill.is_none() => {
                self.drill = Some(drill);
                Ok(vec![DrillEvent::Began])
            }
            DrillAction::Close if self.drill.is_some() => {
                (self.drill, self.attempt, self.game, self.run) = (None, None, bare_field(), 0);
                Ok(vec![DrillEvent::Began])
            }
            DrillAction::Open(_) | DrillAction::Close => Err(DrillRefusal::NotNow),
            DrillAction::Serve(ref exercise, weight) => self.serve(exercise, weight),
            DrillAction::Move(step) => self.make(step),
            DrillAction::Retry => self.abandon().map(|exercise| self.begin(exercise, Help::Again)),
            DrillAction::Show => self.abandon().map(|exercise| self.begin(exercise, Help::Shown)),
            DrillAction::Skip => self.abandon().map(|_| vec![DrillEvent::Began]),
        }
    }

    fn tick(&mut self) -> Vec<DrillEvent> {
        self.ticks = self.ticks.saturating_add(1);
        let Some(attempt) = &mut self.attempt else { return Vec::new() };
        match &mut attempt.progress {
            Progress::Solved(look @ 1..) | Progress::Missed(_, look @ 1..) => *look -= 1,
            // A solution that was shown, and a fault of finesse, are tried again without asking.
            Progress::Solved(0) if attempt.help == Help::Shown => {
                return self.apply(&DrillAction::Retry).unwrap_or_default();
            }
            Progress::Missed(_, 0) if attempt.exercise.aim == Aim::FewestKeys => {
                return self.apply(&DrillAction::Retry).unwrap_or_default();
            }
            Progress::Going => {
                let player = self.player();
                if player.soft_drop > 0 && player.falling.is_some_and(|falling| !falling.is_resting(player.board())) {
                    return field_events(self.game.tick());
                }
            }
            Progress::Solved(0) | Progress::Missed(_, 0) => {}
        }
        Vec::new()
    }

    fn score(&self) -> u64 {
        self.best_runs.values().copied().map(u64::from).sum()
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn validate(&self) -> Result<(), Invalid> {
        self.game.validate()?;
        Invalid::unless(self.game.terms() == Terms::new(Goal::Zen), "the field of a drill has other terms")?;
        self.faults.validate()?;
        let Some(Attempt { exercise, left, drawn, .. }) = &self.attempt else { return Ok(()) };
        exercise.prove()?;
        Invalid::unless(
            self.drill.is_some_and(|drill| drill.task().0 == exercise.aim),
            "the exercise is not this drill's",
        )?;
        let is_part = left.len() <= exercise.solution.len() && left.iter().all(|step| exercise.solution.contains(step));
        Invalid::unless(
            is_part && *drawn <= exercise.start.queue.len(),
            "the attempt is not at a point of its position",
        )
    }
}
