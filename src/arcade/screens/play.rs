//! A person playing a game.

mod bar;
mod gathered;

use gathered::{Gathered, Stop};

use super::{
    countdown,
    join::JoinScreen,
    own_screen::Hosted,
    result::{self, Arrival, ResultScreen},
};
use crate::{
    arcade::{
        input::{PressGuard, is_push},
        navigation::{CreditRequest, Layer, Reply, RoundRequest, Screen},
        seats::CountIn,
        tunes::Programme,
        world::World,
    },
    games::{Audience, Context, Info, Motion, Pace, Picture},
    input::{Command, Signal, Source},
    raster::Canvas,
    rules::TICKS_PER_SECOND,
    ui::{Feedback, Hint, STAGE},
};

/// After less play than this between two pauses, the countdown shows nothing, or pausing would buy time to think.
const EARNS_A_LOOK: u32 = 5 * TICKS_PER_SECOND;
/// A game's last moment is held this long, so that a late press cannot skip it.
const LAST_LOOK: u32 = 30;
/// After a last turn, the bar waits this long to offer the result, or it would give away what is still being shown.
const SUSPENSE: u32 = 90;
/// On a cabinet, whoever is still pressing Start to get a game does not pause it, for at most this long.
const EAGER_FOR: u32 = 4 * TICKS_PER_SECOND;
/// No ending keeps the result waiting longer than this.
const LONGEST_ENDING: u32 = 20 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// It has come from a save, and the pause menu is about to open.
    Restored,
    /// The join screen is over it.
    Joining,
    Countdown {
        left: u32,
        audience: Audience,
    },
    Playing,
    /// The rules have ended it, and the score is recorded.
    Ending {
        age: u32,
    },
}

pub struct PlayScreen {
    info: &'static Info,
    phase: Phase,
    came_from_menu: bool,
    /// The pad that chose it there.
    host: Option<Source>,
    gathered: Gathered,
    /// Ticks of play since the last pause, if there was one.
    unbroken: Option<u32>,
    guard: PressGuard,
    /// The ticks for which Start is still no pause. Any other press ends them.
    eager: u32,
}

impl PlayScreen {
    pub fn at_once(info: &'static Info) -> Self {
        Self {
            info,
            phase: Phase::Playing,
            came_from_menu: false,
            host: None,
            gathered: Gathered::default(),
            unbroken: None,
            guard: PressGuard::default(),
            eager: 0,
        }
    }

    pub fn after_countdown(info: &'static Info, host: Option<Source>, world: &World) -> Self {
        let screen = Self::at_once(info);
        let eager = if world.cabinet.is_some() && !world.seats.are_being_filled() { EAGER_FOR } else { 0 };
        let is_on_credit = world.credit().is_some() && !world.seats.is_match();
        let has_ready_beat = world.round_status().is_some_and(|status| status.has_ready_beat);
        let phase = match screen.lead_in(world) {
            // Its clock is about to run, so it is counted in too, with nothing to study yet.
            Phase::Playing if has_ready_beat || (is_on_credit && !counts_itself_in(world)) => {
                Phase::Countdown { left: countdown::TICKS, audience: Audience::Paused }
            }
            phase => phase,
        };
        Self { phase, came_from_menu: true, host, eager, ..screen }
    }

    /// Only a real-time game has a countdown, and only if it has none of its own coming.
    fn lead_in(&self, world: &World) -> Phase {
        let is_stalling = self.unbroken.is_some_and(|ticks| ticks < EARNS_A_LOOK);
        let audience = if is_stalling { Audience::Paused } else { Audience::Player };
        let counts_down = is_real_time(world) && !counts_itself_in(world);
        if counts_down { Phase::Countdown { left: countdown::TICKS, audience } } else { Phase::Playing }
    }

    /// A game from a save, which opens with its pause menu. It has earned no look, or quitting would buy one.
    pub fn paused(info: &'static Info) -> Self {
        Self { phase: Phase::Restored, unbroken: Some(0), ..Self::at_once(info) }
    }

    fn wait_for_players(&mut self, host: Option<Source>) -> Reply {
        self.phase = Phase::Joining;
        Reply::open(JoinScreen::new(self.info, self.came_from_menu, host))
    }

    fn draw_for(&self, audience: Audience, world: &World, canvas: &mut Canvas) {
        if let Some(round) = world.round() {
            let context = Context { legend: Some(world.legend()), ..world.context(round, audience) };
            round.session.draw(Picture::Stage, context, canvas);
        }
    }
}

/// The result waits under any epilogue.
fn conclude(world: &World, arrival: Arrival) -> Reply {
    if world.credit().is_some() {
        return Reply::Credit(CreditRequest::RoundOver);
    }
    ResultScreen::open(world, arrival).then(Hosted::epilogue(world))
}

fn is_real_time(world: &World) -> bool {
    world.round().is_some_and(|round| round.session.pace() == Pace::RealTime)
}

fn counts_itself_in(world: &World) -> bool {
    world.round_status().is_some_and(|status| status.counts_itself_in)
}

fn motion(world: &World) -> Option<Motion> {
    world.round_status().map(|status| status.motion)
}

