//! The viewer's controls, and what it draws over the game.

use super::{inputs, review_button, timeline, transport::Transport};
use crate::{
    arcade::{
        cabinet::Presence,
        data::Replay,
        navigation::{Layer, Reply, Screen},
        screens::{
            review::open_review,
            shared::{BACK_HINT, is_back},
        },
        seats::{Admission, Seats, seats_in_replay},
        tunes::Programme,
        world::World,
    },
    games::{Context, Info, Picture},
    input::{Command, Device, Pointer, Signal, menu},
    raster::{Canvas, Point, palette::*},
    text::console as text,
    ui::{
        BAR, Feedback, Hint, format,
        theme::{self, BODY, Icon},
    },
};

/// The top right corner of the status, which keeps clear of Back.
const STATUS: Point = Point::new(BAR.right() - 70, BAR.y + 4);
/// How many moves Up and Down step.
const STRIDE: isize = 10;

const WHILE_PLAYING: [Hint; 4] = [
    Hint::new(&[menu::LEFT], text::REPLAY_REWIND),
    Hint::new(&[menu::RIGHT], text::REPLAY_SKIP),
    Hint::new(&[menu::DOWN], text::REPLAY_SLOWER),
    Hint::new(&[menu::UP], text::REPLAY_FASTER),
];
const WHILE_STOPPED: [Hint; 4] = [
    Hint::new(&[menu::LEFT], text::REPLAY_STEP_BACK),
    Hint::new(&[menu::RIGHT], text::REPLAY_STEP_ON),
    Hint::new(&[menu::DOWN], text::REPLAY_STRIDE_BACK),
    Hint::new(&[menu::UP], text::REPLAY_STRIDE_ON),
];

pub struct ReplayScreen {
    transport: Transport,
    /// Who played it, if it is a match that says.
    seats: Seats,
    /// Kept if it can be reviewed.
    replay: Option<Replay>,
    is_dragging: bool,
}

impl ReplayScreen {
    /// The error is why it cannot be shown.
    pub fn new(replay: Replay) -> Result<Self, String> {
        let (session, people) = (replay.play_out()?, &replay.header.seats);
        let seats = if people.is_empty() {
            Seats::default()
        } else {
            Seats::new(session.mode(), &session.lineup(), people, Admission::ByPlaying)
        };
        let (game, mode) = replay.header.look_up()?;
        Ok(Self {
            transport: Transport::new(session),
            seats,
            replay: game.has_review(mode).then_some(replay),
            is_dragging: false,
        })
    }

    fn context<'a>(&self, world: &'a World) -> Context<'a> {
        let watching = world.spectator();
        Context { seats: seats_in_replay(&self.seats, &world.data, &watching), ..watching }
    }

    /// Shows `replay`, or says why it cannot be shown.
    pub fn open(replay: Result<Replay, String>) -> Reply {
        replay.and_then(Self::new).map_or_else(Self::refuse, Reply::open)
    }

    pub fn refuse(reason: String) -> Reply {
        Reply::Beep("refuse").then(Reply::report(text::CannotShowReplay { reason }.text()))
    }

    fn drag_to(&mut self, x: i32) {
        self.transport.seek(timeline::tick_at(x, self.transport.position().1));
    }

    /// While it plays, the stick seeks and changes the speed. Once it has stopped, the stick steps.
    fn steer(&mut self, command: Command, is_repeat: bool, world: &World, feedback: &mut Feedback) {
        let Some((right, down)) = command.direction() else { return };
        if !self.transport.is_playing() {
            self.transport.step(right as isize - down as isize * STRIDE, self.context(world), feedback);
        } else if right != 0 {
            self.transport.skip(right);
        } else if !is_repeat {
            self.transport.change_speed(-down as isize);
        }
    }

    fn status(&self) -> String {
        let (tick, length) = self.transport.position();
        match self.transport.reading().filter(|_| !self.transport.is_playing()) {
            Some(reading) => {
                let (number, count, time) = (reading.moves_made(), reading.move_count(), format::stopwatch(tick));
                text::ReplayMove { number, count, time }.text()
            }
            None => format!("{} / {}  ×{}", format::clock(tick), format::clock(length), self.transport.speed_name()),
        }
    }
}

