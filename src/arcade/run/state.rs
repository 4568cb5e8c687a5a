//! The parts of the console, and what may be read of them from outside.

use jiff::civil::Date;

use super::music::Music;
use crate::{
    arcade::{
        cabinet::Cabinet,
        data::{PlayerData, Replay},
        game_list::look_up,
        input::{Devices, WizardTrigger},
        launcher::Launcher,
        medals::Toasts,
        navigation::{Notices, PlatformRequest, Stack},
        options::RunLanguage,
        round::{Rounds, SeedSource, Seeds},
        screens::Lobby,
        seats::Seats,
        world::World,
    },
    games::{Manner, Session},
    input::{KeySet, Source},
    settings::Settings,
    store::Store,
    ui::Feedback,
};

/// What a run starts from.
pub struct Setup {
    pub seed: u64,
    pub seed_source: SeedSource,
    pub today: Date,
    pub store: Store,
    pub keys: KeySet,
    pub kiosk: bool,
    pub exits_to_launcher: bool,
    pub language: RunLanguage,
}

pub struct Arcade {
    pub(in crate::arcade) world: World,
    pub(in crate::arcade) stack: Stack,
    /// The bot takes the player's seat, for benchmarks and tests.
    pub(in crate::arcade) autopilot: bool,
    /// A scripted player takes it instead, for measuring credits.
    pub(in crate::arcade) stand_in: Option<Manner>,
    pub(super) store: Store,
    pub(super) feedback: Feedback,
    pub(super) notices: Notices,
    pub(in crate::arcade) toasts: Toasts,
    pub(super) music: Music,
    pub(super) wizard_trigger: WizardTrigger,
    /// Whose press is being answered.
    pub(super) pressing: Option<Source>,
    pub(super) platform_requests: Vec<PlatformRequest>,
    pub(super) last_panic: Option<String>,
}

impl Arcade {
    pub fn new(Setup { seed, seed_source, today, store, keys, kiosk, exits_to_launcher, language }: Setup) -> Self {
        // For what goes wrong before the player's settings have been read.
        language.with(&Settings::default()).speak();
        let mut world = World {
            data: PlayerData::open(store.clone(), kiosk),
            rounds: Rounds::new(Seeds::new(seed, seed_source)),
            devices: Devices::new(keys),
            seats: Seats::default(),
            program: None,
            cabinet: kiosk.then(|| Cabinet::open(store.clone(), today)),
            launcher: exits_to_launcher.then(Launcher::default),
            today,
            language,
            is_at_board: false,
            room_music: None,
        };
        world.speak();
        enter_unfinished_run(&mut world);
        Self {
            stack: Stack::new(Box::new(Lobby::new(&world))),
            world,
            autopilot: false,
            stand_in: None,
            store,
            feedback: Feedback::new(seed),
            notices: Notices::new(kiosk),
            toasts: Toasts::default(),
            music: Music::new(seed),
            wizard_trigger: WizardTrigger::default(),
            pressing: None,
            platform_requests: Vec::new(),
            last_panic: None,
        }
    }

    pub fn screen_name(&self) -> &'static str {
        self.stack.top().name()
    }

    /// The round that a person is playing, or has just finished.
    pub fn session(&self) -> Option<&dyn Session> {
        self.world.round().map(|round| &*round.session)
    }

    /// The day whose daily that round is.
    pub fn day_of_round(&self) -> Option<Date> {
        self.world.round()?.header.day
    }

    /// The day that a board of dailies or the calendar is showing.
    pub fn day_on_show(&self) -> Option<serde_json::Value> {
        self.stack.top().day_on_show(&self.world)
    }

    /// Its replay so far.
    pub fn replay(&self) -> Option<Replay> {
        self.world.round()?.replay(self.world.today)
    }

    pub fn credits(&self) -> u32 {
        self.world.credits()
    }

    pub fn settings(&self) -> &Settings {
        self.world.settings()
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The message of the last panic that was recovered from, once.
    pub fn take_crash(&mut self) -> Option<String> {
        self.last_panic.take()
    }
}

/// Enters the run that was in play when the power was last cut, if one was.
fn enter_unfinished_run(world: &mut World) {
    let World { cabinet: Some(cabinet), rounds, data, .. } = world else { return };
    if let Some(run) = &cabinet.accounts().unfinished
        && let Ok((game, _)) = look_up(&run.game, None)
    {
        rounds.finish_run(game, run.score, run.ticks, run.is_practice, data, run.date);
    }
    cabinet.forget_run();
}
