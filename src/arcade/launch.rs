//! Ways into a game from outside the menus: the command line, scripts and files.

use std::rc::Rc;

use super::{
    Arcade,
    catalogue::{GAMES, GameRef},
    crash,
    machine::Machine,
    round::{Replay, Ticket},
    screens::{DealingScreen, Dialog, Go, PlayScreen, ReplayScreen, ask_about_save},
};
use crate::{
    games::{Dealing, Mode, Session, dealt},
    store,
};

impl Arcade {
    /// Starts a new game at once: no menu, no tutorial, no countdown. A cabinet
    /// that takes coins stays in the lobby if there is no credit.
    pub fn play(&mut self, game: GameRef, mode: &'static Mode) {
        self.go_home();
        if self.machine.admits(mode) {
            let (ticket, mut dealing) = self.machine.order(game, mode);
            let session = std::iter::repeat_with(&mut dealing).flatten().next().expect("the search has no end");
            self.machine.begin(game, ticket, session);
            self.follow(Go::open(PlayScreen::at_once(game.info())));
        }
    }

    /// The same, but asks first if it would replace a save.
    pub fn play_unless_saved(&mut self, game: GameRef, mode: &'static Mode) {
        match ask_about_save(&self.machine, game, mode) {
            Some(question) => self.follow(question),
            None => self.play(game, mode),
        }
    }

    /// Lets the bot play a benchmark scene on the real screens, to its result.
    pub fn rehearse(&mut self, game: GameRef, mode: &'static Mode, dealing: Dealing) {
        let ticket = self.machine.ticket(game, mode, Some(0));
        self.machine.autopilot = true;
        self.follow(Go::open(DealingScreen::new(game, ticket, dealing)));
    }

    /// Opens a game's latest save, paused; of one `mode`, if that is given.
    pub fn resume(&mut self, game: GameRef, mode: Option<&Mode>) -> Result<(), String> {
        self.machine.save();
        let saves = self.machine.library.saves(game.info());
        let fits = |id: &str, day| mode.is_none_or(|mode| mode.id == id && self.machine.day_of(mode) == day);
        let save = saves.into_iter().find(|save| fits(&save.ticket.mode, save.ticket.day));
        let slot = save.ok_or_else(|| format!("there is no saved game of {}", game.info().id))?.ticket.slot();
        self.go_home();
        self.machine.resume(&slot)?;
        self.follow(Go::open(PlayScreen::paused(game.info())));
        Ok(())
    }

    /// Shows a replay, over whatever is going on.
    pub fn watch(&mut self, replay: Result<Replay, String>) {
        self.interrupt();
        let go = ReplayScreen::open(replay, &mut self.machine);
        self.follow(go);
    }

    /// Starts the game that a file holds, such as a Sudoku puzzle, after asking
    /// if that would replace a save.
    pub fn import(&mut self, file: &[u8]) -> Result<(), String> {
        let (game, session) = read_game(file, &self.machine)?;
        self.interrupt();
        let file: Rc<[u8]> = file.into();
        let start = move |machine: &mut Machine| {
            let Ok((game, session)) = read_game(&file, machine) else { return Go::Stay };
            let ticket = machine.ticket(game, session.mode(), None);
            Go::open(DealingScreen::new(game, ticket, dealt(session))).after_going_home()
        };
        let go = match self.machine.library.save_in(&Ticket::save_name(game.info().id, session.mode().id, None)) {
            Some(_) => Go::open(Dialog::confirm(
                "Start anew?",
                "This replaces the one of your own that is under way.",
                "Start anew",
                start,
            )),
            None => start(&mut self.machine),
        };
        self.follow(go);
        Ok(())
    }

    /// Opens a file that was dropped on the window: a replay, or a game's own.
    #[cfg_attr(not(feature = "platform"), allow(dead_code))]
    pub fn open_file(&mut self, name: &str, file: &[u8]) {
        let is_ours = String::from_utf8_lossy(&file[..file.len().min(256)]).replace('\0', "").contains("\"pentacade-");
        if is_ours {
            self.watch(store::decode(file).map_err(|fault| fault.to_string()));
        } else if let Err(reason) = self.import(file) {
            self.machine.report(format!("{name}: {reason}"));
        }
    }
}

fn read_game(file: &[u8], machine: &Machine) -> Result<(GameRef, Box<dyn Session>), String> {
    let read = |&game: &GameRef| {
        Some((game, game.import(file, machine.settings(), &machine.library.progress(game.info()).memory)?))
    };
    let (game, session) = crash::guard(|| GAMES.iter().find_map(read))?.ok_or("no game reads such files")?;
    Ok((game, session?))
}