impl Screen for ReplayScreen {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn uses_corner(&self, _: &World) -> bool {
        true
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn presence(&self) -> Option<Presence> {
        Some(Presence::Playing)
    }

    fn game(&self, _: &World) -> Option<&'static Info> {
        Some(self.transport.session().info())
    }

    fn programme(&self, _: &World) -> Option<Programme> {
        Some(Programme::of(self.transport.session()))
    }

    fn commands(&self, _: &World) -> Vec<Command> {
        menu::ALL.iter().copied().chain(self.replay.as_ref().map(|_| review_button::REVIEW)).collect()
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) {
            return Reply::Close;
        }
        if let Some(replay) = &self.replay
            && review_button::is_pressed(signal, !self.transport.is_playing(), world)
        {
            feedback.beep("confirm");
            return open_review(replay.clone(), self.transport.session().lineup(), world);
        }
        match (signal, signal.pressed(), signal.stepped()) {
            (&Signal::Pointer(Pointer::Down(at)), ..) if timeline::REACH.contains(at) => {
                self.is_dragging = true;
                self.drag_to(at.x);
            }
            (&Signal::Pointer(Pointer::Moved(at)), ..) if self.is_dragging => self.drag_to(at.x),
            (Signal::Pointer(Pointer::Up(_)), ..) => self.is_dragging = false,
            (&Signal::Pointer(Pointer::Wheel(notches)), ..) if notches != 0 => {
                self.transport.step(notches as isize, self.context(world), feedback);
            }
            (Signal::Pointer(Pointer::Down(_)), ..) | (_, Some(menu::CONFIRM | menu::PAUSE), _) => {
                self.transport.toggle();
            }
            (_, pressed, Some(command)) => self.steer(command, pressed.is_none(), world, feedback),
            _ => {}
        }
        if signal.pressed().is_some() {
            feedback.beep("adjust");
        }
        Reply::Nothing
    }

    fn tick(&mut self, world: &World, feedback: &mut Feedback) -> Reply {
        if !self.is_dragging {
            self.transport.tick(self.context(world), feedback);
        }
        Reply::Nothing
    }

    fn is_still(&self, world: &World) -> bool {
        self.transport.is_still(self.context(world))
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let session = self.transport.session();
        session.draw(Picture::Stage, self.context(world), canvas);
        if self.replay.is_some() {
            review_button::draw(canvas, !self.transport.is_playing(), session.info().accent, world);
        }
        let Some(reading) = self.transport.reading() else { return };
        for (seat, &panel) in session.input_places().iter().enumerate() {
            inputs::draw(canvas, panel, reading, seat, session.info().accent);
        }
        timeline::draw(canvas, reading, self.transport.position().1, session.info().accent);
    }

    fn draw_in_bar(&self, _: &World, canvas: &mut Canvas) {
        let (status, accent) = (self.status(), self.transport.session().info().accent);
        let icon = if self.transport.is_playing() { Icon::Play } else { Icon::Pause };
        // In steps, so that it does not shiver as the figures change.
        let width = (BODY.width(&status) / 16 + 1) * 16;
        theme::icon(canvas, icon, STATUS.offset(-width - 9, 4), accent.light);
        canvas.text(&status, STATUS.offset(-width, 0), BODY.color(WHITE));
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        let (toggle, stick) = match (self.transport.is_playing(), self.transport.is_over()) {
            (true, _) => (text::REPLAY_PAUSE, WHILE_PLAYING),
            (false, false) => (text::REPLAY_PLAY, WHILE_STOPPED),
            (false, true) => (text::REPLAY_AGAIN, WHILE_STOPPED),
        };
        // The bar has no button for Confirm.
        let command = if world.devices.in_hand() == Device::Pointer { &[menu::PAUSE] } else { &[menu::CONFIRM] };
        [Hint::new(command, toggle)].into_iter().chain(stick).chain([BACK_HINT]).collect()
    }
}