impl Screen for PlayScreen {
    fn name(&self) -> &'static str {
        "play"
    }

    fn uses_start(&self) -> bool {
        true
    }

    fn layer(&self) -> Layer {
        Layer::Round
    }

    fn uses_corner(&self, world: &World) -> bool {
        world.round_status().is_some_and(|status| status.uses_corner)
    }

    fn game(&self, _: &World) -> Option<&'static Info> {
        Some(self.info)
    }

    fn programme(&self, world: &World) -> Option<Programme> {
        world.round().map(|round| Programme::of(&*round.session))
    }

    fn commands(&self, world: &World) -> Vec<Command> {
        let status = world.round_status().filter(|_| !matches!(self.phase, Phase::Ending { .. }));
        status.map_or_else(|| result::commands(world), |status| bar::commands(&status, world))
    }

    fn handle_from(&mut self, source: Source, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if self.gathered.is_stopped() {
            return Reply::Nothing;
        }
        match signal.pressed() {
            Some(command) if command.is_pause() && self.eager > 0 && source != Source::Pointer => {
                return Reply::Nothing;
            }
            Some(_) => self.eager = 0,
            None => {}
        }
        if result::is_restart(signal, world) {
            return self.gathered.stop(Stop::Restart, world);
        }
        match self.phase {
            Phase::Ending { .. } if !self.guard.stops(signal) && is_push(signal) => conclude(world, Arrival::Hurried),
            Phase::Ending { .. } => Reply::Nothing,
            _ if signal.pressed().is_some_and(Command::is_pause) => {
                feedback.beep("pause");
                self.gathered.stop(Stop::Pause(source), world)
            }
            Phase::Playing => {
                self.gathered.add(source, signal);
                Reply::Nothing
            }
            Phase::Countdown { left, .. } => {
                self.gathered.add_early(source, signal, left);
                Reply::Nothing
            }
            Phase::Restored | Phase::Joining => Reply::Nothing,
        }
    }

    fn tick(&mut self, world: &World, feedback: &mut Feedback) -> Reply {
        self.eager = self.eager.saturating_sub(1);
        match self.phase {
            Phase::Restored | Phase::Joining => {}
            Phase::Playing => {
                self.unbroken = self.unbroken.map(|ticks| ticks.saturating_add(1));
                return self.gathered.play(world);
            }
            Phase::Countdown { left: 1, .. } => {
                feedback.beep("go");
                self.phase = Phase::Playing;
            }
            Phase::Countdown { left, audience } => {
                if left % countdown::BEAT == 0 {
                    feedback.beep("count");
                }
                self.phase = Phase::Countdown { left: left - 1, audience };
            }
            Phase::Ending { age } => {
                self.phase = Phase::Ending { age: age + 1 };
                self.guard.tick();
                return Reply::Round(RoundRequest::Animate);
            }
        }
        Reply::Nothing
    }

    fn round_ticked(&mut self, world: &World) -> Reply {
        let Some(round) = world.round() else { return Reply::Close };
        match self.phase {
            Phase::Playing if round.is_over() => {
                (self.phase, self.guard) = (Phase::Ending { age: 0 }, PressGuard::lasting(LAST_LOOK));
            }
            Phase::Ending { age }
                if age > LONGEST_ENDING || (age > LAST_LOOK && motion(world) != Some(Motion::Busy)) =>
            {
                return conclude(world, if self.guard.is_up() { Arrival::Hurried } else { Arrival::InTime });
            }
            _ => {}
        }
        Reply::Nothing
    }

    fn interrupt(&mut self, _: &World) -> Reply {
        Reply::Round(RoundRequest::Pause)
    }

    fn opened(&mut self, world: &World) -> Reply {
        match self.phase {
            Phase::Restored => Reply::Round(RoundRequest::Pause),
            _ if world.seats.are_being_filled() => self.wait_for_players(self.host),
            _ => Reply::Nothing,
        }
    }

    fn uncovered(&mut self, world: &World) -> Reply {
        self.eager = 0;
        match self.phase {
            Phase::Ending { .. } => Reply::Nothing,
            _ if world.seats.are_being_filled() => {
                Reply::Round(RoundRequest::Unpause).then(self.wait_for_players(None))
            }
            Phase::Joining => {
                self.phase =
                    if world.seats.count_in == CountIn::Running { Phase::Playing } else { self.lead_in(world) };
                Reply::Nothing
            }
            _ => {
                (self.phase, self.unbroken) = (self.lead_in(world), Some(0));
                Reply::Round(RoundRequest::Unpause)
            }
        }
    }

    fn is_still(&self, world: &World) -> bool {
        self.phase == Phase::Playing && !is_real_time(world) && motion(world) == Some(Motion::Still)
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let Phase::Countdown { left, audience } = self.phase else {
            return self.draw_for(Audience::Player, world, canvas);
        };
        self.draw_for(audience, world, canvas);
        let place = world.round_status().and_then(|status| status.countdown_at);
        countdown::draw(left, place.unwrap_or(STAGE.center().offset(0, -30)), self.info.accent, canvas);
    }

    fn draw_covered(&self, world: &World, canvas: &mut Canvas) {
        let is_over = matches!(self.phase, Phase::Ending { .. });
        self.draw_for(if is_over { Audience::Player } else { Audience::Paused }, world, canvas);
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        let is_over = matches!(self.phase, Phase::Ending { age } if age >= SUSPENSE || is_real_time(world));
        match world.round().filter(|_| !is_over) {
            Some(round) => bar::hints(round, world),
            None => bar::hints_at_end(world),
        }
    }
}
