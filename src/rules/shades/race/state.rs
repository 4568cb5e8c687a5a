//! A race in progress: the cursors, the clock and who took each stage.

use serde::{Deserialize, Serialize};

use super::{
    action::{Action, Event, Move, Refusal, Way},
    course::{CourseDealer, GOALS, hide_tile, middle, rung_at, side_at, stage_count, visions},
};
use crate::rules::{
    Ending, Entrant, Invalid, Lineup, Outcome, Rng, Rules, TICKS_PER_SECOND,
    shades::{Shade, Stage, Vision, WARNING_SECONDS},
};

/// After this long, nobody takes the stage.
pub const SEEKING_TICKS: u32 = 20 * TICKS_PER_SECOND;
pub const FREEZE_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// A pause takes the stage away from whoever was about to win it, so it costs more than a miss.
pub const PAUSE_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Each level of handicap lets a cursor set off this much before the others.
const HEAD_START_TICKS: u32 = TICKS_PER_SECOND;
const HIDDEN_TICKS: u32 = 20;
const SHOWING_TICKS: u32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The next board is about to be shown, to everyone at once.
    Hidden {
        left: u32,
    },
    Seeking {
        ticks: u32,
    },
    /// The odd tile of the stage just ended is pointed out.
    Showing {
        left: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub tile: usize,
    /// The ticks for which a miss or a pause still holds it.
    pub frozen: u32,
    pub misses: u32,
    /// It has picked the odd tile in this tick.
    has_found: bool,
}

/// How one stage went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heat {
    pub takers: Vec<usize>,
    pub ticks: u32,
}

/// The points, the stage and the winner all follow from the `heats`, so no save can have them disagree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    lineup: Lineup,
    goal: u8,
    phase: Phase,
    cursors: Vec<Cursor>,
    heats: Vec<Heat>,
    stages: Vec<Stage>,
    /// Moves the odd tile after a pause.
    rng: Rng,
}

