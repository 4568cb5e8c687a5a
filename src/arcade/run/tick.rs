//! One sixtieth of a second, one frame, and the end of a run.

use std::{collections::BTreeMap, path::Path};

use super::{routing::Interruption, state::Arcade};
use crate::{
    arcade::{
        cabinet::{Cabinet, TimeOut},
        navigation::{Layer, Notice, PlatformRequest, Reply, Stack},
        options::HIGH_CONTRAST,
        panics::catch_panic,
        screens::{Attract, Lobby, PinBy, coin_op::plate, operator},
    },
    input::{InputEvent, Source},
    raster::Canvas,
    synth::Cue,
    text::console as text,
};

/// What a tick asks of the platform.
#[derive(Default)]
pub struct Output {
    pub cues: Vec<Cue>,
    /// How hard to shake each pad, by the platform's number for it.
    #[cfg_attr(not(feature = "platform"), allow(dead_code))]
    pub rumbles: BTreeMap<usize, u8>,
    pub requests: Vec<PlatformRequest>,
    /// For stderr. The player has been told on the screen.
    pub problems: Vec<String>,
    /// Whether the picture may differ from the last tick's.
    pub changed: bool,
}

impl Arcade {
    /// Takes a tick's input, in order, and moves on by a sixtieth of a second.
    pub fn tick(&mut self, events: &[InputEvent]) -> Output {
        self.world.speak();
        let changed = catch_panic(|| self.step(events)).unwrap_or_else(|message| {
            self.recover(message);
            true
        });
        let (sounds, rumbles) = self.feedback.take();
        Output {
            cues: self
                .music
                .changes(&self.stack, &self.world)
                .into_iter()
                .chain(sounds.into_iter().map(Cue::Play))
                .collect(),
            rumbles: self.aim(rumbles),
            requests: std::mem::take(&mut self.platform_requests),
            problems: self.notices.take_problems(),
            changed,
        }
    }

    /// Says whether the picture may have changed.
    fn step(&mut self, events: &[InputEvent]) -> bool {
        self.world.cabinet.iter_mut().for_each(|cabinet| cabinet.count_tick(self.world.today));
        self.feedback.calm = self.world.is_calm();
        let interruption = self.route(events);
        let repeats = self.world.devices.tick();
        repeats.iter().for_each(|(source, signal)| self.send(*source, signal));
        let reply = self.stack.top_mut().tick(&self.world, &mut self.feedback);
        self.obey(reply);
        if self.stack.top().typed().is_none() {
            self.take_typed_coins();
        }
        match interruption {
            Some(Interruption::Pause) => self.interrupt(),
            Some(Interruption::OperatorMenu) => self.open_operator_menu(PinBy::AnyMeans),
            None => {}
        }
        self.tick_credit();
        self.world.seats.is_round_over =
            self.world.credit().is_none() && self.world.round().is_some_and(|round| round.is_over());
        self.rest_program();
        self.offer_wizard();
        self.tick_cabinet();
        if self.world.launcher.as_mut().is_some_and(|launcher| launcher.tick(self.stack.is_at_lobby())) {
            self.platform_requests.push(PlatformRequest::Quit);
        }
        for problem in self.store.take_notices() {
            self.notify(Notice::Problem(problem));
        }
        let is_counting_down = self.world.cabinet.as_ref().is_some_and(|cabinet| {
            cabinet.idle.is_counting_down() || cabinet.loitering.is_warning() || cabinet.credit.is_some()
        });
        let is_animated = self.stack.tick() | self.tick_notices() | self.tick_toasts() | is_counting_down;
        is_animated || !events.is_empty() || !repeats.is_empty() || !self.stack.top().is_still(&self.world)
    }

    fn tick_notices(&mut self) -> bool {
        if self.must_notices_wait() {
            self.notices.keep_only_warnings();
            return false;
        }
        self.notices.tick()
    }

