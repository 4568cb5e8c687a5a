//! Ways into a game from outside the menus: the command line, scripts and files.

use std::{path::Path, rc::Rc};

use super::{seating::Entrance, state::Arcade};
use crate::{
    arcade::{
        data::{Replay, RoundHeader},
        game_list::GameRef,
        navigation::{Reply, RoundRequest},
        round::{NewRound, day_of, read_own_puzzle},
        screens::{DealingScreen, Dialog, Hosted, PlayScreen, ReplayScreen, ask_about_save},
        seats::first_lineup,
        world::World,
    },
    games::{Dealing, Driver, Mode, deal_at_once},
    input::{Inputs, Signal},
    rules::Lineup,
    text::{console as text, files},
};

impl Arcade {
    /// Call it after going straight into a game or a replay. Under a launcher, leaving that then ends the program.
    pub fn note_launch(&mut self) {
        if let Some(launcher) = &mut self.world.launcher {
            launcher.skipped_lobby = !self.stack.is_at_lobby();
        }
    }

    /// Starts a new round at once: no menu, no tutorial, no countdown. A cabinet
    /// that takes coins stays in the lobby if there is no credit.
    pub fn play(&mut self, game: GameRef, mode: &'static Mode) {
        let lineup =
            if mode.seating.shares_controller { Lineup::people(mode.players as usize) } else { first_lineup(mode) };
        self.play_at_once(game, mode, &lineup, Entrance::Direct);
    }

    /// The same, with a line-up that `mode` [admits](Mode::admit).
    pub fn play_with(&mut self, game: GameRef, mode: &'static Mode, lineup: &Lineup) {
        self.play_at_once(game, mode, lineup, Entrance::LinedUp);
    }

    fn play_at_once(&mut self, game: GameRef, mode: &'static Mode, lineup: &Lineup, entrance: Entrance) {
        self.obey(Reply::Home);
        let lineup = self.world.led_by_player(mode, lineup);
        let reply = self.refusal_of(mode, &lineup).unwrap_or_else(|| {
            let NewRound { header, dealing, .. } =
                self.world.rounds.deal(game, mode, lineup, &mut self.world.data, self.world.today);
            self.begin(game, header, deal_at_once(dealing), entrance);
            Reply::open(PlayScreen::at_once(game.info()))
        });
        self.obey(reply);
    }

    /// As [`play`](Self::play), but asks first if it would replace a save.
    pub fn play_unless_saved(&mut self, game: GameRef, mode: &'static Mode) {
        if let Some(question) = ask_about_save(&self.world, game, mode) {
            self.obey(question);
        } else {
            self.play(game, mode);
        }
    }

    /// Goes into the saved round of a one-player mode, or else a new one, and pastes `text` there.
    pub fn play_pasting(&mut self, game: GameRef, mode: &'static Mode, text: &str) {
        self.obey(Reply::Home);
        let slot = RoundHeader::save_name(game.info().id, mode.id, None);
        if self.refusal_of(mode, &first_lineup(mode)).is_none() && self.resume_save(&slot, Entrance::Direct).is_ok() {
            self.obey(Reply::open(PlayScreen::at_once(game.info())));
        } else {
            self.play(game, mode);
        }
        let mut inputs = Inputs::default();
        inputs[0].signals.push(Signal::Pasted(text.into()));
        self.world.tick_round(Driver::People(&inputs), &mut self.feedback);
    }

    /// Lets the bot play a benchmark scene on the real screens, to its result.
    pub fn play_scene(&mut self, game: GameRef, mode: &'static Mode, dealing: Dealing) {
        let header = self.world.rounds.header(game.info(), mode, Some(0), &self.world.data);
        self.autopilot = true;
        self.obey(Reply::open(DealingScreen::new(NewRound { game, header, dealing })));
    }

    /// Opens a game's own screen on this memory, for the benchmark.
    pub fn open_menu_screen(&mut self, game: GameRef, memory: serde_json::Value) {
        self.world.data.edit_progress(game.info(), move |progress| progress.memory = memory.clone());
        self.obey(Hosted::from_menu(game, &self.world));
    }

    /// Opens a game's latest save, paused; of one `mode`, if that is given.
    pub fn resume(&mut self, game: GameRef, mode: Option<&Mode>) -> Result<(), String> {
        self.world.rounds.save(&mut self.world.data);
        let (saves, info) = (&self.world.data.saves, game.info());
        let save = match mode {
            Some(mode) => saves.in_slot(&RoundHeader::save_name(info.id, mode.id, day_of(mode, self.world.today))),
            None => saves.latest(info),
        };
        let slot = save.ok_or_else(|| files::NoSaveOfGame { game: info.id }.text())?.header.slot();
        self.go_to_save(&slot)
    }

    /// The same, but only of the saves that its menu offers. Finding a long-past daily may mean reading thousands.
    pub fn resume_offered(&mut self, game: GameRef, mode: Option<&Mode>) -> Result<(), String> {
        if mode.is_some() {
            return self.resume(game, mode);
        }
        let offered = self.world.data.saves.on_offer(game.info(), self.world.today);
        let slot = offered.first().ok_or(files::NO_SAVE)?.header.slot();
        self.go_to_save(&slot)
    }

    fn go_to_save(&mut self, slot: &Path) -> Result<(), String> {
        self.obey(Reply::Home);
        let reply = self.resume_save(slot, Entrance::Direct)?;
        self.obey(reply);
        Ok(())
    }

    /// Shows a replay, over whatever is going on.
    pub fn show_replay(&mut self, mut replay: Result<Replay, String>) {
        // Another arcade's players have the same numbers as this one's.
        if let Ok(Replay { header, .. }) = &mut replay
            && !header.seats.is_empty()
            && !self.world.data.replays.has(header)
        {
            header.seats.clear();
        }
        self.interrupt();
        self.obey(ReplayScreen::open(replay));
    }

    /// Starts the round that a file holds, such as a Sudoku puzzle, after asking
    /// if that would replace a save.
    pub fn import(&mut self, file: &[u8]) -> Result<(), String> {
        let (game, mode, _) = read_own_puzzle(file, &self.world.data)?;
        self.interrupt();
        let file: Rc<[u8]> = file.into();
        let start = move |_: &World| Reply::Round(RoundRequest::Import(file.clone()));
        self.obey(match self.world.data.saves.in_slot(&RoundHeader::save_name(game.info().id, mode.id, None)) {
            Some(_) => Dialog::confirm(text::START_ANEW_TITLE, text::REPLACES_OWN_PUZZLE, text::START_ANEW, start),
            None => start(&self.world),
        });
        Ok(())
    }
}