impl Race {
    /// `stages` are those that a [`CourseDealer`](super::CourseDealer) gives for the same seed, line-up and goal.
    pub fn new(seed: u64, lineup: Lineup, goal: u8, stages: Vec<Stage>) -> Self {
        let cursors = vec![Cursor { tile: middle(side_at(0)), frozen: 0, misses: 0, has_found: false }; lineup.len()];
        let (phase, rng) = (Phase::Hidden { left: HIDDEN_TICKS }, Rng::new(seed, "shades.race.moves"));
        Self { lineup, goal, phase, cursors, heats: Vec::new(), stages, rng }
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// The points that win, with a lead.
    pub fn goal(&self) -> u8 {
        self.goal
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn cursors(&self) -> &[Cursor] {
        &self.cursors
    }

    pub fn heats(&self) -> &[Heat] {
        &self.heats
    }

    /// The stage on the board, counting from 0.
    pub fn stage_index(&self) -> usize {
        self.heats.len().saturating_sub(usize::from(matches!(self.phase, Phase::Showing { .. })))
    }

    pub fn stage(&self) -> &Stage {
        &self.stages[self.stage_index()]
    }

    pub fn side(&self) -> usize {
        side_at(self.stage_index())
    }

    pub fn shade_of(&self, tile: usize) -> Shade {
        if tile == self.stage().tile { self.stage().odd } else { self.stage().base }
    }

    pub fn points(&self, seat: usize) -> usize {
        self.heats.iter().filter(|heat| heat.takers.contains(&seat)).count()
    }

    pub fn most_points(&self) -> usize {
        (0..self.cursors.len()).map(|seat| self.points(seat)).max().unwrap_or(0)
    }

    /// The seat that has more points than any other.
    pub fn leader(&self) -> Option<usize> {
        let most = self.most_points();
        let mut leaders = (0..self.cursors.len()).filter(|&seat| self.points(seat) == most);
        leaders.next().filter(|_| leaders.next().is_none())
    }

    /// Whether `seat` wins by taking the next stage alone.
    pub fn is_on_match_point(&self, seat: usize) -> bool {
        self.points(seat) + 1 >= self.goal.into() && self.points(seat) == self.most_points()
    }

    /// How long `seat` has still to wait, on this stage, for those with a larger handicap.
    pub fn wait(&self, seat: usize) -> u32 {
        let largest = self.lineup.iter().map(|entrant| entrant.handicap.level()).max().unwrap_or(0);
        let whole = (largest - self.lineup[seat].handicap.level()) as u32 * HEAD_START_TICKS;
        match self.phase {
            Phase::Hidden { .. } => whole,
            Phase::Seeking { ticks } => whole.saturating_sub(ticks),
            Phase::Showing { .. } => 0,
        }
    }

    pub fn can_move(&self, seat: usize) -> bool {
        let cursor = self.cursors[seat];
        matches!(self.phase, Phase::Seeking { .. }) && cursor.frozen == 0 && !cursor.has_found && self.wait(seat) == 0
    }

    /// The next steps of the shortest way from a seat's cursor to `tile`: one along each axis that needs it.
    pub fn ways_to(&self, seat: usize, tile: usize) -> Vec<Way> {
        let (from, side) = (self.cursors[seat].tile, self.side());
        let along = |from: usize, to: usize, back, on| match (to + side - from) % side {
            0 => None,
            ahead => Some(if 2 * ahead < side { on } else { back }),
        };
        let ways = [
            along(from % side, tile % side, Way::Left, Way::Right),
            along(from / side, tile / side, Way::Up, Way::Down),
        ];
        ways.into_iter().flatten().collect()
    }

    /// Deals colours for an [`Action::Recolour`].
    pub fn dealer_for(&self, visions: &[Vision]) -> CourseDealer {
        CourseDealer::new(self.rng.clone().next_u64(), &self.lineup_with(visions), self.goal)
    }

    fn lineup_with(&self, visions: &[Vision]) -> Lineup {
        let entrants = self.lineup.iter().zip(visions).map(|(&entrant, &vision)| Entrant { vision, ..entrant });
        Lineup::of(&Vec::from_iter(entrants))
    }

    fn recolour(&mut self, visions: &[Vision], colours: &[(Shade, Shade)]) -> Result<Vec<Event>, Refusal> {
        if !matches!(self.phase, Phase::Hidden { .. }) {
            return Err(Refusal::BoardInView);
        }
        if (visions.len(), colours.len()) != (self.lineup.len(), self.stages.len()) {
            return Err(Refusal::UnfairColours);
        }
        let mut recoloured = Self { lineup: self.lineup_with(visions), ..self.clone() };
        for (stage, &(base, odd)) in recoloured.stages.iter_mut().zip(colours).skip(self.heats.len()) {
            (stage.base, stage.odd) = (base, odd);
        }
        *self = Some(recoloured).filter(Self::is_fair_from_here).ok_or(Refusal::UnfairColours)?;
        Ok(Vec::new())
    }

    /// Whether each stage still to be played is as hard as it should be, to every eye.
    fn is_fair_from_here(&self) -> bool {
        let (visions, mut to_come) = (visions(&self.lineup), self.stages.iter().enumerate().skip(self.heats.len()));
        to_come.all(|(index, stage)| visions.iter().all(|&vision| stage.is_on_rung(rung_at(index), vision)))
    }

    fn is_over(&self) -> bool {
        self.heats.len() == self.stages.len() || (self.most_points() >= self.goal.into() && self.leader().is_some())
    }

    fn make(&mut self, seat: usize, chosen: Move) -> Vec<Event> {
        let (side, odd_tile) = (self.side(), self.stage().tile);
        let cursor = &mut self.cursors[seat];
        match chosen {
            Move::Step(way) => {
                let (across, down) = match way {
                    Way::Up => (0, side - 1),
                    Way::Down => (0, 1),
                    Way::Left => (side - 1, 0),
                    Way::Right => (1, 0),
                };
                cursor.tile = (cursor.tile / side + down) % side * side + (cursor.tile + across) % side;
                vec![Event::Stepped { seat }]
            }
            // The tick settles who took it, so that the order of the seats does not.
            Move::Pick if cursor.tile == odd_tile => {
                cursor.has_found = true;
                Vec::new()
            }
            Move::Pick => {
                (cursor.frozen, cursor.misses) = (FREEZE_TICKS, cursor.misses.saturating_add(1));
                vec![Event::Missed { seat }]
            }
        }
    }

    /// Hides the board, and sends every cursor back to the middle.
    fn line_up(&mut self) {
        self.phase = Phase::Hidden { left: HIDDEN_TICKS };
        let tile = middle(self.side());
        self.cursors.iter_mut().for_each(|cursor| *cursor = Cursor { tile, has_found: false, ..*cursor });
    }

    fn seek(&mut self, ticks: u32) -> Vec<Event> {
        let seats = 0..self.cursors.len();
        let takers = Vec::from_iter(seats.clone().filter(|&seat| self.cursors[seat].has_found));
        if !takers.is_empty() || ticks >= SEEKING_TICKS {
            return self.end_stage(Heat { takers, ticks });
        }
        let held = Vec::from_iter(seats.clone().filter(|&seat| !self.can_move(seat)));
        // A freeze that ran during a rival's head start would cost nothing.
        for seat in Vec::from_iter(seats.filter(|&seat| self.wait(seat) == 0)) {
            self.cursors[seat].frozen = self.cursors[seat].frozen.saturating_sub(1);
        }
        self.phase = Phase::Seeking { ticks };
        let released = held.into_iter().filter(|&seat| self.can_move(seat)).map(|seat| Event::Released { seat });
        let left = SEEKING_TICKS - ticks;
        let is_warning = left.is_multiple_of(TICKS_PER_SECOND) && left / TICKS_PER_SECOND <= WARNING_SECONDS;
        released.chain(is_warning.then_some(Event::Warning { seconds: left / TICKS_PER_SECOND })).collect()
    }

    fn end_stage(&mut self, heat: Heat) -> Vec<Event> {
        let mut events = Vec::from_iter(heat.takers.iter().map(|&seat| Event::Took { seat }));
        events.extend(heat.takers.is_empty().then_some(Event::NobodyFound));
        self.heats.push(heat);
        self.phase = Phase::Showing { left: SHOWING_TICKS };
        self.cursors.iter_mut().for_each(|cursor| *cursor = Cursor { frozen: 0, has_found: false, ..*cursor });
        events.extend(self.is_over().then_some(Event::Ended));
        events
    }
}

impl Rules for Race {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        match *action {
            _ if self.is_over() => Err(Refusal::GameOver),
            Action::By(seat, _) | Action::Pause(seat) if seat >= self.cursors.len() => Err(Refusal::NoSuchSeat(seat)),
            Action::Recolour { ref visions, ref colours } => self.recolour(visions, colours),
            _ if !matches!(self.phase, Phase::Seeking { .. }) => Err(Refusal::BetweenStages),
            Action::By(seat, _) if !self.can_move(seat) => Err(Refusal::Held),
            Action::By(seat, chosen) => Ok(self.make(seat, chosen)),
            Action::Pause(seat) => {
                self.cursors[seat].frozen = (self.cursors[seat].frozen + PAUSE_TICKS).min(SEEKING_TICKS);
                Ok(Vec::new())
            }
            Action::Resume => {
                let (index, side) = (self.stage_index(), self.side());
                self.stages[index].tile = hide_tile(side, &mut self.rng);
                self.line_up();
                Ok(Vec::new())
            }
        }
    }

    fn tick(&mut self) -> Vec<Event> {
        match self.phase {
            _ if self.is_over() => {}
            Phase::Seeking { ticks } => return self.seek(ticks + 1),
            Phase::Hidden { left: ..=1 } => {
                self.phase = Phase::Seeking { ticks: 0 };
                return vec![Event::Shown];
            }
            Phase::Hidden { left } => self.phase = Phase::Hidden { left: left - 1 },
            Phase::Showing { left: ..=1 } => self.line_up(),
            Phase::Showing { left } => self.phase = Phase::Showing { left: left - 1 },
        }
        Vec::new()
    }

    fn score(&self) -> u64 {
        self.points(0) as u64
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome {
            ending: match self.leader() {
                Some(0) => Ending::Won,
                None if self.points(0) == self.most_points() => Ending::Tied,
                Some(_) | None => Ending::Lost,
            },
            score: self.score(),
            ticks: self.heats.iter().map(|heat| heat.ticks).sum(),
            assisted: false,
        })
    }

