//! One sixtieth of a second, one frame, and the end of a run.

use std::{collections::BTreeMap, path::Path};

use super::state::Arcade;
use crate::{
    arcade::{
        cabinet::{Cabinet, TimeOut},
        navigation::{Layer, Notice, PlatformRequest, Reply, Stack},
        options::{HIGH_CONTRAST, RUMBLE},
        panics::catch_panic,
        screens::{Attract, Lobby, Wizard},
    },
    input::InputEvent,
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
            rumbles: if self.settings().is_on(&RUMBLE) { self.world.devices.aim(rumbles) } else { BTreeMap::new() },
            requests: std::mem::take(&mut self.platform_requests),
            problems: self.notices.take_problems(),
            changed,
        }
    }

    /// Says whether the picture may have changed.
    fn step(&mut self, events: &[InputEvent]) -> bool {
        self.world.cabinet.iter_mut().for_each(Cabinet::count_tick);
        self.feedback.calm = self.world.is_calm();
        self.route(events);
        let repeats = self.world.devices.tick();
        repeats.iter().for_each(|signal| self.send(signal));
        let reply = self.stack.top_mut().tick(&self.world, &mut self.feedback);
        self.obey(reply);
        self.offer_wizard();
        self.tick_cabinet();
        if self.world.launcher.as_mut().is_some_and(|launcher| launcher.tick(self.stack.is_at_lobby())) {
            self.platform_requests.push(PlatformRequest::Quit);
        }
        for problem in self.store.take_notices() {
            self.notify(Notice::Problem(problem));
        }
        let is_counting_down = self.world.cabinet.as_ref().is_some_and(|cabinet| cabinet.idle.is_counting_down());
        let is_animated = self.stack.tick() | self.notices.tick() | is_counting_down;
        is_animated || !events.is_empty() || !repeats.is_empty() || !self.stack.top().is_still(&self.world)
    }

    fn offer_wizard(&mut self) {
        let asking = self.wizard_trigger.tick(self.world.devices.pads(), self.world.bindings());
        if let Some(seat) = asking.filter(|_| self.world.devices.hears_pads && self.screen_name() != Wizard::NAME) {
            self.interrupt();
            self.obey(Wizard::open(seat, &self.world));
        }
    }

    /// Opens what a long press or the passing of time asks for.
    fn tick_cabinet(&mut self) {
        let presence = self.stack.presence(&self.world);
        let Some(cabinet) = &mut self.world.cabinet else { return };
        if cabinet.switches.tick() {
            return self.open_operator_menu();
        }
        let Some(time_out) = cabinet.idle.tick(presence, self.world.data.settings(), &mut self.feedback) else {
            return;
        };
        self.obey(Reply::Home);
        self.world.data.forget_guest();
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
        let canvas = &mut canvas.in_high_contrast(self.settings().is_on(&HIGH_CONTRAST));
        self.stack.draw(&self.world, canvas);
        if self.stack.top().layer() != Layer::Bare {
            self.hint_bar().draw(canvas);
            self.stack.top().draw_in_bar(&self.world, canvas);
        }
        if let Some(cabinet) = &self.world.cabinet {
            cabinet.idle.draw(canvas);
        }
        self.notices.draw(canvas);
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
        let is_refunded = self.world.cabinet.as_mut().is_some_and(Cabinet::refund_play);
        let apology = if is_refunded { text::BROKE_DOWN_REFUNDED } else { text::BROKE_DOWN };
        self.notify(Notice::Advice(apology.into()));
        self.stack = Stack::new(Box::new(Lobby::new(&self.world)));
        self.world.devices.forget_meanings();
        self.last_panic = Some(message);
    }

    /// Saves the round being played and waits for the disk. Gives any last problems.
    pub fn shut_down(&mut self) -> Vec<String> {
        self.leave_round();
        self.world.cabinet.iter_mut().for_each(Cabinet::book_uptime);
        self.store.flush();
        [self.notices.take_problems(), self.store.take_notices()].concat()
    }
}