    fn offer_wizard(&mut self) {
        let asking = self.wizard_trigger.tick(self.world.devices.pads(), self.world.bindings());
        let is_heard = |&pad: &u8| self.world.devices.hears_pads && !self.is_stranger(Source::Pad(pad));
        if let Some(seat) = asking.filter(is_heard).filter(|_| !self.is_at_pin_or_wizard()) {
            self.interrupt();
            self.obey(operator::open_wizard(seat, self.stack.presence(&self.world), &self.world));
        }
    }

    /// Opens what a long press or the passing of time asks for.
    fn tick_cabinet(&mut self) {
        let presence = self.stack.presence(&self.world);
        let Some(cabinet) = &mut self.world.cabinet else { return };
        if let Some(held) = cabinet.switches.tick() {
            return self.answer_long_press(held);
        }
        let Some(time_out) = cabinet.idle.tick(presence, self.world.data.settings(), &mut self.feedback) else {
            return;
        };
        if self.hurry_the_unseated() {
            return;
        }
        self.obey(Reply::Home);
        self.world.data.forget_guest();
        self.world.speak();
        if time_out == TimeOut::Attract {
            self.obey(Reply::open(Attract::new(&self.world)));
        }
    }

    /// Drawing changes nothing, unless a game panics in it.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        if let Err(message) = catch_panic(|| self.paint(canvas)) {
            self.recover(message);
            self.paint(canvas);
        }
    }

    fn paint(&self, canvas: &mut Canvas) {
        self.world.speak();
        let canvas = &mut canvas.in_high_contrast(self.settings().is_on(&HIGH_CONTRAST));
        self.stack.draw(&self.world, canvas);
        if self.stack.top().layer() != Layer::Bare {
            self.hint_bar().draw(canvas);
            self.stack.top().draw_in_bar(&self.world, canvas);
            if self.stack.shows_round() {
                let is_paused = !self.is_playing() && self.world.credit().is_some_and(|credit| !credit.is_waiting);
                plate::draw(&self.world, is_paused, canvas);
            }
            self.toasts.draw(self.world.is_calm(), canvas);
        }
        if let Some(cabinet) = &self.world.cabinet {
            cabinet.idle.draw(canvas);
            cabinet.loitering.draw(canvas);
        }
        if !self.must_notices_wait() {
            self.notices.draw(canvas);
        }
    }

    /// Logs a panic with the replay that led to it, refunds the round, and
    /// returns to a fresh lobby. The last save, from before it, stays.
    fn recover(&mut self, message: String) {
        let mut entry = format!("panic: {message}");
        if let Ok(Some(replay)) = catch_panic(|| self.world.round()?.replay(self.world.today)) {
            // One file a game and mode, so that a repeating fault cannot fill the disk.
            let name = Path::new("crashes").join(format!("{}-{}.json", replay.header.game, replay.header.mode));
            entry = text::LogCrashReplay { panic: entry, file: name.display().to_string() }.text();
            self.store.put(name, replay);
        }
        self.store.log(entry);
        self.world.rounds.discard();
        self.enter_broken_runs();
        let is_refunded = self.world.cabinet.as_mut().is_some_and(Cabinet::refund_play);
        let apology = if is_refunded { text::BROKE_DOWN_REFUNDED } else { text::BROKE_DOWN };
        self.notify(Notice::Advice(apology.into()));
        self.stack = Stack::new(Box::new(Lobby::new(&self.world)));
        self.world.is_at_board = false;
        self.world.devices.forget_meanings();
        self.pressing = None;
        self.clear_idle_seats();
        self.take_back_lent_settings();
        self.last_panic = Some(message);
    }

    /// Saves the round being played and waits for the disk. Gives any last problems.
    pub fn shut_down(&mut self) -> Vec<String> {
        self.take_typed_coins();
        self.leave_round();
        self.world.cabinet.iter_mut().for_each(Cabinet::book_uptime);
        self.store.flush();
        [self.notices.take_problems(), self.store.take_notices()].concat()
    }
}