    fn validate(&self) -> Result<(), Invalid> {
        let seats = self.lineup.len();
        Invalid::unless(
            seats >= 2 && self.cursors.len() == seats,
            "it does not have two to four seats, each with a cursor",
        )?;
        Invalid::unless(GOALS.contains(&self.goal), "it is not played to 5, 7 or 10")?;
        Invalid::unless(
            self.stages.len() == stage_count(&self.lineup, self.goal),
            "it has the wrong number of stages",
        )?;
        for (index, stage) in self.stages.iter().enumerate() {
            Invalid::unless(stage.tile < side_at(index).pow(2), "an odd tile is outside its grid")?;
        }
        Invalid::unless(self.is_fair_from_here(), "a stage's colours are too alike or too unlike")?;
        Invalid::unless(self.heats.len() <= self.stages.len(), "it has played more stages than it has")?;
        for Heat { takers, ticks } in &self.heats {
            let are_seats = takers.is_sorted_by(|one, next| one < next) && takers.iter().all(|&seat| seat < seats);
            Invalid::unless(are_seats && *ticks <= SEEKING_TICKS, "a stage was taken too late, or by no seat")?;
        }
        let is_in_step = match self.phase {
            Phase::Hidden { left } => left <= HIDDEN_TICKS && !self.is_over(),
            Phase::Seeking { ticks } => ticks < SEEKING_TICKS && !self.is_over(),
            Phase::Showing { left } => left <= SHOWING_TICKS && !self.heats.is_empty(),
        };
        Invalid::unless(is_in_step, "its clock does not fit the stages played")?;
        let is_possible = |cursor: &Cursor| {
            let is_find_true = !cursor.has_found || cursor.tile == self.stage().tile;
            cursor.tile < self.side().pow(2) && cursor.frozen <= SEEKING_TICKS && is_find_true
        };
        Invalid::unless(self.cursors.iter().all(is_possible), "a cursor is off the board, or frozen for too long")
    }
}
